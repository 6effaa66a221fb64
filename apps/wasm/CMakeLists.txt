add_executable(core)
nnlab_add_sources(core)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(core PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(core PRIVATE nnlab)
target_link_options(core PRIVATE --no-entry --bind -sDYNAMIC_EXECUTION=0 -sMODULARIZE=1
  -sEXPORT_ES6=1 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH=1 -sFILESYSTEM=0)
