#include "viewport/render/stage_painter.h"

#include "viewport/render/grid.h"
#include "viewport/render/shadow_maps.h"
#include "viewport/stage/surface_uniforms.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace batten {
namespace {

using Role = StagedMesh::Role;

/// Darkens a reference that has no texture, as curves and labels would be lost on a white one.
constexpr Vec4 clayTint(0.66, 0.72, 0.46, 1);

/// From -0.5 to 0.5. No two of the 16 share a row or a column, the first is in the middle, and the first four are even.
Vec3 jitterOf(const Exposure& exposure) {
    constexpr std::array order{0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    return glm::fract(0.5 + Vec3(1, 11, 7) * (order.at(exposure.sample.value_or(0) % order.size()) / 16.0)) - 0.5;
}

void setDaylight(const gpu::Program& program, const Exposure& exposure) {
    const Camera& camera = exposure.sight.camera;
    // Far enough that its rays are parallel.
    const Vec3 eye =
        camera.orthographic() ? -camera.forward() * 1000.0 * camera.distance() : camera.eye() - camera.target();
    program.set("eye", glm::vec3(eye));
    program.set("haze", float(camera.orthographic() ? 0 : hazeSeenFrom(glm::length(eye))));
    program.set("towardsSun", glm::vec3(towardsSun()));
    program.set("shadowJitter", glm::vec3(jitterOf(exposure) * 2.4));
    exposure.shadows.bind(program, camera.target());
}

void setBackdrop(const gpu::Program& program, const Sight& sight) {
    const Camera& camera = sight.camera;
    const Vec2 half = camera.size() * (camera.metresPerPixel(camera.target()) / 2);
    const auto acrossView = [&](const Vec3& middle, double scale) {
        return glm::mat4(Mat4(Vec4(camera.right() * half.x * scale, 0), Vec4(camera.up() * half.y * scale, 0), Vec4(0),
                              Vec4(middle, 1)));
    };
    const Vec3 back = camera.eye() - camera.target();
    const double plain = sight.plain - camera.target().y;
    program.set("plain", float(plain));
    if (!camera.orthographic()) {
        program.set("clipToStart", acrossView(back, 0));
        program.set("clipToRay", acrossView(-back, 1));
    } else if (camera.view() == View::Top) {
        program.set("clipToStart", acrossView(back + axisY * plain, 1));
        program.set("clipToRay", acrossView(-back, 0));
    } else {
        // Level rays would never meet the ground, so there is only sky.
        program.set("clipToStart", acrossView(back, 0));
        program.set("clipToRay", acrossView(axisY * 0.4 * camera.distance() - back * (1 + camera.forward().y), 0.5));
    }
}

bool isSameSurface(const DrawList::Entry& a, const DrawList::Entry& b) {
    return a.mesh == b.mesh && a.patch->part == b.patch->part && a.patch->submesh == b.patch->submesh;
}

void restoreDrawingState() {
    for (const GLenum feature : {GL_DEPTH_TEST, GL_BLEND, GL_CULL_FACE, GL_POLYGON_OFFSET_FILL})
        glDisable(feature);
    glDepthMask(GL_TRUE);
    glFrontFace(GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

} // namespace

StagePainter::StagePainter() {
    corners_.upload<float>(GL_ARRAY_BUFFER, wholeViewCorners, GL_STATIC_DRAW);
    wholeView_.describe(corners_, {3});
}

const gpu::Program& StagePainter::use(const std::string& vertex, const std::string& fragment,
                                      const Switches& switches) {
    auto found = programs_.find({fragment, switches});
    if (found == programs_.end()) {
        const std::initializer_list<gpu::Program::Stage> stages{
            {GL_VERTEX_SHADER, gpu::shaderSource(vertex, switches)},
            {GL_FRAGMENT_SHADER, gpu::shaderSource(fragment, switches)}};
        found = programs_.try_emplace({fragment, switches}, stages).first;
    }
    found->second.use();
    return found->second;
}

void StagePainter::begin(const Exposure& exposure) {
    const Sight& sight = exposure.sight;
    const Scissor scissor(exposure.area);
    restoreDrawingState();
    glClearColor(sight.background.r, sight.background.g, sight.background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (sight.shading == Shading::Daylight) {
        const gpu::Program& program = use("scene/backdrop.vert", "scene/backdrop.frag", {"TWO_SHADOW_MAPS"});
        setDaylight(program, exposure);
        setBackdrop(program, sight);
        wholeView_.bind();
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    if (sight.grid) {
        const bool onPale = sight.shading == Shading::Daylight || sight.background == palette::lightBackground;
        Overlay grid(sight.camera);
        drawGrid(grid, false, onPale ? faded(palette::activeCurve, 0.75F) : palette::grid);
        overlays_.paint(sight, grid.shapes(), nullptr, exposure.area);
    }
}

const gpu::Program& StagePainter::useSurface(const DrawList::Entry& entry, Switches switches, const Vec3& origin) {
    const Material& material = *entry.material;
    if (material.alphaCutoff)
        switches.emplace_back("CUTOUT");
    if (material.texture || entry.mesh->image)
        switches.emplace_back("TEXTURED");
    const gpu::Program& program = use("scene/surface.vert", "scene/surface.frag", switches);
    const Mat4 placing = entry.mesh->placing(*entry.drawable, origin);
    const BuiltPart& part = entry.drawable->built->parts[entry.patch->part];
    program.set("placing", glm::mat4(placing));
    program.set("normalPlacing", glm::mat4(normalPlacing(placing)));
    program.set("painted", int(!part.model->submeshes[entry.patch->submesh].mesh.colors.empty()));
    glFrontFace(glm::determinant(placing) < 0 ? GL_CW : GL_CCW);
    setSurfaceUniforms(material, [&](const char* name, const auto& value) { program.set(name, value); });
    if (entry.mesh->image)
        store_.bindImage(entry.mesh->image);
    else if (material.texture)
        store_.bindTexture(material.texture, 0);
    return program;
}

void StagePainter::setUpSurface(const Exposure& exposure, const DrawList::Entry& entry) {
    const Sight& sight = exposure.sight;
    const Camera& camera = sight.camera;
    const StagedMesh& mesh = *entry.mesh;
    const Material& material = *entry.material;
    const bool isPart = mesh.role == Role::Parts;
    const bool isImage = mesh.role == Role::Image;
    const bool isWire = sight.shading == Shading::Wireframe && !isImage;
    const bool isLit = sight.shading == Shading::Daylight && !isImage;
    const auto maps = surfaceMaps(material);
    const bool hasMaps = isLit && (maps[1].second || maps[2].second || maps[3].second);
    Switches switches;
    for (const auto& [name, on] : {std::pair("IMAGE", isImage),
                                   {"WIRE", isWire},
                                   {"DAYLIGHT", isLit},
                                   {"TWO_SHADOW_MAPS", isLit},
                                   {"MAPS", hasMaps},
                                   {"SCENERY", !isPart},
                                   {"CHECKER", sight.shading == Shading::Checker && isPart},
                                   {"CONTOURS", sight.contourStep > 0 && mesh.role == Role::Terrain}}) {
        if (on)
            switches.emplace_back(name);
    }
    const gpu::Program& program = useSurface(entry, std::move(switches), camera.target());

    const Vec2 shift = Vec2(jitterOf(exposure)) * 2.0 / Vec2(sight.size());
    program.set("worldToClip", glm::mat4(glm::translate(Mat4(1), Vec3(shift, 0)) * sight.toClip));
    program.set("sharpness", exposure.sample ? -1.2F : 0.0F);
    const bool oneSided = isPart && !material.doubleSided;
    program.set("oneSided", int(oneSided));
    const bool outlined =
        (exposure.sample || isWire) &&
        std::ranges::binary_search(mesh.outlined, entry.drawable->built->parts[entry.patch->part].source);
    program.set("outlined", int(outlined));
    const double brightness = isLit ? 1 : isWire && !isPart ? 0.4 : mesh.brightness;
    program.set("dimming", glm::vec4(glm::vec3(isWire ? palette::selected : sight.background), 1 - brightness));
    if (sight.contourStep > 0)
        program.set("contours", glm::vec2(std::fmod(camera.target().y / sight.contourStep, 5), 1 / sight.contourStep));
    if (isLit) {
        setDaylight(program, exposure);
        for (GLuint unit = 1; hasMaps && unit < maps.size(); ++unit) {
            program.set(maps.at(unit).first, int(unit));
            store_.bindTexture(maps.at(unit).second, unit);
        }
    } else {
        const Vec3 light = isPart ? Vec3(-0.45, 0.7, 1) : Vec3(-0.7, 0.55, 0.6);
        program.set("raking", int(!isPart));
        program.set("towardsLight",
                    glm::vec3(glm::normalize(Mat3(camera.right(), camera.up(), -camera.forward()) * light)));
        if (mesh.role == Role::Reference && !material.texture)
            program.set("color", glm::vec4(material.color * clayTint));
    }

    // Images hide nothing that is built, and each lies over those before it.
    const bool seeThrough = material.blended || isWire || isImage;
    (seeThrough ? glEnable : glDisable)(GL_BLEND);
    glBlendFuncSeparate(isImage ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                        outlined && !isWire ? GL_ZERO : GL_ONE);
    glDepthMask(seeThrough ? GL_FALSE : GL_TRUE);
    (isLit && oneSided ? glEnable : glDisable)(GL_CULL_FACE);
    glPolygonMode(GL_FRONT_AND_BACK, isWire ? GL_LINE : GL_FILL);
    // The ground is pushed back a little, so that a road or an image lying on it shows.
    (isPart || isImage ? glDisable : glEnable)(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.2F, 16);
}

void StagePainter::draw(const Exposure& exposure, std::span<const DrawList::Entry> entries) {
    const Scissor scissor(exposure.area);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i == 0 || !isSameSurface(entries[i - 1], entries[i]))
            setUpSurface(exposure, entries[i]);
        store_.draw(entries[i].drawable->built, *entries[i].patch);
    }
    restoreDrawingState();
}

void StagePainter::drawShadows(const Mat4& toClip, const Vec3& origin, std::span<const DrawList::Entry> entries) {
    restoreDrawingState();
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const DrawList::Entry& entry = entries[i];
        if (entry.material->blended || entry.mesh->image)
            continue;
        if (i == 0 || !isSameSurface(entries[i - 1], entry))
            useSurface(entry, {"SHADOW"}, origin).set("worldToSun", glm::mat4(toClip));
        store_.draw(entry.drawable->built, *entry.patch);
    }
    restoreDrawingState();
}

void StagePainter::finish(const Exposure& exposure, const Layer& sample, bool hasOutline) {
    const Sight& sight = exposure.sight;
    const Camera& camera = sight.camera;
    const bool isLit = sight.shading == Shading::Daylight;
    Switches switches;
    if (!isLit)
        switches.emplace_back("EDGES");
    if (hasOutline)
        switches.emplace_back("OUTLINE");
    const gpu::Program& program = use("whole_view.vert", "scene/finish.frag", switches);
    const int index = exposure.sample.value_or(0);
    program.set("depths", 1);
    sample.depths().bind(1);
    sample.colors().bind(0);
    program.set("depthToNearness", sight.depthToNearness);
    program.set("orthographic", int(camera.orthographic()));
    program.set("focalLength", float(sight.pixelRatio * camera.distance() / camera.metresPerPixel(camera.target())));
    program.set("pixelRatio", float(sight.pixelRatio));
    program.set("sampleIndex", index);
    program.set("occlusion", isLit ? 0.4F : 0.6F);
    program.set("outlineInk", glm::vec3(palette::selected));
    (index > 0 ? glEnable : glDisable)(GL_BLEND);
    glBlendColor(0, 0, 0, 1 / float(index + 1));
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    wholeView_.bind();
    glDrawArrays(GL_TRIANGLES, 0, 3);
    restoreDrawingState();
}

} // namespace batten
