#include "model/lanes/kernels.h"

#include "model/lanes/quadrature.h"
#include "platform/processor.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <numbers>
#include <vector>

// Highway includes this file again for each instruction set. The bits below AVX3's are its later variants.
#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/lanes/kernels.cpp"
#define HWY_DISABLED_TARGETS ((HWY_AVX3 - 1) | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#if !defined(__x86_64__) && !defined(_M_X64)
#define HWY_COMPILE_ONLY_STATIC
#endif
#endif
#include <hwy/foreach_target.h>
// These must follow it.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace batten::lanes::HWY_NAMESPACE {
namespace {

#include "model/lanes/vectors-inl.h"
// These use it.
#include "model/lanes/arc-inl.h"
#include "model/lanes/bands-inl.h"
#include "model/lanes/frames-inl.h"
#include "model/lanes/nearest-inl.h"
#include "model/lanes/records-inl.h"
#include "model/lanes/rings-inl.h"
#include "model/lanes/twist-inl.h"

constexpr Kernels named(std::string_view name) {
    return {name,      begin,      measure,    space,      invert,     shape,  shapeRecords, rates,    untwist,
            calmRings, placeRings, shadeRings, plainBands, judgeFaces, repeat, keepFaces,    shortlist};
}

} // namespace
} // namespace batten::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace batten::lanes {
namespace {

// Highway's own dispatch is in its shared library, which spends 5 ms calibrating a timer whenever it is loaded.
std::vector<Kernels> findAvailable() {
    std::vector<Kernels> found;
    [[maybe_unused]] const platform::VectorLevel level = platform::vectorLevel();
#if HWY_TARGETS & HWY_AVX3 & ~HWY_STATIC_TARGET
    if (level >= platform::VectorLevel::Avx512)
        found.push_back(N_AVX3::named("AVX-512"));
#endif
#if HWY_TARGETS & HWY_AVX2 & ~HWY_STATIC_TARGET
    if (level >= platform::VectorLevel::Avx2)
        found.push_back(N_AVX2::named("AVX2"));
#endif
#if HWY_TARGETS & HWY_SSE4 & ~HWY_STATIC_TARGET
    if (level >= platform::VectorLevel::Sse4)
        found.push_back(N_SSE4::named("SSE4"));
#endif
    found.push_back(HWY_STATIC_DISPATCH(named)("portable"));
    return found;
}

std::atomic<const Kernels*>& current() {
    static std::atomic<const Kernels*> chosen = &available().front();
    return chosen;
}

} // namespace

void fetchStartOf(std::span<const std::byte> bytes) {
    constexpr std::size_t line = 64;
    for (std::size_t i = 0; i < std::min(bytes.size(), 64 * line); i += line)
        hwy::Prefetch(&bytes[i]);
}

std::span<const Kernels> available() {
    static const std::vector<Kernels> all = findAvailable();
    return all;
}

const Kernels& kernels() {
    return *current().load();
}

void choose(const Kernels& chosen) {
    current() = &chosen;
}

} // namespace batten::lanes
#endif
