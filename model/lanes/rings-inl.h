// Part of kernels.cpp: the rings of an extrusion, one to a lane.

HWY_INLINE Vector load(RingRows rows, std::size_t field, std::size_t i) {
    return {load(rows[field] + i), load(rows[field + 1] + i), load(rows[field + 2] + i)};
}

HWY_INLINE void store(const Vector& v, RingRows rows, std::size_t field, std::size_t i) {
    store(v.x, rows[field] + i);
    store(v.y, rows[field + 1] + i);
    store(v.z, rows[field + 2] + i);
}

struct Sections {
    HWY_INLINE Sections(const CalmRule& rule, const FrameBlock& block, std::size_t i)
        : origin(load(block.position, i)), forward(load(block.tangent, i)), up(load(block.up, i)),
          right(cross(forward, up)) {
        for (std::size_t k = 0; k < 2; ++k) {
            knot[k] = load(&block.knot[k][i]);
            scale[k] = hn::MulAdd(knot[k], all(rule.scale[1][k]), all(rule.scale[0][k]));
            shift[k] = hn::MulAdd(knot[k], all(rule.shift[1][k]), all(rule.shift[0][k]));
        }
    }

    Vector origin;
    Vector forward;
    Vector up;
    Vector right;
    std::array<Number, 2> knot;
    std::array<Number, 2> scale;
    std::array<Number, 2> shift;
};

/// A point's advance is linear in its x and y, so the profile's bounds answer for all of them.
HWY_INLINE auto isCalm(const CalmRule& rule, const Sections& a, const Sections& b) {
    const Vector forward = a.forward + b.forward;
    Number advance = dot(b.origin - a.origin, forward);
    Number growth = all(0);
    auto calm = hn::Min(dot(a.right, b.right), dot(a.up, b.up)) > all(rule.leastCosine);
    for (std::size_t k = 0; k < 2; ++k) {
        const Number leanA = dot(k == 0 ? a.right : a.up, forward);
        const Number leanB = dot(k == 0 ? b.right : b.up, forward);
        const Number slope = hn::MulSub(leanB, b.scale[k], leanA * a.scale[k]);
        advance += hn::MulSub(leanB, b.shift[k], leanA * a.shift[k]) +
                   hn::MulSub(slope, all(rule.middle[k]), hn::Abs(slope) * all(rule.halfSize[k]));
        const Number grown = (b.knot[k] - a.knot[k]) * all(rule.growth[k]);
        growth = hn::MulAdd(grown, grown, growth);
        calm = hn::And(calm, hn::Min(a.knot[k], b.knot[k]) > all(rule.leastScale[k]));
    }
    return hn::And(calm, hn::And(advance > all(0), growth < all(1)));
}

std::size_t calmRings(const CalmRule& HWY_RESTRICT rule, const FrameBlock& HWY_RESTRICT block,
                      const FrameRates& HWY_RESTRICT rates, std::size_t first, std::size_t end, RingRows rows) {
    for (std::size_t i = first; i < end; i += laneCount) {
        const std::size_t row = i - first;
        const Sections section(rule, block, i);
        const auto calm = isCalm(rule, Sections(rule, block, i - 1), section);
        store(load(&block.distance[i]) + all(rule.lap), rows[RingRows::Distance] + row);
        store(section.origin, rows, RingRows::Origin, row);
        store(section.forward, rows, RingRows::Forward, row);
        store(section.right, rows, RingRows::Right, row);
        store(section.up, rows, RingRows::Up, row);

        std::array<Number, 2> scaleRate;
        std::array<Number, 2> shiftRate;
        for (std::size_t k = 0; k < 2; ++k) {
            store(section.scale[k], rows[RingRows::Scale + k] + row);
            store(section.shift[k], rows[RingRows::Shift + k] + row);
            scaleRate[k] = load(&rates.growth[k][i]) * all(rule.scale[1][k]);
            shiftRate[k] = load(&rates.growth[k][i]) * all(rule.shift[1][k]);
        }
        const auto& [scaleX, scaleY] = section.scale;
        const auto& [shiftX, shiftY] = section.shift;
        const Number spin = load(&rates.spin[i]);
        const Number byX = hn::Neg(dot(load(rates.bend, i), section.right));
        const Number byY = hn::Neg(dot(load(rates.bend, i), section.up));
        store({hn::MulAdd(spin, shiftY, shiftRate[0]), scaleRate[0], spin * scaleY}, rows, RingRows::Motion, row);
        store({hn::NegMulAdd(spin, shiftX, shiftRate[1]), hn::Neg(spin * scaleX), scaleRate[1]}, rows,
              RingRows::Motion + 3, row);
        store({hn::MulAdd(byX, shiftX, hn::MulAdd(byY, shiftY, all(1))), byX * scaleX, byY * scaleY}, rows,
              RingRows::Motion + 6, row);
        if (!hn::AllTrue(doubles, calm))
            return std::min(row + std::size_t(hn::FindFirstTrue(doubles, hn::Not(calm))), end - first);
    }
    return end - first;
}

HWY_INLINE Vector local(const RingPlacing& placing, const Vector& v) {
    const auto& [x, y, z] = placing.rotation;
    return placing.turned ? mulAdd(all(x), v.x, mulAdd(all(y), v.y, all(z) * v.z)) : v;
}

