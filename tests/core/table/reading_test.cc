#include "nnlab/table/cell_value.h"
#include "support/tables.h"

namespace nnlab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string Changed(std::string text, std::string_view from, std::string_view to) {
  EXPECT_TRUE(ReplaceAll(text, from, to)) << from;
  return text;
}

Dataset DatasetOfText(const std::string& text, const ColumnChoices& choices = {}) {
  const Table table("test.csv", text);
  const Survey survey = SurveyOf(table.text(), {}, choices);
  return Encode(table.text(), survey, survey.LikelyProblem(), choices.gaps);
}

std::vector<Use> UsesOf(const std::string& text) {
  std::vector<Use> uses;
  for (const Column& column : SurveyOf(text, {}, {}).columns) uses.push_back(column.use);
  return uses;
}

TEST(Reading, GivesTheSameNumbersHoweverTheTableIsSaved) {
  const std::string clean = FlowerTable();
  const size_t body = clean.find('\n') + 1;
  const std::string semicolons = Changed(clean, ",", ";");
  std::string quoted = '"' + Changed(Changed(clean, ",", "\",\""), "\n", "\"\n\"");
  quoted.pop_back();
  const std::pair<const char*, std::string> ways[] = {
      {"Windows", "\ufeff" + Changed(clean, "\n", "\r\n")},
      {"old Mac", Changed(clean, "\n", "\r")},
      {"no last line end", clean.substr(0, clean.size() - 1)},
      {"tabs", Changed(clean, ",", "\t")},
      {"bars", Changed(clean, ",", " | ")},
      {"runs of spaces", "  " + Changed(Changed(clean, ",", "   "), "\n", " \n ")},
      {"spaces after commas", Changed(clean, ",", ", ")},
      {"decimal commas", Changed(semicolons, ".", ",")},
      {"decimal commas and spaces", Changed(Changed(clean, ",", " "), ".", ",")},
      {"decimal commas, no header", Changed(semicolons.substr(body), ".", ",")},
      {"quotes", quoted},
      {"quoted decimal commas", Changed(quoted, ".", ",")},
      {"no header", clean.substr(body)},
      {"titles", "Flowers of 2026\nCounted by:,Ana,,\n,,,\n" + clean},
      {"title, no header", "Flowers\n" + clean.substr(body)},
      {"comments", "# Flowers\n# " + clean + "# the end\n"},
      {"separator line", "sep=;\n" + semicolons},
      {"units", clean.substr(0, body) + "cm,cm,,\n" + clean.substr(body)},
      {"empty rows", Changed(clean, "poppy\n", "poppy\n\n,,,\n  \n")},
      {"trailing separators", Changed(clean, "\n", ",\n")},
      {"trailing separators below",
       clean.substr(0, body) + Changed(clean.substr(body), "\n", ",\n")},
      {"total", clean + "Total,12.5,,\n"},
      {"joined", clean.substr(0, clean.find("poppy\n") + 6) + clean.substr(0, body) +
                     clean.substr(clean.find("poppy\n") + 6)},
      {"a slip of case", clean.substr(0, clean.size() - 6) + "Poppy.\n"}};
  const Dataset expected = DatasetOfText(clean);
  ASSERT_EQ(expected.rows.size(), 60);
  ASSERT_EQ(expected.rows.width, 4);
  EXPECT_THAT(expected.warnings, IsEmpty());
  for (const auto& [way, text] : ways) {
    SCOPED_TRACE(way);
    const Dataset dataset = DatasetOfText(text);
    EXPECT_EQ(dataset.rows.inputs, expected.rows.inputs);
    EXPECT_EQ(dataset.rows.targets, expected.rows.targets);
    EXPECT_EQ(dataset.classes, expected.classes);
  }
}

TEST(Reading, ReadsNumbersAsSpreadsheetsShowThem) {
  const std::pair<const char*, double> with_point[] = {
      {"1.5e3", 1500}, {"+2", 2},   {".5", 0.5},   {"1,234.5", 1234.5}, {"1'234", 1234},
      {"−3", -3},      {"-$4", -4}, {"45%", 0.45}, {"(7)", -7}};
  for (const auto& [cell, number] : with_point) {
    EXPECT_EQ(ReadNumber(cell, DecimalMark::kPoint), number) << cell;
  }
  EXPECT_EQ(ReadNumber("1.234,5", DecimalMark::kComma), 1234.5);
  EXPECT_EQ(ReadNumber("1\u202f234,5 €", DecimalMark::kComma), 1234.5);
  for (const char* word : {"1,5", "1,2345", "0,123", "inf", "1e99", "--1", "1.2.3", "2026-01-02",
                           "12 cm", "-", "$", "0x10"}) {
    EXPECT_FALSE(IsNumber(word, DecimalMark::kPoint)) << word;
  }
}

TEST(Reading, ReadsShortNumbersAsTheGeneralParserDoes) {
  Stream random("short", "numbers");
  for (int attempt = 0; attempt < 20'000; ++attempt) {
    const double number = Uniform(random, -1, 1) * std::pow(10, Below(random, 10));
    const std::string cell = fmt::format("{:.{}f}", number, Below(random, 9));
    ASSERT_EQ(ReadNumber(cell, DecimalMark::kPoint), ParseNumber(cell)) << cell;
  }
}

