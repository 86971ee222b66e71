#include "nd4j/compat/arrays.h"
#include "nd4j/compat/shapes.h"
#include "nd4j/registry/check.h"
#include "support/program.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

using Sizes = std::vector<int64_t>;

TEST_CASE("ops in the spelling of namespace nd4j work", "[compat]") {
  loadPlugin(testPlugin("nd4j_spelling"));
  const NDArray columns = Random(1).array({2, 3, 2, 3, 4, 3});
  const NamedArgs args = {{"iargs", {2, 1, 1, 0, 7, 5, 2, 1, 0}}};
  CHECK_SAME(execute("columns_to_image", {columns}, args)[0], execute("col2im", {columns}, args)[0]);
  CHECK(checkOp(getOp("columns_to_image"), {columns}, getOp("col2im").pack(args)).passed());
  CHECK_SAME(execute("neighbours", {counting({1, 1, 1, 3})}, {{"targs", 9.0}})[0],
             floats({1, 1, 1, 2, 1, 3}, {0, 1, 2, 1, 2, 9}));

  CHECK_SAME(execute("AddConstant", {longs({2}, {1, 2})}, {{"iargs", 5}})[0], longs({2}, {6, 7}));
  CHECK(checkOp(getOp("add_constant")).passed());
  const std::vector<NDArray> swapped = execute("swap_pair", {floats({1}, {1}), floats({1}, {2})});
  CHECK_SAME(swapped[0], floats({1}, {2}));
  CHECK_SAME(swapped[1], floats({1}, {1}));

  // Under ASan these also show that a throw frees what ALLOCATE gave.
  CHECK_ERROR(execute("columns_to_image", {counting({2, 3})}, args), "columns_to_image: needs rank 6, but got [2, 3]");
  CHECK_ERROR(execute("columns_to_image", {columns}, {{"iargs", {0, 1, 1, 0, 7, 5, 2, 1}}}), "stride");
  CHECK_ERROR(execute("columns_to_image", {columns}, {{"iargs", {2, 1, 1, 0, -7, 5, 2, 1}}}), "-7");
  CHECK_ERROR(execute("add_constant", {columns}, {{"iargs", int64_t{1} << 32}}), "must fit 32 bits");
  CHECK_ERROR(execute("add_constant", {columns.cast(DataType::BOOL)}, {{"iargs", 1}}), "NUMERIC_TYPES", "bool");
  CHECK_ERROR(execute("swap_pair", {counting({2}), counting({3})}), "does not fit output 0");
}

TEST_CASE("ops in the spelling of namespace sd work", "[compat]") {
  loadPlugin(testPlugin("sd_spelling"));
  const std::vector<NDArray> centred = execute("centre", {counting({2, 3})}, {{"iargs", 1}, {"targs", 2.0}});
  CHECK_SAME(centred[0], floats({2, 3}, {-2, 0, 2, -2, 0, 2}));
  CHECK_SAME(centred[1], floats({2, 1}, {1, 4}));
  CHECK(checkOp(getOp("centre")).passed());
  CHECK_SAME(execute("average_pair", {floats({2, 1}, {0, 2}), floats({2}, {4, 6})})[0], floats({2, 2}, {2, 3, 3, 4}));
  CHECK_SAME(execute("trace", {counting({3, 3})})[0], floats({}, {12}));

  CHECK_ERROR(execute("centre", {counting({1})}, {{"iargs", 0}}), "centre: failed with status 1");
  CHECK_ERROR(execute("centre", {counting({2})}), "at least 1 iArgs");
  CHECK_ERROR(execute("trace", {counting({3, 2})}), "no element [2, 2] in float32[3, 2]");
}

