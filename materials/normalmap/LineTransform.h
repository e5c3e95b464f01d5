#pragma once

#include "materials/model/Material.h"

#include <complex>
#include <memory>
#include <span>
#include <vector>

struct kiss_fft_state;

namespace relievo {

/// Takes a line of real numbers to the amplitudes of the waves that suit its ends, and back: the Hartley
/// transform if it tiles, the cosine transform if not. Any length is fast. One thread uses one of these.
class LineTransform {
public:
    LineTransform(int size, Edges edges);

    void forward(std::span<float> line);
    void inverse(std::span<float> line);
    /// Of the wave at this index, in radians a texel.
    [[nodiscard]] double frequency(int index) const;

private:
    using Complex = std::complex<float>;
    struct Free {
        void operator()(kiss_fft_state* plan) const;
    };

    /// The Fourier transform of the first `m_size` of `m_in`, into `m_out`.
    void fourier();
    void runPlan();
    /// Even samples ascending, then odd ones descending, which makes a cosine transform a Fourier one
    /// (Makhoul).
    [[nodiscard]] int foldedIndex(int index) const;

    int m_size;
    Edges m_edges;
    std::unique_ptr<kiss_fft_state, Free> m_plan;
    std::vector<Complex> m_in;
    std::vector<Complex> m_out;
    std::vector<Complex> m_halfTexelShift;
    /// For a length with a large prime factor, which goes through a longer transform (Bluestein).
    std::vector<Complex> m_chirp;
    std::vector<Complex> m_chirpSpectrum;
};

} // namespace relievo
