#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace relievo::bench {

inline double millisecondsSince(const QElapsedTimer& start) {
    return double(start.nsecsElapsed()) / 1e6;
}

template <class Work>
double millisecondsOf(Work work) {
    QElapsedTimer start;
    start.start();
    work();
    return millisecondsSince(start);
}

template <class Measure>
double medianOfFive(Measure measure) {
    std::vector<double> values(5);
    std::generate(values.begin(), values.end(), measure);
    std::sort(values.begin(), values.end());
    return values[2];
}

} // namespace relievo::bench
