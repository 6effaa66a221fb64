// The files of the built page, which the build puts inside the program (see cmake/page.cmake).
#pragma once

#include <string_view>
#include <vector>

namespace nnlab::server {

struct PageFile {
  std::string_view path;  // From the site's root, such as "assets/lab.js".
  std::string_view bytes;
  std::string_view gzipped;
};

// Empty in a program that was built without the page.
const std::vector<PageFile>& PageFiles();

}  // namespace nnlab::server
