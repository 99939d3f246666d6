#include "model/curve/arc_pieces.h"

#include "model/base/thread_progress.h"
#include "model/lanes/kernels.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

namespace batten {
namespace {

/// Enough cubics to keep the processor busy, and few enough for their pieces to stay in its cache.
constexpr std::size_t cubicsInABatch = 64;

/// What was measured, unless it is a point or straight.
inline double exactLength(const Cubic& cubic, double measured) {
    const double chordSquared = lengthSquared(cubic.chord);
    // Most are plainly neither.
    if (measured * measured > chordSquared * (1 + 1e-6) && chordSquared > 1e-20 * lengthSquared(cubic.start) + 1e-40)
        return measured;
    return cubic.isPoint() ? 0 : cubic.isStraight() ? std::sqrt(chordSquared) : measured;
}

class PieceCutter {
public:
    /// Sets a length and a range for each cubic of a batch. Returns their pieces in order, which last until the next
    /// call.
    std::span<const PieceEnd> cut(std::span<const Cubic> cubics, double* lengths, Path::PieceRange* ranges) {
        const auto count = Index(cubics.size());
        const Index pieces = halveAll(cubics);
        // A cubic's first piece has the cubic's number.
        std::array<Index, cubicsInABatch + 1> firsts;
        Index cubic = 0;
        double metres = 0;
        for (Index i = 0, node = 0; i < pieces; ++i, node = nodes_[node].next) {
            const lanes::PieceGroup& group = groups_[nodes_[node].slot / lanes::width];
            const std::size_t lane = nodes_[node].slot % lanes::width;
            // Without a branch, which would often be guessed wrong.
            static constexpr std::array kept{1.0, 0.0};
            const Index starts = node < count ? 1 : 0;
            metres = metres * kept[starts] + group.length[lane];
            inOrder_[i] = {group.middle[lane] + group.half[lane], metres};
            firsts[cubic] = i;
            cubic += starts;
        }
        firsts[count] = pieces;
        for (Index i = 0; i < count; ++i) {
            ranges[i] = {firsts[i], firsts[i + 1] - firsts[i]};
            lengths[i] = exactLength(cubics[i], inOrder_[firsts[i + 1] - 1].metres);
        }
        return std::span(inOrder_).first(pieces);
    }

private:
    using Index = std::uint32_t;

    /// A piece, in a list of all that runs along each cubic in turn.
    struct Node {
        Index slot; ///< Its place among the lanes of the groups.
        Index next;
    };

    /// Returns the number of pieces.
    Index halveAll(std::span<const Cubic> cubics) {
        auto end = Index(cubics.size());
        makeRoom(end);
        for (Index i = 0; i < end; ++i)
            add(cubics[i], i);
        const lanes::Kernels& kernels = lanes::kernels();
        kernels.begin(groups_.data(), end);
        Index pieces = end;
        // Each generation of halves starts a new group.
        for (Index first = 0; first < end;) {
            const auto coarse = Index(kernels.measure(groups_.data(), first, end, coarse_.data()));
            first = (end + lanes::width - 1) / lanes::width * lanes::width;
            end = first + 2 * coarse;
            makeRoom(end);
            for (Index i = 0; i < coarse; ++i)
                halve(coarse_[i], first + 2 * i, pieces++);
        }
        return pieces;
    }

    void makeRoom(std::size_t slots) {
        if (slots + 2 * lanes::width <= nodes_.size())
            return;
        groups_.resize(2 * (slots / lanes::width + 2));
        nodes_.resize(groups_.size() * lanes::width);
        nodeOf_.resize(nodes_.size());
        coarse_.resize(nodes_.size());
        inOrder_.resize(nodes_.size());
    }

    void add(const Cubic& cubic, Index slot) {
        lanes::PieceGroup& group = groups_[slot / lanes::width];
        const auto put = [&](std::size_t first, const Vec3& v) {
            group.cubic[first][slot % lanes::width] = v.x;
            group.cubic[first + 1][slot % lanes::width] = v.y;
            group.cubic[first + 2][slot % lanes::width] = v.z;
        };
        put(0, cubic.chord);
        put(3, cubic.leave);
        put(6, cubic.arrive);
        nodes_[slot] = {slot, slot + 1};
        nodeOf_[slot] = slot;
    }

