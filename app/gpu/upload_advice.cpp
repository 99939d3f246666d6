#include "app/gpu/upload_advice.h"

#include "app/widgets/texts.h"
#include "model/curve/size_limits.h"
#include "model/document/commands.h"

#include <algorithm>

namespace batten::app {
namespace {

UploadAdvice settingAdvice(const QString& message, const QString& fixName, SplineId id,
                           std::function<void(SceneSpline&)> change) {
    return {message, fixName, [=, change = std::move(change)](Document& document) {
                if (document.find(id))
                    document.modify(fixName, id, change);
            }};
}

} // namespace

std::optional<UploadAdvice> UploadAdvice::about(const Document& document, const gpu::Upload* upload,
                                                const gpu::DriverLimits& limits) {
    if (document.scene().splines.empty()) {
        return UploadAdvice{tr("A shader would read nothing, because there are no splines."), tr("Add a Spline"),
                            [](Document& changed) { Commands(changed).addSpline(); }};
    }
    const Spline& spline = document.activeSpline() ? *document.activeSpline() : document.scene().splines.front();
    if (auto advice = aboutSettings(spline); advice || !upload)
        return advice;

    auto refused = std::ranges::find(upload->refused, spline.id, &gpu::RefusedSpline::id);
    if (refused == upload->refused.end())
        refused = upload->refused.begin();
    if (refused != upload->refused.end() && document.find(refused->id))
        return aboutRefusal(document, *upload, *refused, limits);
    if (const auto index = upload->indexOf(spline.id); index && !upload->splines[*index].shortfall.empty())
        return UploadAdvice{asSentence(upload->splines[*index].shortfall)};
    return std::nullopt;
}

std::optional<UploadAdvice> UploadAdvice::aboutSettings(const Spline& spline) {
    const QString name = QString::fromStdString(spline.name);
    if (!spline.sendToGpu) {
        return settingAdvice(tr("A shader cannot read “%1”, because its Send To GPU is off.").arg(name),
                             tr("Send To GPU"), spline.id, [](SceneSpline& changed) { changed.sendToGpu = true; });
    }
    if (!spline.enabled) {
        return settingAdvice(tr("A shader cannot read “%1”, because it is not enabled.").arg(name), tr("Enable Spline"),
                             spline.id, [](SceneSpline& changed) { changed.enabled = true; });
    }
    if (spline.points.empty()) {
        return UploadAdvice{tr("A shader would read nothing from “%1”, because it has no points.").arg(name),
                            tr("Add a Point"), [id = spline.id](Document& document) {
                                document.select(Selection::none(id));
                                Commands(document).addPoint();
                            }};
    }
    if (!spline.visible) {
        return settingAdvice(tr("“%1” is uploaded, but hidden in the view.").arg(name), tr("Show Spline"), spline.id,
                             [](SceneSpline& changed) { changed.visible = true; });
    }
    return std::nullopt;
}

UploadAdvice UploadAdvice::aboutRefusal(const Document& document, const gpu::Upload& upload,
                                        const gpu::RefusedSpline& refused, const gpu::DriverLimits& limits) {
    // Half of what is left, so that there is room for the curve to grow.
    const std::size_t most = std::min(limits.storageBytes / sizeof(SampleRecord), limits::tableEntries);
    const std::size_t room = (most - std::min(most, upload.table.samples.size())) / 2;
    const Curve& curve = document.curve(refused.id);
    if (room < 2 || curve.length() == 0)
        return {asSentence(refused.reason)};
    TableDensity density;
    if (curve.segmentCount() * std::size_t(density.samplesPerSegment) >= room)
        density.interval = curve.length() / double(room - 1);
    return settingAdvice(asSentence(refused.reason), tr("Use Fewer Entries"), refused.id,
                         [density](SceneSpline& changed) { changed.density = density; });
}

} // namespace batten::app
