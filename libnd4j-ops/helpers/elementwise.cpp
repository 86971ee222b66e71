// Cuts an elementwise call into tiles that a kernel can take. Whatever a kernel cannot read or write where it lies,
// for its type or its strides, passes through a buffer that stays in the first-level cache.

#include "helpers/elementwise.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "array/convert_run.h"
#include "array/require.h"
#include "array/strided_loop.h"
#include "helpers/arithmetic_type.h"
#include "helpers/cpu/copy_kernels.h"
#include "helpers/cpu/elementwise_kernels.h"
#include "helpers/cuda/helpers.h"
#include "nd4j/helpers/window.h"

namespace nd4j::helpers {
namespace {

using cpu::ElementKernel;
using cpu::ElementTile;
using cpu::kMaxTerms;
using Terms = std::span<const Term>;

constexpr int kOutput = kMaxTerms;
constexpr int kOperands = kMaxTerms + 1;

DataType workingType(Terms terms, DataType result) {
  if (kFloats.contains(result)) return computeType(result);
  bool anyFloating = false;
  bool anyUnsigned64 = false;
  bool allFitFloat = true;
  for (const Term& term : terms) {
    if (term.array == nullptr) continue;
    const DataType type = term.array->dataType();
    anyFloating = anyFloating || kFloats.contains(type);
    anyUnsigned64 = anyUnsigned64 || type == DataType::UINT64;
    allFitFloat = allFitFloat && computeType(type) == DataType::FLOAT32;
  }
  if (anyFloating) return allFitFloat ? DataType::FLOAT32 : DataType::DOUBLE;
  return anyUnsigned64 ? DataType::UINT64 : DataType::INT64;
}

template <class T>
void applyPlainly(const ElementTile& tile) {
  const int arity = arityOf(tile.rule);
  for (int64_t row = 0; row < tile.rows; ++row) {
    for (int64_t column = 0; column < tile.columns; ++column) {
      const auto valueOf = [&](int term) {
        const auto& [data, pitch, repeats] = tile.terms[term];
        return term < arity ? static_cast<const T*>(data)[row * pitch + (repeats ? 0 : column)] : T{0};
      };
      static_cast<T*>(tile.y)[row * tile.yPitch + column] = applyRule(tile.rule, valueOf(0), valueOf(1), valueOf(2));
    }
  }
}

ElementKernel plainKernelFor(DataType type) {
  return dispatchArithmetic(type, []<class T>() -> ElementKernel { return applyPlainly<T>; });
}

/// Expands every term in full, and so needs no tiles.
void applyAsReference(Rule rule, Terms terms, DataType type, NDArray& y) {
  std::array<NDArray, kMaxTerms> expanded;
  NDArray result = NDArray::uninitialized({type, y.shape()});
  ElementTile tile{rule, 1, y.lengthOf(), {}, result.bytes(), 0};
  for (std::size_t index = 0; index < terms.size(); ++index) {
    const auto& [array, constant] = terms[index];
    expanded[index] = (array != nullptr ? *array : NDArray::scalar(constant)).broadcastTo(y.shape()).cast(type);
    tile.terms[index].data = expanded[index].bytes();
  }
  plainKernelFor(type)(tile);
  y.assign(result);
}

std::array<Dims, kOperands> broadcastStrides(Terms terms, const NDArray& y) {
  std::array<Dims, kOperands> strides;
  strides.fill(Dims::filled(y.rankOf(), 0));
  for (std::size_t index = 0; index < terms.size(); ++index) {
    const NDArray* const array = terms[index].array;
    for (int back = 1; array != nullptr && back <= array->rankOf(); ++back) {
      const int axis = array->rankOf() - back;
      if (array->shape()[axis] != 1) strides[index][y.rankOf() - back] = array->strides()[axis];
    }
  }
  strides[kOutput] = y.strides();
  return strides;
}

/// A matrix somewhere in memory. Strides count elements.
struct Cells {
  std::byte* data;
  int64_t size;
  int64_t pitch;
  int64_t step;
};

void convertCells(ConvertRun run, const Cells& from, const Cells& to, int64_t rows, int64_t columns) {
  if (from.pitch == from.step * columns && to.pitch == to.step * columns) {
    return run(from.data, from.step, to.data, to.step, rows * columns);
  }
  if (columns < 8 && rows > columns) {
    return convertCells(run, {from.data, from.size, from.step, from.pitch}, {to.data, to.size, to.step, to.pitch},
                        columns, rows);
  }
  for (int64_t row = 0; row < rows; ++row) {
    run(from.data + row * from.pitch * from.size, from.step, to.data + row * to.pitch * to.size, to.step, columns);
  }
}

/// A call as a stack of matrices, which are the last two of its merged axes, each cut into tiles.
class TiledCall {
 public:
  TiledCall(Rule rule, Terms terms, DataType type, NDArray& y)
      : rule_(rule), arity_(arityOf(rule)), size_(sizeOf(type)), loop_(y.shape(), broadcastStrides(terms, y)) {
    kernel_ = cpu::vectorKernelFor(rule, type);
    cost_ = (arity_ + 1) * size_ * (isTranscendental(rule) ? 4 : 1) * (kernel_ == nullptr ? 8 : 1);
    if (kernel_ == nullptr) kernel_ = plainKernelFor(type);
    columns_ = loop_.rowLength();
    rows_ = loop_.shape.size() > 1 ? loop_.shape[loop_.shape.size() - 2] : 1;
    joinsRows_ = columns_ < kShortRow && rows_ > kShortRow;
    for (int index = 0; index < arity_; ++index) addTerm(index, terms[index], type);
    if (!addOperand(kOutput, y.bytes(), y.dataType(), type))
      operands_[kOutput].convert = cpu::fastestConvertRun(type, y.dataType());
    chooseTile();
  }

