#include "graph/arena.h"
#include "nd4j/graph/model.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

/// A graph of views, in-place ops and copies over 24-element arrays, built alongside its values from single calls.
struct RandomGraph {
  explicit RandomGraph(Random& random) {
    values[graph.addInput("x", DataType::FLOAT32)] = random.array({4, 6});
    values[graph.addConstant("c", counting({4, 6}))] = counting({4, 6});
    values[graph.addInput("shape", DataType::INT64)] = longs({2}, {6, 4});
    names = {"c", "x"};
    for (int count = 0; count < 25; ++count) {
      const std::string a = pick(random);
      const std::string b = pick(random);
      const int64_t choice = random.between(0, 20);
      if (choice == 0) {
        add("reshape", {a, "shape"});
      } else if (choice < 5) {
        add("reshape", {a}, {{"iargs", {random.pick<int64_t>({1, 2, 4, 24}), -1}}});
      } else if (choice < 13 || values[a].shape() != values[b].shape()) {
        add(random.pick({"neg", "tanh", "identity", "transpose"}), {a});
      } else {
        add(random.pick({"add", "subtract", "maximum"}), {a, b});
      }
    }
  }

  const std::string& pick(Random& random) const {
    return names[random.between(random.flip() ? 0 : std::ssize(names) - 2, std::ssize(names) - 1)];
  }

  void add(std::string_view op, const std::vector<std::string>& operands, const NamedArgs& args = {}) {
    std::vector<NDArray> inputs;
    inputs.reserve(operands.size());
    for (const std::string& operand : operands) inputs.push_back(values[operand]);
    names.push_back(graph.add("v" + std::to_string(names.size()), op, operands, args));
    values[names.back()] = execute(op, inputs, args)[0];
  }

  Graph graph;
  std::vector<std::string> names;
  std::map<std::string, NDArray> values;
};

}  // namespace

TEST_CASE("random graphs equal their ops run one by one, with and without passes", "[graph]") {
  for (unsigned seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    RandomGraph made(random);
    const Model model(made.graph, {.optimize = seed % 2 == 0});
    const NDArray x = made.values["x"].dup();
    for (int request = 0; request < 3; ++request) {
      const std::vector<std::string_view> outputs{made.pick(random), made.pick(random), made.pick(random)};
      const std::vector<NDArray> got = model.run({{"x", x}, {"shape", made.values["shape"]}}, outputs);
      for (std::size_t index = 0; index < got.size(); ++index)
        CHECK_SAME(got[index], made.values[std::string(outputs[index])], 1e-6);
    }
    CHECK_SAME(x, made.values["x"]);
  }
}

TEST_CASE("arrays that are alive together never overlap in the arena", "[graph]") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const bool crowded = seed < 2;
    std::vector<graph::Lifetime> lifetimes(crowded ? 400 : 60);
    int step = 0;
    for (graph::Lifetime& lifetime : lifetimes) {
      lifetime = {random.between(0, 5000), step, step + static_cast<int>(random.between(0, crowded ? 600 : 4))};
      step += random.flip() || !crowded ? 1 : 0;
    }
    const graph::Arena arena = graph::packArena(lifetimes);
    int faults = 0;
    for (std::size_t a = 0; a < lifetimes.size(); ++a) {
      const int64_t end = arena.offsets[a] + lifetimes[a].bytes;
      faults += arena.offsets[a] < 0 || arena.offsets[a] % 64 != 0 || end > arena.bytes ? 1 : 0;
      for (std::size_t b = a + 1; b < lifetimes.size() && lifetimes[b].first <= lifetimes[a].last; ++b) {
        const int64_t shared =
            std::min(end, arena.offsets[b] + lifetimes[b].bytes) - std::max(arena.offsets[a], arena.offsets[b]);
        faults += shared > 0 ? 1 : 0;
      }
    }
    CHECK(faults == 0);
    CHECK(arena.peakLiveBytes <= arena.bytes);
  }
  // In a chain, two slots take turns.
  const graph::Arena chain =
      graph::packArena(std::vector<graph::Lifetime>{{640, 0, 1}, {128, 1, 2}, {600, 2, 3}, {64, 3, 4}});
  CHECK(chain.bytes == 768);
  CHECK(chain.peakLiveBytes == 768);
}

TEST_CASE("a very deep graph saves, loads and runs", "[graph]") {
  constexpr int kDepth = 30'001;
  Graph graph;
  std::string last = graph.addInput("x", DataType::FLOAT32, Shape{2});
  for (int depth = 0; depth < kDepth; ++depth) last = graph.add(std::to_string(depth), "neg", {last});
  std::ranges::reverse(graph.nodes);
  const std::string bytes = Model(std::move(graph)).toBytes();
  CHECK_SAME(Model::fromBytes(std::as_bytes(std::span(bytes))).run({{"x", floats({2}, {1, -2})}})[0],
             floats({2}, {-1, 2}));
}
