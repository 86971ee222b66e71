#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "graph/constant_pool.h"
#include "graph/device_plan.h"
#include "graph/plan.h"

namespace nd4j::graph {

/// Runs a graph for any number of threads, and keeps the plans and workspaces that they can use again.
class Executor {
 public:
  Executor(const Topology& topology, const ModelOptions& options) : topology_(topology), options_(options) {}

  std::vector<NDArray> run(Feeds feeds, OutputNames outputs, const LaunchContext& launch, Profile* profile);

 private:
  /// For the CPU or for a GPU: one is null.
  struct AnyPlan {
    std::shared_ptr<const Plan> onHost;
    std::shared_ptr<const DevicePlan> onDevice;
  };

  /// A plan under the request as the caller spelt it, so that a repeated one needs no checks or lookups.
  struct Entry {
    std::vector<std::pair<std::string, ArraySpec>> feeds;
    std::vector<std::string> outputs;
    Location location;
    AnyPlan plan;

    bool serves(Feeds requestFeeds, OutputNames requestOutputs, Location requestLocation) const;
  };

  std::optional<AnyPlan> findPlan(Feeds feeds, OutputNames outputs, Location location);
  AnyPlan makePlan(Feeds feeds, OutputNames outputs, const LaunchContext& launch);
  std::unique_ptr<Workspace> takeWorkspace(const Plan& plan);

  const Topology& topology_;
  const ModelOptions options_;

  /// Held while a plan is made, so that threads that start together make it once. Runs of other plans go on.
  std::mutex planning_;
  ConstantPool constants_;
  DeviceConstants deviceConstants_;

  /// Held only to pick from these two lists.
  std::mutex mutex_;
  std::list<Entry> plans_;  // the one used last comes first
  std::vector<std::unique_ptr<Workspace>> idle_;
};

}  // namespace nd4j::graph
