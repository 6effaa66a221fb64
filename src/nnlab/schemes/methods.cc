#include "nnlab/schemes/methods.h"

namespace nnlab::script {

std::span<const MethodInfo> Methods() {
  using enum Type;
  // clang-format off
  static constexpr MethodInfo kMethods[] = {
      {kCursor, "first", {}, "cursor.first()", "Moves to the first letter."},
      {kCursor, "last", {}, "cursor.last()", "Moves to the last letter."},
      {kCursor, "next", {}, "cursor.next()", "Moves right, but never past the last letter."},
      {kCursor, "back", {}, "cursor.back()", "Moves left, but never past the first letter."},
      {kCursor, "moveTo", {kNumber}, "cursor.moveTo(4)",
       "Moves to a position, counting from 0, or to the nearer end."},
      {kCursor, "get", {}, "cursor.get()", "The letter under the cursor."},
      {kCursor, "getCharAt", {kNumber}, "cursor.getCharAt(2)",
       "The letter at a position, or '' outside the string."},
      {kCursor, "getText", {}, "cursor.getText()", "The whole string."},
      {kCursor, "hasChar", {kText}, "cursor.hasChar('QU')",
       "Whether these capitals occur in the string."},
      {kCursor, "indexOfChar", {kText}, "cursor.indexOfChar('E')",
       "Where a letter first occurs, or -1."},
      {kCursor, "set", {kText}, "cursor.set('Z')",
       "Overwrites letters from the cursor on, without moving."},
      {kCursor, "getRandomVowel", {}, "cursor.getRandomVowel()", "One of A, E, I, O and U."},
      {kCursor, "getRandomCon", {}, "cursor.getRandomCon()", "One of the other 21 letters."},
      {kCursor, "forEach", {kText, kFunction}, "cursor.forEach('P', (c, i) => c.next().set('S'))",
       "Calls the function with a cursor on each such letter, and its position."},
      {kCursor, "forEachVowel", {kFunction}, "cursor.forEachVowel((c, i) => c.set('E'))",
       "The same for each vowel."},
      {kCursor, "forEachCon", {kFunction}, "cursor.forEachCon((c, i) => c.set('T'))",
       "The same for each consonant."},
      {kText, "charAt", {kNumber}, "'XYZ'.charAt(1)", "The letter at a position, or ''."},
      {kText, "charCodeAt", {kNumber}, "'XYZ'.charCodeAt(0)", "A letter's code; A is 65.", 1},
      {kText, "indexOf", {kText}, "'XYZ'.indexOf('Y')", "Where a string first occurs, or -1."},
      {kText, "includes", {kText}, "'XYZ'.includes('Y')", "Whether a string occurs."},
      {kText, "slice", {kNumber, kNumber}, "'XYZ'.slice(0, 2)",
       "From one position up to another, or to the end.", 1},
      {kMath, "floor", {kNumber}, "Math.floor(3.5)", "Rounds down."},
      {kMath, "random", {}, "Math.random()", "A seeded random number from 0 up to 1."},
      {kMath, "abs", {kNumber}, "Math.abs(-2)", "Drops the sign."},
      {kMath, "min", {kNumber, kNumber}, "Math.min(2, 5)", "The smaller of two numbers."},
      {kMath, "max", {kNumber, kNumber}, "Math.max(2, 5)", "The larger of two numbers."},
      {kStringClass, "fromCharCode", {kNumber}, "String.fromCharCode(65)",
       "The letter that has this code."}};
  // clang-format on
  static_assert(std::size(kMethods) == static_cast<size_t>(Method::kFromCharCode) + 1);
  return kMethods;
}

std::string_view NameOf(Type type) {
  constexpr std::string_view kNames[] = {"nothing",  "undefined", "true or false",
                                         "a number", "a string",  "a function",
                                         "a cursor", "Math",      "String"};
  return kNames[static_cast<size_t>(type)];
}

}  // namespace nnlab::script
