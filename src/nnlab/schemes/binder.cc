// Gives each name its slot, and each literal, operator and method its meaning. Whatever can be
// found wrong without running a script is found here.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "nnlab/schemes/limits.h"
#include "nnlab/schemes/syntax.h"
#include "nnlab/setup/text.h"

namespace nnlab::script {
namespace {

[[noreturn]] void Reject(const Node& node, std::string problem) {
  throw Fault{node.source.data(), std::move(problem)};
}

std::string Suggestion(std::string_view name, const std::vector<std::string>& known,
                       std::string otherwise) {
  const auto closest = Closest(name, known);
  return closest ? fmt::format("Did you mean {}?", *closest) : std::move(otherwise);
}

Operator OperatorOf(std::string_view token) {
  constexpr std::string_view kTokens[] = {"||", "&&", "===", "!==", "==", "!=", "<", "<=", ">",
                                          ">=", "+",  "-",   "*",   "/",  "%",  "!", "="};
  const auto* found = std::find(std::begin(kTokens), std::end(kTokens), token);
  if (found == std::end(kTokens)) return OperatorOf(token.substr(0, 1));  // As in += and ++.
  return static_cast<Operator>(found - std::begin(kTokens));
}

void BindText(Node& literal) {
  const std::string_view inside = literal.source.substr(1, literal.source.size() - 2);
  if (inside.size() > limits::kScriptTextBytes) {
    Reject(literal, fmt::format("A string may have {} letters at most.", limits::kScriptTextBytes));
  }
  if (inside.find('\\') != std::string_view::npos) {
    Reject(literal, "The scheme language has no backslash escapes. Write the letters themselves.");
  }
  literal.text = inside;
}

void BindNumber(Node& literal) {
  const auto number = ParseNumber(literal.source);
  if (!number) Reject(literal, "This number is out of range.");
  literal.number = *number;
}

void BindMethod(Node& call) {
  const std::string_view name = call.children.front().source;
  const auto methods = Methods();
  const auto found = std::find_if(methods.begin(), methods.end(),
                                  [&](const MethodInfo& info) { return info.name == name; });
  if (found == methods.end()) {
    std::vector<std::string> known;
    for (const MethodInfo& info : methods) known.emplace_back(info.name);
    Reject(call,
           fmt::format("There is no method {}. {}", Quote(name),
                       Suggestion(name, known, "There are " + ListInWords(known, "and") + ".")));
  }
  const size_t most =
      kMostArguments - std::count(found->parameters.begin(), found->parameters.end(), Type::kUnset);
  const size_t given = call.children.size() - 1;
  if (given > most || given + found->optional < most) {
    constexpr std::string_view kCounts[] = {"no arguments", "one argument", "two arguments"};
    Reject(call, fmt::format("{} takes {}, as in {}.", name, kCounts[most], found->example));
  }
  call.method = static_cast<Method>(found - methods.begin());
}

bool IsFunction(const Node& node) {
  return node.kind == Syntax::kFunction || node.kind == Syntax::kArrow;
}

bool IsVar(const Node& node) {
  return node.kind == Syntax::kDeclaration && node.children.front().source == "var";
}

class Binder {
 public:
  void BindFunction(Node& function, std::span<const std::string_view> given = {}) {
    scopes_.emplace_back();
    const int outer_loops = std::exchange(loops_, 0);
    // A call fills the first slots with the arguments, and the next with `this`.
    for (const std::string_view name : given) Declare({.source = name}, "var");
    for (const Node& parameter : function.children.front().children)
      Declare(parameter, "parameter");
    if (function.kind == Syntax::kFunction) Declare({.source = "this"}, "const");
    DeclareVars(function);
    function.var_slots = scopes_.back().size();
    BindScope(function);
    loops_ = outer_loops;
  }

 private:
  struct Variable {
    uint32_t slot;
    std::string_view keyword;
  };
  using Scope = std::map<std::string_view, Variable>;

  void Declare(const Node& name, std::string_view keyword) {
    Scope& scope = scopes_.back();
    const auto [place, added] =
        scope.emplace(name.source, Variable{static_cast<uint32_t>(scope.size()), keyword});
    const std::string_view earlier = place->second.keyword;
    if (!added && (keyword != "var" || earlier == "let" || earlier == "const")) {
      Reject(name, fmt::format("{} is already declared.", Quote(name.source)));
    }
  }

