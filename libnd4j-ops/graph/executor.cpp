#include "graph/executor.h"

#include <algorithm>
#include <utility>

#include "graph/lowering.h"
#include "graph/passes/passes.h"

namespace nd4j::graph {

std::vector<NDArray> Executor::run(Feeds feeds, OutputNames outputs, const LaunchContext& launch, Profile* profile) {
  launch.validate();
  std::shared_ptr<const Plan> plan = findPlan(feeds, outputs);
  if (plan == nullptr) plan = makePlan(feeds, outputs, launch);
  std::unique_ptr<Workspace> workspace = takeWorkspace(*plan);
  std::vector<NDArray> results = plan->run(*workspace, feeds, launch, profile);
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(workspace));
  return results;
}

bool Executor::Entry::serves(Feeds requestFeeds, OutputNames requestOutputs) const {
  const auto same = [](const auto& known, const Feed& feed) {
    return known.second == feed.value.spec() && known.first == feed.name;
  };
  return std::ranges::equal(feeds, requestFeeds, same) && std::ranges::equal(outputs, requestOutputs);
}

std::shared_ptr<const Plan> Executor::findPlan(Feeds feeds, OutputNames outputs) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(plans_, [&](const Entry& entry) { return entry.serves(feeds, outputs); });
  if (found == plans_.end()) return nullptr;
  plans_.splice(plans_.begin(), plans_, found);
  return found->plan;
}

std::shared_ptr<const Plan> Executor::makePlan(Feeds feeds, OutputNames outputs, const LaunchContext& launch) {
  const std::scoped_lock planning(planning_);
  if (std::shared_ptr<const Plan> madeMeanwhile = findPlan(feeds, outputs)) return madeMeanwhile;

  Program program = lower(topology_, feeds, outputs, options_.memoryLimit, launch);
  if (options_.optimize) optimize(program);
  constants_.share(program);
  Entry entry{{}, {outputs.begin(), outputs.end()}, std::make_shared<Plan>(program)};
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