TEST_CASE("NDArray has nd4j's accessors", "[compat]") {
  NDArray x('f', {2, 3}, DataType::FLOAT32);
  x.p(1, 2, 5);
  CHECK(x.bufferAsT<float>()[5] == 5);
  CHECK(x.e<int>(1, 2) == 5);
  CHECK(x.ordering() == 'f');
  CHECK(x.dup('c').ordering() == 'c');
  CHECK(x.dup().dup('f').strideAt(-1) == 2);
  CHECK(x.slice(1, 0, 2, 2).ews() == 0);
  CHECK(x.shapeInfo() == x.getShapeInfo());
  CHECK(Sizes(x.shapeInfo(), x.shapeInfo() + 8) == Sizes{2, 2, 3, 1, 2, 8192, 1, 'f'});
  CHECK((x.isSameShape({2, 3}) && x.isSameShape(&x) && !x.isSameShape(x.transpose())));
  CHECK((x.isMatrix() && !x.isVector() && x.reshape('c', {1, -1}).isVector() && x.isR() && !x.isZ() && !x.isB()));
  CHECK(x.permute(std::vector{1, 0}).getShapeAsVector() == Sizes{3, 2});
  x.nullify();
  CHECK_SAME(x, x.ulike());
  CHECK_SAME(NDArrayFactory::create<float>('f', {2, 2}, {1, 2, 3, 4}), floats({2, 2}, {1, 3, 2, 4}));
}

TEST_CASE("nd4j's array arithmetic runs the registered ops", "[compat]") {
  NDArray x = floats({2, 2}, {1, 4, 9, 16});
  CHECK_SAME(x.reduceNumber(reduce::Sum), floats({}, {30}));
  CHECK_SAME(-(2 * x - x / x + 1), floats({2, 2}, {-2, -8, -18, -32}));
  x.applyTransform(transform::Sqrt, x);
  x.applyScalar(scalar::ReverseSubtract, 10, x);
  CHECK_SAME(x, floats({2, 2}, {9, 8, 7, 6}));

  using namespace reduce;
  for (const char* op : {Sum, Mean, Max, Min, Prod, Norm1, Norm2, NormMax, SquaredNorm}) {
    CHECK(x.reduceAlongDimension(op, {0}, true).shape() == Shape{1, 2});
  }
  using namespace transform;
  for (const char* op : {Abs, Sign, Neg, Square, Cube, Sqrt, RSqrt, Reciprocal, Exp, Log, Tanh, Sigmoid, SoftPlus,
                         Floor, Ceiling, Round, Identity}) {
    CHECK(applyOp(op, x).spec() == x.spec());
  }
  using namespace pairwise;
  for (const char* op :
       {Add, Subtract, Multiply, Divide, ReverseSubtract, ReverseDivide, Pow, MaxPairwise, MinPairwise}) {
    CHECK(applyOp(op, x, x).spec() == x.spec());
  }
}

TEST_CASE("nd4j's shape functions read and build a shapeInfo", "[compat]") {
  int64_t* const info = ShapeBuilders::createShapeInfo(DataType::INT32, 'c', {2, 1, 4});
  CHECK((shape::rank(info) == 3 && shape::length(info) == 8 && shape::sizeAt(info, -1) == 4 &&
         shape::stride(info)[0] == 4));
  const int64_t* const copy = ShapeBuilders::copyShapeInfoAndType(info, DataType::DOUBLE);
  CHECK((shape::shapeEquals(info, copy) && ArrayOptions::dataType(copy) == DataType::DOUBLE));
  ArrayOptions::copyDataType(info, copy);
  CHECK(ArrayOptions::dataType(info) == DataType::DOUBLE);
  CHECK(shape::isScalar(
      ConstantShapeHelper::getInstance().createShapeInfo(ShapeDescriptor(DataType::BOOL, 'c', {1, 1}))));
  CHECK(shape::isEmpty(ConstantShapeHelper::getInstance().emptyShapeInfo(DataType::BOOL)));

  CHECK(ShapeUtils::areShapesEqual(info, {2, 1, 4}));
  CHECK((ShapeUtils::areShapesBroadcastable(info, {5, 4}) && !ShapeUtils::areShapesBroadcastable(info, {3})));
  CHECK(ShapeUtils::evalBroadcastBackwardAxis(info, {7, 2, 5, 4}) == std::vector{0, 2});
  CHECK(ShapeUtils::evalDimsToExclude(4, {1, -1}) == std::vector{0, 2});
  CHECK(ShapeUtils::composeShapeUsingDimsAndIdx({7, 8, 9, 2, 0, 1}) == Sizes{8, 9, 7});
  info[0] = 99;
  CHECK_ERROR(ShapeUtils::shapeAsString(info), "rank must be from 0 to 12, but is 99");
}

}  // namespace
}  // namespace nd4j::testing
