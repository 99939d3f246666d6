#include "viewport/render/curve_marks.h"

#include "viewport/render/elbowroom.h"
#include "viewport/tools/screen_curve.h"
#include "viewport/tools/spline_colors.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double arrowSpacingPixels = 190;
constexpr double tieSpacingPixels = 15;
constexpr double tieReachPixels = 11;
constexpr double leastNamedPixels = 60;
constexpr std::size_t mostNames = 100;

/// What is in sight of a curve.
class SeenCurve {
public:
    SeenCurve(const Curve& curve, Overlay& overlay) : curve_(curve), overlay_(overlay) {
        traceCurve(curve, overlay.camera(), overlay.camera().region().grown(4),
                   [&](const Stroke& stroke) { add(stroke); });
        for (const Stroke& stroke : strokes_)
            pixels_ += glm::distance(stroke.from, stroke.to);
    }

    double pixels() const { return pixels_; }

    void drawLine(const Ink& ink, double width, bool edged) const {
        std::vector<std::array<Vec3, 2>> ends;
        for (const Stroke& stroke : strokes_)
            ends.push_back({curve_.positionAtKey(stroke.fromKey), curve_.positionAtKey(stroke.toKey)});
        const auto draw = [&](const Ink& with, double across) {
            for (std::size_t i = 0; i < strokes_.size(); ++i) {
                overlay_.standAt(ends[i][0], ends[i][1]);
                overlay_.line(strokes_[i].from, strokes_[i].to, with, across);
            }
        };
        if (edged)
            draw(faded(palette::outline, 0.5F), width + 2);
        draw(ink, width);
    }

    void drawArrows(const Ink& ink, double size, Elbowroom& room) const {
        const double first = pixels_ < 30 ? infinity : std::min(pixels_ * 0.45, arrowSpacingPixels / 2);
        walk(first, arrowSpacingPixels, [&](const Vec2& pixel, const Stroke& stroke, double key) {
            if (!room.claim(pixel))
                return;
            overlay_.standAt(curve_.positionAtKey(key), curve_.positionAtKey(key));
            overlay_.arrow(pixel, stroke.to - stroke.from, size, ink);
        });
    }

    /// Ties across the curve, as of a railway, each with a stub on its upper side. They fade out where it is level.
    void drawBank(const Ink& ink, Elbowroom& room) const {
        walk(tieSpacingPixels / 2, tieSpacingPixels, [&](const Vec2& pixel, const Stroke&, double key) {
            if (!room.claim(pixel))
                return;
            const Frame frame = curve_.frameAtKey(key);
            const double bank = frame.up.y < 0 ? 1 : std::abs(frame.right().y);
            const Ink tie = faded(ink, float(0.85 * glm::smoothstep(0.002, 0.06, bank)));
            if (tie.a < 0.02F)
                return;
            const double reach = tieReachPixels * overlay_.camera().metresPerPixel(frame.position);
            overlay_.standAt(frame.position, frame.position);
            overlay_.line(frame.position - frame.right() * reach, frame.position + frame.right() * reach, tie, 1.2);
            overlay_.line(frame.position, frame.position + frame.up * (0.55 * reach), faded(tie, 0.6F), 1);
        });
    }

    /// Beside the curve, at the first of a few places that is well inside the view.
    bool drawName(const QString& name, const Ink& ink) const {
        const Camera& camera = overlay_.camera();
        bool drawn = false;
        const auto draw = [&](const Vec2& pixel, const Stroke& stroke, double) {
            if (drawn || !camera.region().grown(-50).contains(pixel))
                return;
            const Vec2 along = Vec2(unitOr(Vec3(stroke.to - stroke.from, 0), axisX));
            const Vec2 side = Vec2(along.y, -along.x) * (along.x < 0 ? -1.0 : 1.0);
            overlay_.label({pixel + side * 13.0, name, ink, 0.5 - glm::clamp(side * 1.5, -0.5, 0.5), true, true});
            drawn = true;
        };
        // Curves meet at their ends, and often cross half way.
        for (const double share : {0.37, 0.1})
            walk(pixels_ * share, pixels_ / 11, draw);
        return drawn;
    }

private:
    /// From afar a curve has many segments to a pixel, so short strokes are joined while they run straight.
    void add(const Stroke& stroke) {
        constexpr double mostStrayPixels = 0.25;
        constexpr double longestJoinedPixels = 12;
        if (Stroke* last = strokes_.empty() ? nullptr : &strokes_.back();
            last && last->toKey == stroke.fromKey && glm::distance(last->from, stroke.to) < longestJoinedPixels &&
            glm::distance(stroke.from, stroke.to) < longestJoinedPixels / 4) {
            stray_ += gapToSegment(stroke.from, last->from, stroke.to);
            if (stray_ < mostStrayPixels) {
                last->to = stroke.to;
                last->toKey = stroke.toKey;
                return;
            }
        }
        strokes_.push_back(stroke);
        stray_ = 0;
    }

    /// Visits places in the view that are `spacing` pixels apart along the curve.
    void walk(double first, double spacing,
              const std::function<void(const Vec2&, const Stroke&, double key)>& visit) const {
        double untilNext = first;
        for (const Stroke& stroke : strokes_) {
            const double span = glm::distance(stroke.from, stroke.to);
            for (; untilNext < span; untilNext += std::max(spacing, span / 200)) {
                const Vec2 pixel = glm::mix(stroke.from, stroke.to, untilNext / span);
                if (overlay_.camera().region().contains(pixel))
                    visit(pixel, stroke, glm::mix(stroke.fromKey, stroke.toKey, untilNext / span));
            }
            untilNext -= span;
        }
    }

    const Curve& curve_;
    Overlay& overlay_;
    std::vector<Stroke> strokes_;
    double stray_ = 0; ///< Pixels by which the last stroke may miss those that were joined in it.
    double pixels_ = 0;
};

} // namespace

void drawCurves(const Document& document, std::span<const SceneSpline* const> splines, bool names, Overlay& overlay) {
    const Selection& selection = document.selection();
    Elbowroom arrows(overlay.camera(), 40);
    Elbowroom ties(overlay.camera(), tieSpacingPixels / 2);
    std::size_t named = 0;
    for (const bool active : {false, true}) {
        for (const SceneSpline* each : splines) {
            const SceneSpline& spline = *each;
            if ((spline.id == selection.active) != active)
                continue;
            Ink ink = selection.contains(spline.id) ? palette::selected : splineInk(spline);
            if (!spline.enabled)
                ink = glm::mix(ink, palette::background, 0.45F);
            const SeenCurve seen(document.curve(spline.id), overlay);
            // Over its own road a curve is thin, so that the centre line shows.
            if (std::ranges::any_of(spline.parts, [](const Part& part) { return partEnabled(part); })) {
                seen.drawLine(faded(ink, active ? 0.8F : 0.4F), 1, false);
                seen.drawArrows(faded(ink, active ? 0.9F : 0.55F), 9, arrows);
            } else {
                if (!document.scene().settings.flat)
                    seen.drawBank(ink, ties);
                seen.drawLine(active ? ink : glm::mix(ink, palette::curve, 0.3F), active ? 2.2 : 1.5, true);
                seen.drawArrows(ink, 13, arrows);
            }
            if (names && seen.pixels() >= leastNamedPixels && (active || named < mostNames))
                named += seen.drawName(QString::fromStdString(spline.name), ink) ? 1 : 0;
        }
    }
    overlay.standInFront();
}

} // namespace batten
