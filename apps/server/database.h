// One connection to SQLite, for one thread at a time.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace nnlab::server {

class DatabaseError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The result of a query, a row at a time. Columns count from 0.
class Cursor {
 public:
  explicit Cursor(sqlite3_stmt* statement);

  bool Next();
  bool IsNull(int column) const;
  int64_t Integer(int column) const;
  int Int(int column) const { return static_cast<int>(Integer(column)); }
  double Real(int column) const;
  std::string Text(int column) const;

 private:
  friend class Database;
  void Bind(std::string_view text);
  void Bind(int64_t integer);
  void Bind(int integer) { Bind(int64_t{integer}); }
  void Bind(size_t integer) { Bind(static_cast<int64_t>(integer)); }
  void Bind(std::optional<int> integer);
  void Bind(double real);

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;  // Resets it.
  int bound_ = 0;
};

// Every failure is a DatabaseError.
class Database {
 public:
  explicit Database(const std::string& path);  // The file must exist.

  // `sql` is a literal, and is compiled once. Values go in as parameters and never as SQL.
  template <class... Values>
  Cursor Query(const char* sql, const Values&... values) {
    Cursor cursor(Compiled(sql));
    (cursor.Bind(values), ...);
    return cursor;
  }

  template <class... Values>
  void Run(const char* sql, const Values&... values) {
    Query(sql, values...).Next();
  }

  template <class... Values>
  int64_t Count(const char* sql, const Values&... values) {
    Cursor cursor = Query(sql, values...);
    return cursor.Next() ? cursor.Integer(0) : 0;
  }

  void RunScript(const char* sql);

  // Closing then leaves the write-ahead log as it is, and does not move it into the file.
  void KeepLog();

 private:
  friend class Transaction;
  sqlite3_stmt* Compiled(const char* sql);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

// Rolls back unless it is committed.
class Transaction {
 public:
  enum class Kind { kRead, kWrite };
  Transaction(Database& database, Kind kind);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void Commit() { database_.Run("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace nnlab::server
