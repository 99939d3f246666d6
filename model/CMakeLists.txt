# Highway compiles its one source once for each instruction set, and only its headers are used. Steps are fused only
# where the code says so, which keeps lengths the same on every processor.
find_path(HWY_INCLUDE_DIR hwy/highway.h REQUIRED)
batten_module(model/lanes PRIVATE batten_platform)
target_include_directories(batten_model_lanes SYSTEM PRIVATE ${HWY_INCLUDE_DIR})
batten_tune(batten_model_lanes -O3 -fno-math-errno -ffp-contract=off)
set_target_properties(batten_model_lanes PROPERTIES UNITY_BUILD OFF)

batten_module(model/base PUBLIC fmt::fmt)
batten_module(model/curve KIND numeric PUBLIC batten_model_base batten_model_lanes batten_platform glm::glm)
batten_module(model/scene KIND numeric PUBLIC batten_model_curve)
batten_module(model/motion KIND numeric PUBLIC batten_model_scene)
find_library(GEOS_LIBRARY geos_c REQUIRED)
batten_module(model/build KIND numeric PUBLIC batten_model_motion PRIVATE ${GEOS_LIBRARY})
batten_module(model/junctions KIND numeric PUBLIC batten_model_build)
find_package(meshoptimizer REQUIRED)
batten_module(model/game KIND numeric PUBLIC batten_model_junctions PRIVATE meshoptimizer::meshoptimizer)
batten_module(model/terrain KIND numeric PUBLIC batten_model_junctions)
batten_module(model/shaping KIND numeric PUBLIC batten_model_build)
batten_module(model/routes KIND numeric PUBLIC batten_model_junctions batten_model_shaping)
batten_module(model/document MOC KIND graphics PUBLIC batten_model_shaping Qt6::Gui)
batten_module(model/problems KIND numeric PUBLIC batten_model_shaping batten_model_terrain)

# Embree's own CMake package would ask for TBB's headers, which nothing here uses.
find_library(EMBREE_LIBRARY NAMES embree4 embree3 REQUIRED)
batten_module(model/ground KIND numeric PUBLIC batten_model_shaping batten_model_terrain PRIVATE ${EMBREE_LIBRARY}
    ${GEOS_LIBRARY})
batten_module(model/live KIND numeric PUBLIC batten_model_ground batten_model_problems)
