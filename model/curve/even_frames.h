#pragma once

#include "model/curve/curve.h"
#include "model/lanes/kernels.h"

#include <array>
#include <memory>

namespace batten {

/// A frame, and how it changes in a metre of the curve.
struct MovingFrame : Frame {
    Vec3 bend{0};    ///< Of the tangent.
    double spin = 0; ///< Radians about the tangent.
    Vec2 growth{0};  ///< Of the scale's x and y.

    /// Its position, axes and scale a tiny distance further on, to first order.
    Frame ahead(double metres) const;
};

/// Frames at even steps along a curve, a block at a time, on the processor's vector units. They agree with `Sampler`
/// to about 1e-8 of a segment's size, which is finer than float32.
///
/// A frame that hangs on a fine decision is left *open*, for the caller to take from `Sampler`: one on a point or an
/// end, by a cusp, or where the tangent lies along up.
class EvenFrames {
public:
    static constexpr std::size_t capacity = lanes::FrameBlock::capacity;

    /// Frame `i` is at `origin + i * step`.
    struct Steps {
        double origin = 0;
        double step = 0;
    };

    /// Takes frames from `first` on: at least one, and none from `end`. Fills `rates` too, if there are any.
    void fill(const Curve& curve, const Steps& steps, std::size_t first, std::size_t end,
              lanes::FrameRates* rates = nullptr);
    /// The same, but the frames go to `records` as a table holds them, and only `isOpen` and `nextOpen` know of them
    /// afterwards. There must be room for `lanes::width` more than are asked for.
    void fillRecords(const Curve& curve, const Steps& steps, std::size_t first, std::size_t end, void* records);

    // Indices count from the start of the block.
    std::size_t size() const { return size_; }
    bool isOpen(std::size_t i) const { return open_[i]; }
    /// The first from `first` that is open, or else `end`.
    std::size_t nextOpen(std::size_t first, std::size_t end) const;
    Place place(std::size_t i) const { return {static_cast<std::size_t>(block_->segment[i]), block_->t[i]}; }
    /// Sets all but the derivative.
    void read(std::size_t i, Frame& frame) const;
    void read(std::size_t i, const lanes::FrameRates& rates, MovingFrame& frame) const;
    const lanes::FrameBlock& block() const { return *block_; }

private:
    class Filler;

    std::unique_ptr<lanes::FrameBlock> block_ = std::make_unique_for_overwrite<lanes::FrameBlock>();
    std::size_t size_ = 0;
    std::array<bool, capacity> open_{};
};

/// The parameter at a distance along the path, which lies inside `segment`, as `EvenFrames` finds it. NaN by a cusp.
double parameterOn(const Path& path, std::size_t segment, double distance);

} // namespace batten
