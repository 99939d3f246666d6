#include "bench/core/baseline.h"
#include "bench/core/errors.h"
#include "bench/core/heap.h"
#include "bench/core/rows.h"
#include "bench/core/workloads.h"
#include "io/document/document_format.h"
#include "model/build/build.h"
#include "model/curve/nearest_index.h"
#include "model/curve/table_error.h"
#include "model/lanes/kernels.h"
#include "model/problems/problem.h"

#include <algorithm>

namespace batten::bench {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

/// Table entries, and also rings.
double stepsIn(const Scene& scene) {
    return double(16 * (scene.pointCount() - scene.splines.size()) + scene.splines.size());
}

std::vector<Built> buildAll(const Scene& scene) {
    std::vector<const SceneSpline*> splines;
    for (const SceneSpline& spline : scene.splines)
        splines.push_back(&spline);
    return buildSplines(splines);
}

/// The last spline is the furthest from the origin, so its error is the one that is reported.
void addBake(const std::string& workload, std::string_view side, const std::function<void(const Scene&)>& bakeAll,
             const std::function<SampleRecords(const Spline&)>& bakeOne) {
    addBenchmark("bake", workload, side, [=, error = CounterOnce()](State& state, const Scene& scene) {
        while (state.KeepRunning())
            bakeAll(scene);
        const Curve curve(scene.splines.back());
        state.counters["items"] = stepsIn(scene);
        state.counters["step"] = curve.length() / double(16 * curve.segmentCount());
        state.counters["floor"] = float32Floor(curve);
        error.set(state, "error", [&] { return worstPositionError(curve, bakeOne(scene.splines.back())); });
    });
}

/// `answer` goes from a spline that has not been measured to the nearest point to each query.
using Answer = std::function<std::vector<Vec3>(const Spline&, std::span<const Vec3> queries)>;

void addNearest(const std::string& workload, std::string_view side, std::size_t count, const Answer& answer) {
    addBenchmark("nearest", workload, side, [=, error = CounterOnce()](State& state, const Scene& scene) {
        const Spline& spline = scene.splines.front();
        const std::vector<Vec3> queries = queriesNear(spline, count);
        std::vector<Vec3> answers;
        while (state.KeepRunning())
            answers = answer(spline, queries);
        state.counters["items"] = double(count);
        answers.resize(std::min(count, judgedQueries));
        error.set(state, "error", [&] { return worstGapError(Curve(spline), queries, answers); });
    });
}

} // namespace

void addBakeRows(const std::string& workload) {
    for (const lanes::Kernels& kernels : lanes::available()) {
        const auto bakeWith = [&kernels](std::span<const Spline* const> splines) {
            lanes::choose(kernels);
            Table table = bake(splines);
            lanes::choose(lanes::available().front());
            return table;
        };
        addBake(
            workload, &kernels == &lanes::available().front() ? "Batten" : kernels.name,
            [=](const Scene& scene) { DoNotOptimize(bakeWith(scene.enabledSplines())); },
            [=](const Spline& spline) { return bakeWith(std::array{&spline}).samples; });
    }
    const auto bakeAll = [](const Scene& scene) {
        std::vector<SampleRecords> tables;
        for (const Spline& spline : scene.splines)
            tables.push_back(baseline::bake(spline));
        DoNotOptimize(tables);
    };
    addBake(workload, "Baseline", bakeAll, baseline::bake);
}

void addNearestRows(const std::string& workload) {
    addNearest(workload, "Batten", queryCount, [](const Spline& spline, std::span<const Vec3> queries) {
        std::vector<Vec3> answers;
        nearestToEach(Curve(spline), queries, [&](const NearestPlace& found) { answers.push_back(found.position); });
        return answers;
    });
    // It scans the whole table for each query, so a few of them stand for all, and baking is too little to count.
    const auto table = std::make_shared<SampleRecords>();
    addNearest(workload, "Baseline", judgedQueries / 10, [table](const Spline& spline, std::span<const Vec3> queries) {
        if (table->empty())
            *table = baseline::bake(spline);
        std::vector<Vec3> answers;
        for (const Vec3& query : queries)
            answers.emplace_back(baseline::nearest(*table, query));
        return answers;
    });
}

void addSweepRows(const std::string& workload) {
    addBenchmark("sweep", workload, "Batten", [](State& state, const Scene& scene) {
        while (state.KeepRunning()) {
            DoNotOptimize(bake(scene.enabledSplines()));
            DoNotOptimize(buildAll(scene));
        }
        state.counters["items"] = stepsIn(scene);
    });
}

void addScalingRows(const std::string& workload) {
    using Work = std::function<void(const Scene&, const std::string& text)>;
    const auto add = [&](std::string_view side, const Work& work) {
        addBenchmark("scaling", workload, side, [=, memory = CounterOnce()](State& state, const Scene& whole) {
            // A road, since the pipe would pass the limit on triangles at 100,000 points.
            Scene scene = whole;
            scene.splines.front().parts = {Extrusion{.profile = {{-2.5, 0}, {2.5, 0}}}};
            const std::string text = side == "load" ? io::documentText(scene) : std::string();
            while (state.KeepRunning())
                work(scene, text);
            state.counters["items"] = 1;
            memory.set(state, "memory", [&] { return double(peakHeapOf([&] { work(scene, text); })); });
        });
    };
    add("load", [](const Scene&, const std::string& text) {
        io::Notes notes;
        DoNotOptimize(io::parseDocument(text, notes));
    });
    add("save", [](const Scene& scene, const std::string&) { DoNotOptimize(io::documentText(scene)); });
    add("bake", [](const Scene& scene, const std::string&) { DoNotOptimize(bake(scene.enabledSplines())); });
    add("extrude", [](const Scene& scene, const std::string&) { DoNotOptimize(buildAll(scene)); });
    add("check", [](const Scene& scene, const std::string&) { DoNotOptimize(findProblems(scene)); });
}

} // namespace batten::bench
