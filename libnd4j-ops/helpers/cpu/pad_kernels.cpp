#include "helpers/cpu/pad_kernels.h"

#include "helpers/cpu/pad_rows.h"
#include "helpers/element_bits.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/pad_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

// Rows are often a few vectors long, where a call to memcpy costs as much as the copy.
template <class T>
HWY_INLINE void copyRun(const T* from, T* to, int64_t count) {
  if (count < kLanes<T>) return FirstLanes<T>(count).store(FirstLanes<T>(count).load(from), to);
  for (int64_t at = 0; at < count - kLanes<T>; at += kLanes<T>) store(load(from + at), to + at);
  store(load(from + count - kLanes<T>), to + count - kLanes<T>);
}

/// Copies the run that goes backward from `from`.
template <class T>
HWY_INLINE void reverseRun(const T* __restrict from, T* __restrict to, int64_t count) {
  for (int64_t at = 0; at < count; ++at) to[at] = from[-at];
}

template <class T>
HWY_INLINE void fillRun(T value, T* to, int64_t count) {
  forEachVector<T>(count, [=](int64_t at, const auto& lanes) { lanes.store(splat(value), to + at); });
}

template <class T>
HWY_INLINE void addRun(const T* from, T* to, int64_t count) {
  forEachVector<T>(count, [=](int64_t at, const auto& lanes) {
    lanes.store(hn::Add(lanes.load(to + at), lanes.load(from + at)), to + at);
  });
}

/// The geometry of a row in elements, by value so that it stays in registers.
struct Row {
  int64_t cell;
  int64_t left;
  int64_t right;
  int64_t firstKept;
  int64_t middle;
  int64_t input;
  int64_t output;
  const int64_t* borderSources;  ///< Null for the constant.

  Row(const PadRows& rows, const int64_t* sources)
      : cell(rows.cell),
        left(rows.left),
        right(rows.right),
        firstKept(std::min(rows.row.firstKept(), rows.row.input) * cell),
        middle(rows.middle * cell),
        input(rows.row.input * cell),
        output(rows.row.output() * cell),
        borderSources(sources) {}

  /// Rows this short are done a column at a time.
  bool isNarrow() const { return cell == 1 && output <= 12; }
  /// Rows this long are shared among any idle threads.
  bool isLong() const { return middle >= (1 << 16); }

  /// For cells of one element: where in the input row a column comes from, or -1 for the constant.
  int64_t sourceOf(int64_t column) const {
    if (column >= left && column < left + middle) return firstKept + column - left;
    return borderSources == nullptr ? -1 : borderSources[column < left ? column : column - middle];
  }
};

/// So many rows are still cached when their next column or their border has its turn.
constexpr int64_t kRowsAtOnce = 32;

template <class T>
HWY_INLINE void padBorder(const Row& row, const T* from, T value, T* to, int64_t firstCell, int64_t cells) {
  if (row.borderSources == nullptr) return fillRun(value, to, cells * row.cell);
  const int64_t* const sources = row.borderSources + firstCell;
  // In a border no wider than the row, neighbours' sources are at most a cell apart, so the ends tell the whole.
  const bool isWide = row.cell == 1 && cells >= 8 && cells <= row.middle;
  const int64_t distance = isWide ? sources[cells - 1] - sources[0] : 0;
  if (isWide && distance == cells - 1) {
    copyRun(from + sources[0], to, cells);
  } else if (isWide && distance == 1 - cells) {
    reverseRun(from + sources[0], to, cells);
  } else if (row.cell == 1) {
    for (int64_t i = 0; i < cells; ++i) to[i] = from[sources[i]];
  } else {
    for (int64_t i = 0; i < cells; ++i) copyRun(from + sources[i], to + i * row.cell, row.cell);
  }
}

template <class T, class CopyMiddle>
HWY_NOINLINE void padRows(const Row row, const T* from, T value, T* to, int64_t count, const CopyMiddle& copyMiddle) {
  for (; count > 0; --count, from += row.input, to += row.output) {
    padBorder(row, from, value, to, 0, row.left);
    copyMiddle(from + row.firstKept, to + row.left * row.cell, row.middle);
    padBorder(row, from, value, to + row.left * row.cell + row.middle, row.left, row.right);
  }
}

template <class T>
HWY_NOINLINE void padColumns(const Row row, const T* from, T value, T* to, int64_t count) {
  for (; count > 0; count -= kRowsAtOnce, from += kRowsAtOnce * row.input, to += kRowsAtOnce * row.output) {
    const int64_t rows = std::min(count, kRowsAtOnce);
    for (int64_t column = 0; column < row.output; ++column) {
      const int64_t source = row.sourceOf(column);
      const T* const cells = source < 0 ? &value : from + source;
      const int64_t step = source < 0 ? 0 : row.input;
#pragma GCC unroll 4
      for (int64_t i = 0; i < rows; ++i) to[i * row.output + column] = cells[i * step];
    }
  }
}

template <class T>
void padStretch(const LaunchContext& launch, const Row& row, const T* from, T value, T* to, int64_t count) {
  if (row.isNarrow()) return padColumns(row, from, value, to, count);
  if (!row.isLong()) {
    return padRows(row, from, value, to, count,
                   [](const T* cells, T* middle, int64_t length) HWY_ATTR { copyRun(cells, middle, length); });
  }
  padRows(row, from, value, to, count, [&](const T* cells, T* middle, int64_t length) {
    launch.parallelFor(length, 2 * sizeof(T),
                       [&](int64_t begin, int64_t end) { std::copy(cells + begin, cells + end, middle + begin); });
  });
}

