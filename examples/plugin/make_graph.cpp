// Uses the plug-in's op in a graph, runs the graph and saves it.

#include <nd4j/graph/model.h>
#include <nd4j/nd4j.h>

#include <iostream>

int main(int argc, char** argv) try {
  using namespace nd4j;
  if (argc != 3) {
    std::cerr << "usage: make-graph PLUGIN OUT.fb\n";
    return 2;
  }
  loadPlugin(argv[1]);

  Graph graph;
  const auto signal = graph.addInput("signal", DataType::FLOAT32, Shape{kAnySize, 1, 4});
  const auto rippled = graph.add("rippled", "snake", {signal}, {{"frequency", 2.0}, {"height", 0.5}});
  graph.add("peaks", "max_pool", {rippled}, {{"kernel", 2}, {"strides", 2}});

  const Model model(graph);
  const NDArray peaks = model.run({{"signal", NDArray::of<float>({1, 1, 4}, {0, 1, 3, 2})}})[0];
  std::cout << "peaks: " << peaks.e<float>(0) << ' ' << peaks.e<float>(1) << '\n';
  model.save(argv[2]);
} catch (const nd4j::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
