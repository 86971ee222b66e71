#include <nd4j/helpers/map.h>
#include <nd4j/op.h>

#include <cmath>

DECLARE_ARGS(squareplus, (double, b, byDefault(4).above(0), "How wide the bend at 0 is"));
DECLARE_TYPES(squareplus) { getOpDescriptor()->addInput("x", nd4j::kFloats)->addOutput("y"); }
DECLARE_SHAPE_FN(squareplus) { return block.input(0).spec(); }

CUSTOM_OP_IMPL(squareplus, 1, 1, true, 0, 0) {
  const auto rule = [b = ARGS(squareplus).b](auto x) { return (x + std::sqrt(x * x + b)) / 2; };
  nd4j::helpers::map(block.launch(), block.output(0), rule, block.input(0));
  return nd4j::Status::OK();
}
