#include "nd4j/graph/model.h"

#include <atomic>
#include <thread>

#include "nd4j/op.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace nd4j::ops {

// Gives its second input as it was when the op was prepared, and notes what each preparation saw.
static std::vector<const std::byte*> preparedWeights;
DECLARE_SHAPE_FN(test_prepared_weights) { return block.input(1).spec(); }
DECLARE_PREPARE(test_prepared_weights) {
  REQUIRE_TRUE(!block.input(0).hasData(), 0, "a feed must have no data while planning");
  preparedWeights.push_back(block.input(1).bytes());
  return std::make_shared<NDArray>(block.input(1).dup());
}
CUSTOM_OP_IMPL(test_prepared_weights, 2, 1, false, 0, 0) {
  block.output(0).assign(block.prepared<NDArray>());
  return Status::OK();
}

}  // namespace nd4j::ops

namespace {

constexpr DataType kFloat = DataType::FLOAT32;

/// x [?, 3] -> shifted -> hidden -> y, and a loss that needs labels.
Graph layers() {
  Graph graph;
  graph.addInput("x", kFloat, Shape{kAnySize, 3});
  graph.addInput("labels", kFloat);
  graph.add("shifted", "add", {"x", graph.addConstant("bias", floats({3}, {1, 0, -1}))});
  graph.add("hidden", "relu", {"shifted"}, {{"cutoff", 0}});
  graph.add("y", "multiply", {"hidden", "shifted"});
  graph.add("loss", "subtract", {"y", "labels"});
  graph.outputs = {"y"};
  return graph;
}

std::vector<std::string> stepsOf(const Profile& profile) {
  std::vector<std::string> nodes;
  nodes.reserve(profile.steps.size());
  for (const Profile::Step& step : profile.steps) nodes.push_back(step.node);
  return nodes;
}

}  // namespace

TEST_CASE("a model runs what its outputs need, at any batch size", "[graph]") {
  Graph graph = layers();
  std::ranges::reverse(graph.nodes);
  const Model model(graph);
  const NDArray x = floats({2, 3}, {1, -2, 3, -4, 5, 0});
  CHECK_SAME(model.run({{"x", x}})[0], floats({2, 3}, {4, 0, 4, 0, 25, 0}));
  CHECK_SAME(model.run({{"x", x.slice(0, 1, 1)}})[0], floats({1, 3}, {0, 25, 0}));
  CHECK_SAME(model.run({{"x", x.slice(0, 1, 2, -1)}})[0], floats({2, 3}, {0, 25, 0, 4, 0, 4}));
  CHECK(model.run({{"x", floats({0, 3}, {})}})[0].shape() == Shape{0, 3});

  const auto asked = model.run({{"labels", NDArray::scalar(1.0F)}, {"x", x}}, {"shifted", "loss"});
  CHECK_SAME(asked[0], floats({2, 3}, {2, -2, 2, -3, 5, -1}));
  CHECK_SAME(asked[1], floats({2, 3}, {3, -1, 3, -1, 24, -1}));

  graph.outputs.clear();
  CHECK(Model(graph).outputs() == std::vector<std::string>{"loss"});
  graph.inputs[0].fallback = x;
  CHECK_SAME(Model(graph).run({}, {"hidden"})[0], floats({2, 3}, {2, 0, 2, 0, 5, 0}));
}

TEST_CASE("a bad feed is refused with the list of inputs", "[graph]") {
  const Model model(layers());
  const NDArray x = counting({2, 3});
  const std::string inputs = "the model's inputs are 'x' float32[?, 3], 'labels' float32 of any shape";
  CHECK_ERROR(model.run({}), "need a value for 'x';", inputs);
  CHECK_ERROR(model.run({}, {"loss"}), "need a value for 'x', 'labels'", inputs);
  CHECK_ERROR(model.run({{"X", x}}), "no input 'X'", inputs);
  CHECK_ERROR(model.run({{"x", x}, {"bias", x}}), "no input 'bias'", inputs);
  CHECK_ERROR(model.run({{"x", x}, {"x", x}}), "fed twice", inputs);
  CHECK_ERROR(model.run({{"x", counting({3})}}), "'x' cannot be float32[3]", inputs);
  CHECK_ERROR(model.run({{"x", x.cast(DataType::INT32)}}), "'x' cannot be int32[2, 3]", inputs);
  CHECK_ERROR(model.run({{"x", NDArray::withoutData(x.spec())}}), "'x' has a shape but no data");
  CHECK_ERROR(model.run({{"x", x}}, {"hiden"}), "no variable 'hiden'", "did you mean 'hidden'");
  CHECK_ERROR(model.run({{"x", x}, {"labels", counting({5})}}, {"loss"}), "node 'loss'", "subtract", "[5]");
}

