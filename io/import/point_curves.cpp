#include "io/import/point_curves.h"

#include "io/csv/channel_columns.h"
#include "io/text.h"
#include "model/curve/insertion.h"
#include "model/scene/measured_channel.h"
#include "model/scene/remap.h"

#include <algorithm>
#include <utility>

namespace batten::io {

namespace {

/// Returns how many positions were merged into the one before.
std::size_t takePoints(PointRun& run, SceneSpline& spline) {
    spline.points.reserve(run.positions.size());
    std::vector<double> placeOfRow;
    double lastStep = 0;
    for (const Vec3& position : run.positions) {
        const double step = spline.points.empty() ? 0 : glm::distance(spline.points.back().position, position);
        // A point that was computed twice may differ in its last digits.
        if (spline.points.empty() || step > std::min(1e-6 * lastStep, 1e-5)) {
            spline.points.push_back({position});
            lastStep = step;
        }
        if (!run.channels.empty() || !run.attitudes.values.empty())
            placeOfRow.push_back(double(spline.points.size() - 1));
    }
    for (Channel& channel : run.channels) {
        for (ChannelKey& key : channel.keys)
            key.place = placeOfRow[std::size_t(key.place)];
        channel.keys.erase(std::unique(channel.keys.begin(), channel.keys.end()), channel.keys.end());
    }
    std::vector<Vec4>& attitudes = run.attitudes.values;
    for (std::size_t row = 0; row < attitudes.size(); ++row)
        attitudes[std::size_t(placeOfRow[row])] = attitudes[row];
    attitudes.resize(attitudes.empty() ? 0 : std::size_t(placeOfRow[attitudes.size() - 1]) + 1);
    return std::exchange(run.positions, {}).size() - spline.points.size();
}

/// A point without a value takes one from those on either side.
void setRolls(Spline& spline, const Channel& roll) {
    MeasuredChannel byIndex;
    for (const ChannelKey& key : roll.keys)
        byIndex.keys.push_back({key.place, key.value});
    for (double index = 0; Point & point : spline.points)
        point.roll = byIndex.valueAt(index++);
}

} // namespace

std::vector<Attitudes> addPointRuns(std::vector<PointRun> runs, Findings& findings) {
    std::vector<Attitudes> attitudes;
    std::size_t merged = 0;
    std::size_t unbanked = 0;
    for (PointRun& run : runs) {
        SceneSpline spline;
        spline.autoTangents = AutoTangents::Bounded;
        merged += takePoints(run, spline);
        for (Channel& channel : run.channels) {
            if (channel.keys.empty())
                findings.note(Text::tr("the column for the channel {0} has no values", excerpt(channel.name)));
            else if (channel.name == rollColumnName)
                setRolls(spline, channel);
            else
                spline.channels.push_back(std::move(channel));
        }
        if (run.closed || endsMeet(spline))
            editPoints(spline, closeLoop);
        run.attitudes.spline = findings.size();
        if (std::vector<Vec4>& values = run.attitudes.values; !values.empty()) {
            values.resize(spline.points.size(), Vec4(0));
            unbanked += std::size_t(std::ranges::count(values, Vec4(0)));
            attitudes.push_back(std::move(run.attitudes));
        }
        findings.add(std::move(spline), run.name);
    }
    if (merged > 0)
        findings.note(
            Text::tr("rows that repeat the point before them are merged into it ({0})", Text::count(double(merged))));
    if (unbanked > 0)
        findings.note(Text::tr("points that do not say which way is up keep the roll before them ({0})",
                               Text::count(double(unbanked))));
    return attitudes;
}

std::string lostSamplesNote(const std::string& firstPlace, std::size_t count) {
    if (count == 1)
        return Text::tr("{0} has no coordinates, so it is left out", firstPlace);
    return Text::tr("{0} and later rows have no coordinates, so they are left out ({1})", firstPlace,
                    Text::count(double(count)));
}

} // namespace batten::io
