#include <nd4j/helpers/map.h>
#include <nd4j/op.h>

#include <cmath>

namespace nd4j::ops {

DECLARE_ARGS(snake,  //
             (double, frequency, byDefault(1).above(0), "How fast the ripple repeats"),
             (double, height, byDefault(1), "The height of the ripple"));

DECLARE_TYPES(snake) {
  getOpDescriptor()
      ->setSummary("x + height * sin(frequency * x)^2, an activation for periodic signals.")
      ->addInput("x", kFloats)
      ->addOutput("y");
}

DECLARE_SHAPE_FN(snake) { return block.input(0).spec(); }

CUSTOM_OP_IMPL(snake, 1, 1, true, 0, 0) {
  const auto args = ARGS(snake);
  const auto snake = [&](auto x) { return x + args.height * std::pow(std::sin(args.frequency * x), 2); };
  helpers::map(block.launch(), block.output(0), snake, block.input(0));
  return Status::OK();
}

DECLARE_GRADIENT(snake, 1);

CUSTOM_OP_IMPL(snake_bp, 2, 1, true, 0, 0) {
  const auto args = ARGS(snake);
  const auto slope = [&](auto x, auto dy) {
    return dy * (1 + args.height * args.frequency * std::sin(2 * args.frequency * x));
  };
  helpers::map(block.launch(), block.output(0), slope, block.input(0), block.input(1));
  return Status::OK();
}

DECLARE_SAMPLES(snake) { return {{{noise({2, 3, 7})}}, {{noise({5})}, "frequency=3 height=0.5"}}; }

}  // namespace nd4j::ops
