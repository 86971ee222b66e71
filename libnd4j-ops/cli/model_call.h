#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "nd4j/graph/model.h"

namespace nd4j::cli {

/// The words that name a model, how to load it, and the files that feed it.
class ModelCall {
 public:
  void declare(Parser& parser);

  Model load() const;
  /// The feeds' names point into this object. A float file of another precision than its input is converted.
  std::vector<Feed> loadFeeds(const Model& model) const;

 private:
  std::string file_;
  std::vector<std::string> inputs_;
  int memoryLimitMiB_ = 0;
  bool noPasses_ = false;
};

}  // namespace nd4j::cli
