set(RELIEVO_TEST_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
  "Published test files; tests that need them skip when the folder is absent")

find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(relievo_test_support STATIC)
relievo_add_folders(relievo_test_support HOT support ALONE support/LeakCheck.cpp support/HeldFile.cpp)
target_sources(relievo_test_support PRIVATE support/HeldFile.cpp)
target_link_libraries(relievo_test_support PUBLIC relievo_materials glm::glm Qt6::Test PRIVATE PkgConfig::zip)
target_compile_definitions(relievo_test_support
  PRIVATE RELIEVO_TEST_DATA="${RELIEVO_TEST_DATA}" RELIEVO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One executable for each folder, with every test class in it.
function(relievo_add_tests name folder)
  add_executable(${name})
  relievo_add_folders(${name} GLUE ${folder})
  set_target_properties(${name} PROPERTIES AUTOMOC ON)
  target_link_libraries(${name} PRIVATE relievo_test_support ${ARGN})
  add_dependencies(${name} relievo-cli)
  add_test(NAME ${name} COMMAND ${name})
  # Mesa answers a 3.3 request with 4.5, which would hide calls that macOS lacks.
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330")
endfunction()

relievo_add_tests(materials_tests materials)
relievo_add_tests(mesh_tests viewport/mesh relievo_viewport meshoptimizer::meshoptimizer)
relievo_add_tests(render_tests viewport/render relievo_document PkgConfig::epoxy)
relievo_add_tests(cli_tests cli relievo_document)
add_dependencies(cli_tests relievo)
relievo_add_tests(normalmap_tests normalmap relievo_document)
relievo_add_tests(bake_tests bake relievo_document)
relievo_add_tests(exchange_tests exchange relievo_document)
relievo_add_tests(editor_tests editor relievo_window)
add_test(NAME editor_at_pixel_ratio_1.5 COMMAND editor_tests EditingTest
  thePictureFillsTheViewAndSurvivesANewContext bothViewsReadOutTheTexelUnderThePointer)
set_tests_properties(editor_at_pixel_ratio_1.5 PROPERTIES TIMEOUT 300
  ENVIRONMENT "QT_SCALE_FACTOR=1.5;WINEQT_SCALE_FACTOR=1.5")
# Tests run side by side, but only one window can have the focus. The longest test starts first.
set_tests_properties(editor_tests editor_at_pixel_ratio_1.5 PROPERTIES RESOURCE_LOCK display)
set_tests_properties(editor_tests PROPERTIES COST 1000)

add_subdirectory(fuzz)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(bench)
  add_subdirectory(outside)
endif()
