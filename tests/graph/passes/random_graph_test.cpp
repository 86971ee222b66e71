#include <algorithm>
#include <numeric>

#include "graph/passes/network.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

/// Adds random layers. It draws them without regard to shapes, and drops those that their ops refuse.
class RandomNetwork : public Network {
 public:
  RandomNetwork(const Shape& input, unsigned seed) : Network(input, seed) {
    while (names.size() < 24) {
      try {
        const std::string y = layer(recent());
        const NDArray& value = values.at(y);
        // Taming the large values keeps rounding errors small beside the results.
        const bool isLarge = execute("reduce_norm_max", {value})[0].e<double>(0) > 20;
        if (value.rankOf() >= 2 && !value.isEmpty() && value.lengthOf() < 3000) {
          names.push_back(isLarge ? add("multiply", {y, constant(NDArray::scalar(0.05F))}) : y);
        }
      } catch (const Error&) {
        continue;
      }
    }
  }

  std::string recent() {
    const int64_t last = std::ssize(names) - 1;
    return names[random.between(0, 3) > 0 ? last : random.between(0, last)];
  }

  std::vector<std::string> names{"x"};

 private:
  std::string layer(const std::string& x) {
    const Shape shape = shapeOf(x);
    const int64_t axis = random.flip() ? 1 : random.between(-shape.size(), shape.size() - 1);
    switch (random.between(0, 13)) {
      case 0:
      case 1:
      case 2:
        return convolution(x, shape);
      case 3:
        return pooling(random.flip() ? x : padding(x, shape), shape.size() - 2);
      case 4:
        return batchNorm(x, axis);
      case 5:
        return random.flip() ? add(random.pick({"relu", "relu6", "tanh", "identity"}), {x})
                             : add("clipbyvalue", {x}, {{"min", -random.between(0, 2)}, {"max", random.between(1, 3)}});
      case 6:
      case 7:
        return add(random.pick({"add", "add", "multiply", "subtract", "maximum"}), {x, operandFor(shape)});
      case 8:
        return add(random.pick({"add", "multiply", "reversesubtract"}), {operandFor(shape), x});
      case 9:
      case 10:
        return add("concat", {x, random.flip() ? conv(x, random.between(1, 17)) : add("tanh", {x}), alike(shape)},
                   {{"axis", axis}});
      case 11:
        return rearrangement(x, shape);
      default:
        return alongAxis(x, shape, axis);
    }
  }

  std::string convolution(const std::string& x, const Shape& shape) {
    const int rank = shape.size() - 2;
    const int64_t outputs = random.pick<int64_t>({1, 3, 4, 16, shape[1]});
    switch (random.between(0, 5)) {
      case 0:
        return add("matmul", {x, weights({shape.back(), outputs})});
      case 1:
        return add("conv_transpose", {x, weights(Shape{shape[1], outputs} + random.dims(rank, 1, 2))});
      case 2:
        return add("conv2d", {x, weights(random.dims(2, 1, 3) + Shape{shape.back(), outputs}), weights({outputs})},
                   {{"sH", random.between(1, 3)}, {"mode", random.between(0, 2)}, {"format", "channels_last"}});
      case 3:
        return add("conv", {padding(x, shape), weights(Shape{shape[1], 1} + random.dims(rank, 1, 3))},
                   {{"groups", shape[1]}, {"strides", random.dims(rank, 1, 2)}, {"ceil_mode", random.flip()}});
      default:
        return conv(x, outputs, random.pick({1, 3}));
    }
  }

  std::string pooling(const std::string& x, int rank) {
    if (random.between(0, 4) == 0) return add(random.pick({"global_avg_pool", "global_max_pool"}), {x});
    const std::string op = random.pick({"max_pool", "avg_pool", "lp_pool"});
    NamedArgs args{{"kernel", random.dims(rank, 2, 3)},
                   {"strides", random.dims(rank, 1, 2)},
                   {"pads", random.dims(2 * rank, 0, random.between(0, 1))},
                   {"ceil_mode", random.flip()},
                   {"layout", random.between(0, 3) == 0 ? 1 : 0}};
    if (op == "avg_pool") args.emplace_back("count_include_pad", random.flip());
    return add(op, {x}, args);
  }

  std::string padding(const std::string& x, const Shape& shape) {
    const Dims amounts = Dims::filled(4, 0) + random.dims(2 * shape.size() - 4, random.pick({0, 0, -1}), 2);
    return add("pad", {x, constant(NDArray::of<int64_t>({shape.size(), 2}, std::span(amounts)))},
               {{"mode", random.pick({"constant", "constant", "edge"})}, {"value", random.pick({0, 0, 1})}});
  }

  std::string rearrangement(const std::string& x, const Shape& shape) {
    Dims axes = shape;
    std::iota(axes.begin(), axes.end(), 0);
    for (int64_t& axis : axes) std::swap(axis, axes[random.between(0, axes.size() - 1)]);
    if (random.flip()) return add("permute", {x}, {{"axes", axes}});
    const int cut = random.between(0, shape.size() - 1);
    const Shape middle = random.pick({Shape{-1}, Shape{2, -1}, Shape{-1, 1}, Shape{-1, 3}});
    const int end = std::min<int>(cut + random.between(1, 2), shape.size());
    return add("reshape", {x}, {{"shape", shape.slice(0, cut) + middle + shape.slice(end, shape.size())}});
  }

  std::string alongAxis(const std::string& x, const Shape& shape, int64_t axis) {
    switch (random.between(0, 4)) {
      case 0:
        return add(random.pick({"reduce_mean", "reduce_max"}), {x},
                   {{"axes", {axis, random.between(0, shape.size() - 1)}}, {"keep_dims", random.flip()}});
      case 1:
        return addAll("split", {x}, {{"parts", 2}, {"axis", axis}, {"uneven", true}})[random.between(0, 1)];
      case 2:
        return add("strided_slice", {x, integers({-1}), integers({0}), integers({-2}), integers({axis})});
      case 3:
        return add("resize", {x, integers(random.dims(1, 1, 9))}, {{"axes", axis}, {"mode", random.between(0, 1)}});
      default:
        return add("softmax", {add("tanh", {x})}, {{"axis", axis}});
    }
  }

  /// An earlier value of this shape, or else a constant.
  std::string alike(const Shape& shape) {
    std::vector<std::string> found;
    std::ranges::copy_if(names, std::back_inserter(found), [&](const auto& name) { return shapeOf(name) == shape; });
    return found.empty() ? weights(shape) : found[random.between(0, std::ssize(found) - 1)];
  }

  std::string operandFor(const Shape& shape) {
    if (random.flip()) return random.between(0, 3) > 0 ? alike(shape) : recent();
    Shape sizes = shape.slice(random.between(0, 1), shape.size());
    const int64_t kept = random.flip() ? sizes.size() - shape.size() + 1 : random.between(-1, sizes.size() - 1);
    for (int axis = 0; axis < sizes.size(); ++axis) sizes[axis] = axis == kept ? sizes[axis] : 1;
    return weights(sizes);
  }
};

}  // namespace

TEST_CASE("random networks give equal results with the passes on and off", "[passes]") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    RandomNetwork net(
        Shape{random.between(1, 2), random.pick({1, 3, 4, 16})} + random.dims(random.pick({1, 2, 2, 3}), 1, 6), seed);
    for (const auto& outputs : {std::vector{net.names.back()}, {net.recent(), net.recent(), net.recent()}}) {
      for (const bool optimize : {false, true}) net.run(outputs, optimize);
    }
  }
}
