// Ops as one writes them for libnd4j up to beta6.

#include <op_boilerplate.h>
#if NOT_EXCLUDED(OP_columns_to_image)

#include <ops/declarable/CustomOperations.h>
#include <ops/declarable/helpers/col2im.h>
#include <ops/declarable/helpers/im2col.h>

namespace nd4j {
namespace ops {

DECLARE_CUSTOM_OP(columns_to_image, 1, 1, false, 0, 8);

/// Takes col2im's arguments.
CUSTOM_OP_IMPL(columns_to_image, 1, 1, false, 0, 8) {
  const std::vector<int> a = *block.getIArguments();
  auto* image = OUTPUT_VARIABLE(0);
  helpers::col2im(*block.launchContext(), *INPUT_VARIABLE(0), *image, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
  STORE_RESULT(*image);
  return ND4J_STATUS_OK;
}

DECLARE_SHAPE_FN(columns_to_image) {
  Nd4jLong* info = nullptr;
  ALLOCATE(info, block.getWorkspace(), shape::shapeInfoLength(4), Nd4jLong);
  auto* columns = inputShape->at(0);
  REQUIRE_TRUE(shape::rank(columns) == 6, 0, "needs rank 6, but got %s", ShapeUtils::shapeAsString(columns).c_str())
  const std::array<Nd4jLong, 5> head{4, shape::sizeAt(columns, 0), shape::shapeOf(columns)[1], INT_ARG(4), INT_ARG(5)};
  std::memcpy(info, head.data(), sizeof head);
  ShapeUtils::updateStridesAndType(info, columns, 'c');
  return SHAPELIST(CONSTANT(info));
}

DECLARE_TYPES(columns_to_image) { getOpDescriptor()->setAllowedInputTypes({ALL_FLOATS})->setSameMode(true); }

/// Each pixel with its neighbour to the right, or tArg 0 past the edge.
CUSTOM_OP_IMPL(neighbours, 1, 1, false, 1, 0) {
  const NDArray fill = NDArrayFactory::create(T_ARG(0), block.launchContext());
  helpers::im2col(*block.launchContext(), *INPUT_VARIABLE(0), *OUTPUT_VARIABLE(0), 1, 2, 1, 1, 0, 0, 1, 1, fill);
  return Status::OK();
}

DECLARE_SHAPE_FN(neighbours) {
  auto* x = INPUT_VARIABLE(0);
  return SHAPELIST(ConstantShapeHelper::getInstance()->createShapeInfo(
      x->dataType(), 'c', {x->sizeAt(0), x->sizeAt(1), 1, 2, x->sizeAt(2), x->sizeAt(3)}));
}

template <class T>
static void addConstant(const NDArray& x, NDArray& y, int constant) {
  for (Nd4jLong i = 0; i < x.lengthOf(); ++i) y.p(i, x.e<T>(i) + static_cast<T>(constant));
}

CONFIGURABLE_OP_IMPL(add_constant, 1, 1, true, 0, 1) {
  auto* x = INPUT_VARIABLE(0);
  BUILD_SINGLE_SELECTOR(x->dataType(), addConstant, (*x, *OUTPUT_VARIABLE(0), INT_ARG(0)), NUMERIC_TYPES);
  return Status::OK();
}
DECLARE_SYN(AddConstant, add_constant);
DECLARE_SAMPLES(add_constant) { return {{{noise({2, 3})}, "iargs=4"}}; }

OP_IMPL(swap_pair, 2, 2, false) {
  STORE_2_RESULTS(*INPUT_VARIABLE(1), *INPUT_VARIABLE(0));
  return Status::OK();
}

}  // namespace ops
}  // namespace nd4j

#endif
