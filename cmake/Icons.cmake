# Icons are drawn as SVG and rendered while building, so that the programs need no Qt SVG.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

function(batten_render_icon drawing size picture)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${RSVG_CONVERT} --keep-aspect-ratio --width=${size} --height=${size} --output=${picture} ${drawing})
endfunction()

# Embeds resources/icons/NAME.svg as :/icons/NAME.png, large enough for any icon at three times the scale.
function(batten_embed_icons target)
    file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/icons)
    foreach(drawing IN LISTS drawings)
        cmake_path(GET drawing STEM name)
        batten_render_icon(${drawing} 144 ${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png)
        list(APPEND pictures ${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png)
    endforeach()
    qt_add_resources(${target} icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${pictures})
endfunction()
