#include "app/cli/motion_options.h"

#include "io/assets/asset_paths.h"
#include "io/text.h"
#include "model/curve/size_limits.h"
#include "model/scene/motion_places.h"

#include <algorithm>

namespace batten::cli {

void MotionOptions::declare(Arguments& arguments) {
    arguments.addOption({"keep-speed"}, "M/S", Text::tr("Give each spline a motion at this speed."));
    arguments.addOption({"duration"}, "SECONDS", Text::tr("Give each spline a motion that takes this long."));
    arguments.addOption({"ease"}, "IN[,OUT]", Text::tr("The seconds in which that motion starts and stops."));
    arguments.addFlag({"camera"}, Text::tr("Make each spline's rider a camera. The next three imply it."));
    arguments.addOption({"fov"}, "DEGREES",
                        Text::tr("Its vertical field of view. The default is {0}.", CameraRig().fov));
    arguments.addOption({"aspect"}, "W:H", Text::tr("The shape of its frame. The default is 16:9."));
    arguments.addOption({"look-at"}, "X,Y,Z", Text::tr("The place that it looks at all the way."));
    arguments.addOption({"train"}, "MODEL", Text::tr("The model that each rider carries."));
    arguments.addOption({"cars"}, "N", Text::tr("How many of them it carries."));
    arguments.addOption({"car-spacing"}, "METRES",
                        Text::tr("How far apart they are. The default is {0}.", Train().spacing));
}

MotionOptions::MotionOptions(const Arguments& arguments)
    : speed_(arguments.positive("keep-speed")), duration_(arguments.positive("duration")),
      eases_(arguments.numbers("ease")), camera_(arguments.has("camera")), fov_(arguments.positive("fov")),
      lookAt_(arguments.positions("look-at")), model_(arguments.text("train")),
      cars_(arguments.integer("cars", 1, limits::cars)), carSpacing_(arguments.positive("car-spacing")) {
    arguments.oneOf({"keep-speed", "duration"});
    if (!eases_.empty() && !duration_)
        throw UsageError(Text::tr("--{0} needs --{1}", "ease", "duration"));
    if (eases_.size() > 2 || std::ranges::any_of(eases_, [](double seconds) { return seconds < 0; }))
        arguments.failExpecting("ease", Text::tr("one or two times in seconds, such as 2 or 2,0"));
    if (fov_ && (*fov_ < CameraRig::narrowestFov || *fov_ > CameraRig::widestFov))
        arguments.failExpecting("fov", Text::tr("an angle from 1 to 179 degrees"));
    if (arguments.has("aspect")) {
        const QStringList sides = arguments.text("aspect").split(':');
        aspect_ = sides.front().toDouble() / (sides.size() == 2 ? sides.back().toDouble() : 1);
        if (sides.size() > 2 || !(*aspect_ >= 0.01 && *aspect_ <= 100))
            arguments.failExpecting("aspect", Text::tr("a ratio such as 16:9 or 2.39"));
    }
}

void MotionOptions::applyMotion(SceneSpline& spline, const SceneFolder& folder) const {
    const bool hasTrain = !model_.isEmpty() || cars_ || carSpacing_;
    if (!speed_ && !duration_ && !hasTrain)
        return;
    Motion& motion = spline.motion ? *spline.motion : spline.motion.emplace();
    motion.kind = speed_ ? MotionKind::Speed : duration_ ? MotionKind::Duration : motion.kind;
    motion.speed = speed_.value_or(motion.speed);
    motion.duration = duration_.value_or(motion.duration);
    motion.easeIn = eases_.empty() ? motion.easeIn : eases_.front();
    motion.easeOut = eases_.empty() ? motion.easeOut : eases_.back();
    if (!hasTrain)
        return;
    Train& train = motion.train ? *motion.train : motion.train.emplace();
    if (const std::string name = model_.toStdString(); !name.empty())
        train.model = isBuiltInModel(name) ? name : io::assetPath(folder, model_);
    train.count = cars_.value_or(train.count);
    train.spacing = carSpacing_.value_or(train.spacing);
}

void MotionOptions::applyCamera(SceneSpline& spline) const {
    if (!camera_ && !fov_ && !aspect_ && lookAt_.empty())
        return;
    CameraRig& camera = spline.camera ? *spline.camera : spline.camera.emplace();
    camera.fov = fov_.value_or(camera.fov);
    camera.aspect = aspect_.value_or(camera.aspect);
    if (fov_)
        std::erase_if(spline.channels, [](const Channel& channel) { return channel.name == fovChannel; });
    if (!lookAt_.empty())
        camera.targets = {{{0, double(spline.segmentCount())}, lookAt_.back()}};
}

void MotionOptions::apply(Scene& scene) const {
    for (SceneSpline& spline : scene.splines) {
        applyMotion(spline, scene.settings.folder);
        applyCamera(spline);
        try {
            requireSoundMotion(spline);
        } catch (const Error& error) {
            throw Error(Text::tr("spline {0}: {1}", io::excerpt(spline.name), error.what()));
        }
    }
}

} // namespace batten::cli
