cmake_minimum_required(VERSION 3.22)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

project(Relievo VERSION 0.1.0 LANGUAGES CXX)

option(RELIEVO_WERROR "Treat compiler warnings as errors" OFF)
option(RELIEVO_TESTS "Build the tests" ON)
option(RELIEVO_BATCHES "Compile each folder as one file, which is much quicker" ON)
option(RELIEVO_SANITIZE "Build with AddressSanitizer, UBSan and libFuzzer; needs Clang" OFF)
set(RELIEVO_HOST_BUILD ${PROJECT_SOURCE_DIR}/build CACHE PATH "For a cross build: a native one, whose generators it runs")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree has the shape of an installed one, so the programs find their parts the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(RELIEVO_MODULE_DIR ${PROJECT_BINARY_DIR}/lib/relievo)
set(RELIEVO_SHARE_DIR ${PROJECT_BINARY_DIR}/share/relievo)
set(RELIEVO_ICON_DIR ${PROJECT_BINARY_DIR}/resources/icons)
# An installed program still finds libraries outside the system's folders, such as a Qt of one's own.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(cmake/Dependencies.cmake)

add_library(relievo_options INTERFACE)
target_include_directories(relievo_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(relievo_options INTERFACE QT_NO_KEYWORDS)
# MikkTSpace is defined without fused multiply-add.
target_compile_options(relievo_options INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
  -ffp-contract=off -fno-math-errno $<$<BOOL:${RELIEVO_WERROR}>:-Werror>)
if(WIN32)
  target_compile_definitions(relievo_options INTERFACE WIN32_LEAN_AND_MEAN)
  target_compile_options(relievo_options INTERFACE -Wa,-mbig-obj)
  target_link_options(relievo_options INTERFACE LINKER:--stack,8388608) # as deep as elsewhere
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It takes a lookup by a temporary key for a reference into that key.
  target_compile_options(relievo_options INTERFACE -Wno-dangling-reference)
endif()
if(RELIEVO_SANITIZE)
  include(cmake/Sanitizers.cmake)
endif()
include(cmake/Batches.cmake)

add_subdirectory(materials)
add_subdirectory(viewport)
add_subdirectory(editor)
add_subdirectory(resources)
add_subdirectory(installer)
if(RELIEVO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
