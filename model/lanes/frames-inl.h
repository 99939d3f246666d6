// Part of kernels.cpp: frames from parameters.

/// Taylor's series of the cosine, or with `odd` of the sine over its angle, by the squared angle. Up to 45°, they are
/// good to 1e-15 in double, and to its rounding in float.
template <typename Term>
constexpr auto circleSeries(int odd) {
    std::array<Term, sizeof(Term) == sizeof(double) ? 8 : 5> terms{1};
    for (int k = 1; k < int(terms.size()); ++k)
        terms[std::size_t(k)] = -terms[std::size_t(k - 1)] / Term((2 * k + odd) * (2 * k + odd - 1));
    return terms;
}

/// The cosine and the sine. They are exact at every quarter turn.
template <typename Value>
HWY_INLINE std::array<Value, 2> circleAt(Value degrees) {
    using Term = hn::TFromV<Value>;
    static constexpr std::array cosineSeries = circleSeries<Term>(0);
    static constexpr std::array sineSeries = circleSeries<Term>(1);
    const auto of = [](double value) HWY_ATTR { return hn::Set(hn::DFromV<Value>(), Term(value)); };
    const Value quarters = hn::Round(degrees * of(1.0 / 90));
    const Value part = hn::NegMulAdd(quarters, of(90), degrees);
    const Value radians = hn::IfThenElseZero(hn::Abs(part) < of(90), part) * of(std::numbers::pi / 180);
    const Value cosine = polynomial(cosineSeries, radians * radians);
    const Value sine = polynomial(sineSeries, radians * radians) * radians;

    const Value quarter = hn::NegMulAdd(hn::Round(quarters * of(0.25)), of(4), quarters); // From -2 to 2.
    const Value quarterCosine = of(1) - hn::Abs(quarter);
    const Value quarterSine = hn::MulAdd(quarter, quarterCosine, quarter);
    return {hn::MulSub(cosine, quarterCosine, sine * quarterSine),
            hn::MulAdd(sine, quarterCosine, cosine * quarterSine)};
}

HWY_INLINE bool isTurned(const FrameRun& run) {
    return run.segment->rolled || !run.level;
}

/// The position and the velocity.
HWY_INLINE std::array<Vector, 2> curveAt(const SegmentShape& segment, Number t) {
    const auto& [p0, p1, p2, p3] = segment.position;
    const Vector inner = mulAdd(all(p3), t, all(p2));
    const Vector offset = mulAdd(inner, t, all(p1));
    return {mulAdd(offset, t, all(p0)), mulAdd(mulAdd(all(p3), t, inner), t, offset)};
}

HWY_INLINE std::array<Number, 4> knotsAt(const SegmentShape& segment, const FrameBlock& block, std::size_t i) {
    const auto& [k0, k1, k2, k3] = segment.knot;
    std::array<Number, 4> channels;
    if (segment.knotByDistance) {
        const Number fraction = (load(&block.distance[i]) - all(segment.start)) / all(segment.length);
        for (std::size_t k = 0; k < channels.size(); ++k)
            channels[k] = polynomial(std::array{k0[k], k1[k], k2[k], k3[k]}, fraction);
    } else {
        for (std::size_t k = 0; k < channels.size(); ++k)
            channels[k] = hn::MulAdd(all(k1[k]), load(&block.t[i]), all(k0[k]));
    }
    return channels;
}

HWY_INLINE Number degreesAt(const FrameRun& run, const FrameBlock& block, std::size_t i) {
    const Number roll = knotsAt(*run.segment, block, i)[3];
    return run.level ? roll : roll + load(&block.turn[i]);
}

/// A vector of frames on their way through `shape`.
struct Unfinished {
    Number speedSquared;
    Number rise;     ///< The velocity along the axis.
    Number perSpeed; ///< With the next two, set by `takeRoots`.
    Number ofAxis;   ///< With the next, what up is made of before the turn.
    Number ofVelocity;
    std::array<Number, 2> turn; ///< First the degrees, and then their cosine and sine.
    const FrameRun* run;
    std::size_t index;
};

/// Returns a bit for each lane whose tangent is clear of the axis.
HWY_INLINE unsigned start(Unfinished& frames, const FrameBlock& block) {
    const FrameRun& run = *frames.run;
    const Vector velocity = curveAt(*run.segment, load(&block.t[frames.index]))[1];
    frames.speedSquared = dot(velocity, velocity);
    frames.rise = dot(velocity, all(run.axis));
    if (isTurned(run))
        frames.turn[0] = degreesAt(run, block, frames.index);
    return bitsOf(doubles, frames.rise * frames.rise < frames.speedSquared * all(1 - 1e-8));
}

HWY_INLINE void takeRoots(Unfinished& frames) {
    const Number sideSquared = hn::NegMulAdd(frames.rise, frames.rise, frames.speedSquared);
    const Number perSquare = all(1) / (frames.speedSquared * sideSquared);
    const Number speed = hn::Sqrt(frames.speedSquared);
    const Number both = hn::Sqrt(sideSquared) * speed;
    frames.perSpeed = speed * (sideSquared * perSquare);
    frames.ofAxis = both * (frames.speedSquared * perSquare);
    frames.ofVelocity = both * hn::Neg(frames.rise * perSquare);
}

