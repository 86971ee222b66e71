#include "graph/device_plan.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <utility>

#include "array/require.h"
#include "graph/passes/passes.h"
#include "graph/storage.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/helpers/cuda_stream.h"
#include "nd4j/registry/placement.h"

namespace nd4j::graph {

void DeviceConstants::forgetUnused() {
  std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
}

NDArray DeviceConstants::upload(const NDArray& constant, const LaunchContext& launch) {
  std::weak_ptr<Pair>& entry = known_[{constant.address(), constant.byteSize(), launch.location().gpu}];
  std::shared_ptr<Pair> pair = entry.lock();
  if (pair == nullptr) entry = pair = std::make_shared<Pair>(Pair{constant, moveTo(Device::cuda, constant, launch)});
  return NDArray::borrow(pair->back().address(), constant.spec(), {}, pair, launch.location());
}

void DevicePlan::optimize(Program& program) {
  mergeRepeatedSteps(program);
  program.prune();
}

DevicePlan::DevicePlan(Program program, const LaunchContext& launch, DeviceConstants& constants)
    : program_(std::move(program)),
      uploaded_(program_.values.size()),
      roots_(program_.values.size()),
      peakBytes_(assignStorage(program_).peakLiveBytes) {
  int64_t bytes = peakBytes_;
  for (const ValueId result : program_.results) bytes = checkedAdd(bytes, program_.values[result].array.byteSize());
  requireRoom(bytes, program_.room);
  program_.room -= bytes;

  constants.forgetUnused();
  std::iota(roots_.begin(), roots_.end(), 0);
  for (const Step& step : program_.steps) addCall(step, false, launch, constants);
  for (const Step& step : program_.lateSteps) addCall(step, true, launch, constants);

  std::vector<int> uses = program_.countUses();
  for (Call& call : calls_) {
    for (const ValueId input : call.step.inputs) {
      if (--uses[input] == 0) call.finished.push_back(input);
    }
    for (const ValueId output : call.step.outputs) {
      if (uses[output] == 0) call.finished.push_back(output);
    }
  }
}

void DevicePlan::addCall(const Step& step, bool isLate, const LaunchContext& launch, DeviceConstants& constants) try {
  Call& call = calls_.emplace_back(Call{step, step.op->runsOn(Device::cuda) ? Device::cuda : Device::cpu});
  call.isView = !isLate && program_.isView(step);
  if (call.isView) {
    roots_[step.outputs[0]] = roots_[step.inputs[0]];
    return;
  }
  const std::vector<NDArray> inputs = program_.arraysOf(step.inputs);
  const Context block(*step.op, inputs, step.args, launch.on(call.device));
  std::vector<int> onHost;
  for (int index = 0; index < block.width(); ++index) {
    if (program_.values[step.inputs[index]].kind != Value::Kind::constant) continue;
    if (locationOfInput(block, index).device == Device::cpu) {
      onHost.push_back(index);
    } else {
      uploaded_[step.inputs[index]] = constants.upload(inputs[index], launch);
    }
  }
  if (!isLate) call.prepared.emplace(*step.op, inputs, step.args, onHost);
} catch (...) {
  rethrowInNode(step.node);
}

class DevicePlan::Run {
 public:
  Run(const DevicePlan& plan, const LaunchContext& launch, Profile* profile)
      : plan_(plan), program_(plan.program_), launch_(launch), profile_(profile), values_(program_.values.size()) {}

  void feed(ValueId id, const Feed& feed) {
    require(feed.value.hasData(), ErrorCode::missingData, "the input '{}' has a shape but no data", feed.name);
    const Location location = feed.value.location();
    require(feed.value.isOnHost() || location == launch_.location(), ErrorCode::device,
            "the input '{}' is on {}, but the run is on {}", feed.name, toString(location),
            toString(launch_.location()));
    hold(id, feed.value.isDense() ? feed.value : copyOf(feed.value));
  }

  void perform(const Call& call) try {
    const Step& step = call.step;
    if (call.isView) {
      for (const std::optional<NDArray>& copy : copiesOf(step.inputs[0])) {
        if (copy) hold(step.outputs[0], copy->reshape(program_.values[step.outputs[0]].array.shape()));
      }
    } else {
      compute(call);
    }
    for (const ValueId id : call.finished) values_[id] = {};
  } catch (...) {
    rethrowInNode(call.step.node);
  }

