// The page's files, as responses. They are inside the program, so no path leads to the disk.
#pragma once

#include "server/http.h"

namespace nnlab::server {

inline constexpr std::string_view kLabPage = "index.html";
inline constexpr std::string_view kOwnerPage = "owner.html";
inline constexpr std::string_view kParticipantPage = "take.html";

// Without the lab, the pages of studies are still served.
Response ServeFile(const Request& request, bool with_lab);

}  // namespace nnlab::server
