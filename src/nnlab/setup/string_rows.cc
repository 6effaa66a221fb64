#include "nnlab/setup/string_rows.h"

#include <fmt/format.h>

#include "nnlab/setup/limits.h"

namespace nnlab {
namespace {

using Shapes = std::vector<std::vector<int>>;

template <class Value>
auto InStrings(Value StringChoices::*member) {
  return [member](auto& setup) -> auto& { return setup.strings.*member; };
}

// A scheme file may be given as it is, and then its % is the scripts' own.
Field SchemesField() {
  return MakeField(
      Field::Kind::kText, "built-in schemes from A to D, such as A,B, or a scheme file's text",
      InStrings(&StringChoices::schemes),
      [](std::string_view text) -> std::optional<std::string> {
        if (text.empty()) return std::nullopt;
        return text.starts_with('[') || text.starts_with('"') ? std::string(text)
                                                              : PercentDecode(text);
      },
      [](const std::string& text) { return PercentEncode(text, "%&=#\\()[]{}'*_|"); });
}

std::optional<Shapes> ReadTracks(std::string_view text) {
  Shapes shapes;
  if (text.empty() || Lower(text) == "none") return shapes;
  for (const std::string_view piece : Split(text, "+")) {
    const auto shape = ReadShape(Lower(Trim(piece)) == "direct" ? "" : Trim(piece));
    if (!shape || shapes.size() + 1 == limits::kTracks) return std::nullopt;
    shapes.push_back(*shape);
  }
  return shapes;
}

std::string FormatTracks(const Shapes& shapes) {
  Texts texts;
  for (const std::vector<int>& shape : shapes) {
    texts.push_back(shape.empty() ? "direct" : FormatShape(shape));
  }
  return texts.empty() ? "none" : Join(texts, "+");
}

void AddEncodingRows(std::vector<Setting>& rows) {
  constexpr std::pair<const char*, const char*> kWords[] = {
      {"Letter at each position", "An input for each position and letter: 1 if it stands there."},
      {"Letter counts", "An input for each letter: how often it occurs, wherever it stands."},
      {"Adjacent pairs",
       "An input for each pair of letters: how often the second follows the first."},
      {"Spaced pairs", "The same for pairs with one letter between them."},
      {"Same-letter pairs", "An input for each two positions: 1 if they hold the same letter."}};
  for (size_t group = 0; group < kEncodings.size(); ++group) {
    rows.push_back({.key = kEncodingKeys[group],
                    .label = kWords[group].first,
                    .field = FlagField([group](auto& setup) -> auto& {
                      return setup.strings.encodings[group];
                    }),
                    .help = kWords[group].second});
  }
  rows.push_back(
      {.key = "centring",
       .label = "Centring",
       .field = ChoiceField(InStrings(&StringChoices::centring), {"none", "fixed", "running"}),
       .help = "Takes its mean away from each input, so that what all schemes share teaches "
               "nothing. Fixed is the mean of random letters; running moves on from there to the "
               "mean of the strings seen so far."});
}

}  // namespace

// The first three are those of the Human Intuition Challenge.
Setup StringDefaults(Preset preset) {
  Setup setup = {.preset = preset,
                 .duration = {Duration::Unit::kEpochs, 1},
                 .shape = {},
                 .activations = {Activation::kRelu},
                 .classifier_head = Head::kSoftmax,
                 .start = Start::kNormal,
                 .learning_rate = 0.03,
                 .batch_size = 1};
  if (preset == Preset::kTwoLayer) {
    setup.shape = {182};
    setup.optimizer = Optimizer::kAdam;
    setup.learning_rate = 0.02;
  } else if (preset == Preset::kMultiTrack) {
    setup.shape = {182};
    setup.extra_tracks = {{}};
    setup.track_activation = Activation::kRelu;
    setup.output_bias = OutputBias::kShared;
    setup.learning_rate = 0.25;
  } else if (preset == Preset::kBest) {
    setup.strings.encodings.fill(true);
    setup.strings.group_gains = true;
    setup.strings.centring = Centring::kRunning;
    setup.shape = {8};  // For rules that join two inputs.
    setup.extra_tracks = {{}};
    setup.start_deviation = 0.003;
    setup.output_bias = OutputBias::kNone;

    setup.optimizer = Optimizer::kAdagrad;
    setup.learning_rate = 0.15;
  }
  return setup;
}

void AddStringRows(std::vector<Setting>& rows) {
  using enum Setting::Role;
  constexpr Range kCounts = {1, limits::kRunStrings, true};
  rows.push_back({.key = "schemes",
                  .label = "Schemes",
                  .role = kTask,
                  .field = SchemesField(),
                  .menu = {"A,B", "C,D", "A,B,C,D"},
                  .help =
                      "The hidden rules that make the strings. The network learns to tell which "
                      "scheme made a string."});
  rows.push_back(
      {.key = "stringLength",
       .label = "Letters",
       .role = kTask,
       .field = NumberField(InStrings(&StringChoices::length), {1, limits::kStringLength, true}),
       .menu = {"5", "7", "10", "16"},
       .help = "The length of every string."});
  rows.push_back({.key = "examples",
                  .label = "Examples",
                  .role = kTask,
                  .field = NumberField(InStrings(&StringChoices::train_count), kCounts),
                  .menu = {"43", "100", "400", "700", "1500", "2500"},
                  .help = "How many strings the network learns from."});
  rows.push_back({.key = "testExamples",
                  .label = "Test strings",
                  .role = kTask,
                  .field = NumberField(InStrings(&StringChoices::test_count), kCounts),
                  .menu = {"43", "200", "1000"},
                  .help = "How many more strings are drawn to test it."});
  AddEncodingRows(rows);
}

void AddTrackRows(std::vector<Setting>& rows) {
  rows.push_back(
      {.key = "extraTracks",
       .label = "More tracks",
       .field = MakeField(Field::Kind::kList,
                          fmt::format("up to {} shapes joined by +, such as direct+16,8, or none",
                                      limits::kTracks - 1),
                          &Setup::extra_tracks, ReadTracks, FormatTracks),
       .menu = {"none", "direct", "16", "direct+16"},
       .help = "Further paths from the inputs to the outputs, beside the hidden layers. Their "
               "logits are added. A direct track has no hidden layer."});
  rows.push_back({.key = "trackActivation",
                  .label = "Track output",
                  .field = ChoiceField(&Setup::track_activation, ActivationsField().choices),
                  .menu = {"linear", "relu", "tanh"},
                  .help = "A last bend on the logits of each track that has hidden layers. ReLU "
                          "there often shuts the track off."});
  rows.push_back(
      {.key = "groupGains",
       .label = "Group gains",
       .field = FlagField(InStrings(&StringChoices::group_gains)),
       .help = "Routes each direct track through a linear neuron for each position and each other "
               "encoding, so that the network learns which of them to trust."});
  rows.push_back({.key = "outputBias",
                  .label = "Output bias",
                  .field = ChoiceField(&Setup::output_bias, {"own", "shared", "none"}),
                  .help = "Whether each track's logits have a bias of their own, all tracks share "
                          "one, or there is none."});
}

}  // namespace nnlab
