#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/curve/curve.h"
#include "model/curve/large_buffer.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace batten {

// The three records of a `.btable`, byte for byte. They upload to a GPU unchanged.

struct SplineRecord {
    static constexpr std::uint32_t closedFlag = 1;

    glm::mat4 localToWorld{1};
    glm::mat4 worldToLocal{1};
    std::uint32_t pointOffset = 0;
    std::uint32_t pointCount = 0;
    std::uint32_t sampleOffset = 0;
    std::uint32_t sampleCount = 0;
    float length = 0;
    std::uint32_t flags = 0;
    std::uint32_t id = 0;
    std::uint32_t unused = 0;
};

struct PointRecord {
    glm::vec3 position{0};
    float roll = 0;
    glm::vec3 arrive{0};
    float unused0 = 0;
    glm::vec3 leave{0};
    float unused1 = 0;
    glm::vec3 scale{0};
    float unused2 = 0;
};

struct SampleRecord {
    glm::vec3 position{0};
    float distance = 0;
    glm::vec3 tangent{0};
    float key = 0;
    glm::vec3 up{0};
    float roll = 0;
    glm::vec3 scale{0};
    float unused = 0;
};

static_assert(sizeof(SplineRecord) == 160 && sizeof(PointRecord) == 64 && sizeof(SampleRecord) == 64);

/// `resize` leaves the new ones unset, unless it is given a value.
using SampleRecords = std::vector<SampleRecord, UnclearedAllocator<SampleRecord>>;

/// The baked tables of several splines, in world space.
struct Table {
    std::vector<SplineRecord> splines;
    std::vector<PointRecord> points;
    SampleRecords samples;
    std::vector<std::string> names;    ///< One for each spline.
    std::vector<std::string> warnings; ///< Tolerances that were not met.

    std::span<const PointRecord> pointsOf(const SplineRecord& spline) const {
        return std::span(points).subspan(spline.pointOffset, spline.pointCount);
    }
    std::span<const SampleRecord> samplesOf(const SplineRecord& spline) const {
        return std::span(samples).subspan(spline.sampleOffset, spline.sampleCount);
    }
};

/// Bakes each spline at its own density, or all at `density`. Throws an Error, before taking the memory, if the
/// entries together pass the limit.
Table bake(std::span<const Spline* const> splines, const std::optional<TableDensity>& density = {},
           const Progress& progress = {});
Table bake(const Spline& spline);

} // namespace batten
