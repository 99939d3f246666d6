// Part of kernels.cpp: arc length and its inverse. No step in finding a length is fused.

using Quartic = std::array<Number, 5>;

/// The squared length of a + 2 b t + c t².
HWY_INLINE Quartic squareOf(const Vector& a, const Vector& b, const Vector& c) {
    return {unfusedDot(a, a), unfusedDot(a, b) * all(4), unfusedDot(b, b) * all(4) + unfusedDot(a, c) * all(2),
            unfusedDot(b, c) * all(4), unfusedDot(c, c)};
}

/// The speeds at node `j` of `LobattoRule` and at its twin before the middle. `q` is the squared speed for x from -1
/// to 1, and `sizeSquared` a typical value of it on the whole segment.
HWY_INLINE std::array<Number, 2> speedsAt(std::size_t j, const Quartic& q, Number sizeSquared) {
    const Number y = all(lobatto.nodes[j] * lobatto.nodes[j]);
    const Number even = q[0] + y * (q[2] + y * q[4]);
    const Number odd = (q[1] + y * q[3]) * all(lobatto.nodes[j]);
    // At a zero handle, the root of the rounding error would look like a cusp.
    const auto speed = [&](Number squared) HWY_ATTR {
        return hn::Sqrt(j + 1 < LobattoRule::half ? hn::Abs(squared)
                                                  : hn::IfThenElseZero(squared > sizeSquared * all(1e-14), squared));
    };
    return {speed(even + odd), speed(even - odd)};
}

void begin(PieceGroup* groups, std::size_t count) {
    for (std::size_t piece = 0; piece < count; piece += laneCount) {
        PieceGroup& group = groups[piece / width];
        const std::size_t lane = piece % width;
        const auto vector = [&](std::size_t first) HWY_ATTR {
            return Vector{load(&group.cubic[first][lane]), load(&group.cubic[first + 1][lane]),
                          load(&group.cubic[first + 2][lane])};
        };
        const Vector early = vector(0) - vector(3);
        const Vector both = early + (vector(0) - vector(6));
        const Quartic terms = squareOf(vector(3), early + both, both * all(-3));
        Number meanSquare = all(0);
        for (std::size_t k = 0; k < terms.size(); ++k) {
            store(terms[k], &group.speedSquared[k][lane]);
            meanSquare += terms[k] * all(1 / double(k + 1));
        }
        store(hn::Sqrt(meanSquare), &group.size[lane]);
        store(all(0.5), &group.middle[lane]);
        store(all(0.5), &group.half[lane]);
    }
}

/// Leaves in `workspace` the quartic in x, which runs from -1 to 1 over the piece.
HWY_INLINE void localise(PieceGroup& group, std::size_t lane) {
    const Number middle = load(&group.middle[lane]);
    const Number half = load(&group.half[lane]);
    Quartic q;
    for (std::size_t k = 0; k < q.size(); ++k)
        q[k] = load(&group.speedSquared[k][lane]);
    for (std::size_t done = 0; done < 4; ++done) {
        for (std::size_t k = 4; k > done; --k)
            q[k - 1] += q[k] * middle;
    }
    Number power = half * half;
    for (std::size_t k = 0; k < q.size(); ++k, power *= half)
        store(q[k] * power, &group.workspace[k][lane]);
}

/// Sets the length. Replaces the quartic with the last two terms of the speed's series, and the speeds at the ends.
HWY_INLINE void integrate(PieceGroup& group, std::size_t lane) {
    Quartic q;
    for (std::size_t k = 0; k < q.size(); ++k)
        q[k] = load(&group.workspace[k][lane]);
    const Number size = load(&group.size[lane]) * load(&group.half[lane]);
    Number length = all(0);
    Number evenTail = all(0);
    Number oddTail = all(0);
    for (std::size_t j = 0; j < LobattoRule::half; ++j) {
        const auto [after, before] = speedsAt(j, q, size * size);
        length += (after + before) * all(lobatto.weights[j]);
        evenTail += (after + before) * all(2 * lobatto.evenTail[j]);
        oddTail += (after - before) * all(2 * lobatto.oddTail[j]);
        store(after, &group.workspace[2][lane]);
        store(before, &group.workspace[3][lane]);
    }
    store(length, &group.length[lane]);
    store(evenTail, &group.workspace[0][lane]);
    store(oddTail, &group.workspace[1][lane]);
}

