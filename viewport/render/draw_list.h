#pragma once

#include "viewport/render/sight.h"

namespace batten {

/// The patches of a stage that a view shows, in the order to draw them. It is worked through over as many frames as
/// it takes.
class DrawList {
public:
    struct Entry {
        const StagedMesh* mesh = nullptr;
        const Drawable* drawable = nullptr;
        const Patch* patch = nullptr;
        const Material* material = nullptr;
        double girthPixels = 0;
    };
    enum class Detail : std::uint8_t { Full, Coarse };
    /// Which of a mesh's patches.
    enum class Share : std::uint8_t { None, Opaque, SeeThrough, All };

    DrawList() = default;
    /// Past `budget` triangles, the most prominent parts come first, and those under a quarter of a pixel are left out.
    /// `shares` is empty, or has one for each mesh.
    DrawList(std::shared_ptr<const Stage> stage, const PixelSize& pixelSize, Detail detail, std::size_t budget,
             std::span<const Share> shares = {});

    /// The budget with which a list of part of a view leaves out what the list of all of it does.
    static std::size_t budgetForPart(bool isWholeCrowded);

    std::size_t triangles() const { return triangles_; }
    /// True if it was past its budget.
    bool isCrowded() const { return isCrowded_; }
    bool isEmpty() const { return entries_.empty(); }
    bool isFresh() const { return !started_; }
    bool isDone() const { return started_ && next_ == entries_.size(); }
    /// The next entries, until they have used up `budget`.
    std::span<const Entry> take(std::size_t& budget);
    void rewind();

private:
    std::shared_ptr<const Stage> stage_; ///< The entries point into it.
    std::vector<Entry> entries_;
    std::size_t triangles_ = 0;
    std::size_t next_ = 0;
    bool started_ = false;
    bool isCrowded_ = false;
};

} // namespace batten
