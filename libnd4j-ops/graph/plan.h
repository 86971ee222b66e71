#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graph/storage.h"
#include "nd4j/graph/model.h"

namespace nd4j::graph {

class Plan;

/// What one run needs to itself. It serves any plan, and is ready at once for the one that it served last.
struct Workspace {
  std::shared_ptr<const Plan> plan;
  /// Each call's inputs and outputs, side by side as ops take them.
  std::vector<NDArray> operands;
  std::shared_ptr<void> arena;
  int64_t arenaBytes = 0;
  /// Dense copies of the feeds that have other strides.
  std::vector<NDArray> stagedFeeds;
};

/// A program with its ops prepared and its memory laid out. Immutable.
class Plan : public std::enable_shared_from_this<Plan> {
 public:
  explicit Plan(const Program& program);

  /// `feeds` match the program's. Fills in `profile` if there is one. After a throw, discard the workspace.
  std::vector<NDArray> run(Workspace& workspace, Feeds feeds, const LaunchContext& launch, Profile* profile) const;

 private:
  /// Positions in the operands that view one buffer.
  using Viewers = std::vector<int>;
  /// The same, each with its offset in bytes.
  using PlacedViewers = std::vector<std::pair<int, int64_t>>;

  /// A call's place in the operands: its inputs, then its outputs.
  struct Slots {
    int first;
    int inputCount;
    int outputCount;

    std::span<NDArray> inputs(Workspace& in) const { return std::span(in.operands).subspan(first, inputCount); }
    std::span<NDArray> outputs(Workspace& in) const {
      return std::span(in.operands).subspan(first + inputCount, outputCount);
    }
  };
  struct Call {
    Slots slots;
    PreparedOp op;
    std::string node;
  };
  struct LateCall {
    Slots slots;
    Step step;
    /// For each output.
    std::vector<Viewers> readers{};
  };
  struct Result {
    /// The operand that holds it after the last call.
    int operand;
    /// If calls write it in place, all their views of it; else none, and it is copied.
    PlacedViewers writers{};
  };

  void attach(Workspace& workspace) const;
  void bindFeeds(Workspace& workspace, Feeds feeds, const LaunchContext& launch) const;
  void runLate(Workspace& workspace, const LateCall& call, const LaunchContext& launch) const;
  void release(Workspace& workspace, int operand) const;

  /// Constants with their data, and the types and shapes of the rest.
  std::vector<NDArray> operands_;
  std::vector<Call> calls_;
  std::vector<LateCall> lateCalls_;
  std::vector<Viewers> feeds_;
  std::vector<Result> results_;
  PlacedViewers inArena_;
  /// For each operand: whether it owns what a late call made, and so must be released after its use.
  std::vector<bool> isLate_;
  int64_t arenaBytes_ = 0;
  int64_t peakLiveBytes_ = 0;
  /// What the memory limit leaves for each late call.
  int64_t room_ = 0;
};

}  // namespace nd4j::graph
