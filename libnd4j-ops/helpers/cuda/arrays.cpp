// Moving elements, within a GPU and to and from it, and applying rules to them.

#include <algorithm>
#include <optional>

#include "array/require.h"
#include "array/strided_loop.h"
#include "helpers/arithmetic_type.h"
#include "helpers/cuda/helpers.h"
#include "helpers/cuda/launch.h"

namespace nd4j::cuda {
namespace {

using helpers::DenseInput;
using helpers::DenseOutput;
using helpers::Temporary;
using helpers::Term;

constexpr int kTerms = Map<Single<float>>::kTerms;

/// For threads that each take `lanes` elements of a row.
template <int N>
StridedOffsets<N> offsetsOf(const StridedLoop<N>& loop, int64_t lanes, int64_t elementsPerUnit) {
  StridedOffsets<N> offsets{loop.shape.size(), {}, {}};
  for (int axis = 0; axis < offsets.rank; ++axis) {
    const int64_t taken = axis == offsets.rank - 1 ? lanes : 1;
    offsets.sizes[axis] = loop.shape[axis] / taken;
    for (int n = 0; n < N; ++n) offsets.strides[axis][n] = loop.strides[n][axis] * taken / elementsPerUnit;
  }
  return offsets;
}

/// The most elements, a power of two, that can be taken at once from every row of an operand, contiguous as they are.
template <int N>
int64_t lanesOf(const StridedLoop<N>& loop, int operand, const NDArray& array) {
  if (loop.rowStride(operand) != 1) return 1;
  int64_t counts = loop.rowLength();
  for (int axis = 0; axis < loop.shape.size() - 1; ++axis) counts |= loop.strides[operand][axis];
  const int64_t size = sizeOf(array.dataType());
  return alignmentOf({&array}, counts % kWidestAccess * size) / size;
}

/// Both are on the GPU, of one type and shape, and apart.
void move(const LaunchContext& launch, const NDArray& source, NDArray& target) {
  const StridedLoop<2> loop(target.shape(), {source.strides(), target.strides()});
  const int64_t lanes = std::min(lanesOf(loop, 0, source), lanesOf(loop, 1, target));
  dispatchUnit(lanes * sizeOf(target.dataType()), [&]<class Unit>() {
    run(launch, target.lengthOf() / lanes,
        Move<Unit>{offsetsOf(loop, lanes, lanes), unitsOf<Unit>(source), unitsOf<Unit>(target)});
  });
}

void convert(const LaunchContext& launch, const NDArray& source, NDArray& target) {
  const Term term(source);
  elementwise(launch, Rule::identity, {&term, 1}, helpers::arithmeticType(source.dataType()), target);
}

void upload(const LaunchContext& launch, const NDArray& source, NDArray& target) {
  const DenseInput dense(launch.on(Device::cpu), source);
  if (target.isDense() && target.spec() == source.spec()) {
    return backendOf(launch).upload(dense->bytes(), target.deviceBytes(), target.byteSize());
  }
  copy(launch, *DenseInput(launch, *dense), target);
}

void download(const LaunchContext& launch, const NDArray& source, NDArray& target) {
  const LaunchContext host = launch.on(Device::cpu);
  const DenseInput dense(launch, source);
  DenseOutput result(host, target, source.dataType());
  backendOf(launch).download(dense->deviceBytes(), result->bytes(), dense->byteSize());
  result.commit();
}

/// A term on the host with one element travels among the kernel's parameters.
bool isConstant(const Term& term) {
  return term.array == nullptr || (term.array->isOnHost() && term.array->lengthOf() == 1);
}

template <class Values>
void map(const LaunchContext& launch, Rule rule, std::span<const Term> terms, const StridedLoop<kTerms + 1>& loop,
         NDArray& y) {
  using Value = typename Values::Element;
  Map<Values> kernel{offsetsOf(loop, Values::kLanes, 1), rule, {}, {y.deviceBytes(), y.dataType()}};
  for (int index = 0; index < kTerms; ++index) {
    auto& [elements, constant, repeats] = kernel.terms[index];
    repeats = loop.rowStride(index) == 0 || index >= std::ssize(terms) || isConstant(terms[index]);
    if (index >= std::ssize(terms)) continue;
    if (const Term& term = terms[index]; isConstant(term)) {
      constant = term.array != nullptr ? term.array->e<Value>(0) : nd4j::convert<Value>(term.constant);
    } else {
      elements = {term.array->deviceBytes(), term.array->dataType()};
    }
  }
  run(launch, y.lengthOf() / Values::kLanes, kernel);
}

}  // namespace

void copy(const LaunchContext& launch, const NDArray& source, NDArray& target) {
  for (const Location location : {source.location(), target.location()}) {
    if (location == Location() || location == launch.location()) continue;
    fail(ErrorCode::device, "an array is on {}, but the stream is on {}", toString(location),
         toString(launch.location()));
  }
  const NDArray spread = source.broadcastTo(target.shape());
  if (target.isEmpty()) return;
  if (target.isOnHost()) {
    return source.isOnHost() ? helpers::copy(launch.on(Device::cpu), source, target) : download(launch, spread, target);
  }
  if (source.isOnHost())
    return source.lengthOf() == 1 ? convert(launch, source, target) : upload(launch, source, target);
  if (!source.overlaps(target)) {
    return source.dataType() == target.dataType() ? move(launch, spread, target) : convert(launch, source, target);
  }
  if (source.isSameView(target)) return;
  Temporary apart(launch, source.spec());
  move(launch, source, *apart);
  copy(launch, *apart, target);
}

void gather(const LaunchContext& launch, const NDArray& x, const AxisSplit& split, const NDArray& indices, NDArray& y) {
  const DenseInput source(launch, x);
  const DenseInput positions(launch, indices, DataType::INT64);
  DenseOutput target(launch, y, x.dataType());
  const int64_t sliceBytes = split.inner * sizeOf(x.dataType());
  const int64_t unit = alignmentOf({&*source, &*target}, sliceBytes);
  dispatchUnit(unit, [&]<class Unit>() {
    run(launch, target->byteSize() / unit,
        Gather<Unit>{split.length, indices.lengthOf(), sliceBytes / unit, unitsOf<Unit>(*source),
                     unitsOf<int64_t>(*positions), unitsOf<Unit>(*target)});
  });
  target.commit();
}

template <class T>
void interpolate(const LaunchContext& launch, const NDArray& x, const AxisSplit& split,
                 std::span<const Blend<T>> blends, NDArray& y) {
  Temporary table(launch, {DataType::UINT8, {std::ssize(std::as_bytes(blends))}});
  backendOf(launch).upload(blends.data(), table->deviceBytes(), table->byteSize());
  run(launch, y.lengthOf(),
      Interpolate<T>{split.length, std::ssize(blends), split.inner, unitsOf<T>(x), unitsOf<Blend<T>>(*table),
                     unitsOf<T>(y)});
}
template void interpolate(const LaunchContext&, const NDArray&, const AxisSplit&, std::span<const Blend<float>>,
                          NDArray&);
template void interpolate(const LaunchContext&, const NDArray&, const AxisSplit&, std::span<const Blend<double>>,
                          NDArray&);

void elementwise(const LaunchContext& launch, Rule rule, std::span<const Term> terms, DataType type, NDArray& y) {
  std::array<Dims, kTerms + 1> strides;
  strides.fill(Dims::filled(y.rankOf(), 0));
  strides[kTerms] = y.strides();
  for (std::size_t index = 0; index < terms.size(); ++index) {
    if (!isConstant(terms[index])) strides[index] = terms[index].array->broadcastTo(y.shape()).strides();
  }
  const StridedLoop<kTerms + 1> loop(y.shape(), strides);
  const auto packs = [&](int operand, const NDArray& array) {
    return helpers::arithmeticType(array.dataType()) == DataType::FLOAT32 &&
           lanesOf(loop, operand, array) >= kPackLanes;
  };
  bool packed = type == DataType::FLOAT32 && packs(kTerms, y);
  for (int index = 0; index < std::ssize(terms) && packed; ++index) {
    packed = loop.rowStride(index) == 0 || packs(index, *terms[index].array);
  }
  if (packed) return map<Packed<float>>(launch, rule, terms, loop, y);
  helpers::dispatchArithmetic(type, [&]<class T>() { map<Single<T>>(launch, rule, terms, loop, y); });
}

}  // namespace nd4j::cuda
