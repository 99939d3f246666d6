#include "io/decoding.h"
#include "io/files.h"
#include "io/terrain/heightmap_readers.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace batten::io {
namespace {

/// The words of a stream, with a decimal comma made a point.
class GridWords {
public:
    explicit GridWords(std::streambuf& text) : text_(text) { advance(); }

    /// Empty at the end.
    const std::string& word() const { return word_; }

    void advance() {
        constexpr std::size_t longest = 400;
        constexpr int end = std::streambuf::traits_type::eof();
        word_.clear();
        int next = text_.sgetc();
        for (int last = 0; next != end && next <= ' '; last = next, next = text_.snextc())
            line_ += next == '\r' || (next == '\n' && last != '\r');
        for (; next > ' ' && word_.size() < longest; next = text_.snextc())
            word_ += next == ',' ? '.' : char(next);
    }

    double takeNumber() {
        const std::optional<double> number = parseNumber(word_);
        if (!number && word_ != "*" && asciiLower(word_) != "null")
            fail(word_.empty() ? Text::tr("the file is cut short") : Text::tr("{0} is not a number", excerpt(word_)));
        advance();
        return number.value_or(NAN);
    }

    [[noreturn]] void fail(const std::string& cause) const { throw Error(Text::tr("line {0}: {1}", line_, cause)); }

private:
    std::streambuf& text_;
    std::string word_;
    std::size_t line_ = 1;
};

using GridHeader = std::map<std::string, double>;

GridHeader readGridHeader(GridWords& words) {
    constexpr std::array keys{"ncols",     "nrows",    "xllcorner", "xllcenter", "yllcorner",
                              "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
    GridHeader header;
    for (std::string key; std::ranges::count(keys, key = asciiLower(words.word())) > 0;) {
        words.advance();
        header[key] = words.takeNumber();
    }
    for (const char* key : {"ncols", "nrows"}) {
        if (!header.contains(key))
            throw Error(Text::tr("this is not an ASCII grid: it does not start with ncols and nrows"));
        if (header[key] != std::floor(header[key]) || !(std::abs(header[key]) < 1e15))
            throw Error(Text::tr("{0} must be a whole number", key));
    }
    return header;
}

void placeGrid(HeightmapInfo& info, const GridHeader& header) {
    const auto either = [&](const char* key, const char* other, double neither) {
        return header.contains(key) ? header.at(key) : header.contains(other) ? header.at(other) : neither;
    };
    const double cell = either("cellsize", "dx", 1);
    if (!(cell > 0) || !limits::inRange(cell))
        throw Error(Text::tr("cellsize must be above zero"));
    // A sample stands in the middle of its square.
    const double west = either("xllcenter", "xllcorner", 0) + (header.contains("xllcorner") ? cell / 2 : 0);
    const double down = either("dy", "cellsize", cell);
    const double south = either("yllcenter", "yllcorner", 0) + (header.contains("yllcorner") ? down / 2 : 0);
    const SurveyGrid survey{info.columns, info.rows, {west, south + (info.rows - 1) * down}, {cell, down}};
    if (down > 0 && limits::inRange(Vec3(survey.first, down)))
        info.survey = survey;
    const Vec3 origin(west, 0, negated(south + (info.rows - 1) * cell));
    const bool inDegrees = survey.looksLikeDegrees();
    constexpr double metresInDegree = 111'195;
    info.cell = inDegrees ? cell * metresInDegree : cell;
    if (!inDegrees && limits::inRange(origin))
        info.origin = origin;
    if (inDegrees || std::abs(down / cell - 1) > 1e-3) {
        info.notes.push_back(Text::tr("this grid's cells are in degrees, or are not square, so it is stretched; "
                                      "project it to square cells in metres"));
    }
}

} // namespace

void readAsciiGrid(HeightmapReading& reading) {
    std::string start(3, '\0');
    reading.file.read(start.data(), std::ssize(start));
    reading.file.clear();
    reading.file.seekg(start == "\xEF\xBB\xBF" ? 3 : 0);
    const bool isWide = start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") || start[0] == '\0';
    std::stringbuf decoded(isWide ? decodeText(readFile(reading.path), {}, reading.info.notes) : std::string());
    GridWords words(isWide ? static_cast<std::streambuf&>(decoded) : *reading.file.rdbuf());

    const GridHeader header = readGridHeader(words);
    HeightmapInfo& info = reading.info;
    info.inMetres = true;
    info.bits = 32;
    const bool wanted = reading.begin(std::int64_t(header.at("ncols")), std::int64_t(header.at("nrows")));
    placeGrid(info, header);
    if (!wanted)
        return;
    const double noData = header.contains("nodata_value") ? header.at("nodata_value") : -9999;
    std::vector<float> values(std::size_t(info.columns));
    for (int row = 0; row < info.rows; ++row) {
        for (float& value : values) {
            if (words.word().empty())
                throw Error(Text::tr("the file is cut short: it ends in row {0} of {1}", row + 1, info.rows));
            const double number = words.takeNumber();
            value = number == noData || !limits::inRange(number) ? NAN : float(number);
        }
        reading.setRow(row, values);
    }
    if (!words.word().empty())
        words.fail(
            Text::tr("there is more than the {0} × {1} heights that ncols and nrows give", info.columns, info.rows));
}

} // namespace batten::io
