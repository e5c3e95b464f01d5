# The bundle is made by these rules and not by MACOSX_BUNDLE, so the build tree has one shape on every system.
set(contents Relievo.app/Contents)
relievo_install_programs(${contents}/ MacOS)

configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES ${RELIEVO_ICON_DIR}/relievo.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${contents}/Resources)

# macdeployqt copies in every library that is not the system's. Editing them breaks their signatures, without
# which Apple silicon runs nothing, so they are signed again, with no identity.
install(CODE [[
  set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Relievo.app")
  set(module "${bundle}/Contents/lib/relievo/$<TARGET_FILE_NAME:relievo_images>")
  set(rays "${bundle}/Contents/lib/relievo/$<TARGET_FILE_NAME:relievo_rays>")
  execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${bundle}"
    "-executable=${bundle}/Contents/MacOS/relievo-cli" "-executable=${module}" "-executable=${rays}"
    COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND codesign --force --sign - "${module}" "${rays}" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Relievo)
