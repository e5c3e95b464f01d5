# The programs that bench.py runs. They are built with the tests, so that they never fall behind the code.
add_executable(doctor_bench DoctorBench.cpp)
target_link_libraries(doctor_bench PRIVATE relievo_test_support)

add_executable(editor_bench EditorBench.cpp)
target_link_libraries(editor_bench PRIVATE relievo_test_support relievo_window)

add_executable(empty_window EmptyWindow.cpp)
target_link_libraries(empty_window PRIVATE relievo_options Qt6::OpenGLWidgets)

add_custom_target(bench_programs)
add_dependencies(bench_programs relievo relievo-cli doctor_bench editor_bench empty_window)
