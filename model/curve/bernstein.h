#pragma once

#include "model/curve/polynomial.h"

#include <algorithm>
#include <bit>

namespace batten {

/// A polynomial on [0, 1] by its Bézier control values. It stays within their range, and changes sign no more often
/// than they do.
template <std::size_t Terms>
struct Bernstein {
    std::array<double, Terms> values;

    static Bernstein of(Polynomial<Terms> terms) {
        double binomial = 1;
#pragma GCC unroll 8
        for (std::size_t k = 1; k < Terms; ++k) {
            binomial = binomial * double(Terms - k) / double(k);
            terms[k] *= 1 / binomial;
        }
#pragma GCC unroll 8
        for (std::size_t done = 1; done < Terms; ++done) {
#pragma GCC unroll 8
            for (std::size_t k = Terms - 1; k >= done; --k)
                terms[k] += terms[k - 1];
        }
        return {terms};
    }

    /// Each over [0, 1] again.
    std::array<Bernstein, 2> halves() const {
        std::array<Bernstein, 2> result{*this, *this};
        std::array<double, Terms>& row = result[1].values;
#pragma GCC unroll 8
        for (std::size_t done = 1; done < Terms; ++done) {
#pragma GCC unroll 8
            for (std::size_t k = 0; k < Terms - done; ++k)
                row[k] = (row[k] + row[k + 1]) / 2;
            result[0].values[done] = row[0];
        }
        return result;
    }

    /// Bit k is set if value k is negative.
    unsigned negatives() const {
        unsigned bits = 0;
#pragma GCC unroll 8
        for (std::size_t k = 0; k < Terms; ++k)
            bits |= unsigned(values[k] < 0) << k;
        return bits;
    }
    static constexpr unsigned allNegative = (1U << Terms) - 1;
};

/// As `evaluate`, in pairs of terms that the processor can work on side by side.
template <std::size_t Terms, std::size_t First = 0>
double evaluateInPairs(const Polynomial<Terms>& terms, double t) {
    if constexpr (First + 1 == Terms)
        return terms[First];
    else if constexpr (First + 2 == Terms)
        return terms[First] + terms[First + 1] * t;
    else
        return (terms[First] + terms[First + 1] * t) + t * t * evaluateInPairs<Terms, First + 2>(terms, t);
}

/// True if halving, at most `depth` times, shows the polynomial to be negative throughout.
template <std::size_t Terms>
bool provesNegative(const Bernstein<Terms>& polynomial, int depth) {
    if (polynomial.negatives() == Bernstein<Terms>::allNegative)
        return true;
    if (depth == 0 || std::max(polynomial.values.front(), polynomial.values.back()) >= 0)
        return false;
    const auto [first, second] = polynomial.halves();
    return provesNegative(first, depth - 1) && provesNegative(second, depth - 1);
}

/// Visits, in order, each place where `terms` rises through zero, or with `falling` also each where it falls. `part` is
/// the same polynomial between `low` and `high`. False if that could not be settled, because roots lie very close
/// together; `signChanges` is slower, but can.
template <std::size_t Terms, typename Visit>
bool visitRoots(const Polynomial<Terms>& terms, const Bernstein<Terms>& part, double low, double high, bool falling,
                const Visit& visit) {
    const unsigned negatives = part.negatives();
    const bool rises = (negatives & 1) != 0;
    // The values that have the sign of the first.
    const unsigned alike = rises ? negatives : Bernstein<Terms>::allNegative & ~negatives;
    if ((alike & (alike + 1)) == 0) { // It crosses zero once at most, near where its control values do.
        if (alike == Bernstein<Terms>::allNegative || !(rises || falling))
            return true;
        const auto after = static_cast<std::size_t>(std::countr_one(alike));
        const double share = part.values[after] / (part.values[after] - part.values[after - 1]);
        const double sign = rises ? 1 : -1;
        const Polynomial<Terms - 1> slope = differentiate(terms);
        double t = low + (high - low) * (double(after) - share) * (1.0 / (Terms - 1));
        // Two steps of Halley's method have no branch to guess, and mostly leave only the check.
        const Polynomial<Terms - 2> bend = differentiate(slope);
        for (int step = 0; step < 2; ++step) {
            const double value = evaluateInPairs(terms, t);
            const double rate = evaluateInPairs(slope, t);
            t = std::min(high, std::max(low, t - value * rate / (rate * rate - value / 2 * evaluateInPairs(bend, t))));
        }
        visit(solveRising([&](double at) { return sign * evaluateInPairs(terms, at); },
                          [&](double at) { return sign * evaluateInPairs(slope, at); }, low, high, t, 1e-9));
        return true;
    }
    if (high - low < 3e-4)
        return false;
    const auto [first, second] = part.halves();
    const double middle = (low + high) / 2;
    return visitRoots(terms, first, low, middle, falling, visit) &&
           visitRoots(terms, second, middle, high, falling, visit);
}

} // namespace batten
