#include "bench/core/baseline.h"

#include <algorithm>

namespace batten::bench::baseline {
namespace {

constexpr std::size_t chords = 64;

struct Segment {
    glm::vec3 a, b, c, d;

    glm::vec3 position(float t) const { return a + (b + (c + d * t) * t) * t; }
    glm::vec3 derivative(float t) const { return b + (c * 2.0F + d * (3 * t)) * t; }
};

std::vector<Segment> segmentsOf(const Spline& spline) {
    const std::size_t last = spline.points.size() - 1;
    const auto at = [&](std::size_t i) { return glm::vec3(spline.points[i].position); };
    const auto tangent = [&](std::size_t i) {
        return i == 0 ? at(1) - at(0) : i == last ? at(i) - at(i - 1) : (at(i + 1) - at(i - 1)) * 0.5F;
    };
    std::vector<Segment> segments;
    segments.reserve(last);
    for (std::size_t i = 0; i < last; ++i) {
        const glm::vec3 chord = at(i + 1) - at(i);
        const glm::vec3 leave = tangent(i);
        const glm::vec3 arrive = tangent(i + 1);
        segments.push_back({at(i), leave, chord * 3.0F - leave * 2.0F - arrive, leave + arrive - chord * 2.0F});
    }
    return segments;
}

} // namespace

SampleRecords bake(const Spline& spline) {
    const std::vector<Segment> segments = segmentsOf(spline);
    std::vector<float> distances;
    distances.reserve(segments.size() * chords + 1);
    distances.push_back(0);
    glm::vec3 last = segments.front().a;
    float length = 0;
    for (const Segment& segment : segments) {
        for (int i = 1; i <= int(chords); ++i) {
            const glm::vec3 next = segment.position(float(i) / chords);
            distances.push_back(length += glm::distance(last, next));
            last = next;
        }
    }

    const std::size_t steps = segments.size() * std::size_t(spline.density.samplesPerSegment);
    SampleRecords table;
    table.reserve(steps + 1);
    std::size_t chord = 0;
    for (std::size_t i = 0; i <= steps; ++i) {
        const float distance = length * (float(i) / float(steps));
        while (chord + 2 < distances.size() && distances[chord + 1] < distance)
            ++chord;
        const float within = (distance - distances[chord]) / std::max(distances[chord + 1] - distances[chord], 1e-20F);
        const std::size_t index = chord / chords;
        const float t = (float(chord % chords) + within) / chords;

        const Point& from = spline.points[index];
        const Point& to = spline.points[index + 1];
        const glm::vec3 tangent = glm::normalize(segments[index].derivative(t));
        const glm::vec3 right = glm::normalize(glm::cross(tangent, glm::vec3(0, 1, 0)));
        const float roll = glm::mix(float(from.roll), float(to.roll), t);
        glm::vec3 up = glm::cross(right, tangent);
        if (roll != 0)
            up = up * std::cos(glm::radians(roll)) + right * std::sin(glm::radians(roll));
        table.push_back({segments[index].position(t), distance, tangent, float(index) + t, up, roll,
                         glm::mix(glm::vec3(from.scale), glm::vec3(to.scale), t)});
    }
    return table;
}

glm::vec3 nearest(std::span<const SampleRecord> table, const glm::vec3& query) {
    glm::vec3 best = table.front().position;
    float bestSquared = std::numeric_limits<float>::max();
    for (std::size_t i = 1; i < table.size(); ++i) {
        const glm::vec3& from = table[i - 1].position;
        const glm::vec3 chord = table[i].position - from;
        const float along = glm::dot(query - from, chord) / std::max(glm::dot(chord, chord), 1e-20F);
        const glm::vec3 foot = from + chord * std::clamp(along, 0.0F, 1.0F);
        if (const float squared = glm::dot(foot - query, foot - query); squared < bestSquared) {
            bestSquared = squared;
            best = foot;
        }
    }
    return best;
}

} // namespace batten::bench::baseline
