#include "nnlab/schemes/script.h"

#include "nnlab/setup/json.h"
#include "support/cases.h"

namespace nnlab {
namespace {

std::string Transformed(std::string_view source, std::string_view input = "ABCDEFG") {
  script::Letters letters{};
  for (size_t index = 0; index < input.size(); ++index) {
    letters[index] = static_cast<char>(std::toupper(input[index]));
  }
  script::Interpreter interpreter(input.size());
  interpreter.StartDraw();
  Stream random("1", "test");
  Script(source).Run(interpreter, letters, random);
  return {letters.data(), input.size()};
}

std::string Repeated(std::string_view text, size_t times) {
  std::string repeated;
  while (times-- > 0) repeated += text;
  return repeated;
}

TEST(Script, MatchesTheRecordedCursorCases) {
  const Json cases = Json::parse(ReadCases("cursor.json"));
  ASSERT_EQ(cases.size(), 53U);
  for (const Json& recorded : cases) {
    SCOPED_TRACE(recorded["note"].get<std::string>());
    const std::string source = recorded["script"];
    const std::string input = recorded["input"];
    if (recorded["output"] == "ERROR") {
      EXPECT_THROW(Transformed(source, input), ScriptError);
    } else {
      EXPECT_EQ(Transformed(source, input), recorded["output"]);
    }
  }
}

TEST(Script, FollowsJavaScript) {
  const std::pair<const char*, const char*> cases[] = {
      {"cursor.moveTo(1 + 2 * 3 % 4).set('Z')", "ABCZEFG"},
      {"cursor.moveTo(10 - 4 - 3).set(\"Z\")", "ABCZEFG"},
      {"let i = 1\nlet j = 2\ni\n++j\ncursor.moveTo(i).set('Y').moveTo(j).set('Z')", "AYCZEFG"},
      {"let i = 2; cursor.moveTo(i++).set('Y').moveTo(++i).set('Z')", "ABYDZFG"},
      {"cursor\n  .last() // end\n  /* then */ .set('Z')", "ABCDEFZ"},
      {"put(2); function put(i) { cursor.moveTo(i).set('Z') }", "ABZDEFG"},
      {"const f = n => n < 2 ? n : f(n - 1) + f(n - 2); cursor.moveTo(f(5)).set('Z')", "ABCDEZG"},
      {"let f; for (let i = 0; i < 4; i++) if (i == 1) f = () => i; cursor.moveTo(f()).set('Z')",
       "AZCDEFG"},
      {"let f; for (var i = 0; i < 4; i++) if (i == 1) f = () => i; cursor.moveTo(f()).set('Z')",
       "ABCDZFG"},
      {"let i = 1; { let i = 5; } cursor.moveTo(i).set('Z')", "AZCDEFG"},
      {"let i = 0; while (true) { if (++i < 3) continue; break } cursor.moveTo(i).set('Z')",
       "ABCZEFG"},
      {"cursor.set(cursor.getCharAt(9) || 0 || 'Q' && 'Z')", "ZBCDEFG"},
      {"cursor.forEach('C', function () { (() => this.set('Z'))() })", "ABZDEFG"},
      {"const t = cursor.getText(); cursor.set(t.slice(-2) + t.slice(0, t.length - 2))", "FGABCDE"},
      {"cursor.set(String.fromCharCode(cursor.getText()[1].charCodeAt(0) + 3))", "EBCDEFG"},
      {"const a = cursor.get(); cursor.set('Z').last().set(a)", "ZBCDEFA"},
      {"if (false) ; else if ('A' < 'B' && !(1 === '1')) cursor.set('Y'); else cursor.set('N')",
       "YBCDEFG"},
      {"cursor.moveTo(Math.max(Math.min(Math.floor(4.9), 9), Math.abs(-2))).set('Z')", "ABCDZFG"}};
  for (const auto& [source, output] : cases) EXPECT_EQ(Transformed(source), output) << source;
}

TEST(Script, SaysWhatIsWrongAndWhere) {
  const std::pair<const char*, const char*> cases[] = {
      {"cursor.set('A'\n", "line 1, column 15: Expected ')'"},
      {"\ncursor.nxt()", "line 2, column 8: There is no method \"nxt\". Did you mean next?"},
      {"cursr.next()", "Did you mean cursor?"},
      {"cursor.set(‘A’)", "straight quotes"},
      {"/* é */ fetch('x')", "line 1, column 9: \"fetch\" is not declared"},
      {"cursor.constructor", "The only property is length"},
      {"const a = 1; a = 2", "column 14: \"a\" is a constant"},
      {"a; let a", "before its declaration"},
      {"cursor.set('A' + 1)", "column 16: + cannot be used on a string and a number"},
      {"cursor.moveTo(0 / 0)", "not a number"},
      {"cursor.next().set('A", "column 19: This string has no closing quote"},
      {"if (true) { cursor.next()", "Expected '}'"},
      {"new Date()", "not part of the scheme language"},
      {"cursor.forEachCon(c => { break })", "not inside a for or while loop"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { Transformed(one.first); }, RefusesWith(one.second)) << one.first;
  }
}

TEST(Script, StopsAtItsLimits) {
  const std::pair<std::string, const char*> cases[] = {
      {"while (true) {}", "100000 steps"},
      {"for (;;);", "100000 steps"},
      {"function f() { f() } f()", "nested too deep"},
      {"const f = c => c.forEachCon(f); f(cursor)", "nested too deep"},
      {"let s = 'A'; for (;;) s += s", "1024 letters"},
      {Repeated("(", 30'000), "nested more than 64"},
      {Repeated("{", 30'000), "nested more than 64"},
      {Repeated("!", 30'000), "nested more than 64"},
      {Repeated("a=>", 20'000), "nested more than 64"},
      {Repeated("if(1)", 10'000), "nested more than 64"},
      {Repeated(" ", 70'000), "limit is 64 KB"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { Transformed(one.first); }, RefusesWith(one.second))
        << one.first.substr(0, 40);
  }
}

TEST(Script, LongChainsAreNotNesting) {
  EXPECT_EQ(Transformed("cursor" + Repeated(".next()", 9000) + ".set('Z')"), "ABCDEFZ");
  EXPECT_EQ(Transformed("cursor.moveTo(2" + Repeated("+0", 30'000) + ").set('Z')"), "ABZDEFG");
  EXPECT_EQ(Transformed(Repeated("if (false) {} else ", 3000) + "cursor.set('Z')"), "ZBCDEFG");
}

}  // namespace
}  // namespace nnlab
