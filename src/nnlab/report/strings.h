// Labelled strings as files.
#pragma once

#include <span>
#include <string>

#include "nnlab/schemes/maker.h"

namespace nnlab {

// kMlData is the Human Intuition Challenge's mlData.json, which its trainers read.
enum class StringsFormat { kCsv, kJson, kMlData };

std::string WriteStrings(std::span<const LabelledString> strings,
                         std::span<const std::string> scheme_names, StringsFormat format);

}  // namespace nnlab
