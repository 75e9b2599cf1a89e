# `cmake --install` and `cpack -G DEB`. The fonts are inside the program, but their licences must
# travel with it.
include(GNUInstallDirs)
install(TARGETS leadshot)
install(FILES src/assets/desktop/leadshot.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES src/assets/desktop/leadshot.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
add_custom_command(OUTPUT leadshot.1.gz DEPENDS src/assets/desktop/leadshot.1
  COMMAND gzip -9nc "${PROJECT_SOURCE_DIR}/src/assets/desktop/leadshot.1" > leadshot.1.gz)
add_custom_target(man_page DEPENDS leadshot.1.gz)
add_dependencies(leadshot man_page)
install(FILES ${PROJECT_BINARY_DIR}/leadshot.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The leadshot project")
set(CPACK_PACKAGE_DESCRIPTION "Drag a shooter and a target, and watch each method search for the
intercept. It has lessons for a class, and exports figures as PNG, SVG, PDF
and GIF.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# shlibdeps would settle for the development version that first had cairo's PDF metadata.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcairo2 (>= 1.16)")
# SDL loads OpenGL at run time, where shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, libgl1-mesa-dri")
include(CPack)
