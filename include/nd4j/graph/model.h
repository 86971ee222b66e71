#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nd4j/graph/graph.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j {

/// The value of one input in one run. It may have any strides, and is never written.
struct Feed {
  Feed(std::string_view input, NDArray array) : name(input), value(std::move(array)) {}

  std::string name;
  NDArray value;
};

/// A list for the length of one call: a braced list, or any contiguous container.
template <class T>
struct ListView : std::span<const T> {
  using std::span<const T>::span;
  ListView(std::initializer_list<T> items) : std::span<const T>(items.begin(), items.size()) {}
};
using Feeds = ListView<Feed>;
/// Any variables, intermediate ones too. None means Model::outputs().
using OutputNames = ListView<std::string_view>;

struct ModelOptions {
  /// Whether graph passes rewrite each plan for speed.
  bool optimize = true;
  /// How many plans to keep. Each set of input shapes and requested outputs has its own.
  int maxPlans = 16;
  /// A run whose arrays would need more bytes than this is refused. 0 means half of the machine's memory.
  int64_t memoryLimit = 0;
};

/// What a run does, after pruning, folding and the passes.
struct Profile {
  struct Step {
    std::string node;
    /// For a move between devices, "to_cuda" or "to_cpu", and `node` is the variable.
    std::string op;
    /// Empty if the shapes depend on the values of feeds.
    std::vector<ArraySpec> outputs;
    double microseconds = 0;
    Device device = Device::cpu;
  };

  /// In order of execution. Folded nodes and views take no step.
  std::vector<Step> steps;
  /// The memory that holds all intermediates, and the most of them that is in use at one time.
  int64_t arenaBytes = 0;
  int64_t peakLiveBytes = 0;
  std::vector<NDArray> outputs;
};

/// A checked graph, ready to run. It is immutable: copies share it, and any number of threads may run it at once.
class ND4J_API Model {
 public:
  /// Throws if a name is undefined or defined twice, or if the graph has a cycle. The graph's arrays must not change
  /// afterwards. Ops are looked up now, so load plug-ins first.
  explicit Model(Graph graph, const ModelOptions& options = {});

  /// Tells the format by the content, which need not be trusted.
  static Model load(const std::filesystem::path& file, const ModelOptions& options = {});
  /// Keeps no reference to `bytes`.
  static Model fromBytes(std::span<const std::byte> bytes, const ModelOptions& options = {});

  /// Writes a SameDiff `.fb` file whole, or leaves an existing file as it was.
  void save(const std::filesystem::path& file) const;
  std::string toBytes() const;

  const Graph& graph() const;
  const std::vector<GraphInput>& inputs() const { return graph().inputs; }
  /// The names of the default outputs.
  const std::vector<std::string>& outputs() const { return graph().outputs; }

  /// Throws one error that names all the unsupported ops that these outputs need. Every run checks this first.
  void requireSupported(OutputNames outputs = {}) const;

  /// Runs the nodes that the outputs need, and returns new dense arrays in the order asked for:
  /// `model.run({{"image", x}}, {"softmax"})`. The first run with these shapes and outputs makes a plan; later ones
  /// allocate only their outputs. With a CUDA context, feeds may be on either device, and the outputs are on the GPU if
  /// any feed is. They are complete on return.
  std::vector<NDArray> run(Feeds feeds, OutputNames outputs = {}, const LaunchContext& launch = {}) const;

  /// run(), with a clock on each step.
  Profile profile(Feeds feeds, OutputNames outputs = {}, const LaunchContext& launch = {}) const;

  /// The type and shape of each variable for which they can be told without a run. Feeds need no data. The free sizes
  /// of an input that is not fed count as `freeSize`.
  std::map<std::string, ArraySpec> inferSpecs(Feeds feeds = {}, int64_t freeSize = 1) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace nd4j
