# AddressSanitizer and UBSan for every target, with GCC or Clang. Any finding ends the program.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS RELIEVO_SANITIZE)
add_link_options(${sanitizers})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Recent kernels now and then load a position-independent program where older sanitizers keep their heap.
  add_compile_options(-fPIC)
  add_link_options($<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-no-pie>)
endif()
if(RELIEVO_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
