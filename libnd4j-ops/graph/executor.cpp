#include "graph/executor.h"

#include <algorithm>
#include <utility>

#include "graph/lowering.h"
#include "graph/passes/passes.h"

namespace nd4j::graph {

std::vector<NDArray> Executor::run(Feeds feeds, OutputNames outputs, const LaunchContext& launch, Profile* profile) {
  launch.validate();
  std::optional<AnyPlan> found = findPlan(feeds, outputs, launch.location());
  if (!found) found = makePlan(feeds, outputs, launch);
  if (launch.onCuda()) return found->onDevice->run(feeds, launch, profile);
  const Plan* const plan = found->onHost.get();
  std::unique_ptr<Workspace> workspace = takeWorkspace(*plan);
  std::vector<NDArray> results = plan->run(*workspace, feeds, launch, profile);
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(workspace));
  return results;
}

bool Executor::Entry::serves(Feeds requestFeeds, OutputNames requestOutputs, Location requestLocation) const {
  const auto same = [](const auto& known, const Feed& feed) {
    return known.second == feed.value.spec() && known.first == feed.name;
  };
  return location == requestLocation && std::ranges::equal(feeds, requestFeeds, same) &&
         std::ranges::equal(outputs, requestOutputs);
}

std::optional<Executor::AnyPlan> Executor::findPlan(Feeds feeds, OutputNames outputs, Location location) {
  const std::scoped_lock lock(mutex_);
  const auto found =
      std::ranges::find_if(plans_, [&](const Entry& entry) { return entry.serves(feeds, outputs, location); });
  if (found == plans_.end()) return std::nullopt;
  plans_.splice(plans_.begin(), plans_, found);
  return found->plan;
}

Executor::AnyPlan Executor::makePlan(Feeds feeds, OutputNames outputs, const LaunchContext& launch) {
  const std::scoped_lock planning(planning_);
  if (const std::optional<AnyPlan> madeMeanwhile = findPlan(feeds, outputs, launch.location())) return *madeMeanwhile;

  Program program = lower(topology_, feeds, outputs, options_.memoryLimit, launch.on(Device::cpu));
  if (options_.optimize) (launch.onCuda() ? DevicePlan::optimize : optimize)(program);
  constants_.share(program);
  Entry entry{{}, {outputs.begin(), outputs.end()}, launch.location(), {}};
  if (launch.onCuda()) {
    entry.plan.onDevice = std::make_shared<DevicePlan>(std::move(program), launch, deviceConstants_);
  } else {
    entry.plan.onHost = std::make_shared<Plan>(program);
  }
  for (const Feed& feed : feeds) entry.feeds.emplace_back(feed.name, feed.value.spec());

  std::list<Entry> evicted;  // freed after the lock is given up
  const std::scoped_lock lock(mutex_);
  if (std::ssize(plans_) == options_.maxPlans) evicted.splice(evicted.end(), plans_, std::prev(plans_.end()));
  return plans_.emplace_front(std::move(entry)).plan;
}

std::unique_ptr<Workspace> Executor::takeWorkspace(const Plan& plan) {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return std::make_unique<Workspace>();
  const auto ready =
      std::find_if(idle_.rbegin(), idle_.rend(), [&](const auto& idle) { return idle->plan.get() == &plan; });
  if (ready != idle_.rend()) std::swap(*ready, idle_.back());
  std::unique_ptr<Workspace> workspace = std::move(idle_.back());
  idle_.pop_back();
  return workspace;
}

}  // namespace nd4j::graph
