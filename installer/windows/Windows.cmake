relievo_install_programs("" bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)

configure_file(windows/relievo.rc.in relievo.rc @ONLY)
target_sources(relievo PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/relievo.rc)
add_dependencies(relievo relievo_icons)

# Windows looks for every DLL beside the program, also for the module's. Qt's are left to windeployqt.
set(vcpkg_dlls ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}$<$<CONFIG:Debug>:/debug>/bin)
install(DIRECTORY ${vcpkg_dlls}/ DESTINATION bin FILES_MATCHING PATTERN *.dll)
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION bin)
include(InstallRequiredSystemLibraries)
# -svg, because only Qt's icon plugins use that library, so the linker drops it.
install(CODE [[
  execute_process(COMMAND "$<TARGET_FILE:Qt6::windeployqt>" -svg --no-translations --no-compiler-runtime
    --no-opengl-sw "${CMAKE_INSTALL_PREFIX}/bin/relievo.exe" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Relievo)
set(CPACK_PACKAGE_EXECUTABLES relievo Relievo)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_MUI_ICON ${ico_icon})
set(CPACK_NSIS_MUI_UNIICON ${ico_icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\relievo.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
# Windows goes by extension alone, so Relievo joins "Open with" and leaves the default for .mat as it is.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\Relievo.Material" "" "Relievo material"
  WriteRegStr SHCTX "Software\Classes\Relievo.Material\DefaultIcon" "" "$INSTDIR\bin\relievo.exe,0"
  WriteRegStr SHCTX "Software\Classes\Relievo.Material\shell\open\command" "" '"$INSTDIR\bin\relievo.exe" "%1"'
  WriteRegStr SHCTX "Software\Classes\.mat\OpenWithProgids" "Relievo.Material" ""
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegValue SHCTX "Software\Classes\.mat\OpenWithProgids" "Relievo.Material"
  DeleteRegKey SHCTX "Software\Classes\Relievo.Material"
]])
