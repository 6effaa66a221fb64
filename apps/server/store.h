// The file that holds the studies: its tables, its version and the owner's secret.
#pragma once

#include <string>

#include "server/database.h"

namespace nnlab::server {

// nnlab/studies.db in the user's data folder, so that every working folder sees the same studies.
std::string UsualStorePath();

// Makes the file, readable by its user alone, if there is none. Throws an InputError, and changes
// nothing, if it is another program's or a newer nnlab's.
Database OpenStore(const std::string& path);

std::string OwnerSecret(Database& store);
void RenewOwnerSecret(Database& store);

// A consistent copy, even while a server writes. Never overwrites a file.
void BackUp(Database& store, const std::string& path);

// Unpredictable capitals, about 4.3 bits each. No vowels or digits: they spell no word, and a
// spreadsheet takes them for neither a number nor a date.
std::string RandomCode(size_t length);

int64_t MillisecondsNow();

}  // namespace nnlab::server
