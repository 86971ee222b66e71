#include "registry/check/call_check.h"

#include <numeric>
#include <utility>

#include "array/difference.h"
#include "array/require.h"
#include "registry/check/guarded_array.h"

namespace nd4j::check {
namespace {

using Arrays = std::vector<NDArray>;

/// One way to run a call. Each check changes one thing.
struct Trial {
  Arrangement inputs = Arrangement::dense;
  Arrangement outputs = Arrangement::dense;
  Poison aroundInputs = Poison::nan;
  Poison inOutputs = Poison::nan;
  LaunchContext launch{.threads = 1};
  /// The input that is output 0 too.
  std::optional<std::size_t> inPlace{};
  bool constantInputs = false;
};

/// Its members throw the Finding that ends the checks, since one fault upsets the later ones.
class CallCheck {
 public:
  explicit CallCheck(const Call& call) : call_(call), prepared_(*call.op, call.inputs, call.args), expected_(run({})) {}

  void checkShapeFunction() const {
    const ShapeList again = inferShapes(*call_.op, call_.inputs, call_.args);
    const ShapeList& first = prepared_.outputSpecs();
    for (int index = 0; index < std::max(first.size(), again.size()); ++index) {
      if (first.size() == again.size() && first[index] == again[index]) continue;
      found(Fault::wrong_shape,
            fmt::format("the shape function's answer for output {} changes when the inputs have no data", index));
    }
  }

  void checkMemory() const {
    const Arrays other = run({.inOutputs = Poison::huge});
    for (std::size_t output = 0; output < other.size(); ++output) checkWritten(output, other[output]);
    expectSame(run({}), Fault::nondeterminism, "in a second run");
    expectSame(other, Fault::unwritten_output, "when the outputs held other values before");
    expectSame(run({.aroundInputs = Poison::huge}), Fault::out_of_bounds,
               "when the memory around the inputs holds other values");
  }

  void checkStrides() const {
    for (const auto& [arrangement, name] :
         {std::pair{Arrangement::columnMajor, "column-major"}, {Arrangement::spaced, "strided"}}) {
      expectClose(run({.inputs = arrangement}), Fault::ignored_strides, fmt::format("with {} inputs", name));
      expectClose(run({.outputs = arrangement}), Fault::ignored_strides, fmt::format("with {} outputs", name));
    }
  }

  void checkInPlace() const {
    if (!call_.op->allowsInPlace || expected_.empty()) return;
    for (std::size_t input = 0; input < call_.inputs.size(); ++input) {
      if (call_.inputs[input].spec() != expected_[0].spec()) continue;
      expectClose(run({.inPlace = input}), Fault::wrong_in_place, fmt::format("when output 0 is input {}", input));
    }
  }

  void checkPreparation() const {
    if (call_.op->prepare == nullptr) return;
    expectClose(run({.constantInputs = true}), Fault::nondeterminism, "when prepared with constant inputs");
  }

  void checkThreads() const {
    const auto on = [&](int threads) { return run({.launch = {.threads = threads, .kernels = Kernels::vector}}); };
    compare(on(3), on(1), false, Fault::nondeterminism, "on 3 threads instead of 1");
  }

 private:
  [[noreturn]] void found(Fault fault, std::string detail) const {
    throw Finding{fault, call_.toString(), std::move(detail)};
  }