  void DeclareAll(const Node& declaration) {
    for (size_t index = 1; index < declaration.children.size(); index += 2) {
      Declare(declaration.children[index], declaration.children.front().source);
    }
  }

  // A `var` belongs to its whole function, wherever it stands.
  void DeclareVars(const Node& node) {
    for (const Node& child : node.children) {
      if (IsVar(child)) DeclareAll(child);
      if (!IsFunction(child)) DeclareVars(child);
    }
  }

  // Binds the children in the scope that was just opened, and closes it.
  void BindScope(Node& node) {
    for (const Node& child : node.children) {
      if (child.kind == Syntax::kDeclaration && !IsVar(child)) DeclareAll(child);
      if (child.kind != Syntax::kNamedFunction) continue;
      Declare(child.children.front(), "var");
      node.has_named_functions = true;
    }
    node.slots = scopes_.back().size();
    if (node.slots == 0) scopes_.pop_back();
    for (Node& child : node.children) Visit(child);
    if (node.slots > 0) scopes_.pop_back();
  }

  const Variable& BindName(Node& name) {
    for (size_t hops = 0; hops < scopes_.size(); ++hops) {
      const Scope& scope = scopes_[scopes_.size() - 1 - hops];
      const auto found = scope.find(name.source);
      if (found == scope.end()) continue;
      name.hops = hops;
      name.slot = found->second.slot;
      return found->second;
    }
    if (name.source == "this") Reject(name, "'this' has a meaning only inside function () {...}.");
    std::vector<std::string> known;
    for (const Scope& scope : scopes_) {
      for (const auto& entry : scope) known.emplace_back(entry.first);
    }
    const std::string advice = "A script is given cursor and Math; declare other names with let.";
    const bool is_short = name.source.size() < 3;
    Reject(name, fmt::format("{} is not declared. {}", Quote(name.source),
                             is_short ? advice : Suggestion(name.source, known, advice)));
  }

  void BindTarget(Node& name) {
    if (name.kind != Syntax::kName) Reject(name, "Only a variable can be counted up or down.");
    if (BindName(name).keyword == "const") {
      Reject(name, fmt::format("{} is a constant. Declare it with let.", Quote(name.source)));
    }
  }

  // These have no scope of their own to declare a name in.
  static void CheckBodies(const Node& node) {
    for (size_t index = node.kind == Syntax::kFor ? 1 : 0; index < node.children.size(); ++index) {
      const Node& body = node.children[index];
      if (body.kind == Syntax::kNamedFunction ||
          (body.kind == Syntax::kDeclaration && !IsVar(body))) {
        Reject(body, "Put this declaration between { and }.");
      }
    }
  }

  void BindLoop(Node& loop) {
    CheckBodies(loop);
    ++loops_;
    scopes_.emplace_back();
    BindScope(loop);
    --loops_;
  }

  void Visit(Node& node) {
    using enum Syntax;
    switch (node.kind) {
      case kNumber:
        return BindNumber(node);
      case kText:
        return BindText(node);
      case kBoolean:
        node.number = node.source == "true" ? 1 : 0;
        return;
      case kName:
        BindName(node);
        return;
      case kFunction:
      case kArrow:
        return BindFunction(node);
      case kBlock:
        scopes_.emplace_back();
        return BindScope(node);
      case kFor:
      case kWhile:
        return BindLoop(node);
      case kIf:
        CheckBodies(node);
        break;
      case kMethod:
        BindMethod(node);
        break;
      case kProperty:
        if (node.children.front().source == "length") return;
        Reject(node, fmt::format("The only property is length. To call a method, write {}().",
                                 node.children.front().source.substr(0, 40)));
      case kBreak:
      case kContinue:
        if (loops_ == 0) Reject(node, "This is not inside a for or while loop. Use return.");
        return;
      case kPrefix:
      case kPostfix:
      case kAssignment:
        BindTarget(node.children[node.kind == kPrefix ? 1 : 0]);
        [[fallthrough]];
      case kUnary:
      case kBinary:
        for (Node& child : node.children) {
          if (child.kind == kToken) child.op = OperatorOf(child.source);
        }
        break;
      default:
        break;
    }
    for (Node& child : node.children) Visit(child);
  }

  std::vector<Scope> scopes_;
  int loops_ = 0;
};

}  // namespace

void Bind(Node& script) { Binder().BindFunction(script, kGivenNames); }

}  // namespace nnlab::script