/// The tangent, and up before the turn.
HWY_INLINE std::array<Vector, 2> axesOf(const Unfinished& frames, const Vector& velocity) {
    return {velocity * frames.perSpeed, mulAdd(all(frames.run->axis), frames.ofAxis, velocity * frames.ofVelocity)};
}

HWY_INLINE void finish(const Unfinished& frames, FrameBlock& block) {
    const FrameRun& run = *frames.run;
    const std::size_t i = frames.index;
    const auto [position, velocity] = curveAt(*run.segment, load(&block.t[i]));
    const auto [tangent, up] = axesOf(frames, velocity);
    const std::array knots = knotsAt(*run.segment, block, i);
    store(all(run.segment->segment), &block.segment[i]);
    store(position, block.position, i);
    store(tangent, block.tangent, i);
    store(isTurned(run) ? mulAdd(up, frames.turn[0], cross(tangent, up) * frames.turn[1]) : up, block.up, i);
    for (std::size_t channel = 0; channel < knots.size(); ++channel)
        store(knots[channel], &block.knot[channel][i]);
}

/// The processor can overlap only short chains of steps, so the work is done in stages.
bool shape(std::span<const FrameRun> runs, FrameBlock& HWY_RESTRICT block) {
    constexpr std::size_t lag = 2; // Roots are taken while later vectors are started.
    std::array<Unfinished, FrameBlock::capacity> vectors;
    std::array<Unfinished*, FrameBlock::capacity + 1> turned;
    std::size_t count = 0;
    std::size_t turnedCount = 0;
    bool sure = true;
    for (const FrameRun& run : runs) {
        for (std::size_t i = run.first; i < run.end; i += laneCount) {
            if (count >= lag)
                takeRoots(vectors[count - lag]);
            Unfinished& frames = vectors[count++];
            frames.run = &run;
            frames.index = i;
            turned[turnedCount] = &frames;
            turnedCount += isTurned(run) ? 1 : 0;
            for (unsigned doubts = start(frames, block) ^ ((1U << laneCount) - 1); doubts != 0; doubts &= doubts - 1) {
                if (const std::size_t k = i + std::size_t(std::countr_zero(doubts)); k < run.end) {
                    block.t[k] = std::numeric_limits<double>::quiet_NaN();
                    sure = false;
                }
            }
        }
    }
    for (std::size_t k = count - std::min(count, lag); k < count; ++k)
        takeRoots(vectors[k]);
    for (Unfinished* frames : std::span(turned).first(turnedCount))
        frames->turn = circleAt(frames->turn[0]);
    for (const Unfinished& frames : std::span(vectors).first(count))
        finish(frames, block);
    return sure;
}

HWY_INLINE void findRates(const FrameRun& HWY_RESTRICT run, const FrameBlock& HWY_RESTRICT block,
                          FrameRates& HWY_RESTRICT rates) {
    const SegmentShape& HWY_RESTRICT segment = *run.segment;
    const auto& [p0, p1, p2, p3] = segment.position;
    for (std::size_t i = run.first; i < run.end; i += laneCount) {
        const Number t = load(&block.t[i]);
        const Vector tangent = load(block.tangent, i);
        const Vector halfAcceleration = mulAdd(all(p3), t * all(3), all(p2));
        const Number perSpeed = all(1) / dot(mulAdd(halfAcceleration + all(p2), t, all(p1)), tangent);
        const Vector bend =
            (halfAcceleration - tangent * dot(halfAcceleration, tangent)) * (perSpeed * (perSpeed + perSpeed));
        store(bend, rates.bend, i);

        const auto rateOf = [&](std::size_t channel) HWY_ATTR {
            const auto& [k0, k1, k2, k3] = segment.knot;
            if (!segment.knotByDistance)
                return all(k1[channel]) * perSpeed;
            const Number perMetre = all(1 / segment.length);
            const Number fraction = (load(&block.distance[i]) - all(segment.start)) * perMetre;
            return polynomial(std::array{k1[channel], 2 * k2[channel], 3 * k3[channel]}, fraction) * perMetre;
        };
        store(rateOf(0), &rates.growth[0][i]);
        store(rateOf(1), &rates.growth[1][i]);
        Number spin = rateOf(3) * all(std::numbers::pi / 180);
        if (run.level) { // Staying level twists a frame that turns while it climbs.
            const Vector side = cross(tangent, all(run.axis));
            spin -= dot(tangent, all(run.axis)) * dot(bend, side) / dot(side, side);
        }
        store(spin, &rates.spin[i]);
    }
}

void rates(std::span<const FrameRun> runs, const FrameBlock& block, FrameRates& rates) {
    for (const FrameRun& run : runs)
        findRates(run, block, rates);
}