  /// New arrays: one that views a feed, a constant or an earlier result is copied.
  std::vector<NDArray> results(Device device) {
    std::vector<NDArray> arrays;
    std::vector<bool> isTaken(values_.size());
    for (const ValueId id : program_.results) {
      const ValueId root = plan_.roots_[id];
      const Value::Kind kind = program_.values[root].kind;
      const bool isShared = kind == Value::Kind::feed || kind == Value::Kind::constant || isTaken[root];
      isTaken[root] = true;
      arrays.push_back(isShared ? copyOf(fetch(id, device)) : fetch(id, device));
    }
    return arrays;
  }

 private:
  /// A value on the host, on the GPU, or on both. Each is dense.
  using Copies = std::array<std::optional<NDArray>, 2>;

  static std::size_t sideOf(Device device) { return static_cast<std::size_t>(device); }

  Copies& copiesOf(ValueId id) {
    const Value& value = program_.values[id];
    if (value.kind == Value::Kind::constant && !values_[id][0]) values_[id] = {value.array, plan_.uploaded_[id]};
    return values_[id];
  }

  const NDArray& hold(ValueId id, const NDArray& array) {
    return values_[id][sideOf(array.location().device)].emplace(array);
  }

  NDArray anyCopyOf(ValueId id) {
    const Copies& copies = copiesOf(id);
    return copies[0].value_or(copies[1].value_or(NDArray()));
  }

  NDArray copyOf(const NDArray& array) const {
    const LaunchContext there = launch_.on(array.location().device);
    NDArray copy = allocateOn(there, array.spec());
    helpers::copy(there, array, copy);
    return copy;
  }

  NDArray fetch(ValueId id, Device device) {
    if (const std::optional<NDArray>& present = copiesOf(id)[sideOf(device)]) return *present;
    const auto move = [&] { return std::vector{moveTo(device, anyCopyOf(id), launch_)}; };
    return hold(id,
                timed(program_.values[id].name, device == Device::cuda ? "to_cuda" : "to_cpu", Device::cuda, move)[0]);
  }

  void compute(const Call& call) {
    const Step& step = call.step;
    const LaunchContext launch = launch_.on(call.device);
    std::vector<NDArray> inputs;
    inputs.reserve(step.inputs.size());
    for (const ValueId id : step.inputs) inputs.push_back(anyCopyOf(id));
    const Context block(*step.op, inputs, step.args, launch);
    for (int index = 0; index < block.width(); ++index)
      inputs[index] = fetch(step.inputs[index], locationOfInput(block, index).device);

    const std::vector<NDArray> outputs = timed(step.node, step.op->name, call.device, [&] {
      if (!call.prepared) return evaluate(*step.op, inputs, step.args, program_.room, launch);
      std::vector<NDArray> arrays = call.prepared->allocateOutputs(launch);
      call.prepared->runUnchecked(inputs, arrays, launch);
      return arrays;
    });
    requireOutputCount(step, std::ssize(outputs));
    for (std::size_t index = 0; index < step.outputs.size(); ++index) hold(step.outputs[index], outputs[index]);
  }

  /// Returns what `work` makes, and adds it to the profile if there is one.
  template <class Work>
  std::vector<NDArray> timed(const std::string& node, std::string_view op, Device device, const Work& work) {
    if (profile_ == nullptr) return work();
    std::vector<NDArray> outputs;
    Profile::Step step{node, std::string(op), {}, 0, device};
    if (device == Device::cuda) {
      step.microseconds = launch_.cudaStream().microsecondsOf([&] { outputs = work(); });
    } else {
      const auto start = std::chrono::steady_clock::now();
      outputs = work();
      step.microseconds = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    }
    for (const NDArray& output : outputs) step.outputs.push_back(output.spec());
    profile_->steps.push_back(std::move(step));
    return outputs;
  }

  const DevicePlan& plan_;
  const Program& program_;
  const LaunchContext& launch_;
  Profile* profile_;
  std::vector<Copies> values_;
};

std::vector<NDArray> DevicePlan::run(Feeds feeds, const LaunchContext& launch, Profile* profile) const {
  Run run(*this, launch, profile);
  for (std::size_t index = 0; index < feeds.size(); ++index) run.feed(program_.feeds[index], feeds[index]);
  for (const Call& call : calls_) run.perform(call);
  const bool staysOnHost = std::ranges::all_of(feeds, &NDArray::isOnHost, &Feed::value);
  std::vector<NDArray> results = run.results(staysOnHost ? Device::cpu : Device::cuda);
  // The constants may belong to another stream, which must not free them under work that is still queued here.
  launch.cudaStream().synchronize();
  if (profile != nullptr) profile->arenaBytes = profile->peakLiveBytes = peakBytes_;
  return results;
}

}  // namespace nd4j::graph
