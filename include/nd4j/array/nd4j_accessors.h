#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include "nd4j/array/shape.h"

namespace nd4j {

/// NDArray's members in nd4j's spelling, for ops that were written for libnd4j. A template, so that it costs other code
/// nothing; the free functions that it calls are in nd4j/compat/arrays.h.
template <class Array>
class Nd4jAccessors {
 public:
  /// Valid until the op's function returns.
  int64_t* shapeInfo() const { return shapeInfoOf(self()); }
  int64_t* getShapeInfo() const { return shapeInfo(); }
  int64_t* shapeOf() const { return shapeInfo() + 1; }
  int64_t* stridesOf() const { return shapeOf() + self().rankOf(); }
  std::vector<int64_t> getShapeAsVector() const { return {self().shape().begin(), self().shape().end()}; }
  int64_t strideAt(int axis) const { return self().strides()[normalizeAxis(axis, self().rankOf())]; }
  int64_t ews() const { return stridesOf()[self().rankOf() + 1]; }
  char ordering() const { return static_cast<char>(stridesOf()[self().rankOf() + 2]); }
  int64_t rows() const { return self().rankOf() == 1 ? 1 : self().sizeAt(0); }
  int64_t columns() const { return self().sizeAt(-1); }
  int64_t sizeOfT() const { return sizeOf(self().dataType()); }

  bool isScalar() const { return self().rankOf() <= 2 && self().lengthOf() == 1; }
  bool isVector() const { return !isScalar() && (self().rankOf() == 1 || (self().rankOf() == 2 && !isMatrix())); }
  bool isMatrix() const { return self().rankOf() == 2 && rows() != 1 && columns() != 1; }
  bool isR() const { return kFloats.contains(self().dataType()); }
  bool isZ() const { return kIntegers.contains(self().dataType()); }
  bool isB() const { return self().dataType() == DataType::BOOL; }
  bool isSameShape(const Array& other) const { return self().shape() == other.shape(); }
  bool isSameShape(const Array* other) const { return isSameShape(*other); }
  bool isSameShape(const std::vector<int64_t>& shape) const { return getShapeAsVector() == shape; }

  void* buffer() const { return const_cast<Array&>(self()).bytes(); }
  void* getBuffer() const { return buffer(); }
  template <class T>
  T* bufferAsT() const {
    return const_cast<Array&>(self()).template data<T>();
  }

  // Elements by their coordinates.
  template <class T, class... More>
  T e(int64_t i, int64_t j, More... more) const {
    return self().template e<T>(flatIndexOf(self(), {i, j, static_cast<int64_t>(more)...}));
  }
  template <class T>
  void p(int64_t i, int64_t j, T value) {
    self().p(flatIndexOf(self(), {i, j}), value);
  }
  template <class T>
  void p(int64_t i, int64_t j, int64_t k, T value) {
    self().p(flatIndexOf(self(), {i, j, k}), value);
  }
  template <class T>
  void p(int64_t i, int64_t j, int64_t k, int64_t l, T value) {
    self().p(flatIndexOf(self(), {i, j, k, l}), value);
  }

  void assign(const Array* source) { self().assign(*source); }
  template <class T>
    requires std::is_arithmetic_v<T>
  void assign(T value) {
    self().assign(arrayOf(value, self()));
  }
  void nullify() { assign(0); }

  Array ulike() const { return Array::zeros(self().spec()); }
  Array dup(char order) const { return order == 'f' ? self().transpose().dup().transpose() : self().dup(); }
  Array reshape(char order, const std::vector<int64_t>& shape) const { return reshapeInOrder(self(), order, shape); }
  template <class Integer>
  Array permute(const std::vector<Integer>& axes) const {
    return self().permute(Dims(std::vector<int64_t>(axes.begin(), axes.end())));
  }

  // These run registered ops; `op` is such as reduce::Sum, transform::Exp or pairwise::Add.
  Array reduceNumber(const char* op) const { return reduceAlongDimension(op, {}); }
  Array reduceAlongDimension(const char* op, const std::vector<int>& axes, bool keepDims = false) const {
    return reduceWithOp(op, self(), axes, keepDims);
  }
  void applyTransform(const char* op, Array& target) const { target.assign(applyOp(op, self())); }
  void applyPairwiseTransform(const char* op, const Array& other, Array& target) const {
    target.assign(applyOp(op, self(), other));
  }
  template <class T>
  void applyScalar(const char* op, T value, Array& target) const {
    applyPairwiseTransform(op, arrayOf(value, self()), target);
  }

 private:
  friend Array;
  Nd4jAccessors() = default;

  const Array& self() const { return static_cast<const Array&>(*this); }
  Array& self() { return static_cast<Array&>(*this); }
};

}  // namespace nd4j
