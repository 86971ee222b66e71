#pragma once

#include <span>

#include "helpers/cpu/window/axis_walk.h"

namespace nd4j::cpu {

/// The offsets [begin, end) of a source.
struct Readable {
  int64_t begin;
  int64_t end;
};

/// A recipe for computing a row of targets a vector at a time when neighbouring lanes have different windows: for
/// each strip of targets and each tap, where to load, how to shuffle, and which lanes count. It covers strides,
/// borders, dilation, few channels and narrow rows alike, and is built once for all the rows of a call.
template <class T>
class LaneTable {
 public:
  using Int = std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>;
  static constexpr int kMaxLanes = 64 / sizeof(T);
  /// The most vectors that one tap's lanes may be spread over.
  static constexpr int kMaxVectors = 4;

  /// What the row is.
  struct Row {
    const AxisWalk& walk;
    int64_t lanes;
    int64_t channels = 1;
    /// If rows are handed over this far apart in the source, and side by side in the target, several may be joined
    /// into one line that fills its vectors better. 0 if not.
    int64_t sourcePitch = 0;
    /// For folding: the distance between the planes of two taps.
    int64_t tapPitch = 0;
    /// For unfolding: the one tap to read.
    int64_t onlyTap = -1;
  };

  struct alignas(64) Load {
    std::array<Int, kMaxLanes> shuffle;  ///< Each lane's source, counted from `offset`.
    std::array<Int, kMaxLanes> cells;
    std::array<T, kMaxLanes> weights;
    std::array<Int, kMaxLanes> valid;  ///< -1 or 0, for the targets whose masks are vectors.
    int64_t offset;
    std::uint64_t validLanes;  ///< One bit each.
    bool isWhole;              ///< Whether all the strip's lanes are valid.
    /// Whether this load and the next phases() - 1 are whole and one source apart, and so come from the same vectors.
    bool leadsPhases;
  };

  struct alignas(64) Strip {
    std::array<T, kMaxLanes> scales;
    std::array<Int, kMaxLanes> firstCells;  ///< -1 in a lane without sources.
    int64_t target;
    int64_t width;
    /// The strip repeats at the next `width` targets, with its sources this much further on.
    int64_t repeats;
    int64_t sourceAdvance;
    int64_t cellAdvance;
    std::span<Load> loads;
    Readable reach;  ///< What the loads of its first repeat touch.
  };

  /// The strips of `rows` joined rows.
  struct Line {
    std::span<const Strip> strips;
    int64_t rows;
    Readable reach;  ///< May lie a little outside the line.
  };

  explicit LaneTable(const Row& row);

  /// False if the windows are too large or too scattered for a table.
  bool isUsable() const { return usable_; }
  Line line() const { return {{strips_.data(), stripCount_}, rowsPerLine_, reach_}; }
  int64_t mostRepeats() const { return mostRepeats_; }
  /// How many vectors each load shuffles: 0 if its lanes are consecutive sources, else 1, 2 or kMaxVectors.
  int vectorsPerLoad() const { return vectorsPerLoad_; }
  /// 2, 3 or 4 if every load's lanes are that far apart and are best split off without a shuffle table; else 1.
  int phases() const { return phases_; }

 private:
  static constexpr int64_t kMaxSlots = 128;
  static constexpr int64_t kCapacity = 2048;

  bool build(const Row& row, int64_t rows);
  bool addStrip(const Row& row, int64_t target, int64_t width, int64_t repeats);
  void findPhases(int stride);
  void findReach(int64_t lanes);

  Scratch<Strip> strips_{kCapacity};
  Scratch<Load> loads_{kCapacity + kMaxSlots};
  std::size_t stripCount_ = 0;
  int64_t loadCount_ = 0;
  int64_t rowsPerLine_ = 1;
  int vectorsPerLoad_ = 0;
  int phases_ = 1;
  int64_t mostRepeats_ = 1;
  Readable reach_{};
  bool usable_ = false;
};

extern template class LaneTable<float>;
extern template class LaneTable<double>;

}  // namespace nd4j::cpu
