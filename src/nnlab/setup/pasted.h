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

// Takes an address on any host, or bare key=value&... text. Throws an InputError for other text.
PastedLink TakeApart(std::string_view link);

}  // namespace nnlab
