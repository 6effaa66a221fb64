find_package(Boost 1.74 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)

add_library(nnlab_server STATIC)
nnlab_add_sources(nnlab_server)
# Beast is slow to compile, so only this file sees it.
set_source_files_properties(http.cc PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
target_link_libraries(nnlab_server PUBLIC nnlab nnlab_page PRIVATE Boost::headers SQLite::SQLite3)
