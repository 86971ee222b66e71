#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cli/command.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/registry/arguments.h"

namespace nd4j::cli {

/// The two sides of a NAME=VALUE word that was given to `option`.
std::pair<std::string, std::string> splitAssignment(const std::string& option, const std::string& word);

/// The words that name an op, its input files and its arguments.
class OpCall {
 public:
  void declare(Parser& parser);

  const std::string& name() const { return name_; }
  std::vector<NDArray> loadInputs() const;
  NamedArgs args() const;

 private:
  std::string name_;
  std::vector<std::string> files_;
  std::vector<std::string> named_;
  std::string integers_;
  std::string reals_;
  std::string booleans_;
};

}  // namespace nd4j::cli
