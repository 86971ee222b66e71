#include "graph/plan.h"

#include <chrono>
#include <utility>

#include "array/memory.h"
#include "array/require.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::graph {
namespace {

using Place = Storage::Buffer::Place;

/// Takes what the op allocates, as for packed weights, from `room`: any number of steps may pack the same constant.
PreparedOp prepare(const Program& program, const Step& step, int64_t& room) try {
  std::vector<int> constants;
  for (int index = 0; index < std::ssize(step.inputs); ++index) {
    if (program.values[step.inputs[index]].kind == Value::Kind::constant) constants.push_back(index);
  }
  const int64_t before = bytesAllocatedByThisThread();
  PreparedOp prepared(*step.op, program.arraysOf(step.inputs), step.args, constants);
  const int64_t bytes = bytesAllocatedByThisThread() - before;
  requireRoom(bytes, room);
  room -= bytes;
  return prepared;
} catch (...) {
  rethrowInNode(step.node);
}

/// Points an operand at memory that it does not own, so that a workspace keeps no feed or result alive.
void point(NDArray& operand, const void* data) {
  // A caller's loop tends to feed the same buffer, and to get back the one that it has just freed.
  if (!operand.hasData() || operand.bytes() != data) {
    operand = NDArray::borrow(const_cast<void*>(data), operand.spec(), operand.isDense() ? Dims() : operand.strides());
  }
}

/// Runs one call under its node's name, and adds it to the profile if there is one.
template <class Body>
void runCall(const std::string& node, const OpDescriptor& op, std::span<const NDArray> outputs, Profile* profile,
             const Body& body) try {
  if (profile == nullptr) return body();
  const auto start = std::chrono::steady_clock::now();
  body();
  const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
  Profile::Step& step = profile->steps.emplace_back(Profile::Step{node, op.name, {}, time.count()});
  for (const NDArray& output : outputs) step.outputs.push_back(output.spec());
} catch (...) {
  rethrowInNode(node);
}

}  // namespace

Plan::Plan(const Program& program) {
  const Storage storage = assignStorage(program);
  arenaBytes_ = storage.arenaBytes;
  peakLiveBytes_ = storage.peakLiveBytes;
  int64_t bytes = arenaBytes_;
  for (const ValueId result : program.results) bytes = checkedAdd(bytes, program.values[result].array.byteSize());
  requireRoom(bytes, program.room);
  room_ = program.room - bytes;

  std::vector<Viewers> viewers(storage.buffers.size());
  std::vector<int64_t> offsets;  // of each operand in its buffer
  const auto addOperands = [&](std::span<const ValueId> inputs, std::span<const ValueId> outputs) {
    const Slots slots{static_cast<int>(operands_.size()), static_cast<int>(inputs.size()),
                      static_cast<int>(outputs.size())};
    for (const std::span<const ValueId> ids : {inputs, outputs}) {
      for (const ValueId id : ids) {
        viewers[storage.bufferOf[id]].push_back(std::ssize(operands_));
        operands_.push_back(program.values[id].array);
        isLate_.push_back(program.values[id].kind == Value::Kind::unshaped);
        const std::optional<Value::Part>& part = program.values[id].part;
        offsets.push_back(part ? part->offset * sizeOf(operands_.back().dataType()) : 0);
      }
    }
    return slots;
  };
  calls_.reserve(program.steps.size());
  for (std::size_t index = 0; index < program.steps.size(); ++index) {
    const Step& step = program.steps[index];
    if (!storage.isView[index])
      calls_.push_back({addOperands(step.inputs, step.outputs), prepare(program, step, room_), step.node});
  }
  for (const Step& step : program.lateSteps) lateCalls_.push_back({addOperands(step.inputs, {}), step});
  for (const ValueId& result : program.results) results_.push_back({addOperands({&result, 1}, {}).first});

  for (const ValueId feed : program.feeds) feeds_.push_back(viewers[storage.bufferOf[feed]]);
  for (LateCall& call : lateCalls_) {
    for (const ValueId output : call.step.outputs) call.readers.push_back(viewers[storage.bufferOf[output]]);
  }
  for (std::size_t index = 0; index < viewers.size(); ++index) {
    const Storage::Buffer& buffer = storage.buffers[index];
    for (const int operand : viewers[index]) {
      if (buffer.place == Place::arena) inArena_.emplace_back(operand, buffer.at + offsets[operand]);
      if (buffer.place == Place::result) results_[buffer.at].writers.emplace_back(operand, offsets[operand]);
    }
  }
}

