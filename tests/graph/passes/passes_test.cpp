#include "graph/passes/network.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

const Shape kImage{2, 4, 7, 6};

std::string padded(Network& net, const Dims& amounts, const NamedArgs& args = {}) {
  return net.add("pad", {"x", net.constant(NDArray::of<int64_t>({4, 2}, std::span(amounts)))}, args);
}

}  // namespace

TEST_CASE("a convolution takes on batch norm, a residual and a clamp", "[passes]") {
  Network net(kImage);
  const std::string skip = net.conv("x", 5);
  const std::string normal = net.batchNorm(net.conv(skip, 5));
  const std::string y = net.add("relu6", {net.add("relu", {net.add("add", {skip, normal})})});
  CHECK(net.run({y}) == "permute fused_conv fused_conv permute");
  CHECK(net.run({y}, false) == "conv conv batchnorm add relu relu6");

  SECTION("but leaves an intermediate that is asked for") {
    CHECK(net.run({y, normal}) == "permute fused_conv fused_conv add relu relu6 permute permute");
  }
  SECTION("but nothing that would have to come before its clamp or its addend") {
    CHECK(net.run({net.add("add", {y, skip})}) == "permute fused_conv fused_conv add permute");
    const std::string sum = net.add("add", {net.conv(skip, 5), skip});
    CHECK(net.run({net.add("multiply", {sum, net.weights({5, 1, 1})})}) ==
          "permute fused_conv fused_conv multiply permute");
  }
  SECTION("but no constant that varies in space, or is infinite") {
    CHECK(net.run({net.add("multiply", {skip, net.weights({6})})}) == "permute fused_conv multiply permute");
    CHECK(net.run({net.add("divide", {skip, net.constant(filled({}, 0))})}) == "permute fused_conv divide permute");
  }
}

TEST_CASE("ND4J's layers become fused convolutions", "[passes]") {
  Network net({2, 8, 8, 3});
  const NamedArgs window{{"mode", "same"}, {"format", "channels_last"}};
  std::string y = net.add("biasadd", {net.add("conv2d", {"x", net.weights({3, 3, 3, 4})}, window), net.weights({4})});
  y = net.add("sconv2d", {y, net.weights({3, 3, 4, 2}), net.weights({1, 1, 8, 5}), net.weights({5})}, window);
  y = net.add("flatten_2d", {net.add("hardtanh", {net.batchNorm(y, -1)})});
  y = net.add("relu_layer", {y, net.weights({320, 7}), net.weights({7})});
  y = net.add("xw_plus_b", {y, net.weights({3, 7}), net.weights({3})}, {{"transpose_w", true}});
  CHECK(net.run({y}) == "fused_conv fused_conv fused_conv fused_conv fused_conv");

  SECTION("unless the windows skip the first cells") {
    const NamedArgs sparse{{"sH", 4}, {"sW", 4}, {"mode", "same"}, {"format", "channels_last"}};
    CHECK(net.run({net.add("conv2d", {"x", net.weights({1, 1, 3, 4})}, sparse)}) == "conv2d");
  }
}

TEST_CASE("a product with constant weights becomes a convolution", "[passes]") {
  Network net({2, 3, 5});
  const NamedArgs gemm{{"transpose_b", true}, {"alpha", 0.5}, {"beta", 2.0}};
  CHECK(net.run({net.add("matmul", {"x", net.weights({4, 5}), net.weights({4})}, gemm)}) == "fused_conv");
  CHECK(net.run({net.add("matmul", {"x", net.weights({4, 5}), net.weights({3, 1})}, gemm)}) == "fused_conv add");
  CHECK(net.run({net.add("matmul", {"x", "x"}, {{"transpose_b", true}})}) == "matmul");
}

