#include "nd4j/registry/registry.h"

#include <deque>
#include <map>
#include <mutex>

#include "capi/arg_kind.h"
#include "capi/border.h"
#include "nd4j/registry/describe.h"
#include "nd4j/registry/plugin.h"

using namespace nd4j;
using namespace nd4j::capi;

namespace {

/// An op's declaration as C reads it.
class Description {
 public:
  explicit Description(const OpDescriptor& op) {
    for (const ArgSpec& spec : op.args) {
      args_.push_back({keep(spec.name), kindInC(spec.kind), keep(spec.describeValues()),
                       spec.rule.isRequired ? nullptr : keep(spec.describeDefault()), keep(spec.help)});
    }
    info_ = {op.name.c_str(), op.summary.c_str(), keep(signatureOf(op)), args_.data(), args_.size()};
  }

  const nd4j_op_info& info() const { return info_; }

 private:
  const char* keep(std::string_view text) { return texts_.emplace_back(text).c_str(); }

  std::deque<std::string> texts_;
  std::vector<nd4j_arg_info> args_;
  nd4j_op_info info_{};
};

}  // namespace

nd4j_status nd4j_list_ops(const char** names, size_t capacity, size_t* count) {
  return guarded([&] {
    const Results results(names, capacity, count);
    const std::vector<const OpDescriptor*> ops = listOps();
    std::ranges::transform(ops, results.take(ops.size()).begin(), [](const auto* op) { return op->name.c_str(); });
  });
}

nd4j_status nd4j_describe_op(const char* op, const nd4j_op_info** info) {
  return guarded([&] {
    static std::mutex mutex;
    // Never freed: other threads may still read it while the process exits.
    static auto& descriptions = *new std::map<const OpDescriptor*, Description>;
    const nd4j_op_info*& result = cleared(info, "info");
    const OpDescriptor& descriptor = getOp(textOf(op, "op"));
    const std::scoped_lock lock(mutex);
    result = &descriptions.try_emplace(&descriptor, descriptor).first->second.info();
  });
}

nd4j_status nd4j_load_plugin(const char* file, bool replace) {
  return guarded([&] { loadPlugin(textOf(file, "file"), replace ? OnClash::replace : OnClash::fail); });
}
