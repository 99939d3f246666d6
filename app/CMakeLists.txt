batten_module(app/cli KIND files PUBLIC batten_io batten_model_problems PRIVATE batten_gpu)
target_compile_definitions(batten_app_cli PRIVATE BATTEN_VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/cmake/Kits.cmake)
batten_embed_kits(batten_app_cli)

# `batten` links only QtCore, so that verbs start quickly and need no display. It hands over to batten-editor for
# the window.
batten_program(batten ${CMAKE_INSTALL_BINDIR} SOURCES main.cpp LIBRARIES batten_app_cli)
add_dependencies(batten batten-assimp)

find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MuParser REQUIRED IMPORTED_TARGET muparser)

batten_module(app/reference_files PUBLIC batten_io batten_model_ground batten_viewport_stage PRIVATE meshoptimizer::meshoptimizer)
batten_module(app/widgets KIND widgets MOC PUBLIC batten_viewport_tools Qt6::Widgets PRIVATE batten_translations PkgConfig::MuParser)
batten_module(app/workbench KIND widgets MOC PUBLIC batten_app_widgets batten_io batten_translations batten_viewport)
file(GLOB embedded CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/examples/* ${PROJECT_SOURCE_DIR}/resources/*.qss
    ${PROJECT_SOURCE_DIR}/resources/pictures/*/* ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(batten_app_workbench workbench PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${embedded})
batten_embed_icons(batten_app_workbench)

add_library(batten_app STATIC editor_window.cpp features.cpp)
batten_compile_as(batten_app widgets)

# batten_feature(FOLDER ...), with the arguments of batten_module.
function(batten_feature folder)
    batten_module(app/${folder} KIND widgets ${ARGN} PUBLIC batten_app_workbench)
    target_link_libraries(batten_app PUBLIC batten_app_${folder})
endfunction()

batten_feature(build MOC PUBLIC batten_app_clipboard batten_app_files batten_app_live batten_app_places batten_app_profile)
batten_feature(clipboard)
batten_feature(coaster PUBLIC batten_app_places)
batten_feature(diagnosis MOC PUBLIC batten_app_files batten_app_places batten_app_references batten_app_ride batten_app_terrain batten_model_problems)
batten_feature(editing)
batten_feature(export MOC PUBLIC batten_app_files)
batten_feature(files MOC)
batten_feature(gpu MOC PUBLIC batten_app_ride batten_viewport_tables)
batten_feature(help)
batten_feature(import PUBLIC batten_app_cli batten_app_files)
batten_feature(inspector PUBLIC batten_app_junctions batten_app_places)
batten_feature(junctions)
batten_feature(live MOC PUBLIC batten_model_live)
batten_feature(outliner PUBLIC batten_app_editing)
batten_feature(places MOC)
batten_feature(preferences PUBLIC batten_app_view batten_translations)
batten_feature(profile MOC)
batten_feature(recovery PUBLIC batten_app_files)
batten_feature(references MOC PUBLIC batten_app_files batten_app_reference_files batten_app_terrain)
batten_feature(ride MOC PUBLIC batten_app_cli batten_app_coaster batten_app_files batten_app_places)
batten_feature(shaping MOC)
batten_feature(start PUBLIC batten_app_files)
batten_feature(terrain MOC PUBLIC batten_app_files batten_app_live batten_app_places)
batten_feature(view)
if(BATTEN_QT3D)
    batten_feature(preview PUBLIC batten_app_build batten_app_ride batten_viewport_preview)
    target_compile_definitions(batten_app_ride PUBLIC BATTEN_QT3D)
endif()

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(batten_app_help manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

batten_program(batten-editor ${BATTEN_COMPANION_DIR} SOURCES editor_main.cpp LIBRARIES batten_app_cli batten_app)
set_target_properties(batten-editor PROPERTIES WIN32_EXECUTABLE ON)
batten_find_sources(render_sources render)
batten_program(batten-render ${BATTEN_COMPANION_DIR} SOURCES ${render_sources} LIBRARIES batten_app_cli batten_app_reference_files batten_translations batten_viewport_tables)
add_custom_target(batten_programs ALL DEPENDS batten batten-editor batten-render)
