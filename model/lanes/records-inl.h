// Part of kernels.cpp: a table's records from parameters. Directions are worked out in float, and the rest in double.

constexpr std::size_t recordSize = 16; ///< Floats.

/// The middle eight floats of a block's records. The rows take no notice of runs, so that every lane has work.
struct RecordRows {
    using Row = std::array<float, FrameBlock::capacity + width>;
    using Rows = std::array<Row, 3>;

    alignas(32) Rows tangent; ///< First the velocity.
    Rows up;                  ///< First the axis.
    Row key;
    Row roll;
    Row degrees; ///< That up is yet to turn by.
};

HWY_INLINE Singles load(const RecordRows::Rows& rows, std::size_t i) {
    return {load(&rows[0][i]), load(&rows[1][i]), load(&rows[2][i])};
}

HWY_INLINE void store(const Singles& v, RecordRows::Rows& rows, std::size_t i) {
    hn::StoreU(v.x, singles, &rows[0][i]);
    hn::StoreU(v.y, singles, &rows[1][i]);
    hn::StoreU(v.z, singles, &rows[2][i]);
}

HWY_INLINE void storeRounded(const Vector& v, RecordRows::Rows& rows, std::size_t i) {
    storeRounded(v.x, &rows[0][i]);
    storeRounded(v.y, &rows[1][i]);
    storeRounded(v.z, &rows[2][i]);
}

/// Writes the first and last four floats of each record, and starts the rows. It meanwhile fetches some of the memory
/// at `soon`.
HWY_INLINE void startRecords(const FrameRun& run, const FrameBlock& block, RecordRows& rows, float* records,
                             std::uintptr_t& soon) {
    const SegmentShape& segment = *run.segment;
    const auto& change = segment.knot[1];
    const bool varies = segment.knotByDistance ||
                        (std::abs(change[0]) + std::abs(change[1])) + (std::abs(change[2]) + std::abs(change[3])) > 0;
    const auto axis = [&](std::size_t k) HWY_ATTR { return rounded(all(run.axis[k])); };
    const auto knot = [&](std::size_t k) HWY_ATTR { return rounded(all(segment.knot[0][k])); };
    const std::array axes{axis(0), axis(1), axis(2)};
    const std::array scale{knot(0), knot(1), knot(2), hn::Zero(floats)};
    const auto roll = knot(3);
    for (std::size_t i = run.first, end = run.end; i < end; i += laneCount) {
        float* const to = records + i * recordSize;
        const Number t = load(&block.t[i]);
        const auto [position, velocity] = curveAt(segment, t);
        for (std::size_t k = 0; k < axes.size(); ++k)
            hn::StoreU(axes[k], floats, &rows.up[k][i]);
        if (varies) {
            const auto [x, y, z, degrees] = knotsAt(segment, block, i);
            storeRounded(degrees, &rows.roll[i]);
            writeAcross(std::array{rounded(x), rounded(y), rounded(z), hn::Zero(floats)}, to + 12, recordSize);
        } else {
            hn::StoreU(roll, floats, &rows.roll[i]);
            writeAcross(scale, to + 12, recordSize);
        }
        fetch(soon, laneCount * recordSize * sizeof(float) / 2);
        storeRounded(all(segment.segment) + t, &rows.key[i]);
        storeRounded(velocity, rows.tangent, i);
        writeAcross(std::array{rounded(position.x), rounded(position.y), rounded(position.z),
                               rounded(load(&block.distance[i]))},
                    to, recordSize);
    }
}

/// Whole turns are taken off in double. Lanes past the run get nothing.
HWY_INLINE void findDegrees(const FrameRun& run, const FrameBlock& block, RecordRows& rows) {
    for (std::size_t i = run.first; i < run.end; i += laneCount) {
        const Number degrees = degreesAt(run, block, i);
        storeRounded(hn::NegMulAdd(hn::Round(degrees * all(1.0 / 360)), all(360), degrees), &rows.degrees[i]);
    }
    hn::StoreU(hn::Zero(floats), floats, &rows.degrees[run.end]);
}

