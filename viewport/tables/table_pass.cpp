#include "gpu/gl.h"
#include "model/curve/float_rounding.h"
#include "model/motion/timing.h"
#include "viewport/tables/table_labels.h"
#include "viewport/tables/table_preview.h"

#include <algorithm>

namespace batten {
namespace {

enum class Glyph { Chord, Entry, Frame, Marker };

constexpr std::array<std::string_view, 4> glyphSwitches{"CHORDS", "ENTRIES", "FRAMES",
                                                        "MARKERS"}; ///< Of stations.vert.
constexpr std::array strokesInGlyph{1, 2, 11, 2};
constexpr std::size_t mostCells = 20'000;
constexpr std::size_t mostFrames = 1'500;
constexpr std::size_t mostMarkers = 4'000;

struct StationList {
    StationList() { vertices.describe(buffer, {4, 4, 4, 4, 4}, 1); }

    std::optional<std::vector<TableQuery>> queries; ///< What the buffer holds the answers to.
    gpu::Buffer buffer;
    gpu::VertexArray vertices;
};

/// A question put to the reader. A new one waits until the last is answered, so that they never pile up.
template <typename Question>
class Enquiry {
public:
    /// Calls `take(question, hit)` for an answer that has come. Returns whether one is still to come.
    template <typename Ask, typename Take>
    bool pursue(const Question& question, const Ask& ask, const Take& take) {
        collect(take);
        if (!search_ && asked_ != question) {
            asked_ = question;
            search_ = ask();
            collect(take);
        }
        return search_ != nullptr;
    }

private:
    template <typename Take>
    void collect(const Take& take) {
        if (search_ && search_->isDone())
            take(*asked_, std::exchange(search_, nullptr)->hit());
    }

    std::optional<Question> asked_;
    std::unique_ptr<TableReader::Search> search_;
};

/// Four to a segment, so that bunching shows within one.
std::vector<TableQuery> markerQueries(const TablePreview& preview, std::span<const std::size_t> splines) {
    std::vector<TableQuery> queries;
    for (const std::size_t spline : splines) {
        const Curve& curve = *preview.upload->splines[spline].curve;
        if (curve.length() == 0)
            continue;
        const std::size_t count =
            std::min(std::max<std::size_t>(4 * curve.segmentCount(), 12), mostMarkers / splines.size() + 1);
        const double end = preview.markersByKey ? double(curve.segmentCount()) : curve.length();
        const auto timing = preview.timingOf ? preview.timingOf(preview.upload->splines[spline].id) : nullptr;
        for (const double share :
             timing ? markerShares(*timing, curve.length(), preview.seconds, count) : std::vector<double>())
            queries.push_back({.spline = std::int32_t(spline), .place = float(end * share)});
    }
    return queries;
}

/// One on the first entry of each cell, leaving out those that would crowd the one before.
std::vector<TableQuery> frameQueries(const Table& table, std::span<const TableQuery> cells, const Camera& camera) {
    constexpr double roomPixels = 40;
    std::vector<TableQuery> queries;
    Vec2 last(infinity);
    for (const TableQuery& cell : cells) {
        const SampleRecord& entry = table.samplesOf(table.splines[std::size_t(cell.spline)])[std::size_t(cell.entry)];
        const auto pixel = camera.project(entry.position);
        if (pixel && glm::distance(*pixel, last) >= roomPixels && queries.size() < mostFrames) {
            last = *pixel;
            queries.push_back({.spline = cell.spline, .place = entry.distance});
        }
    }
    return queries;
}

/// Puts first the cells whose entry may have room for a dot, and returns how many they are.
std::size_t putDottedFirst(std::vector<TableQuery>& cells, const Table& table, const Camera& camera) {
    constexpr double leastRoomPixels = 9.5; // stations.vert fades them in from 10.
    const auto undotted = std::stable_partition(cells.begin(), cells.end(), [&](const TableQuery& cell) {
        const std::span<const SampleRecord> entries = table.samplesOf(table.splines[std::size_t(cell.spline)]);
        const Vec3 from = entries[std::size_t(cell.entry)].position;
        const double room = glm::distance(from, Vec3(entries[std::size_t(cell.nextEntry)].position));
        return room == 0 || (cell.nextEntry == cell.entry + 1 && room > leastRoomPixels * camera.metresPerPixel(from));
    });
    return std::size_t(undotted - cells.begin());
}

class TablePass : public Pass {
public:
    explicit TablePass(TablePreview& preview) : preview_(preview) {
        preview_.onGpu = gpu::hasCompute();
        if (preview_.onGpu)
            preview_.limits = gpu::DriverLimits::current();
        notify(preview_.answered);
    }

