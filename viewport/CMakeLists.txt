file(GLOB sources CONFIGURE_DEPENDS mesh/* meshcheck/* meshfile/* scene/* gl/* render/*)
if(WIN32 OR APPLE)
  list(APPEND sources offscreen/OffscreenContextQt.cpp)
else()
  list(APPEND sources offscreen/OffscreenContextEgl.cpp)
endif()

add_library(relievo_viewport STATIC ${sources})
target_link_libraries(relievo_viewport
  PUBLIC relievo_materials glm::glm
  PRIVATE Qt6::Gui FastFloat::fast_float PkgConfig::assimp PkgConfig::epoxy meshoptimizer::meshoptimizer)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(relievo_viewport shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})

file(GLOB widget_sources CONFIGURE_DEPENDS widget/*)
add_library(relievo_viewport_widget STATIC ${widget_sources})
set_target_properties(relievo_viewport_widget PROPERTIES AUTOMOC ON)
target_link_libraries(relievo_viewport_widget PUBLIC relievo_viewport Qt6::OpenGLWidgets)
