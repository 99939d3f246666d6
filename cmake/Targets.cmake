# Settings that every target shares, and the functions that declare one.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # So that a module is compiled without waiting for the libraries that it uses.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Parsing Qt's headers is most of the cost of a source file, for the compiler and for clang-tidy, so files are
# compiled in batches. Names in anonymous namespaces must therefore be unique within a target.
option(CMAKE_UNITY_BUILD "Compile source files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Source files in a batch")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this, ccache passes over whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

# The build tree has the layout of an installation, so `batten` finds its companions the same way in both.
set(BATTEN_COMPANION_DIR ${CMAKE_INSTALL_LIBEXECDIR}/batten)
if(WIN32)
    set(BATTEN_COMPANION_DIR ${CMAKE_INSTALL_BINDIR}) # A program finds its DLLs beside it.
endif()

add_library(batten_options INTERFACE)
target_include_directories(batten_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(batten_options INTERFACE QT_NO_KEYWORDS)
if(MSVC)
    target_compile_options(batten_options INTERFACE /utf-8 /permissive- /bigobj)
else()
    target_compile_options(batten_options INTERFACE
        -Wall -Wextra -Wpedantic -Wfloat-conversion -Wnon-virtual-dtor -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -fmacro-prefix-map=${PROJECT_SOURCE_DIR}=.)
endif()

# batten_tune(TARGET OPTION...), for options in the spelling of GCC and Clang, which other compilers do without.
function(batten_tune target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# The sources and headers in the folders given.
function(batten_find_sources result)
    set(found)
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND found ${files})
    endforeach()
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# batten_module(FOLDER [MOC] [KIND name] [SUBFOLDERS ...] [PUBLIC ...] [PRIVATE ...])
# A static library that is named after its folder: model/curve is batten_model_curve.
# The kinds, which set the options and the precompiled headers, are in Precompiled.cmake.
function(batten_module folder)
    cmake_parse_arguments(ARG "MOC" "KIND" "SUBFOLDERS;PUBLIC;PRIVATE" ${ARGN})
    string(REPLACE / _ name batten_${folder})
    list(TRANSFORM ARG_SUBFOLDERS PREPEND ${PROJECT_SOURCE_DIR}/${folder}/)
    batten_find_sources(sources ${PROJECT_SOURCE_DIR}/${folder} ${ARG_SUBFOLDERS})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC batten_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${ARG_MOC})
    if(ARG_KIND)
        batten_compile_as(${name} ${ARG_KIND})
    endif()
endfunction()

# batten_program(NAME DESTINATION SOURCES ... LIBRARIES ...)
function(batten_program name destination)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
    target_link_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
    if(WIN32)
        batten_describe_to_windows(${name})
    endif()
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${destination})
    install(TARGETS ${name} RUNTIME DESTINATION ${destination})
endfunction()