    /// The first half takes over the node of the whole.
    void halve(Index whole, Index halves, Index newNode) {
        const lanes::PieceGroup& from = groups_[whole / lanes::width];
        lanes::PieceGroup& to = groups_[halves / lanes::width];
        const std::size_t lane = whole % lanes::width;
        const std::size_t first = halves % lanes::width;
        const auto set = [&](lanes::PieceGroup::Lanes& values, double value) {
            values[first] = values[first + 1] = value;
        };
#pragma GCC unroll 5
        for (std::size_t k = 0; k < to.speedSquared.size(); ++k)
            set(to.speedSquared[k], from.speedSquared[k][lane]);
        set(to.size, from.size[lane]);
        const double half = from.half[lane] / 2;
        const double middle = from.middle[lane];
        set(to.half, half);
        to.middle[first] = middle - half;
        to.middle[first + 1] = middle + half;

        const Index node = nodeOf_[whole];
        nodes_[newNode] = {halves + 1, nodes_[node].next};
        nodes_[node] = {halves, newNode};
        nodeOf_[halves] = node;
        nodeOf_[halves + 1] = newNode;
    }

    std::vector<lanes::PieceGroup> groups_;
    std::vector<Node> nodes_;
    std::vector<Index> nodeOf_; ///< For each slot.
    std::vector<Index> coarse_;
    std::vector<PieceEnd> inOrder_;
};

struct BorrowedCutter {
    std::unique_lock<std::mutex> lock;
    PieceCutter& cutter;
};

/// One that has kept its storage from an earlier use. They are not `thread_local`, since MinGW frees such an object
/// before it destroys it.
BorrowedCutter borrowCutter() {
    struct alignas(64) Kept {
        std::mutex mutex;
        PieceCutter cutter;
    };
    static std::array<Kept, 256> all;
    thread_local std::size_t usual = 0;
    for (;; usual = (usual + 1) % all.size()) {
        if (std::unique_lock lock(all[usual].mutex, std::try_to_lock); lock)
            return {std::move(lock), all[usual].cutter};
    }
}

} // namespace

void measureLengths(std::span<const Cubic> cubics, std::span<double> lengths) {
    std::array<Path::PieceRange, cubicsInABatch> ranges;
    for (std::size_t first = 0; first < cubics.size(); first += cubicsInABatch) {
        borrowCutter().cutter.cut(cubics.subspan(first, std::min(cubicsInABatch, cubics.size() - first)),
                                  &lengths[first], ranges.data());
    }
}

double lengthOf(const Cubic& cubic) {
    double length = 0;
    measureLengths({&cubic, 1}, {&length, 1});
    return length;
}

void measureSegments(Path& path, std::size_t first, std::size_t end) {
    for (; first < end; first += cubicsInABatch) {
        chanceToCancel();
        const std::size_t count = std::min(cubicsInABatch, end - first);
        const BorrowedCutter borrowed = borrowCutter();
        const std::span<const PieceEnd> pieces = borrowed.cutter.cut(std::span(path.cubics).subspan(first, count),
                                                                     &path.lengths[first], &path.pieceRanges[first]);
        for (Path::PieceRange& range : std::span(path.pieceRanges).subspan(first, count))
            range.first += std::uint32_t(path.pieces.size());
        path.pieces.insert(path.pieces.end(), pieces.begin(), pieces.end());
    }
}

void copyMeasures(const Path& from, std::size_t source, Path& to, std::size_t segment) {
    const std::span<const PieceEnd> pieces = from.piecesOf(source);
    to.lengths[segment] = from.lengths[source];
    to.pieceRanges[segment] = {std::uint32_t(to.pieces.size()), std::uint32_t(pieces.size())};
    to.pieces.insert(to.pieces.end(), pieces.begin(), pieces.end());
}

void makeRoomForPieces(Path& path) {
    constexpr std::size_t room = 128; // More than one segment has.
    if (path.pieces.size() + room <= path.pieces.capacity())
        return;
    std::size_t count = 0;
    for (const Path::PieceRange& range : path.pieceRanges)
        count += range.count;
    std::vector<PieceEnd> packed;
    packed.reserve(count + count / 4 + 2 * room);
    for (std::size_t segment = 0; segment < path.size(); ++segment) {
        const std::span<const PieceEnd> pieces = path.piecesOf(segment);
        path.pieceRanges[segment].first = std::uint32_t(packed.size());
        packed.insert(packed.end(), pieces.begin(), pieces.end());
    }
    path.pieces = std::move(packed);
}

} // namespace batten
