// A script as a tree: grammar.cc builds it, binder.cc resolves its names, interpreter.cc walks it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nnlab/schemes/methods.h"

namespace nnlab::script {

// The comments list each kind's children.
enum class Syntax : uint8_t {
  kNothing,  // A part that was left out, or `undefined`.
  kNumber,
  kText,
  kBoolean,
  kName,
  kToken,          // An operator, a keyword or a method's name.
  kFunction,       // parameters, statements...
  kArrow,          // parameters, statements...
  kParameters,     // name...
  kChain,          // value, (method | property | call | index)...
  kMethod,         // token, argument...
  kProperty,       // token
  kCall,           // argument...
  kIndex,          // value
  kUnary,          // token, value
  kPrefix,         // token, name
  kPostfix,        // name, token
  kBinary,         // value, (token, value)...
  kChoice,         // condition, value, value
  kAssignment,     // name, token, value
  kDeclaration,    // token, (name, value)...
  kNamedFunction,  // name, function
  kBlock,          // statement...
  kIf,             // (condition, statement)..., statement?
  kFor,            // start, condition, step, statement
  kWhile,          // condition, statement
  kReturn,         // value
  kBreak,
  kContinue,
};

enum class Operator : uint8_t {
  kOr,
  kAnd,
  kSame,
  kNotSame,
  kEqual,
  kNotEqual,
  kLess,
  kLessOrEqual,
  kGreater,
  kGreaterOrEqual,
  kPlus,
  kMinus,
  kTimes,
  kDivide,
  kRemainder,
  kNot,
  kAssign,
};

struct Node {
  Syntax kind = Syntax::kNothing;
  Operator op = Operator::kAssign;  // Of a token. That of += and ++ is kPlus.
  Method method = Method::kFirst;
  std::string_view source;  // It starts where the node does. A leaf's is exactly its own text.
  std::vector<Node> children;

  double number = 0;
  std::string text;        // A string literal's value.
  uint32_t hops = 0;       // A name lives this many scopes out,
  uint32_t slot = 0;       // in this slot.
  uint32_t slots = 0;      // The size of the scope that this node opens; 0 if it opens none.
  uint32_t var_slots = 0;  // The first of them, which can be read before they are assigned.
  bool has_named_functions = false;
};

// What is wrong with a script, and where in its text. Script turns it into a ScriptError.
struct Fault {
  const char* place;
  std::string problem;
};

// The names that every script is given, in the order of their slots.
constexpr std::array<std::string_view, 3> kGivenNames = {"cursor", "Math", "String"};

// The script as a function of the given names. It points into `source`. Both throw a Fault.
Node Parse(std::string_view source);
void Bind(Node& script);

}  // namespace nnlab::script
