// One transform of a scheme, checked and ready to run. docs/strings.md describes the language.
#pragma once

#include <memory>
#include <string>

#include "nnlab/schemes/interpreter.h"
#include "nnlab/setup/error.h"

namespace nnlab {

class ScriptError : public InputError {
 public:
  ScriptError(size_t line, size_t column, const std::string& problem)
      : InputError("line {}, column {}: {}", line, column, problem),
        line(line),
        column(column),
        problem(problem) {}

  size_t line;  // Both count from 1.
  size_t column;
  std::string problem;
};

// Both functions throw a ScriptError.
class Script {
 public:
  explicit Script(std::string_view source);
  void Run(script::Interpreter& interpreter, script::Letters& letters, Stream& random) const;

 private:
  std::unique_ptr<const std::string> source_;  // The tree points into it.
  script::Node tree_;
};

}  // namespace nnlab
