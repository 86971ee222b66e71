#include "nd4j/compat/shapes.h"

#include <algorithm>

#include "array/require.h"
#include "helpers/elementwise.h"
#include "nd4j/registry/execute.h"
#include "nd4j/registry/registry.h"

namespace nd4j {
namespace {

std::span<const int64_t> wordsOf(const int64_t* info) {
  requireShape(info != nullptr, "a shapeInfo is null");
  requireShape(info[0] >= 0 && info[0] <= kMaxRank, "a shapeInfo's rank must be from 0 to {}, but is {}", kMaxRank,
               info[0]);
  return {info, info + shape::shapeInfoLength(info)};
}

void write(int64_t* info, const ArraySpec& spec, char order) {
  lengthOf(spec.shape);  // refuses sizes whose strides would overflow
  std::ranges::copy(ShapeInfo{spec, denseStrides(spec.shape, order)}.encode(), info);
}

}  // namespace

compat::AnyShape::AnyShape(const int64_t* shapeInfo) {
  const std::span<const int64_t> words = wordsOf(shapeInfo);
  for (const int64_t size : words.subspan(1, words[0])) push_back(size);
}

compat::AnyType::AnyType(const int64_t* shapeInfo) : type(ShapeInfo::decode(wordsOf(shapeInfo)).spec.type) {}

int64_t* compat::newShapeInfo(AnyType type, const AnyShape& shape, char order) {
  auto* const info = static_cast<int64_t*>(allocate(shape::shapeInfoLength(shape.size()), sizeof(int64_t)));
  write(info, {type.type, shape}, order);
  return info;
}

Shape compat::broadcastShape(const Shape& a, const Shape& b) { return helpers::broadcastShape(a, b); }

ShapeList compat::likeInputs(const Context& block, int count) {
  ShapeList specs;
  for (int index = 0; index < (count < 0 ? block.width() : count); ++index) {
    specs.push_back(block.input(index < block.width() ? index : 0).spec());
  }
  return specs;
}

bool ShapeUtils::areShapesBroadcastable(const AnyShape& a, const AnyShape& b) {
  const int common = std::min(a.size(), b.size());
  return std::equal(a.end() - common, a.end(), b.end() - common,
                    [](int64_t i, int64_t j) { return i == j || i == 1 || j == 1; });
}

void ShapeUtils::updateStridesAndType(int64_t* info, compat::AnyType type, char order) {
  write(info, {type.type, AnyShape(info)}, order);
}

std::vector<int> ShapeUtils::evalBroadcastBackwardAxis(const AnyShape& operand, const AnyShape& result) {
  const NDArray repeated = noise(operand).broadcastTo(result);
  std::vector<int> axes;
  for (int axis = 0; axis < result.size(); ++axis) {
    if (repeated.strides()[axis] == 0) axes.push_back(axis);
  }
  return axes;
}

std::vector<int> ShapeUtils::evalDimsToExclude(int rank, const std::vector<int>& axes) {
  std::vector<int> others;
  for (int axis = 0; axis < rank; ++axis) {
    if (std::ranges::none_of(axes, [&](int given) { return normalizeAxis(given, rank) == axis; }))
      others.push_back(axis);
  }
  return others;
}

std::vector<int64_t> ShapeUtils::composeShapeUsingDimsAndIdx(const std::vector<int64_t>& sizesAndPositions) {
  requireShape(sizesAndPositions.size() % 2 == 0, "each size needs a position, but there are {} values",
               sizesAndPositions.size());
  const int rank = static_cast<int>(sizesAndPositions.size() / 2);
  std::vector<int64_t> sizes(rank);
  for (int index = 0; index < rank; ++index)
    sizes[normalizeAxis(sizesAndPositions[rank + index], rank)] = sizesAndPositions[index];
  return sizes;
}

int64_t* ShapeUtils::evalReduceShapeInfo(char order, const std::vector<int>& axes, const int64_t* info, bool keepDims,
                                         bool /*supportOldShapes*/, memory::Workspace* /*workspace*/) {
  const OpArgs args{.iArgs = {axes.begin(), axes.end()}, .bArgs = {keepDims}};
  return compat::newShapeInfo(info, inferShapes(getOp("reduce_sum"), {noise(AnyShape(info))}, args)[0].shape, order);
}

}  // namespace nd4j