/// A bit for each piece that needs halving.
HWY_INLINE unsigned coarseLanes(const PieceGroup& group, std::size_t lane) {
    const auto found = [&](std::size_t k) HWY_ATTR { return load(&group.workspace[k][lane]); };
    const Number size = load(&group.size[lane]);
    const Number length = load(&group.length[lane]);
    // The rule has twice the degree of the series, so where the speed is smooth its error is about the square of the
    // series' last terms. A cusp just inside an end also leaves those small, but shows as a low speed there.
    const Number tail = hn::Abs(found(0)) + hn::Abs(found(1));
    const auto smooth =
        hn::And(hn::Min(found(2), found(3)) * all(50) > length, tail * tail < size * length * all(4e-15));
    return bitsOf(doubles, hn::AndNot(smooth, hn::And(tail > size * all(8e-12), load(&group.half[lane]) > all(5e-10))));
}

std::size_t measure(PieceGroup* groups, std::uint32_t first, std::uint32_t end, std::uint32_t* coarse) {
    for (std::uint32_t piece = first; piece < end; piece += laneCount)
        localise(groups[piece / width], piece % width);
    for (std::uint32_t piece = first; piece < end; piece += laneCount)
        integrate(groups[piece / width], piece % width);
    std::size_t count = 0;
    for (std::uint32_t piece = first; piece < end; piece += laneCount) {
        const unsigned bits = coarseLanes(groups[piece / width], piece % width) &
                              ((1U << std::min<std::size_t>(end - piece, laneCount)) - 1);
        // Without a branch, which would be guessed wrong half of the time.
        for (std::uint32_t lane = 0; lane < laneCount; ++lane) {
            coarse[count] = piece + lane;
            count += bits >> lane & 1U;
        }
    }
    return count;
}

/// Pieces side by side, each for x from -1 to 1. Along each, u runs over the same range in step with distance.
struct alignas(sizeof(Lanes)) SeriesGroup {
    using Terms = std::array<Lanes, LobattoRule::half>;
    using Floats = std::array<float, laneCount>;

    std::array<Lanes, 9> cubic; ///< The segment's terms after the constant.
    Lanes middle;               ///< Parameters.
    Lanes half;
    Lanes start; ///< Metres to the segment.
    Lanes into;  ///< And from there to the piece. Later, to its middle, in units of u.
    std::array<Lanes, 5> speedSquared;
    Lanes sizeSquared;
    std::array<Lanes, 2> endSpeeds;
    Terms even; ///< The distance from halfway along, as `LobattoRule` describes it. Later, u.
    Terms odd;
    Lanes halfLength;
    Lanes perMetre;

    std::array<Floats, 5> slopeSquared; ///< Of u, as a quartic.
    Floats slowest;                     ///< No lower value of that can be trusted.
    /// With m = u² - 1, x is about u + m (g₀ + g₁ u + m (g₂ + g₃ u)).
    std::array<Floats, 4> guess;
};

HWY_INLINE void localise(SeriesGroup& group) {
    const auto term = [&](std::size_t k) HWY_ATTR {
        return Vector{load(group.cubic[3 * k].data()), load(group.cubic[3 * k + 1].data()),
                      load(group.cubic[3 * k + 2].data())};
    };
    const Number middle = load(group.middle.data());
    const Number half = load(group.half.data());
    const Vector c = term(2) * all(3);
    const Vector b = mulAdd(c, middle, term(1));
    const Vector a = mulAdd(b + term(1), middle, term(0));
    const Quartic q = squareOf(a * half, b * (half * half), c * (half * half * half));
    for (std::size_t k = 0; k < q.size(); ++k)
        store(q[k], group.speedSquared[k].data());
    store((dot(term(0), term(0)) + dot(term(1), term(1)) + dot(term(2), term(2))) * (half * half),
          group.sizeSquared.data());
}

/// The speeds at each node after the middle, with those at its twin before added, and taken away.
using FoldedSpeeds = std::array<std::array<Number, LobattoRule::half>, 2>;

HWY_INLINE void findSpeeds(SeriesGroup& group, std::size_t j, FoldedSpeeds& speeds) {
    Quartic q;
    for (std::size_t k = 0; k < q.size(); ++k)
        q[k] = load(group.speedSquared[k].data());
    const auto [after, before] = speedsAt(j, q, load(group.sizeSquared.data()));
    speeds[0][j] = after + before;
    speeds[1][j] = after - before;
    if (j + 1 == LobattoRule::half) {
        store(before, group.endSpeeds[0].data());
        store(after, group.endSpeeds[1].data());
    }
}

