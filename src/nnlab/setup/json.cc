#include "nnlab/setup/json.h"

#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/text.h"

namespace nnlab {

std::string Dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// The parser's own callback could count too, but with one it takes n² steps over a list of objects.
void CheckJsonLimits(std::string_view text, std::string_view what, size_t most_values) {
  int depth = 0;
  size_t values = 0;
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if (letter == '[' || letter == '{' || letter == ',') {
      if (letter != ',' && ++depth > limits::kJsonDepth) {
        throw InputError("Brackets nest more than {} deep in {}.", limits::kJsonDepth, what);
      }
      if (++values > most_values) {
        throw InputError("There are more than {} values in {}, which is the limit.", most_values,
                         what);
      }
    }
  }
}

nlohmann::json ParseJson(std::string_view text, std::string_view what, size_t most_values) try {
  if (Trim(text).empty()) throw InputError("There is nothing in {}.", what);
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    throw InputError("Cannot read {} as UTF-16. Save it as UTF-8.", what);
  }
  CheckJsonLimits(text, what, most_values);
  return nlohmann::json::parse(text);
} catch (const nlohmann::json::exception& error) {
  // Without the error's number in front, or the text that it quotes at the end.
  std::string_view cause = error.what();
  cause.remove_prefix(cause.find(' ') + 1);
  throw InputError("Cannot read {} as JSON: {}.", what,
                   cause.substr(0, std::min(cause.find("; last read"), size_t{200})));
}

}  // namespace nnlab
