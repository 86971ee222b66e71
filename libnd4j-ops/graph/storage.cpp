#include "graph/storage.h"

#include <algorithm>

#include "graph/arena.h"

namespace nd4j::graph {
namespace {

using Place = Storage::Buffer::Place;

class StorageAssigner {
 public:
  explicit StorageAssigner(const Program& program) : program_(program), lastUse_(program.values.size(), -1) {
    storage_.bufferOf.assign(program.values.size(), -1);
  }

  Storage assign() && {
    for (const Step& step : program_.steps) storage_.isView.push_back(step.isDoneInPlace || program_.isView(step));
    findLastUses();
    for (const ValueId feed : program_.feeds) addBuffer(Place::feed, feed);
    for (ValueId id = 0; id < std::ssize(program_.values); ++id) {
      if (program_.values[id].kind == Value::Kind::constant) addBuffer(Place::constant, id);
    }
    firstStep_.resize(storage_.buffers.size());
    for (int index = 0; index < std::ssize(program_.steps); ++index) placeOutputs(index);
    for (const Step& step : program_.lateSteps) {
      for (const ValueId output : step.outputs) addBuffer(Place::late, output);
    }
    claimResults();
    packIntermediates();
    return std::move(storage_);
  }

 private:
  /// A value's last use covers its views and parts, and lies past the steps if a result or a late step needs it.
  void findLastUses() {
    const int end = std::ssize(program_.steps);
    for (const ValueId result : program_.results) lastUse_[result] = end;
    for (const Step& step : program_.lateSteps) {
      for (const ValueId input : step.inputs) lastUse_[input] = end;
    }
    const auto useAt = [&](ValueId id, int index) { lastUse_[id] = std::max(lastUse_[id], index); };
    for (int index = end - 1; index >= 0; --index) {
      const Step& step = program_.steps[index];
      for (const ValueId id : step.inputs) useAt(id, index);
      for (const ValueId id : step.outputs) useAt(id, index);
      if (storage_.isView[index]) useAt(step.inputs[0], lastUse_[step.outputs[0]]);
    }
    for (ValueId id = 0; id < std::ssize(program_.values); ++id) useAt(wholeOf(id), lastUse_[id]);
  }

  ValueId wholeOf(ValueId id) const {
    const std::optional<Value::Part>& part = program_.values[id].part;
    return part ? part->whole : id;
  }

  void addBuffer(Place place, ValueId root) {
    storage_.bufferOf[root] = std::ssize(storage_.buffers);
    storage_.buffers.push_back({place, root});
  }

  /// As in nd4j, an op that works in place overwrites its first input. Nothing else may still need that buffer.
  bool canOverwriteInput(int index) const {
    const Step& step = program_.steps[index];
    if (!step.op->allowsInPlace || step.inputs.empty() || step.outputs.size() != 1) return false;
    if (program_.values[step.inputs[0]].part || program_.values[step.outputs[0]].part) return false;
    const int buffer = storage_.bufferOf[step.inputs[0]];
    return storage_.buffers[buffer].place == Place::arena && lastUse_[storage_.buffers[buffer].root] == index &&
           program_.values[step.inputs[0]].array.spec() == program_.values[step.outputs[0]].array.spec() &&
           std::ranges::count(step.inputs, buffer, [&](ValueId input) { return storage_.bufferOf[input]; }) == 1;
  }

  void placeOutputs(int index) {
    const Step& step = program_.steps[index];
    if (storage_.isView[index] || canOverwriteInput(index)) {
      const int buffer = storage_.bufferOf[step.outputs[0]] = storage_.bufferOf[step.inputs[0]];
      int& last = lastUse_[storage_.buffers[buffer].root];
      last = std::max(last, lastUse_[step.outputs[0]]);
      return;
    }
    for (const ValueId output : step.outputs) {
      if (storage_.bufferOf[wholeOf(output)] < 0) addBuffer(Place::arena, wholeOf(output));
      storage_.bufferOf[output] = storage_.bufferOf[wholeOf(output)];
    }
    firstStep_.resize(storage_.buffers.size(), index);
  }

  /// Steps write straight into the caller's new arrays. A result that finds its buffer taken is copied after the run.
  void claimResults() {
    for (std::size_t index = 0; index < program_.results.size(); ++index) {
      Storage::Buffer& buffer = storage_.buffers[storage_.bufferOf[program_.results[index]]];
      if (buffer.place == Place::arena) buffer = {Place::result, buffer.root, static_cast<int64_t>(index)};
    }
  }

  void packIntermediates() {
    std::vector<Lifetime> lifetimes;
    for (std::size_t index = 0; index < storage_.buffers.size(); ++index) {
      const auto& [place, root, at] = storage_.buffers[index];
      if (place != Place::arena) continue;
      lifetimes.push_back({program_.values[root].array.byteSize(), firstStep_[index], lastUse_[root]});
    }
    const Arena arena = packArena(lifetimes);
    auto offset = arena.offsets.begin();
    for (Storage::Buffer& buffer : storage_.buffers) {
      if (buffer.place == Place::arena) buffer.at = *offset++;
    }
    storage_.arenaBytes = arena.bytes;
    storage_.peakLiveBytes = arena.peakLiveBytes;
  }

  const Program& program_;
  Storage storage_;
  std::vector<int> lastUse_;    // by value
  std::vector<int> firstStep_;  // by buffer
};

}  // namespace

Storage assignStorage(const Program& program) { return StorageAssigner(program).assign(); }

}  // namespace nd4j::graph
