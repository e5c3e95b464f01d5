add_library(relievo_fuzz_targets OBJECT)
relievo_add_folders(relievo_fuzz_targets GLUE targets)
target_link_libraries(relievo_fuzz_targets PUBLIC relievo_test_support relievo_viewport)

relievo_add_tests(fuzz_tests . relievo_fuzz_targets)

if(RELIEVO_SANITIZE AND NOT RELIEVO_BATCHES)
  # Away from bin, it does not find the OpenImageIO module, whose parsers are not ours.
  add_executable(relievo-fuzz)
  target_link_libraries(relievo-fuzz PRIVATE relievo_fuzz_targets -fsanitize=fuzzer)
  set_target_properties(relievo-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

  # Only the parsers report their coverage to libFuzzer. In the loops over pixels it would slow every test.
  set(patterns materials/core/Files materials/model/* materials/textureset/* materials/exchange/*/*Reader
    materials/exchange/*/*Text materials/exchange/*/*Properties materials/exchange/unity/Yaml
    materials/image/ImageFile materials/image/HeaderPatch materials/image/*Decoder* viewport/meshfile/* viewport/gltf/*)
  list(TRANSFORM patterns REPLACE .+ ${PROJECT_SOURCE_DIR}/\\0.cpp)
  file(GLOB parsers ${patterns})
  set_property(SOURCE ${parsers} TARGET_DIRECTORY relievo_materials relievo_viewport
    APPEND PROPERTY COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
endif()
