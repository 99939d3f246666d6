# Its C core loads in a fraction of the time that the C++ library takes.
find_package(OpenEXR 3.1 REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED) # Apple's std::from_chars reads only integers.
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PNG REQUIRED)
find_package(TinyGLTF REQUIRED)
find_path(SVGPP_INCLUDE_DIR svgpp/svgpp.hpp REQUIRED)
find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Geographic REQUIRED IMPORTED_TARGET GLOBAL geographiclib)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET GLOBAL stb)

batten_module(io KIND files
    SUBFOLDERS
        assets
        assimp
        csv
        diff
        document
        dxf
        engines
        geojson
        gltf
        godot
        gpx
        import
        json
        kml
        maps
        mesh
        nolimits
        obj
        osm
        svg
        table
        targets
        terrain
        usd
    PUBLIC batten_model_game batten_model_routes batten_model_terrain Qt6::Core
    PRIVATE batten_model_ground ICU::uc nlohmann_json::nlohmann_json OpenEXR::OpenEXRCore PkgConfig::Stb PNG::PNG
        PkgConfig::Geographic TinyGLTF::TinyGLTF)
file(RELATIVE_PATH companions_from_bin /${CMAKE_INSTALL_BINDIR}/ /${BATTEN_COMPANION_DIR}/)
file(RELATIVE_PATH bin_from_companions /${BATTEN_COMPANION_DIR}/ /${CMAKE_INSTALL_BINDIR}/)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/program_folders.h CONTENT [[#pragma once
constexpr auto companionsFromBin = "./@companions_from_bin@";
constexpr auto binFromCompanions = "./@bin_from_companions@";
]] @ONLY)
target_include_directories(batten_io PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_include_directories(batten_io SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR} ${SVGPP_INCLUDE_DIR})

# The only program that links Assimp. io/assimp/run_assimp.h starts it.
batten_find_sources(assimp_sources assimp/program)
batten_program(batten-assimp ${BATTEN_COMPANION_DIR} SOURCES ${assimp_sources}
    LIBRARIES batten_io batten_translations assimp::assimp meshoptimizer::meshoptimizer)

# Fitting a curve to Godot bakes it many times over, which is too slow to test without optimising.
set_source_files_properties(engines/godot_frames.cpp PROPERTIES
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Debug>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1> SKIP_PRECOMPILE_HEADERS ON)
