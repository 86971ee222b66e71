#include "helpers/cpu/pad_rows.h"

namespace nd4j::cpu {

PadRows::PadRows(const Padding& padding) : mode(padding.mode) {
  int first = 0;
  int end = padding.rank;
  for (; end > 0 && padding.axes[end - 1].isIdentity(); --end) cell *= padding.axes[end - 1].input;
  for (; first < end && padding.axes[first].isIdentity(); ++first) blocks *= padding.axes[first].input;
  outer_[0] = {blocks};
  for (int axis = first; axis < end; ++axis) {
    const PadAxis& each = padding.axes[axis];
    crops = crops || each.kept() < each.input;
    if (axis == end - 1) {
      row = each;
    } else {
      outer_[outerCount_++] = each;
      rowsPerBlock *= each.output();
      inputRowsPerBlock *= each.input;
    }
  }
  left = std::clamp<int64_t>(row.before, 0, row.output());
  middle = row.kept();
  right = row.output() - left - middle;
}

void PadRows::findBorderSources(int64_t* offsets) const {
  for (int64_t border = 0; border < left + right; ++border) {
    offsets[border] = row.sourceOf(border < left ? border : border + middle, mode) * cell;
  }
}

}  // namespace nd4j::cpu
