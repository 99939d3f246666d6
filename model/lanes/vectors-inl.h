// Part of kernels.cpp: the types and helpers that its other parts share.

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<double, width> doubles;
constexpr hn::Rebind<float, decltype(doubles)> floats;
constexpr hn::CappedTag<float, 8> singles; ///< As many as fit, up to a group's, where `floats` matches `doubles`.
constexpr std::size_t laneCount = hn::MaxLanes(doubles);
constexpr std::size_t singleCount = hn::MaxLanes(singles);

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
template <typename Term, std::size_t Count, typename Value>
HWY_INLINE Value polynomial(const std::array<Term, Count>& terms, Value x) {
    constexpr hn::DFromV<Value> tag;
    Value sum = hn::Set(tag, terms.back());
    for (std::size_t k = Count - 1; k-- > 0;)
        sum = hn::MulAdd(sum, x, hn::Set(tag, terms[k]));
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
template <typename Value>
struct Spatial {
    Value x;
    Value y;
    Value z;
};
using Vector = Spatial<Number>;
using Singles = Spatial<Single>;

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

template <typename Value>
HWY_INLINE Spatial<Value> operator+(const Spatial<Value>& a, const Spatial<Value>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <typename Value>
HWY_INLINE Spatial<Value> operator-(const Spatial<Value>& a, const Spatial<Value>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <typename Value>
HWY_INLINE Spatial<Value> operator*(const Spatial<Value>& v, Value factor) {
    return {v.x * factor, v.y * factor, v.z * factor};
}

template <typename Value>
HWY_INLINE Spatial<Value> mulAdd(const Spatial<Value>& v, Value factor, const Spatial<Value>& add) {
    return {hn::MulAdd(v.x, factor, add.x), hn::MulAdd(v.y, factor, add.y), hn::MulAdd(v.z, factor, add.z)};
}

template <typename Value>
HWY_INLINE Value dot(const Spatial<Value>& a, const Spatial<Value>& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

/// Not every instruction set can fuse steps, so this is for results that must be the same on all.
HWY_INLINE Number unfusedDot(const Vector& a, const Vector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <typename Value>
HWY_INLINE Spatial<Value> cross(const Spatial<Value>& a, const Spatial<Value>& b) {
    return {hn::MulSub(a.y, b.z, a.z * b.y), hn::MulSub(a.z, b.x, a.x * b.z), hn::MulSub(a.x, b.y, a.y * b.x)};
}

HWY_INLINE Single single(float value) {
    return hn::Set(singles, value);
}

HWY_INLINE Single load(const float* values) {
    return hn::LoadU(singles, values);
}

HWY_INLINE Singles normalised(const Singles& v) {
    return v * (single(1) / hn::Sqrt(dot(v, v)));
}

/// The doubles that match a `Single`.
using Wide = std::array<Number, singleCount / laneCount>;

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

HWY_INLINE auto rounded(Number value) {
    return hn::DemoteTo(floats, value);
}

HWY_INLINE void storeRounded(Number value, float* values) {
    hn::StoreU(rounded(value), floats, values);
}

/// Asks for the cache lines of so many bytes, and steps past them. The memory need not exist.
HWY_INLINE void fetch(std::uintptr_t& address, std::size_t bytes) {
    constexpr std::size_t line = 64;
    for (std::size_t i = 0; i < bytes; i += line)
        hwy::Prefetch(std::bit_cast<const char*>(address + i));
    address += bytes;
}

#if HWY_TARGET != HWY_SCALAR
/// Each 128 bits of result `k` are the four parts of the `k`th lane there.
template <typename Part>
HWY_INLINE std::array<Part, 4> quadsOf(Part x, Part y, Part z, Part w) {
    const auto low = [](Part a, Part b) HWY_ATTR { return hn::InterleaveLower(hn::DFromV<Part>(), a, b); };
    const auto high = [](Part a, Part b) HWY_ATTR { return hn::InterleaveUpper(hn::DFromV<Part>(), a, b); };
    return {low(low(x, z), low(y, w)), high(low(x, z), low(y, w)), low(high(x, z), high(y, w)),
            high(high(x, z), high(y, w))};
}
#endif

/// Writes four or eight parts side by side for each lane, `stride` floats apart.
template <typename Part, std::size_t Count>
HWY_INLINE void writeAcross(const std::array<Part, Count>& parts, float* to, std::size_t stride) {
    constexpr hn::DFromV<Part> tag;
    constexpr std::size_t lanes = hn::MaxLanes(tag);
    if constexpr (lanes < 4) {
        for (std::size_t k = 0; k < Count; ++k) {
            std::array<float, lanes> values;
            hn::StoreU(parts[k], tag, values.data());
            for (std::size_t lane = 0; lane < lanes; ++lane)
                to[lane * stride + k] = values[lane];
        }
    } else {
#if HWY_TARGET != HWY_SCALAR
        const std::array first = quadsOf(parts[0], parts[1], parts[2], parts[3]);
        const std::array last = quadsOf(parts[Count - 4], parts[Count - 3], parts[Count - 2], parts[Count - 1]);
        for (std::size_t k = 0; k < 4; ++k, to += stride) {
            if constexpr (lanes == 4) {
                hn::StoreU(first[k], tag, to);
                if constexpr (Count == 8)
                    hn::StoreU(last[k], tag, to + 4);
            } else if constexpr (Count == 8) {
                hn::StoreU(hn::ConcatLowerLower(tag, last[k], first[k]), tag, to);
                hn::StoreU(hn::ConcatUpperUpper(tag, last[k], first[k]), tag, to + 4 * stride);
            } else {
                constexpr hn::Half<hn::DFromV<Part>> half;
                hn::StoreU(hn::LowerHalf(half, first[k]), half, to);
                hn::StoreU(hn::UpperHalf(half, first[k]), half, to + 4 * stride);
            }
        }
#endif
    }
}
