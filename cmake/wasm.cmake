# Emscripten's flags, and the host's header-only libraries. They are linked into a folder of their
# own, because the host's whole include folder would bring glibc with it.
set(stage ${CMAKE_BINARY_DIR}/host-include)
file(MAKE_DIRECTORY ${stage})
foreach(header hwy/highway.h nlohmann/json.hpp fmt/format.h fast_float/fast_float.h tao/pegtl.hpp
               protozero/pbf_writer.hpp)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_PARENT ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${folder}_PARENT}/${folder} ${stage}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${stage})
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-fwasm-exceptions)
# Debian's Emscripten needs Debian's Node modules, which another build of Node does not search.
set(CMAKE_CXX_LINKER_LAUNCHER
    ${CMAKE_COMMAND} -E env --modify NODE_PATH=path_list_append:/usr/share/nodejs --)
set(CMAKE_EXECUTABLE_SUFFIX .mjs)
# The page loads this code before it shows anything, so all but the hot folders are built for size.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
cmake_language(DEFER CALL nnlab_optimize_hot_folders)
function(nnlab_optimize_hot_folders)
  file(GLOB hot src/nnlab/engine/*.cc src/nnlab/numeric/*.cc src/nnlab/data/*.cc)
  foreach(name cells census encoding records scaling)
    list(APPEND hot ${PROJECT_SOURCE_DIR}/src/nnlab/table/${name}.cc)
  endforeach()
  set_property(SOURCE ${hot} DIRECTORY src APPEND PROPERTY COMPILE_OPTIONS -O2)
endfunction()
