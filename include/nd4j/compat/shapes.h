#pragma once

// nd4j's functions on a shapeInfo: see ShapeInfo for its layout. Orders and strides in a shape function's result are
// not kept, since outputs are row-major or the caller's.

#include <string>
#include <vector>

#include "nd4j/array/shape_info.h"
#include "nd4j/compat/workspace.h"

namespace nd4j::compat {

/// A shape in any of the forms that nd4j's functions take.
struct ND4J_API AnyShape : Shape {
  AnyShape(const int64_t* shapeInfo);
  AnyShape(const std::vector<int64_t>& sizes) : Shape(sizes) {}
  AnyShape(std::initializer_list<int64_t> sizes) : Shape(sizes) {}
  AnyShape(const Shape& shape) : Shape(shape) {}
  AnyShape(const NDArray& array) : Shape(array.shape()) {}
  AnyShape(const NDArray* array) : Shape(array->shape()) {}
};

/// A type, or the shapeInfo that has it.
struct ND4J_API AnyType {
  AnyType(DataType type) : type(type) {}
  AnyType(const int64_t* shapeInfo);

  DataType type;
};

/// A shapeInfo of the caller's own.
ND4J_API int64_t* newShapeInfo(AnyType type, const AnyShape& shape, char order = 'c');

ND4J_API Shape broadcastShape(const Shape& a, const Shape& b);

/// What SHAPELIST gives: it stands for nd4j's ShapeList*.
class ShapeInfoList {
 public:
  ShapeInfoList(std::initializer_list<const int64_t*> shapeInfos) {
    for (const int64_t* shapeInfo : shapeInfos) push_back(shapeInfo);
  }

  void push_back(const int64_t* shapeInfo) { specs_.push_back({AnyType(shapeInfo).type, AnyShape(shapeInfo)}); }
  int size() const { return specs_.size(); }
  ShapeInfoList* operator->() { return this; }
  operator ShapeList() const { return specs_; }

 private:
  ShapeList specs_;
};

/// Output j is like input j, or like the first if there are fewer inputs. A negative count means one per input.
ND4J_API ShapeList likeInputs(const Context& block, int count);

}  // namespace nd4j::compat

namespace shape {

inline int rank(const int64_t* info) { return static_cast<int>(info[0]); }
inline int shapeInfoLength(int rank) { return 2 * rank + 4; }
inline int shapeInfoLength(const int64_t* info) { return shapeInfoLength(rank(info)); }
inline std::size_t shapeInfoByteLength(int rank) { return shapeInfoLength(rank) * sizeof(int64_t); }
inline std::size_t shapeInfoByteLength(const int64_t* info) { return shapeInfoByteLength(rank(info)); }
inline int64_t* shapeOf(const int64_t* info) { return const_cast<int64_t*>(info) + 1; }
inline int64_t* stride(const int64_t* info) { return shapeOf(info) + rank(info); }
inline int64_t sizeAt(const int64_t* info, int axis) { return shapeOf(info)[nd4j::normalizeAxis(axis, rank(info))]; }
inline int64_t elementWiseStride(const int64_t* info) { return info[shapeInfoLength(info) - 2]; }
inline char order(const int64_t* info) { return static_cast<char>(info[shapeInfoLength(info) - 1]); }
inline int64_t length(const int64_t* info) { return nd4j::lengthOf(nd4j::compat::AnyShape(info)); }
inline bool isEmpty(const int64_t* info) { return length(info) == 0; }
inline bool isScalar(const int64_t* info) { return rank(info) <= 2 && length(info) == 1; }
inline bool shapeEquals(const int64_t* a, const int64_t* b) {
  return nd4j::compat::AnyShape(a) == nd4j::compat::AnyShape(b);
}
inline bool equalsSoft(const int64_t* a, const int64_t* b) { return shapeEquals(a, b); }

}  // namespace shape

namespace nd4j {

struct ArrayOptions {
  static DataType dataType(const int64_t* info) { return compat::AnyType(info).type; }
  static void setDataType(int64_t* info, DataType type) { info[shape::shapeInfoLength(info) - 3] = flagsOf(type); }
  static void copyDataType(int64_t* to, const int64_t* from) { setDataType(to, dataType(from)); }
};

struct ND4J_API ShapeUtils {
  using AnyShape = compat::AnyShape;

