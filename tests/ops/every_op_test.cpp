// Declaring an op with samples enrols it in all of these.

#include <set>

#include "nd4j/registry/check.h"
#include "registry/check/calls.h"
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

int64_t dubiousInteger(Random& random) {
  return random.flip() ? random.between(-2, 9)
                       : random.pick<int64_t>({-100, 1000, INT32_MAX, INT32_MIN, int64_t{1} << 32, int64_t{1} << 62,
                                               INT64_MAX, INT64_MIN});
}

template <class List>
auto anyOf(List& list, Random& random) -> decltype(list[0]) {
  return list[random.between(0, std::ssize(list) - 1)];
}

void spoilArguments(OpArgs& args, Random& random) {
  const int64_t way = random.between(0, 9);
  if (way == 0) args.iArgs.resize(random.between(0, std::ssize(args.iArgs) + 2), 1);
  if (way == 1) args.tArgs.resize(random.between(0, std::ssize(args.tArgs) + 1), 1);
  if (way == 2) args.bArgs.resize(random.between(0, std::ssize(args.bArgs) + 1), true);
  if (way == 3 && !args.bArgs.empty()) anyOf(args.bArgs, random).flip();
  if (way == 4 && !args.tArgs.empty())
    anyOf(args.tArgs, random) = random.pick<double>({0, -1, 1e-300, 1e300, kInf, -kInf, kNan});
  if (way >= 5 && !args.iArgs.empty()) anyOf(args.iArgs, random) = dubiousInteger(random);
}

void spoilInputs(Arrays& inputs, Random& random) {
  if (inputs.empty()) return inputs.push_back(filled({2}, 1));
  NDArray& input = anyOf(inputs, random);
  Shape shape = input.shape();
  switch (random.between(0, 6)) {
    case 0:
      return inputs.pop_back();
    case 1:
      return inputs.push_back(input.dup());
    case 2:
      input = input.cast(anyOf(kDataTypes, random));
      return;
    case 3:
      input = input.dup();
      if (input.isEmpty()) return;
      if (!kFloats.contains(input.dataType()))
        return input.p(random.between(0, input.lengthOf() - 1), dubiousInteger(random));
      return input.p(random.between(0, input.lengthOf() - 1), random.pick<double>({kNan, kInf, -kInf, 1e30, -1e30}));
    case 4:
      shape = random.dims(static_cast<int>(random.between(0, 6)), 1, 3);
      break;
    default:
      if (!shape.empty()) anyOf(shape, random) = random.between(0, 5);
  }
  input = filled(shape, 1, input.dataType());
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

TEST_CASE("every op meets a bad call with a result or an error that names it", "[every_op]") {
  constexpr int kCallsPerOp = 600;
  for (const OpDescriptor* op : builtInOps()) {
    const std::vector<Call> samples = check::sampleCalls(*op);
    Random random(static_cast<unsigned>(hashOpName(op->name)));
    for (int round = 0; round < kCallsPerOp && !samples.empty(); ++round) {
      Call call = anyOf(samples, random);
      for (int64_t changes = random.between(1, 2); changes > 0; --changes) {
        random.flip() ? spoilArguments(call.args, random) : spoilInputs(call.inputs, random);
      }
      // Captured beforehand, so that a crash shows them.
      CAPTURE(op->name, round, call.args.iArgs);
      if (const std::string fault = misbehaviourOf(call); !fault.empty()) {
        FAIL_CHECK(fault);
        break;
      }
    }
    CHECK(!samples.empty());
  }
}

}  // namespace
}  // namespace nd4j::testing
