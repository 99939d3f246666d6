#pragma once

#include "io/format.h"

#include <map>

namespace batten::io {

struct MeshScene;

/// The file NAME.import beside an export, which tells Godot 4 how to import it. Godot and its user write there too, so
/// all else in it is kept, and so is any of our settings that the user has changed since.
class GodotImportSettings {
public:
    /// `importer` and `params` are what a new file starts with.
    GodotImportSettings(const Target& target, std::string_view importer, std::string_view params = {});

    /// Compressed vertices have 16 bits, which is 2 cm across 1.5 km.
    void keepVerticesExact();
    /// The optimiser would keep a few keys of a ride, and leave the track by metres.
    void keepAnimationKeys();
    /// Godot samples every animation afresh, this many times a second. Returns the rate that it will use.
    double setFrameRate(double rate);
    /// Shows each level of detail at its own distances, in place of the levels that Godot would make.
    void showLevelsInTurn(const MeshScene& scene);
    void setLooping(const std::string& animation, bool loops);

    /// Writes the file, unless nothing in it changes.
    void write() const;

private:
    /// Godot's text for a value, or the entries of a dictionary that has been opened.
    struct Value {
        std::string text;
        std::map<std::string, Value> entries;

        Value& operator[](const std::string& key);
        std::string written() const;
    };

    /// `usual` is what Godot fills in by itself. Returns the value that holds.
    std::string set(const std::vector<std::string>& keys, const std::string& wanted, const std::string& usual);
    void leaveAlone(const std::string& cause);

    const Target& target_;
    std::string text_;
    bool isNew_ = false;
    std::string importer_; ///< Empty if the file is to be left alone.
    Value params_;
};

/// Without this, Godot 4 imports each column of a CSV file as a translation.
void keepFromGodotsImporter(const Target& target);

} // namespace batten::io
