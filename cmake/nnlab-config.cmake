# Read by find_package(nnlab). It defines the target nnlab::nnlab.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/nnlab-targets.cmake)
