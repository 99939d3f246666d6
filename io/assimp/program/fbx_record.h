#pragma once

#include <QtEndian>

#include <string>
#include <vector>

namespace batten::io::assimp {

/// From version 7500, a record starts with three 64-bit numbers (the offset of its end, its count of properties and
/// their size) and the length of its name. The name, the properties and the children follow.
inline constexpr std::size_t recordHeaderSize = 25;

/// A record of a binary FBX file that is being made.
class FbxRecord {
public:
    template <typename... Values>
    explicit FbxRecord(std::string name, const Values&... values) : name_(std::move(name)), count_(sizeof...(values)) {
        (put(values), ...);
    }

    /// Returns this one.
    FbxRecord& add(FbxRecord child) {
        children_.push_back(std::move(child));
        return *this;
    }

    /// `file` must hold all that comes before it.
    void appendTo(std::string& file) const {
        const std::size_t start = file.size();
        for (const quint64 number : {std::size_t(0), count_, properties_.size()})
            putBytes(file, number);
        file += char(name_.size()) + name_ + properties_;
        for (const FbxRecord& child : children_)
            child.appendTo(file);
        if (!children_.empty() || count_ == 0)
            file.append(recordHeaderSize, '\0');
        qToLittleEndian<quint64>(file.size(), &file[start]);
    }

private:
    template <typename Number>
    static void putBytes(std::string& bytes, Number number) {
        bytes.append(sizeof(Number), '\0');
        qToLittleEndian(number, &bytes[bytes.size() - sizeof(Number)]);
    }

    void put(qint32 number) { putBytes(properties_ += 'I', number); }
    void put(qint64 number) { putBytes(properties_ += 'L', number); }
    void put(double number) { putBytes(properties_ += 'D', number); }
    void put(std::string_view text) {
        putBytes(properties_ += 'S', quint32(text.size()));
        properties_ += text;
    }
    template <typename Number>
    void put(const std::vector<Number>& numbers) {
        properties_ += std::is_same_v<Number, float> ? 'f' : std::is_same_v<Number, qint64> ? 'l' : 'i';
        for (const std::size_t field : {numbers.size(), std::size_t(0), numbers.size() * sizeof(Number)})
            putBytes(properties_, quint32(field)); // The second says that it is not compressed.
        for (const Number number : numbers)
            putBytes(properties_, number);
    }

    std::string name_;
    std::size_t count_;
    std::string properties_;
    std::vector<FbxRecord> children_;
};

} // namespace batten::io::assimp
