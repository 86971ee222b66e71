// Window ops at the sizes of real layers, forward and backward.

#include "support.h"

namespace nd4j::bench {
namespace {

struct Layer {
  std::string name;
  std::string op;
  Shape shape;  ///< Channels first.
  std::string args;
};

const std::vector<Layer>& pools() {
  static const std::vector<Layer> kLayers{
      {"resnet_stem", "max_pool", {4, 64, 112, 112}, "kernel=3,3 strides=2,2 pads=1,1,1,1"},
      {"vgg", "max_pool", {2, 256, 56, 56}, "kernel=2,2 strides=2,2"},
      {"vgg_last_block", "max_pool", {8, 512, 14, 14}, "kernel=2,2 strides=2,2"},
      {"rgb", "max_pool", {4, 3, 320, 320}, "kernel=2,2 strides=2,2"},
      {"yolo_sppf", "max_pool", {4, 256, 20, 20}, "kernel=5,5 pads=2,2,2,2"},
      {"yolo_spp", "max_pool", {4, 256, 20, 20}, "kernel=13,13 pads=6,6,6,6"},
      {"dilated", "max_pool", {2, 64, 64, 64}, "kernel=3,3 dilations=4,4 pads=4,4,4,4"},
      {"i3d", "max_pool", {1, 96, 16, 28, 28}, "kernel=3,3,3 pads=1,1,1,1,1,1"},
      {"c3d", "max_pool", {1, 64, 16, 56, 56}, "kernel=2,2,2 strides=2,2,2 indices=plane"},
      {"audio", "max_pool", {8, 128, 2048}, "kernel=4 strides=4"},
      {"inception", "avg_pool", {4, 288, 35, 35}, "kernel=3,3 pads=1,1,1,1"},
      {"densenet", "avg_pool", {4, 128, 56, 56}, "kernel=2,2 strides=2,2"},
      {"volume", "avg_pool", {1, 32, 48, 48, 48}, "kernel=3,3,3 strides=2,2,2 pads=1,1,1,1,1,1"},
      {"patches", "avg_pool", {2, 64, 128, 128}, "kernel=8,8 strides=8,8"},
      {"l2", "lp_pool", {4, 64, 57, 57}, "kernel=3,3 strides=2,2"},
      {"resnet_head", "global_avg_pool", {16, 2048, 7, 7}, ""},
      {"squeeze_excite", "global_avg_pool", {2, 96, 112, 112}, ""},
      {"pspnet", "adaptive_avg_pool", {1, 512, 65, 65}, "output_size=6,6"}};
  return kLayers;
}

/// Inputs are made when a benchmark runs, not when it is listed.
template <class MakeInputs>
void addWithGradient(const std::string& name, const std::string& op, const std::string& args,
                     const MakeInputs& makeInputs) {
  const auto add = [&](const std::string& opName, bool isGradient) {
    benchmark::RegisterBenchmark((opName + "/" + name).c_str(),
                                 [=](benchmark::State& state) {
                                   std::vector<NDArray> inputs = makeInputs();
                                   if (isGradient) {
                                     const std::vector<NDArray> outputs = execute(op, inputs, NamedArgs::parse(args));
                                     inputs.insert(inputs.end(), outputs.begin(),
                                                   outputs.end());  // y stands in for dy; then any indices
                                   }
                                   timeByName(state, opName, inputs, args);
                                 })
        ->Unit(benchmark::kMicrosecond)
        ->UseRealTime();
  };
  add(op, false);
  add(op + "_bp", true);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const Layer& layer : pools()) {
    const Shape& first = layer.shape;
    const Shape last = first.slice(0, 1) + first.slice(2, first.size()) + first.slice(1, 2);
    addWithGradient(layer.name + "/first", layer.op, layer.args, [=] { return std::vector{randomArray(first)}; });
    addWithGradient(layer.name + "/last", layer.op, layer.args + " layout=channels_last",
                    [=] { return std::vector{randomArray(last)}; });
  }
  for (const std::string mode : {"constant", "reflect", "edge"}) {
    addWithGradient(mode, "pad", "mode=" + mode, [] {
      return std::vector{randomArray({4, 128, 56, 56}), NDArray::of<int>({4, 2}, {0, 0, 0, 0, 1, 1, 1, 1})};
    });
  }
  addWithGradient("3x3", "unfold", "kernel=3,3 pads=1,1,1,1", [] { return std::vector{randomArray({1, 64, 56, 56})}; });
  addWithGradient("4x4_by_2", "unfold", "kernel=4,4 strides=2,2 pads=1,1,1,1",
                  [] { return std::vector{randomArray({2, 64, 64, 64})}; });
  addWithGradient("7x7_by_2", "unfold", "kernel=7,7 strides=2,2 pads=3,3,3,3",
                  [] { return std::vector{randomArray({1, 3, 224, 224})}; });
  return true;
}();

}  // namespace
}  // namespace nd4j::bench
