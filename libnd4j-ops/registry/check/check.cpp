#include "nd4j/registry/check.h"

#include <algorithm>
#include <set>
#include <utility>

#include "array/require.h"
#include "registry/check/call_check.h"
#include "registry/check/gradient_check.h"

namespace nd4j {
namespace {

using check::Call;

bool declaresTypes(const OpDescriptor& op) {
  return !op.inputs.empty() || op.inputTypes.all != kAnyType || !op.inputTypes.byPosition.empty();
}

/// An op that declares no types may leave it to its body to refuse some.
bool bodyRefusesTypes(const Call& call) try {
  if (!declaresTypes(*call.op)) execute(*call.op, call.inputs, call.args);
  return false;
} catch (const Error& error) {
  return error.code() == ErrorCode::badType;
}

/// Whether only its types tell a call from an earlier one.
bool isRetyped(const Call& call, const Call& earlier) {
  return call.args == earlier.args && call.inputs[0].dataType() != earlier.inputs[0].dataType() &&
         std::ranges::equal(call.inputs, earlier.inputs, {}, &NDArray::shape, &NDArray::shape);
}

class Checker {
 public:
  explicit Checker(const CheckProgress& progress) : progress_(progress) {}

  /// The calls are of one op, with those of one sample side by side.
  void check(const std::vector<Call>& calls) {
    const Call* judged = nullptr;
    for (const Call& call : calls) {
      if (progress_) progress_(call.toString());
      std::optional<Finding> finding = check::findFault(call);
      if (finding && finding->fault == Fault::failure && calls.size() > 1 && bodyRefusesTypes(call)) continue;
      ++report_.calls;
      add(call, std::move(finding));
      // Finite differences of an op that harms memory would run without guards.
      if (!report_.passed() || (judged != nullptr && isRetyped(call, *judged))) continue;
      if (const std::optional<Call> forward = check::forwardCall(call); forward && !forward->inputs.empty()) {
        judge(call, *forward);
        judged = &call;
      }
    }
  }

  /// For a gradient op whose own samples lack some of the forward op's arguments.
  void judgeOnForwardSamples(const OpDescriptor& gradient, const OpDescriptor& forward) {
    if (report_.gradientCalls > 0 || !report_.passed()) return;
    for (const Call& call : check::sampleCalls(forward)) {
      if (const std::optional<Call> derived = check::gradientCall(gradient, call)) judge(*derived, call);
    }
  }

  const CheckReport& report() const { return report_; }

 private:
  void judge(const Call& gradient, const Call& forward) {
    check::GradientVerdict verdict = check::judgeGradient(gradient, forward);
    report_.gradientCalls += verdict.isJudged ? 1 : 0;
    add(gradient, std::move(verdict.finding));
  }

  void add(const Call& call, std::optional<Finding> finding) {
    if (finding && seen_.emplace(call.op, finding->fault).second) report_.findings.push_back(*std::move(finding));
  }

  const CheckProgress& progress_;
  CheckReport report_;
  std::set<std::pair<const OpDescriptor*, Fault>> seen_;
};

}  // namespace

CheckReport checkOp(const OpDescriptor& op, const CheckProgress& progress) {
  Checker checker(progress);
  checker.check(check::sampleCalls(op));
  requireArgument(checker.report().calls > 0,
                  "{}: there is no sample to check it on; give inputs, or add DECLARE_SAMPLES", op.name);
  if (const OpDescriptor* gradient = check::gradientOf(op)) {
    checker.check(check::sampleCalls(*gradient));
    checker.judgeOnForwardSamples(*gradient, op);
  } else if (const OpDescriptor* forward = check::forwardOf(op)) {
    checker.judgeOnForwardSamples(op, *forward);
  }
  return checker.report();
}

CheckReport checkOp(const OpDescriptor& op, Inputs inputs, const OpArgs& args, const CheckProgress& progress) {
  inferShapes(op, inputs, args);
  const Call call{&op, {inputs.begin(), inputs.end()}, args};
  Checker checker(progress);
  checker.check({call});
  if (const OpDescriptor* gradient = check::gradientOf(op)) {
    if (const std::optional<Call> derived = check::gradientCall(*gradient, call)) checker.check({*derived});
  }
  return checker.report();
}

}  // namespace nd4j
