cmake_minimum_required(VERSION 3.25)
project(spiral LANGUAGES CXX)

set(NNLAB_GIT "" CACHE STRING "A git URL to build nnlab from, in place of an installed one")
if(NNLAB_GIT)
  include(FetchContent)
  FetchContent_Declare(nnlab GIT_REPOSITORY ${NNLAB_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(nnlab)
else()
  find_package(nnlab 0.1 REQUIRED)
endif()

add_executable(spiral spiral.cc)
target_link_libraries(spiral PRIVATE nnlab::nnlab)