TEST_CASE("a malformed graph is refused, and unsupported ops come first", "[graph]") {
  Graph graph = layers();
  SECTION("names") {
    graph.nodes[1].inputs = {"shiftd"};
    CHECK_ERROR(Model(graph), "node 'hidden'", "no variable 'shiftd'");
    graph.nodes[1].outputs = {"bias"};
    CHECK_ERROR(Model(graph), "defines 'bias' twice");
  }
  SECTION("more outputs than the op has") {
    graph.nodes[1].outputs.emplace_back("surplus");
    CHECK_ERROR(Model(graph).run({{"x", counting({1, 3})}}), "node 'hidden'", "gives 1 outputs");
  }
  SECTION("cycles") {
    graph.nodes[0].inputs[1] = "y";
    CHECK_ERROR(Model(graph), "cycle");
    graph.nodes[3].op = "exotic_loss";
    CHECK_ERROR(Model(graph).run({}), "cycle");
    graph.nodes[1].refusal = "too odd";
    CHECK_ERROR(Model(graph).run({{"misnamed", counting({1})}}, {"loss"}), "exotic_loss: no op", "relu: too odd");
  }
  SECTION("an unsupported op that the outputs do not need") {
    graph.nodes[3].op = "exotic_loss";
    CHECK_SAME(Model(graph).run({{"x", counting({1, 3})}})[0], floats({1, 3}, {1, 1, 1}));
  }
}

TEST_CASE("outputs share no memory with anything", "[graph]") {
  Graph graph = layers();
  graph.add("flat_x", "reshape", {"x"}, {{"iargs", {-1}}});
  graph.add("flat_y", "reshape", {"y"}, {{"iargs", {-1}}});
  const Model model(graph);
  const NDArray x = counting({2, 3});
  const auto run = [&] { return model.run({{"x", x}}, {"x", "flat_x", "bias", "flat_y", "y", "y"}); };
  std::vector<NDArray> arrays = run();
  for (NDArray& array : arrays) array.assign(NDArray::scalar(kNan));
  const std::vector<NDArray> second = run();
  CHECK_SAME(x, counting({2, 3}));
  CHECK_SAME(second[1], counting({6}));
  CHECK_SAME(second[2], floats({3}, {1, 0, -1}));
  CHECK_SAME(second[3], floats({6}, {1, 1, 1, 16, 16, 16}));
  CHECK_SAME(second[5], second[3].reshape({2, 3}));
  arrays.insert(arrays.end(), second.begin(), second.end());
  for (const NDArray& array : arrays) {
    CHECK(std::ranges::count_if(arrays, [&](const NDArray& other) { return array.overlaps(other); }) == 1);
  }
}

TEST_CASE("shape arithmetic folds, reshapes are views, and ops work in place", "[graph]") {
  Graph graph;
  graph.addInput("x", kFloat);
  graph.add("a", "neg", {"x"});
  graph.add("shape", "shape_of", {"a"});
  graph.add("batch", "gather", {"shape", graph.addConstant("first", longs({1}, {0}))});
  graph.add("target", "concat", {"batch", graph.addConstant("rest", longs({1}, {-1}))}, {{"axis", 0}});
  graph.add("flat", "reshape", {"a", "target"});
  graph.add("b", "abs", {"flat"});
  graph.add("again", "abs", {"flat"});
  graph.add("y", "transpose", {graph.add("sum", "add", {"b", "again"})});
  const NDArray x = counting({4, 8, 8});

  const Profile profile = Model(graph).profile({{"x", x}}, {"b"});
  CHECK(stepsOf(profile) == std::vector<std::string>{"a", "b"});
  CHECK(profile.arenaBytes == 0);
  CHECK_SAME(profile.outputs[0], counting({4, 64}));
  CHECK(Model(graph).profile({{"x", x}}, {"shape"}).steps.empty());
  CHECK(Model(graph).inferSpecs({{"x", x}}).at("y") == ArraySpec{kFloat, {64, 4}});

  CHECK(stepsOf(Model(graph).profile({{"x", x}})) == std::vector<std::string>{"a", "b", "sum", "y"});
  const Profile plain = Model(graph, {.optimize = false}).profile({{"x", x}});
  CHECK(stepsOf(plain) == std::vector<std::string>{"a", "b", "again", "sum", "y"});
  CHECK(plain.arenaBytes == 2 * x.byteSize());
}

