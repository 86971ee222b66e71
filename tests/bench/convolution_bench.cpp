// Prepared channels-last convolutions at the sizes of real layers. `flops` counts a direct convolution's arithmetic,
// so Winograd can exceed the processor's peak.

#include "support.h"

namespace nd4j::bench {
namespace {

struct Layer {
  std::string name;
  Shape x;  ///< Channels last.
  Shape weights;
  std::string args;
};

void timeLayer(benchmark::State& state, const Layer& layer) {
  const std::vector<NDArray> inputs{randomArray(layer.x), randomArray(layer.weights), randomArray({layer.weights[0]})};
  const PreparedOp op("fused_conv", inputs, NamedArgs::parse(layer.args + " layout=channels_last low=0"),
                      std::array{1, 2});
  std::vector<NDArray> outputs = op.allocateOutputs();
  op.run(inputs, outputs);

  const int64_t terms = outputs[0].lengthOf() * inputs[1].lengthOf() / layer.weights[0];
  state.counters["flops"] = {2 * static_cast<double>(terms), benchmark::Counter::kIsIterationInvariantRate};
  const AllocationCounter counter(state);
  for ([[maybe_unused]] auto iteration : state) op.run(inputs, outputs);
}

[[maybe_unused]] const bool kRegistered = [] {
  const std::string same = "auto_pad=same_upper";
  for (const Layer& layer : std::vector<Layer>{
           {"resnet_stem", {1, 224, 224, 3}, {64, 3, 7, 7}, same + " strides=2,2"},
           {"resnet_expand", {1, 56, 56, 64}, {256, 64, 1, 1}, ""},
           {"resnet_reduce", {1, 14, 14, 1024}, {256, 1024, 1, 1}, ""},
           {"resnet_last_expand", {1, 7, 7, 512}, {2048, 512, 1, 1}, ""},
           {"resnet_down", {1, 28, 28, 256}, {256, 256, 3, 3}, same + " strides=2,2"},
           {"resnet_block1", {1, 56, 56, 64}, {64, 64, 3, 3}, same},
           {"resnet_block2", {1, 28, 28, 128}, {128, 128, 3, 3}, same},
           {"resnet_block3", {1, 14, 14, 256}, {256, 256, 3, 3}, same},
           {"resnet_block4", {1, 7, 7, 512}, {512, 512, 3, 3}, same},
           {"vgg_first", {1, 224, 224, 3}, {64, 3, 3, 3}, same},
           {"vgg_block1", {1, 224, 224, 64}, {64, 64, 3, 3}, same},
           {"vgg_block2", {1, 112, 112, 128}, {128, 128, 3, 3}, same},
           {"vgg_block3", {1, 56, 56, 256}, {256, 256, 3, 3}, same},
           {"vgg_block4", {1, 28, 28, 512}, {512, 512, 3, 3}, same},
           {"squeezenet_expand", {1, 55, 55, 16}, {64, 16, 3, 3}, same},
           {"squeezenet_squeeze", {1, 55, 55, 128}, {16, 128, 1, 1}, ""},
           {"mobilenet_expand", {1, 112, 112, 16}, {96, 16, 1, 1}, ""},
           {"mobilenet_project", {1, 56, 56, 144}, {24, 144, 1, 1}, ""},
           {"mobilenet_depthwise", {1, 56, 56, 144}, {144, 1, 3, 3}, same + " groups=144"},
           {"mobilenet_depthwise_down", {1, 112, 112, 96}, {96, 1, 3, 3}, same + " groups=96 strides=2,2"},
           {"mobilenet_depthwise_small", {1, 14, 14, 576}, {576, 1, 3, 3}, same + " groups=576"},
           {"resnext_grouped", {1, 56, 56, 128}, {128, 4, 3, 3}, same + " groups=32"},
           {"lenet_second", {64, 12, 12, 20}, {50, 20, 5, 5}, ""},
           {"c3d_second", {1, 8, 28, 28, 32}, {64, 32, 3, 3, 3}, same},
           {"dense", {1, 1, 2048}, {1000, 2048, 1}, ""}}) {
    benchmark::RegisterBenchmark(("conv/" + layer.name).c_str(), timeLayer, layer)
        ->Unit(benchmark::kMicrosecond)
        ->UseRealTime();
  }
  return true;
}();

}  // namespace
}  // namespace nd4j::bench
