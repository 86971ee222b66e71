#include "nd4j/array/error.h"

#include <algorithm>
#include <cctype>
#include <new>
#include <numeric>

#include "array/require.h"

namespace nd4j {
namespace {

/// Levenshtein distance, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(b[j]));
      const std::size_t best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (same ? 0 : 1)});
      diagonal = row[j + 1];
      row[j + 1] = best;
    }
  }
  return row.back();
}

}  // namespace

void throwError(ErrorCode code, fmt::string_view format, fmt::format_args args) {
  std::string message = fmt::vformat(format, args);
  // A name from a file may hold a zero byte, at which what() would end.
  std::ranges::replace(message, '\0', '?');
  throw Error(code, message);
}

void rethrowWithin(std::string_view where) {
  try {
    throw;
  } catch (const Error& error) {
    fail(error.code(), "{}: {}", where, error.what());
  } catch (const std::bad_alloc&) {
    fail(ErrorCode::outOfMemory, "{}: out of memory", where);
  } catch (const std::exception& error) {
    fail(ErrorCode::opFailed, "{}: {}", where, error.what());
  } catch (...) {
    fail(ErrorCode::opFailed, "{}: failed with an exception of an unknown type", where);
  }
}

std::string suggestionFor(std::string_view given, const std::vector<std::string_view>& known) {
  constexpr std::size_t kLongestTypo = 200;  // keeps the quadratic distance cheap on names from files
  if (given.size() > kLongestTypo) return {};
  std::string_view nearest;
  std::size_t limit = 2 + given.size() / 4;
  for (const std::string_view name : known) {
    if (name.size() >= given.size() + limit) continue;
    if (const std::size_t distance = editDistance(given, name); distance < limit) {
      limit = distance;
      nearest = name;
    }
  }
  return nearest.empty() ? "" : fmt::format("; did you mean '{}'?", nearest);
}

}  // namespace nd4j
