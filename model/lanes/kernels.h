#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

/// The inner loops of measuring, baking, sweeping and searching, compiled once for each instruction set.
namespace batten::lanes {

/// The most doubles that a kernel takes at once. It may read and write this far past the end of what it is asked for,
/// so runs of frames are filled in rising order.
inline constexpr std::size_t width = 8;

using Triple = std::array<double, 3>;

/// Parts of segments side by side.
struct alignas(64) PieceGroup {
    using Lanes = std::array<double, width>;

    std::array<Lanes, 9> cubic;        ///< Its chord, leave and arrive, from which `begin` sets the next four.
    std::array<Lanes, 5> speedSquared; ///< A quartic in the segment's parameter.
    Lanes size;                        ///< About the segment's length, which errors are judged against.
    Lanes middle;                      ///< Parameters.
    Lanes half;
    Lanes length; ///< Set by `measure`.
    std::array<Lanes, 5> workspace;
};

/// Frames, with an array for each component.
struct FrameBlock {
    static constexpr std::size_t capacity = 256;
    using Column = std::array<double, capacity + width>;

    alignas(64) Column distance;
    Column segment;
    Column t;    ///< NaN where a frame is too near a limit to trust.
    Column turn; ///< Degrees about the tangent, besides the roll. Only for frames that are not level.
    std::array<Column, 3> position;
    std::array<Column, 3> tangent;
    std::array<Column, 3> up;
    std::array<Column, 4> knot; ///< Scale, then roll.
};

/// One segment. Terms run from the constant up.
struct SegmentShape {
    double segment;
    std::array<Triple, 4> position;            ///< A cubic in t.
    std::array<std::array<double, 4>, 4> knot; ///< Each term has the four channels of `FrameBlock::knot`.
    bool knotByDistance; ///< `knot` is a cubic in the fraction of the length. Otherwise two terms make a line in t.
    bool rolled;
    double start;
    double length;
};

/// The frames that lie on one piece of a segment.
struct ArcRun {
    const SegmentShape* segment;
    std::uint32_t first;
    std::uint32_t end;
    double from; ///< Parameters.
    double to;
    double into; ///< Metres from the start of the segment to the start of the piece.
};

/// Frames of one segment whose ups come from one axis.
struct FrameRun {
    const SegmentShape* segment;
    std::uint32_t first;
    std::uint32_t end;
    Triple axis; ///< Up comes out as this unit vector, made square to the tangent.
    bool level;  ///< It is left so. Otherwise `FrameBlock::turn` takes its twist out.
};

/// A segment's heading, seen along an axis. These are quadratics in t.
struct Winding {
    std::array<Triple, 3> side; ///< The heading across the axis.
    Triple rise;                ///< And along it.
    Triple swerve;              ///< Along it, the cross product of the heading and its slope.
};

/// How the frames of a block change in a metre of the curve.
struct FrameRates {
    std::array<FrameBlock::Column, 3> bend;   ///< Of the tangent.
    FrameBlock::Column spin;                  ///< Radians about the tangent.
    std::array<FrameBlock::Column, 2> growth; ///< Of the scale's x and y.
};

/// The sections of successive rings, with an array for each number. Each is padded by `width`.
struct RingRows {
    /// The first of each member's arrays. `Motion` has nine: for right, up and forward, how far a point of the profile
    /// moves that way in a metre of the curve, as a constant and factors of x and y.
    enum Field : std::uint8_t {
        Distance,
        Origin,
        Forward = Origin + 3,
        Right = Forward + 3,
        Up = Right + 3,
        Scale = Up + 3,
        Shift = Scale + 2,
        Motion = Shift + 2,
        Fields = Motion + 9
    };

    double* values = nullptr;
    std::size_t stride = 0;

    double* operator[](std::size_t field) const { return values + field * stride; }
};

/// How frames become sections, and which bands between those need no care. Each pair is for x and y.
struct CalmRule {
    using Pair = std::array<double, 2>;

    std::array<Pair, 2> scale; ///< A section's is the first, plus the second times the frame's scale.
    std::array<Pair, 2> shift;
    Pair leastScale; ///< Of the frame.
    Pair middle;     ///< With the next, the profile's bounds.
    Pair halfSize;
    Pair growth;        ///< Times the change in the frame's scale, it must be shorter than 1.
    double leastCosine; ///< Of the turn of right, and of up.
    double lap;         ///< Added to distances.
};

/// A line of an extrusion's vertices. Positions are worked out in double, and normals in float.
struct RingColumn {
    std::array<double, 2> point;
    std::array<float, 2> roundedPoint;
    std::array<float, 2> normal;
    float u;
};

/// One column's vertices in a group of rings. The first ring's slot is `rings`, and before that is the ring before.
struct alignas(64) ColumnGroup {
    static constexpr std::size_t rings = 8;
    using Components = std::array<std::array<float, 2 * rings>, 3>;

    Components position;
    Components normal;
};

/// From the world to a mesh.
struct RingPlacing {
    Triple origin;
    bool turned;
    std::array<Triple, 3> rotation; ///< By columns.
    double firstV;                  ///< Metres along the curve.
    double tilesPerMetre;
};

/// For each band of a group, which of a face's two triangles to keep: the sum of these.
struct FaceVerdicts {
    static constexpr int first = 1;
    static constexpr int second = 2;
    static constexpr int unsure = 4; ///< It stands alone.

