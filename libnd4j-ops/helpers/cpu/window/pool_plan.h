#pragma once

#include <optional>

#include "helpers/cpu/window/lane_table.h"

namespace nd4j::cpu {

/// How one call walks its windows. Arrays are [outer, depth, height, width, channels]; a slab is the rows of one
/// outer index and one target depth.
template <class T>
class PoolPlan {
 public:
  /// Which walker takes the width axis.
  enum class Walker : std::uint8_t { channels, lanes, spans };

  /// Targets that one thread computes at a time: several whole slabs, or a band of one slab's rows.
  struct Tile {
    int64_t firstSlab;
    int64_t slabs;
    int64_t firstRow;
    int64_t rows;
    /// All of each row, unless the rows are too few and too long to share out whole.
    int64_t firstColumn;
    int64_t endColumn;
  };

  /// `tracksCells` rules out passes that lose the sources' positions.
  PoolPlan(const Window& window, Direction direction, Divisor divisor, int64_t lanes, bool tracksCells);

  const int64_t outer;
  const int64_t channels;
  const AxisWalk depth;
  const AxisWalk height;
  const AxisWalk width;

  Walker walker() const { return walker_; }
  /// For Walker::lanes.
  const LaneTable<T>& table() const { return *table_; }  // NOLINT(bugprone-unchecked-optional-access)
  /// Whether to reduce one axis at a time, through buffers that stay cached, rather than all at once.
  bool isSeparable() const { return separable_; }

  /// How many targets of a row the channel walker takes before it moves to the next row.
  int64_t columnsAtOnce() const { return columnsAtOnce_; }

  int64_t sourceRow() const { return width.sources() * channels; }
  int64_t targetRow() const { return width.targets() * channels; }
  int64_t sourceSlab() const { return height.sources() * sourceRow(); }
  int64_t targetSlab() const { return height.targets() * targetRow(); }
  int64_t sourceLength() const { return outer * depth.sources() * sourceSlab(); }
  int64_t slabs() const { return outer * depth.targets(); }

  int64_t tileCount() const { return ceilDivide(slabs(), tileSlabs_) * bands_ * pieces_; }
  bool splitsRows() const { return pieces_ > 1; }
  /// The bytes that a tile moves.
  int64_t tileCost() const;
  Tile tile(int64_t index) const {
    const int64_t piece = index % pieces_;
    index /= pieces_;
    const int64_t firstSlab = index / bands_ * tileSlabs_;
    const int64_t firstRow = index % bands_ * tileRows_;
    return {firstSlab,
            std::min(tileSlabs_, slabs() - firstSlab),
            firstRow,
            std::min(tileRows_, height.targets() - firstRow),
            width.targets() * piece / pieces_,
            width.targets() * (piece + 1) / pieces_};
  }

 private:
  PoolPlan(const Window& simplified, Direction direction, Divisor divisor);
  double channelTapCost(int64_t lanes) const;
  bool separatingPays(double widthTapCost) const;
  void chooseTiles();

  Walker walker_ = Walker::channels;
  std::optional<LaneTable<T>> table_;
  bool separable_ = false;
  int64_t tileSlabs_ = 1;
  int64_t tileRows_ = 1;
  int64_t bands_ = 1;
  int64_t pieces_ = 1;
  int64_t columnsAtOnce_ = 1;
};

extern template class PoolPlan<float>;
extern template class PoolPlan<double>;

}  // namespace nd4j::cpu
