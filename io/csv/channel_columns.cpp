#include "io/csv/channel_columns.h"

#include "io/csv/csv_rows.h"
#include "io/text.h"
#include "model/base/error.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace batten::io {
namespace {

ChannelColumn channelColumn(const CsvSample& sample, std::string_view entry) {
    // A heading may have a colon of its own.
    const std::size_t colon = sample.find(entry) ? std::string_view::npos : entry.rfind(':');
    const std::string_view wanted = trimmed(entry.substr(0, colon));
    const std::optional<std::size_t> column = sample.find(wanted);
    if (!column) {
        std::vector<std::string> labels;
        for (const std::size_t numeric : sample.numericColumns())
            labels.push_back(sample.label(numeric));
        throw Error(Text::tr("there is no column {0} to read as a channel; the columns of numbers are {1}",
                             excerpt(wanted), fmt::format("{}", fmt::join(labels, ", "))));
    }
    std::string name(colon == std::string_view::npos ? std::string_view() : trimmed(entry.substr(colon + 1)));
    if (name.empty() && *column < sample.header.size())
        name = sample.header[*column];
    if (asciiLower(name) == rollColumnName)
        name = rollColumnName;
    return {*column, name.empty() ? "column" + std::to_string(*column + 1) : name};
}

} // namespace

std::vector<ChannelColumn> channelColumns(const CsvSample& sample, std::string_view wanted) {
    std::vector<std::string_view> entries;
    splitCells(wanted, ',', entries);
    std::vector<ChannelColumn> channels;
    for (const std::string_view entry : entries) {
        ChannelColumn channel = channelColumn(sample, entry);
        if (std::ranges::count(channels, channel.name, &ChannelColumn::name) > 0)
            throw Error(Text::tr("two channels are named \"{0}\"", channel.name));
        channels.push_back(std::move(channel));
    }
    return channels;
}

std::string channelsOption(std::span<const ChannelColumn> channels) {
    std::string option;
    for (const auto& [column, name] : channels) {
        // Such a name can only be a heading, which needs no saying.
        const bool plain = name.find_first_of(",:\"") == std::string::npos;
        option += (option.empty() ? "" : ",") + std::to_string(column + 1) + (plain ? ':' + name : "");
    }
    return option;
}

} // namespace batten::io
