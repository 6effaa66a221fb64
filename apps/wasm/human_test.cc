// The human test for one person with no server. A request holds the test's choices, a seed, and
// the person's `choices` so far.
#include "nnlab/report/studies.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

std::optional<int> GivenNumber(const Json& value) {
  return value.is_null() ? std::optional<int>() : value.get<int>();
}

struct LoneSitting {
  HumanTest test;
  Sitting sitting;
  LabelledString next;

  explicit LoneSitting(const Json& request)
      : test(
            MakeHumanTest(SchemesOfText(request["schemes"].get<std::string>()),
                          {GivenNumber(request["length"]), GivenNumber(request["window"]),
                           GivenNumber(request["threshold"]), GivenNumber(request["questions"])})) {
    const Json& choices = request["choices"];
    const Stream stream(request["seed"].get<std::string>(), "human");
    const auto strings = StringMaker(test.schemes, test.length).Draw(stream, choices.size() + 1);
    for (const size_t choice : choices) {
      sitting.answers.push_back({strings[sitting.answers.size()], choice});
    }
    next = strings.back();
  }
};

const Call kHumanStep("human.step", [](const Json& request) {
  const LoneSitting lone(request);
  const std::vector<HumanAnswer>& answers = lone.sitting.answers;
  Json step = {{"outline", OutlineJson(lone.test)}, {"question", nullptr}};
  if (StandingOf(lone.test.rule, MarksOf(answers)).verdict == TestVerdict::kGoingOn) {
    step["question"] = {{"number", answers.size() + 1}, {"text", lone.next.text}};
  }
  if (!answers.empty()) {
    step["choice"] = answers.back().choice;
    step["scheme"] = answers.back().string.scheme;
  }
  return step;
});

const Call kHumanEnding("human.ending", [](const Json& request) {
  LoneSitting lone(request);
  lone.sitting.networks = NetworkMarks(lone.test, lone.sitting.answers);
  return EndScreenJson(lone.test, PassChance(lone.test.rule, lone.test.chance()), lone.sitting);
});

}  // namespace
}  // namespace nnlab::wasm
