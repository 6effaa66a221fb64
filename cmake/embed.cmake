# A script: writes OUTPUT, a source file that holds every file under FOLDER, as it is and gzipped
# (apps/server/page.h).
set(assembly "")
set(declarations "")
set(entries "")
if(FOLDER)
  file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
endif()
file(REMOVE_RECURSE ${OUTPUT}.gzipped)
file(MAKE_DIRECTORY ${OUTPUT}.gzipped)
foreach(path IN LISTS paths)
  # The hash in each name makes this source change with the files, as a compiler cache needs.
  file(MD5 ${FOLDER}/${path} hash)
  file(SIZE ${FOLDER}/${path} size)
  string(MAKE_C_IDENTIFIER "nnlab_${path}_${hash}" name)
  set(packed ${OUTPUT}.gzipped/${name})
  file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${FOLDER}/${path} FORMAT raw COMPRESSION GZip)
  file(SIZE ${packed} packed_size)
  string(APPEND assembly "${name}: .incbin \"${FOLDER}/${path}\"\n.incbin \"${packed}\"\n")
  string(APPEND declarations "extern \"C\" const char ${name}[];\n")
  string(APPEND entries "{\"${path}\", {${name}, ${size}}, {${name} + ${size}, ${packed_size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"server/page.h\"
asm(R\"(.pushsection .rodata\n${assembly}.popsection)\");
${declarations}
const std::vector<nnlab::server::PageFile>& nnlab::server::PageFiles() {
  static const std::vector<PageFile> kFiles = {${entries}};
  return kFiles;
}
")
