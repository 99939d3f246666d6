// Batten's side of the benchmarks, and the baseline's. scripts/bench runs it; by itself it takes:
//   batten-bench WORKLOAD... [Google Benchmark's options]
//   batten-bench document|peer-input WORKLOAD FILE        writes the workload
//   batten-bench judge-samples|judge-nearest WORKLOAD FILE  prints a peer's error

#include "bench/core/peer_files.h"
#include "bench/core/rows.h"
#include "bench/core/workloads.h"
#include "io/document/document_format.h"
#include "model/base/parallel.h"
#include "model/lanes/kernels.h"

#include <malloc.h>
#include <map>

namespace batten::bench {

benchmark::internal::Benchmark* addBenchmark(std::string_view row, const std::string& workloadName,
                                             std::string_view side,
                                             const std::function<void(benchmark::State&, const Scene&)>& run) {
    const std::string name = fmt::format("{}/{}/{}", row, workloadName, side);
    return benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
        static std::map<std::string, Scene> scenes;
        if (!scenes.contains(workloadName))
            scenes[workloadName] = workload(workloadName);
        run(state, scenes[workloadName]);
    });
}

namespace {

void runWords(const std::vector<std::string>& words) {
    const std::string verb = words.size() == 3 ? words[0] : "";
    if (verb == "document") {
        io::writeFile(QString::fromStdString(words[2]), io::documentText(workload(words[1])));
    } else if (verb == "peer-input") {
        writePeerInput(words[1], words[2]);
    } else if (verb == "judge-samples" || verb == "judge-nearest") {
        fmt::print("{}\n", (verb == "judge-samples" ? judgeSamples : judgeNearest)(words[1], words[2]));
    } else {
        for (const std::string& name : words) {
            for (const auto add : {addBakeRows, addNearestRows, addShaderRows, addSweepRows, addScalingRows})
                add(name);
        }
        benchmark::AddCustomContext("instruction_set", std::string(lanes::kernels().name));
        benchmark::RunSpecifiedBenchmarks();
    }
}

} // namespace
} // namespace batten::bench

int main(int argc, char** argv) {
    // Otherwise chance decides whether a side's memory goes back to the system between repetitions.
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    batten::threadSettings().cores = 1; // As the peers have.
    benchmark::Initialize(&argc, argv);
    try {
        batten::bench::runWords({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        fmt::print(stderr, "batten-bench: {}\n", error.what());
        return 1;
    }
}
