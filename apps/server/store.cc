#include "server/store.h"

#include <fcntl.h>
#include <sys/random.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstring>
#include <filesystem>

#include "nnlab/setup/error.h"

namespace nnlab::server {
namespace {

namespace fs = std::filesystem;

constexpr int kStoreApplication = 0x6e6e6c62;  // "nnlb".
constexpr int kStoreVersion = 1;
constexpr size_t kSecretLetters = 32;

// Times are milliseconds since 1970, and schemes count from 0. A session holds the question that
// it has been asked, and `marks`, a 1 or 0 for each of its answers, so an answer reads one row.
constexpr const char* kStoreTables = R"(
  CREATE TABLE owner (secret TEXT NOT NULL) STRICT;
  CREATE TABLE studies (
    id TEXT PRIMARY KEY, revision INTEGER NOT NULL, open INTEGER NOT NULL,
    created_at INTEGER NOT NULL, name TEXT NOT NULL, code TEXT NOT NULL, length INTEGER NOT NULL,
    window_size INTEGER NOT NULL, threshold INTEGER NOT NULL, questions INTEGER NOT NULL,
    guessing REAL NOT NULL, schemes TEXT NOT NULL) STRICT;
  CREATE TABLE sessions (
    id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE,
    study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE, participant TEXT NOT NULL,
    started_at INTEGER NOT NULL, marks TEXT NOT NULL, text TEXT NOT NULL, scheme INTEGER NOT NULL,
    code TEXT NOT NULL) STRICT;
  CREATE INDEX sessions_by_study ON sessions (study);
  CREATE TABLE answers (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE, number INTEGER NOT NULL,
    text TEXT NOT NULL, scheme INTEGER NOT NULL, choice INTEGER NOT NULL,
    answered_at INTEGER NOT NULL, milliseconds INTEGER,
    PRIMARY KEY (session, number)) STRICT, WITHOUT ROWID;
)";

// Returns false if the file exists. Closing a file that SQLite has open would drop its locks.
bool MakePrivateFile(const std::string& path) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
  if (file >= 0) return close(file) == 0;
  if (errno == EEXIST) return false;
  throw InputError("Cannot write {}: {}.", path, std::strerror(errno));
}

bool IsBlank(Database& store) { return store.Count("SELECT count(*) FROM sqlite_schema") == 0; }

void MakeTables(Database& store) {
  Transaction transaction(store, Transaction::Kind::kWrite);
  if (!IsBlank(store)) return;  // Another process came first.
  store.RunScript(kStoreTables);
  store.RunScript(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                              kStoreApplication, kStoreVersion)
                      .c_str());
  store.Run("INSERT INTO owner VALUES (?)", RandomCode(kSecretLetters));
  transaction.Commit();
}

}  // namespace

std::string UsualStorePath() {
  const char* data = std::getenv("XDG_DATA_HOME");
  const char* home = std::getenv("HOME");
  fs::path folder = data == nullptr ? "" : data;
  if (!folder.is_absolute() && home != nullptr) folder = fs::path(home) / ".local/share";
  if (!folder.is_absolute()) throw InputError("HOME is not set. Name a file with --database.");
  std::error_code reported_on_opening;
  fs::create_directories(folder / "nnlab", reported_on_opening);
  return folder / "nnlab/studies.db";
}

Database OpenStore(const std::string& path) {
  MakePrivateFile(path);
  const bool had_log = fs::exists(path + "-wal");
  Database store(fs::absolute(path));  // To SQLite, ":memory:" and "file:x" are not files.
  if (IsBlank(store)) MakeTables(store);
  const bool ours = store.Count("PRAGMA application_id") == kStoreApplication;
  const int64_t version = store.Count("PRAGMA user_version");
  if (!ours || version > kStoreVersion) {
    if (had_log) store.KeepLog();
    if (!ours) throw InputError("{} is not a database of studies. Name another file.", path);
    throw InputError("{} is from a newer nnlab: its version is {}, not {}. Update nnlab to use it.",
                     path, version, kStoreVersion);
  }
  // FULL: a commit has reached the disk, and so outlasts a power cut as well as a crash.
  store.RunScript(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA secure_delete = ON");
  return store;
}

std::string OwnerSecret(Database& store) {
  Cursor row = store.Query("SELECT secret FROM owner WHERE secret != ''");
  if (!row.Next()) throw DatabaseError("The database has lost the owner's secret.");
  return row.Text(0);
}

void RenewOwnerSecret(Database& store) {
  store.Run("UPDATE owner SET secret = ?", RandomCode(kSecretLetters));
}

void BackUp(Database& store, const std::string& path) {
  if (!MakePrivateFile(path)) throw InputError("{} exists already. Name a new file.", path);
  try {
    store.Run("VACUUM INTO ?", fs::absolute(path).string());
  } catch (const DatabaseError&) {
    fs::remove(path);
    throw;
  }
}

std::string RandomCode(size_t length) {
  constexpr std::string_view kConsonants = "BCDFGHJKLMNPQRSTVWXZ";
  std::string code;
  while (code.size() < length) {
    std::array<uint8_t, 64> bytes{};
    if (getentropy(bytes.data(), bytes.size()) != 0) throw std::runtime_error("No randomness.");
    for (const uint8_t byte : bytes) {
      const bool unbiased = byte < 256 / kConsonants.size() * kConsonants.size();
      if (unbiased && code.size() < length) code += kConsonants[byte % kConsonants.size()];
    }
  }
  return code;
}

int64_t MillisecondsNow() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

}  // namespace nnlab::server
