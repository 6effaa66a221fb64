// How the page reaches the core: named calls, from a JSON request to a JSON reply.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "nnlab/setup/json.h"
#include "nnlab/training/runner.h"

namespace nnlab::wasm {

// Define one at namespace scope. An exception reaches the page as an error with its message.
struct Call {
  Call(const char* name, std::function<Json(const Json& request)> answer);
};

// Long work (see runner.h), which the page runs with its pool of Workers.
struct Work {
  using Replay = std::function<Json(const Json& request, Runner& runner)>;

  // `show` is also called on unfinished results.
  template <class Result>
  Work(const char* name, void (*run)(const Json& request, Runner& runner, Result& so_far),
       Json (*show)(const Result& so_far)) {
    Add(name, [=](const Json& request, Runner& runner) {
      Result result{};
      try {
        run(request, runner, result);
      } catch (const Stopped&) {
        // The runner has kept the trials that it lacks.
      }
      return show(result);
    });
  }

 private:
  static void Add(const char* name, Replay replay);
};

// The bytes that came with the request.
std::string TakeBytes();

// Placed in a reply, these arrive as a Uint8Array, a Float32Array and a Float64Array.
Json Bytes(std::string_view bytes);
Json Floats(std::span<const float> floats);
Json Doubles(std::span<const double> doubles);

// The table that the page has given to every Worker, if any.
const Attachments& Attached();

// The experiment of a link, on the attached table.
ExperimentPtr OpenExperiment(const std::string& link);

}  // namespace nnlab::wasm
