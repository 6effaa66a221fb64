// Scopes, calls and statements.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "nnlab/schemes/interpreter.h"

namespace nnlab::script {

void Interpreter::Run(const Node& script, Letters& letters, Stream& random) {
  random_ = &random;
  depth_ = 0;
  scope_ = 0;
  scopes_.clear();
  if (!texts_.empty()) texts_.clear();
  cursors_.assign(1, {letters, 0});
  OpenScope(script);
  scopes_[1] = {Type::kCursor};
  scopes_[2] = {Type::kMath};
  scopes_[3] = {Type::kStringClass};
  MakeNamedFunctions(script);
  ExecuteAll(std::span(script.children).subspan(1));
  letters = cursors_.front().letters;
}

void Interpreter::OutOfSteps(const Node& node) {
  throw Fault{node.source.data(),
              fmt::format("The scheme passed the limit of {} steps for one string. Look for a loop "
                          "that never ends.",
                          limits::kScriptSteps)};
}

void Interpreter::Descend(const Node& node) {
  Spend(node, 1);
  if (++depth_ <= limits::kScriptDepth) return;
  throw Fault{node.source.data(),
              fmt::format("Calls are nested too deep: the limit is {} calls and expressions. Look "
                          "for a function that calls itself without end.",
                          limits::kScriptDepth)};
}

void Interpreter::OpenScope(const Node& node) {
  if (node.slots == 0) return;
  Spend(node, node.slots);
  const auto scope = static_cast<uint32_t>(scopes_.size());
  scopes_.push_back({Type::kUnset, scope_});
  for (uint32_t slot = 0; slot < node.slots; ++slot) {
    scopes_.push_back({slot < node.var_slots ? Type::kUndefined : Type::kUnset});
  }
  scope_ = scope;
}

// They can be called from above the place where they stand.
void Interpreter::MakeNamedFunctions(const Node& node) {
  if (!node.has_named_functions) return;
  Spend(node, node.children.size());
  for (const Node& child : node.children) {
    if (child.kind == Syntax::kNamedFunction) Slot(child.children[0]) = Closure(child.children[1]);
  }
}

Interpreter::Value& Interpreter::Slot(const Node& name) {
  uint32_t scope = scope_;
  for (uint32_t hop = 0; hop < name.hops; ++hop) scope = scopes_[scope].index;
  return scopes_[scope + 1 + name.slot];
}

Interpreter::Value Interpreter::Closure(const Node& function) const {
  Value closure = {Type::kFunction, scope_};
  closure.function = &function;
  return closure;
}

Interpreter::Value Interpreter::Call(Value function, std::span<const Value> arguments, Value self) {
  const Node& node = *function.function;
  Descend(node);
  const uint32_t caller = std::exchange(scope_, function.index);
  OpenScope(node);
  const size_t parameters = node.children.front().children.size();
  std::copy_n(arguments.begin(), std::min(parameters, arguments.size()),
              scopes_.data() + scope_ + 1);
  if (node.kind == Syntax::kFunction) scopes_[scope_ + 1 + parameters] = self;
  MakeNamedFunctions(node);
  const Flow flow = ExecuteAll(std::span(node.children).subspan(1));
  scope_ = caller;
  --depth_;
  return flow == Flow::kReturn ? returned_ : Value{Type::kUndefined};
}

Interpreter::Flow Interpreter::ExecuteAll(std::span<const Node> statements) {
  for (const Node& statement : statements) {
    if (const Flow flow = Execute(statement); flow != Flow::kOn) return flow;
  }
  return Flow::kOn;
}

Interpreter::Flow Interpreter::Execute(const Node& node) {
  Descend(node);
  const uint32_t outer = scope_;
  Flow flow = Flow::kOn;
  switch (node.kind) {
    case Syntax::kBlock:
      OpenScope(node);
      MakeNamedFunctions(node);
      flow = ExecuteAll(node.children);
      break;
    case Syntax::kIf:
      flow = Branch(node);
      break;
    case Syntax::kFor:
      OpenScope(node);
      Execute(node.children[0]);
      flow = Loop(node, node.children[1], &node.children[2]);
      break;
    case Syntax::kWhile:
      flow = Loop(node, node.children[0], nullptr);
      break;
    case Syntax::kDeclaration:
      Declare(node);
      break;
    case Syntax::kReturn:
      returned_ = Evaluate(node.children[0]);
      flow = Flow::kReturn;
      break;
    case Syntax::kBreak:
      flow = Flow::kBreak;
      break;
    case Syntax::kContinue:
      flow = Flow::kContinue;
      break;
    default:
      Compute(node);
  }
  scope_ = outer;
  --depth_;
  return flow;
}

Interpreter::Flow Interpreter::Branch(const Node& node) {
  const std::vector<Node>& parts = node.children;
  size_t part = 0;
  for (; part + 1 < parts.size(); part += 2) {
    if (Evaluate(parts[part]).IsTrue()) return Execute(parts[part + 1]);
  }
  return part < parts.size() ? Execute(parts[part]) : Flow::kOn;
}

Interpreter::Flow Interpreter::Loop(const Node& loop, const Node& condition, const Node* step) {
  while (condition.source.empty() || Evaluate(condition).IsTrue()) {
    const Flow flow = Execute(loop.children.back());
    if (flow == Flow::kBreak) break;
    if (flow == Flow::kReturn) return flow;
    if (loop.slots > 0) {
      // Each turn has its own copy of a `let`, which the functions made in that turn keep.
      const uint32_t last = std::exchange(scope_, scopes_[scope_].index);
      OpenScope(loop);
      std::copy_n(&scopes_[last + 1], loop.slots, &scopes_[scope_ + 1]);
    }
    if (step != nullptr) Evaluate(*step);
  }
  return Flow::kOn;
}

void Interpreter::Declare(const Node& declaration) {
  const std::vector<Node>& parts = declaration.children;
  for (size_t part = 1; part < parts.size(); part += 2) {
    const Value value = Evaluate(parts[part + 1]);
    Value& slot = Slot(parts[part]);
    // A bare `var x` leaves x as it is.
    if (!parts[part + 1].source.empty() || slot.type == Type::kUnset) slot = value;
  }
}

}  // namespace nnlab::script
