#include "io/godot/import_settings.h"

#include "io/file_names.h"
#include "io/godot/godot_text.h"
#include "io/mesh/mesh_scene.h"
#include "io/text.h"

#include <QFileInfo>

#include <algorithm>

namespace batten::io {
namespace {

QString settingsFile(const Target& target) {
    return target.path + ".import";
}

std::string settingsFileName(const Target& target) {
    return QFileInfo(settingsFile(target)).fileName().toStdString();
}

/// Empty if there are none yet.
std::string storedSettings(const Target& target) {
    std::string text = isFile(settingsFile(target)) ? readFile(settingsFile(target)) : std::string();
    std::erase(text, '\r');
    return text;
}

GodotSection sectionIn(std::string_view text, std::string_view tag) {
    const std::vector<GodotSection> sections = parseGodotSections(text);
    const auto found = std::ranges::find(sections, tag, &GodotSection::tag);
    return found == sections.end() ? GodotSection() : *found;
}

/// What Godot makes of a node's name, as it stands between quotes.
std::string nameInNodePath(std::string_view name) {
    std::string text;
    for (const char letter : name) {
        text += letter == '\\' ? "\\" : "";
        text += std::string_view(".:@/\"%").find(letter) == std::string_view::npos ? letter : '_';
    }
    return text;
}

/// Godot may write 60 back as 60.0.
bool isSameSetting(const std::string& a, const std::string& b) {
    return a == b || (parseNumber(a) && parseNumber(a) == parseNumber(b));
}

} // namespace

GodotImportSettings::Value& GodotImportSettings::Value::operator[](const std::string& key) {
    if (!text.empty()) {
        for (const auto& [name, value] : godotEntries(text))
            entries[std::string(name)].text = value;
        text.clear();
    }
    return entries[key];
}

std::string GodotImportSettings::Value::written() const {
    if (!text.empty())
        return text;
    std::string list;
    for (const auto& [key, value] : entries)
        list += fmt::format("{}\n\"{}\": {}", list.empty() ? "" : ",", key, value.written());
    return '{' + list + "\n}";
}

GodotImportSettings::GodotImportSettings(const Target& target, std::string_view importer, std::string_view params)
    : target_(target), text_(storedSettings(target)), isNew_(trimmed(text_).empty()) {
    if (isNew_)
        text_ = fmt::format("[remap]\n\nimporter=\"{}\"\n\n[params]\n{}", importer, params);
    try {
        importer_ = unquoteGodot(sectionIn(text_, "remap").properties["importer"]);
        if (importer_.empty())
            throw Error(Text::tr("it names no importer"));
        if (importer_ != importer && importer_ != "scene" && importer_ != "animation_library")
            importer_.clear(); // Its user has chosen to keep or skip the file, or a plug-in's importer.
        else if (sectionIn(text_, "params").tag.empty())
            text_ += "\n[params]\n";
        for (const auto& [key, value] : sectionIn(text_, "params").properties)
            params_[std::string(key)].text = value;
    } catch (const Error& error) {
        leaveAlone(error.what());
    }
}

void GodotImportSettings::leaveAlone(const std::string& cause) {
    importer_.clear();
    target_.notes.push_back(Text::tr("{0} is left as it is, so Godot may show more error than is reported here; delete "
                                     "it and export again. It cannot be read: {1}",
                                     settingsFileName(target_), cause));
}

std::string GodotImportSettings::set(const std::vector<std::string>& keys, const std::string& wanted,
                                     const std::string& usual) {
    if (importer_.empty())
        return usual;
    try {
        Value* setting = &params_;
        std::string path;
        for (const std::string& key : keys) {
            setting = &(*setting)[key];
            path += (path.empty() ? "" : "/") + key;
        }
        // What we set last time is noted in the one parameter that Godot hands on unread. An OBJ's importer has none.
        Value unkept;
        Value& ours = importer_ == "wavefront_obj" ? unkept : params_["_subresources"]["batten"][path];
        const bool untouched = setting->text.empty() || isSameSetting(setting->text, wanted) ||
                               isSameSetting(setting->text, ours.text.empty() ? usual : ours.text);
        if (untouched) {
            setting->text = ours.text = wanted;
            return wanted;
        }
        if (ours.text.empty())
            ours.text = usual;
        target_.notes.push_back(Text::tr("{0} keeps your own {1}={2}, where Batten would set {3}",
                                         settingsFileName(target_), keys.back(), setting->text, wanted));
        return setting->text;
    } catch (const Error& error) {
        leaveAlone(error.what());
        return usual;
    }
}

void GodotImportSettings::keepVerticesExact() {
    set({importer_ == "wavefront_obj" ? "force_disable_mesh_compression" : "meshes/force_disable_compression"}, "true",
        "false");
}

void GodotImportSettings::keepAnimationKeys() {
    set({"_subresources", "nodes", "PATH:AnimationPlayer", "optimizer/enabled"}, "false", "true");
}

double GodotImportSettings::setFrameRate(double rate) {
    const std::optional<double> held = parseNumber(set({"animation/fps"}, fmt::format("{}", rate), "30"));
    return held > 0.0 && std::isfinite(*held) ? *held : rate;
}

void GodotImportSettings::showLevelsInTurn(const MeshScene& scene) {
    if (target_.options.game.lods == 0)
        return;
    set({"meshes/generate_lods"}, "false", "true");
    for (const MeshSpline* node : scene.nodes()) {
        for (const MeshPart& part : node->parts) {
            const std::string path = "PATH:" + nameInNodePath(node->name) + '/' +
                                     (part.chunk ? nameInNodePath(node->chunks[*part.chunk].name) + '/' : "") +
                                     nameInNodePath(part.name);
            for (const auto& [key, metres] : {std::pair("mesh_instance/visibility_range_begin", part.shownBetween.x),
                                              std::pair("mesh_instance/visibility_range_end", part.shownBetween.y)}) {
                if (metres > 0)
                    set({"_subresources", "nodes", path, key}, fmt::format("{:.1f}", metres), "0");
            }
        }
    }
}

void GodotImportSettings::setLooping(const std::string& animation, bool loops) {
    set({"_subresources", "animations", animation, "settings/loop_mode"}, loops ? "1" : "0", "0");
}

void GodotImportSettings::write() const {
    if (importer_.empty())
        return;
    std::string text = text_;
    for (const auto& [key, value] : params_.entries) {
        const GodotSection params = sectionIn(text, "params");
        const auto offsetOf = [&](std::string_view part) { return std::size_t(part.data() - text.data()); };
        if (const auto found = params.properties.find(key); found != params.properties.end())
            text.replace(offsetOf(found->second), found->second.size(), value.written());
        else
            text.insert(text.find(']', offsetOf(params.tag)) + 1, '\n' + key + '=' + value.written());
    }
    if (isNew_ || text != text_)
        target_.files.open(settingsFile(target_)).write(text);
}

void keepFromGodotsImporter(const Target& target) {
    const std::string stored = storedSettings(target);
    if (trimmed(stored).empty() || stored.find("importer=\"csv_translation\"") != std::string::npos)
        target.files.open(settingsFile(target)).write("[remap]\n\nimporter=\"keep\"\n");
}

} // namespace batten::io
