#include "graph/arena.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "array/memory.h"
#include "array/require.h"

namespace nd4j::graph {
namespace {

/// With more than this alive at once, the longest-lived get space of their own. That keeps the time linear.
constexpr std::size_t kMostCompeting = 128;

int64_t paddedSize(const Lifetime& lifetime) {
  constexpr int64_t kUnit = kAlignment;
  return (lifetime.bytes + kUnit - 1) / kUnit * kUnit;
}

int64_t peakOf(std::span<const Lifetime> lifetimes) {
  std::multimap<int, int64_t> sizeByLast;
  int64_t live = 0;
  int64_t peak = 0;
  for (const Lifetime& lifetime : lifetimes) {
    while (!sizeByLast.empty() && sizeByLast.begin()->first < lifetime.first) {
      live -= sizeByLast.extract(sizeByLast.begin()).mapped();
    }
    sizeByLast.emplace(lifetime.last, paddedSize(lifetime));
    live = checkedAdd(live, paddedSize(lifetime));
    peak = std::max(peak, live);
  }
  return peak;
}

struct Conflicts {
  std::vector<std::vector<int>> of;
  std::vector<bool> standsAlone;
};

Conflicts findConflicts(std::span<const Lifetime> lifetimes) {
  Conflicts conflicts{std::vector<std::vector<int>>(lifetimes.size()), std::vector<bool>(lifetimes.size())};
  std::vector<int> live;
  for (int index = 0; index < std::ssize(lifetimes); ++index) {
    std::erase_if(live, [&](int other) { return lifetimes[other].last < lifetimes[index].first; });
    conflicts.of[index] = live;
    for (const int other : live) conflicts.of[other].push_back(index);
    live.push_back(index);
    if (live.size() <= kMostCompeting) continue;
    const auto longest = std::ranges::max_element(live, {}, [&](int other) { return lifetimes[other].last; });
    conflicts.standsAlone[*longest] = true;
    live.erase(longest);
  }
  return conflicts;
}

/// The start of the smallest gap between the `taken` ranges that holds `size` bytes, or else their end.
int64_t tightestGap(std::vector<std::pair<int64_t, int64_t>>& taken, int64_t size) {
  std::ranges::sort(taken);
  int64_t end = 0;
  int64_t bestStart = -1;
  int64_t bestGap = INT64_MAX;
  for (const auto& [begin, rangeEnd] : taken) {
    if (const int64_t gap = begin - end; gap >= size && gap < bestGap) {
      bestStart = end;
      bestGap = gap;
    }
    end = std::max(end, rangeEnd);
  }
  return bestStart >= 0 ? bestStart : end;
}

}  // namespace

Arena packArena(std::span<const Lifetime> lifetimes) {
  const Conflicts conflicts = findConflicts(lifetimes);
  std::vector<int> order(lifetimes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int index) {
    return std::tuple<bool, int64_t, int>(conflicts.standsAlone[index], -lifetimes[index].bytes, index);
  });

  Arena arena{std::vector<int64_t>(lifetimes.size(), -1), 0, peakOf(lifetimes)};
  std::vector<std::pair<int64_t, int64_t>> taken;
  for (const int index : order) {
    taken.clear();
    for (const int other : conflicts.of[index]) {
      const int64_t offset = arena.offsets[other];
      if (offset >= 0) taken.emplace_back(offset, offset + paddedSize(lifetimes[other]));
    }
    const int64_t size = paddedSize(lifetimes[index]);
    arena.offsets[index] = conflicts.standsAlone[index] ? arena.bytes : tightestGap(taken, size);
    arena.bytes = std::max(arena.bytes, checkedAdd(arena.offsets[index], size));
  }
  return arena;
}

}  // namespace nd4j::graph
