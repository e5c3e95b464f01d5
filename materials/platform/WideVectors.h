#pragma once

/// Compiles a hot function a second time for AVX2, where the loader can choose between the two. The results
/// are the same.
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__)
#define RELIEVO_ALSO_AVX2 __attribute__((target_clones("avx2", "default"), flatten))
#else
#define RELIEVO_ALSO_AVX2
#endif
