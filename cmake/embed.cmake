# A script: writes OUTPUT, a source file that holds every file under FOLDER (apps/server/page.h).
set(assembly "")
set(declarations "")
set(entries "")
if(FOLDER)
  file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
endif()
foreach(path IN LISTS paths)
  # The hash in each name makes this source change with the files, as a compiler cache needs.
  file(MD5 ${FOLDER}/${path} hash)
  file(SIZE ${FOLDER}/${path} size)
  string(MAKE_C_IDENTIFIER "nnlab_${path}_${hash}" name)
  string(APPEND assembly "${name}: .incbin \"${FOLDER}/${path}\"\n")
  string(APPEND declarations "extern \"C\" const char ${name}[];\n")
  string(APPEND entries "{\"${path}\", {${name}, ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"server/page.h\"
asm(R\"(.pushsection .rodata\n${assembly}.popsection)\");
${declarations}
const std::vector<nnlab::server::PageFile>& nnlab::server::PageFiles() {
  static const std::vector<PageFile> kFiles = {${entries}};
  return kFiles;
}
")
