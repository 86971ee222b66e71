#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "nd4j/array/ndarray.h"
#include "samediff_generated.h"

namespace nd4j::graph {

/// Copies data out of a verified file. A file can refer to the same bytes any number of times, so every copy counts
/// against an allowance in proportion to the file's size.
class Copier {
 public:
  explicit Copier(std::size_t fileBytes) : allowance_(8 * static_cast<int64_t>(fileBytes) + (int64_t{16} << 20)) {}

  /// Throws if the allowance is spent.
  void charge(int64_t bytes);

  std::string text(std::string_view stored);

  /// An absent list is empty. The verifier does not ensure that 8-byte elements are aligned.
  template <class To, class From>
  std::vector<To> list(const flatbuffers::Vector<From>* stored) {
    if (stored == nullptr) return {};
    charge(int64_t{stored->size()} * sizeof(To));
    std::vector<To> values(stored->size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      From value{};
      std::memcpy(&value, stored->Data() + index * sizeof(From), sizeof(From));
      values[index] = static_cast<To>(flatbuffers::EndianScalar(value));
    }
    return values;
  }

  /// A dense array. Throws ErrorCode::unsupported for a type or rank that arrays cannot have.
  NDArray array(const flat::Array& stored);

 private:
  int64_t allowance_;
};

inline std::string_view viewOf(const flatbuffers::String* stored) {
  return stored == nullptr ? std::string_view() : std::string_view(stored->c_str(), stored->size());
}

template <class T>
int64_t countOf(const flatbuffers::Vector<T>* stored) {
  return stored == nullptr ? 0 : stored->size();
}

}  // namespace nd4j::graph
