#include "io/import/camera_takes.h"

#include "io/export_report.h"
#include "io/import_space.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {

std::vector<double> viewTimes(std::vector<double> keyTimes) {
    std::erase_if(keyTimes, [](double time) { return !limits::inRange(time); });
    std::ranges::sort(keyTimes);
    std::vector<double> times;
    for (const double time : keyTimes) {
        const double from = times.empty() ? time : times.back();
        const double longest = std::max(0.05, (keyTimes.back() - keyTimes.front()) / 20'000);
        const int steps = time - from > longest ? int(std::ceil(2 * (time - from) / longest)) : 1;
        for (int step = 1; step <= steps && (times.empty() || time - from > 1e-5); ++step)
            times.push_back(std::lerp(from, time, double(step) / steps));
    }
    requirePointRoom(times.size());
    return times;
}

ViewAt viewThrough(const Mat4& toWorld, const Vec3& look, const Vec3& up, double time, double fov) {
    const Vec3 ahead = unitOr(Mat3(toWorld) * look, look);
    return {{Vec3(toWorld[3]), ahead, squareTo(ahead, Mat3(toWorld) * up), fov}, time};
}

bool changesView(std::span<const ViewAt> views) {
    const auto isAsAtFirst = [&](const ViewAt& view) {
        return glm::distance(view.position, views[0].position) < 1e-4 && std::abs(view.fov - views[0].fov) < 0.01 &&
               glm::distance(view.look, views[0].look) + glm::distance(view.up, views[0].up) < 1e-4;
    };
    return !std::ranges::all_of(views, isAsAtFirst);
}

void addCameraTake(Findings& findings, std::vector<ViewAt> views, double aspect, const std::string& name, UpAxis up,
                   double metresPerUnit) {
    for (ViewAt& view : views) {
        view = {{toBattenAxes(view.position, up) * metresPerUnit, toBattenAxes(view.look, up),
                 toBattenAxes(view.up, up), view.fov},
                view.time};
        if (!limits::inRange(view.position) || !limits::inRange(view.look + view.up) || !limits::inRange(view.fov))
            throw Error(Text::tr("a coordinate is not finite or is beyond the limit of 1e9"));
    }

    std::vector<SceneSpline>& splines = findings.scene().splines;
    findings.scene().assignIds();
    const SplineId id = findings.scene().unusedId();
    FittedShot fitted = fitShot(std::move(views), id + 1);
    fitted.camera.id = id;
    if (aspect >= 0.01 && aspect <= 100 && std::abs(aspect - CameraRig().aspect) > 1e-4)
        fitted.camera.camera->aspect = aspect;
    // Three more quarter turns about X take the axes back to the file's.
    const auto add = [&](SceneSpline spline, const std::string& wanted) {
        const Vec3 reference = spline.up;
        for (const double factor : {1 / metresPerUnit, 1.0, 1.0}) {
            toBattenSpace(spline, up, factor);
            aimTargetsInBattenSpace(spline, up, factor);
        }
        if (reference != axisY)
            spline.up = toBattenAxes(toBattenAxes(toBattenAxes(reference, up), up), up);
        findings.add(std::move(spline), wanted);
    };
    add(std::move(fitted.camera), name);
    const std::string given = splines.back().name;
    if (fitted.aim)
        add(std::move(*fitted.aim), given + " aim");
    if (fitted.degreesOff > 1 || fitted.metresOff > 0.1) {
        findings.note(Text::tr("the camera {0} moves too abruptly to follow closely, and is up to {1} and {2:.1f}° off",
                               excerpt(given), describeGap(fitted.metresOff), fitted.degreesOff));
    }
}

} // namespace batten::io