template <class T>
HWY_INLINE void addBorder(const Row& row, const T* from, T* to, int64_t firstCell, int64_t cells) {
  if (row.borderSources == nullptr) return;
  const int64_t* const sources = row.borderSources + firstCell;
  if (row.cell == 1) {
    for (int64_t i = 0; i < cells; ++i) to[sources[i]] += from[i];
  } else {
    for (int64_t i = 0; i < cells; ++i) addRun(from + i * row.cell, to + sources[i], row.cell);
  }
}

/// Gives padded rows' gradients to input rows, whose middles they overwrite or add to.
template <class T>
HWY_NOINLINE void unpadRows(const Row row, const T* from, T* to, int64_t count, bool adds) {
  for (int64_t i = 0; i < count; ++i) {
    const T* const middle = from + i * row.output + row.left * row.cell;
    adds ? addRun(middle, to + i * row.input + row.firstKept, row.middle)
         : copyRun(middle, to + i * row.input + row.firstKept, row.middle);
  }
  // In a loop of their own, the borders do not wait for the stores just made.
  for (; count > 0; --count, from += row.output, to += row.input) {
    addBorder(row, from, to, 0, row.left);
    addBorder(row, from + row.left * row.cell + row.middle, to, row.left, row.right);
  }
}

template <class T>
HWY_NOINLINE void unpadColumns(const Row row, const T* from, T* to, int64_t count, bool adds) {
  for (int64_t turn = 0; turn < row.output; ++turn) {
    const int64_t column = turn + row.left - (turn + row.left < row.output ? 0 : row.output);  // the middle first
    const int64_t source = row.sourceOf(column);
    const bool overwrites = !adds && turn < row.middle;
    for (int64_t i = 0; i < count && source >= 0; ++i) {
      T& cell = to[i * row.input + source];
      cell = overwrites ? from[i * row.output + column] : cell + from[i * row.output + column];
    }
  }
}

template <class Body>
void withRow(const PadRows& rows, const Body& body) {
  if (rows.mode == PadMode::constant) return body(Row(rows, nullptr));
  const Scratch<int64_t> sources(rows.left + rows.right);
  rows.findBorderSources(sources.data());
  body(Row(rows, sources.data()));
}

void pad(const LaunchContext& launch, const Padding& padding, const NDArray& x, const NDArray& value, NDArray& y) {
  const PadRows rows(padding);
  withRow(rows, [&](const Row& row) {
    dispatchBits(x.dataType(), [&]<class T>() {
      const T* const from = bitsOf<T>(x);
      T* const to = bitsOf<T>(y);
      const T constant = *bitsOf<T>(value);
      launch.parallelFor(rows.blocks * rows.rowsPerBlock, 2 * row.output * sizeof(T), [&](int64_t begin, int64_t end) {
        rows.forEachStretch(begin, end, [&](int64_t target, int64_t source, int64_t count, bool /*isBorder*/) {
          if (source < 0) return fillRun(constant, to + target * row.output, count * row.output);
          padStretch(launch, row, from + source * row.input, constant, to + target * row.output, count);
        });
      });
    });
  });
}

template <class T>
void unpadBlock(const PadRows& rows, const Row& row, int64_t block, const T* dy, T* dx) {
  const auto unpad = row.isNarrow() ? unpadColumns<T> : unpadRows<T>;
  const int64_t inputLength = rows.inputRowsPerBlock * row.input;
  if (rows.crops) fillRun(T{0}, dx + block * inputLength, inputLength);
  for (const bool borders : {false, true}) {
    if (borders && rows.mode == PadMode::constant) break;
    rows.forEachStretch(block * rows.rowsPerBlock, (block + 1) * rows.rowsPerBlock,
                        [&](int64_t padded, int64_t source, int64_t count, bool isBorder) {
                          for (int64_t done = 0; done < count && source >= 0 && isBorder == borders;
                               done += kRowsAtOnce) {
                            unpad(row, dy + (padded + done) * row.output, dx + (source + done) * row.input,
                                  std::min(kRowsAtOnce, count - done), borders);
                          }
                        });
  }
}

void padBackward(const LaunchContext& launch, const Padding& padding, const NDArray& dy, NDArray& dx) {
  const PadRows rows(padding);
  withRow(rows, [&](const Row& row) {
    dispatchReal(dy.dataType(), [&]<class T>() {
      launch.parallelFor(rows.blocks, 2 * dy.byteSize() / rows.blocks, [&](int64_t begin, int64_t end) {
        for (int64_t block = begin; block < end; ++block) unpadBlock(rows, row, block, dy.data<T>(), dx.data<T>());
      });
    });
  });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(pad);
HWY_EXPORT(padBackward);

void pad(const LaunchContext& launch, const Padding& padding, const NDArray& x, const NDArray& value, NDArray& y) {
  HWY_DYNAMIC_DISPATCH(pad)(launch, padding, x, value, y);
}

void padBackward(const LaunchContext& launch, const Padding& padding, const NDArray& dy, NDArray& dx) {
  HWY_DYNAMIC_DISPATCH(padBackward)(launch, padding, dy, dx);
}

}  // namespace nd4j::cpu
#endif
