// Part of kernels.cpp: the angle from a level frame to one that has no twist. No step here is fused.

/// A step in each lane, over which x runs from -1 to 1.
class Steps {
public:
    HWY_INLINE Steps(const Winding& winding, Number middle, Number half) : half_(half) {
        const auto local = [&](const auto& terms) HWY_ATTR {
            const auto inner = all(terms[2]) * middle + all(terms[1]);
            return std::array{inner * middle + all(terms[0]), (all(terms[2]) * middle + inner) * half,
                              all(terms[2]) * (half * half)};
        };
        const auto [side, slope, bend] = local(winding.side);
        slopeSquared_ = unfusedDot(slope, slope);
        sideSquared_ = {unfusedDot(side, side), unfusedDot(side, slope) * all(2),
                        slopeSquared_ + unfusedDot(side, bend) * all(2), unfusedDot(slope, bend) * all(2),
                        unfusedDot(bend, bend)};
        rise_ = local(winding.rise);
        swerve_ = local(winding.swerve);
    }

    /// A bit for each. While the heading across the axis changes by under a third of itself, the integrand's poles are
    /// far enough for six nodes.
    HWY_INLINE unsigned sharp() const {
        return bitsOf(doubles, slopeSquared_ * all(11) + sideSquared_[4] * all(150) >= sideSquared_[0]);
    }

    HWY_INLINE Number radians() const {
        // Each node is taken with its twin before the middle, and the two share a division.
        const auto folded = [](Number even, Number odd) HWY_ATTR { return std::array{even + odd, even - odd}; };
        std::array<std::array<Number, 2>, gaussNodes.size()> rises;
        std::array<std::array<Number, 2>, gaussNodes.size()> below;
        for (std::size_t j = 0; j < gaussNodes.size(); ++j) {
            const Number x = all(gaussNodes[j].offset);
            const Quartic& q = sideSquared_;
            const auto sides = folded(q[0] + x * x * (q[2] + x * x * q[4]), x * (q[1] + x * x * q[3]));
            rises[j] = folded(rise_[0] + x * x * rise_[2], x * rise_[1]);
            for (std::size_t k = 0; k < 2; ++k)
                below[j][k] = sides[k] * hn::Sqrt(sides[k] + rises[j][k] * rises[j][k]);
        }
        Number sum = all(0);
        for (std::size_t j = 0; j < gaussNodes.size(); ++j) {
            const Number x = all(gaussNodes[j].offset);
            const auto swerves = folded(swerve_[0] + x * x * swerve_[2], x * swerve_[1]);
            sum -= (rises[j][0] * swerves[0] * below[j][1] + rises[j][1] * swerves[1] * below[j][0]) /
                   (below[j][0] * below[j][1]) * all(gaussNodes[j].weight);
        }
        return sum * half_;
    }

private:
    Number half_;
    Number slopeSquared_;
    Quartic sideSquared_;
    std::array<Number, 3> rise_;
    std::array<Number, 3> swerve_;
};

/// Takes a step in quarters, and those that are still sharp likewise.
double twistInQuarters(const Winding& winding, double middle, double half) {
    if (half < 1e-6)
        return std::numeric_limits<double>::quiet_NaN();
    static constexpr std::array<double, width> offsets{-0.75, -0.25, 0.25, 0.75};
    std::array<double, width> radians;
    unsigned sharp = 0;
    for (std::size_t i = 0; i < 4; i += laneCount) {
        const Steps steps(winding, all(middle) + all(half) * load(&offsets[i]), all(half / 4));
        sharp |= steps.sharp() << i;
        store(steps.radians(), &radians[i]);
    }
    for (sharp &= 0b1111; sharp != 0; sharp &= sharp - 1) {
        const auto i = std::size_t(std::countr_zero(sharp));
        radians[i] = twistInQuarters(winding, middle + half * offsets[i], half / 4);
    }
    return (radians[0] + radians[1]) + (radians[2] + radians[3]);
}

void untwist(const Winding& winding, const double* t, std::size_t count, double* radians) {
    if (count == 1) { // It would leave lanes idle.
        radians[0] = twistInQuarters(winding, (t[0] + t[1]) / 2, (t[1] - t[0]) / 2);
        return;
    }
    for (std::size_t first = 0; first < count; first += laneCount) {
        const Steps steps(winding, (load(t + first) + load(t + first + 1)) * all(0.5),
                          (load(t + first + 1) - load(t + first)) * all(0.5));
        unsigned sharp = steps.sharp() & ((1U << std::min(count - first, laneCount)) - 1);
        store(steps.radians(), radians + first);
        for (; sharp != 0; sharp &= sharp - 1) {
            const std::size_t i = first + std::size_t(std::countr_zero(sharp));
            radians[i] = twistInQuarters(winding, (t[i] + t[i + 1]) / 2, (t[i + 1] - t[i]) / 2);
        }
    }
}