    void draw(const DrawContext& context) override {
        try {
            if (upload_ != preview_.upload)
                takeUpload();
            shown_.clear();
            if (!upload_ || !preview_.failure.empty())
                return;
            for (std::size_t i = 0; i < upload_->splines.size(); ++i) {
                if (const Spline* spline = context.document.find(upload_->splines[i].id); spline && spline->visible)
                    shown_.push_back(i);
            }
            enquire(context.camera);
            drawTables(context);
        } catch (const Error& error) {
            preview_.failure = error.what();
            notify(preview_.answered);
        }
    }

    bool mayDraw() const override { return preview_.upload != nullptr; }

    void annotate(const DrawContext& /*context*/, Overlay& overlay) override {
        if (upload_)
            labelTables(preview_, shown_, overlay);
    }

private:
    static void notify(const std::function<void()>& listener) {
        if (listener)
            listener();
    }

    void takeUpload() {
        upload_ = preview_.upload;
        probing_ = {};
        picking_ = {};
        cells_.queries.reset();
        frames_.queries.reset();
        if (!std::exchange(preview_.failure, {}).empty())
            notify(preview_.answered);
        if (!reader_ && !upload_)
            return;
        if (!reader_)
            reader_ = preview_.onGpu ? makeComputeReader() : makeCpuReader();
        reader_->setUpload(upload_ ? upload_ : std::make_shared<gpu::Upload>());
    }

    void enquire(const Camera& camera) {
        bool waiting = false;
        if (preview_.probe) {
            waiting = probing_.pursue(
                *preview_.probe, [&] { return reader_->findNearest(*preview_.probe); },
                [&](const Vec3& position, const std::optional<TableHit>& hit) {
                    const auto exact = exactNearest(*upload_, position);
                    preview_.probed = hit && exact ? std::optional<ProbeAnswer>({*hit, *exact}) : std::nullopt;
                    notify(preview_.answered);
                });
        } else {
            probing_ = {};
        }
        if (const auto cursor = preview_.cursor ? preview_.cursor() : std::nullopt) {
            waiting |= picking_.pursue(
                {*cursor, camera}, [&] { return reader_->pick(shown_, camera, *cursor); },
                [&](const auto& /*question*/, const std::optional<TableHit>& hit) { preview_.underCursor = hit; });
        } else {
            picking_ = {};
            preview_.underCursor.reset();
        }
        if (waiting)
            notify(preview_.awaitsGpu);
    }

    void locate(StationList& list, StationKind kind, std::vector<TableQuery> queries) {
        if (list.queries == queries)
            return;
        reader_->locate(kind, queries, list.buffer);
        list.queries = std::move(queries);
    }

    void drawTables(const DrawContext& context) {
        const Camera& camera = context.camera;
        std::size_t dotted = 0;
        if (preview_.entries || preview_.frames) {
            const double cellPixels = context.options.moving ? 12 : 6;
            auto cells = cellsInView(upload_->table, shown_, camera, camera.region().grown(30), cellPixels, mostCells);
            if (preview_.frames)
                locate(frames_, StationKind::AtDistance, frameQueries(upload_->table, cells, camera));
            if (preview_.entries) {
                cells = withLastEntries(std::move(cells));
                dotted = putDottedFirst(cells, upload_->table, camera);
                locate(cells_, StationKind::Cell, std::move(cells));
            }
        }
        if (preview_.markers) {
            markers_.queries.reset();
            locate(markers_, preview_.markersByKey ? StationKind::AtKey : StationKind::AtDistance,
                   markerQueries(preview_, shown_));
        }

        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        if (preview_.veil && !shown_.empty())
            drawVeil();
        if (preview_.entries) {
            drawGlyphs(context, cells_, Glyph::Chord, cells_.queries->size());
            drawGlyphs(context, cells_, Glyph::Entry, dotted);
        }
        if (preview_.frames)
            drawGlyphs(context, frames_, Glyph::Frame, frames_.queries->size());
        if (preview_.markers)
            drawGlyphs(context, markers_, Glyph::Marker, markers_.queries->size());
    }

