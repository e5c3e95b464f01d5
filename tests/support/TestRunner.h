#pragma once

#include <QObject>

namespace relievo::test {

bool addTestClass(const QMetaObject& type, QObject* (*create)());

/// Runs every registered class, or only the one that the first argument names, passing the other arguments to
/// Qt Test. The application object must exist.
int runTestClasses();

} // namespace relievo::test

/// Put this after a Qt Test class, before its `#include "File.moc"`.
#define RELIEVO_TEST(Class)                                                                                  \
    [[maybe_unused]] static const bool isAdded##Class =                                                      \
        relievo::test::addTestClass(Class::staticMetaObject, []() -> QObject* { return new (Class); });

/// Like QVERIFY(low <= high), but a failure prints both numbers.
#define VERIFY_AT_MOST(low, high)                                                                            \
    do {                                                                                                     \
        const double lowValue = (low);                                                                       \
        const double highValue = (high);                                                                     \
        QVERIFY2(lowValue <= highValue,                                                                      \
                 qPrintable(QString(#low " is %1, above %2").arg(lowValue).arg(highValue)));                 \
    } while (false)
