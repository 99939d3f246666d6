find_package(benchmark REQUIRED)
find_package(PNG REQUIRED)

# batten_benchmark(NAME FOLDER LIBRARIES...)
function(batten_benchmark name folder)
    batten_find_sources(sources ${folder})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

batten_benchmark(batten-bench core batten_gpu batten_io batten_model_problems benchmark::benchmark)
batten_tune(batten-bench -fno-math-errno)
# Alone in their units, so that the compiler cannot see what the benchmarks do with them.
set_source_files_properties(core/baseline.cpp core/heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

batten_benchmark(batten-drag-bench drag batten_app)
batten_benchmark(batten-ground-bench ground batten_model_ground benchmark::benchmark)
batten_benchmark(batten-terrain-bench terrain batten_io PNG::PNG)
batten_benchmark(batten-town-bench town batten_model_live)
batten_benchmark(batten-growth-bench growth batten_io batten_model_document batten_model_problems)
target_sources(batten-growth-bench PRIVATE core/heap.cpp)
