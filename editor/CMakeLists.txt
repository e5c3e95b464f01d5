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
target_link_libraries(relievo_window
  PUBLIC relievo_document relievo_viewport_widget Qt6::Widgets
  INTERFACE $<TARGET_OBJECTS:relievo_theme>)
add_dependencies(relievo_window relievo_theme)

add_executable(relievo WIN32 main.cpp)
target_link_libraries(relievo PRIVATE relievo_window)
add_dependencies(relievo relievo_images relievo_rays relievo_bundled)
