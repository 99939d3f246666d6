// Part of kernels.cpp: the faces between an extrusion's rings, one band to a lane.

HWY_INLINE Singles load(const ColumnGroup::Components& components, std::size_t slot) {
    return {load(&components[0][slot]), load(&components[1][slot]), load(&components[2][slot])};
}

HWY_INLINE void store(const Singles& v, ColumnGroup::Components& components, std::size_t slot) {
    hn::StoreU(v.x, singles, &components[0][slot]);
    hn::StoreU(v.y, singles, &components[1][slot]);
    hn::StoreU(v.z, singles, &components[2][slot]);
}

/// A face's first corner, and the edges from there.
struct Faces {
    HWY_INLINE Faces(const ColumnGroup* columns, std::size_t slot)
        : corner(load(columns[0].position, slot - 1)), across(load(columns[1].position, slot - 1) - corner),
          diagonal(load(columns[1].position, slot) - corner), along(load(columns[0].position, slot) - corner) {}

    /// The dot product of the two triangles' normals, against what rounding could make of it.
    HWY_INLINE auto isPlain() const {
        const Single squared = dot(diagonal, diagonal);
        const Single agreement = hn::MulSub(dot(across, diagonal), dot(diagonal, along), dot(across, along) * squared);
        const Single noise = hn::Sqrt(dot(across, across) * dot(along, along)) * squared;
        return agreement > hn::MulAdd(noise, single(1e-5F), single(1e-30F));
    }

    Singles corner;
    Singles across;
    Singles diagonal;
    Singles along;
};

std::uint32_t plainBands(std::span<const std::size_t> faces, const ColumnGroup* groups, std::size_t count,
                         std::uintptr_t soon) {
    std::uint32_t bands = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(singles)) {
        auto plain = hn::FirstN(singles, hn::Lanes(singles));
        for (const std::size_t face : faces) {
            plain = hn::And(plain, Faces(groups + face, ColumnGroup::rings + i).isPlain());
            fetch(soon, 6 * sizeof(std::uint32_t) * hn::Lanes(singles));
        }
        bands |= bitsOf(singles, plain) << i;
    }
    return bands;
}

/// `batten::isSound` with room to spare. The sine between the edges is over 1e-4, so rounding turns `facing` by less
/// than 0.004 radians, and the sum of three normals is no longer than 3.
HWY_INLINE auto isPlainlySound(const Singles& first, const Singles& second, const Singles& normals, Single winding,
                               Single roundingSquared) {
    const Singles facing = cross(first, second);
    const Single squared = dot(facing, facing);
    const Single agreement = dot(facing, normals) * winding;
    const Single a = dot(first, first);
    const Single b = dot(second, second);
    return hn::And(agreement * hn::Abs(agreement) > squared * single(2e-4F),
                   squared > hn::MulAdd(roundingSquared, a + b, a * b * single(1e-8F)));
}

void judgeFaces(std::span<const std::size_t> faces, const ColumnGroup* groups, float winding,
                FaceVerdicts* HWY_RESTRICT verdicts) {
    for (const std::size_t face : faces) {
        const ColumnGroup* columns = groups + face;
        for (std::size_t i = 0; i < verdicts->bands.size(); i += hn::Lanes(singles)) {
            const std::size_t slot = ColumnGroup::rings + i;
            const auto standsStill = [&](const ColumnGroup& column) HWY_ATTR {
                const Singles a = load(column.position, slot - 1);
                const Singles b = load(column.position, slot);
                return hn::And(a.x == b.x, hn::And(a.y == b.y, a.z == b.z));
            };
            const Faces quad(columns, slot);
            const Single rounding = hn::MulAdd(dot(quad.corner, quad.corner), single(1.1e-15F), single(1.1e-10F));
            const Singles shared = load(columns[0].normal, slot - 1) + load(columns[1].normal, slot);
            const auto firstSound = isPlainlySound(
                quad.across, quad.diagonal, shared + load(columns[1].normal, slot - 1), single(winding), rounding);
            const auto secondSound = isPlainlySound(quad.diagonal, quad.along, shared + load(columns[0].normal, slot),
                                                    single(winding), rounding);
            const auto firstGone = standsStill(columns[1]);
            const auto secondGone = standsStill(columns[0]);
            const auto sure = hn::And(hn::And(hn::Or(firstSound, firstGone), hn::Or(secondSound, secondGone)),
                                      hn::Or(quad.isPlain(), hn::Or(firstGone, secondGone)));
            const Single kept = hn::IfThenZeroElse(firstGone, single(FaceVerdicts::first)) +
                                hn::IfThenZeroElse(secondGone, single(FaceVerdicts::second));
            hn::StoreU(hn::IfThenElse(sure, kept, single(FaceVerdicts::unsure)), singles, &verdicts->bands[i]);
        }
        ++verdicts;
    }
}

constexpr hn::CappedTag<std::uint32_t, 8> integers;

void repeat(std::span<const std::uint32_t> pattern, std::uint32_t offset, std::uint32_t step, std::size_t count,
            std::uint32_t* HWY_RESTRICT indices) {
    // From the end, since the last vector of each pattern may reach into the next.
    for (std::size_t end = hwy::RoundUpTo(pattern.size(), hn::Lanes(integers)); end > 0; end -= hn::Lanes(integers)) {
        const std::size_t i = end - hn::Lanes(integers);
        auto values = hn::LoadU(integers, &pattern[i]) + hn::Set(integers, offset);
        for (std::size_t k = 0; k < count; ++k, values += hn::Set(integers, step))
            hn::StoreU(values, integers, indices + k * pattern.size() + i);
    }
}

std::size_t keepFaces(std::span<const FaceVerdicts> verdicts, std::size_t band, const std::uint32_t* pattern,
                      std::uint32_t offset, std::uint32_t*& indices) {
    constexpr std::array<std::uint8_t, 4> skipped{0, 0, 3, 0}; // By verdict.
    constexpr std::array<std::uint8_t, 4> kept{0, 3, 3, 6};
    std::uint32_t* end = indices;
    std::size_t face = 0;
    for (; face < verdicts.size(); ++face, pattern += 6) {
        const auto verdict = std::uint32_t(verdicts[face].bands[band]);
        if (verdict == FaceVerdicts::unsure)
            break;
        for (std::size_t i = 0; i < 6; i += hn::Lanes(integers))
            hn::StoreU(hn::LoadU(integers, pattern + skipped[verdict] + i) + hn::Set(integers, offset), integers,
                       end + i);
        end += kept[verdict];
    }
    indices = end;
    return face;
}
