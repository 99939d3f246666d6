set(system posix)
if(WIN32)
    set(system windows)
endif()
batten_module(platform SUBFOLDERS ${system})

find_package(PkgConfig REQUIRED)
pkg_check_modules(Epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
batten_module(platform/gl SUBFOLDERS ${system} PRIVATE PkgConfig::Epoxy)
