#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"
#include "nd4j/registry/arg_spec.h"

namespace nd4j {

class OpDescriptor;

/// The types and shapes of an op's outputs. The first few are held inline, so that inference rarely allocates.
class ND4J_API ShapeList {
 public:
  ShapeList() = default;
  ShapeList(const ArraySpec& spec) { push_back(spec); }
  ShapeList(DataType type, const Shape& shape) { push_back({type, shape}); }
  ShapeList(const ArraySpec& first, const ArraySpec& second) : ShapeList(first) { push_back(second); }

  void push_back(const ArraySpec& spec) {
    if (size_ < kInline) {
      first_[size_] = spec;
    } else {
      rest_.push_back(spec);
    }
    ++size_;
  }

  int size() const { return size_; }
  const ArraySpec& operator[](int index) const { return index < kInline ? first_[index] : rest_[index - kInline]; }

 private:
  static constexpr int kInline = 3;

  std::array<ArraySpec, kInline> first_;
  std::vector<ArraySpec> rest_;
  int size_ = 0;
};

/// One call of an op, as its shape function and body see it under the name `block`. Every access is checked.
/// A shape function has no outputs, and its inputs may lack data.
class ND4J_API Context {
 public:
  Context(const OpDescriptor& op, std::span<const NDArray> inputs, const OpArgs& args, const LaunchContext& launch,
          std::span<NDArray> outputs = {}, const void* prepared = nullptr)
      : op_(op), inputs_(inputs), outputs_(outputs), args_(args), launch_(launch), prepared_(prepared) {}

  const OpDescriptor& op() const { return op_; }
  const LaunchContext& launch() const { return launch_; }
  const OpArgs& args() const { return args_; }
  std::span<const NDArray> inputs() const { return inputs_; }
  std::span<NDArray> outputs() const { return outputs_; }

  /// The number of inputs.
  int width() const { return static_cast<int>(inputs_.size()); }

  const NDArray& input(int index) const { return inputs_[checked(index, inputs_.size(), "input")]; }
  NDArray& output(int index) const { return outputs_[checked(index, outputs_.size(), "output")]; }

  /// Null if the caller left it out.
  const NDArray* optionalInput(int index) const { return index < width() ? &input(index) : nullptr; }
  NDArray* optionalOutput(int index) const { return index < std::ssize(outputs_) ? &output(index) : nullptr; }

  int64_t iArg(int index) const { return args_.iArgs[checked(index, args_.iArgs.size(), "iArg")]; }
  double tArg(int index) const { return args_.tArgs[checked(index, args_.tArgs.size(), "tArg")]; }
  bool bArg(int index) const { return args_.bArgs[checked(index, args_.bArgs.size(), "bArg")]; }
  DataType dArg(int index) const { return args_.dArgs[checked(index, args_.dArgs.size(), "dArg")]; }

  /// What the op's DECLARE_PREPARE returned.
  template <class T>
  const T& prepared() const {
    return *preparedOrNull<T>();
  }
  template <class T>
  const T* preparedOrNull() const {
    return static_cast<const T*>(prepared_);
  }

 private:
  static std::size_t checked(int index, std::size_t count, const char* what) {
    if (static_cast<std::size_t>(index) >= count) throwAbsent(index, count, what);
    return index;
  }
  [[noreturn]] static void throwAbsent(int index, std::size_t count, const char* what);

  const OpDescriptor& op_;
  std::span<const NDArray> inputs_;
  std::span<NDArray> outputs_;
  const OpArgs& args_;
  LaunchContext launch_;
  const void* prepared_;
};

/// The inputs' shapes as nd4j's shape functions read them: `inputShape->at(0)` is a shapeInfo.
class ND4J_API InputShapes {
 public:
  explicit InputShapes(std::span<const NDArray> inputs) : inputs_(inputs) {}

  int size() const { return static_cast<int>(inputs_.size()); }
  /// Valid until the shape function returns.
  int64_t* at(int index);

 private:
  std::span<const NDArray> inputs_;
  std::vector<std::vector<int64_t>> encoded_;
};

}  // namespace nd4j
