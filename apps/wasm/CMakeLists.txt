# Two modules. `lab` has only what the first screen needs, so that it loads quickly; `core` has
# everything, and is fetched when it is first used. web/core/core.ts says which gets a call.
set(lab_sources api.cc diagram.cc links.cc live.cc pictures.cc seeds.cc work.cc)
file(GLOB other_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cc)
list(REMOVE_ITEM other_sources ${lab_sources})

add_library(lab_bindings OBJECT ${lab_sources})
set_target_properties(lab_bindings PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(lab_bindings PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(lab_bindings PUBLIC nnlab)
target_link_options(lab_bindings INTERFACE -O2 --no-entry --bind -sDYNAMIC_EXECUTION=0 -sMODULARIZE=1
  -sEXPORT_ES6=1 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH=1 -sFILESYSTEM=0)

add_executable(lab $<TARGET_OBJECTS:lab_bindings>)
add_executable(core ${other_sources})
set_target_properties(lab core PROPERTIES
  UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(lab PRIVATE lab_bindings)
target_link_libraries(core PRIVATE lab_bindings)
