#include "io/table/table_readers.h"

#include "io/csv/csv_dialect.h"
#include "io/csv/csv_rows.h"
#include "io/json/json_fields.h"
#include "io/table/csv_metadata.h"
#include "io/table/table_scene.h"
#include "io/table/table_writers.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>
#include <map>

namespace batten::io {
namespace {

void requireEntryRoom(std::size_t entries) {
    if (entries > limits::tableEntries)
        throw Error(Text::tr("the table has more entries than the limit of {0}", Text::count(limits::tableEntries)));
}

void requireTableVersion(std::int64_t version) {
    if (version != tableVersion)
        throw Error(Text::tr("the table is of version {0}, and this Batten reads version {1}", version, tableVersion));
}

template <typename Record, typename Allocator>
void takeRecords(std::string_view& bytes, std::size_t count, std::vector<Record, Allocator>& records) {
    records.resize(count);
    std::copy_n(bytes.data(), count * sizeof(Record), reinterpret_cast<char*>(records.data()));
    bytes.remove_prefix(count * sizeof(Record));
}

/// Looks only at the start and end of the text, which may be large.
bool endsMatch(const Source& source, const QRegularExpression& pattern) {
    constexpr std::size_t reach = 8192;
    const std::string& bytes = source.bytes;
    const std::string ends = bytes.substr(0, reach) + bytes.substr(bytes.size() - std::min(bytes.size(), reach));
    return QString::fromStdString(ends).contains(pattern);
}

PointRecord jsonPointRecord(JsonFields& fields) {
    return {.position = fields.require("position").vec3(),
            .roll = float(fields.require("roll").number()),
            .arrive = fields.require("arrive").vec3(),
            .leave = fields.require("leave").vec3(),
            .scale = fields.require("scale").vec3()};
}

SampleRecord jsonSampleRecord(JsonFields& fields) {
    // A length may pass the limit on coordinates.
    const Json& distance = fields.require("distance").json();
    return {fields.require("position").vec3(), distance.is_number() ? distance.get<float>() : 0,
            fields.require("tangent").vec3(),  float(fields.require("key").number()),
            fields.require("up").vec3(),       float(fields.require("roll").number()),
            fields.require("scale").vec3()};
}

constexpr std::array<std::string_view, 16> tableColumnNames{
    "spline", "distance", "key", "px", "py", "pz", "tx", "ty", "tz", "ux", "uy", "uz", "roll", "sx", "sy", "sz"};
constexpr std::size_t neededTableColumns = 12; ///< Roll and scale may have been deleted.
using TableColumns = std::array<std::optional<std::size_t>, tableColumnNames.size()>;

/// Where each of a table's columns is, if this row is its header.
std::optional<TableColumns> tableColumnsIn(const CsvRow& row) {
    TableColumns columns{};
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const auto found = std::ranges::find(row.cells, tableColumnNames[i], asciiLower);
        if (found != row.cells.end())
            columns[i] = static_cast<std::size_t>(found - row.cells.begin());
        else if (i < neededTableColumns)
            return std::nullopt;
    }
    return columns;
}

} // namespace

Reading readBinaryTable(Source& source) {
    std::string_view bytes = source.bytes;
    if (!std::string_view("BATTENTB").starts_with(bytes.substr(0, 8)))
        throw Error(Text::tr("this is not a Batten table, which starts with BATTENTB"));
    if (bytes.size() < 32)
        throw Error(Text::tr("the header is incomplete, so the file may have been cut short"));
    std::array<std::uint32_t, 5> header{};
    std::memcpy(header.data(), bytes.data() + 8, sizeof header);
    const auto [version, splines, points, samples, metadata] = header;
    requireTableVersion(version);
    requirePointRoom(points);
    requireEntryRoom(samples);
    const std::size_t size =
        32 + splines * sizeof(SplineRecord) + points * sizeof(PointRecord) + samples * sizeof(SampleRecord) + metadata;
    if (bytes.size() < size)
        throw Error(
            Text::tr("there are {0} bytes of the {1} stated, so the data may have been cut short", bytes.size(), size));

    Table table;
    bytes.remove_prefix(32);
    takeRecords(bytes, splines, table.splines);
    takeRecords(bytes, points, table.points);
    takeRecords(bytes, samples, table.samples);
    const std::string described(bytes.substr(0, metadata));
    std::string().swap(source.bytes);
    return curvesOfTable(std::move(table), described, source.path);
}

