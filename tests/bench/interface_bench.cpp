// The same calls from C++, from C and as a graph of one node: every op's first sample, and a few large ones.

#include <algorithm>
#include <memory>

#include "nd4j/c_api.h"
#include "nd4j/graph/model.h"
#include "support.h"

namespace nd4j::bench {
namespace {

struct Call {
  const OpDescriptor* op;
  std::vector<NDArray> inputs;
  OpArgs args;
};

/// A gradient op takes its forward op's sample, and a dy.
Call callOf(const OpDescriptor& op, const OpDescriptor& sampled, const Sample& sample) {
  Call call{&op, sample.inputs, sampled.pack(NamedArgs::parse(sample.args))};
  for (NDArray& input : call.inputs) input = input.hasData() ? input : randomArray(input.shape(), input.dataType());
  if (&op == &sampled) return call;
  const auto dy = std::ranges::find(op.inputs, "dy", &Operand::name) - op.inputs.begin();
  const NDArray gradient = randomArray(inferShapes(sampled, call.inputs, call.args)[0].shape);
  call.inputs.insert(call.inputs.begin() + std::min(dy, std::ssize(call.inputs)), gradient);
  return call;
}

void fromCpp(benchmark::State& state, const Call& call) {
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(execute(getOp(call.op->name), call.inputs, call.args));
}

void fromC(benchmark::State& state, const Call& call) {
  std::vector<nd4j_tensor*> inputs;
  for (const NDArray& input : call.inputs) {
    nd4j_spec spec{static_cast<nd4j_dtype>(input.dataType()), input.rankOf(), {}};
    std::ranges::copy(input.shape(), spec.shape);
    nd4j_tensor_borrow_const(input.bytes(), input.byteSize(), &spec, nullptr, &inputs.emplace_back());
  }
  const auto& [iArgs, tArgs, bArgs, dArgs] = call.args;
  std::array<bool, 8> flags{};
  std::ranges::copy(bArgs, flags.begin());
  const nd4j_call request{
      call.op->name.c_str(), inputs.data(), inputs.size(), nullptr, 0, iArgs.data(), iArgs.size(), tArgs.data(),
      tArgs.size(),          flags.data(),  bArgs.size(),  nullptr, 0};
  std::array<nd4j_tensor*, 8> outputs{};
  for ([[maybe_unused]] auto iteration : state) {
    std::size_t count = 0;
    if (nd4j_execute(&request, nullptr, outputs.data(), outputs.size(), &count) != ND4J_OK) {
      state.SkipWithError(nd4j_last_error());
      break;
    }
    std::for_each_n(outputs.begin(), count, nd4j_tensor_free);
  }
  std::ranges::for_each(inputs, nd4j_tensor_free);
}

void asGraph(benchmark::State& state, const Call& call) {
  Graph graph;
  GraphNode node{"node", call.op->name, {}, {"y"}, call.args};

  std::vector<Feed> feeds;
  for (const NDArray& input : call.inputs) {
    const std::string& name = node.inputs.emplace_back(std::to_string(node.inputs.size()));
    if (kFloats.contains(input.dataType())) {
      feeds.emplace_back(graph.addInput(name, input.dataType(), input.shape()), input);
    } else {
      graph.addConstant(name, input);
    }
  }
  graph.nodes.push_back(node);
  const Model model(graph);
  model.run(feeds);
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(model.run(feeds));
}

void add(const std::string& name, const OpDescriptor& op, const OpDescriptor& sampled, const Sample& sample) {
  for (const auto& [way, time] : {std::pair("cpp", &fromCpp), {"c", fromC}, {"graph", asGraph}}) {
    benchmark::RegisterBenchmark(("through/" + name + "/" + way).c_str(), [&op, &sampled, sample,
                                                                           run = time](benchmark::State& state) {
      run(state, callOf(op, sampled, sample));
    })->UseRealTime();
  }
}

void addWithGradient(const std::string& size, const OpDescriptor& op, const Sample& sample) {
  add(size + op.name, op, op, sample);
  const OpDescriptor* const gradient = findOp(op.name + "_bp");
  if (gradient != nullptr && gradient->samples == nullptr) add(size + gradient->name, *gradient, op, sample);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const OpDescriptor* op : listOps()) {
    if (op->samples != nullptr) addWithGradient("tiny/", *op, op->samples()[0]);
  }
  const NDArray x = noise({2, 45, 91, 87});
  addWithGradient("large/", getOp("max_pool"), {{x}, "kernel=3,3 strides=2,2"});
  addWithGradient("large/", getOp("unfold"), {{x}, "kernel=2,2"});
  addWithGradient("large/", getOp("pad"), {{x, NDArray::of<int64_t>({4, 2}, {0, 0, 0, 0, 2, 2, 2, 2})}, "mode=edge"});
  addWithGradient("large/", getOp("conv"), {{x, noise({40, 45, 3, 3})}, ""});
  return true;
}();

}  // namespace
}  // namespace nd4j::bench