HWY_INLINE void fitTerms(const FoldedSpeeds& speeds, std::size_t k, SeriesGroup& group) {
    const auto fit = [&](const auto& values, const auto& parts) HWY_ATTR {
        std::array sums{values[0] * all(parts[0][k]), values[1] * all(parts[1][k])};
        for (std::size_t j = 2; j < LobattoRule::half; ++j)
            sums[j % 2] = hn::MulAdd(values[j], all(parts[j][k]), sums[j % 2]);
        return sums[0] + sums[1];
    };
    store(fit(speeds[0], lobatto.evenSeries), group.even[k].data());
    store(fit(speeds[1], lobatto.oddSeries), group.odd[k].data());
}

/// Goes from metres to u.
HWY_INLINE void scaleSeries(SeriesGroup& group) {
    const auto pair = [&](std::size_t k)
                          HWY_ATTR { return load(group.even[k].data()) + load(group.even[k + 1].data()); };
    const Number halfLength = (pair(0) + pair(2)) + (pair(4) + pair(6));
    const Number perMetre = all(1) / halfLength;
    store(halfLength, group.halfLength.data());
    store(perMetre, group.perMetre.data());
    store(hn::MulAdd(load(group.into.data()), perMetre, all(1)), group.into.data());
    for (std::size_t k = 0; k < LobattoRule::half; ++k) {
        store(load(group.even[k].data()) * perMetre, group.even[k].data());
        store(load(group.odd[k].data()) * perMetre, group.odd[k].data());
    }
    for (std::size_t k = 0; k < group.slopeSquared.size(); ++k)
        storeRounded(load(group.speedSquared[k].data()) * (perMetre * perMetre), group.slopeSquared[k].data());
    storeRounded(hn::MulAdd(load(group.sizeSquared.data()), perMetre * perMetre * all(1e-8), all(1e-5)),
                 group.slowest.data());
}

/// The guess is the quintic that has the inverse's value and slope at both ends, and where x is 0.
HWY_INLINE void prepareGuess(SeriesGroup& group) {
    const Number halfLength = load(group.halfLength.data());
    const Number leave = hn::Min(halfLength / load(group.endSpeeds[0].data()), all(3));
    const Number arrive = hn::Min(halfLength / load(group.endSpeeds[1].data()), all(3));
    const Number atMiddle = hn::Min(all(1) / load(group.even[0].data()), all(3));
    const Number square = (arrive - leave) * all(0.25);
    const Number cube = hn::MulSub(leave + arrive, all(0.25), all(0.5));
    const Number u = hn::Neg(load(group.odd[0].data()));
    const Number m = hn::MulSub(u, u, all(1));
    const Number perSquare = all(1) / (m * m);
    const Number line = hn::MulAdd(cube, u, square);
    const Number lack = hn::Neg(hn::MulAdd(m, line, u)) * perSquare;
    const Number slope = hn::MulAdd(u + u, hn::MulAdd(m + m, lack, line), hn::MulAdd(m, cube, all(1)));
    const Number fifth = (atMiddle - slope) * perSquare;
    for (auto to = group.guess.begin(); const Number term : {square, cube, hn::NegMulAdd(fifth, u, lack), fifth})
        storeRounded(term, (to++)->data());
}

/// The search for some frames on one piece. What x lacks is found in double, and the short step from there in float.
struct Search {
    Wide u;
    Wide residual;
    std::array<float, singleCount> x; ///< A lane's stays when it is done, so that no other lane affects its result.
    Single perSlope;                  ///< Of u.
    Single perSquare;                 ///< Of that slope.
    std::array<Single, 3> growth;     ///< The first terms of the squared slope about x, after the constant, over that.
    Single newton;                    ///< His step, which is yet to be taken.
    Single factor;                    ///< On that.
    Single unsure;                    ///< A mask.
    const SeriesGroup* group;
    std::size_t lane;
    double* t;

    HWY_INLINE Number wideX(std::size_t part) const {
        return hn::PromoteTo(doubles, hn::LoadU(floats, &x[part * laneCount]));
    }
};