  Arrays run(const Trial& trial) const {
    std::vector<GuardedArray> guarded;
    Arrays inputs;
    for (const NDArray& input : call_.inputs) {
      inputs.push_back(guarded.emplace_back(input.spec(), trial.inputs, trial.aroundInputs).view());
      inputs.back().assign(input);
    }
    Arrays outputs;
    for (int index = 0; index < prepared_.outputSpecs().size(); ++index) {
      outputs.push_back(guarded.emplace_back(prepared_.outputSpecs()[index], trial.outputs, trial.inOutputs).view());
    }
    if (trial.inPlace) outputs[0] = inputs[*trial.inPlace];

    if (trial.constantInputs) {
      std::vector<int> all(inputs.size());
      std::iota(all.begin(), all.end(), 0);
      PreparedOp(*call_.op, inputs, call_.args, all).run(inputs, outputs, trial.launch);
    } else {
      prepared_.run(inputs, outputs, trial.launch);
    }

    for (int index = 0; NDArray & output : outputs) {
      const ArraySpec& promised = prepared_.outputSpecs()[index];
      if (output.spec() != promised) {
        found(Fault::wrong_shape, fmt::format("the shape function makes output {} a {}, but the body makes it a {}",
                                              index, promised, output.spec()));
      }
      output = output.dup();
      ++index;
    }
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      const std::string change = index == trial.inPlace ? "" : difference(inputs[index], call_.inputs[index]);
      if (!change.empty()) found(Fault::changed_input, fmt::format("after the run, in input {}, {}", index, change));
    }
    checkGuards(guarded, trial);
    return outputs;
  }

  /// `guarded` has the inputs, then the outputs.
  void checkGuards(std::vector<GuardedArray>& guarded, const Trial& trial) const {
    for (std::size_t index = 0; index < guarded.size(); ++index) {
      const std::optional<int64_t> offset = guarded[index].findStrayWrite();
      if (!offset) continue;
      const bool isInput = index < call_.inputs.size();
      const NDArray& view = guarded[index].view();
      found((isInput ? trial.inputs : trial.outputs) == Arrangement::dense ? Fault::out_of_bounds
                                                                           : Fault::ignored_strides,
            fmt::format("the body writes at offset {} of {} {}, which is no element of a {} with the strides {}",
                        *offset, isInput ? "input" : "output", isInput ? index : index - call_.inputs.size(),
                        view.spec(), view.strides()));
    }
  }

  void checkWritten(std::size_t output, const NDArray& other) const {
    int64_t count = 0;
    int64_t first = 0;
    if (difference(other, expected_[output]).empty()) return;
    for (int64_t index = other.lengthOf() - 1; index >= 0; --index) {
      if (!isPoison(expected_[output], index, Poison::nan) || !isPoison(other, index, Poison::huge)) continue;
      ++count;
      first = index;
    }
    if (count == 0) return;
    found(Fault::unwritten_output,
          fmt::format("{} of the {} elements of output {} are not written, or are only added to; the first is {} of {}",
                      count, other.lengthOf(), output, coordinatesOf(first, other.shape()), other.spec()));
  }

  void compare(const Arrays& got, const Arrays& want, bool mayRound, Fault fault, std::string_view when) const {
    for (std::size_t index = 0; index < got.size(); ++index) {
      const std::string change =
          difference(got[index], want[index], mayRound ? roundingTolerance(want[index].dataType()) : 0);
      if (!change.empty()) found(fault, fmt::format("output {} differs {}: {}", index, when, change));
    }
  }
  void expectSame(const Arrays& got, Fault fault, std::string_view when) const {
    compare(got, expected_, false, fault, when);
  }
  void expectClose(const Arrays& got, Fault fault, std::string_view when) const {
    compare(got, expected_, true, fault, when);
  }

  const Call& call_;
  PreparedOp prepared_;
  Arrays expected_;
};

}  // namespace

std::optional<Finding> findFault(const Call& call) try {
  const CallCheck check(call);
  check.checkShapeFunction();
  check.checkMemory();
  check.checkStrides();
  check.checkInPlace();
  check.checkPreparation();
  check.checkThreads();
  return std::nullopt;
} catch (const Finding& finding) {
  return finding;
} catch (const Error& error) {
  return Finding{error.code() == ErrorCode::badShape ? Fault::wrong_shape : Fault::failure, call.toString(),
                 fmt::format("the declaration and the shape function accept the call, but it fails: {}", error.what())};
}

}  // namespace nd4j::check
