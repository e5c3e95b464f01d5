# Read by CPack. The libraries of the programs and the baker are needed. OpenImageIO is only recommended,
# because Debian's brings hundreds of megabytes of video and vision libraries with it.
function(add_library_packages field)
  file(WRITE "${CPACK_PACKAGE_DIRECTORY}/debian/control" "") # dpkg-shlibdeps wants one
  execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 ${ARGN} WORKING_DIRECTORY "${CPACK_PACKAGE_DIRECTORY}"
    OUTPUT_VARIABLE packages OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "shlibs:Depends=" "" packages "${packages}")
  string(REPLACE ", " ";" packages "${packages}")
  if(field STREQUAL RECOMMENDS)
    list(FILTER packages INCLUDE REGEX openimageio)
  endif()
  list(JOIN packages ", " packages)
  set(CPACK_DEBIAN_PACKAGE_${field} "${packages}, ${CPACK_DEBIAN_PACKAGE_${field}}" PARENT_SCOPE)
endfunction()

add_library_packages(DEPENDS bin/relievo bin/relievo-cli lib/relievo/relievo-rays.so)
add_library_packages(RECOMMENDS lib/relievo/relievo-images.so)
