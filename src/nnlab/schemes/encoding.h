// Strings as a network's inputs. Few inputs of a string are other than 0, so its row is sparse.
#pragma once

#include <span>

#include "nnlab/data/source.h"
#include "nnlab/schemes/maker.h"

namespace nnlab {

class StringEncoder {
 public:
  explicit StringEncoder(const StringChoices& choices);

  std::vector<Input> Inputs() const;

  // The first `train_count` strings are to train on, and the rest to test. Throws an InputError
  // unless each has the setup's length, in capitals.
  Examples Encode(std::span<const LabelledString> strings, size_t train_count) const;

 private:
  void AddRow(std::string_view text, Rows& rows) const;

  size_t length_;
  Centring centring_;
  std::vector<InputGroup> groups_;
  size_t width_;
};

// Throws an InputError if the schemes cannot be read, or there are fewer than two.
std::unique_ptr<Source> SourceOfStrings(const Setup& setup);

// The strings that a run with this seed trains on or is tested on begin this stream's sequence.
Stream StringStream(std::string_view seed, Part part);

}  // namespace nnlab
