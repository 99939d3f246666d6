#pragma once

#include <array>
#include <cstddef>

namespace batten::lanes {

struct GaussNode {
    double offset; ///< From the middle of [-1, 1], both ways.
    double weight;
};
inline constexpr std::array<GaussNode, 3> gaussNodes{{{0.2386191860831969, 0.4679139345726910},
                                                      {0.6612093864662645, 0.3607615730481386},
                                                      {0.9324695142031521, 0.1713244923791704}}};

/// The 16-point Gauss-Lobatto rule on [-1, 1]. Its nodes include the ends, so a cusp cannot hide beside one.
///
/// Every table is folded about 0: an even row multiplies f(x) + f(-x), and an odd one f(x) - f(-x).
struct LobattoRule {
    static constexpr std::size_t half = 8;
    using Row = std::array<double, half>;

    alignas(64) Row nodes{0.10132627352194945, 0.2998304689007632,  0.48605942188713763, 0.65238870288249307,
                          0.79200829186181509, 0.89920053309347214, 0.96956804627021798, 1};
    Row weights{};  ///< Even.
    Row evenTail{}; ///< The Legendre term of degree 14.
    Row oddTail{};  ///< And of 15.
    /// With y = x², the integral from -1 to x is half the whole, plus x P(y) + (y - 1) Q(y). These give each node's
    /// part in the terms of P and Q.
    std::array<Row, half> evenSeries{};
    std::array<Row, half> oddSeries{};

    constexpr LobattoRule() {
        for (std::size_t j = 0; j < half; ++j) {
            const long double last = legendre(15, nodes[j]);
            const long double weight = 2 / (16 * 15 * last * last);
            weights[j] = double(weight);
            evenTail[j] = double(weight * legendre(14, nodes[j]) * 29 / 2);
            oddTail[j] = double(weight * last * 15 / 2);

            const std::array<long double, half> basis = basisInSquares(j);
            long double oddSum = 0;
            for (std::size_t k = half; k-- > 0;) {
                evenSeries[j][k] = double(basis[k] / double(2 * (2 * k + 1)));
                oddSum += basis[k] / double(2 * (2 * k + 2)) / nodes[j];
                oddSeries[j][k] = double(oddSum);
            }
        }
    }

private:
    static constexpr long double legendre(int degree, long double x) {
        long double lower = 1;
        long double current = x;
        for (int k = 2; k <= degree; ++k) {
            const long double higher = ((2 * k - 1) * x * current - (k - 1) * lower) / k;
            lower = current;
            current = higher;
        }
        return current;
    }

    /// The polynomial in y that is 1 at node `j` and 0 at the others.
    constexpr std::array<long double, half> basisInSquares(std::size_t j) const {
        const auto square = [](long double x) { return x * x; };
        std::array<long double, half> terms{1};
        for (std::size_t other = 0; other < half; ++other) {
            if (other == j)
                continue;
            const long double root = square(nodes[other]);
            for (std::size_t k = half; k-- > 0;)
                terms[k] = ((k > 0 ? terms[k - 1] : 0) - root * terms[k]) / (square(nodes[j]) - root);
        }
        return terms;
    }
};

inline constexpr LobattoRule lobatto;

} // namespace batten::lanes
