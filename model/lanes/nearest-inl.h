// Part of kernels.cpp: narrowing a search for the nearest point down to a few segments.

constexpr hn::RebindToSigned<decltype(singles)> keys;

using Keys = std::array<std::int32_t, branches>;

/// The squared gap to each box, as an integer that sorts the same way and ends in the box's number.
HWY_INLINE void rankBoxes(const BoxGroup& boxes, const std::array<float, 3>& query, Keys& ranks) {
    for (std::size_t lane = 0; lane < branches; lane += hn::Lanes(singles)) {
        Single squared = hn::Zero(singles);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Single at = hn::Set(singles, query[axis]);
            const Single inside = hn::Min(hn::Max(at, hn::LoadU(singles, &boxes.low[axis][lane])),
                                          hn::LoadU(singles, &boxes.high[axis][lane]));
            squared = hn::MulAdd(at - inside, at - inside, squared);
        }
        const auto rounded = hn::AndNot(hn::Set(keys, branches - 1), hn::BitCast(keys, squared));
        hn::StoreU(hn::Or(rounded, hn::Iota(keys, std::int32_t(lane))), keys, &ranks[lane]);
    }
}

HWY_INLINE std::int32_t leastAbove(const Keys& ranks, std::int32_t last) {
    const auto none = hn::Set(keys, std::numeric_limits<std::int32_t>::max());
    auto least = none;
    for (std::size_t lane = 0; lane < branches; lane += hn::Lanes(keys)) {
        const auto rank = hn::LoadU(keys, &ranks[lane]);
        least = hn::Min(least, hn::IfThenElse(rank > hn::Set(keys, last), rank, none));
    }
    return hn::GetLane(hn::MinOfLanes(keys, least));
}

/// Writes the least gap that each capsule's curve could have. Returns a gap that one of them certainly comes within.
HWY_INLINE float measureCapsules(const CapsuleGroup& capsules, const std::array<float, 3>& query, float* leastGaps) {
    Single best = hn::Set(singles, std::numeric_limits<float>::max());
    for (std::size_t lane = 0; lane < branches; lane += hn::Lanes(singles)) {
        std::array<Single, 3> away;
        std::array<Single, 3> chord;
        Single along = hn::Zero(singles);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            away[axis] = hn::Set(singles, query[axis]) - hn::LoadU(singles, &capsules.start[axis][lane]);
            chord[axis] = hn::LoadU(singles, &capsules.chord[axis][lane]);
            along = hn::MulAdd(away[axis], chord[axis], along);
        }
        along *= hn::LoadU(singles, &capsules.perSquare[lane]);
        along = hn::Min(hn::Max(along, hn::Zero(singles)), hn::Set(singles, 1));
        Single squared = hn::Zero(singles);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Single part = hn::NegMulAdd(chord[axis], along, away[axis]);
            squared = hn::MulAdd(part, part, squared);
        }
        const Single gap = hn::Sqrt(squared);
        const Single radius = hn::LoadU(singles, &capsules.radius[lane]);
        hn::StoreU(gap - radius, singles, leastGaps + lane);
        best = hn::Min(best, gap + radius);
    }
    return hn::GetLane(hn::MinOfLanes(singles, best));
}

void shortlist(const CapsuleTree& tree, const std::array<float, 3>& query, const ShortlistVisitor& visit) {
    // Covers the rounding of the query, of the tree and of the sums here.
    const float margin = 5e-7F * (1 + std::abs(query[0]) + std::abs(query[1]) + std::abs(query[2]));
    struct Level {
        Keys ranks;
        std::int32_t last;
        std::size_t group;
    };
    std::array<Level, CapsuleTree::mostLevels> levels;
    constexpr std::size_t mostVisits = 16;
    std::array<const CapsuleGroup*, mostVisits> visited;
    std::array<float, mostVisits * branches> leastGaps;
    std::size_t visits = 0;
    float reach = 1e15F;
    std::size_t depth = 0;
    const auto enter = [&](std::size_t group) HWY_ATTR {
        rankBoxes(tree.levels[depth][group], query, levels[depth].ranks);
        levels[depth].last = -1;
        levels[depth].group = group;
    };
    const auto comeWithin = [&](float gap) { reach = std::min(reach, gap * (1 + 2e-6F) + margin); };
    const auto handOver = [&]() HWY_ATTR {
        std::array<std::int32_t, mostVisits * branches> segments;
        std::size_t count = 0;
        for (std::size_t i = 0; i < visits * branches; i += hn::Lanes(singles)) {
            for (unsigned close = bitsOf(singles, load(&leastGaps[i]) <= single(reach)); close != 0; close &= close - 1)
                segments[count++] = visited[i / branches]->segment[i % branches + std::size_t(std::countr_zero(close))];
        }
        comeWithin(visit(std::span(segments).first(count)));
        visits = 0;
    };

    enter(0);
    while (true) {
        Level& level = levels[depth];
        level.last = leastAbove(level.ranks, level.last);
        const std::size_t child = level.group * branches + std::size_t(level.last) % branches;
        if (level.last > std::bit_cast<std::int32_t>(reach * reach) + std::int32_t(branches)) {
            if (depth-- == 0)
                break;
        } else if (depth + 1 < tree.depth) {
            ++depth;
            enter(child);
        } else {
            comeWithin(measureCapsules(tree.capsules[child], query, &leastGaps[visits * branches]));
            visited[visits++] = &tree.capsules[child];
            if (visits == mostVisits)
                handOver();
        }
    }
    handOver();
}
