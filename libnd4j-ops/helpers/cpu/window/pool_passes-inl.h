// Carries out a PoolPlan on one tile.
#if defined(ND4J_POOL_PASSES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_POOL_PASSES_INL_H
#undef ND4J_POOL_PASSES_INL_H
#else
#define ND4J_POOL_PASSES_INL_H
#endif

#include "helpers/cpu/window/channel_walker-inl.h"
#include "helpers/cpu/window/lane_walker-inl.h"
#include "helpers/cpu/window/pool_plan.h"
#include "helpers/cpu/window/span_walker-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// One thread's work on the tiles of a plan.
template <class T>
class PoolPasses {
 public:
  using Tile = typename PoolPlan<T>::Tile;
  using Walker = typename PoolPlan<T>::Walker;

  explicit PoolPasses(const PoolPlan<T>& plan)
      : plan_(plan),
        depthTaps_(plan.depth.mostSources()),
        rowTaps_(plan.height.mostSources() * (plan.isSeparable() ? 1 : plan.depth.mostSources())),
        cellTaps_(plan.walker() != Walker::channels
                      ? 0
                      : plan.width.mostSources() *
                            (plan.isSeparable() ? 1 : plan.depth.mostSources() * plan.height.mostSources())) {}

  /// Reduces all axes at once.
  template <class R>
  void direct(const R& reducer, const Tile& tile) const {
    const int64_t together = plan_.depth.isIdentity() && plan_.depth.targets() == 1 ? tile.slabs : 1;
    for (int64_t slab = tile.firstSlab; slab < tile.firstSlab + tile.slabs; slab += together) {
      Runs runs = slabRuns(slab);
      runs.outer = {together, {plan_.sourceSlab(), plan_.targetSlab()}};
      sweep(plan_.height, tile.firstRow, tile.firstRow + tile.rows,
            {plan_.sourceRow(), plan_.targetRow(), plan_.width.sources()}, depthTapsOf(slab), runs, rowTaps_.data(),
            [&](Taps<T> taps, const Runs& rows) { reduceWidth(reducer, {0, plan_.sourceLength()}, taps, rows, tile); });
    }
  }

  /// Reduces depth, then height, then width. The first pass applies `First`, and the others `Rest`.
  template <class First, class Rest>
  void separable(const T* source, T* target, const Tile& tile) const {
    const bool hasDepth = !plan_.depth.isIdentity();
    const bool hasHeight = !plan_.height.isIdentity();
    const int64_t row = plan_.sourceRow();
    const Span sourceRows = hasDepth ? plan_.height.sourceRange(tile.firstRow, tile.firstRow + tile.rows) : Span{};
    const Buffer afterDepth(tile.slabs * sourceRows.count * row);
    const Buffer afterHeight(hasHeight ? tile.slabs * tile.rows * row : 0);

    // Each pass reads `from`, where the tile's first slab has its row 0 at `origin`.
    const T* from = source;
    int64_t origin = tile.firstSlab * plan_.sourceSlab();
    int64_t slabPitch = plan_.sourceSlab();
    Readable readable{0, plan_.sourceLength()};
    const auto withReducer = [&](T* to, const auto& pass) {
      from == source ? pass(First{{from, to}}) : pass(Rest{{from, to}});
    };
    const auto moveTo = [&](const Buffer& buffer, int64_t firstRow, int64_t rows) {
      from = buffer.data();
      origin = -firstRow * row;
      slabPitch = rows * row;
      readable = buffer.readable();
    };

    if (hasDepth) {
      First reducer{{source, afterDepth.data()}};
      for (int64_t slab = 0; slab < tile.slabs && sourceRows.count > 0; ++slab) {
        const Runs whole = slabRuns(tile.firstSlab + slab);
        const Place first{whole.first.source + sourceRows.first * row, slab * sourceRows.count * row};
        reduceRuns(reducer, depthTapsOf(tile.firstSlab + slab), {first, sourceRows.count * row, {}, {}, whole.scale});
      }
      moveTo(afterDepth, sourceRows.first, sourceRows.count);
    }
    if (hasHeight) {
      withReducer(afterHeight.data(), [&](auto reducer) {
        const Runs slabs{{origin, -tile.firstRow * row}, row, {}, {tile.slabs, {slabPitch, tile.rows * row}}};
        sweep(plan_.height, tile.firstRow, tile.firstRow + tile.rows, {row, row}, Taps<T>(kOwnRow<T>), slabs,
              rowTaps_.data(), [&](Taps<T> taps, const Runs& runs) { reduceRuns(reducer, taps, runs); });
      });
      moveTo(afterHeight, tile.firstRow, tile.rows);
    }
    withReducer(target, [&](auto reducer) {
      const Place first{origin + tile.firstRow * row,
                        tile.firstSlab * plan_.targetSlab() + tile.firstRow * plan_.targetRow()};
      reduceWidth(reducer, readable, kOwnRow<T>,
                  {first, plan_.targetRow(), {tile.slabs * tile.rows, {row, plan_.targetRow()}}}, tile);
    });
  }

