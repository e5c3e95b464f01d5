# The icons, the built-in presets and the panoramas are made by code at build time, so no binary is stored.
file(GLOB generator_sources CONFIGURE_DEPENDS generator/*)
if(CMAKE_CROSSCOMPILING)
  include(${RELIEVO_HOST_BUILD}/HostPrograms.cmake)
else()
  find_package(Qt6 REQUIRED COMPONENTS Svg)
  add_executable(relievo-draw-icons DrawIcons.cpp)
  target_link_libraries(relievo-draw-icons PRIVATE relievo_materials Qt6::Svg)
  add_executable(relievo-generate)
  relievo_add_folders(relievo-generate HOT generator)
  target_link_libraries(relievo-generate PRIVATE relievo_viewport PkgConfig::webp)
  set_target_properties(relievo-draw-icons relievo-generate PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  export(TARGETS relievo-draw-icons relievo-generate FILE ${PROJECT_BINARY_DIR}/HostPrograms.cmake)
endif()

file(GLOB drawings CONFIGURE_DEPENDS icons/*.svg)
list(TRANSFORM drawings REPLACE ".*/(.*)\\.svg" "${RELIEVO_ICON_DIR}/\\1.png" OUTPUT_VARIABLE icons)
add_custom_command(OUTPUT ${icons} ${RELIEVO_ICON_DIR}/relievo.ico ${RELIEVO_ICON_DIR}/relievo.icns
  COMMAND relievo-draw-icons ${RELIEVO_ICON_DIR} ${drawings}
  DEPENDS ${drawings} DrawIcons.cpp
  COMMENT "Drawing the icons"
  VERBATIM)
add_library(relievo_theme OBJECT)
target_link_libraries(relievo_theme PRIVATE Qt6::Core)
qt_add_resources(relievo_theme icons PREFIX /icons BASE ${RELIEVO_ICON_DIR} FILES ${icons})
qt_add_resources(relievo_theme theme PREFIX / FILES theme/dark.qss)

file(GLOB prefilter_sources ../viewport/scene/Environment* ../viewport/scene/RadianceTree* ../viewport/scene/Cube*)
set(stamp ${CMAKE_CURRENT_BINARY_DIR}/generated.stamp)
# The pictures depend on the generator's own sources and the prefilter's, not on every library change that relinks it.
add_custom_command(OUTPUT ${stamp}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${RELIEVO_SHARE_DIR}/presets ${RELIEVO_SHARE_DIR}/environments
  COMMAND relievo-generate ${RELIEVO_SHARE_DIR}
  COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
  DEPENDS ${generator_sources} ${prefilter_sources}
  COMMENT "Generating the presets and the panoramas"
  VERBATIM)

# Help > Manual shows these, so they keep the places that their links name.
file(GLOB_RECURSE manual_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
list(FILTER manual_files INCLUDE REGEX "\\.(md|json|png|jpg|gif)$")
foreach(name IN LISTS manual_files ITEMS README.md LICENSE)
  set(copy ${RELIEVO_SHARE_DIR}/manual/${name})
  add_custom_command(OUTPUT ${copy}
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/${name} ${copy}
    DEPENDS ${PROJECT_SOURCE_DIR}/${name}
    VERBATIM)
  list(APPEND manual_copies ${copy})
endforeach()
add_custom_target(relievo_bundled ALL DEPENDS ${stamp} ${manual_copies})
