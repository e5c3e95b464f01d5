# Opening, loading and saving, shared by both programs. No widgets.
add_library(relievo_document STATIC)
relievo_add_folders(relievo_document GLUE document)
set_target_properties(relievo_document PROPERTIES AUTOMOC ON)
target_link_libraries(relievo_document PUBLIC relievo_viewport Qt6::Gui)
target_compile_definitions(relievo_document PUBLIC RELIEVO_VERSION="${PROJECT_VERSION}")

add_executable(relievo-cli)
relievo_add_folders(relievo-cli GLUE cli)
target_link_libraries(relievo-cli PRIVATE relievo_document)
add_dependencies(relievo-cli relievo_images relievo_rays relievo_bundled)

add_library(relievo_window STATIC)
relievo_add_folders(relievo_window GLUE jobs controls files material picture review bake make library window)
set_target_properties(relievo_window PROPERTIES AUTOMOC ON)
# Svg, for the plugin that draws the icons.
target_link_libraries(relievo_window PUBLIC relievo_document relievo_viewport_widget Qt6::Widgets Qt6::Svg)
file(GLOB theme_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/theme/*)
qt_add_resources(relievo_window theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${theme_files})

add_executable(relievo WIN32 main.cpp)
target_link_libraries(relievo PRIVATE relievo_window)
add_dependencies(relievo relievo_images relievo_rays relievo_bundled)
