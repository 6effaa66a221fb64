// Runs a bound script. Where JavaScript would convert one type to another, this throws a Fault.
#pragma once

#include <deque>

#include "nnlab/numeric/random.h"
#include "nnlab/schemes/limits.h"
#include "nnlab/schemes/syntax.h"

namespace nnlab::script {

constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

constexpr char Capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

constexpr bool IsCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }

using Letters = std::array<char, limits::kStringLength>;

// Nothing that a script makes is freed before it ends, and making anything costs steps. So values
// are plain data, and the step limit bounds memory too.
class Interpreter {
 public:
  explicit Interpreter(size_t length) : length_(length) {}

  // All the scripts that run until the next call share one step limit.
  void StartDraw() { steps_left_ = limits::kScriptSteps; }
  void Run(const Node& script, Letters& letters, Stream& random);

 private:
  struct Value {
    Type type = Type::kUnset;
    uint32_t index = 0;  // A string's length, a cursor's place in cursors_, or a function's scope.
    union {
      double number = 0;  // Also a boolean.
      const char* letters;
      const Node* function;
    };

    std::string_view text() const { return {letters, index}; }
    bool IsTrue() const;
    static Value Of(double number) { return {Type::kNumber, 0, {number}}; }
    static Value Of(std::string_view text);
    static Value Truth(bool truth) { return {Type::kBoolean, 0, {truth ? 1.0 : 0.0}}; }
  };
  struct Cursor {
    Letters letters;
    size_t position;
  };
  enum class Flow { kOn, kBreak, kContinue, kReturn };
  using Arguments = std::array<Value, kMostArguments>;

  // statements.cc
  void Spend(const Node& node, size_t steps) {
    steps_left_ -= static_cast<int>(steps);
    if (steps_left_ < 0) OutOfSteps(node);
  }
  [[noreturn]] static void OutOfSteps(const Node& node);
  void Descend(const Node& node);
  void OpenScope(const Node& node);
  void MakeNamedFunctions(const Node& node);
  Value& Slot(const Node& name);
  Value Closure(const Node& function) const;
  Value Call(Value function, std::span<const Value> arguments, Value self);
  Flow Execute(const Node& node);
  Flow ExecuteAll(std::span<const Node> statements);
  Flow Branch(const Node& node);
  Flow Loop(const Node& loop, const Node& condition, const Node* step);
  void Declare(const Node& declaration);

  // expressions.cc
  Value Evaluate(const Node& node);
  Value Compute(const Node& node);
  Value Read(const Node& name);
  Value Combine(const Node& token, Value left, Value right);
  Value Chain(const Node& node);
  Value Binary(const Node& node);
  Value Keep(const Node& node, std::string text);
  static Value Expect(const Node& node, Value value, Type type);

  // builtins.cc
  Value CallMethod(const Node& call, Value owner);
  Value CursorMethod(const Node& call, Value owner, const Arguments& arguments);
  Value OtherMethod(const Node& call, Value owner, const Arguments& arguments);
  static Value CharAt(const Node& node, std::string_view text, Value position);
  void Write(const Node& call, Cursor& cursor, std::string_view text) const;
  void ForEach(Value owner, uint32_t letter_set, Value function);

  size_t length_;
  Stream* random_ = nullptr;
  int steps_left_ = 0;
  int depth_ = 0;
  // A scope is the index of the scope around it, followed by its slots.
  std::vector<Value> scopes_;
  uint32_t scope_ = 0;
  std::vector<Cursor> cursors_;
  std::deque<std::string> texts_;
  Value returned_;
};

}  // namespace nnlab::script
