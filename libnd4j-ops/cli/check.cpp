#include "nd4j/registry/check.h"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <memory>

#include "cli/commands.h"
#include "cli/op_call.h"
#include "nd4j/registry/registry.h"

namespace nd4j::cli {
namespace {

/// Ready to print, because a signal handler may not format.
std::string crashReport;

void reportCrash(int /*signal*/) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, crashReport.data(), crashReport.size());
  _exit(EXIT_FAILURE);
}

void noteCall(const std::string& call) { crashReport = fmt::format("nd4j-ops: the op crashed in {}\n", call); }

void check(const OpCall& call) {
  const OpDescriptor& op = getOp(call.name());
  const std::vector<NDArray> inputs = call.loadInputs();
  const NamedArgs args = call.args();
  noteCall(op.name + "'s shape function");
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) std::signal(signal, reportCrash);
  const CheckReport report =
      inputs.empty() && args.empty() ? checkOp(op, noteCall) : checkOp(op, inputs, op.pack(args), noteCall);

  if (!report.passed()) {
    std::string message = op.name + " failed the check";
    for (const Finding& finding : report.findings) {
      message += fmt::format("\n\n{}: {}\n  {}", kNamesOf<Fault>[static_cast<int>(finding.fault)], finding.call,
                             finding.detail);
    }
    throw Error(ErrorCode::opFailed, message);
  }
  fmt::print("{} passed: {} calls checked, {} of them against finite differences\n", op.name, report.calls,
             report.gradientCalls);
  if (report.gradientCalls == 0 && (op.name.ends_with("_bp") || findOp(op.name + "_bp") != nullptr)) {
    fmt::print("The gradient was not judged: that takes floats at which the forward op is finite and smooth.\n");
  }
}

}  // namespace

Action declareCheck(Parser& parser) {
  const auto call = std::make_shared<OpCall>();
  call->declare(parser);
  parser.example("check my_op --plugin libmy_ops.so\n\nWithout inputs, the op's declared samples are used.");
  return [call] { check(*call); };
}

}  // namespace nd4j::cli
