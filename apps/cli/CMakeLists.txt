find_package(CLI11 REQUIRED)
add_subdirectory(../server ${PROJECT_BINARY_DIR}/apps/server)

add_executable(nnlab_cli)
nnlab_add_sources(nnlab_cli)
set_target_properties(nnlab_cli PROPERTIES
  OUTPUT_NAME nnlab RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(nnlab_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(nnlab_cli PRIVATE NNLAB_VERSION="${PROJECT_VERSION}")
target_compile_options(nnlab_cli PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(nnlab_cli PRIVATE nnlab nnlab_server CLI11::CLI11)