/// They are NaN where the squared speed is near the limits of a float.
HWY_INLINE void findTangents(RecordRows& rows, std::size_t i) {
    const Singles velocity = load(rows.tangent, i);
    const Single squared = dot(velocity, velocity);
    const Single speed =
        hn::Sqrt(hn::IfThenElse(hn::And(squared > single(1e-30F), squared < single(1e30F)), squared, hn::NaN(singles)));
    // Dividing each keeps a tangent that runs along an axis exact.
    store({velocity.x / speed, velocity.y / speed, velocity.z / speed}, rows.tangent, i);
}

/// Returns a bit for each lane where float will not do, which is within 26° of the axis.
HWY_INLINE unsigned findUps(RecordRows& rows, std::size_t i) {
    const Singles tangent = load(rows.tangent, i);
    const Singles axis = load(rows.up, i);
    const Single rise = dot(tangent, axis);
    store(normalised(mulAdd(tangent, hn::Neg(rise), axis)), rows.up, i);
    return ~bitsOf(singles, hn::Abs(rise) < single(0.9F));
}

/// Finds one frame's directions in double, if it is on a run. False if it is left open.
HWY_NOINLINE bool refine(std::span<const FrameRun> runs, std::size_t i, FrameBlock& block, RecordRows& rows) {
    const auto run = std::ranges::upper_bound(runs, i, {}, &FrameRun::end);
    if (i < run->first)
        return true;
    Unfinished frames{.run = &*run, .index = i};
    if ((start(frames, block) & 1) == 0) {
        block.t[i] = std::numeric_limits<double>::quiet_NaN();
        return false;
    }
    takeRoots(frames);
    const auto [tangent, up] = axesOf(frames, curveAt(*run->segment, load(&block.t[i]))[1]);
    const auto set = [&](const Vector& v, RecordRows::Rows& to) HWY_ATTR {
        to[0][i] = float(hn::GetLane(v.x));
        to[1][i] = float(hn::GetLane(v.y));
        to[2][i] = float(hn::GetLane(v.z));
    };
    set(tangent, rows.tangent);
    set(up, rows.up);
    return true;
}

HWY_INLINE void turnUps(RecordRows& rows, std::size_t i) {
    const Single degrees = load(&rows.degrees[i]);
    if (hn::AllTrue(singles, degrees == single(0)))
        return;
    const auto [cosine, sine] = circleAt(degrees);
    const Singles up = load(rows.up, i);
    store(mulAdd(up, cosine, cross(load(rows.tangent, i), up) * sine), rows.up, i);
}

/// In stages, as `shape` is. Frames between the runs get whatever the rows hold.
bool shapeRecords(std::span<const FrameRun> runs, FrameBlock& HWY_RESTRICT block, void* HWY_RESTRICT table) {
    auto* const records = static_cast<float*>(table);
    RecordRows rows;
    rows.degrees.fill(0);
    // Memory is slow to come, so the asking is spread over the stages.
    constexpr std::size_t share = singleCount * recordSize * sizeof(float) / 8;
    std::uintptr_t soon = std::bit_cast<std::uintptr_t>(records) + FrameBlock::capacity * recordSize * sizeof(float);
    std::size_t end = 0;
    for (const FrameRun& run : runs) {
        startRecords(run, block, rows, records, soon);
        if (isTurned(run))
            findDegrees(run, block, rows);
        end = run.end;
    }
    for (std::size_t i = 0; i < end; i += singleCount) {
        findTangents(rows, i);
        fetch(soon, 2 * share);
    }
    bool sure = true;
    for (std::size_t i = 0; i < end; i += singleCount) {
        const unsigned used = (1U << std::min(end - i, singleCount)) - 1;
        for (unsigned doubts = findUps(rows, i) & used; doubts != 0; doubts &= doubts - 1)
            sure = refine(runs, i + std::size_t(std::countr_zero(doubts)), block, rows) && sure;
        fetch(soon, share);
    }
    for (std::size_t i = 0; i < end; i += singleCount)
        turnUps(rows, i);
    for (std::size_t i = 0; i < end; i += singleCount) {
        const Singles tangent = load(rows.tangent, i);
        const Singles up = load(rows.up, i);
        writeAcross(
            std::array{tangent.x, tangent.y, tangent.z, load(&rows.key[i]), up.x, up.y, up.z, load(&rows.roll[i])},
            records + i * recordSize + 4, recordSize);
        fetch(soon, share);
    }
    return sure;
}
