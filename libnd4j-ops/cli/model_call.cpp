#include "cli/model_call.h"

#include <algorithm>
#include <climits>

#include "cli/op_call.h"
#include "nd4j/array/npy.h"

namespace nd4j::cli {

void ModelCall::declare(Parser& parser) {
  parser.positional("MODEL", file_, "A model file");
  parser.option("--input", "NAME=FILE.npy", inputs_, "Feed the input NAME");
  parser.count("--memory-limit", memoryLimitMiB_, 1, INT_MAX, "Refuse a run that needs more than N MiB");
  parser.flag("--no-passes", noPasses_, "Run the nodes as they stand, without graph passes");
}

Model ModelCall::load() const {
  return Model::load(file_, {.optimize = !noPasses_, .memoryLimit = int64_t{memoryLimitMiB_} << 20});
}

std::vector<Feed> ModelCall::loadFeeds(const Model& model) const {
  std::vector<Feed> feeds;
  for (const std::string& word : inputs_) {
    const auto [name, file] = splitAssignment("--input", word);
    NDArray value = loadNpy(file);
    const auto input = std::ranges::find(model.inputs(), name, &GraphInput::name);
    if (input != model.inputs().end() && kFloats.contains(input->type) && kFloats.contains(value.dataType())) {
      value = value.cast(input->type);
    }
    feeds.emplace_back(name, value);
  }
  return feeds;
}

}  // namespace nd4j::cli