/// A search for each `Single` of the runs. Returns their number.
HWY_INLINE std::size_t startSearches(std::span<const ArcRun> runs, const SeriesGroup* groups, const double* distances,
                                     double* t, Search* searches) {
    // Runs are of uneven lengths, so several starts are listed at once, with no branch to guess.
    constexpr std::uint32_t atOnce = 4;
    constexpr std::uint32_t perRun = 2 * FrameBlock::capacity;
    std::array<std::uint32_t, FrameBlock::capacity + atOnce> starts;
    std::size_t count = 0;
    for (std::uint32_t r = 0; r < runs.size(); ++r) {
        for (std::uint32_t i = runs[r].first; i < runs[r].end; i += atOnce * singleCount) {
            for (std::uint32_t k = 0; k < atOnce; ++k)
                starts[count + k] = r * perRun + i + k * std::uint32_t(singleCount);
            count += std::min<std::size_t>(hwy::DivCeil(runs[r].end - i, singleCount), atOnce);
        }
    }
    for (const std::uint32_t start : std::span(starts).first(count)) {
        const std::size_t r = start / perRun;
        const std::size_t i = start % perRun;
        const SeriesGroup& group = groups[r / laneCount];
        const std::size_t lane = r % laneCount;
        const Number segmentStart = all(group.start[lane]);
        const Number perMetre = all(group.perMetre[lane]);
        const Number into = all(group.into[lane]);
        Search& search = *searches++;
        // Lanes past the run stop at the piece's end.
        for (std::size_t k = 0; k < search.u.size(); ++k)
            search.u[k] =
                hn::Min(hn::MulSub(load(distances + i + k * laneCount) - segmentStart, perMetre, into), all(1));
        search.group = &group;
        search.lane = lane;
        search.t = t + i;
    }
    return count;
}

HWY_INLINE void guess(Search& search) {
    const auto g = [&](std::size_t k) HWY_ATTR { return single(search.group->guess[k][search.lane]); };
    const Single u = rounded(search.u);
    const Single m = hn::MulSub(u, u, single(1));
    hn::StoreU(hn::MulAdd(hn::MulAdd(hn::MulAdd(g(3), u, g(2)), m, hn::MulAdd(g(1), u, g(0))), m, u), singles,
               search.x.data());
}

/// Each series is split into alternate terms, which makes enough chains of steps to keep the processor busy.
HWY_INLINE void findResidual(Search& search) {
    const SeriesGroup& group = *search.group;
    const auto term = [&](std::size_t chain, std::size_t k)
                          HWY_ATTR { return all((chain < 2 ? group.even : group.odd)[k + chain % 2][search.lane]); };
    Wide y;
    std::array<Wide, 4> sums;
    for (std::size_t i = 0; i < y.size(); ++i)
        y[i] = search.wideX(i) * search.wideX(i);
    for (std::size_t k = LobattoRule::half; k > 0; k -= 2) {
        for (std::size_t chain = 0; chain < sums.size(); ++chain) {
            for (std::size_t i = 0; i < y.size(); ++i) {
                const Number next = term(chain, k - 2);
                sums[chain][i] = k == LobattoRule::half ? next : hn::MulAdd(sums[chain][i], y[i] * y[i], next);
            }
        }
    }
    for (std::size_t i = 0; i < y.size(); ++i) {
        const Number even = hn::MulAdd(sums[1][i], y[i], sums[0][i]);
        const Number odd = hn::MulAdd(sums[3][i], y[i], sums[2][i]);
        search.residual[i] = hn::MulAdd(even, search.wideX(i), hn::MulSub(odd, y[i] - all(1), search.u[i]));
    }
}

HWY_INLINE void findSlope(Search& search) {
    std::array<Single, 5> q;
    for (std::size_t k = 0; k < q.size(); ++k)
        q[k] = single(search.group->slopeSquared[k][search.lane]);
    for (std::size_t done = 0; done < 4; ++done) {
        for (std::size_t k = 4; k > done; --k)
            q[k - 1] = hn::MulAdd(q[k], load(search.x.data()), q[k - 1]);
    }
    const Single inverse = single(1) / q[0];
    const auto moves = q[0] > single(search.group->slowest[search.lane]);
    search.perSlope = hn::Sqrt(hn::IfThenElse(moves, q[0], hn::NaN(singles))) * inverse;
    search.perSquare = inverse;
    for (std::size_t k = 0; k < search.growth.size(); ++k)
        search.growth[k] = q[k + 1] * inverse;
}

/// Newton's step, with three more terms of the inverse's Taylor series. A lane is sure if it is short enough to leave
/// an error of a few times 1e-9.
HWY_INLINE void chooseStep(Search& search) {
    const auto& [e1, e2, e3] = search.growth;
    const Single w = rounded(search.residual) * search.perSlope;
    const Single y = w * w;
    const Single s = e1 * e1;
    const Single fourth =
        hn::MulAdd(e1, hn::MulSub(s, single(7.0F / 48), e2 * single(13.0F / 48)), e3 * single(0.125F));
    // The last part is for the rounding of the slope, which counts for more where that is low.
    const Single square = search.perSquare;
    const auto unsure = y * hn::MulAdd(square, square * single(0.2F), s + hn::Abs(e2) + single(2)) > single(1e-3F);
    search.factor =
        hn::MulAdd(hn::MulAdd(fourth, w, (s - e2) * single(1.0F / 6)), y, hn::MulAdd(e1 * single(0.25F), w, single(1)));
    search.newton = w;
    search.unsure = hn::VecFromMask(singles, unsure);
}

