#include <bit>

#include "nd4j/helpers/window.h"
#include "ops/integer_input.h"
#include "ops/shape/reshaping.h"

namespace nd4j::ops {

DECLARE_ARGS(strided_slice, (int64_t, begin_mask, byDefault(0), "Bit j: range j starts where its axis does"),
             (int64_t, ellipsis_mask, byDefault(0), "Bit j: range j stands for all the axes that no range names"),
             (int64_t, end_mask, byDefault(0), "Bit j: range j runs to its axis's end"),
             (int64_t, new_axis_mask, byDefault(0), "Bit j: range j is a new axis of size 1"),
             (int64_t, shrink_axis_mask, byDefault(0),
              "Bit j: range j is the one cell at its begin, and drops its axis"),
             (IntTail, ranges, optional(), "All the begins, then all the ends, then all the strides; inputs win"));

namespace {

struct Ranges {
  Ranges(const Context& block, IntTail given) {
    requireArgument(block.width() > 1 ? block.width() > 2 : given.size() % 3 == 0,
                    "needs an end and a stride for each begin");
    const std::size_t count = block.width() > 1 ? 0 : given.size() / 3;
    begins = integersOf(block, 1, given.first(count));
    ends = integersOf(block, 2, given.subspan(count, count));
    strides = integersOf(block, 3, given.last(count));
    axes = integersOf(block, 4, {});
    if (strides.empty()) strides = Dims::filled(begins.size(), 1);
    requireShape(ends.size() == begins.size() && strides.size() == begins.size() &&
                     (axes.empty() || axes.size() == begins.size()),
                 "the begins {}, ends {}, strides {} and any axes {} must be equally long", begins, ends, strides,
                 axes);
  }

  Dims begins;
  Dims ends;
  Dims strides;
  Dims axes;
};

/// Python's `begin:end:stride` along one axis.
NDArray sliceAxis(const NDArray& x, int axis, std::optional<int64_t> begin, std::optional<int64_t> end,
                  int64_t stride) {
  requireArgument(stride != 0, "the stride on axis {} is 0", axis);
  const int64_t size = x.sizeAt(axis);
  const int64_t lowest = stride > 0 ? 0 : -1;
  const auto inside = [&](int64_t cell) { return std::clamp(cell < 0 ? cell + size : cell, lowest, lowest + size); };
  const int64_t first = begin ? inside(*begin) : stride > 0 ? 0 : size - 1;
  const int64_t stop = end ? inside(*end) : stride > 0 ? size : -1;
  stride = std::clamp(stride, -size - 1, size + 1);
  const int64_t count = ceilDivide(stride > 0 ? stop - first : first - stop, std::abs(stride));
  return x.slice(axis, first, std::max<int64_t>(count, 0), stride);
}

NDArray slicedView(const Context& block) {
  const auto args = ARGS(strided_slice);
  const Ranges ranges(block, args.ranges);
  const int count = ranges.begins.size();
  const auto bitsOf = [&](int64_t mask) { return static_cast<std::uint64_t>(mask) & ((1U << count) - 1); };
  const std::uint64_t axisless = bitsOf(args.ellipsis_mask | args.new_axis_mask);
  NDArray view = block.input(0);
  const int unnamed = view.rankOf() - (count - std::popcount(axisless));
  requireArgument(std::popcount(bitsOf(args.ellipsis_mask)) <= 1, "there may be only one ellipsis");
  requireShape(unnamed >= 0, "there are more ranges than {} has axes", view.shape());
  requireArgument(ranges.axes.empty() || (axisless | bitsOf(args.shrink_axis_mask)) == 0,
                  "`axes` rules out masks that add or drop axes");
  for (int range = 0, axis = 0, seen = 0; range < count; ++range) {
    const auto has = [&](int64_t mask) { return (bitsOf(mask) >> range & 1U) != 0; };
    const auto unless = [&](int64_t mask, const Dims& cells) {
      return has(mask) ? std::nullopt : std::optional(cells[range]);
    };
    if (!ranges.axes.empty()) {
      axis = normalizeAxis(ranges.axes[range], view.rankOf());
      requireArgument((seen & 1 << axis) == 0, "the axes {} name one axis twice", ranges.axes);
      seen |= 1 << axis;
    }
    if (has(args.ellipsis_mask)) {
      axis += unnamed;
    } else if (has(args.new_axis_mask)) {
      view = view.reshape(withAxis(view.shape(), axis++, 1));
    } else if (has(args.shrink_axis_mask)) {
      const int64_t cell = ranges.begins[range];
      view = view.slice(axis, cell < 0 ? cell + view.sizeAt(axis) : cell, 1).reshape(withoutAxis(view.shape(), axis));
    } else {
      view = sliceAxis(view, axis++, unless(args.begin_mask, ranges.begins), unless(args.end_mask, ranges.ends),
                       ranges.strides[range]);
    }
  }
  return view;
}

}  // namespace

DECLARE_TYPES(strided_slice) {
  getOpDescriptor()
      ->setSummary("Python's slicing. The ranges apply to the leading axes, or to `axes`; empty strides are all 1.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addOutput("y")
      ->allowSurplusArgs();
  for (const char* name : {"begin", "end", "strides", "axes"})
    getOpDescriptor()->addInput(name, kIndexTypes, Presence::optional);
}

DECLARE_SHAPE_FN(strided_slice) { return slicedView(block).spec(); }

CUSTOM_OP_IMPL(strided_slice, 1, 1, false, 0, 0) {
  helpers::copy(block.launch(), slicedView(block), block.output(0));
  return Status::OK();
}
DECLARE_SYN(stridedslice, strided_slice);

DECLARE_SAMPLES(strided_slice) {
  return {{{noise({5, 19})}, "ranges=1,-1,4,0,1,-2"},
          {{noise({2, 3, 5})}, "ellipsis_mask=1 shrink_axis_mask=2 ranges=0,-2,0,0,1,1"},
          {{noise({5, 3}), NDArray::of<int>({1}, {1}), NDArray::of<int>({1}, {99})}}};
}

}  // namespace nd4j::ops
