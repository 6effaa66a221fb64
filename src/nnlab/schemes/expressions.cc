// Values and operators.
#include <fmt/format.h>

#include <cmath>

#include "nnlab/schemes/interpreter.h"
#include "nnlab/setup/text.h"

namespace nnlab::script {
namespace {

template <class Item>
bool Compare(Operator op, Item left, Item right) {
  switch (op) {
    case Operator::kLess:
      return left < right;
    case Operator::kLessOrEqual:
      return left <= right;
    case Operator::kGreater:
      return left > right;
    case Operator::kGreaterOrEqual:
      return left >= right;
    default:
      return (left == right) == (op == Operator::kSame || op == Operator::kEqual);
  }
}

double Calculate(Operator op, double left, double right) {
  switch (op) {
    case Operator::kPlus:
      return left + right;
    case Operator::kMinus:
      return left - right;
    case Operator::kTimes:
      return left * right;
    case Operator::kDivide:
      return left / right;
    default:
      return std::fmod(left, right);
  }
}

}  // namespace

bool Interpreter::Value::IsTrue() const {
  if (type == Type::kNumber || type == Type::kBoolean) return number != 0 && !std::isnan(number);
  return type == Type::kText ? index > 0 : type != Type::kUndefined;
}

Interpreter::Value Interpreter::Value::Of(std::string_view text) {
  Value value = {Type::kText, static_cast<uint32_t>(text.size())};
  value.letters = text.data();
  return value;
}

Interpreter::Value Interpreter::Expect(const Node& node, Value value, Type type) {
  if (value.type == type) return value;
  throw Fault{node.source.data(),
              fmt::format("Expected {} here, but got {}.", NameOf(type), NameOf(value.type))};
}

Interpreter::Value Interpreter::Keep(const Node& node, std::string text) {
  if (text.size() > limits::kScriptTextBytes) {
    throw Fault{node.source.data(),
                fmt::format("A string may have {} letters at most.", limits::kScriptTextBytes)};
  }
  Spend(node, text.size() / 8);
  return Value::Of(texts_.emplace_back(std::move(text)));
}

Interpreter::Value Interpreter::Evaluate(const Node& node) {
  Descend(node);
  const Value value = Compute(node);
  --depth_;
  return value;
}

Interpreter::Value Interpreter::Compute(const Node& node) {
  using enum Syntax;
  const std::vector<Node>& parts = node.children;
  switch (node.kind) {
    case kNumber:
      return Value::Of(node.number);
    case kText:
      return Value::Of(node.text);
    case kBoolean:
      return Value::Truth(node.number != 0);
    case kName:
      return Read(node);
    case kFunction:
    case kArrow:
      return Closure(node);
    case kChain:
      return Chain(node);
    case kBinary:
      return Binary(node);
    case kChoice:
      return Evaluate(parts[Evaluate(parts[0]).IsTrue() ? 1 : 2]);
    case kUnary: {
      const Value value = Evaluate(parts[1]);
      if (parts[0].op == Operator::kNot) return Value::Truth(!value.IsTrue());
      const double number = Expect(parts[1], value, Type::kNumber).number;
      return Value::Of(parts[0].op == Operator::kMinus ? -number : number);
    }
    case kPrefix:
    case kPostfix: {
      const Node& name = parts[node.kind == kPrefix ? 1 : 0];
      const Value before = Read(name);
      const Value after = Combine(parts[node.kind == kPrefix ? 0 : 1], before, Value::Of(1));
      Slot(name) = after;
      return node.kind == kPrefix ? after : before;
    }
    case kAssignment: {
      const Value before = Read(parts[0]);
      Value after = Evaluate(parts[2]);
      if (parts[1].op != Operator::kAssign) after = Combine(parts[1], before, after);
      return Slot(parts[0]) = after;
    }
    default:
      return {Type::kUndefined};
  }
}

Interpreter::Value Interpreter::Read(const Node& name) {
  const Value value = Slot(name);
  if (value.type != Type::kUnset) return value;
  throw Fault{name.source.data(),
              fmt::format("{} is used before its declaration.", Quote(name.source))};
}

Interpreter::Value Interpreter::Binary(const Node& node) {
  const std::vector<Node>& parts = node.children;
  Value value = Evaluate(parts[0]);
  for (size_t part = 1; part < parts.size(); part += 2) {
    const Operator op = parts[part].op;
    const bool logical = op == Operator::kOr || op == Operator::kAnd;
    if (logical && value.IsTrue() == (op == Operator::kOr)) break;
    const Value right = Evaluate(parts[part + 1]);
    value = logical ? right : Combine(parts[part], value, right);
  }
  return value;
}

Interpreter::Value Interpreter::Combine(const Node& token, Value left, Value right) {
  const Operator op = token.op;
  const bool compares = op <= Operator::kGreaterOrEqual;
  const bool matches = op <= Operator::kNotEqual;
  if (left.type != right.type) {
    if (op <= Operator::kNotSame) return Value::Truth(op == Operator::kNotSame);
  } else if (left.type == Type::kNumber || (left.type == Type::kBoolean && matches)) {
    return compares ? Value::Truth(Compare(op, left.number, right.number))
                    : Value::Of(Calculate(op, left.number, right.number));
  } else if (left.type == Type::kText && compares) {
    return Value::Truth(Compare(op, left.text(), right.text()));
  } else if (left.type == Type::kText && op == Operator::kPlus) {
    return Keep(token, std::string(left.text()).append(right.text()));
  } else if (matches && left.type != Type::kFunction) {
    return Value::Truth(Compare(op, left.index, right.index));
  }
  throw Fault{token.source.data(), fmt::format("{} cannot be used on {} and {}.", token.source,
                                               NameOf(left.type), NameOf(right.type))};
}

Interpreter::Value Interpreter::Chain(const Node& node) {
  Value value = Evaluate(node.children.front());
  for (const Node& link : std::span(node.children).subspan(1)) {
    Spend(link, 1);
    if (link.kind == Syntax::kMethod) {
      value = CallMethod(link, value);
    } else if (link.kind == Syntax::kCall) {
      Expect(link, value, Type::kFunction);
      std::vector<Value> arguments;
      arguments.reserve(link.children.size());
      for (const Node& argument : link.children) arguments.push_back(Evaluate(argument));
      value = Call(value, arguments, {Type::kUndefined});
    } else if (link.kind == Syntax::kProperty) {
      value = Value::Of(Expect(link, value, Type::kText).index);
    } else {
      const std::string_view text = Expect(link, value, Type::kText).text();
      value = CharAt(link, text, Expect(link, Evaluate(link.children[0]), Type::kNumber));
      if (value.index == 0) value = {Type::kUndefined};
    }
  }
  return value;
}

}  // namespace nnlab::script
