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
  forEachVector<T>(count, [=](int64_t at, const auto& lanes) { lanes.store(lanes.load(from + at), to + at); });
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
};

template <class T>
HWY_INLINE void padBorder(const Row& row, const T* from, T value, T* to, int64_t firstCell, int64_t cells) {
  if (row.borderSources == nullptr) return fillRun(value, to, cells * row.cell);
  const int64_t* const sources = row.borderSources + firstCell;
  if (row.cell == 1) {
    for (int64_t i = 0; i < cells; ++i) to[i] = from[sources[i]];
  } else {
    for (int64_t i = 0; i < cells; ++i) copyRun(from + sources[i], to + i * row.cell, row.cell);
  }
}

template <class T>
HWY_NOINLINE void padRows(const Row row, const T* from, T value, T* to, int64_t count) {
  for (; count > 0; --count, from += row.input, to += row.output) {
    padBorder(row, from, value, to, 0, row.left);
    copyRun(from + row.firstKept, to + row.left * row.cell, row.middle);
    padBorder(row, from, value, to + row.left * row.cell + row.middle, row.left, row.right);
  }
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
          padRows(row, from + source * row.input, constant, to + target * row.output, count);
        });
      });
    });
  });
}

template <class T>
void unpadBlock(const PadRows& rows, const Row& row, int64_t block, const T* dy, T* dx) {
  constexpr int64_t kRowsAtOnce = 32;  // they are still cached when their borders are added
  const int64_t inputLength = rows.inputRowsPerBlock * row.input;
  if (rows.crops) fillRun(T{0}, dx + block * inputLength, inputLength);
  for (const bool borders : {false, true}) {
    rows.forEachStretch(block * rows.rowsPerBlock, (block + 1) * rows.rowsPerBlock,
                        [&](int64_t padded, int64_t source, int64_t count, bool isBorder) {
                          for (int64_t done = 0; done < count && source >= 0 && isBorder == borders;
                               done += kRowsAtOnce) {
                            unpadRows(row, dy + (padded + done) * row.output, dx + (source + done) * row.input,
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
