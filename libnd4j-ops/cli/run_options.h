#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::cli {

struct Outcome {
  std::vector<NDArray> outputs;
  std::optional<double> medianMicroseconds;
};

/// How `op` and `run` compute, time and report: --out, --threads, --device, --repeat and --json.
class RunOptions {
 public:
  void declare(Parser& parser);

  LaunchContext launch() const;
  bool printsJson() const { return json_; }

  /// Calls `compute` once, or with --repeat warms it up and times it. The outputs come back on the host.
  Outcome measure(const std::function<std::vector<NDArray>()>& compute) const;

  /// Writes the outputs to --out, if given, and prints a summary or JSON.
  void report(const std::vector<std::string>& names, const Outcome& outcome) const;

 private:
  std::string folder_;
  std::string device_ = "cpu";
  int threads_ = 0;
  int repeat_ = 0;
  bool json_ = false;
};

}  // namespace nd4j::cli
