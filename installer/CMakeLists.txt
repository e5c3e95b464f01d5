set(summary "Material editor for looking at normal maps")

set(CPACK_PACKAGE_NAME Relievo)
set(CPACK_PACKAGE_VENDOR "The Relievo authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Only Windows and macOS use its icons, but it is built everywhere so that it keeps compiling.
add_executable(relievo-pack-icons PackIcons.cpp)
target_link_libraries(relievo-pack-icons PRIVATE relievo_materials Qt6::Svg)
set_target_properties(relievo-pack-icons PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(svg_icon ${PROJECT_SOURCE_DIR}/resources/icons/relievo.svg)
set(ico_icon ${CMAKE_CURRENT_BINARY_DIR}/relievo.ico)
set(icns_icon ${CMAKE_CURRENT_BINARY_DIR}/relievo.icns)
add_custom_command(OUTPUT ${ico_icon} ${icns_icon}
  COMMAND relievo-pack-icons ${svg_icon} ${ico_icon} ${icns_icon}
  DEPENDS ${svg_icon} PackIcons.cpp
  VERBATIM)
add_custom_target(relievo_icons ALL DEPENDS ${ico_icon} ${icns_icon})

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
