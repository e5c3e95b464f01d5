#include "materials/normalmap/LineTransform.h"

#include <kiss_fft.h>

#include <numbers>

namespace relievo {
namespace {

constexpr double pi = std::numbers::pi;

/// KISS FFT's time grows with the largest prime factor.
bool hasOnlySmallFactors(int size) {
    for (int factor = 2; factor <= 13; ++factor)
        while (size % factor == 0)
            size /= factor;
    return size == 1;
}

} // namespace

void LineTransform::Free::operator()(kiss_fft_state* plan) const {
    kiss_fft_free(plan);
}

LineTransform::LineTransform(int size, Edges edges) : m_size(size), m_edges(edges) {
    const int planSize = hasOnlySmallFactors(size) ? size : kiss_fft_next_fast_size(2 * size - 1);
    m_plan.reset(kiss_fft_alloc(planSize, 0, nullptr, nullptr));
    if (!m_plan)
        throw std::bad_alloc();
    m_in.resize(planSize);
    m_out.resize(planSize);
    for (int i = 0; edges == Edges::Clamp && i < size; ++i)
        m_halfTexelShift.emplace_back(std::polar(1.0, -pi * i / (2 * size)));
    if (planSize == size)
        return;
    for (int i = 0; i < size; ++i) {
        m_chirp.emplace_back(std::polar(1.0, -pi * i * i / size));
        m_in[i] = m_in[(planSize - i) % planSize] = std::conj(m_chirp[i]) / float(planSize);
    }
    runPlan();
    m_chirpSpectrum = m_out;
}

void LineTransform::runPlan() {
    static_assert(sizeof(kiss_fft_cpx) == sizeof(Complex));
    kiss_fft(m_plan.get(), reinterpret_cast<const kiss_fft_cpx*>(m_in.data()),
             reinterpret_cast<kiss_fft_cpx*>(m_out.data()));
}

void LineTransform::fourier() {
    if (m_chirp.empty()) {
        runPlan();
        return;
    }
    for (int i = 0; i < int(m_in.size()); ++i)
        m_in[i] = i < m_size ? m_in[i] * m_chirp[i] : 0;
    runPlan();
    // Conjugating before and after makes the forward plan an inverse one.
    for (std::size_t i = 0; i < m_in.size(); ++i)
        m_in[i] = std::conj(m_out[i] * m_chirpSpectrum[i]);
    runPlan();
    for (int i = 0; i < m_size; ++i)
        m_out[i] = std::conj(m_out[i]) * m_chirp[i];
}

int LineTransform::foldedIndex(int index) const {
    return index % 2 == 0 ? index / 2 : m_size - 1 - index / 2;
}

void LineTransform::forward(std::span<float> line) {
    const bool tiles = m_edges == Edges::Tile;
    for (int i = 0; i < m_size; ++i)
        m_in[tiles ? i : foldedIndex(i)] = line[i];
    fourier();
    for (int i = 0; i < m_size; ++i)
        line[i] = tiles ? m_out[i].real() - m_out[i].imag() : (m_out[i] * m_halfTexelShift[i]).real();
}

void LineTransform::inverse(std::span<float> line) {
    if (m_edges == Edges::Tile) {
        forward(line);
    } else {
        for (int i = 0; i < m_size; ++i)
            m_in[i] = Complex(line[i], i == 0 ? 0 : line[m_size - i]) * m_halfTexelShift[i];
        fourier();
        for (int i = 0; i < m_size; ++i)
            line[i] = m_out[foldedIndex(i)].real();
    }
    for (float& value : line)
        value /= float(m_size);
}

double LineTransform::frequency(int index) const {
    return (m_edges == Edges::Tile ? 2 : 1) * pi * index / m_size;
}

} // namespace relievo
