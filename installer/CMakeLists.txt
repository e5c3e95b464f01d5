set(summary "Bake, view, check and ship normal maps")

set(CPACK_PACKAGE_NAME Relievo)
set(CPACK_PACKAGE_VENDOR "The Relievo authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# The programs look for lib/ and share/ beside their own folder, so an installed tree can be moved.
function(relievo_install_programs root program_folder)
  install(TARGETS relievo relievo-cli RUNTIME DESTINATION ${root}${program_folder})
  install(TARGETS relievo_images relievo_rays LIBRARY DESTINATION ${root}lib/relievo)
  install(DIRECTORY ${RELIEVO_SHARE_DIR} DESTINATION ${root}share)
endfunction()

if(WIN32)
  include(windows/Windows.cmake)
elseif(APPLE)
  include(macos/MacOs.cmake)
else()
  include(linux/Linux.cmake)
endif()
include(CPack)
