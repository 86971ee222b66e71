// Writes volumetric.fb, a graph that finds where a bright spot is in each pair of frames of a clip.

#include <nd4j/graph/model.h>

#include <iostream>

int main(int argc, char** argv) try {
  using namespace nd4j;
  if (argc != 2) {
    std::cerr << "usage: make-volumetric OUT.fb\n";
    return 2;
  }

  // Four frames of 6 x 6 pixels, in which a spot moves down the diagonal and brightens.
  NDArray sample = NDArray::zeros({DataType::FLOAT32, {1, 1, 4, 6, 6}});
  for (int frame = 0; frame < 4; ++frame) sample.p(frame * 36 + (frame + 1) * 7, frame + 1);

  Graph graph;
  const auto clip = graph.addInput("clip", DataType::FLOAT32, Shape{kAnySize, 1, 4, 6, 6});
  graph.inputs.back().fallback = sample;
  const auto padded = graph.add("padded", "volumetric_replication_padding", {clip}, {{"iargs", {1, 1, 1, 1, 0, 0}}});
  const auto peaks = graph.add("peaks", "volumetric_max_pooling", {padded}, {{"iargs", {2, 2, 2}}});
  graph.outputs = {peaks, graph.add("brightness", "global_avg_pool", {peaks})};
  Model(graph).save(argv[1]);
} catch (const nd4j::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