void Plan::attach(Workspace& workspace) const {
  if (workspace.arena == nullptr || workspace.arenaBytes < arenaBytes_) {
    workspace.arena = nullptr;
    workspace.arenaBytes = std::max(arenaBytes_, kSmallestAligned);
    workspace.arena = allocateBytes(workspace.arenaBytes);
  }
  workspace.operands = operands_;
  workspace.stagedFeeds.resize(feeds_.size());
  for (const auto& [operand, offset] : inArena_) {
    point(workspace.operands[operand], static_cast<std::byte*>(workspace.arena.get()) + offset);
  }
  workspace.plan = shared_from_this();
}

void Plan::bindFeeds(Workspace& workspace, Feeds feeds, const LaunchContext& launch) const {
  for (std::size_t index = 0; index < feeds.size(); ++index) {
    const NDArray* feed = &feeds[index].value;
    require(feed->hasData(), ErrorCode::missingData, "the input '{}' has a shape but no data", feeds[index].name);
    if (!feed->isDense() && !feeds_[index].empty()) {
      NDArray& staged = workspace.stagedFeeds[index];
      if (staged.spec() != feed->spec()) staged = NDArray::uninitialized(feed->spec());
      helpers::copy(launch, *feed, staged);
      feed = &staged;
    }
    for (const int operand : feeds_[index]) point(workspace.operands[operand], feed->bytes());
  }
}

std::vector<NDArray> Plan::run(Workspace& workspace, Feeds feeds, const LaunchContext& launch, Profile* profile) const {
  if (workspace.plan.get() != this) attach(workspace);
  bindFeeds(workspace, feeds, launch);
  std::vector<NDArray> results(results_.size());
  for (std::size_t index = 0; index < results.size(); ++index) {
    if (results_[index].writers.empty()) continue;
    results[index] = NDArray::uninitialized(operands_[results_[index].operand].spec());
    for (const auto& [operand, offset] : results_[index].writers) {
      point(workspace.operands[operand], results[index].bytes() + offset);
    }
  }

  for (const Call& call : calls_) {
    const std::span<NDArray> outputs = call.slots.outputs(workspace);
    runCall(call.node, call.op.op(), outputs, profile,
            [&] { call.op.runUnchecked(call.slots.inputs(workspace), outputs, launch); });
  }
  for (const LateCall& call : lateCalls_) {
    runCall(call.step.node, *call.step.op, {}, profile, [&] { runLate(workspace, call, launch); });
  }

  for (std::size_t index = 0; index < results.size(); ++index) {
    if (!results_[index].writers.empty()) continue;
    const NDArray& source = workspace.operands[results_[index].operand];
    results[index] = NDArray::uninitialized(source.spec());
    helpers::copy(launch, source, results[index]);
    release(workspace, results_[index].operand);
  }
  if (profile != nullptr) {
    profile->arenaBytes = arenaBytes_;
    profile->peakLiveBytes = peakLiveBytes_;
  }
  return results;
}

void Plan::runLate(Workspace& workspace, const LateCall& call, const LaunchContext& launch) const {
  const Step& step = call.step;
  const std::vector<NDArray> outputs = evaluate(*step.op, call.slots.inputs(workspace), step.args, room_, launch);
  requireOutputCount(step, std::ssize(outputs));
  for (std::size_t index = 0; index < call.readers.size(); ++index) {
    for (const int operand : call.readers[index]) workspace.operands[operand] = outputs[index];
  }
  for (int index = 0; index < call.slots.inputCount; ++index) release(workspace, call.slots.first + index);
}

void Plan::release(Workspace& workspace, int operand) const {
  if (isLate_[operand]) workspace.operands[operand] = {};
}

}  // namespace nd4j::graph
