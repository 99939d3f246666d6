#pragma once

#include "io/document/versions.h"
#include "io/format.h"
#include "io/json/json_writer.h"

namespace batten::io {

/// Reads splines' motions, cameras and heartlines.
class MotionReader {
public:
    MotionReader(DocumentReading& reading, Notes& notes) : reading_(reading), notes_(notes) {}

    /// `index` is the spline's place in the scene. `requireSoundPlaces` checks the values afterwards.
    void read(JsonFields& fields, SceneSpline& spline, std::size_t index);
    /// Finds the splines that targets name, and throws an Error if one is not there. Text from the clipboard may
    /// give the ids of splines that were left behind.
    void resolve(Scene& scene, bool isClipping) const;

private:
    struct Naming {
        std::size_t spline = 0;
        std::size_t target = 0;
        std::optional<std::string> name; ///< Or else the target has an id.
    };

    Motion readMotion(const JsonValue& value, const std::string& splineName);
    CameraRig readCamera(const JsonValue& value, std::size_t spline);

    DocumentReading& reading_;
    Notes& notes_;
    std::vector<Naming> namings_;
};

/// The train's model is written as a path from `to`.
void writeMotion(JsonWriter& json, const SplineContents& spline, const SceneFolder& from, const SceneFolder& to);

} // namespace batten::io
