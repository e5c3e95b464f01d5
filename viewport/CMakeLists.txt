add_library(relievo_viewport STATIC)
relievo_add_folders(relievo_viewport HOT mesh bake meshcheck meshfile gltf scene gl GLUE render)
if(WIN32 OR APPLE)
  target_sources(relievo_viewport PRIVATE offscreen/OffscreenContextQt.cpp)
else()
  target_sources(relievo_viewport PRIVATE offscreen/OffscreenContextEgl.cpp)
endif()
target_link_libraries(relievo_viewport
  PUBLIC relievo_materials glm::glm
  PRIVATE Qt6::Gui FastFloat::fast_float PkgConfig::assimp PkgConfig::draco PkgConfig::epoxy meshoptimizer::meshoptimizer)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(relievo_viewport shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})

add_library(relievo_rays MODULE bake/module/EmbreeModule.cpp)
target_link_libraries(relievo_rays PRIVATE relievo_options Qt6::Core glm::glm embree)
target_compile_definitions(relievo_rays PRIVATE RELIEVO_EMBREE_MAJOR=${embree_VERSION_MAJOR})
set_target_properties(relievo_rays PROPERTIES
  PREFIX "" OUTPUT_NAME relievo-rays LIBRARY_OUTPUT_DIRECTORY $<1:${RELIEVO_MODULE_DIR}>)
target_compile_definitions(relievo_viewport PRIVATE RELIEVO_RAY_MODULE="relievo-rays${CMAKE_SHARED_MODULE_SUFFIX}")

add_library(relievo_viewport_widget STATIC)
relievo_add_folders(relievo_viewport_widget GLUE widget)
set_target_properties(relievo_viewport_widget PROPERTIES AUTOMOC ON)
target_link_libraries(relievo_viewport_widget PUBLIC relievo_viewport Qt6::OpenGLWidgets)
