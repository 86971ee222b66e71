#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "cli/commands.h"
#include "cli/model_call.h"
#include "cli/run_options.h"

namespace nd4j::cli {
namespace {

struct RunWords {
  ModelCall model;
  RunOptions options;
  std::vector<std::string> outputs;
  bool profile = false;
};

/// Each step's least time in a few runs, which leaves out cold caches and other programs.
Profile bestProfile(const Model& model, Feeds feeds, OutputNames outputs, const LaunchContext& launch) {
  constexpr int kRuns = 5;
  Profile best = model.profile(feeds, outputs, launch);
  for (int run = 1; run < kRuns; ++run) {
    const Profile next = model.profile(feeds, outputs, launch);
    for (std::size_t index = 0; index < best.steps.size(); ++index) {
      best.steps[index].microseconds = std::min(best.steps[index].microseconds, next.steps[index].microseconds);
    }
  }
  return best;
}

void printProfile(std::FILE* stream, const Profile& profile) {
  double total = 0;
  std::size_t opWidth = 2;
  for (const Profile::Step& step : profile.steps) {
    total += step.microseconds;
    opWidth = std::max(opWidth, step.op.size());
  }
  const bool usesGpu = std::ranges::count(profile.steps, Device::cuda, &Profile::Step::device) > 0;
  fmt::print(stream, "\n{:>11} {:>6}  {:{}}  node\n", "us", "share", "op", opWidth);
  for (const Profile::Step& step : profile.steps) {
    std::string specs;
    for (const ArraySpec& spec : step.outputs) specs += " " + toString(spec);
    if (usesGpu && step.device == Device::cpu) specs += " (on the CPU)";
    fmt::print(stream, "{:11.1f} {:5.1f}%  {:{}}  {}{}\n", step.microseconds,
               total > 0 ? 100 * step.microseconds / total : 0, step.op, opWidth, step.node, specs);
  }
  fmt::print(stream, "{:11.1f} us in {} steps; the arena has {} bytes, of which at most {} are in use at once\n", total,
             profile.steps.size(), profile.arenaBytes, profile.peakLiveBytes);
}

void run(const RunWords& words) {
  const LaunchContext launch = words.options.launch();
  const Model model = words.model.load();
  const std::vector<std::string_view> outputs(words.outputs.begin(), words.outputs.end());
  model.requireSupported(outputs);
  const std::vector<Feed> feeds = words.model.loadFeeds(model);
  const Outcome outcome = words.options.measure([&] { return model.run(feeds, outputs, launch); });
  words.options.report(outputs.empty() ? model.outputs() : words.outputs, outcome);
  if (words.profile)
    printProfile(words.options.printsJson() ? stderr : stdout, bestProfile(model, feeds, outputs, launch));
}

}  // namespace

Action declareRun(Parser& parser) {
  const auto words = std::make_shared<RunWords>();
  words->model.declare(parser);
  parser.option("--output", "NAME", words->outputs, "Compute this variable instead of the model's outputs");
  parser.flag("--profile", words->profile, "Show the time of each node; with --json, on standard error");
  words->options.declare(parser);
  parser.example("run model.fb --input image=x.npy --output softmax --out results");
  return [words] { run(*words); };
}

}  // namespace nd4j::cli