 private:
  /// Scratch with margins, so that whole loads may reach past its rows.
  class Buffer {
   public:
    explicit Buffer(int64_t length) : memory_(length + 2 * kMargin), length_(length) {}
    T* data() const { return memory_.data() + kMargin; }
    Readable readable() const { return {-kMargin, length_ + kMargin}; }

   private:
    static constexpr int64_t kMargin = 1024;
    Scratch<T> memory_;
    int64_t length_;
  };

  /// The start of a slab's targets and of its outer index's sources.
  Runs slabRuns(int64_t slab) const {
    const int64_t depth = slab % plan_.depth.targets();
    const Place first{slab / plan_.depth.targets() * plan_.depth.sources() * plan_.sourceSlab(),
                      slab * plan_.targetSlab()};
    return {first, plan_.targetRow(), {}, {}, plan_.depth.scaleOf(depth)};
  }

  Taps<T> depthTapsOf(int64_t slab) const {
    const int64_t depth = slab % plan_.depth.targets();
    return extendTaps(Taps<T>(kOwnRow<T>), plan_.depth, depth, plan_.depth.sourcesOf(depth),
                      {plan_.sourceSlab(), 0, plan_.height.sources() * plan_.width.sources()}, depthTaps_.data());
  }

  template <class R>
  void reduceWidth(const R& reducer, Readable readable, Taps<T> taps, Runs rows, const Tile& tile) const {
    if (plan_.walker() == Walker::lanes) {
      return reduceRows(reducer, plan_.table(), readable, taps, rows, tile.firstColumn * plan_.channels,
                        tile.endColumn * plan_.channels);
    }
    if constexpr (!std::is_same_v<R, SumReducer<T, Term::weighted>>) {  // spans only go forward
      if (plan_.walker() == Walker::spans)
        return reduceSpans(reducer, plan_.width, taps, rows, tile.firstColumn, tile.endColumn);
    }
    if (rows.inner.count == 1 && plan_.channels == 1) std::swap(rows.inner, rows.outer);
    for (int64_t outer = 0; outer < rows.outer.count; ++outer) {
      const Runs cells{rows.first + rows.outer.step * outer, plan_.channels, {}, rows.inner, rows.scale};
      for (int64_t column = tile.firstColumn; column < tile.endColumn; column += plan_.columnsAtOnce()) {
        sweep(plan_.width, column, std::min(column + plan_.columnsAtOnce(), tile.endColumn),
              {plan_.channels, plan_.channels, 1}, taps, cells, cellTaps_.data(),
              [&](Taps<T> cellTaps, const Runs& runs) { reduceRuns(reducer, cellTaps, runs); });
      }
    }
  }

  const PoolPlan<T>& plan_;
  Scratch<Tap<T>> depthTaps_;
  Scratch<Tap<T>> rowTaps_;
  Scratch<Tap<T>> cellTaps_;
};

/// Calls `visit(passes, tile)` for each tile, on the context's threads.
template <class T, class Visit>
void forEachTile(const LaunchContext& launch, const PoolPlan<T>& plan, const Visit& visit) {
  launch.parallelFor(plan.tileCount(), plan.tileCost(), [&](int64_t begin, int64_t end) {
    const PoolPasses<T> passes(plan);
    for (int64_t index = begin; index < end; ++index) visit(passes, plan.tile(index));
  });
}

/// Reduces every window, and then calls `afterTile(targets, count)` on each tile's results while they are cached.
template <class First, class Rest = First, class T = typename First::T>
void reduceWindows(const LaunchContext& launch, const Window& window, Direction direction, Divisor divisor,
                   const T* source, T* target, void (*afterTile)(T*, int64_t) = nullptr) {
  const PoolPlan<T> plan(window, direction, divisor, kLanes<T>, false);
  forEachTile(launch, plan, [&](const PoolPasses<T>& passes, const auto& tile) {
    if (plan.isSeparable()) {
      passes.template separable<First, Rest>(source, target, tile);
    } else {
      First reducer{{source, target}};
      passes.direct(reducer, tile);
    }
    if (afterTile == nullptr || plan.splitsRows()) return;
    afterTile(target + tile.firstSlab * plan.targetSlab() + tile.firstRow * plan.targetRow(),
              tile.slabs * tile.rows * plan.targetRow());
  });
  if (afterTile != nullptr && plan.splitsRows()) afterTile(target, plan.slabs() * plan.targetSlab());
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
