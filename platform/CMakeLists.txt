batten_module(platform)
file(RELATIVE_PATH bin_from_companions /${BATTEN_COMPANION_DIR} /${CMAKE_INSTALL_BINDIR})
target_compile_definitions(batten_platform PRIVATE BATTEN_COMPANIONS_FROM_BIN="${BATTEN_COMPANIONS_FROM_BIN}"
    BATTEN_BIN_FROM_COMPANIONS="${bin_from_companions}")

find_package(PkgConfig REQUIRED)
pkg_check_modules(Epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
batten_module(platform/gl PRIVATE PkgConfig::Epoxy)
