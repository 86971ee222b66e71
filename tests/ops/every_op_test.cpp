// Declaring an op with samples enrols it in all of these.

#include <set>

#include "nd4j/registry/check.h"
#include "registry/check/calls.h"
#include "registry/steady_inputs.h"
#include "support/built_in_ops.h"
#include "support/device.h"
#include "support/program.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

using check::Call;
using Arrays = std::vector<NDArray>;

void forEachSample(const std::function<void(const Call&)>& body) {
  for (const OpDescriptor* op : builtInOps()) {
    for (const Call& call : check::sampleCalls(*op)) body(call);
  }
}

Arrays run(const Call& call, Kernels kernels = Kernels::fastest) {
  return execute(*call.op, call.inputs, call.args, {.threads = 1, .kernels = kernels});
}

/// Thousands of calls can share one fault, so each op is reported once.
class Faults {
 public:
  void add(const Call& call, const std::string& detail) {
    if (!detail.empty() && ops_.insert(call.op).second) text_ += call.toString() + ": " + detail + "\n";
    ++calls_;
  }

  void check() const {
    CHECK(calls_ > 0);
    if (!text_.empty()) FAIL_CHECK(text_);
  }

 private:
  std::set<const OpDescriptor*> ops_;
  std::string text_;
  int calls_ = 0;
};

std::string differenceOf(const Arrays& got, const Arrays& want) {
  std::string found;
  for (std::size_t index = 0; index < want.size() && found.empty(); ++index) {
    found = difference(got.at(index), want[index], roundingTolerance(want[index].dataType()));
  }
  return found;
}

/// What is wrong with the way that a dubious call ends, or "". Large results are refused or not, but never computed.
std::string misbehaviourOf(const Call& call) try {
  constexpr int64_t kLargestComputed = 1 << 16;
  const ShapeList specs = inferShapes(*call.op, call.inputs, call.args);
  for (int index = 0; index < specs.size(); ++index) {
    if (lengthOf(specs[index].shape) > kLargestComputed) return {};
  }
  run(call);
  run(call, Kernels::vector);
  return {};
} catch (const Error& error) {
  const bool namesOp = std::string_view(error.what()).starts_with(call.op->name + ": ");
  // The others mean that a check was left to the allocator or the standard library.
  const bool wasForeseen = error.code() != ErrorCode::outOfMemory && error.code() != ErrorCode::opFailed;
  return namesOp && wasForeseen ? "" : error.what();
}

TEST_CASE("every op is described and has samples", "[every_op]") {
  for (const OpDescriptor* op : builtInOps()) {
    CAPTURE(op->name);
    CHECK(op->summary.ends_with('.'));
    CHECK(!op->outputs.empty());
    CHECK(!check::sampleCalls(*op).empty());
    for (const ArgSpec& spec : op->args) CHECK(!spec.help.empty());
  }
}

TEST_CASE("every op passes the checker, and every gradient agrees with finite differences", "[every_op]") {
  for (const OpDescriptor* op : builtInOps()) {
    if (check::forwardOf(*op) != nullptr) continue;  // checked with its forward op
    CAPTURE(op->name);
    const CheckReport report = checkOp(*op);
    for (const Finding& finding : report.findings) FAIL_CHECK(finding.call << ": " << finding.detail);
    if (report.passed() && check::gradientOf(*op) != nullptr) CHECK(report.gradientCalls > 0);
  }
}

TEST_CASE("every op's fast paths equal its reference on each SIMD target", "[every_op]") {
  std::vector<std::pair<Call, Arrays>> cases;
  forEachSample([&](const Call& call) { cases.emplace_back(call, run(call, Kernels::reference)); });
  onEachSimdTarget([&] {
    Faults faults;
    for (const auto& [call, expected] : cases) {
      for (const Kernels kernels : {Kernels::vector, Kernels::fastest})
        faults.add(call, differenceOf(run(call, kernels), expected));
    }
    faults.check();
  });
}

TEST_CASE("every op with CUDA kernels equals its reference, with any strides and a batch of 0", "[every_op][cuda]") {
  Faults faults;
  const auto compare = [&](const Call& call) {
    std::string fault;
    const std::string error = errorOf(
        [&] { fault = differenceOf(executeOnGpu(*call.op, call.inputs, call.args), run(call, Kernels::reference)); });
    faults.add(call, error == "no error" || error == errorOf([&] { run(call); }) ? fault : error);
  };
  forEachSample([&](Call call) {
    if (!call.op->runsOn(Device::cuda)) return;
    compare(call);
    for (NDArray& input : call.inputs) input = input.transpose().dup().transpose();
    compare(call);
    if (call.inputs[0].rankOf() == 0 || call.inputs[0].dataType() != DataType::FLOAT32) return;
    call.inputs[0] = call.inputs[0].slice(0, 0, 0);
    if (call.isValid()) compare(call);
  });
  faults.check();
}

TEST_CASE("every op infers its shapes without the data of its noise inputs", "[every_op]") {
  for (const OpDescriptor* op : builtInOps()) {
    if (op->samples == nullptr) continue;
    for (const Sample& sample : op->samples()) {
      CAPTURE(op->name, sample.args);
      const auto infer = [&] { inferShapes(*op, sample.inputs, op->pack(NamedArgs::parse(sample.args))); };
      CHECK_FALSE(contains(errorOf(infer), "has only a shape"));
    }
  }
}

TEST_CASE("every op declares the inputs whose values decide its shapes", "[every_op]") {
  Faults faults;
  forEachSample([&](Call call) {
    const Context block(*call.op, call.inputs, call.args, {});
    for (int index = 0; index < block.width(); ++index) {
      if (!isSteeringInput(block, index)) call.inputs[index] = NDArray::withoutData(call.inputs[index].spec());
    }
    const std::string error = errorOf([&] { inferShapes(*call.op, call.inputs, call.args); });
    faults.add(call, error == "no error" ? "" : error);
  });
  faults.check();
}

TEST_CASE("every op with a layout takes a batch of 0, and no op is upset by one", "[every_op]") {
  Faults faults;
  forEachSample([&](Call call) {
    if (call.inputs.empty() || call.inputs[0].rankOf() == 0 || call.inputs[0].dataType() != DataType::FLOAT32) return;
    const Shape shape = call.inputs[0].shape();
    call.inputs[0] = call.inputs[0].slice(0, 0, 0);
    Call together = call;  // for inputs that share the batch, such as dy
    for (NDArray& input : together.inputs) {
      if (input.rankOf() == shape.size() && input.sizeAt(0) == shape[0]) input = input.slice(0, 0, 0);
    }
    faults.add(call, misbehaviourOf(call));
    faults.add(together, misbehaviourOf(together));
    if (call.op->forward != nullptr || std::ranges::count(call.op->args, "layout", &ArgSpec::name) == 0) return;
    const Call& valid = call.isValid() ? call : together;
    faults.add(valid, valid.isValid() && run(valid)[0].sizeAt(0) == 0 ? "" : "gives no empty batch");
  });
  faults.check();
}

}  // namespace
}  // namespace nd4j::testing
