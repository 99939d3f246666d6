#pragma once

#include "model/base/progress.h"

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace batten::io::usd {

struct TextFile {
    QString path;
    std::string text;
    std::string name; ///< For messages. It is empty for the file that is being imported.

    /// `place`, after the file's name if it has one.
    std::string within(const std::string& place) const { return name.empty() ? place : name + ", " + place; }
};

/// A value that is left as text until it is wanted, since most of a stage is meshes. Its brackets are known to
/// balance. Reading it as the wrong kind throws an Error that gives its place.
struct Value {
    const TextFile* file = nullptr;
    std::string_view text; ///< Empty if it is absent.

    /// False for `None` too.
    explicit operator bool() const { return !text.empty() && text != "None"; }

    /// All of them in order, from a number, a tuple or a list. Each tuple must have `tupleSize`.
    std::vector<double> numbers(std::size_t tupleSize = 1) const;
    double numberOr(double fallback) const;
    /// Without its quotes and escapes.
    std::string stringOr(std::string_view fallback = {}) const;
    /// Those of a list, or else the value alone.
    std::vector<Value> items() const;
    /// Of a dictionary. It is absent if there is no such key.
    Value entry(std::string_view key) const;
    /// Of time samples or the knots of an animation curve, in order of time.
    std::vector<std::pair<double, Value>> samples() const;

    [[noreturn]] void fail(const std::string& cause) const;
};

/// Splits text into words, numbers, quoted things and single marks, and drops the comments.
class Scanner {
public:
    /// `progress` must outlive it.
    explicit Scanner(const Value& range, const Progress* progress = nullptr);

    /// Empty at the end.
    std::string_view peek() const { return token_; }
    bool atWord() const;
    bool atString() const { return token_.starts_with('"') || token_.starts_with('\''); }

    std::string_view take();
    bool takeIf(std::string_view token);
    void expect(std::string_view token);
    std::string_view takeWord();
    std::string takeString();
    Value takeValue();
    /// In metadata, a reference is a file, a prim and an offset in brackets.
    Value takeValueOrReference();

    /// These give the place of the next token.
    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void failExpecting(const std::string& wanted) const;

private:
    void skipBlanks();
    std::size_t tokenLength() const;
    std::size_t quotedLength(std::string_view open, std::string_view close, bool hasEscapes) const;
    Value since(const char* start) const { return {range_.file, {start, std::size_t(takenEnd_ - start)}}; }

    Value range_;
    const Progress* progress_;
    std::string_view rest_; ///< From the start of the next token.
    std::string_view token_;
    const char* takenEnd_ = nullptr;
    std::size_t taken_ = 0;
};

/// Throws an Error at the scanner's place if `depth` is over the limit on nesting.
void requireDepth(const Scanner& scanner, std::size_t depth);

} // namespace batten::io::usd
