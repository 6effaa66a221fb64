#include "server/database.h"

#include <fmt/format.h>
#include <sqlite3.h>

namespace nnlab::server {
namespace {

constexpr int kLockWaitMilliseconds = 10'000;

void CheckSqlite(int status, sqlite3* connection) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  const char* path = sqlite3_db_filename(connection, "main");
  throw DatabaseError(fmt::format("Cannot use the database {}: {}.", path == nullptr ? "" : path,
                                  sqlite3_errmsg(connection)));
}

void CheckSqlite(int status, sqlite3_stmt* statement) {
  CheckSqlite(status, sqlite3_db_handle(statement));
}

}  // namespace

Cursor::Cursor(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Cursor::Next() {
  const int status = sqlite3_step(statement_.get());
  CheckSqlite(status, statement_.get());
  return status == SQLITE_ROW;
}

bool Cursor::IsNull(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

int64_t Cursor::Integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

double Cursor::Real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string Cursor::Text(int column) const {
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  return {text, text + sqlite3_column_bytes(statement_.get(), column)};
}

void Cursor::Bind(std::string_view text) {
  CheckSqlite(sqlite3_bind_text(statement_.get(), ++bound_, text.empty() ? "" : text.data(),
                                static_cast<int>(text.size()), SQLITE_TRANSIENT),
              statement_.get());
}

void Cursor::Bind(int64_t integer) {
  CheckSqlite(sqlite3_bind_int64(statement_.get(), ++bound_, integer), statement_.get());
}

void Cursor::Bind(std::optional<int> integer) {
  if (integer) return Bind(*integer);
  CheckSqlite(sqlite3_bind_null(statement_.get(), ++bound_), statement_.get());
}

void Cursor::Bind(double real) {
  CheckSqlite(sqlite3_bind_double(statement_.get(), ++bound_, real), statement_.get());
}

Database::Database(const std::string& path) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  CheckSqlite(status, opened);
  sqlite3_busy_timeout(opened, kLockWaitMilliseconds);
}

void Database::RunScript(const char* sql) {
  CheckSqlite(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr), connection_.get());
}

void Database::KeepLog() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

sqlite3_stmt* Database::Compiled(const char* sql) {
  auto& statement = statements_.try_emplace(sql, nullptr, sqlite3_finalize).first->second;
  if (!statement) {
    sqlite3_stmt* compiled = nullptr;
    CheckSqlite(sqlite3_prepare_v2(connection_.get(), sql, -1, &compiled, nullptr),
                connection_.get());
    statement.reset(compiled);
  }
  return statement.get();
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
  database.Run(kind == Kind::kWrite ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* connection = database_.connection_.get();
  if (sqlite3_get_autocommit(connection) != 0) return;
  sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace nnlab::server
