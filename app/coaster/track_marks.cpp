#include "app/coaster/track_marks.h"

#include "model/document/place_edits.h"
#include "viewport/tools/place_marks.h"
#include "viewport/tools/screen_curve.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>

#include <algorithm>

namespace batten::app {
namespace {

constexpr std::array driveInks{inkOf(0x52d67a), inkOf(0x4da3ff), inkOf(0xd78cff)};

class TrackMarksPass : public Pass {
public:
    explicit TrackMarksPass(const TrackMarks& marks) : marks_(marks) {}

    void annotate(const DrawContext& context, Overlay& overlay) override {
        if (context.options.overlays)
            marks_.draw(overlay);
    }

private:
    const TrackMarks& marks_;
};

void labelTrack(const Vec3& at, const QString& text, const Ink& ink, Overlay& overlay) {
    const std::optional<Vec2> pixel = overlay.camera().project(at);
    if (!pixel)
        return;
    // These matter more than numbers of points and seconds, so they give way only near another label on a plate.
    const Vec2 foot = *pixel - Vec2(0, 24);
    const bool yields = std::ranges::any_of(overlay.labels(), [&](const Overlay::Label& other) {
        return other.plate && std::abs(other.pixel.x - foot.x) < 140 && std::abs(other.pixel.y - foot.y) < 18;
    });
    overlay.label({foot, text, ink, {0.5, 1}, yields, true});
}

} // namespace

TrackMarks::Measures::Measures(const SceneSpline& spline, const Curve& curve)
    : rider(spline, curve),
      survey(surveyCurve(rider, 0, curve.length(), std::size_t(std::clamp(2 * curve.length(), 200.0, 2000.0)))) {
    Ruler ruler(curve);
    for (const Drive& drive : rider.motion().drives)
        kinds.push_back(kindOf(drive, rider.timing(), ruler));
}

TrackMarks::TrackMarks(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
    workbench.viewport().addPass([this] { return std::make_unique<TrackMarksPass>(*this); });
    QMenu* menu = workbench.menus().addSubmenu(Menu::View, 30, tr("Colour the Curve By"));
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& text, std::optional<Gauge> gauge) {
        const auto choose = [this, gauge](bool on) {
            coloured_ = on ? gauge : coloured_;
            workbench_.viewport().update();
        };
        menu->addAction(
            group->addAction(workbench.addToggle(onlyLooking({"view.colourBy." + name, text}), !gauge, choose)));
    };
    add("nothing", tr("Nothing"), std::nullopt);
    add("speed", tr("Speed"), Gauge::Speed);
    add("seat", tr("G, seat"), Gauge::SeatForce);
    add("side", tr("G, side"), Gauge::SideForce);
    add("ahead", tr("G, ahead"), Gauge::ForwardForce);
    colourings_ = group->actions();
}

QString TrackMarks::nameOf(DriveKind kind) {
    return std::array{tr("Lift", "of a coaster"), tr("Launch"), tr("Brake")}.at(std::size_t(kind));
}

const TrackMarks::Measures* TrackMarks::measures() const {
    const Document& document = workbench_.document();
    const SceneSpline* spline = document.activeSpline();
    if (!spline || document.curve(spline->id).length() == 0)
        return nullptr;
    if (std::exchange(revision_, document.revision(spline->id)) != document.revision(spline->id) || !measures_)
        measures_.emplace(*spline, document.curve(spline->id));
    return &*measures_;
}

void TrackMarks::draw(Overlay& overlay) const {
    const SceneSpline* spline = workbench_.document().activeSpline();
    const bool coasts = spline && spline->motion && spline->motion->kind == MotionKind::Gravity;
    const Measures* now = spline && spline->visible && (coasts || coloured_) ? measures() : nullptr;
    if (!now)
        return;
    const std::optional<double> stall = now->rider.timing().stall();
    const Vec3 stop = now->rider.curve().frameAtDistance(stall.value_or(0)).position;
    if (stall)
        labelTrack(stop, tr("Stalls here"), palette::axes[0], overlay);
    if (coasts)
        drawDrives(*now, overlay);
    if (coloured_)
        drawColours(*now, overlay);
    if (stall)
        overlay.marker(stop, Overlay::Kind::Disc, 6, palette::axes[0]);
}

void TrackMarks::drawDrives(const Measures& measures, Overlay& overlay) const {
    const Curve& curve = measures.rider.curve();
    const std::vector<Drive>& drives = measures.rider.motion().drives;
    const std::optional<PlaceRef>& place = workbench_.document().selection().place;
    Ruler ruler(curve);
    for (std::size_t index = 0; index < drives.size(); ++index) {
        const bool selected = place && place->owner == PlaceRef::drives && place->index == index;
        const Ink ink = selected ? palette::selected : driveInks.at(std::size_t(measures.kinds[index]));
        drawRanges(curve, {drives[index].range}, ink, coloured_ ? 10 : 6, overlay);
        const auto [from, to] = distancesOf(drives[index].range, ruler);
        labelTrack(curve.frameAtDistance(wrapped((from + to) / 2, curve.length())).position,
                   tr("%1 · %2 m/s").arg(nameOf(measures.kinds[index]), channelValueText(drives[index].speed)), ink,
                   overlay);
    }
}

void TrackMarks::drawColours(const Measures& measures, Overlay& overlay) const {
    const Gauge gauge = coloured_.value();
    const Survey& survey = measures.survey;
    // In tenths, which keeps the legend short and rounding errors out of the colours.
    const auto rounded = [](double value) { return std::round(value * 10) / 10; };
    const Spread all = survey.extremes()[gauge];
    Ruler ruler(measures.rider.curve());
    const auto valueBetween = [&](double from, double to) {
        const auto column = std::size_t(ruler.distanceAt((from + to) / 2) / survey.to * double(survey.columns.size()));
        const Spread& own = survey.at(std::min(column, survey.columns.size() - 1), gauge);
        return own.empty() ? all.low : (own.low + own.high) / 2;
    };
    const QString name = colourings_.at(1 + qsizetype(gauge) - qsizetype(Gauge::Speed))->text();
    const bool hasChannels = !workbench_.document().activeSpline()->channels.empty(); // One may have a legend too.
    drawColoured(measures.rider.curve(), gauge == Gauge::Speed ? tr("Speed in m/s") : name,
                 {rounded(all.low), rounded(all.high)}, valueBetween, hasChannels ? 1 : 0, overlay);
}

} // namespace batten::app
