#pragma once

// Copies, elementwise rules, reductions and integer products.

#include "helpers/cuda/kernels/divider.h"
#include "helpers/cuda/kernels/elements.h"
#include "helpers/reduce_rules.h"
#include "helpers/resize_rules.h"

namespace nd4j::cuda {

/// Where each thread's element lies in N strided arrays of one shape.
template <int N>
struct StridedOffsets {
  int rank;
  std::array<Divider, kMaxRank> sizes;
  std::array<std::array<int64_t, N>, kMaxRank> strides;

  ND4J_HOST_DEVICE std::array<int64_t, N> operator[](int64_t thread) const {
    std::array<int64_t, N> offsets{};
    for (int axis = rank - 1; axis >= 0; --axis) {
      const int64_t coordinate = axis == 0 ? thread : sizes[axis].split(thread);
      ND4J_UNROLL
      for (int n = 0; n < N; ++n) offsets[n] += coordinate * strides[axis][n];
    }
    return offsets;
  }
};

/// A thread for each unit of `target`.
template <class Unit>
struct Move {
  StridedOffsets<2> offsets;
  const Unit* source;
  Unit* target;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const std::array<int64_t, 2> at = offsets[thread];
    target[at[1]] = source[at[0]];
  }
};

/// y = rule(terms...), with a thread for each pack of y. The packs of several lanes are for narrow floats that are
/// contiguous or constant along the last axis.
template <class Values>
struct Map {
  using Value = typename Values::Element;
  static constexpr int kTerms = 3;

  struct Term {
    AnyElements elements;  ///< Without data, the term is `constant`.
    Value constant;
    bool repeats;  ///< All lanes have one element.
  };

  StridedOffsets<kTerms + 1> offsets;
  Rule rule;
  std::array<Term, kTerms> terms;
  AnyElements y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const std::array<int64_t, kTerms + 1> at = offsets[thread];
    const Values a = load(terms[0], at[0]);
    const Values b = load(terms[1], at[1]);
    const Values c = load(terms[2], at[2]);
    const auto result = [&](int lane) { return applyRule(rule, a.lanes[lane], b.lanes[lane], c.lanes[lane]); };
    if constexpr (Values::kLanes == 1) {
      y.store(at[kTerms], result(0));
    } else {
      Values results;
      ND4J_UNROLL
      for (int lane = 0; lane < Values::kLanes; ++lane) results.lanes[lane] = result(lane);
      y.visitNarrowFloat([&]<class T>(T* cells) {
        Pack<T, Values::kLanes> pack;
        ND4J_UNROLL
        for (int lane = 0; lane < Values::kLanes; ++lane) pack.lanes[lane] = narrow<T>(results.lanes[lane]);
        *reinterpret_cast<decltype(pack)*>(cells + at[kTerms]) = pack;
      });
    }
  }

 private:
  ND4J_HOST_DEVICE static Values load(const Term& term, int64_t offset) {
    Values values;
    if constexpr (Values::kLanes > 1) {
      if (!term.repeats) {
        term.elements.visitNarrowFloat([&]<class T>(const T* cells) {
          const auto pack = *reinterpret_cast<const Pack<T, Values::kLanes>*>(cells + offset);
          ND4J_UNROLL
          for (int lane = 0; lane < Values::kLanes; ++lane) values.lanes[lane] = widen(pack.lanes[lane]);
        });
        return values;
      }
    }
    const Value value = term.elements.data == nullptr ? term.constant : term.elements.template load<Value>(offset);
    ND4J_UNROLL
    for (int lane = 0; lane < Values::kLanes; ++lane) values.lanes[lane] = value;
    return values;
  }
};

/// Folds x[outer, length, inner] into y[outer, pieces, inner], with a thread for each element of y. The pieces
/// interleave, so that neighbouring threads read neighbouring cells.
template <class T>
struct FoldPieces {
  Fold fold;
  int64_t length;
  Divider pieces;
  Divider inner;
  const T* x;
  T* y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    int64_t outer = thread;
    const T* const cells = x + inner.split(outer);
    T total = fold.identity<T>();
    for (int64_t cell = pieces.split(outer); cell < length; cell += pieces.size()) {
      total = joined(total, mapped(cells[(outer * length + cell) * inner.size()]));
    }
    y[thread] = total;
  }

 private:
  // Fold::step(), with the few rules that a fold can have named, so that the others are not compiled into the loop.
  ND4J_HOST_DEVICE T mapped(T value) const {
    if (fold.map == Rule::abs) return applyRule(Rule::abs, value);
    return fold.map == Rule::square ? applyRule(Rule::square, value) : value;
  }
  ND4J_HOST_DEVICE T joined(T total, T value) const {
    if (fold.join == Rule::add) return applyRule(Rule::add, total, value);
    if (fold.join == Rule::multiply) return applyRule(Rule::multiply, total, value);
    return fold.join == Rule::maximum ? rules::maximum(total, value) : rules::minimum(total, value);
  }
};

/// Finds extremes[outer, inner] in x[outer, length, inner], with a thread for each.
template <class T>
struct Locate {
  int64_t length;
  Divider inner;
  bool lastOfTies;
  const T* x;
  const T* extremes;
  int64_t* positions;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    int64_t outer = thread;
    const int64_t column = inner.split(outer);
    positions[thread] = positionOfExtreme(x + outer * length * inner.size() + column, length, inner.size(),
                                          extremes[thread], lastOfTies);
  }
};

/// Picks y[outer, count, inner] from x[outer, length, inner], with a thread for each unit of y. The indices are valid.
template <class Unit>
struct Gather {
  int64_t length;
  Divider count;
  Divider inner;
  const Unit* x;
  const int64_t* indices;
  Unit* y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    int64_t outer = thread;
    const int64_t column = inner.split(outer);
    const int64_t index = indices[count.split(outer)];
    y[thread] = x[(outer * length + index) * inner.size() + column];
  }
};

/// The same, with each cell of y between two of x.
template <class T>
struct Interpolate {
  int64_t length;
  Divider count;
  Divider inner;
  const T* x;
  const Blend<T>* blends;
  T* y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    int64_t outer = thread;
    const int64_t column = inner.split(outer);
    const Blend<T> blend = blends[count.split(outer)];
    y[thread] = blend.of(x + outer * length * inner.size() + column, inner.size());
  }
};

/// c = alpha * a b + beta * c for stacks of 64-bit integer matrices, which cuBLAS lacks. A thread for each cell of c.
struct MultiplyIntegers {
  struct Matrices {
    std::uint64_t* data;
    int64_t matrixStride;
    int64_t rowStride;
    int64_t columnStride;

    constexpr std::uint64_t& at(int64_t matrix, int64_t row, int64_t column) const {
      return data[matrix * matrixStride + row * rowStride + column * columnStride];
    }
  };

  Divider rows;
  Divider columns;
  int64_t depth;
  Matrices a;
  Matrices b;
  Matrices c;
  std::uint64_t alpha;
  bool accumulates;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const int64_t column = columns.split(thread);
    const int64_t row = rows.split(thread);
    std::uint64_t sum = 0;
    for (int64_t i = 0; i < depth; ++i) sum += a.at(thread, row, i) * b.at(thread, i, column);
    std::uint64_t& result = c.at(thread, row, column);
    result = alpha * sum + (accumulates ? result : 0);
  }
};

}  // namespace nd4j::cuda
