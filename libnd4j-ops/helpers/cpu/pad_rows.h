#pragma once

#include "nd4j/helpers/padding.h"

namespace nd4j::cpu {

/// A padding as rows along its last padded axis. The unpadded axes after that one make up a cell, and those before
/// the first padded axis count blocks, which share no element.
class PadRows {
 public:
  explicit PadRows(const Padding& padding);

  PadMode mode;
  int64_t blocks = 1;
  int64_t rowsPerBlock = 1;  ///< Of the padded array.
  int64_t inputRowsPerBlock = 1;
  int64_t cell = 1;
  PadAxis row;
  /// A padded row is `left` border cells, `middle` cells of the input from row.firstKept() on, and `right` more.
  int64_t left = 0;
  int64_t middle = 0;
  int64_t right = 0;
  bool crops = false;

  /// Fills in the offset in an input row of each border cell's source, left ones first.
  void findBorderSources(int64_t* offsets) const;

  /// Calls `visit(padded row, input row, count, isBorder)` for stretches of `count` consecutive rows of both arrays
  /// that cover the padded rows [begin, end). The input row is -1 for the constant.
  template <class Visit>
  void forEachStretch(int64_t begin, int64_t end, const Visit& visit) const {
    const PadAxis& last = outer_[outerCount_ - 1];
    Dims position = Dims::filled(outerCount_, 0);
    int64_t rest = begin;
    for (int axis = outerCount_ - 1; axis >= 0; --axis) {
      position[axis] = rest % outer_[axis].output();
      rest /= outer_[axis].output();
    }
    while (begin < end) {
      int64_t source = 0;
      bool isBorder = false;
      for (int axis = 0; axis < outerCount_; ++axis) {
        const int64_t along = outer_[axis].sourceOf(position[axis], mode);
        source = source < 0 || along < 0 ? -1 : source * outer_[axis].input + along;
        isBorder = isBorder || along < 0 || along != position[axis] - outer_[axis].before;
      }
      const int64_t inLast = position.back() - last.before;
      const bool isKept = inLast >= 0 && inLast < last.input;
      const int64_t constants = mode != PadMode::constant ? 1 : inLast < 0 ? -inLast : last.output();
      const int64_t count = std::min(
          {isKept ? last.firstKept() + last.kept() - inLast : constants, last.output() - position.back(), end - begin});
      visit(begin, source, count, isBorder);
      begin += count;
      position.back() += count;
      for (int axis = outerCount_ - 1; axis > 0 && position[axis] == outer_[axis].output(); --axis) {
        position[axis] = 0;
        ++position[axis - 1];
      }
    }
  }

 private:
  std::array<PadAxis, kMaxRank> outer_;  ///< The blocks, and the other axes before the row's.
  int outerCount_ = 1;
};

}  // namespace nd4j::cpu
