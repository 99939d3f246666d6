# What a program needs in order to behave on Windows.

enable_language(RC)
# Qt's UNICODE would switch muParser to wide strings.
set_property(TARGET Qt6::Platform PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
target_compile_definitions(batten_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)

# The limits on nesting in files allow for Linux's 8 MiB of stack.
if(MINGW)
    target_link_options(batten_options INTERFACE LINKER:--stack,8388608)
    # GCC spills AVX registers as if the stack were aligned for them, which it is not here.
    target_compile_options(batten_options INTERFACE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
else()
    target_link_options(batten_options INTERFACE /STACK:8388608 /MANIFEST:NO setargv.obj)
endif()

find_program(ICOTOOL icotool REQUIRED)
foreach(size 16 24 32 48 64 256)
    batten_render_icon(${PROJECT_SOURCE_DIR}/resources/icons/batten.svg ${size} ${PROJECT_BINARY_DIR}/batten-${size}.png)
    list(APPEND icon_sizes ${PROJECT_BINARY_DIR}/batten-${size}.png)
endforeach()
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/batten.ico DEPENDS ${icon_sizes} VERBATIM
    COMMAND ${ICOTOOL} --create --output=${PROJECT_BINARY_DIR}/batten.ico ${icon_sizes})
configure_file(${PROJECT_SOURCE_DIR}/resources/windows/batten.rc.in ${PROJECT_BINARY_DIR}/batten.rc @ONLY)
add_library(batten_windows_resources OBJECT ${PROJECT_BINARY_DIR}/batten.rc ${PROJECT_BINARY_DIR}/batten.ico)
set_source_files_properties(${PROJECT_BINARY_DIR}/batten.rc PROPERTIES
    OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/batten.ico;${PROJECT_SOURCE_DIR}/resources/windows/batten.manifest")

# Gives it the icon, the version and the manifest.
function(batten_describe_to_windows program)
    target_link_libraries(${program} PRIVATE batten_windows_resources)
endfunction()