TEST_CASE("shapes may depend on the values of feeds", "[graph]") {
  Graph graph;
  graph.addInput("x", kFloat);
  graph.addInput("shape", DataType::INT64);
  graph.add("negated", "neg", {"x"});
  graph.add("shaped", "reshape", {"negated", "shape"});
  graph.add("sums", "reduce_sum", {"shaped"}, {{"axes", {1}}});
  const Model model(graph);
  const auto run = [&](const NDArray& shape) {
    return model.run({{"x", counting({6})}, {"shape", shape}}, {"sums", "shaped"});
  };
  CHECK_SAME(run(longs({2}, {2, 3}))[0], floats({2}, {-3, -12}));
  CHECK_ERROR(run(longs({2}, {4, 4})), "node 'shaped'", "reshape");
  CHECK_SAME(run(longs({2}, {3, 2}))[0], floats({3}, {-1, -5, -9}));
  CHECK(run(longs({2}, {6, 1}))[1].shape() == Shape{6, 1});
}

TEST_CASE("plans are cached, bounded in number, and share folded weights", "[graph]") {
  Graph graph;
  graph.addInput("x", kFloat);
  graph.add("turned", "transpose", {graph.addConstant("w", counting({32, 16}))});
  graph.add("y", "test_prepared_weights", {"x", "turned"});
  const Model model(graph, {.maxPlans = 2});
  ops::preparedWeights.clear();
  std::vector<std::size_t> plansMade;
  for (const int64_t size : {1, 2, 1, 3, 1, 2}) {
    CHECK_SAME(model.run({{"x", counting({size})}})[0], counting({32, 16}).transpose());
    plansMade.push_back(ops::preparedWeights.size());
  }
  CHECK(plansMade == std::vector<std::size_t>{1, 2, 2, 3, 3, 4});
  CHECK(std::ranges::count(ops::preparedWeights, ops::preparedWeights[0]) == 4);
}

TEST_CASE("the memory limit covers folded, planned and late arrays", "[graph]") {
  Graph graph;
  graph.addInput("x", kFloat);
  graph.addInput("times", DataType::INT64);
  graph.addConstant("many", longs({1}, {int64_t{1} << 40}));
  graph.add("folded", "tile", {graph.addConstant("one", floats({1}, {1})), "many"});
  graph.add("planned", "tile", {"x", "many"});
  graph.add("late", "tile", {"x", "times"});
  const Model model(graph, {.memoryLimit = 1 << 20});
  for (const std::string_view output : {"folded", "planned", "late"}) {
    CHECK_ERROR(model.run({{"x", counting({1})}, {"times", longs({1}, {1 << 20})}}, {output}), "memory limit");
  }
}

TEST_CASE("outputs that no name refers to count against the memory limit", "[graph]") {
  Graph graph;
  graph.add("y", "split", {graph.addInput("x", DataType::FLOAT32)}, {{"parts", 60'000}, {"uneven", true}});
  CHECK_ERROR(Model(graph, {.memoryLimit = 1 << 20}).run({{"x", counting({2})}}), "node 'y'", "memory limit");
}

TEST_CASE("a zero byte in a name does not cut an error short", "[graph]") {
  Graph graph;
  graph.add({"a\0b", 3}, "neg", {graph.addInput("x", DataType::BOOL)});
  CHECK_ERROR(Model(graph).run({{"x", NDArray::scalar(true)}}), "node 'a?b': neg: ");
}

TEST_CASE("eight threads on one model give the results of one", "[graph][threads]") {
  const Model model(layers(), {.maxPlans = 3});
  Random random(5);
  std::vector<NDArray> feeds;
  std::vector<NDArray> wanted;
  for (const int64_t batch : {1, 2, 7, 64, 1000}) {
    feeds.push_back(random.array({batch, 3}));
    wanted.push_back(Model(layers()).run({{"x", feeds.back()}}, {}, {.threads = 1})[0]);
  }
  std::atomic<int> equal = 0;
  std::vector<std::thread> threads;
  threads.reserve(8);
  for (unsigned seed = 0; seed < 8; ++seed) {
    threads.emplace_back([&, seed] {
      Random order(seed);
      for (int run = 0; run < 50; ++run) {
        const int64_t index = order.between(0, std::ssize(feeds) - 1);
        equal += difference(model.run({{"x", feeds[index]}})[0], wanted[index]).empty() ? 1 : 0;
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(equal == 8 * 50);
}
