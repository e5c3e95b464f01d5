relievo_install_programs("" bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)

foreach(program relievo relievo-cli)
  configure_file(windows/program.rc.in ${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  add_dependencies(${program} relievo_theme) # which draws the icon
endforeach()

# Windows looks for every DLL beside the program, also for a module's, and Qt looks there for its plugins.
# They go into the build tree, so that the tests find them as the installed programs do.
set(libraries $ENV{RELIEVO_LIBRARIES})
file(GLOB dlls ${libraries}/bin/*.dll)
foreach(name libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND dlls ${path})
endforeach()
set(bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(COPY ${dlls} DESTINATION ${bin})
file(COPY ${libraries}/plugins/platforms/qwindows.dll DESTINATION ${bin}/platforms)
file(COPY ${libraries}/plugins/imageformats/qjpeg.dll ${libraries}/plugins/imageformats/qgif.dll
  DESTINATION ${bin}/imageformats)
file(GLOB_RECURSE dlls ${bin}/*.dll)
execute_process(COMMAND ${CMAKE_STRIP} ${dlls} COMMAND_ERROR_IS_FATAL ANY)
install(DIRECTORY ${bin} DESTINATION . FILES_MATCHING PATTERN *.dll PATTERN Qt6Test.dll EXCLUDE)
install(DIRECTORY ${libraries}/licences DESTINATION .)
install(FILES libraries/SOURCES.txt DESTINATION licences)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME relievo-${PROJECT_VERSION}-windows-x64)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
# The lines after the first have no variable of their own. Without Target the installer is a 32-bit program.
set(CPACK_NSIS_COMPRESSOR "/SOLID lzma
  Target amd64-unicode
  VIProductVersion ${PROJECT_VERSION}.0
  VIAddVersionKey FileVersion ${PROJECT_VERSION}
  VIAddVersionKey FileDescription 'Relievo Setup'
  VIAddVersionKey LegalCopyright '${CPACK_PACKAGE_VENDOR}'")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Relievo)
set(CPACK_PACKAGE_EXECUTABLES relievo Relievo)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_MUI_ICON ${RELIEVO_ICON_DIR}/relievo.ico)
set(CPACK_NSIS_MUI_UNIICON ${RELIEVO_ICON_DIR}/relievo.ico)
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
  removeEditor:
  ClearErrors
  Delete "$INSTDIR\bin\relievo.exe"
  IfErrors 0 editorIsRemoved
  MessageBox MB_RETRYCANCEL "Relievo is running. Save your work, close it, and press Retry." /SD IDCANCEL IDRETRY removeEditor
  Abort
  editorIsRemoved:
  DeleteRegValue SHCTX "Software\Classes\.mat\OpenWithProgids" "Relievo.Material"
  DeleteRegKey /ifempty SHCTX "Software\Classes\.mat\OpenWithProgids"
  DeleteRegKey /ifempty SHCTX "Software\Classes\.mat"
  DeleteRegKey SHCTX "Software\Classes\Relievo.Material"
  DeleteRegKey SHCTX "Software\The Relievo authors"
]])
# CPack would miss the shortcut in a Start menu folder that the user has named.
set(CPACK_NSIS_DELETE_ICONS_EXTRA [[Delete "$SMPROGRAMS\$MUI_TEMP\Relievo.lnk"]])