TEST(Reading, KeepsWhatQuotesHoldAndCountsTheirLines) {
  CellReader reader("\"a,\"\"b\"\"\r\nc\", \"d\" ,5\" nail,\"big\" apple\nnext", Separator::kComma);
  ASSERT_TRUE(reader.Next());
  EXPECT_THAT(reader.cells(), ElementsAre("a,\"b\"\r\nc", "d", "5\" nail", "\"big\" apple"));
  ASSERT_TRUE(reader.Next());
  EXPECT_EQ(reader.start().line, 3);
}

TEST(Reading, NamesAStrayWordAndKeepsTheColumnNumeric) {
  const Dataset dataset = DatasetOfText(FlowerTable() + "tall,1,clay,aster\n?,NA,,daisy\n");
  EXPECT_EQ(dataset.rows.width, 4);
  EXPECT_EQ(dataset.rows.size(), 62);
  EXPECT_TRUE(std::isnan(dataset.rows.inputs[60 * 4]));
  EXPECT_THAT(dataset.warnings, ElementsAre(HasSubstr("\"tall\" is not one (line 62)")));
  EXPECT_EQ(DatasetOfText(FlowerTable() + "?,1,,daisy\n", {.gaps = Gaps::kDrop}).rows.size(), 60);
}

TEST(Reading, SaysWhenANumberCouldBeReadInTwoWays) {
  const Survey survey = SurveyOf("a\tb\n1,234\t0\n2,500\t1\n", {}, {});
  EXPECT_THAT(survey.warnings, Contains(HasSubstr("is read as 1.234. If it means 1234")));
}

TEST(Reading, FindsADecimalCommaThatFirstOccursFarDown) {
  std::string text;
  for (int row = 0; row < 500; ++row) text += fmt::format("{};{}\n", row % 7, row % 2);
  EXPECT_EQ(SurveyOf(text + "9,5;1\n", {}, {}).columns[0].census.highest, 9.5);
}

TEST(Reading, LeavesOutIdentifiersFreeTextAndConstants) {
  std::string text = ",PatientId,name,site,price,children,sick\n";
  for (int row = 0; row < 100; ++row) {
    text +=
        fmt::format("{},{},person {},north,{},{},{}\n", row, 500 + row * 7, row,
                    100'000 + row * 913, row % 4 == 3 ? "3+" : std::to_string(row % 4), row % 2);
  }
  using enum Use;
  EXPECT_THAT(UsesOf(text),
              ElementsAre(kLeftOut, kLeftOut, kLeftOut, kLeftOut, kNumber, kCategory, kLabel));
  const Dataset chosen = DatasetOfText(text, {.numbers = {"2"}, .left_out = {"Price"}});
  EXPECT_EQ(chosen.columns, (std::vector<InputColumn>{{"PatientId", 1, {}},
                                                      {"children", 5, {"0", "1", "2", "3+"}}}));
}

TEST(Reading, FindsAHeaderAboveWordsOrMadeOfNumbers) {
  const std::string words = "sunny,hot,no\nrainy,hot,yes\nsunny,cold,yes\nrainy,cold,no\n";
  EXPECT_TRUE(FormatOf("sky,air,play\n" + words, {}).has_header);
  EXPECT_FALSE(FormatOf(words, {}).has_header);
  EXPECT_TRUE(FormatOf("0,1,2,3\n.5,.1,.2,1\n.4,.3,.1,0\n", {}).has_header);
  EXPECT_THAT(FormatOf("\"x\" \"y\"\n\"1\" 0.5 1\n\"2\" 0.7 0\n", {}).names,
              ElementsAre("", "x", "y"));
}

TEST(Reading, RefusesWithTheCause) {
  const std::pair<std::string, const char*> cases[] = {
      {" \n", "is empty"},
      {"a,b\n", "no rows"},
      {"a,b\n1,caf\xe9\n", "not UTF-8 text (line 2). Name its encoding with --encoding"},
      {"a,b\n1,2\n3,\"4\n5,6\n", "opens on line 3 never closes"},
      {FlowerTable() + "1,2,clay,loam,aster\n", "Line 62 has 5 cells"},
      {"a,b\n1,x\n2,x\n", "only one class"},
      {"a\n1\n2\n", "one column"},
      {std::string(20'000, ',') + "1", "more than 16384 cells"}};
  for (const auto& each : cases) {
    EXPECT_THAT([&] { DatasetOfText(each.first); }, RefusesWith(each.second));
  }
  EXPECT_THAT([] { DatasetOfText(FlowerTable(), {.label = "hieght"}); },
              RefusesWith("Did you mean \"height\""));
}

TEST(Reading, AnyTextGivesADatasetOrAnInputError) {
  constexpr std::array kPieces = {",", ",", ";", "\t", " ",  "\"", "\n", "\n", "\r",
                                  "1", "2", ".", "a",  "NA", "#",  "-",  "|"};
  Stream random("any", "text");
  size_t read = 0;
  for (int attempt = 0; attempt < 5000; ++attempt) {
    std::string text;
    for (size_t count = Below(random, 40); count > 0; --count) {
      text += kPieces[Below(random, kPieces.size())];
    }
    try {
      const Dataset dataset = DatasetOfText(text);
      ASSERT_EQ(dataset.rows.inputs.size(), dataset.rows.size() * WidthOf(dataset.columns));
      ++read;
    } catch (const InputError&) {
    }
  }
  EXPECT_GT(read, 20);
}

}  // namespace
}  // namespace nnlab
