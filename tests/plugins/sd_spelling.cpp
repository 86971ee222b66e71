// Ops as one writes them for libnd4j 1.0.0-M2.1.

#include <array/NDArrayFactory.h>
#include <helpers/ShapeUtils.h>
#include <ops/declarable/CustomOperations.h>
#include <system/op_boilerplate.h>

namespace sd {
namespace ops {
namespace helpers {

static sd::Status centre(sd::graph::Context& block, const NDArray& x, NDArray& centred, NDArray& mean) {
  const std::vector<int> axes = *block.getIArguments();
  mean.assign(x.reduceAlongDimension(reduce::Mean, axes, true));
  x.applyPairwiseTransform(pairwise::Subtract, mean, centred);
  if (block.numT() > 0) centred *= T_ARG(0);
  return x.isScalar() ? sd::Status::BAD_INPUT : sd::Status::OK;
}

}  // namespace helpers

CUSTOM_OP_IMPL(centre, 1, 2, false, -2, -1) {
  REQUIRE_OK(helpers::centre(block, *INPUT_VARIABLE(0), *OUTPUT_VARIABLE(0), *OUTPUT_NULLIFIED(1)));
  return sd::Status::OK;
}

DECLARE_SHAPE_FN(centre) {
  sd::LongType* like = nullptr;
  COPY_SHAPE(inputShape->at(0), like);
  auto shapes = SHAPELIST();
  shapes->push_back(CONSTANT(like));
  shapes->push_back(ShapeUtils::evalReduceShapeInfo(shape::order(like), *block.getIArguments(), like, true, false,
                                                    block.workspace()));
  return shapes;
}

DECLARE_TYPES(centre) {
  getOpDescriptor()->setAllowedInputTypes(0, {ALL_FLOATS})->setAllowedOutputTypes({ALL_FLOATS, ALL_INTS});
}
DECLARE_SAMPLES(centre) { return {{{noise({2, 3, 4})}, "iargs=0,2 targs=0.5"}}; }

BROADCASTABLE_OP_IMPL(average_pair, 0, 0) {
  OUTPUT_VARIABLE(0)->assign((*INPUT_VARIABLE(0) + *INPUT_VARIABLE(1)) / 2);
  return Status::OK();
}

CUSTOM_OP_IMPL(trace, 1, 1, false, 0, 0) {
  auto* x = INPUT_VARIABLE(0);
  REQUIRE_TRUE(x->isMatrix(), 0, "needs a matrix, but got %s", ShapeUtils::shapeAsString(x).c_str());
  double sum = 0;
  for (sd::LongType i = 0; i < x->rows(); ++i) sum += x->e<double>(i, i);
  OUTPUT_VARIABLE(0)->assign(sum);
  return sd::Status::OK;
}

DECLARE_SHAPE_FN(trace) {
  return SHAPELIST(ConstantShapeHelper::getInstance().scalarShapeInfo(ArrayOptions::dataType(inputShape->at(0))));
}

}  // namespace ops
}  // namespace sd