    std::array<float, ColumnGroup::rings> bands;
};

inline constexpr std::size_t branches = 8;
using Branches = std::array<float, branches>;

struct alignas(64) BoxGroup {
    std::array<Branches, 3> low;
    std::array<Branches, 3> high;
};

/// Each holds a part of a segment, which runs from one end of its chord to the other.
struct alignas(32) CapsuleGroup {
    std::array<Branches, 3> start;
    std::array<Branches, 3> chord;
    Branches perSquare; ///< One over the chord's squared length.
    Branches radius;
    std::array<std::int32_t, branches> segment;
};

/// Box `b` of group `g` holds group `g * branches + b` of the next level. Coordinates lie within ±1.
struct CapsuleTree {
    static constexpr std::size_t mostLevels = 11;

    std::array<const BoxGroup*, mostLevels> levels; ///< From the root.
    std::size_t depth;
    const CapsuleGroup* capsules;
};

/// Is given segments, perhaps more than once. Returns the least gap that it has found so far, in the tree's units.
using ShortlistVisitor = std::function<float(std::span<const std::int32_t> segments)>;

struct Kernels {
    std::string_view name;

    /// Makes each of the first `count` pieces the whole of its cubic.
    void (*begin)(PieceGroup* groups, std::size_t count);
    /// Measures the pieces from `first`, which starts a group. Lists those that need halving and returns their number.
    /// Lengths are good to about 1e-11 of a segment's size, and the same to the bit on every instruction set.
    std::size_t (*measure)(PieceGroup* groups, std::uint32_t first, std::uint32_t end, std::uint32_t* coarse);
    /// Sets each `distance` to `origin + step * (first + i)`.
    void (*space)(double origin, double step, std::size_t first, std::size_t count, FrameBlock& block);
    /// Finds each `t` from its distance, on pieces that `measure` has passed. It is NaN by a cusp.
    void (*invert)(std::span<const ArcRun> runs, const double* distances, double* t);
    /// Fills in the rest from `t`, `distance` and `turn`. False if a `t` is NaN, which it becomes where the tangent
    /// lies along the axis.
    bool (*shape)(std::span<const FrameRun> runs, FrameBlock& block);
    /// The same, but writes records of 16 floats instead, as a table holds them. It meanwhile fetches the memory where
    /// the next block's are likely to go.
    bool (*shapeRecords)(std::span<const FrameRun> runs, FrameBlock& block, void* records);
    /// Follows `shape`.
    void (*rates)(std::span<const FrameRun> runs, const FrameBlock& block, FrameRates& rates);
    /// For the step from each `t` to the next: the radians that a normal carried without twist gains on the axis made
    /// square to the tangent, to about 1e-10. NaN where the heading vanishes or meets the axis. The results are the
    /// same to the bit on every instruction set.
    void (*untwist)(const Winding& winding, const double* t, std::size_t steps, double* radians);

    /// Writes the frames from `first` as rows, up to one whose band from the frame before breaks the rule or may run
    /// backwards. Returns their number.
    std::size_t (*calmRings)(const CalmRule& rule, const FrameBlock& block, const FrameRates& rates, std::size_t first,
                             std::size_t end, RingRows rows);
    /// Sets the positions of a group of `count` rings. There is a `ColumnGroup` for each column.
    void (*placeRings)(std::span<const RingColumn> columns, RingRows rows, std::size_t count,
                       const RingPlacing& placing, ColumnGroup* groups);
    /// Then sets their normals, and writes vertices of 8 floats as a mesh holds them, perhaps for the whole group.
    /// This and the next meanwhile fetch the memory at the address `soon`, where later vertices or indices will go.
    void (*shadeRings)(std::span<const RingColumn> columns, RingRows rows, std::size_t count,
                       const RingPlacing& placing, ColumnGroup* groups, void* vertices, std::uintptr_t soon);
    /// A bit for each ring of the group: every face that leads up to it is plainly convex across its first diagonal,
    /// and has area on both sides. A face is given by the first of its two columns.
    std::uint32_t (*plainBands)(std::span<const std::size_t> faces, const ColumnGroup* groups, std::size_t count,
                                std::uintptr_t soon);
    /// A triangle is kept if it is plainly sound, and dropped if two of its
    /// corners are in one place. `winding` is -1 if the faces are to be turned over, or else 1.
    void (*judgeFaces)(std::span<const std::size_t> faces, const ColumnGroup* groups, float winding,
                       FaceVerdicts* verdicts);
    /// Writes `pattern` plus `offset`, and again with `step` more, `count` times in all. It may read and write up to 8
    /// indices too many.
    void (*repeat)(std::span<const std::uint32_t> pattern, std::uint32_t offset, std::uint32_t step, std::size_t count,
                   std::uint32_t* indices);

    /// Writes one band's `pattern` plus `offset`, but only the triangles that are kept, up to a face that is unsure.
    /// Returns the number of faces, and advances `indices`. It has the same overrun as `repeat`.
    std::size_t (*keepFaces)(std::span<const FaceVerdicts> verdicts, std::size_t band, const std::uint32_t* pattern,
                             std::uint32_t offset, std::uint32_t*& indices);

    /// Visits every segment that could hold the nearest point: mostly in one list, but in more where many are close.
    void (*shortlist)(const CapsuleTree& tree, const std::array<float, 3>& query, const ShortlistVisitor& visit);
};

/// Asks for the first few kilobytes to be brought into the cache, while other work goes on.
void fetchStartOf(std::span<const std::byte> bytes);

/// Those that this processor can run, fastest first.
std::span<const Kernels> available();

/// The fastest, unless `choose` has picked another of `available`.
const Kernels& kernels();
void choose(const Kernels& chosen);

} // namespace batten::lanes
