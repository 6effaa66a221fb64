#include "nnlab/schemes/script.h"

#include <fmt/format.h>

namespace nnlab {
namespace {

ScriptError Locate(const std::string& source, const script::Fault& fault) {
  size_t line = 1;
  size_t column = 1;
  for (const char* place = source.data(); place < fault.place; ++place) {
    const bool continues_character = (*place & 0xc0) == 0x80;
    if (!continues_character) ++column;
    if (*place != '\n') continue;
    ++line;
    column = 1;
  }
  return {line, column, fault.problem};
}

}  // namespace

Script::Script(std::string_view source) {
  if (source.size() > limits::kScriptBytes) {
    throw ScriptError(1, 1,
                      fmt::format("The script has {} bytes, and the limit is {} KB.", source.size(),
                                  limits::kScriptBytes / 1024));
  }
  source_ = std::make_unique<const std::string>(source);
  try {
    tree_ = script::Parse(*source_);
    script::Bind(tree_);
  } catch (const script::Fault& fault) {
    throw Locate(*source_, fault);
  }
}

void Script::Run(script::Interpreter& interpreter, script::Letters& letters, Stream& random) const {
  try {
    interpreter.Run(tree_, letters, random);
  } catch (const script::Fault& fault) {
    throw Locate(*source_, fault);
  }
}

}  // namespace nnlab
