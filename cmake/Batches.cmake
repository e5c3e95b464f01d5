# Parsing Qt's headers is most of a small file's compile time, so each folder is compiled as one file. Names
# in unnamed namespaces must therefore differ within a folder.

# Adds the sources and headers of each folder to the target. HOT folders loop over pixels or vertices and get
# the build type's full optimisation. GLUE folders take longer to compile than to run, and get less.
# The sources named after ALONE, such as a library's macros, stay out of their folder's batch.
function(relievo_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HOT;GLUE;ALONE")
  list(TRANSFORM arg_ALONE PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  foreach(folder IN LISTS arg_HOT arg_GLUE)
    get_filename_component(path ${folder} ABSOLUTE)
    file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp)
    file(GLOB headers CONFIGURE_DEPENDS ${path}/*.h)
    target_sources(${target} PRIVATE ${sources} ${headers})
    # Without the dependency, CMake 3.25 does not run moc on a file that is added to a built tree.
    set_property(TARGET ${target} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${sources} ${headers})
    list(REMOVE_ITEM sources "" ${arg_ALONE})

    if(RELIEVO_BATCHES)
      set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)
      list(TRANSFORM sources REPLACE ".+" "#include \"\\0\" // NOLINT(bugprone-suspicious-include)\n")
      string(CONCAT includes ${sources})
      file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${path})
      string(REPLACE / _ name ${name})
      set(sources ${PROJECT_BINARY_DIR}/batches/${name}.cpp)
      file(CONFIGURE OUTPUT ${sources} CONTENT "${includes}" @ONLY)
      set_source_files_properties(${sources} PROPERTIES SKIP_AUTOGEN ON)
      target_sources(${target} PRIVATE ${sources})
    endif()

    if(folder IN_LIST arg_HOT)
      set_property(SOURCE ${sources} ${arg_ALONE} APPEND PROPERTY COMPILE_OPTIONS ${RELIEVO_HOT_OPTIONS})
    else()
      set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${RELIEVO_GLUE_OPTIONS})
    endif()
  endforeach()
endfunction()

if(RELIEVO_SANITIZE)
  set(RELIEVO_HOT_OPTIONS -O1)
else()
  set(RELIEVO_GLUE_OPTIONS $<$<CONFIG:Release>:-O1>)
endif()
if(RELIEVO_BATCHES AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # It takes a batch's sources for headers, whose types may not come from an unnamed namespace.
  target_compile_options(relievo_options INTERFACE -Wno-subobject-linkage)
endif()
