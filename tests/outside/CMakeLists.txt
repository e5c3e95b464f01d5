# Opens exports in other people's programs. Not part of the tests, which need neither Node nor Blender.
find_program(RELIEVO_PYTHON python3 HINTS /usr/bin DOC "A Python with NumPy and Pillow, for check_exports")
add_custom_target(check_exports
  COMMAND ${RELIEVO_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/check_exports.py
    $<TARGET_FILE:relievo-cli> ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL VERBATIM)
add_dependencies(check_exports relievo-cli)
