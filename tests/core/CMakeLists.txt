find_package(GTest REQUIRED)

add_executable(nnlab_tests)
nnlab_add_sources(nnlab_tests)
set_target_properties(nnlab_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(nnlab_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(nnlab_tests PRIVATE NNLAB_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(nnlab_tests PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(nnlab_tests PRIVATE nnlab GTest::gmock_main)

add_executable(random_runs ../programs/random_runs.cc support/random_setup.cc)
set_target_properties(random_runs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(random_runs PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(random_runs PRIVATE nnlab)
