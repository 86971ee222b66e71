#include "cli/run_options.h"

#include <algorithm>
#include <chrono>

#include "cli/array_text.h"
#include "cli/json.h"
#include "cli/output_files.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/helpers/cuda_stream.h"

namespace nd4j::cli {
namespace {

constexpr int kMaxRepeat = 100'000'000;
constexpr int kWarmUpCalls = 3;

std::vector<NDArray> onHost(std::vector<NDArray> arrays) {
  for (NDArray& array : arrays) array = moveTo(Device::cpu, array);
  return arrays;
}

template <class Work>
double microsecondsOf(const LaunchContext& launch, const Work& work) {
  if (launch.onCuda()) return launch.cudaStream().microsecondsOf(work);
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

void printAsJson(const std::vector<std::string>& names, const std::vector<std::string>& files, const Outcome& outcome) {
  Json outputs = Json::array();
  for (std::size_t index = 0; index < names.size(); ++index) {
    const ArraySpec& spec = outcome.outputs[index].spec();
    outputs.push_back({{"name", names[index]},
                       {"dtype", nameOf(spec.type)},
                       {"shape", std::vector(spec.shape.begin(), spec.shape.end())},
                       {"file", files.empty() ? Json() : Json(files[index])}});
  }
  printJson(
      {{"outputs", outputs}, {"median_us", outcome.medianMicroseconds ? Json(*outcome.medianMicroseconds) : Json()}});
}

void printAsText(const std::vector<std::string>& names, const std::vector<std::string>& files, const Outcome& outcome) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    const NDArray& output = outcome.outputs[index];
    fmt::print("{}: {}{}\n", names[index], toString(output.spec()),
               files.empty() ? "\n" + valuesAsText(output) : " -> " + files[index]);
  }
  if (outcome.medianMicroseconds) fmt::print("median: {:.3f} us\n", *outcome.medianMicroseconds);
}

}  // namespace

void RunOptions::declare(Parser& parser) {
  parser.option("--out", "DIR", folder_, "Write each output to DIR/NAME.npy instead of printing its values");
  parser.count("--threads", threads_, 0, LaunchContext::kMaxThreads, "Use at most N threads; all cores by default");
  parser.option("--device", "cpu|cuda", device_, "Where to compute; cpu by default");
  parser.count("--repeat", repeat_, 1, kMaxRepeat, "Time N calls after a warm-up, and print their median");
  parser.flag("--json", json_, "Print JSON");
}

LaunchContext RunOptions::launch() const {
  if (device_ != "cpu" && device_ != "cuda") {
    throw Error(ErrorCode::badArgument, fmt::format("--device must be cpu or cuda, but is '{}'", device_));
  }
  const LaunchContext launch{.device = device_ == "cpu" ? Device::cpu : Device::cuda, .threads = threads_};
  launch.validate();
  return launch;
}

Outcome RunOptions::measure(const std::function<std::vector<NDArray>()>& compute) const {
  if (repeat_ == 0) return {onHost(compute()), std::nullopt};
  const LaunchContext context = launch();
  std::vector<NDArray> outputs;
  std::vector<double> times(kWarmUpCalls + repeat_);
  for (double& time : times) {
    outputs.clear();  // as a caller's loop would, so that their memory can be reused
    time = microsecondsOf(context, [&] { outputs = compute(); });
  }
  std::sort(times.begin() + kWarmUpCalls, times.end());
  return {onHost(outputs), (times[kWarmUpCalls + (repeat_ - 1) / 2] + times[kWarmUpCalls + repeat_ / 2]) / 2};
}

void RunOptions::report(const std::vector<std::string>& names, const Outcome& outcome) const {
  std::vector<std::string> files;
  if (!folder_.empty()) files = saveOutputs(folder_, names, outcome.outputs);
  (json_ ? printAsJson : printAsText)(names, files, outcome);
}

}  // namespace nd4j::cli
