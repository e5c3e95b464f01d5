add_library(relievo_materials STATIC)
relievo_add_folders(relievo_materials
  HOT image normalmap make texture doctor exchange/common
  GLUE core model textureset project exchange/godot exchange/mtl exchange/templates exchange/unity
  ALONE image/StbLibrary.cpp)
target_sources(relievo_materials PRIVATE platform/$<IF:$<PLATFORM_ID:Windows>,Windows,Unix>.cpp)
file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(relievo_materials templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})
target_include_directories(relievo_materials SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(relievo_materials
  PUBLIC relievo_options Qt6::Core
  PRIVATE Qt6::Gui PkgConfig::deflate PkgConfig::kissfft PkgConfig::webp PkgConfig::yaml PkgConfig::zip)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # As Clang does by default. The results are the same, and loops with a comparison become vector code.
  target_compile_options(relievo_materials PRIVATE -fno-trapping-math)
endif()

add_library(relievo_images MODULE image/module/OiioModule.cpp)
target_link_libraries(relievo_images PRIVATE relievo_options Qt6::Core PkgConfig::oiio)
set_target_properties(relievo_images PROPERTIES
  PREFIX "" OUTPUT_NAME relievo-images LIBRARY_OUTPUT_DIRECTORY $<1:${RELIEVO_MODULE_DIR}>)
target_compile_definitions(relievo_materials PRIVATE RELIEVO_IMAGE_MODULE="relievo-images${CMAKE_SHARED_MODULE_SUFFIX}")
string(REGEX MATCH "^[0-9]+\\.[0-9]+" oiio_series ${oiio_VERSION})
target_compile_definitions(relievo_materials PRIVATE RELIEVO_IMAGE_PACKAGE="libopenimageio${oiio_series}")
if(RELIEVO_SANITIZE)
  # On damaged files stb_image overflows its pixel arithmetic and copies no bytes to null. Bounds stay checked.
  set_property(SOURCE image/StbLibrary.cpp APPEND PROPERTY
    COMPILE_OPTIONS -fno-sanitize=signed-integer-overflow,shift,nonnull-attribute)
endif()
