// Part of kernels.cpp: the types and helpers that its other parts share.

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<double, width> doubles;
constexpr hn::Rebind<float, decltype(doubles)> floats;
constexpr hn::CappedTag<float, 8> singles; ///< As many as fit, up to a group's, where `floats` matches `doubles`.
constexpr std::size_t laneCount = hn::MaxLanes(doubles);

using Number = hn::Vec<decltype(doubles)>;
using Single = hn::Vec<decltype(singles)>;
using Lanes = std::array<double, laneCount>;

HWY_INLINE Number all(double value) {
    return hn::Set(doubles, value);
}

HWY_INLINE Number load(const double* values) {
    return hn::LoadU(doubles, values);
}

HWY_INLINE void store(Number value, double* values) {
    hn::StoreU(value, doubles, values);
}

/// Terms run from the constant up.
template <std::size_t Count>
HWY_INLINE Number polynomial(const std::array<double, Count>& terms, Number x) {
    Number sum = all(terms.back());
    for (std::size_t k = Count - 1; k-- > 0;)
        sum = hn::MulAdd(sum, x, all(terms[k]));
    return sum;
}

/// A bit for each lane.
template <typename Tag>
HWY_INLINE unsigned bitsOf(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, mask, bits.data());
    return bits[0];
}

/// A vector in space for each lane.
struct Vector {
    Number x;
    Number y;
    Number z;
};

HWY_INLINE Vector all(const Triple& v) {
    return {all(v[0]), all(v[1]), all(v[2])};
}

HWY_INLINE Vector load(const std::array<FrameBlock::Column, 3>& columns, std::size_t i) {
    return {load(&columns[0][i]), load(&columns[1][i]), load(&columns[2][i])};
}

HWY_INLINE void store(const Vector& v, std::array<FrameBlock::Column, 3>& columns, std::size_t i) {
    store(v.x, &columns[0][i]);
    store(v.y, &columns[1][i]);
    store(v.z, &columns[2][i]);
}

HWY_INLINE Vector operator+(const Vector& a, const Vector& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Vector operator-(const Vector& a, const Vector& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Vector operator*(const Vector& v, Number factor) {
    return {v.x * factor, v.y * factor, v.z * factor};
}

HWY_INLINE Vector mulAdd(const Vector& v, Number factor, const Vector& add) {
    return {hn::MulAdd(v.x, factor, add.x), hn::MulAdd(v.y, factor, add.y), hn::MulAdd(v.z, factor, add.z)};
}

HWY_INLINE Number dot(const Vector& a, const Vector& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

/// Not every instruction set can fuse steps, so this is for results that must be the same on all.
HWY_INLINE Number unfusedDot(const Vector& a, const Vector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HWY_INLINE Vector cross(const Vector& a, const Vector& b) {
    return {hn::MulSub(a.y, b.z, a.z * b.y), hn::MulSub(a.z, b.x, a.x * b.z), hn::MulSub(a.x, b.y, a.y * b.x)};
}

HWY_INLINE Single single(float value) {
    return hn::Set(singles, value);
}

HWY_INLINE Single load(const float* values) {
    return hn::LoadU(singles, values);
}

/// The doubles that match a `Single`.
using Wide = std::array<Number, hn::MaxLanes(singles) / laneCount>;

/// `part` gives each vector from the number of its first lane.
template <typename Part>
HWY_INLINE Wide wide(const Part& part) {
    Wide parts;
    for (std::size_t k = 0; k < parts.size(); ++k)
        parts[k] = part(k * laneCount);
    return parts;
}

HWY_INLINE Wide wide(Single value) {
#if HWY_TARGET == HWY_SCALAR || HWY_MAX_BYTES >= 64
    return {hn::PromoteTo(doubles, value)};
#else
    return {hn::PromoteTo(doubles, hn::LowerHalf(floats, value)), hn::PromoteTo(doubles, hn::UpperHalf(floats, value))};
#endif
}

HWY_INLINE Single rounded(const Wide& parts) {
#if HWY_TARGET == HWY_SCALAR || HWY_MAX_BYTES >= 64
    return hn::DemoteTo(floats, parts[0]);
#else
    return hn::Combine(singles, hn::DemoteTo(floats, parts[1]), hn::DemoteTo(floats, parts[0]));
#endif
}

HWY_INLINE void storeRounded(Number value, float* values) {
    hn::StoreU(hn::DemoteTo(floats, value), floats, values);
}

/// Asks for the cache lines of so many bytes, and steps past them. The memory need not exist.
HWY_INLINE void fetch(std::uintptr_t& address, std::size_t bytes) {
    constexpr std::size_t line = 64;
    for (std::size_t i = 0; i < bytes; i += line)
        hwy::Prefetch(std::bit_cast<const char*>(address + i));
    address += bytes;
}

/// Writes these side by side for each lane, `stride` floats apart.
template <typename Tag, typename Part = hn::Vec<Tag>>
HWY_INLINE void writeEights(Tag tag, const std::array<Part, 8>& parts, float* to, std::size_t stride) {
    constexpr std::size_t lanes = hn::MaxLanes(Tag());
    if constexpr (lanes < 4) {
        for (std::size_t k = 0; k < parts.size(); ++k) {
            std::array<float, lanes> values;
            hn::StoreU(parts[k], tag, values.data());
            for (std::size_t lane = 0; lane < lanes; ++lane)
                to[lane * stride + k] = values[lane];
        }
    } else {
#if HWY_TARGET != HWY_SCALAR
        // Each 128 bits of quad `k` are four parts of the `k`th lane there.
        const auto quadsOf = [&](Part x, Part y, Part z, Part w) HWY_ATTR {
            const auto low = [&](Part a, Part b) HWY_ATTR { return hn::InterleaveLower(tag, a, b); };
            const auto high = [&](Part a, Part b) HWY_ATTR { return hn::InterleaveUpper(tag, a, b); };
            return std::array{low(low(x, z), low(y, w)), high(low(x, z), low(y, w)), low(high(x, z), high(y, w)),
                              high(high(x, z), high(y, w))};
        };
        const std::array first = quadsOf(parts[0], parts[1], parts[2], parts[3]);
        const std::array second = quadsOf(parts[4], parts[5], parts[6], parts[7]);
        for (std::size_t k = 0; k < first.size(); ++k) {
            if constexpr (lanes == 8) {
                hn::StoreU(hn::ConcatLowerLower(tag, second[k], first[k]), tag, to + k * stride);
                hn::StoreU(hn::ConcatUpperUpper(tag, second[k], first[k]), tag, to + (k + first.size()) * stride);
            } else {
                hn::StoreU(first[k], tag, to + k * stride);
                hn::StoreU(second[k], tag, to + k * stride + first.size());
            }
        }
#endif
    }
}
