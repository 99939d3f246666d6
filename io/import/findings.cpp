#include "io/import/findings.h"

#include "io/text.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"

#include <QFileInfo>

#include <algorithm>

namespace batten::io {

namespace {

/// So that a point which was smooth in the other program stays smooth when one of its handles is dragged.
void linkHandlesInLine(Spline& spline) {
    constexpr double inLine = 0.99999; // The cosine of a quarter of a degree, which rounded coordinates stay within.
    for (Point& point : spline.points) {
        if (point.mode == PointMode::User && glm::dot(unitOr(-point.in, Vec3(0)), unitOr(point.out, Vec3(0))) > inLine)
            point.link = HandleLink::Aligned;
    }
}

} // namespace

Findings::Findings(const QString& path) : fileName_(QFileInfo(path).completeBaseName().toStdString()) {}

void Findings::add(SceneSpline spline, std::string_view name) {
    chanceToCancel();
    points_ += spline.points.size();
    requirePointRoom(points_);
    linkHandlesInLine(spline);
    // By way of QString, so that bytes which are not UTF-8 cannot reach a saved document.
    const std::string stem =
        trimmed(name).empty() ? fileName_ : QString::fromUtf8(name.data(), std::ssize(name)).toStdString();
    spline.name = stem;
    for (std::size_t& uses = nameUses_[stem]; ++uses > 1;) {
        spline.name = stem + ' ' + std::to_string(uses);
        if (nameUses_.emplace(spline.name, 1).second)
            break;
    }
    reading_.scene.splines.push_back(std::move(spline));
}

void Findings::skip(const std::string& kind, std::size_t count) {
    constexpr std::size_t mostKinds = 20;
    if (count > 0)
        skipped_[skipped_.size() < mostKinds || skipped_.contains(kind) ? kind : Text::tr("other things")] += count;
}

void Findings::note(std::string text) {
    constexpr std::size_t mostNotes = 40;
    Notes& notes = reading_.notes;
    if (notes.size() > mostNotes || std::ranges::count(notes, text) > 0)
        return;
    notes.push_back(notes.size() < mostNotes ? std::move(text) : Text::tr("there are more notes than can be listed"));
}

Reading Findings::finish(const std::string& advice) && {
    std::string passedOver;
    for (const auto& [kind, count] : skipped_)
        passedOver += (passedOver.empty() ? "" : ", ") + kind + " (" + Text::count(double(count)) + ')';
    if (empty()) {
        std::string message = passedOver.empty() ? Text::tr("the file holds no curve")
                                                 : Text::tr("the file holds no curve, only {0}", passedOver);
        for (const std::string& text : reading_.notes)
            message += "; " + text;
        throw Error(message + ". " + advice);
    }
    if (!passedOver.empty())
        reading_.notes.push_back(Text::tr("left out: {0}", passedOver));
    return std::move(reading_);
}

} // namespace batten::io
