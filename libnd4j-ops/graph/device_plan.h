#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "graph/program.h"
#include "nd4j/graph/model.h"

namespace nd4j::graph {

/// Lets a model's plans hold one copy of each constant on each GPU. It keeps no array alive, and is not thread-safe.
class DeviceConstants {
 public:
  NDArray upload(const NDArray& constant, const LaunchContext& launch);
  /// Visits every constant, so call it once for a plan.
  void forgetUnused();

 private:
  /// The original too, so that its address keeps its meaning.
  using Pair = std::array<NDArray, 2>;

  std::map<std::tuple<const void*, int64_t, int>, std::weak_ptr<Pair>> known_;
};

/// A program that runs on a GPU, but for the ops that have no kernels there. A value moves when a step first needs it
/// on the other side. Memory comes from the stream's pool and returns to it after its last use, so runs on several
/// streams share nothing that changes. Immutable.
class DevicePlan {
 public:
  /// Applies the passes that suit a GPU. The others choose the layouts and fusions of the CPU's kernels.
  static void optimize(Program& program);

  DevicePlan(Program program, const LaunchContext& launch, DeviceConstants& constants);

  /// `feeds` match the program's. Fills in `profile` if there is one.
  std::vector<NDArray> run(Feeds feeds, const LaunchContext& launch, Profile* profile) const;

 private:
  class Run;

  struct Call {
    Step step;
    Device device;
    bool isView = false;
    /// Nothing for a view, or for a step whose shapes are known only in a run.
    std::optional<PreparedOp> prepared{};
    /// The values that nothing needs afterwards.
    std::vector<ValueId> finished{};
  };

  void addCall(const Step& step, bool isLate, const LaunchContext& launch, DeviceConstants& constants);

  Program program_;
  std::vector<Call> calls_;
  /// By value: the constants that steps read on the GPU.
  std::vector<std::optional<NDArray>> uploaded_;
  /// By value: the one whose memory it views, or itself.
  std::vector<ValueId> roots_;
  int64_t peakBytes_;
};

}  // namespace nd4j::graph