  void run(const LaunchContext& launch) const {
    int64_t tiles = across_ * down_;
    for (int axis = 0; axis < loop_.shape.size() - 2; ++axis) tiles *= loop_.shape[axis];
    launch.parallelFor(tiles, tileRows_ * tileColumns_ * cost_, [&](int64_t begin, int64_t end) {
      Buffers buffers;
      for (int64_t tile = begin; tile < end; ++tile) runTile(tile, buffers);
    });
  }

 private:
  /// Shorter rows would leave most of a vector idle, so they are joined end to end.
  static constexpr int64_t kShortRow = 12;
  static constexpr int64_t kBufferLength = 1024;
  static constexpr int64_t kDirectLength = 8192;
  /// A term that is read across its rows is read in tiles this narrow, so that each cache line serves many rows.
  static constexpr int64_t kStridedColumns = 64;

  struct Operand {
    Cells cells{};
    ConvertRun convert = nullptr;  ///< Set if it passes through a buffer.
  };

  struct Buffers {
    alignas(64) std::array<std::array<std::byte, kBufferLength * sizeof(double)>, kOperands> bytes;
    /// What each term's buffer holds. A term that is the same for every tile is laid out once.
    std::array<std::tuple<const std::byte*, int64_t, int64_t>, kMaxTerms> held;
  };

  void addTerm(int index, const Term& term, DataType type) {
    const bool isArray = term.array != nullptr;
    const std::byte* data = isArray ? term.array->bytes() : reinterpret_cast<const std::byte*>(&term.constant);
    DataType held = isArray ? term.array->dataType() : DataType::DOUBLE;
    if (held != type && (!isArray || term.array->lengthOf() == 1)) {
      convertRunFor(held, type)(data, 1, scalars_[index].data(), 1, 1);
      data = scalars_[index].data();
      held = type;
    }
    if (!addOperand(index, const_cast<std::byte*>(data), held, type))
      operands_[index].convert = cpu::fastestConvertRun(held, type);
  }

  /// Returns whether the kernel can use the operand where it lies.
  bool addOperand(int index, std::byte* data, DataType held, DataType type) {
    const int64_t step = loop_.rowStride(index);
    const int64_t pitch = rows_ > 1 ? loop_.strides[index][loop_.shape.size() - 2] : step * columns_;
    operands_[index].cells = {data, sizeOf(held), pitch, step};
    return held == type && (step == 0 || step == 1) && (!joinsRows_ || pitch == step * columns_);
  }

  void chooseTile() {
    const bool buffered = std::ranges::any_of(operands_, [](const Operand& each) { return each.convert != nullptr; });
    const bool strided = std::ranges::any_of(operands_, [](const Operand& each) {
      return std::abs(each.cells.step) > std::max<int64_t>(std::abs(each.cells.pitch), 1);
    });
    const int64_t length = buffered ? kBufferLength : kDirectLength;
    across_ = ceilDivide(columns_, strided ? kStridedColumns : length);
    tileColumns_ = std::min(columns_, strided ? kStridedColumns : length);
    tileRows_ = std::min(rows_, length / tileColumns_);
    down_ = ceilDivide(rows_, tileRows_);
  }

