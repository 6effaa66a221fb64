add_library(nnlab STATIC)
add_library(nnlab::nnlab ALIAS nnlab)
nnlab_add_sources(nnlab)
target_include_directories(nnlab PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(nnlab PUBLIC cxx_std_20)
# A fused multiply-add rounds once where WebAssembly rounds twice.
target_compile_options(nnlab PUBLIC $<BUILD_INTERFACE:-ffp-contract=off>)

# These choose Highway's targets for themselves, and are optimized in every kind of build.
set(NNLAB_KERNEL_OPTIONS "-O3;-fno-tree-vectorize" CACHE STRING "Compiler options for the kernels")
set_source_files_properties(nnlab/engine/kernels.cc nnlab/numeric/elementary.cc PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${NNLAB_KERNEL_OPTIONS}")

# g++ puts this loop in vectors only at -O3.
set_source_files_properties(nnlab/data/examples.cc PROPERTIES COMPILE_OPTIONS -O3)

if(EMSCRIPTEN)
  set_source_files_properties(nnlab/nnlab.cc nnlab/training/threads.cc PROPERTIES
    HEADER_FILE_ONLY ON)
  return()
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(nnlab PUBLIC
  fmt::fmt Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Only headers are used of these. Loading libhwy would add 4 ms to every start.
foreach(header hwy/highway.h fast_float/fast_float.h tao/pegtl.hpp protozero/pbf_writer.hpp)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_PARENT ${header} REQUIRED)
  target_include_directories(nnlab SYSTEM PRIVATE ${${folder}_PARENT})
endforeach()