TEST_CASE("padding goes into its reader only where that is exact", "[passes]") {
  Network net(kImage);
  const Dims around{0, 0, 0, 0, 1, 2, 0, 1};
  const auto pooled = [&](const char* op, const std::string& x, const char* args = "") {
    return net.run({net.add(op, {x}, NamedArgs::parse(std::string("kernel=3,2 strides=2,2 ") + args))});
  };
  CHECK(net.run({net.conv(padded(net, around), 3)}) == "permute fused_conv permute");
  CHECK(pooled("avg_pool", padded(net, around)) == "avg_pool");
  CHECK(pooled("lp_pool", padded(net, around), "p=3 ceil_mode=true") == "lp_pool");
  CHECK(pooled("max_pool", padded(net, around, {{"value", -kInf}}), "ceil_mode=true") == "max_pool");

  CHECK(pooled("max_pool", padded(net, around)) == "pad max_pool");
  CHECK(pooled("max_pool", padded(net, around, {{"value", -kInf}}), "indices=plane") == "pad max_pool");
  CHECK(pooled("avg_pool", padded(net, around), "pads=1,1,1,1") == "pad avg_pool");
  CHECK(pooled("avg_pool", padded(net, around), "count_include_pad=true ceil_mode=true") == "pad avg_pool");
  for (const std::string& x : {padded(net, around, {{"mode", "edge"}}), padded(net, around, {{"value", 1}}),
                               padded(net, {0, 0, 0, 0, 1, -1, 0, 0}), padded(net, {0, 0, 1, 0, 1, 1, 1, 1})}) {
    CHECK(net.run({net.conv(x, 3)}) == "pad permute fused_conv permute");
  }
}

TEST_CASE("packed weights count against the memory limit", "[passes]") {
  Network net({1, 128});
  const std::string weights = net.weights({128, 128});
  std::string y = "x";
  for (int layer = 0; layer < 40; ++layer) y = net.add("matmul", {y, weights}, {{"transpose_b", true}});
  CHECK_ERROR(Model(net.graph, {.memoryLimit = 1 << 20}).run({{"x", net.values["x"]}}), "memory limit");
}

TEST_CASE("a gate becomes one step", "[passes]") {
  Network net(kImage);
  const std::string gate = net.add("sigmoid", {"x"});
  CHECK(net.run({net.add("multiply", {gate, "x"})}) == "swish");
  CHECK(net.run({net.add("multiply", {"x", net.add("hardsigmoid", {"x"}, {{"alpha", 1.0 / 6}})})}) == "hardswish");
  CHECK(net.run({net.add("multiply", {"x", net.add("hardsigmoid", {"x"})})}) == "hardsigmoid multiply");

  const auto with = [&](const char* op, const std::string& a, float b) {
    return net.add(op, {a, net.constant(NDArray::scalar(b))});
  };
  const auto normalGate = [&](const std::string& scaled) { return with("add", net.add("erf", {scaled}), 1); };
  const auto times = [&](const std::string& a, const std::string& b) { return net.add("multiply", {a, b}); };
  const float root = std::sqrt(2.0F);
  CHECK(net.run({with("multiply", times("x", normalGate(with("divide", "x", root))), 0.5)}) == "gelu");
  CHECK(net.run({times(with("multiply", "x", 0.5), normalGate(with("multiply", "x", root / 2)))}) == "gelu");
  CHECK(net.run({with("multiply", times("x", normalGate(with("divide", "x", 1.4))), 0.5)}) ==
        "divide erf add multiply multiply");
}

