#include "model/shaping/trace_smoothing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace batten {
namespace {

double medianOfValues(std::vector<double>& values) {
    const auto middle = values.begin() + std::ptrdiff_t(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

/// How far the middle one of five is from the cubic through the others, scaled so that white noise keeps its size.
double gapFromNeighbours(const std::array<Vec3, 5>& five, const Vec3& axes) {
    std::array<double, 5> at{};
    for (std::size_t i = 1; i < five.size(); ++i)
        at[i] = at[i - 1] + std::max(glm::distance(five[i - 1], five[i]), 1e-9);
    Vec3 gap(0);
    double squares = 1;
    for (const std::size_t i : {0U, 1U, 3U, 4U}) {
        double weight = 1;
        for (const std::size_t other : {0U, 1U, 3U, 4U})
            weight *= other == i ? 1 : (at[2] - at[other]) / (at[i] - at[other]);
        gap += (five[i] - five[2]) * weight;
        squares += weight * weight;
    }
    return glm::length(gap * axes) / std::sqrt(squares);
}

/// Whittaker's smoother: the least sum of squared moves and of `stiffness` times squared second differences. Returns
/// the moves, which keeps far coordinates exact.
std::vector<Vec3> smoothingMoves(std::span<const Vec3> samples, std::span<const double> stiffness) {
    const std::size_t count = samples.size();
    std::vector<Vec3> band(count, Vec3(1, 0, 0)); // Each row of the matrix, from its diagonal.
    std::vector<Vec3> moves(count, Vec3(0));
    for (std::size_t i = 1; i + 1 < count; ++i) {
        const Vec3 bend = ((samples[i + 1] - samples[i]) - (samples[i] - samples[i - 1])) * stiffness[i];
        band[i - 1] += Vec3(1, -2, 1) * stiffness[i];
        band[i] += Vec3(4, -2, 0) * stiffness[i];
        band[i + 1].x += stiffness[i];
        moves[i - 1] -= bend;
        moves[i] += bend * 2.0;
        moves[i + 1] -= bend;
    }
    for (std::size_t i = 0; i + 1 < count; ++i) {
        const Vec3 row = band[i];
        band[i + 1] -= Vec3(row.y, row.z, 0) * (row.y / row.x);
        moves[i + 1] -= moves[i] * (row.y / row.x);
        if (i + 2 < count) {
            band[i + 2].x -= row.z * row.z / row.x;
            moves[i + 2] -= moves[i] * (row.z / row.x);
        }
    }
    for (std::size_t i = count; i-- > 0;) {
        for (std::size_t ahead = 1; ahead <= 2 && i + ahead < count; ++ahead)
            moves[i] -= moves[i + ahead] * band[i][int(ahead)];
        moves[i] /= band[i].x;
    }
    return moves;
}

} // namespace

double jitterOf(std::span<const Vec3> positions, const Vec3& axes, double reach) {
    constexpr double medianOfNormal = 0.6745; // Of its absolute value. Error along the line does not show.
    constexpr std::size_t mostProbes = 2000;
    double jitter = 0;
    for (std::size_t stride = 1; 10 * stride < positions.size(); stride *= 2) {
        std::vector<double> gaps;
        std::vector<double> spans;
        for (std::size_t i = 0; i + 4 * stride < positions.size(); i += 1 + positions.size() / mostProbes) {
            std::array<Vec3, 5> five{};
            for (std::size_t k = 0; k < five.size(); ++k)
                five[k] = positions[i + k * stride];
            gaps.push_back(gapFromNeighbours(five, axes));
            spans.push_back(glm::distance(five.front(), five.back()));
        }
        if (stride > 1 && medianOfValues(spans) > reach)
            break;
        jitter = std::max(jitter, medianOfValues(gaps) / medianOfNormal);
    }
    return jitter;
}

void removeSpikes(std::span<Vec3> positions, const Vec3& axes, double least) {
    constexpr std::size_t longest = 3;
    const auto gap = [&](std::size_t from, std::size_t to) {
        return glm::length((positions[to] - positions[from]) * axes);
    };
    for (std::size_t before = 1; before + 3 < positions.size(); ++before) {
        const double leap = gap(before, before + 1);
        for (std::size_t after = before + 2;
             leap > least && after <= before + longest + 1 && after + 1 < positions.size(); ++after) {
            const double shorter = std::min(leap, gap(after - 1, after));
            const double pace = gap(before, after) / double(after - before);
            if (shorter < least || shorter < 2.5 * std::max({pace, gap(before - 1, before), gap(after, after + 1)}))
                continue;
            for (std::size_t i = before + 1; i < after; ++i) {
                const Vec3 inLine =
                    glm::mix(positions[before], positions[after], double(i - before) / double(after - before));
                positions[i] = glm::mix(positions[i], inLine, axes);
            }
            break;
        }
    }
}

void removeSteepPeaks(std::span<Vec3> positions, double least) {
    for (std::size_t i = 1; i + 1 < positions.size(); ++i) {
        const Vec3 in = positions[i] - positions[i - 1];
        const Vec3 out = positions[i + 1] - positions[i];
        const double runIn = std::hypot(in.x, in.z);
        const double runOut = std::hypot(out.x, out.z);
        if (in.y * out.y < 0 && std::abs(in.y) > std::max(least, runIn) && std::abs(out.y) > std::max(least, runOut))
            positions[i].y = positions[i - 1].y + (in.y + out.y) * runIn / std::max(runIn + runOut, 1e-9);
    }
}

std::vector<Vec3> evenMeans(std::span<const Vec3> positions, std::span<const double> along, std::size_t cells) {
    const double width = along.back() / double(cells);
    std::vector<Vec3> means(cells + 1, Vec3(0));
    for (std::size_t i = 0; i + 1 < positions.size(); ++i) {
        // In cells, counted so that each starts at a whole number.
        const double from = along[i] / width + 0.5;
        const double to = along[i + 1] / width + 0.5;
        for (double low = from; low < to;) {
            const double high = std::min(std::floor(low) + 1, to);
            means[std::min(std::size_t(low), cells)] +=
                glm::mix(positions[i], positions[i + 1], ((low + high) / 2 - from) / (to - from)) * (high - low);
            low = high;
        }
    }
    means.front() = positions.front();
    means.back() = positions.back();
    return means;
}

void smoothSamples(std::vector<Vec3>& samples, const Vec3& axes, double scale, double tolerance, bool closed) {
    constexpr int mostRounds = 8;
    constexpr double shortestScale = 0.1; // Of `scale`.
    const std::size_t lap = samples.size() - 1;
    // A loop is smoothed with enough of itself at each end for the ends not to matter.
    const std::size_t margin = closed ? std::size_t(16 * scale) + 2 : 0;
    std::vector<Vec3> padded(samples.size() + 2 * margin);
    for (std::size_t i = 0; i < padded.size(); ++i)
        padded[i] = samples[closed ? (i + lap - margin % lap) % lap : i] * axes;

    std::vector<double> stiffness(padded.size(), std::pow(scale, 4));
    const std::vector<double> slight(padded.size(), std::pow(scale / 6, 4));
    std::vector<Vec3> moves = smoothingMoves(padded, stiffness);
    for (int round = 0; round < mostRounds; ++round) {
        // What is left of the moves after slight smoothing is not noise.
        const std::vector<Vec3> noise = smoothingMoves(moves, slight);
        std::size_t eased = 0; // Up to here.
        for (std::size_t i = 0; i < moves.size(); ++i) {
            if (glm::length(moves[i] + noise[i]) <= tolerance)
                continue;
            const auto reach = std::size_t(std::sqrt(std::sqrt(stiffness[i]))) + 1;
            for (eased = std::max(eased, i - std::min(i, reach)); eased <= i + reach && eased < moves.size(); ++eased)
                stiffness[eased] = std::max(stiffness[eased] / 3, std::pow(shortestScale * scale, 4));
        }
        if (eased == 0)
            break;
        moves = smoothingMoves(padded, stiffness);
    }
    // The smooth part of the moves only shrinks bends, so it is taken back: Tukey's twicing.
    moves = smoothingMoves(moves, std::vector(padded.size(), std::pow(scale, 4)));
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] -= moves[i + margin];
    if (closed)
        samples.back() = samples.front();
}

std::vector<double> distancesAlong(std::span<const Vec3> positions) {
    std::vector<double> distances(positions.size());
    for (std::size_t i = 1; i < positions.size(); ++i)
        distances[i] = distances[i - 1] + glm::distance(positions[i - 1], positions[i]);
    return distances;
}

} // namespace batten
