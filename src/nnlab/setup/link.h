// A link is a Setup as text: the TensorFlow Playground's keys, and ours.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "nnlab/setup/settings.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

constexpr std::string_view kVersionKey = "nnlab";  // It comes last in a link that nnlab writes.

constexpr int kLinkVersion = 1;

struct Reading {
  Setup setup;  // Where there are errors, the nearest usable setup.
  Texts warnings;
  Texts errors;
};

// Reads a link as people paste it; `edits` then override its keys.
Reading ReadLinkLeniently(std::string_view link, const Edits& edits = {});

// The same, but errors are thrown, as one InputError.
Reading ReadLink(std::string_view link, const Edits& edits = {});

// "#key=value&...", which reads back as the same Setup.
std::string WriteLink(const Setup& setup);

// The address of the same run on the Playground, if it can express the setup.
std::optional<std::string> PlaygroundAddress(const Setup& setup);

}  // namespace nnlab
