#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace nnlab {

// Something that the user gave cannot be used. The message says what, where and what to try.
class InputError : public std::runtime_error {
 public:
  template <class... Values>
  explicit InputError(fmt::format_string<Values...> message, Values&&... values)
      : std::runtime_error(fmt::format(message, std::forward<Values>(values)...)) {}
};

}  // namespace nnlab
