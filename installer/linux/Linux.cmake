relievo_install_programs("" bin)

install(FILES linux/relievo.desktop DESTINATION share/applications)
install(FILES linux/relievo.thumbnailer DESTINATION share/thumbnailers)
install(FILES linux/relievo-mime.xml DESTINATION share/mime/packages RENAME relievo.xml)
install(FILES linux/org.relievo.Relievo.metainfo.xml DESTINATION share/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/relievo.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/relievo RENAME copyright)
foreach(package libglm-dev libstb-dev libfast-float-dev) # compiled in
  install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/relievo/licences RENAME ${package}.txt OPTIONAL)
endforeach()
install(CODE "
  set(cli \"$<TARGET_FILE:relievo-cli>\")
  set(templates \"${CMAKE_CURRENT_LIST_DIR}\")
  set(staging \"${CMAKE_CURRENT_BINARY_DIR}\")
  set(version ${PROJECT_VERSION})
  include(\"${CMAKE_CURRENT_LIST_DIR}/InstallManuals.cmake\")")

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Relievo authors <authors@relievo.example>"
  CACHE STRING "The Debian package's Maintainer field")
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Relievo shows textures, texture sets and meshes lit with Phong, Lambert or
PBR shading, and reloads them as they are saved. It finds and fixes faults
in normal maps, bakes them from a sculpt or makes them from photographs,
and exports to game engines.

The relievo-cli program renders, checks and converts with no display.")
# What is only loaded at run time, which dpkg-shlibdeps cannot see. Qt's xcb plugin is in libqt6gui6 on
# Debian 12 and in qt6-qpa-plugins elsewhere.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libegl1, libgl1, libegl-mesa0, libglx-mesa0, \
libgl1-mesa-dri, fonts-dejavu-core, shared-mime-info, desktop-file-utils, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/LibraryPackages.cmake)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
