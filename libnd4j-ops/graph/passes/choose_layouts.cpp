#include <algorithm>

#include "graph/passes/axis_orders.h"
#include "graph/passes/passes.h"
#include "nd4j/helpers/padding.h"
#include "nd4j/helpers/window.h"
#include "ops/convolution/conv_call.h"
#include "ops/elementwise/elementwise_op.h"
#include "ops/integer_input.h"

namespace nd4j::graph {
namespace {

/// Each rule either rewrites the step to work in the order of its input, or declines.
class LayoutChooser {
 public:
  explicit LayoutChooser(Program& program) : rewriter_(program), orders_(rewriter_) {}

  void run() {
    rewriter_.forEachStep([&](const Step& step) {
      const bool isOrdinary = step.op->plugin.empty() && !step.inputs.empty() && !rewriter_.hasEmptyArray(step);
      if (isOrdinary && rewrite(step, StepCall(rewriter_.program(), step))) return;
      Step plain = step;
      for (ValueId& input : plain.inputs) input = orders_.plain(input);
      rewriter_.keep(std::move(plain));
    });
    rewriter_.replaceLastReads([&](ValueId id) { return orders_.plain(id); });
  }

 private:
  bool rewrite(const Step& step, const StepCall& call) {
    if (rewriter_.program().isView(step)) {
      orders_.holdReshaped(step.outputs[0], step.inputs[0]);
      return true;
    }
    return permutation(step, call) || images(step, call) || elementwise(step, call) || alongAxes(step, call) ||
           (!orders_.isPlain(step.inputs[0]) && (padding(step, call) || box(step, call) || ranges(step)));
  }

  bool permutation(const Step& step, const StepCall& call) {
    if (!calls(step, "permute") && !calls(step, "transpose")) return false;
    const Dims plain = plainOrder(rankOf(step.inputs[0]));
    Dims axes = inOrder(plain, ops::integersOf(call.block(), 1, step.args.iArgs));
    if (axes.empty()) std::ranges::reverse(axes = plain);
    orders_.holdPermuted(step.outputs[0], step.inputs[0], axes);
    return true;
  }

  /// For the ops that have an argument for the layout: convolution, pooling and their relatives.
  bool images(const Step& step, const StepCall& call) {
    const auto argument = std::ranges::find_if(step.op->args, [](const ArgSpec& spec) {
      return std::ranges::equal(spec.choices, kNamesOf<Layout>) || spec.name == "channels_first";
    });
    if (argument == step.op->args.end() || step.op->name.ends_with("_bp")) return false;
    const bool isSet = integerIn(step, argument->name) != 0;
    const bool isLast = argument->choices.empty() ? !isSet : isSet;
    const ValueId x = step.inputs[0];
    const Dims other = isLast ? positionsIn(channelsLastOrder(rankOf(x))) : channelsLastOrder(rankOf(x));
    const bool prefersLast = rewriter_.isFloat32(x) && call.as<ops::ConvCall>();
    if (prefersLast ? isLast : orders_.isPlain(x) || !orders_.isHeldIn(x, other)) return false;

    ValueIds inputs = step.inputs;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      const std::string& name = step.op->inputAt(index, inputs.size())->name;
      const bool isImage = index == 0 || name == "addend" || name == "indices";
      inputs[index] = isImage ? orders_.arranged(inputs[index], other) : orders_.plain(inputs[index]);
    }
    return hold(step, rewriter_.addLike(step, inputs, {{argument->name, isSet ? 0 : 1}}), other);
  }

  bool elementwise(const Step& step, const StepCall& call) {
    if (!call.as<ops::ElementwiseCall>()) return false;
    const auto leader = std::ranges::find_if(step.inputs, [&](ValueId input) {
      return rewriter_.shapeOf(input) == rewriter_.shapeOf(step.outputs[0]) && !orders_.isPlain(input);
    });
    if (leader == step.inputs.end()) return false;
    const Dims order = orders_.orderOf(*leader);
    return hold(step, rewriter_.addLike(step, arranged(step.inputs, std::ssize(step.inputs), order)), order);
  }

