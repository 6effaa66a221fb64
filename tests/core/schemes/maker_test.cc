#include "nnlab/schemes/maker.h"

#include "nnlab/setup/json.h"
#include "support/cases.h"

namespace nnlab {
namespace {

// Two samples of one share differ by more than five standard errors once in 1.7 million.
void ExpectSameShare(double ours, double our_count, double recorded, double recorded_count) {
  const double share = (ours + recorded) / 2;
  EXPECT_NEAR(ours, recorded,
              5 * std::sqrt(share * (1 - share) * (1 / our_count + 1 / recorded_count)));
}

TEST(StringMaker, MatchesTheRecordedStatistics) {
  constexpr size_t kCount = 200'000;
  const Json recorded = Json::parse(ReadCases("scheme-stats.json"))["schemes"];
  for (const Scheme& scheme : BuiltInSchemes()) {
    SCOPED_TRACE(scheme.name);
    const Json& expected = recorded.at(scheme.name);
    double letters[7][26] = {};
    double pairs[26][26] = {};
    for (const LabelledString& string : StringMaker({scheme}).Draw(Stream("1", "test"), kCount)) {
      for (size_t position = 0; position < 7; ++position) {
        ++letters[position][string.text[position] - 'A'];
        if (position > 0) ++pairs[string.text[position - 1] - 'A'][string.text[position] - 'A'];
      }
    }
    for (size_t cell = 0; cell < 182; ++cell) {
      const double share = expected["position_letter"][cell / 26][cell % 26];
      ExpectSameShare(letters[cell / 26][cell % 26] / kCount, kCount, share, kCount);
    }
    for (const Json& top : expected["top_pairs"]) {
      const std::string pair = top["pair"];
      ExpectSameShare(pairs[pair[0] - 'A'][pair[1] - 'A'] / kCount, kCount, top["per_string"],
                      kCount);
    }
    ExpectSameShare(PreviewScheme(scheme, 7, "1", 0).changed, 1000, expected["changed_rate"],
                    50'000);
  }
}

TEST(StringMaker, AnyStringCanBeDrawnAlone) {
  const StringMaker maker(BuiltInSchemes(), 12);
  const std::vector<LabelledString> all = maker.Draw(Stream("x", "train"), 50);
  EXPECT_EQ(maker.Draw(Stream("x", "train"), 1, 37).front(), all[37]);
  EXPECT_NE(maker.Draw(Stream("y", "train"), 50), all);
  EXPECT_EQ(all.front().text.size(), 12U);
}

TEST(StringMaker, AFailingSchemeYieldsNoData) {
  const auto draw = [](const std::string& script) {
    return [=] { StringMaker({{"Mine", {"", script}}}).Draw(Stream("1", "train"), 1000); };
  };
  EXPECT_THAT(draw("cursor.next("), RefusesWith("Scheme \"Mine\", transform 2, line 1, column 13"));
  EXPECT_THAT(draw("cursor.set(cursor.get() === 'Q' ? '7' : 'A')"), RefusesWith("began as Q"));
  EXPECT_THAT(draw("cursor.next()"), RefusesWith("changed nothing in 300 draws"));
  EXPECT_THAT([] { StringMaker(*SchemesNamed("A,a")); }, RefusesWith("Two schemes are named"));
}

TEST(SchemePreview, ShowsUnchangedDrawsAndEveryError) {
  const SchemePreview preview =
      PreviewScheme({"Mine", {"cursor.forEach('A', c => c.set('B'))"}}, 7, "1", 50);
  ASSERT_EQ(preview.pairs.size(), 50U);
  for (SchemePreview::Pair pair : preview.pairs) {
    std::replace(pair.before.begin(), pair.before.end(), 'A', 'B');
    EXPECT_EQ(pair.after, pair.before);
  }
  EXPECT_NEAR(preview.changed, 1 - std::pow(25.0 / 26, 7), 0.05);

  const SchemePreview broken = PreviewScheme({"Mine", {"(", "", "\n x"}}, 7, "1", 50);
  EXPECT_TRUE(broken.pairs.empty() && broken.errors[0] && !broken.errors[1]);
  EXPECT_EQ(broken.errors[2].value().line, 2U);
}

TEST(SchemeFile, ReadsBothShapes) {
  const std::string plain =
      R"([{"id":"1-2","name":"Mine","transforms":[{"script":"cursor.set('Z');","error":false}]}])";
  const Schemes expected = {{"Mine", {"cursor.set('Z');"}}};
  EXPECT_EQ(ReadSchemeFile(plain), expected);
  EXPECT_EQ(ReadSchemeFile(Dump(plain)), expected);
  EXPECT_EQ(ReadSchemeFile("\xef\xbb\xbf" + plain + "\r\n"), expected);
  EXPECT_EQ(SchemesOfText(TextOfSchemes(expected)), expected);
  EXPECT_EQ(TextOfSchemes(ReadSchemeFile(WriteSchemeFile(BuiltInSchemes()))), "A,B,C,D");
}

TEST(SchemeFile, NamesWhatIsWrong) {
  const std::pair<std::string, const char*> cases[] = {
      {"[{", "as JSON"},
      {"{}", "a list of schemes"},
      {R"([{"name":"A"}])", "Scheme 1 needs a name and a list of transforms"},
      {R"([{"name":"A","transforms":[3]}])", "has no script"},
      {R"([{"version":2}])", "newer nnlab"},
      {std::string(200'000, '[') + std::string(200'000, ']'), "16 deep"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { ReadSchemeFile(one.first); }, RefusesWith(one.second));
  }
}

}  // namespace
}  // namespace nnlab
