#pragma once

// What every C function does: check the caller's pointers, convert values, and stop exceptions.

#include <span>
#include <string_view>
#include <vector>

#include "array/require.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/c_api.h"
#include "nd4j/helpers/launch_context.h"

struct nd4j_tensor {
  nd4j::NDArray array;
  bool readOnly = false;
};

namespace nd4j::capi {

/// Makes the exception in flight this thread's last error, and gives its status.
nd4j_status recordFailure() noexcept;

template <class Body>
nd4j_status guarded(const Body& body) noexcept try {
  body();
  return ND4J_OK;
} catch (...) {
  return recordFailure();
}

template <class T>
T& required(T* pointer, std::string_view name) {
  requireArgument(pointer != nullptr, "{} is null", name);
  return *pointer;
}

inline std::string_view textOf(const char* text, std::string_view name) { return &required(text, name); }

/// The place for a new handle, which holds null until the call succeeds.
template <class T>
T*& cleared(T** handle, std::string_view name) {
  return required(handle, name) = nullptr;
}

template <class T>
std::span<T> listOf(T* items, std::size_t count, std::string_view name) {
  // Catches a negative number that was passed as a size.
  constexpr std::size_t kLongestList = std::size_t{1} << 24U;
  requireArgument(count <= kLongestList, "{} may have {} entries at most, but has {}", name, kLongestList, count);
  requireArgument(items != nullptr || count == 0, "{} is null, but its count is {}", name, count);
  return {items, count};
}

void requireRoom(std::size_t needed, std::size_t capacity, std::size_t* count);

/// The caller's list for a function's results.
template <class T>
class Results {
 public:
  Results(T* items, std::size_t capacity, std::size_t* count) : count_(count) {
    if (count != nullptr) *count = 0;
    items_ = listOf(items, capacity, "the list for the results");
    if constexpr (std::is_pointer_v<T>) std::ranges::fill(items_, nullptr);
  }

  /// Reports the number of results, and gives their places.
  std::span<T> take(std::size_t needed) const {
    requireRoom(needed, items_.size(), count_);
    return items_.first(needed);
  }

 private:
  std::span<T> items_;
  std::size_t* count_;
};

/// Gives the caller a handle for each array, or for none.
void handOver(std::vector<NDArray> arrays, const Results<nd4j_tensor*>& results);

NDArray& writable(nd4j_tensor* tensor, std::string_view name);
Dims dimsOf(const int64_t* values, int64_t rank, std::string_view name);
ArraySpec fromC(const nd4j_spec* spec);
nd4j_spec toC(const ArraySpec& spec);
LaunchContext fromC(const nd4j_launch* launch);

}  // namespace nd4j::capi