TEST_CASE("the layout changes only at the edges", "[passes]") {
  Network net(kImage);
  const std::string x = net.conv("x", 6);
  const auto between = [&](const std::string& y) {
    const std::string ops = net.run({net.conv(y, 3)});
    const std::string before = "permute fused_conv ";
    const std::string after = " fused_conv permute";
    return ops.starts_with(before) && ops.ends_with(after)
               ? ops.substr(before.size(), ops.size() - before.size() - after.size())
               : ops;
  };
  const std::string mean = net.add("reduce_mean", {x}, {{"axes", {2, 3}}});
  const std::string excited = net.add("expand_dims", {net.add("tanh", {mean})}, {{"axes", {2, 3}}});
  CHECK(between(net.add("multiply", {x, excited})) == "reduce_mean tanh multiply");
  CHECK(between(net.add("prelu", {x, net.weights({6})}, {{"shared_axes", {2, 3}}})) == "prelu");
  CHECK(between(net.add("maxpool2d", {x}, {{"kH", 2}, {"kW", 3}})) == "maxpool2d");
  CHECK(between(net.add("upsampling2d", {x}, {{"iargs", {2, 3, 1}}})) == "upsampling2d");
  CHECK(between(net.add("resize", {x, net.integers({2, 6, 9, 11})}, {{"mode", "linear"}})) == "resize");
  CHECK(between(net.add("mirror_pad", {x, net.constant(longs({4, 2}, {0, 0, 0, 0, 1, 2, 2, 1}))})) == "pad");
  CHECK(between(net.add("softmax", {x}, {{"axis", 1}})) == "softmax");
  CHECK(between(net.addAll("split", {x}, {{"parts", 2}, {"axis", 1}})[1]) == "split");
  CHECK(between(net.add("slice", {x}, {{"box", {0, 1, 2, 0, -1, 4, 3, 5}}})) == "slice");
  CHECK(between(net.add("strided_slice", {x}, {{"ranges", {0, 1, 2, 6, 1, 2}}})) == "strided_slice");

  const std::string groups = net.add("reshape", {x}, {{"shape", {2, 2, 3, 7, 6}}});
  const std::string shuffled = net.add("permute", {groups}, {{"axes", {0, 2, 1, 3, 4}}});
  CHECK(between(net.add("reshape", {shuffled}, {{"shape", {2, 6, 7, 6}}})) == "permute");
}

TEST_CASE("a transpose that moves only axes of size 1, or that is undone, costs nothing", "[passes]") {
  Network grey({2, 1, 7, 6});
  CHECK(grey.run({grey.add("global_avg_pool", {grey.conv("x", 5)})}) == "fused_conv global_avg_pool");

  Network net({2, 7, 6, 4});
  const std::string y = net.conv(net.add("permute", {"x"}, {{"axes", {0, 3, 1, 2}}}), 5);
  CHECK(net.run({net.add("permute", {y}, {{"axes", {0, 2, 3, 1}}})}) == "fused_conv");
}

TEST_CASE("concat is written in place", "[passes]") {
  Network net(kImage);
  const NamedArgs channels{{"axis", 1}};
  const std::string a = net.conv("x", 16);
  const std::string b = net.conv(a, 3);
  const std::string ab = net.add("concat", {a, b}, channels);
  CHECK(net.run({ab}) == "permute fused_conv fused_conv permute");

  SECTION("also inside another") {
    const std::string y = net.add("concat", {net.add("tanh", {a}), ab}, channels);
    CHECK(net.run({y}) == "permute fused_conv fused_conv tanh permute");
  }
  SECTION("also in a dense block, where batch norm and relu take one pass") {
    const std::string c = net.conv(net.add("relu", {net.batchNorm(ab)}), 2);
    CHECK(net.run({net.add("concat", {a, b, c}, channels)}) ==
          "permute fused_conv fused_conv fused_conv fused_conv permute");
  }
  SECTION("also into a result") {
    CHECK(net.run({net.add("concat", {net.add("tanh", {"x"}), net.add("neg", {"x"})}, channels)}) == "tanh neg");
  }
  SECTION("but not for a feed, a result, or a part that comes twice") {
    const std::string t = net.add("tanh", {"x"});
    CHECK(net.run({net.add("concat", {t, "x"}, channels)}) == "tanh concat");
    CHECK(net.run({net.add("concat", {t, t}, channels)}) == "tanh concat");
    CHECK(net.run({net.add("concat", {t}, channels), t}) == "tanh concat");
  }
}