  /// Where an operand's part of a tile starts.
  Cells cellsOf(int index, const Dims& position) const {
    Cells cells = operands_[index].cells;
    for (int axis = 0; axis < position.size(); ++axis)
      cells.data += position[axis] * loop_.strides[index][axis] * cells.size;
    return cells;
  }

  void runTile(int64_t number, Buffers& buffers) const {
    const int64_t column = number % across_ * tileColumns_;
    const int64_t row = number / across_ % down_ * tileRows_;
    const int64_t rows = std::min(tileRows_, rows_ - row);
    const int64_t columns = std::min(tileColumns_, columns_ - column);
    Dims position = loop_.shape;
    position.back() = column;
    if (rows_ > 1) position[position.size() - 2] = row;
    number /= across_ * down_;
    for (int axis = position.size() - 3; axis >= 0; number /= loop_.shape[axis--])
      position[axis] = number % loop_.shape[axis];

    const auto bufferOf = [&](int index) { return Cells{buffers.bytes[index].data(), size_, columns, 1}; };
    ElementTile tile{rule_, joinsRows_ ? 1 : rows, joinsRows_ ? rows * columns : columns, {}, nullptr, 0};
    for (int index = 0; index < arity_; ++index) {
      Cells cells = cellsOf(index, position);
      if (const ConvertRun convert = operands_[index].convert) {
        const std::tuple wanted(static_cast<const std::byte*>(cells.data), rows, columns);
        if (std::exchange(buffers.held[index], wanted) != wanted)
          convertCells(convert, cells, bufferOf(index), rows, columns);
        cells = bufferOf(index);
      }
      tile.terms[index] = {cells.data, cells.pitch, cells.step == 0};
    }
    const ConvertRun convert = operands_[kOutput].convert;
    const Cells y = cellsOf(kOutput, position);
    const Cells written = convert != nullptr ? bufferOf(kOutput) : y;
    tile.y = written.data;
    tile.yPitch = written.pitch;
    kernel_(tile);
    if (convert != nullptr) convertCells(convert, written, y, rows, columns);
  }

  Rule rule_;
  int arity_;
  int64_t size_;
  StridedLoop<kOperands> loop_;
  ElementKernel kernel_;
  int64_t cost_;
  int64_t rows_;
  int64_t columns_;
  bool joinsRows_;
  int64_t tileRows_;
  int64_t tileColumns_;
  int64_t down_;
  int64_t across_;
  std::array<Operand, kOperands> operands_;
  alignas(double) std::array<std::array<std::byte, sizeof(double)>, kMaxTerms> scalars_;
};

}  // namespace

void elementwise(const LaunchContext& launch, Rule rule, std::initializer_list<Term> terms, NDArray& y) {
  requireArgument(std::ssize(terms) == arityOf(rule), "the rule takes {} terms, but got {}", arityOf(rule),
                  terms.size());
  if (y.isEmpty()) return;
  const DataType type = workingType(terms, y.dataType());
  if (launch.onCuda()) return cuda::elementwise(launch, rule, terms, type, y);
  if (launch.kernels == Kernels::reference) return applyAsReference(rule, terms, type, y);
  // Integers of one type need not widen for the rules that wrap around, or that only choose.
  const auto isLikeY = [&](const Term& term) {
    return term.array != nullptr && term.array->dataType() == y.dataType();
  };
  const bool stays = std::ranges::all_of(terms, isLikeY) && cpu::vectorKernelFor(rule, y.dataType()) != nullptr;
  TiledCall(rule, terms, stays ? y.dataType() : type, y).run(launch);
}

Shape broadcastShape(const Shape& a, const Shape& b) {
  const Shape& shorter = a.size() < b.size() ? a : b;
  Shape result = a.size() < b.size() ? b : a;
  for (int back = 1; back <= shorter.size(); ++back) {
    const int64_t size = shorter[shorter.size() - back];
    int64_t& joint = result[result.size() - back];
    requireShape(size == joint || size == 1 || joint == 1,
                 "the shapes {} and {} do not broadcast: counted from the end, sizes must be equal or 1", a, b);
    if (joint == 1) joint = size;
  }
  return result;
}

}  // namespace nd4j::helpers
