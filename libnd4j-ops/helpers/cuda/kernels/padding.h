#pragma once

#include "helpers/cuda/kernels/divider.h"
#include "helpers/cuda/kernels/elements.h"
#include "nd4j/helpers/padding.h"
#include "nd4j/helpers/window.h"

namespace nd4j::cuda {

/// The threads of one row of y take its units in turn, so that they find the row's source once for several.
template <class Unit>
struct Pad {
  Padding padding;
  /// y's sizes, but for the last axis the number of threads in a row.
  std::array<Divider, kMaxRank> sizes;
  Unit constant;
  const Unit* x;
  Unit* y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const int last = padding.rank - 1;
    const PadAxis row = padding.axes[last];
    const int64_t first = sizes[last].split(thread);
    Unit* const target = y + thread * row.output();
    bool hasSource = true;
    int64_t source = 0;
    int64_t stride = row.input;
    for (int axis = last - 1; axis >= 0; stride *= padding.axes[axis--].input) {
      const int64_t along = padding.axes[axis].sourceOf(sizes[axis].split(thread), padding.mode);
      hasSource = hasSource && along >= 0;
      source += along * stride;
    }
    for (int64_t cell = first; cell < row.output(); cell += sizes[last].size()) {
      const int64_t along = hasSource ? row.sourceOf(cell, padding.mode) : -1;
      Unit value = constant;
      if (along >= 0) value = x[source + along];
      target[cell] = value;
    }
  }
};

/// The inverse of PadAxis::sourceOf(): the output cells that show one input cell.
class Copies {
 public:
  constexpr Copies(const PadAxis& axis, int64_t cell, PadMode mode) {
    const int64_t own = cell + axis.before;
    const int64_t last = axis.output() - 1;
    const int64_t phase = cell - axis.firstKept();
    const int64_t reach = std::max(axis.before, axis.after);
    if (mode == PadMode::edge) {
      const int64_t first = cell == 0 ? 0 : std::max<int64_t>(own, 0);
      direct_ = {first, std::max<int64_t>((cell == axis.input - 1 ? last : std::min(own, last)) - first + 1, 0)};
    } else if (own < 0 || own > last) {
      return;  // cropped
    } else if (mode == PadMode::constant || (phase > reach && phase + reach + 1 < axis.kept())) {
      direct_ = {own, 1};
    } else {
      const int64_t period = axis.period(mode);
      const auto repeats = [&](int64_t at) {
        return Span{at % period, floorDivide(last - at % period, period) + 1, period};
      };
      const int64_t mirror = period - phase - (mode == PadMode::symmetric ? 1 : 0);
      direct_ = repeats(own);
      if (mirror >= axis.kept() && mirror < period) mirrored_ = repeats(own - phase + mirror);
    }
  }

  constexpr int64_t count() const { return direct_.count + mirrored_.count; }
  constexpr int64_t operator[](int64_t copy) const {
    return copy < direct_.count ? direct_[copy] : mirrored_[copy - direct_.count];
  }

 private:
  Span direct_;
  Span mirrored_;
};

/// A thread for each cell of dx, which sums the cells of dy that show it.
template <class T>
struct PadGradient {
  Padding padding;
  std::array<Divider, kMaxRank> sizes;  ///< Of dx.
  const T* dy;
  T* dx;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    SumOf<T> sum = 0;
    // Most cells have one copy, which the first round both counts and finds.
    for (int64_t copy = 0, count = 1; copy < count; ++copy) {
      int64_t rest = thread;
      int64_t choice = copy;
      int64_t offset = 0;
      int64_t stride = 1;
      count = 1;
      for (int axis = padding.rank - 1; axis >= 0; stride *= padding.axes[axis--].output()) {
        const Copies copies(padding.axes[axis], sizes[axis].split(rest), padding.mode);
        count *= copies.count();
        offset += copies[choice == 0 ? 0 : choice % copies.count()] * stride;
        if (choice != 0) choice /= copies.count();
      }
      if (count > 0) sum += widen(dy[offset]);
    }
    dx[thread] = narrow<T>(sum);
  }
};

}  // namespace nd4j::cuda
