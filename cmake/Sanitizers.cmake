# AddressSanitizer and UBSan for every target, with Clang. Any finding ends the program.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -g1 -fno-omit-frame-pointer)
add_compile_definitions(_GLIBCXX_ASSERTIONS RELIEVO_SANITIZE)
add_link_options(${sanitizers})
set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
target_sources(relievo_options INTERFACE $<${is_program}:${PROJECT_SOURCE_DIR}/tests/support/LeakCheck.cpp>)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Recent kernels now and then load a position-independent program where older sanitizers keep their heap.
  add_compile_options(-fPIC)
  add_link_options($<${is_program}:-no-pie>)
endif()
