#include "nnlab/report/inspection.h"

#include <fmt/format.h>

namespace nnlab {
namespace {

Json NormsJson(std::string_view name, const GradientNorms& norms) {
  return {
      {"layer", name}, {"data", norms.data}, {"penalty", norms.penalty}, {"total", norms.total}};
}

Json ExampleJson(const Experiment& experiment, const Sample& sample,
                 const InspectedExample& example) {
  Json json = {{"index", example.row}, {"inputs", example.outputs.front()}};
  if (sample.points) {
    const Point& point = (*sample.points)[example.row];
    json["point"] = {point.x, point.y};
  }
  json["label"] = experiment.classifies()
                      ? Json(experiment.data().classes[static_cast<size_t>(example.target)])
                      : Json(example.target);
  json["logits"] = example.outputs.back();
  json[experiment.network().head == Head::kSoftmax ? "probabilities" : "output"] =
      example.predictions;
  json["loss"] = example.loss;
  return json;
}

// How the optimizer gets its direction from the total gradient g. Empty where it is g.
std::string DirectionRule(const Setup& setup) {
  switch (setup.optimizer) {
    case Optimizer::kMomentum:
      return fmt::format("{} × the last direction + g", setup.momentum);
    case Optimizer::kAdagrad:
      return "g / √(0.1 + the sum of every g² so far)";
    case Optimizer::kAdam:
      return "the running mean of g / √(the running mean of g²), both corrected for their start";
    case Optimizer::kSgd:
      break;
  }
  return "";
}

// Why `after` is not simply before - rate * direction, where it is not.
std::string NoteOn(const Inspection& inspection, size_t parameter) {
  if (parameter < inspection.before.live.size() && inspection.after.live[parameter] == 0) {
    return inspection.before.live[parameter] == 0
               ? "This link is cut or dead, so it stays at 0."
               : "L1 pushed this weight through 0, so the link dies and stays at 0.";
  }
  const float plain =
      inspection.before.values[parameter] - inspection.rate * inspection.terms.direction[parameter];
  const bool flushed = inspection.after.values[parameter] == 0 && plain != 0;
  return flushed ? "A penalized weight below 1e-10 becomes 0." : "";
}

}  // namespace

Json InspectionJson(const Experiment& experiment, const Sample& sample,
                    const Inspection& inspection, std::optional<size_t> parameter) {
  const Network& network = experiment.network();
  // The first parameter of a network without links is a bias, or a cut weight.
  const size_t chosen = parameter ? *parameter : SteepestWeight(network, inspection).value_or(0);
  Json norms = Json::array();
  for (size_t layer = 1; layer <= network.last(); ++layer) {
    const std::string name = layer == network.last() ? "output" : fmt::format("hidden {}", layer);
    norms.push_back(NormsJson(name, inspection.layer_norms[layer - 1]));
  }
  norms.push_back(NormsJson("all", inspection.norms));
  return {{"update", inspection.update},
          {"batch", inspection.rows},
          {"batch_loss", inspection.batch_loss},
          {"example", ExampleJson(experiment, sample, inspection.example)},
          {"gradient_norms", std::move(norms)},
          {"weight",
           {{"name", ParameterName(experiment.wiring(), chosen)},
            {"steepest", !parameter},
            {"before", inspection.before.values[chosen]},
            {"rate", inspection.rate},
            {"data_gradient", inspection.terms.data_gradient[chosen]},
            {"penalty_gradient", inspection.terms.penalty_gradient[chosen]},
            {"direction", inspection.terms.direction[chosen]},
            {"direction_rule", DirectionRule(experiment.setup())},
            {"after", inspection.after.values[chosen]},
            {"note", NoteOn(inspection, chosen)}}}};
}

}  // namespace nnlab
