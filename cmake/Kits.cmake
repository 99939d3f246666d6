# Embeds, under :/kits, what Batten hands out for other programs: the runtime readers, and the Blender add-on as
# the archive that Blender installs.
function(batten_embed_kits target)
    set(resources ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB readers CONFIGURE_DEPENDS ${resources}/runtime/*/*)
    qt_add_resources(${target} readers PREFIX /kits BASE ${resources}/runtime FILES ${readers})

    # The add-on lies within the demo project, whose stage is one of the examples.
    file(GLOB_RECURSE godot CONFIGURE_DEPENDS ${resources}/godot/*)
    qt_add_resources(${target} godot_project PREFIX /kits BASE ${resources} FILES ${godot})
    set(stage ${CMAKE_CURRENT_BINARY_DIR}/Stage.batten)
    configure_file("${resources}/examples/Rally.batten" ${stage} COPYONLY)
    qt_add_resources(${target} godot_stage PREFIX /kits/godot BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${stage})

    # Unity's package holds the same scripts as its loose kits.
    file(GLOB_RECURSE unity CONFIGURE_DEPENDS ${resources}/unity/*)
    file(GLOB scripts CONFIGURE_DEPENDS ${resources}/runtime/unity/*.cs ${resources}/runtime/csharp/*.cs)
    foreach(script IN LISTS scripts)
        cmake_path(GET script FILENAME name)
        set(assembly Runtime)
        if(name MATCHES "Importer")
            set(assembly Editor)
        endif()
        set(copy ${CMAKE_CURRENT_BINARY_DIR}/unity/org.batten.splines/${assembly}/${name})
        add_custom_command(OUTPUT ${copy} DEPENDS ${script} VERBATIM COMMAND ${CMAKE_COMMAND} -E copy ${script} ${copy})
        list(APPEND copies ${copy})
    endforeach()
    qt_add_resources(${target} unity_package PREFIX /kits/package BASE ${resources}/unity FILES ${unity})
    qt_add_resources(${target} unity_scripts PREFIX /kits/package BASE ${CMAKE_CURRENT_BINARY_DIR}/unity FILES ${copies})

    set(addon ${CMAKE_CURRENT_BINARY_DIR}/batten_curves.zip)
    file(GLOB modules CONFIGURE_DEPENDS ${resources}/blender/batten_curves/*.py)
    add_custom_command(OUTPUT ${addon} DEPENDS ${modules} WORKING_DIRECTORY ${resources}/blender VERBATIM
        COMMAND ${CMAKE_COMMAND} -E tar cf ${addon} --format=zip "--mtime=2000-01-01 UTC" ${modules})
    qt_add_resources(${target} blender_addon PREFIX /kits/blender BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${addon})
endfunction()