  bool alongAxes(const Step& step, const StepCall& call) {
    std::optional<ops::AxisCall> meaning = call.as<ops::AxisCall>();
    if (!meaning || meaning->axes.empty()) return false;
    const std::span arrays = std::span(step.inputs).first(meaning->arrayCount);
    const auto leader = std::ranges::find_if(arrays, [&](ValueId input) { return !orders_.isPlain(input); });
    if (leader == arrays.end() ||
        std::ranges::any_of(arrays, [&](ValueId id) { return rewriter_.arrayOf(id).isEmpty(); })) {
      return false;
    }
    const Dims order = orders_.orderOf(*leader);
    const bool isSingle = std::ranges::count(step.op->args, "axis", &ArgSpec::name) > 0;
    meaning->settings.emplace_back(isSingle ? "axis" : "axes", inOrder(positionsIn(order), meaning->axes));
    const ValueIds inputs = arranged(std::span(step.inputs).first(meaning->inputCount), meaning->arrayCount, order);
    const ValueIds outputs = rewriter_.addLike(step, inputs, meaning->settings);
    if (rankOf(step.outputs[0]) == order.size()) return hold(step, outputs, order);

    // A reduction that drops its axes. The others stay in their order.
    const Dims reduced = inOrder(plainOrder(order.size()), meaning->axes);
    Dims kept;
    for (const int64_t axis : order) {
      if (std::ranges::count(reduced, axis) > 0) continue;
      kept.push_back(axis - std::ranges::count_if(reduced, [&](int64_t dropped) { return dropped < axis; }));
    }
    return hold(step, outputs, kept);
  }

  bool padding(const Step& step, const StepCall& call) {
    const std::optional<Padding> meaning = call.as<Padding>();
    if (!meaning) return false;
    const Dims order = orders_.orderOf(step.inputs[0]);
    std::vector<int64_t> rows;
    for (const int64_t axis : order) rows.insert(rows.end(), {meaning->axes[axis].before, meaning->axes[axis].after});
    ValueIds inputs = arranged(step.inputs, 1, order);
    inputs.resize(std::max<std::size_t>(inputs.size(), 2));
    inputs[1] = rewriter_.constant(NDArray::of<int64_t>({order.size(), 2}, std::span<const int64_t>(rows)));
    const double value = calls(step, "pad") ? realIn(step, "value") : 0;
    return hold(step, {rewriter_.add("pad", inputs, {{"mode", meaning->mode}, {"value", value}})}, order);
  }

  bool box(const Step& step, const StepCall& call) {
    if (!calls(step, "slice")) return false;
    const std::span<const int64_t> given = step.args.iArgs;
    const Dims begins = ops::integersOf(call.block(), 1, given.first(given.size() / 2));
    const Dims order = orders_.orderOf(step.inputs[0]);
    const ValueIds inputs{orders_.arranged(step.inputs[0], order), rewriter_.constant(inOrder(begins, order)),
                          rewriter_.constant(inOrder(rewriter_.shapeOf(step.outputs[0]), order))};
    return hold(step, {rewriter_.add("slice", inputs)}, order);
  }

  bool ranges(const Step& step) {
    if (!calls(step, "strided_slice")) return false;
    for (const char* mask : {"ellipsis_mask", "new_axis_mask", "shrink_axis_mask"}) {
      if (integerIn(step, mask) != 0) return false;
    }
    const Dims order = orders_.orderOf(step.inputs[0]);
    ValueIds inputs = arranged(step.inputs, 1, order);
    if (inputs.size() == 1) {  // only the form with inputs can name its axes
      const std::vector<int64_t> given = integersIn(step, "ranges");
      for (const std::size_t part : {0, 1, 2}) {
        inputs.push_back(rewriter_.constant(Dims(std::span(given).subspan(part * given.size() / 3, given.size() / 3))));
      }
    }
    while (inputs.size() < 5) inputs.push_back(rewriter_.constant(Dims()));
    Dims axes = ops::integersOf(rewriter_.arrayOf(inputs[4]));
    if (axes.empty()) axes = plainOrder(rewriter_.arrayOf(inputs[1]).lengthOf());
    inputs[4] = rewriter_.constant(inOrder(positionsIn(order), axes));
    return hold(step, rewriter_.addLike(step, inputs), order);
  }

  int rankOf(ValueId id) const { return rewriter_.shapeOf(id).size(); }

  /// The first `count` in `order`, and the rest as they are written.
  ValueIds arranged(std::span<const ValueId> inputs, int64_t count, const Dims& order) {
    ValueIds result;
    for (const ValueId input : inputs) {
      result.push_back(std::ssize(result) < count ? orders_.arranged(input, order) : orders_.plain(input));
    }
    return result;
  }

  bool hold(const Step& step, const ValueIds& outputs, const Dims& order) {
    for (std::size_t index = 0; index < outputs.size(); ++index)
      orders_.hold(step.outputs[index], outputs[index], order);
    return true;
  }

  Rewriter rewriter_;
  AxisOrders orders_;
};

}  // namespace

void chooseLayouts(Program& program) { LayoutChooser(program).run(); }

}  // namespace nd4j::graph