    /// A cell draws the entry at its start, so each spline's last entry needs one of its own.
    std::vector<TableQuery> withLastEntries(std::vector<TableQuery> cells) const {
        for (const std::size_t spline : shown_) {
            if (const auto last = std::int32_t(upload_->table.splines[spline].sampleCount) - 1; last > 0)
                cells.push_back({std::int32_t(spline), last, last});
        }
        return cells;
    }

    void useProgram(const DrawContext& context, Glyph glyph) {
        std::optional<gpu::Program>& program = programs_.at(std::size_t(glyph));
        if (!program)
            program.emplace("preview/stations", std::span(glyphSwitches).subspan(std::size_t(glyph), 1));
        context.use(*program);
        const Vec3& target = context.camera.target();
        program->set("origin", glm::vec3(target));
        program->set("originRest", glm::vec3(target - roundedToFloat(target)));
        program->set("metresPerPixel", float(context.camera.metresPerPixel(target)));
        program->set("nearestW", float(context.camera.nearest()));
        program->set("tolerance", float(preview_.tolerance));
        program->set("markerInk", palette::width);
        program->set("outlineInk", palette::outline);
        const std::array frameInks{palette::axes[0], palette::axes[1], palette::axes[2], palette::roll};
        glUniform4fv(glGetUniformLocation(program->id(), "frameInks"), frameInks.size(), &frameInks[0].x);
        glUniform4fv(glGetUniformLocation(program->id(), "errorInks"), palette::tableErrors.size(),
                     &palette::tableErrors[0].x);
    }

    void drawVeil() {
        if (!veil_) {
            veil_.emplace(std::initializer_list<gpu::Program::Stage>{
                {GL_VERTEX_SHADER, gpu::shaderSource("whole_view.vert")},
                {GL_FRAGMENT_SHADER, gpu::shaderSource("preview/veil.frag")}});
        }
        veil_->use();
        veil_->set("ink", faded(palette::background, 0.72F));
        noVertices_.bind();
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    void drawGlyphs(const DrawContext& context, const StationList& list, Glyph glyph, std::size_t count) {
        if (count == 0)
            return;
        useProgram(context, glyph);
        list.vertices.bind();
        glDrawArraysInstanced(GL_TRIANGLES, 0, 6 * strokesInGlyph.at(static_cast<std::size_t>(glyph)),
                              static_cast<GLsizei>(count));
    }

    TablePreview& preview_;
    std::shared_ptr<const gpu::Upload> upload_;
    std::vector<std::size_t> shown_; ///< Indices in the upload.
    std::unique_ptr<TableReader> reader_;
    Enquiry<Vec3> probing_;
    Enquiry<std::pair<Vec2, Camera>> picking_;
    std::array<std::optional<gpu::Program>, glyphSwitches.size()> programs_;
    std::optional<gpu::Program> veil_;
    gpu::VertexArray noVertices_;
    StationList cells_;
    StationList frames_;
    StationList markers_;
};

} // namespace

std::vector<double> markerShares(const Timing& timing, double length, double seconds, std::size_t count) {
    std::vector<double> shares;
    for (std::size_t i = 0; i < count; ++i) {
        const double time = wrapped(seconds + timing.duration() * double(i) / double(count), timing.duration());
        shares.push_back(std::min(timing.atTime(time).distance / length, 1.0));
    }
    return shares;
}

std::unique_ptr<Pass> makeTablePass(TablePreview& preview) {
    return std::make_unique<TablePass>(preview);
}

} // namespace batten