Reading readJsonTable(Source& source) {
    const std::string text = std::move(source.bytes);
    Table table;
    std::map<std::size_t, SplineRecord> counted;
    const Json json = parseJson(text, [&](std::span<const JsonStep> path, Json& element, std::size_t offset) {
        if (path.size() != 4 || path[0].key != "splines" || (path[2].key != "points" && path[2].key != "samples"))
            return false;
        const SplineRecord starting{.pointOffset = std::uint32_t(table.points.size()),
                                    .sampleOffset = std::uint32_t(table.samples.size())};
        SplineRecord& spline = counted.try_emplace(path[1].index, starting).first->second;
        try {
            const JsonValue value(element);
            JsonFields fields(value);
            if (path[2].key == "points") {
                table.points.push_back(jsonPointRecord(fields));
                ++spline.pointCount;
            } else {
                table.samples.push_back(jsonSampleRecord(fields));
                ++spline.sampleCount;
            }
            requirePointRoom(table.points.size());
        } catch (const Error& error) {
            throw Error(describePlace(text, offset) + ": " + error.what());
        }
        return true;
    });

    const JsonValue root(json);
    JsonFields fields(root);
    requireTableVersion(fields.require("version").integer(0, 1'000'000));
    const JsonValue splines = fields.require("splines");
    for (const JsonValue& entry : splines.elements()) {
        JsonFields members(entry);
        SplineRecord record = counted[table.splines.size()];
        if (const auto closed = members.find("closed"); closed && closed->flag())
            record.flags = SplineRecord::closedFlag;
        if (const auto id = members.find("id"))
            record.id = std::uint32_t(id->integer(0, std::numeric_limits<std::uint32_t>::max()));
        table.splines.push_back(record);
    }
    // With its records taken out, what is left has the form of a binary table's metadata.
    return curvesOfTable(std::move(table), json.dump(), source.path);
}

Reading readCsvTable(Source& source) {
    const std::string text = std::move(source.bytes);
    const CsvDialect dialect = CsvDialect::detect(text);
    Table table;
    std::optional<TableColumns> columns;
    std::string spline;
    CsvRows rows(text, dialect.delimiter);
    for (CsvRow row; rows.next(row);) {
        const auto isNumber = [&](std::string_view cell) { return dialect.number(cell).has_value(); };
        if (!columns || row.comment || std::ranges::none_of(row.cells, isNumber)) {
            if (const auto header = tableColumnsIn(row))
                columns = header;
            continue;
        }
        const auto cell = [&](std::size_t i) {
            return (*columns)[i] < row.cells.size() ? row.cells[*(*columns)[i]] : "";
        };
        std::array<float, tableColumnNames.size()> v{};
        for (std::size_t i = 1; i < v.size(); ++i) {
            if (!(*columns)[i]) {
                v[i] = tableColumnNames[i] == "roll" ? 0 : 1;
                continue;
            }
            if (!std::isfinite(dialect.number(cell(i)).value_or(infinity)))
                throw Error(Text::tr("line {0}: {1} is {2}, which is not a number", row.line, tableColumnNames[i],
                                     excerpt(cell(i))));
            v[i] = float(*dialect.number(cell(i)));
        }
        if (table.splines.empty() || cell(0) != spline) {
            spline = cell(0);
            table.splines.push_back({.sampleOffset = std::uint32_t(table.samples.size()),
                                     .id = QByteArray::fromStdString(spline).toUInt()});
        } else if (v[1] < table.samples.back().distance) {
            throw Error(
                Text::tr("line {0}: the distance goes back; sort the rows by spline, then by distance", row.line));
        }
        ++table.splines.back().sampleCount;
        table.samples.push_back(
            {{v[3], v[4], v[5]}, v[1], {v[6], v[7], v[8]}, v[2], {v[9], v[10], v[11]}, v[12], {v[13], v[14], v[15]}});
    }
    const std::string metadata = csvMetadataFor(table, source.path);
    return curvesOfTable(std::move(table), metadata, source.path);
}

bool isJsonTable(const Source& source) {
    static const QRegularExpression pattern(R"("format"\s*:\s*"batten-table")");
    return endsMatch(source, pattern);
}

bool isCsvTable(const Source& source) {
    if (!source.options.columns.empty())
        return false;
    static const QRegularExpression pattern = [] {
        QString allOnOneLine = "(?im)^";
        for (const std::string_view name : std::span(tableColumnNames).first(neededTableColumns))
            allOnOneLine += QString(R"((?=.*(?<![a-z])%1\b))").arg(QLatin1String(name.data(), std::ssize(name)));
        return QRegularExpression(allOnOneLine);
    }();
    return endsMatch(source, pattern);
}

} // namespace batten::io
