// The grammar of scripts: a part of JavaScript. It looks ahead only over names and commas, so
// parsing takes time in proportion to the text.
#include <fmt/format.h>

#include <algorithm>
#include <tao/pegtl.hpp>

#include "nnlab/schemes/limits.h"
#include "nnlab/schemes/syntax.h"
#include "nnlab/setup/text.h"

namespace nnlab::script::grammar {

using namespace tao::pegtl;
using enum Syntax;
using Input = memory_input<tracking_mode::lazy>;

struct State {
  std::vector<Node> nodes;  // Those that have no parent yet.
  std::string_view gap;     // The space and comments after the last token.
  int nesting = 0;

  bool AfterNewline() const { return gap.find_first_of("\r\n") != std::string_view::npos; }
};

// Makes a rule of a struct with `template <class Match> static bool Run(Input&, State&, Match)`,
// where `match` tries the rules.
template <class Wrapper, class... Rules>
struct Around : seq<Rules...> {
  template <apply_mode, rewind_mode, template <class...> class Action,
            template <class...> class Control>
  [[gnu::noinline]] static bool match(Input& in, State& state) {
    return Wrapper::Run(in, state, [&] {
      return Control<seq<Rules...>>::template match<apply_mode::nothing, rewind_mode::required,
                                                    Action, Control>(in, state);
    });
  }
};

[[gnu::noinline]] void Adopt(State& state, size_t first, Syntax kind, std::string_view source) {
  Node node = {.kind = kind, .source = source};
  const auto children = state.nodes.begin() + static_cast<ptrdiff_t>(first);
  node.children.assign(std::make_move_iterator(children),
                       std::make_move_iterator(state.nodes.end()));
  state.nodes.resize(first);
  state.nodes.push_back(std::move(node));
}

template <Syntax kKind, bool kKeepsOnlyChild>
struct Building {
  static bool Run(Input& in, State& state, auto match) {
    const char* start = in.current();
    const size_t first = state.nodes.size();
    if (!match()) return false;
    if (kKeepsOnlyChild || state.nodes.size() != first + 1) {
      Adopt(state, first, kKind, {start, static_cast<size_t>(in.current() - start)});
    }
    return true;
  }
};

// A node of what the rules match. None of them may fail once one has made a node.
template <Syntax kKind, class... Rules>
using Make = Around<Building<kKind, true>, Rules...>;
// The same, but a lone child stands for itself.
template <Syntax kKind, class... Rules>
using Fold = Around<Building<kKind, false>, Rules...>;

struct Nested {
  static bool Run(Input& in, State& state, auto match) {
    if (++state.nesting > limits::kScriptNesting) {
      throw Fault{in.current(), fmt::format("This is nested more than {} deep, which is the limit.",
                                            limits::kScriptNesting)};
    }
    const bool matched = match();
    --state.nesting;
    return matched;
  }
};

struct KeepsGap {
  static bool Run(Input& in, State& state, auto match) {
    const char* start = in.current();
    match();
    state.gap = {start, static_cast<size_t>(in.current() - start)};
    return true;
  }
};

struct IfAfterNewline {
  static bool Run(Input& /*in*/, State& state, auto /*match*/) { return state.AfterNewline(); }
};

[[noreturn]] void Expected(const Input& in, const State& state, std::string_view what) {
  const std::string_view rest(in.current(), in.size());
  if (rest.empty()) {
    throw Fault{state.gap.data(), fmt::format("Expected {}, but the script ends here.", what)};
  }
  const bool curly = rest.starts_with("‘") || rest.starts_with("’") || rest.starts_with("“") ||
                     rest.starts_with("”");
  std::string_view hint;
  if (curly || rest.front() == '`') hint = " Use straight quotes: 'A'.";
  if (rest.front() == '[') hint = " There are no arrays; use a string, as in 'XYZ'.charAt(i).";
  const std::string_view found = rest.substr(0, rest.find_first_of(" \t\r\n(),;.", 1));
  throw Fault{rest.data(), fmt::format("Expected {}, but found {}.{}", what, Quote(found), hint)};
}

// The rule must match. Its kWhat says what was expected.
template <class Rule>
struct Need {
  static bool Run(Input& in, State& state, auto match) {
    if (!match()) Expected(in, state, Rule::kWhat);
    return true;
  }
};
template <class Rule>
using Must = Around<Need<Rule>, Rule>;

template <class Rule>
struct Forbid {
  static bool Run(Input& in, State& /*state*/, auto match) {
    const char* start = in.current();
    if (match()) throw Fault{start, Rule::kProblem};
    return false;
  }
};
template <class Rule>
using Refuse = Around<Forbid<Rule>, Rule>;

// Tokens. Each takes the space that follows it.

struct OpenComment : string<'/', '*'> {
  static constexpr auto kProblem = "This comment has no closing */.";
};
struct NoBreakSpace : string<'\xc2', '\xa0'> {};  // Comes with code pasted from a web page.
struct Space : star<sor<space, NoBreakSpace, seq<two<'/'>, star<not_one<'\r', '\n'>>>,
                        seq<string<'/', '*'>, until<string<'*', '/'>>>, Refuse<OpenComment>>> {};
struct Gap : Around<KeepsGap, Space> {};
struct NewlineBefore : Around<IfAfterNewline> {};

template <char kMark>
struct Mark : seq<one<kMark>, Gap> {
  static constexpr char kWhat[] = {'\'', kMark, '\'', 0};
};
template <class... Rules>
struct Token : seq<Make<kToken, sor<Rules...>>, Gap> {};

struct NameStart : sor<identifier_first, one<'$'>> {};
struct NamePart : sor<identifier_other, one<'$'>> {};
struct Word : seq<NameStart, star<NamePart>> {};
#define NNLAB_WORD(text) seq<TAO_PEGTL_STRING(text), not_at<NamePart>>
#define NNLAB_KEYWORD(text) seq<NNLAB_WORD(text), Gap>

struct Foreign : sor<NNLAB_WORD("new"), NNLAB_WORD("class"), NNLAB_WORD("switch"), NNLAB_WORD("do"),
                     NNLAB_WORD("try"), NNLAB_WORD("throw"), NNLAB_WORD("typeof"),
                     NNLAB_WORD("import"), NNLAB_WORD("null")> {
  static constexpr auto kProblem = "This word of JavaScript is not part of the scheme language.";
};
struct Name : seq<Make<kName, Word>, Gap> {
  static constexpr auto kWhat = "a name";
};
struct MemberName : Token<Word> {
  static constexpr auto kWhat = "the name of a method";
};

struct Digits : plus<digit> {};
struct Number : seq<sor<seq<Digits, opt<one<'.'>, star<digit>>>, seq<one<'.'>, Digits>>,
                    opt<one<'e', 'E'>, opt<one<'+', '-'>>, Digits>> {};
template <char kQuote>
struct Quoted : seq<one<kQuote>, until<one<kQuote>, opt<one<'\\'>>, not_one<'\r', '\n'>>> {};
struct OpenQuote : one<'\'', '"'> {
  static constexpr auto kProblem = "This string has no closing quote on its line.";
};
struct Literal : seq<sor<Make<kNumber, Number>, Make<kText, sor<Quoted<'\''>, Quoted<'"'>>>,
                         Make<kBoolean, sor<NNLAB_WORD("true"), NNLAB_WORD("false")>>,
                         Make<kNothing, NNLAB_WORD("undefined")>, Refuse<OpenQuote>>,
                     Gap> {};

// Expressions

struct Expression;
struct Statement;
struct Nothing : Make<kNothing> {};
struct Value : Must<Expression> {};
template <class Item>
struct ListInBrackets
    : seq<Mark<'('>, until<Mark<')'>, Item, sor<Mark<','>, at<one<')'>>, Must<Mark<')'>>>>> {};
struct Statements : seq<Mark<'{'>, star<not_at<sor<one<'}'>, eof>>, Statement>, Must<Mark<'}'>>> {
  static constexpr auto kWhat = "'{'";
};
struct Parameters : Make<kParameters, ListInBrackets<Must<Name>>> {
  static constexpr auto kWhat = "'('";
};
struct FunctionRest : Make<kFunction, Must<Parameters>, Must<Statements>> {};
struct ArrowAhead : at<sor<Word, seq<one<'('>, Space, star<sor<Word, one<','>>, Space>, one<')'>>>,
                       Space, string<'=', '>'>> {};
struct Arrow : Make<kArrow, ArrowAhead, sor<Parameters, Make<kParameters, Name>>, string<'=', '>'>,
                    Gap, sor<Statements, Make<kReturn, Value>>> {};
struct Bracketed : seq<Mark<'('>, Value, Must<Mark<')'>>> {
  static constexpr auto kWhat = "'('";
};
struct Primary
    : sor<Literal, Bracketed, seq<NNLAB_KEYWORD("function"), opt<Word, Gap>, FunctionRest>,
          Refuse<Foreign>, Name> {};

struct Arguments : ListInBrackets<Value> {};
struct Member : sor<Make<kMethod, at<Word, Space, one<'('>>, MemberName, Arguments>,
                    Make<kProperty, Must<MemberName>>> {};
struct Suffix : sor<seq<Mark<'.'>, Member>, Make<kCall, Arguments>,
                    Make<kIndex, Mark<'['>, Value, Must<Mark<']'>>>> {};
struct Count : Token<two<'+'>, two<'-'>> {};
struct Unary;
struct Operand : Must<Unary> {};
struct Unary
    : sor<Make<kPrefix, Count, Must<Name>>,
          Make<kUnary, Token<one<'-', '+', '!'>>, Around<Nested, Operand>>,
          Fold<kPostfix, Fold<kChain, Primary, star<Suffix>>, opt<not_at<NewlineBefore>, Count>>> {
  static constexpr auto kWhat = "a value";
};

// Operators of one precedence, from left to right.
template <class Tighter, class... Operators>
struct Level : Fold<kBinary, Tighter, star<Token<Operators...>, Must<Tighter>>> {
  static constexpr auto kWhat = "a value";
};
template <char kSign>
struct Sign : seq<one<kSign>, not_at<one<kSign, '='>>> {};
struct Product : Level<Unary, Sign<'*'>, Sign<'/'>, Sign<'%'>> {};
struct Sum : Level<Product, Sign<'+'>, Sign<'-'>> {};
struct Comparison : Level<Sum, seq<one<'<', '>'>, opt<one<'='>>>> {};
struct Equality : Level<Comparison, seq<one<'=', '!'>, one<'='>, opt<one<'='>>>> {};
struct Either : Level<Level<Equality, two<'&'>>, two<'|'>> {};
struct Choice : Fold<kChoice, Either, opt<Mark<'?'>, Value, Must<Mark<':'>>, Value>> {};
struct Assigns : seq<opt<one<'+', '-', '*', '/', '%'>>, one<'='>, not_at<one<'=', '>'>>> {};
struct Assignment : Make<kAssignment, at<Word, Space, Assigns>, Name, Token<Assigns>, Value> {};
struct Expression : Around<Nested, sor<Arrow, Assignment, Choice>> {
  static constexpr auto kWhat = "a value";
};

// Statements

struct End : sor<Mark<';'>, at<one<'}'>>, eof, NewlineBefore> {
  static constexpr auto kWhat = "';' or a new line";
};
struct Declaration
    : Make<kDeclaration, Token<NNLAB_WORD("var"), NNLAB_WORD("let"), NNLAB_WORD("const")>,
           list<seq<Must<Name>, sor<seq<Mark<'='>, Value>, Nothing>>, Mark<','>>> {};
struct Block : Make<kBlock, Statements> {};
struct Body : sor<Block, Statement> {};
struct Branch : seq<NNLAB_KEYWORD("if"), Must<Bracketed>, Body> {};
struct Else : NNLAB_KEYWORD("else") {};
struct If : Make<kIf, Branch, star<at<NNLAB_WORD("else"), Space, NNLAB_WORD("if")>, Else, Branch>,
                 opt<Else, Body>> {};
struct Optional : sor<Expression, Nothing> {};
struct For : Make<kFor, NNLAB_KEYWORD("for"), Must<Mark<'('>>, sor<Declaration, Optional>,
                  Must<Mark<';'>>, Optional, Must<Mark<';'>>, Optional, Must<Mark<')'>>, Body> {};
struct While : Make<kWhile, NNLAB_KEYWORD("while"), Must<Bracketed>, Body> {};
struct Jump
    : sor<Make<kReturn, NNLAB_KEYWORD("return"), if_then_else<NewlineBefore, Nothing, Optional>>,
          Make<kBreak, NNLAB_KEYWORD("break")>, Make<kContinue, NNLAB_KEYWORD("continue")>> {};
struct NamedFunction : Make<kNamedFunction, NNLAB_KEYWORD("function"), Must<Name>, FunctionRest> {};
struct Statement
    : Around<Nested, sor<Block, If, For, While, NamedFunction, Make<kNothing, Mark<';'>>,
                         seq<sor<Declaration, Jump, Value>, Must<End>>>> {};
struct Whole : Make<kArrow, Make<kParameters>, opt<utf8::bom>, Gap, until<eof, Statement>> {};

#undef NNLAB_KEYWORD
#undef NNLAB_WORD

}  // namespace nnlab::script::grammar

namespace nnlab::script {

Node Parse(std::string_view source) {
  grammar::Input input(source.data(), source.size(), "");
  grammar::State state;
  tao::pegtl::parse<grammar::Whole>(input, state);
  return std::move(state.nodes.front());
}

}  // namespace nnlab::script
