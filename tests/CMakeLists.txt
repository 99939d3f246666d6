find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests gain nothing from being optimised, and compile in half the time without.
set(libraries Qt6::Test nlohmann_json::nlohmann_json)
batten_precompiled(tests HEADERS ${batten_core_headers} <QProcess> <QTemporaryDir> <QTest> <nlohmann/json.hpp>
    OPTIONS -O0 LIBRARIES ${libraries})
batten_precompiled(window_tests HEADERS ${batten_widget_headers} <QProcess> <QTemporaryDir> <QTest> <nlohmann/json.hpp>
    OPTIONS -O0 LIBRARIES ${libraries} Qt6::Widgets)

batten_module(tests/support PUBLIC batten_io Qt6::Test nlohmann_json::nlohmann_json)
target_compile_definitions(batten_tests_support PRIVATE
    BATTEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BATTEN_PROGRAM="$<TARGET_FILE:batten>")

# Qt Test counts initTestCase and cleanupTestCase as passes, so no more than two means that nothing was tested.
set(all_skipped "Totals: [0-2] passed, 0 failed, [1-9]")

# batten_tests(FOLDER [GUI | WINDOW] LIBRARIES ...)
# A folder is one program, since linking and starting many is slow. Each NAME_test.cpp in it is one ctest test,
# FOLDER/NAME. WINDOW tests get an X server of their own, and their main() from batten_tests_window_support.
# GUI tests link QtGui, which changes what <QTest> holds, so no precompiled header suits them.
function(batten_tests folder)
    cmake_parse_arguments(ARG "GUI;WINDOW" "" "LIBRARIES" ${ARGN})
    batten_find_sources(sources ${folder})
    if(NOT BATTEN_QT3D)
        list(FILTER sources EXCLUDE REGEX "/lit_preview_test")
    endif()
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "/posix_[^/]*$")
    endif()
    if(NOT ARG_WINDOW)
        list(APPEND sources main.cpp)
    endif()
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE batten_tests_support ${ARG_LIBRARIES})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    add_dependencies(${folder}_tests batten)
    if(WIN32)
        batten_describe_to_windows(${folder}_tests)
        # Beside the programs that they start.
        set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    endif()
    set(launcher ${CMAKE_CROSSCOMPILING_EMULATOR})
    if(ARG_WINDOW)
        batten_compile_as(${folder}_tests window_tests)
        set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
    elseif(ARG_GUI)
        batten_tune(${folder}_tests -O0)
    else()
        batten_compile_as(${folder}_tests tests)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test$" "" name ${stem})
        add_test(NAME ${folder}/${name} COMMAND ${launcher} $<TARGET_FILE:${folder}_tests> ${name})
        set_tests_properties(${folder}/${name} PROPERTIES SKIP_REGULAR_EXPRESSION ${all_skipped})
    endforeach()
endfunction()

batten_tests(building)
batten_tests(curve)
batten_tests(paving LIBRARIES batten_model_live)
batten_tests(game)
target_sources(game_tests PRIVATE paving/layouts.cpp)
batten_tests(io LIBRARIES batten_model_problems)
batten_tests(engines)
add_dependencies(engines_tests batten-render)
batten_tests(land LIBRARIES batten_model_problems)
target_sources(land_tests PRIVATE building/mesh_checks.cpp)
batten_tests(shaping GUI LIBRARIES batten_model_document batten_model_ground batten_model_problems)
set(growth_rows scenes.cpp operation_rows.cpp export_rows.cpp reader_rows.cpp)
list(TRANSFORM growth_rows PREPEND ${PROJECT_SOURCE_DIR}/bench/growth/)
target_sources(shaping_tests PRIVATE ${growth_rows})

find_package(OpenEXR REQUIRED)
find_package(ZLIB REQUIRED)
batten_tests(terrain LIBRARIES OpenEXR::OpenEXR ZLIB::ZLIB)
batten_tests(gpu GUI LIBRARIES batten_viewport_tables OpenEXR::OpenEXR)
add_dependencies(gpu_tests batten-render)
add_test(NAME gpu/shading_on_gl33 COMMAND gpu_tests shading)
set_tests_properties(gpu/shading_on_gl33 PROPERTIES ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3)
target_compile_definitions(gpu_tests PRIVATE BATTEN_COMPILER="${CMAKE_CXX_COMPILER}")

# The rest drive X11, a shell or programs for Linux.
if(WIN32)
    return()
endif()

batten_tests(current_engines)
target_sources(current_engines_tests PRIVATE engines/engine_checks.cpp game/stage.cpp paving/layouts.cpp)
batten_tests(manual LIBRARIES batten_translations)
add_dependencies(manual_tests batten_programs)

# The C++ reader is built as a game might build it.
add_executable(table_driver runtime/drivers/driver.cpp)
target_link_libraries(table_driver PRIVATE batten_options)
batten_tune(table_driver -fno-exceptions -fno-rtti -Wconversion -Wshadow)
set_target_properties(table_driver PROPERTIES CXX_STANDARD 17)
batten_tests(runtime)
target_compile_definitions(runtime_tests PRIVATE
    BATTEN_TABLE_DRIVER="$<TARGET_FILE:table_driver>" BATTEN_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(runtime_tests table_driver)
target_sources(runtime_tests PRIVATE current_engines/programs.cpp)

# Runs a test of runtime/ again, in the program that the variable names.
function(batten_test_in_current name test variable)
    add_test(NAME current_engines/${name} COMMAND runtime_tests ${test})
    set_tests_properties(current_engines/${name} PROPERTIES
        ENVIRONMENT BATTEN_PROGRAM_VARIABLE=${variable} SKIP_REGULAR_EXPRESSION ${all_skipped})
endfunction()
batten_test_in_current(godot_reader readers BATTEN_GODOT4)
batten_test_in_current(godot_reader_places reader_places BATTEN_GODOT4)
batten_test_in_current(godot_reader_routes reader_routes BATTEN_GODOT4)
batten_test_in_current(blender4_addon blender BATTEN_BLENDER4)
batten_test_in_current(blender5_addon blender BATTEN_BLENDER5)
batten_test_in_current(blender4_reload blender_reload BATTEN_BLENDER4)
batten_test_in_current(blender5_reload blender_reload BATTEN_BLENDER5)

batten_module(tests/window_support KIND window_tests PUBLIC batten_app batten_tests_support)

batten_tests(export_window WINDOW LIBRARIES batten_tests_window_support)
batten_tests(importing WINDOW LIBRARIES batten_tests_window_support)
batten_tests(build_panels WINDOW LIBRARIES batten_tests_window_support)
add_dependencies(build_panels_tests batten-render)
batten_tests(operations WINDOW LIBRARIES batten_tests_window_support)
target_sources(operations_tests PRIVATE shaping/comparing.cpp)

batten_tests(window WINDOW LIBRARIES batten_tests_window_support)
add_dependencies(window_tests batten-editor)
add_test(NAME window/gpu_panel_on_gl33
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display $<TARGET_FILE:window_tests> gpu_panel)
set_tests_properties(window/gpu_panel_on_gl33 PROPERTIES ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3)
add_test(NAME window/layout_at_scale_2
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display $<TARGET_FILE:window_tests> layout)
set_tests_properties(window/layout PROPERTIES ENVIRONMENT BATTEN_SCREEN=1280x720)
set_tests_properties(window/layout_at_scale_2 PROPERTIES ENVIRONMENT "BATTEN_SCREEN=1280x720;QT_SCALE_FACTOR=2")

batten_tests(drawing WINDOW LIBRARIES batten_tests_window_support)
add_dependencies(drawing_tests batten-editor)
