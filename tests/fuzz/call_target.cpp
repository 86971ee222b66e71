#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "array/require.h"
#include "fuzz/targets.h"
#include "nd4j/registry/execute.h"
#include "registry/check/calls.h"
#include "support/built_in_ops.h"

namespace nd4j::fuzz {
namespace {

using check::Call;
using Arrays = std::vector<NDArray>;

/// Larger results are refused or not, but never computed.
constexpr int64_t kLargestArray = 1 << 14;
constexpr std::size_t kMostInputs = 12;

constexpr double kInf = std::numeric_limits<double>::infinity();
constexpr std::array kReals{
    0.0, -1.0, 0.5, 3.0, 1e-300, 1e30, -1e30, 1e300, kInf, -kInf, std::numeric_limits<double>::quiet_NaN()};

/// Reads a decision from each byte, and 0 once they have run out.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : rest_(bytes) {}

  bool isSpent() const { return rest_.empty(); }

  int64_t below(int64_t count) {
    if (isSpent()) return 0;
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte % count;
  }

  template <class List>
  auto among(List& list) -> decltype(list[0]) {
    return list[below(std::ssize(list))];
  }

  int64_t size() { return below(below(2) == 0 ? 6 : 72); }
  int64_t integer() { return below(3) == 0 ? among(kExtremes) : below(below(2) == 0 ? 8 : 40) - 2; }

