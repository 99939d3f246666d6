#include "platform/processor.h"

#include <array>
#include <initializer_list>

#if defined(_M_X64) && !defined(__GNUC__)
#include <intrin.h>
#elif defined(__x86_64__)
#include <cpuid.h>
#endif

namespace batten::platform {

#if defined(__x86_64__) || defined(_M_X64)
namespace {

/// EAX, EBX, ECX and EDX.
std::array<unsigned, 4> processorFacts(int leaf) {
    std::array<unsigned, 4> facts{};
#ifdef __GNUC__
    __cpuid_count(leaf, 0, facts[0], facts[1], facts[2], facts[3]);
#else
    __cpuidex(reinterpret_cast<int*>(facts.data()), leaf, 0);
#endif
    return facts;
}

/// A bit for each kind of register that the system keeps when it changes threads.
unsigned savedRegisters() {
#ifdef __GNUC__
    unsigned low = 0;
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
    return low;
#else
    return unsigned(_xgetbv(0));
#endif
}

bool hasBits(unsigned value, std::initializer_list<int> bits) {
    unsigned wanted = 0;
    for (const int bit : bits)
        wanted |= 1U << bit;
    return (value & wanted) == wanted;
}

} // namespace

// The bits are those of Intel's Software Developer's Manual, under CPUID.
VectorLevel vectorLevel() {
    const unsigned basic = processorFacts(1)[2];
    if (!hasBits(basic, {9, 19, 20})) // SSSE3, SSE4.1 and SSE4.2.
        return VectorLevel::Plain;
    if (!hasBits(basic, {12, 27, 28}) || processorFacts(0)[0] < 7) // FMA, OSXSAVE and AVX.
        return VectorLevel::Sse4;
    const unsigned extended = processorFacts(7)[1];
    if (!hasBits(extended, {3, 5, 8}) || !hasBits(savedRegisters(), {1, 2})) // BMI1, AVX2 and BMI2.
        return VectorLevel::Sse4;
    if (!hasBits(extended, {16, 17, 28, 30, 31}) || !hasBits(savedRegisters(), {5, 6, 7})) // F, DQ, CD, BW and VL.
        return VectorLevel::Avx2;
    return VectorLevel::Avx512;
}
#else
VectorLevel vectorLevel() {
    return VectorLevel::Plain;
}
#endif

} // namespace batten::platform
