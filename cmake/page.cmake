# The library nnlab_page: the core as WebAssembly, bundled with web/ by Vite into page/, and embedded.
set(embedded ${PROJECT_BINARY_DIR}/page_files.cc)
set(page ${PROJECT_BINARY_DIR}/page)

if(NNLAB_PAGE)
  find_program(EMCMAKE emcmake REQUIRED)
  find_program(NODE node REQUIRED)
  set(wasm ${PROJECT_BINARY_DIR}/wasm)
  file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/* apps/wasm/*)
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/* lessons/*)
  add_custom_command(OUTPUT ${wasm}/CMakeCache.txt
    COMMAND ${EMCMAKE} ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${wasm} -G ${CMAKE_GENERATOR}
            -DCMAKE_UNITY_BUILD=${CMAKE_UNITY_BUILD} --log-level=WARNING
            -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
    VERBATIM)
  add_custom_command(OUTPUT ${wasm}/core.wasm
    COMMAND ${CMAKE_COMMAND} --build ${wasm}
    COMMAND ${CMAKE_COMMAND} -E touch ${wasm}/core.wasm
    DEPENDS ${wasm}/CMakeCache.txt ${core_sources} cmake/wasm.cmake
    COMMENT "Building the core as WebAssembly" VERBATIM)
  add_custom_command(OUTPUT ${page}/index.html
    COMMAND ${CMAKE_COMMAND} -E env NNLAB_BUILD=${PROJECT_BINARY_DIR}
            ${NODE} node_modules/vite/bin/vite.js build --logLevel warn
    DEPENDS ${wasm}/core.wasm ${page_sources} vite.config.ts package-lock.json
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Building the page" VERBATIM)
  add_custom_target(page DEPENDS ${page}/index.html)
  set(page_target page ${page}/index.html)
endif()

add_custom_command(OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${page} -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${page_target} cmake/embed.cmake VERBATIM)
add_library(nnlab_page STATIC ${embedded})
set_target_properties(nnlab_page PROPERTIES UNITY_BUILD OFF)
target_include_directories(nnlab_page PUBLIC ${PROJECT_SOURCE_DIR}/apps)