void placeRings(std::span<const RingColumn> columns, RingRows rows, std::size_t count, const RingPlacing& placing,
                ColumnGroup* HWY_RESTRICT groups) {
    for (std::size_t i = 0; i < count; i += laneCount) {
        const Vector right = local(placing, load(rows, RingRows::Right, i));
        const Vector up = local(placing, load(rows, RingRows::Up, i));
        const Vector foot = local(placing, load(rows, RingRows::Origin, i) - all(placing.origin)) +
                            right * load(rows[RingRows::Shift] + i) + up * load(rows[RingRows::Shift + 1] + i);
        const Vector byX = right * load(rows[RingRows::Scale] + i);
        const Vector byY = up * load(rows[RingRows::Scale + 1] + i);
        for (ColumnGroup* group = groups; const RingColumn& column : columns) {
            const Vector position = mulAdd(byX, all(column.point[0]), mulAdd(byY, all(column.point[1]), foot));
            storeRounded(position.x, &group->position[0][ColumnGroup::rings + i]);
            storeRounded(position.y, &group->position[1][ColumnGroup::rings + i]);
            storeRounded(position.z, &group->position[2][ColumnGroup::rings + i]);
            ++group;
        }
    }
}

/// What normals and texture coordinates need of a group of rings.
struct Shading {
    using Row = std::array<float, ColumnGroup::rings>;

    Shading(RingRows rows, std::size_t count, const RingPlacing& placing) {
        for (std::size_t i = 0; i < count; i += laneCount) {
            const auto setAxis = [&](std::array<Row, 3>& axis, std::size_t field) HWY_ATTR {
                const Vector direction = local(placing, load(rows, field, i));
                storeRounded(direction.x, &axis[0][i]);
                storeRounded(direction.y, &axis[1][i]);
                storeRounded(direction.z, &axis[2][i]);
            };
            setAxis(right, RingRows::Right);
            setAxis(up, RingRows::Up);
            setAxis(forward, RingRows::Forward);
            for (std::size_t k = 0; k < motion.size(); ++k)
                storeRounded(load(rows[RingRows::Motion + k] + i), &motion[k][i]);
            const std::array scale{load(rows[RingRows::Scale] + i), load(rows[RingRows::Scale + 1] + i)};
            const std::array size{hn::Max(hn::Abs(scale[0]), all(1e-9)), hn::Max(hn::Abs(scale[1]), all(1e-9))};
            const Number perSize = all(1) / hn::Max(size[0], size[1]);
            for (std::size_t k = 0; k < 2; ++k)
                storeRounded(hn::CopySign(hn::Max(size[1 - k] * perSize, all(1e-15)), scale[k]), &squash[k][i]);
            storeRounded((load(rows[RingRows::Distance] + i) - all(placing.firstV)) * all(placing.tilesPerMetre),
                         &v[i]);
        }
    }

    /// Not yet of unit length.
    HWY_INLINE Singles normal(const RingColumn& column, std::size_t i) const {
        const auto moves = [&](std::size_t k) HWY_ATTR {
            return hn::MulAdd(load(&motion[k + 1][i]), single(column.roundedPoint[0]),
                              hn::MulAdd(load(&motion[k + 2][i]), single(column.roundedPoint[1]), load(&motion[k][i])));
        };
        const auto clamped = [](Single value, float least)
                                 HWY_ATTR { return hn::Min(hn::Max(value, single(least)), single(1e15F)); };
        const Single x = single(column.normal[0]) * load(&squash[0][i]);
        const Single y = single(column.normal[1]) * load(&squash[1][i]);
        const Single rise = clamped(hn::MulAdd(x, moves(0), y * moves(3)), -1e15F);
        // Inside a fold the surface stalls or runs backwards, and has no slope to speak of.
        const Single run = clamped(moves(6), 0.2F);
        const auto along = [&](std::size_t k) HWY_ATTR {
            return hn::NegMulAdd(rise, load(&forward[k][i]),
                                 hn::MulAdd(x * run, load(&right[k][i]), y * run * load(&up[k][i])));
        };
        return {along(0), along(1), along(2)};
    }

    alignas(32) std::array<Row, 3> right;
    std::array<Row, 3> up;
    std::array<Row, 3> forward;
    std::array<Row, 9> motion;
    std::array<Row, 2> squash; ///< What a column's normal is multiplied by; the larger is 1.
    Row v;
};

void shadeRings(std::span<const RingColumn> columns, RingRows rows, std::size_t count, const RingPlacing& placing,
                ColumnGroup* HWY_RESTRICT groups, void* HWY_RESTRICT vertices, std::uintptr_t soon) {
    constexpr std::size_t vertexSize = 8;
    const std::size_t stride = columns.size() * vertexSize;
    const Shading shading(rows, hwy::RoundUpTo(count, hn::Lanes(singles)), placing);
    for (std::size_t i = 0; i < count; i += hn::Lanes(singles)) {
        const std::size_t slot = ColumnGroup::rings + i;
        // Several short loops overlap better in the processor than a long one.
        for (ColumnGroup* group = groups; const RingColumn& column : columns) {
            store(shading.normal(column, i), (group++)->normal, slot);
            fetch(soon, vertexSize * sizeof(float) * hn::Lanes(singles));
        }
        for (ColumnGroup& group : std::span(groups, columns.size()))
            store(normalised(load(group.normal, slot)), group.normal, slot);
        float* vertex = static_cast<float*>(vertices) + i * stride;
        for (const ColumnGroup* group = groups; const RingColumn& column : columns) {
            const Singles position = load(group->position, slot);
            const Singles normal = load((group++)->normal, slot);
            writeAcross(std::array{position.x, position.y, position.z, normal.x, normal.y, normal.z, single(column.u),
                                   load(&shading.v[i])},
                        vertex, stride);
            vertex += vertexSize;
        }
    }
}
