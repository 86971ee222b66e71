#include "helpers/cpu/window/lane_table.h"

#include <bit>
#include <limits>

namespace nd4j::cpu {
namespace {

/// The fewest rows that fill nine tenths of their vectors' lanes.
int64_t rowsToFill(int64_t rowLength, int64_t lanes) {
  int64_t rows = 1;
  while (rows * rowLength * 10 < ceilDivide(rows * rowLength, lanes) * lanes * 9) ++rows;
  return rows;
}

/// Calls `visit(lane)` for each bit that is set.
template <class Visit>
void forEachLane(std::uint64_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace

template <class T>
LaneTable<T>::LaneTable(const Row& row) {
  const AxisWalk& walk = row.walk;
  const int64_t rowLength = walk.targets() * row.channels;
  // Joining rows costs nothing if the next row's windows carry on in step, and pays anyway for very narrow ones.
  const bool inStep =
      !walk.axis().adaptive && static_cast<double>(row.sourcePitch) * static_cast<double>(walk.period()) ==
                                   static_cast<double>(rowLength) * static_cast<double>(walk.advance());
  const bool joins = row.sourcePitch > 0 && (inStep || 2 * rowLength <= row.lanes);
  const int64_t rows = joins ? rowsToFill(rowLength, row.lanes) : 1;
  usable_ = build(row, rows) || (rows > 1 && build(row, 1));
  if (!usable_) return;
  // Only the widest vectors have a quick shuffle of two.
  if (row.lanes < kMaxLanes && vectorsPerLoad_ > 1 && walk.advance() > 1 && walk.advance() <= kMaxVectors)
    findPhases(static_cast<int>(walk.advance()));
  findReach(row.lanes);
}

template <class T>
bool LaneTable<T>::build(const Row& row, int64_t rows) {
  const AxisWalk& walk = row.walk;
  rowsPerLine_ = rows;
  stripCount_ = loadCount_ = vectorsPerLoad_ = 0;

  // Narrower strips keep a large stride's sources within reach of one load.
  const int64_t stride = rows > 1 || walk.axis().adaptive ? ceilDivide(walk.sources(), walk.targets()) : 1;
  const int64_t lanes = std::clamp<int64_t>(kMaxVectors * row.lanes / std::max(stride, walk.advance()), 1, row.lanes);
  const int64_t length = rows * walk.targets() * row.channels;
  const int64_t period = std::min(walk.period(), lanes + 1) * row.channels;
  const int64_t regularWidth = lanes / period * period;
  const int64_t regularBegin = walk.regular().first * row.channels;
  const int64_t regularEnd = regularBegin + walk.regular().count * row.channels;
  for (int64_t target = 0; target < length;) {
    const bool isRegular =
        rows == 1 && regularWidth > 0 && target >= regularBegin && regularEnd - target >= 2 * regularWidth;
    const int64_t width = isRegular ? regularWidth : std::min(lanes, length - target);
    const int64_t repeats = isRegular ? (regularEnd - target) / width : 1;
    if (!addStrip(row, target, width, repeats)) return false;
    target += width * repeats;
  }
  return true;
}

template <class T>
bool LaneTable<T>::addStrip(const Row& row, int64_t target, int64_t width, int64_t repeats) {
  const AxisWalk& walk = row.walk;
  const WindowAxis& axis = walk.axis();
  const int64_t slots = row.onlyTap >= 0 ? 1 : row.tapPitch > 0 ? axis.kernel : walk.slots();
  if (slots > kMaxSlots || loadCount_ > kCapacity || stripCount_ == kCapacity) return false;

  // A slot gathers the sources that one load serves: in each lane, the same tap.
  Load* const loads = loads_.data() + loadCount_;
  std::array<std::array<int64_t, kMaxLanes>, kMaxSlots> sources;
  std::fill_n(loads, slots, Load{});
  const int64_t cellAdvance = repeats > 1 ? width / row.channels / walk.period() * walk.advance() : 0;
  Strip& strip =
      strips_[stripCount_++] = {{}, {}, target, width, repeats, cellAdvance * row.channels, cellAdvance, {}, {}};

  int64_t channel = target % row.channels;
  int64_t position = target / row.channels % walk.targets();
  int64_t rowOffset = target / row.channels / walk.targets() * row.sourcePitch;
  for (int lane = 0; lane < width; ++lane) {
    const auto add = [&](int64_t slot, int64_t source, int64_t planeOffset) {
      sources[slot][lane] = rowOffset + planeOffset + source * row.channels + channel;
      loads[slot].validLanes |= std::uint64_t{1} << lane;
      loads[slot].valid[lane] = -1;
      loads[slot].cells[lane] = static_cast<Int>(source);
      loads[slot].weights[lane] = static_cast<T>(walk.weightOf(source));
    };
    strip.scales[lane] = static_cast<T>(walk.scaleOf(position));
    if (row.onlyTap >= 0) {
      const int64_t source = axis.cell(position, row.onlyTap);
      if (source >= 0 && source < axis.input) add(0, source, 0);
    } else {
      const Span span = walk.sourcesOf(position);
      strip.firstCells[lane] = static_cast<Int>(span.count > 0 ? span.first : -1);
      for (int64_t j = 0; j < span.count; ++j) {
        const int64_t slot = row.tapPitch > 0 ? axis.tapAt(span[j], position) : span.skipped + j;
        add(slot, span[j], slot * row.tapPitch);
      }
    }
    if (++channel < row.channels) continue;
    channel = 0;
    if (++position < walk.targets()) continue;
    position = 0;
    rowOffset += row.sourcePitch;
  }

  Load* kept = loads;
  for (int64_t slot = 0; slot < slots; ++slot) {
    Load& load = loads[slot];
    if (load.validLanes == 0) continue;
    load.isWhole = std::popcount(load.validLanes) == width;
    const int firstLane = std::countr_zero(load.validLanes);
    int64_t lowest = std::numeric_limits<int64_t>::max();
    int64_t highest = 0;
    bool consecutive = true;
    forEachLane(load.validLanes, [&](int lane) {
      lowest = std::min(lowest, sources[slot][lane]);
      highest = std::max(highest, sources[slot][lane]);
      consecutive = consecutive && sources[slot][lane] - lane == sources[slot][firstLane] - firstLane;
    });
    const int64_t vectors = consecutive ? 0 : ceilDivide(highest - lowest + 1, row.lanes);
    if (vectors > kMaxVectors) return false;
    vectorsPerLoad_ = std::max(vectorsPerLoad_, vectors > 2 ? kMaxVectors : static_cast<int>(vectors));
    load.offset = consecutive ? lowest - firstLane : lowest;
    // The previous tap's vectors, if they serve, are more likely to be aligned.
    const int64_t previous = kept > loads ? kept[-1].offset : load.offset;
    if (!consecutive && previous <= lowest && highest < previous + vectors * row.lanes) load.offset = previous;
    forEachLane(load.validLanes,
                [&](int lane) { load.shuffle[lane] = static_cast<Int>(sources[slot][lane] - load.offset); });
    *kept++ = load;
  }
  strip.loads = {loads, kept};
  loadCount_ += kept - loads;
  return true;
}

template <class T>
void LaneTable<T>::findPhases(int stride) {
  const auto shiftOf = [&](const Load& load, int lane) { return load.shuffle[lane] - lane * stride; };
  const std::span loads(loads_.data(), loadCount_);
  bool even = true;
  for (const Load& load : loads) {
    const Int shift = shiftOf(load, std::countr_zero(load.validLanes));
    forEachLane(load.validLanes, [&](int lane) { even = even && shiftOf(load, lane) == shift; });
  }
  if (!even) return;
  phases_ = stride;
  vectorsPerLoad_ = stride > 2 ? kMaxVectors : 2;
  for (Load& load : loads) {
    load.offset += shiftOf(load, std::countr_zero(load.validLanes));
    forEachLane(load.validLanes, [&](int lane) { load.shuffle[lane] = lane * stride; });
  }
  for (const Strip& strip : line().strips) {
    for (int64_t first = 0; first + stride <= std::ssize(strip.loads); ++first) {
      Load* const group = &strip.loads[first];
      group->leadsPhases = true;
      for (int i = 0; i < stride; ++i) group->leadsPhases &= group[i].isWhole && group[i].offset == group->offset + i;
    }
  }
}

template <class T>
void LaneTable<T>::findReach(int64_t lanes) {
  for (Strip& strip : std::span(strips_.data(), stripCount_)) {
    if (!strip.loads.empty()) {
      const auto [lowest, highest] = std::ranges::minmax_element(strip.loads, {}, &Load::offset);
      strip.reach = {lowest->offset, highest->offset + std::max(vectorsPerLoad_, 1) * lanes};
    }
    reach_ = {std::min(reach_.begin, strip.reach.begin),
              std::max(reach_.end, strip.reach.end + (strip.repeats - 1) * strip.sourceAdvance)};
    mostRepeats_ = std::max(mostRepeats_, strip.repeats);
  }
}

template class LaneTable<float>;
template class LaneTable<double>;

}  // namespace nd4j::cpu