  static std::string shapeAsString(const AnyShape& shape) { return toString(shape); }
  static std::vector<int64_t> shapeAsVector(const AnyShape& shape) { return {shape.begin(), shape.end()}; }
  static bool areShapesEqual(const AnyShape& a, const AnyShape& b) { return a == b; }
  static bool areShapesBroadcastable(const AnyShape& a, const AnyShape& b);
  /// Completes a shapeInfo that has its rank and sizes.
  static void updateStridesAndType(int64_t* info, compat::AnyType type, char order);
  /// The axes of `result` along which `operand` is repeated.
  static std::vector<int> evalBroadcastBackwardAxis(const AnyShape& operand, const AnyShape& result);
  static std::vector<int> evalDimsToExclude(int rank, const std::vector<int>& axes);
  /// The first half holds sizes, and the second their positions.
  static std::vector<int64_t> composeShapeUsingDimsAndIdx(const std::vector<int64_t>& sizesAndPositions);
  static int64_t* evalReduceShapeInfo(char order, const std::vector<int>& axes, const int64_t* info,
                                      bool keepDims = false, bool supportOldShapes = false,
                                      memory::Workspace* workspace = nullptr);
};

struct ShapeBuilders {
  static int64_t* createShapeInfo(DataType type, char order, const compat::AnyShape& shape,
                                  memory::Workspace* = nullptr) {
    return compat::newShapeInfo(type, shape, order);
  }
  static int64_t* createScalarShapeInfo(DataType type, memory::Workspace* = nullptr) {
    return compat::newShapeInfo(type, Shape{});
  }
  static int64_t* createVectorShapeInfo(DataType type, int64_t length, memory::Workspace* = nullptr) {
    return compat::newShapeInfo(type, Shape{length});
  }
  static int64_t* copyShapeInfoAndType(const int64_t* info, compat::AnyType type, bool /*copyStrides*/ = false,
                                       memory::Workspace* = nullptr) {
    return compat::newShapeInfo(type, info, shape::order(info));
  }
  static int64_t* copyShapeInfo(const int64_t* info, bool /*copyStrides*/ = false, memory::Workspace* = nullptr) {
    return copyShapeInfoAndType(info, info);
  }
};

struct ShapeDescriptor {
  ShapeDescriptor(const int64_t* like) : info(ShapeBuilders::copyShapeInfo(like)) {}
  ShapeDescriptor(const int64_t* like, compat::AnyType type) : info(ShapeBuilders::copyShapeInfoAndType(like, type)) {}
  ShapeDescriptor(DataType type, char order, const compat::AnyShape& shape)
      : info(compat::newShapeInfo(type, shape, order)) {}

  int64_t* info;
};

/// getInstance() is a pointer up to nd4j's beta7 and a reference after it; this serves as both.
struct ConstantShapeHelper {
  static ConstantShapeHelper getInstance() { return {}; }
  const ConstantShapeHelper* operator->() const { return this; }

  static int64_t* createShapeInfo(const ShapeDescriptor& descriptor) { return descriptor.info; }
  static int64_t* createShapeInfo(DataType type, const int64_t* like) { return ShapeDescriptor(like, type).info; }
  static int64_t* createShapeInfo(DataType type, char order, const compat::AnyShape& shape) {
    return compat::newShapeInfo(type, shape, order);
  }
  static int64_t* createShapeInfo(DataType type, char order, int rank, const int64_t* sizes) {
    return createShapeInfo(type, order, Shape(std::span(sizes, rank)));
  }
  static int64_t* scalarShapeInfo(DataType type) { return ShapeBuilders::createScalarShapeInfo(type); }
  static int64_t* vectorShapeInfo(int64_t length, DataType type) {
    return ShapeBuilders::createVectorShapeInfo(type, length);
  }
  static int64_t* emptyShapeInfo(DataType type) { return vectorShapeInfo(0, type); }
};

}  // namespace nd4j
