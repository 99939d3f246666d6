# What a Linux desktop needs beside the programs, and the Debian package that scripts/package makes of it all.

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ${desktop}/org.batten.Batten.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/org.batten.Batten.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${desktop}/mime.xml DESTINATION ${share}/mime/packages RENAME org.batten.Batten.xml)
install(FILES ${desktop}/completion.bash DESTINATION ${share}/bash-completion/completions RENAME batten)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/batten.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/batten RENAME copyright)

set(manPage ${PROJECT_BINARY_DIR}/batten.1.gz)
add_custom_command(OUTPUT ${manPage} DEPENDS batten ${PROJECT_SOURCE_DIR}/scripts/man-page VERBATIM
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/man-page $<TARGET_FILE:batten> ${manPage})
add_custom_target(batten_man_page DEPENDS ${manPage})
add_dependencies(batten_programs batten_man_page)
install(FILES ${manPage} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME batten)
set(CPACK_PACKAGE_CONTACT "Batten maintainers <maintainers@batten.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Draw curves, extrude profiles and place objects along them, and export
curves, meshes and baked tables to any engine, by hand or in batches.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libegl1, libgl1, libopengl0, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, libgl1-mesa-dri, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg")
include(CPack)
