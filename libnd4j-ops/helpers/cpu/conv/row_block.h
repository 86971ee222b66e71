#pragma once

#include <array>

#include "helpers/cpu/conv/panel_product.h"

namespace nd4j::cpu {

/// The output positions that meet the weights together, in runs of one region each.
class RowBlock {
 public:
  using Row = PanelProduct::Row;
  static constexpr std::int64_t kMostRows = 288;

  struct Run {
    std::int64_t region;
    const Row* first;
    std::size_t count;
  };

  explicit RowBlock(std::int64_t capacity) : capacity_(capacity) {}

  std::int64_t room() const { return capacity_ - rowCount_; }
  std::span<const Run> runs() const { return std::span(runs_).first(runCount_); }

  /// Adds `count` rows that are `step` apart.
  void add(std::int64_t region, Row row, const Row& step, std::int64_t count) {
    Row* const first = &rows_[rowCount_];
    if (runCount_ == 0 || runs_[runCount_ - 1].region != region) runs_[runCount_++] = {region, first, 0};
    runs_[runCount_ - 1].count += count;
    rowCount_ += count;
    for (Row& next : std::span(first, count)) {
      next = row;
      row = {row.source + step.source, row.target + step.target, row.addend + step.addend};
    }
  }

  void clear() { rowCount_ = runCount_ = 0; }

 private:
  std::array<Row, kMostRows> rows_;
  std::array<Run, kMostRows> runs_;
  std::int64_t capacity_;
  std::int64_t rowCount_ = 0;
  std::int64_t runCount_ = 0;
};

}  // namespace nd4j::cpu