 private:
  std::string_view rest_;
};

/// The samples of each op.
const std::vector<std::vector<Call>>& samples() {
  static const auto kSamples = [] {
    std::vector<std::vector<Call>> all;
    for (const OpDescriptor* op : testing::builtInOps()) all.push_back(check::sampleCalls(*op));
    return all;
  }();
  return kSamples;
}

void reshape(NDArray& input, const Shape& shape) {
  const auto grow = [](double cells, int64_t size) { return cells * std::max<int64_t>(size, 1); };
  if (std::accumulate(shape.begin(), shape.end(), 1.0, grow) > kLargestArray) return;
  const bool isFloat = kFloats.contains(input.dataType());
  input = isFloat ? check::randomArray({input.dataType(), shape}, shape.size())
                  : NDArray::scalar(1).broadcastTo(shape).cast(input.dataType());
}

/// Changes one size wherever it occurs, which tends to keep the inputs matched.
void resizeAll(Arrays& inputs, int64_t from, int64_t to) {
  for (NDArray& input : inputs) {
    Shape shape = input.shape();
    std::ranges::replace(shape, from, to);
    if (shape != input.shape()) reshape(input, shape);
  }
}

void changeShape(Arrays& inputs, NDArray& input, Choices& choices) {
  Shape shape = input.shape();
  const int64_t way = choices.below(4);
  if (way == 0 || shape.empty()) {
    shape = Shape::filled(static_cast<int>(choices.below(kMaxRank + 1)), 1);
    for (int64_t& size : shape) size += choices.below(2);
    return reshape(input, shape);
  }
  int64_t& size = choices.among(shape);
  if (way == 1) return resizeAll(inputs, size, choices.size());
  size = choices.size();
  reshape(input, shape);
}

void changeStrides(NDArray& input, Choices& choices) {
  if (input.rankOf() == 0 || input.isEmpty()) return;
  const int64_t axis = choices.below(input.rankOf());
  const int64_t size = input.sizeAt(axis);
  const int64_t way = choices.below(3);
  if (way == 0) input = input.transpose().dup().transpose();
  if (way == 1) input = input.slice(axis, size - 1, size, -1);
  if (way == 2) input = input.slice(axis, 0, 1).broadcastTo(input.shape());
}

void changeValue(NDArray& input, Choices& choices) {
  if (input.isEmpty()) return;
  input = input.dup();
  const int64_t index = choices.below(input.lengthOf());
  kFloats.contains(input.dataType()) ? input.p(index, choices.among(kReals)) : input.p(index, choices.integer());
}

void changeInputs(Arrays& inputs, Choices& choices) {
  if (inputs.empty()) return inputs.push_back(NDArray::scalar(1.0F));
  NDArray& input = choices.among(inputs);
  const int64_t way = choices.below(10);
  if (way == 0) inputs.pop_back();
  if (way == 1 && inputs.size() < kMostInputs) inputs.push_back(input.dup());
  if (way == 2) input = input.cast(choices.among(kDataTypes));
  if (way == 3) changeStrides(input, choices);
  if (way == 4 || way == 5) changeValue(input, choices);
  if (way >= 6) changeShape(inputs, input, choices);
}

void changeArguments(OpArgs& args, Choices& choices) {
  const int64_t way = choices.below(16);
  if (way == 0) args.iArgs.resize(choices.below(std::ssize(args.iArgs) + 3), 1);
  if (way == 1) args.tArgs.resize(choices.below(std::ssize(args.tArgs) + 2), 1);
  if (way == 2) args.bArgs.resize(choices.below(std::ssize(args.bArgs) + 2), true);
  if (way == 3) args.dArgs.assign(1, choices.among(kDataTypes));
  if (way == 4 && !args.bArgs.empty()) choices.among(args.bArgs).flip();
  if (way == 5 && !args.tArgs.empty()) {
    const double value = choices.among(kReals);
    choices.among(args.tArgs) = value;
  }
  if (way >= 6 && !args.iArgs.empty()) choices.among(args.iArgs) = choices.integer();
}

bool isSmall(const ShapeList& specs) {
  for (int index = 0; index < specs.size(); ++index) {
    if (lengthOf(specs[index].shape) > kLargestArray) return false;
  }
  return true;
}

/// Gives a gradient's call the `dy` that its other inputs and arguments ask for.
void matchGradient(Call& call) {
  const std::optional<Call> forward = check::forwardCall(call);
  if (!forward || !isSmall(inferShapes(*forward->op, forward->inputs, forward->args))) return;
  call = check::gradientCall(*call.op, *forward).value_or(call);
}

Call callOf(Choices& choices) {
  const int64_t low = choices.below(256);
  Call call = choices.among(samples()[(low + 256 * choices.below(256)) % samples().size()]);
  constexpr int kMostChanges = 24;
  for (int count = 0; count < kMostChanges && !choices.isSpent(); ++count) {
    const int64_t way = choices.below(8);
    if (way < 4) changeArguments(call.args, choices);
    if (way >= 4 && way < 7) changeInputs(call.inputs, choices);
    if (way == 7) matchGradient(call);
  }
  return call;
}

/// Whether no number is so large that the reference, which visits every tap, is slow, or that rounding decides.
bool isModerate(const Call& call) {
  // Whether a long product overflows depends on its order.
  if (call.op->name == "reduce_prod" && call.inputs[0].lengthOf() > 16) return false;
  const auto moderate = [](double value) { return value == 0 || (std::abs(value) <= 100 && std::abs(value) > 1e-9); };
  const auto hasModerateValues = [&](const NDArray& input) {
    const NDArray values = input.cast(DataType::DOUBLE);
    return std::all_of(values.data<double>(), values.data<double>() + values.lengthOf(), moderate);
  };
  return std::ranges::all_of(call.args.iArgs, moderate) && std::ranges::all_of(call.args.tArgs, moderate) &&
         std::ranges::all_of(call.inputs, hasModerateValues);
}

/// Coarse, since sums may cancel: this looks for wrong cells, and leaves precision to the tests of the samples.
void requireAlike(const NDArray& got, const NDArray& want) {
  const NDArray gotValues = got.cast(DataType::DOUBLE);
  const NDArray wantValues = want.cast(DataType::DOUBLE);
  const double tolerance = !kFloats.contains(want.dataType()) ? 0 : sizeOf(want.dataType()) == 2 ? 0.1 : 0.01;
  for (int64_t index = 0; index < want.lengthOf(); ++index) {
    const double g = gotValues.data<double>()[index];
    const double w = wantValues.data<double>()[index];
    if (g == w || std::abs(g - w) <= tolerance * (1 + std::abs(w)) || (std::isnan(g) && std::isnan(w))) continue;
    throw Fault(fmt::format("element {} is {}, but the reference gives {}", index, g, w));
  }
}

bool accepts(const Call& call) try {
  if (!isSmall(inferShapes(*call.op, call.inputs, call.args))) return false;
  const auto run = [&](Kernels kernels) {
    return execute(*call.op, call.inputs, call.args, {.threads = 1, .kernels = kernels});
  };
  const std::array results{run(Kernels::fastest), run(Kernels::vector)};
  if (!isModerate(call)) return true;
  const Arrays wanted = run(Kernels::reference);
  for (const Arrays& result : results) {
    for (std::size_t index = 0; index < wanted.size(); ++index) requireAlike(result[index], wanted[index]);
  }
  return true;
} catch (const Error& error) {
  requireForeseen(error);
  if (!std::string_view(error.what()).starts_with(call.op->name + ": ")) throw Fault(error.what());
  return false;
}

}  // namespace

std::string describeCall(std::string_view bytes) {
  Choices choices(bytes);
  const Call call = callOf(choices);
  return fmt::format("{}; iArgs {}", call.toString(), fmt::join(call.args.iArgs, ","));
}

bool acceptsCall(std::string_view bytes) {
  Choices choices(bytes);
  return accepts(callOf(choices));
}

std::vector<std::string> callSeeds() {
  std::vector<std::string> seeds;
  for (std::size_t op = 0; op < samples().size(); ++op) {
    for (std::size_t sample = 0; sample < std::min<std::size_t>(samples()[op].size(), 256); ++sample)
      seeds.push_back({static_cast<char>(op % 256), static_cast<char>(op / 256), static_cast<char>(sample)});
  }
  return seeds;
}

}  // namespace nd4j::fuzz