/// Takes the step, within bounds, where another is to follow.
HWY_INLINE void advance(Search& search) {
    const Single step = hn::Min(hn::Max(search.factor, single(0.5F)), single(1.5F)) * search.newton;
    const Single x = load(search.x.data());
    const Single inside = hn::Min(hn::Max(x - step, single(-1)), single(1));
    hn::StoreU(hn::IfThenElse(hn::MaskFromVec(search.unsure), inside, x), singles, search.x.data());
}

void fitSeries(std::span<const ArcRun> runs, std::span<SeriesGroup> groups) {
    for (std::size_t r = 0; r < groups.size() * laneCount; ++r) {
        const ArcRun& run = runs[std::min(r, runs.size() - 1)];
        SeriesGroup& group = groups[r / laneCount];
        for (std::size_t k = 0; k < group.cubic.size(); ++k)
            group.cubic[k][r % laneCount] = run.segment->position[1 + k / 3][k % 3];
        group.start[r % laneCount] = run.segment->start;
        group.into[r % laneCount] = run.into;
        group.middle[r % laneCount] = (run.from + run.to) / 2;
        group.half[r % laneCount] = (run.to - run.from) / 2;
    }
    for (SeriesGroup& group : groups)
        localise(group);
    // Each group's roots are taken while the one before is fitted.
    std::array<FoldedSpeeds, 2> speeds;
    for (std::size_t j = 0; j < LobattoRule::half; ++j)
        findSpeeds(groups.front(), j, speeds[0]);
    for (std::size_t g = 1; g < groups.size(); ++g) {
#pragma GCC unroll 8
        for (std::size_t j = 0; j < LobattoRule::half; ++j) {
            findSpeeds(groups[g], j, speeds[g % 2]);
            fitTerms(speeds[1 - g % 2], j, groups[g - 1]);
        }
    }
    for (std::size_t k = 0; k < LobattoRule::half; ++k)
        fitTerms(speeds[1 - groups.size() % 2], k, groups.back());
    for (SeriesGroup& group : groups)
        scaleSeries(group);
    for (SeriesGroup& group : groups)
        prepareGuess(group);
}

/// Each part of the work is done for all pieces or searches in turn, so that the processor can overlap them.
void invert(std::span<const ArcRun> runs, const double* distances, double* t) {
    if (runs.empty())
        return;
    std::array<SeriesGroup, FrameBlock::capacity / laneCount> groups;
    fitSeries(runs, std::span(groups).first(hwy::DivCeil(runs.size(), laneCount)));

    std::array<Search, FrameBlock::capacity> searches;
    std::array<Search*, FrameBlock::capacity> unsettled;
    const std::span every =
        std::span(searches).first(startSearches(runs, groups.data(), distances, t, searches.data()));
    for (auto next = unsettled.begin(); Search & search : every) {
        guess(search);
        *next++ = &search;
    }

    std::span left = std::span(unsettled).first(every.size());
    for (int pass = 0; pass < 16 && !left.empty(); ++pass) {
        for (Search* search : left)
            findSlope(*search);
        for (Search* search : left)
            findResidual(*search);
        for (Search* search : left)
            chooseStep(*search);
        std::size_t kept = 0;
        for (Search* search : left) {
            unsettled[kept] = search;
            kept += hn::AllFalse(singles, hn::MaskFromVec(search->unsure)) ? 0 : 1;
        }
        left = left.first(kept);
        for (Search* search : left)
            advance(*search);
    }
    for (Search* search : left)
        search->newton = hn::Or(search->newton, search->unsure); // A mask's bits make a NaN.
    for (const Search& search : every) {
        const Number half = all(search.group->half[search.lane]);
        const Number middle = all(search.group->middle[search.lane]);
        const Wide step = wide(search.newton * search.factor);
        for (std::size_t i = 0; i < step.size(); ++i)
            store(hn::MulAdd(search.wideX(i) - step[i], half, middle), search.t + i * laneCount);
    }
}

void space(double origin, double step, std::size_t first, std::size_t count, FrameBlock& block) {
    const Number start = hn::Iota(doubles, 0) + all(double(first));
    Wide indices = wide([&](std::size_t k) HWY_ATTR { return start + all(double(k)); });
    for (std::size_t i = 0; i < count + width; i += singleCount) {
        for (std::size_t k = 0; k < indices.size(); ++k) {
            store(all(origin) + all(step) * indices[k], &block.distance[i + k * laneCount]);
            indices[k] += all(singleCount);
        }
    }
}
