#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

#include "nd4j/array/error.h"
#include "nd4j/array/location.h"
#include "nd4j/array/nd4j_accessors.h"
#include "nd4j/array/shape.h"

namespace nd4j {

/// A strided view of a shared buffer. Copies and views alias the same elements; dup() makes new ones.
/// Strides count elements and may be zero or negative. A flat index counts in row-major order, whatever the strides.
/// An array on a GPU has views like any other, but whatever would touch its elements from the host throws.
class ND4J_API NDArray : public Nd4jAccessors<NDArray> {
 public:
  using Nd4jAccessors::assign, Nd4jAccessors::dup, Nd4jAccessors::e, Nd4jAccessors::p, Nd4jAccessors::permute,
      Nd4jAccessors::reshape;

  /// A float32 scalar without data.
  NDArray() = default;
  /// nd4j's spelling of zeros(), in order 'c' or 'f'.
  NDArray(char order, const std::vector<int64_t>& shape, DataType type, const void* launchContext = nullptr);

  /// A dense row-major array whose elements are yet to be written.
  static NDArray uninitialized(const ArraySpec& spec);
  static NDArray zeros(const ArraySpec& spec);

  /// A type and a shape only, which is enough for most shape inference. Reading it throws ErrorCode::missingData.
  static NDArray withoutData(const ArraySpec& spec);

  /// A view of the caller's memory, kept alive by `owner` if there is one. No `strides` means dense and row-major.
  static NDArray borrow(void* data, const ArraySpec& spec, const Dims& strides = {}, std::shared_ptr<void> owner = {},
                        Location location = {});

  /// A new array of these values, given in row-major order.
  template <class T>
  static NDArray of(const Shape& shape, std::span<const T> values) {
    return copyOf({kDataTypeOf<T>, shape}, values.data(), values.size());
  }
  template <class T>
  static NDArray of(const Shape& shape, std::initializer_list<T> values) {
    return of<T>(shape, std::span(values.begin(), values.size()));
  }
  template <class T>
  static NDArray scalar(T value) {
    return of<T>({}, {value});
  }

  const ArraySpec& spec() const { return spec_; }
  DataType dataType() const { return spec_.type; }
  const Shape& shape() const { return spec_.shape; }
  const Dims& strides() const { return strides_; }
  int rankOf() const { return spec_.shape.size(); }
  int64_t sizeAt(int64_t axis) const { return spec_.shape[normalizeAxis(axis, rankOf())]; }
  int64_t lengthOf() const { return length_; }
  int64_t byteSize() const { return length_ * sizeOf(dataType()); }
  bool isEmpty() const { return length_ == 0; }
  bool hasData() const { return data_ != nullptr || isEmpty(); }

  Location location() const { return location_; }
  bool isOnHost() const { return location_.device == Device::cpu; }

  /// Whether the elements lie side by side in row-major order.
  bool isDense() const { return dense_; }

  /// The address of the element whose coordinates are all 0.
  std::byte* bytes() { return checkedData(); }
  const std::byte* bytes() const { return checkedData(); }
  template <class T>
  T* data() {
    return reinterpret_cast<T*>(checkedData(kDataTypeOf<T>));
  }
  template <class T>
  const T* data() const {
    return reinterpret_cast<const T*>(checkedData(kDataTypeOf<T>));
  }

  /// The same for an array on a GPU, to hand to a kernel. Throws for one on the host.
  std::byte* deviceBytes() const;
  template <class T>
  T* deviceData() const {
    requireType(kDataTypeOf<T>);
    return reinterpret_cast<T*>(deviceBytes());
  }

  /// That address wherever it points, to compare or pass on. Null without data.
  void* address() const { return data_; }

  /// Reads the element at a flat index, converted to T. Checked, and too slow for kernels.
  template <class T>
  T e(int64_t index) const {
    const int64_t offset = offsetOf(index);
    return dispatch(dataType(), [&]<class Held>() { return convert<T>(data<Held>()[offset]); });
  }

  /// Writes the element at a flat index.
  template <class T>
  void p(int64_t index, T value) {
    const int64_t offset = offsetOf(index);
    dispatch(dataType(), [&]<class Held>() { data<Held>()[offset] = convert<Held>(value); });
  }

  template <class T>
  std::vector<T> asVectorT() const {
    std::vector<T> values;
    values.reserve(length_);
    for (int64_t index = 0; index < length_; ++index) values.push_back(e<T>(index));
    return values;
  }

  /// The same elements in another shape: a view where the strides allow one, else a copy.
  NDArray reshape(const Shape& target) const;
  /// A view whose axis j is this array's axis `axes[j]`.
  NDArray permute(const Dims& axes) const;
  /// A view with the axes reversed.
  NDArray transpose() const;
  /// A view of `count` cells along `axis`, the first at `first` and the others `step` apart.
  NDArray slice(int64_t axis, int64_t first, int64_t count, int64_t step = 1) const;
  /// A view that repeats this array by NumPy's broadcasting rule.
  NDArray broadcastTo(const Shape& target) const;

  /// Overwrites the elements with those of `source`, broadcast and converted as needed.
  void assign(const NDArray& source);
  /// A dense row-major copy.
  NDArray dup() const { return cast(dataType()); }
  NDArray cast(DataType type) const;

  /// The bytes from the lowest element to the end of the highest.
  std::span<const std::byte> extent() const;
  /// Whether the two arrays' extents meet.
  bool overlaps(const NDArray& other) const;
  /// Whether the two arrays are the same elements in the same arrangement.
  bool isSameView(const NDArray& other) const;

 private:
  static NDArray copyOf(const ArraySpec& spec, const void* values, std::size_t count);
  NDArray view(const Shape& shape, const Dims& strides, int64_t offset = 0) const;
  int64_t offsetOf(int64_t index) const;
  [[noreturn]] void throwUnreachable() const;

  std::byte* checkedData() const {
    if (!hasData() || !isOnHost()) throwUnreachable();
    return data_;
  }
  std::byte* checkedData(DataType expected) const {
    requireType(expected);
    return checkedData();
  }
  void requireType(DataType expected) const {
    if (expected != dataType()) throwUnexpectedType(dataType(), nameOf(expected));
  }

  ArraySpec spec_;
  Dims strides_;
  int64_t length_ = 1;
  bool dense_ = true;
  Location location_;
  std::byte* data_ = nullptr;
  std::shared_ptr<void> owner_;
};

}  // namespace nd4j
