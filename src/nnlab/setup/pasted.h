// Takes a link apart, undoing the harm that web pages, Markdown and mail do to it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace nnlab {

struct PastedLink {
  std::map<std::string, std::string, std::less<>> values;  // Of repeated keys, the last.
  std::vector<std::string> warnings;
};

// Mail and chat programs hide an address in the query of one of their own, as in
// https://safe.example/?url=https%3A%2F%2F...%23dataset%3Dxor. Other text comes back as it is.
std::string WithoutRedirect(std::string_view link);

// Takes an address on any host, or bare key=value&... text. Throws an InputError for other text.
PastedLink TakeApart(std::string_view link);

}  // namespace nnlab
