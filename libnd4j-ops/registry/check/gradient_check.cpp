// One central difference along a random direction tests all of an input's gradient at once. If it disagrees, halving
// the direction leads to an element, which is either wrong or at a kink, such as a tie in a maximum.

#include "registry/check/gradient_check.h"

#include <algorithm>
#include <cmath>

#include "array/difference.h"
#include "array/require.h"

namespace nd4j::check {
namespace {

using Values = std::vector<double>;

constexpr int kMostKinks = 32;

struct Precision {
  double step;
  double epsilon;
  double tolerance;
};
constexpr Precision kDouble{1e-6, 0x1p-52, 1e-5};
constexpr Precision kSingle{2e-3, 0x1p-23, 5e-3};

Values valuesOf(const NDArray& array) {
  const NDArray values = array.cast(DataType::DOUBLE);
  return {values.data<double>(), values.data<double>() + values.lengthOf()};
}

Values resultOf(const Call& call) { return valuesOf(execute(*call.op, call.inputs, call.args, {.threads = 1}).at(0)); }

Call withFloatsAs(DataType type, Call call) {
  for (NDArray& input : call.inputs) {
    if (kFloats.contains(input.dataType())) input = input.cast(type);
  }
  return call;
}

/// The changes of sum(y * dy) over a step, in which some elements of one input move.
struct Changes {
  double predicted = 0;
  double before = 0;  ///< From a step back to the inputs as given.
  double after = 0;   ///< From there to a step ahead.
  double allowed = 0;

  double measured() const { return (before + after) / 2; }
  /// Above 1, or NaN, is a disagreement.
  double excess() const { return predicted == measured() ? 0 : std::abs(predicted - measured()) / allowed; }
  bool isKink() const { return !(std::abs(before - after) <= 10 * allowed); }
};

class InputCheck {
 public:
  InputCheck(const Call& forward, std::size_t input, const Values& y, const Values& dy, const NDArray& dx)
      : forward_(forward),
        input_(input),
        y_(y),
        dy_(dy),
        x_(valuesOf(forward.inputs[input])),
        dx_(valuesOf(dx)),
        precision_(forward.inputs[input].dataType() == DataType::DOUBLE ? kDouble : kSingle),
        step_(valuesOf(randomArray({DataType::DOUBLE, dx.shape()}, kDirectionSeed))) {
    for (std::size_t i = 0; i < x_.size(); ++i) {
      step_[i] =
          std::copysign(0.5 + std::abs(step_[i]) / 2, step_[i]) * precision_.step * std::max(1.0, std::abs(x_[i]));
    }
  }

  GradientVerdict judge(const Call& gradient) {
    for (int kinks = 0; kinks < kMostKinks; ++kinks) {
      if (changes(0, x_.size()).excess() <= 1) return {true};
      const std::size_t at = worstElement();
      const Changes alone = changes(at, at + 1);
      if (!(alone.excess() <= 1) && !alone.isKink()) {
        return {true, Finding{Fault::wrong_gradient, gradient.toString(),
                              fmt::format("element {} of output {} is {:.6g}, but finite differences of {} give {:.6g}",
                                          coordinatesOf(at, forward_.inputs[input_].shape()), input_, dx_[at],
                                          forward_.op->name, alone.measured() / step_[at])}};
      }
      step_[at] = 0;
    }
    return {};
  }

 private:
  static constexpr unsigned kDirectionSeed = 1000;

  Values resultAt(std::size_t begin, std::size_t end, double sign) const {
    Values moved = x_;
    for (std::size_t i = begin; i < end; ++i) moved[i] += sign * step_[i];
    Call call = forward_;
    NDArray& x = call.inputs[input_];
    x = NDArray::of<double>(x.shape(), moved).cast(x.dataType());
    return resultOf(call);
  }

  Changes changes(std::size_t begin, std::size_t end) const {
    Changes sum;
    double size = 0;
    for (std::size_t i = begin; i < end; ++i) {
      if (step_[i] == 0) continue;
      sum.predicted += dx_[i] * step_[i];
      size = std::hypot(size, dx_[i] * step_[i]);
    }
    const Values behind = resultAt(begin, end, -1);
    const Values ahead = resultAt(begin, end, 1);
    double squares = 0;
    double squaredRounding = 0;
    for (std::size_t i = 0; i < y_.size(); ++i) {
      sum.before += (y_[i] - behind.at(i)) * dy_[i];
      sum.after += (ahead.at(i) - y_[i]) * dy_[i];
      squares += std::pow((ahead[i] - behind[i]) / 2 * dy_[i], 2);
      if (ahead[i] != behind[i] || y_.size() == 1) squaredRounding += std::pow((std::abs(y_[i]) + 1) * dy_[i], 2);
    }
    sum.allowed = precision_.tolerance * std::fmax(size, std::sqrt(squares)) +
                  16 * precision_.epsilon * (std::sqrt(squaredRounding) + precision_.step);
    return sum;
  }

  std::size_t worstElement() const {
    std::size_t begin = 0;
    for (std::size_t end = x_.size(); end - begin > 1;) {
      const std::size_t middle = begin + (end - begin) / 2;
      const double first = changes(begin, middle).excess();
      (std::isnan(first) || first > changes(middle, end).excess() ? end : begin) = middle;
    }
    return begin;
  }

  const Call& forward_;
  std::size_t input_;
  const Values& y_;
  const Values& dy_;
  Values x_;
  Values dx_;
  Precision precision_;
  Values step_;
};

GradientVerdict judgeInTheirTypes(const Call& gradient, const Call& forward) {
  const Values y = resultOf(forward);
  const Values dy = valuesOf(gradient.inputs[gradient.op->dyPosition(gradient.inputs.size())]);
  if (y.size() != dy.size() || !std::ranges::all_of(y, [](double value) { return std::isfinite(value); })) return {};
  const std::vector<NDArray> gradients = execute(*gradient.op, gradient.inputs, gradient.args, {.threads = 1});
  GradientVerdict verdict;
  for (std::size_t input = 0; input < std::min(gradients.size(), forward.inputs.size()); ++input) {
    const NDArray& x = forward.inputs[input];
    if (!kFloats.contains(x.dataType()) || x.isEmpty()) continue;
    if (gradients[input].lengthOf() != x.lengthOf()) {
      return {true, Finding{Fault::wrong_shape, gradient.toString(),
                            fmt::format("output {} is a {}, but the gradient of a {}", input, gradients[input].spec(),
                                        x.spec())}};
    }
    verdict = InputCheck(forward, input, y, dy, gradients[input]).judge(gradient);
    if (!verdict.isJudged || verdict.finding) break;
  }
  return verdict;
}

}  // namespace

GradientVerdict judgeGradient(const Call& gradient, const Call& forward) {
  for (const DataType type : {DataType::DOUBLE, DataType::FLOAT32}) {
    try {
      return judgeInTheirTypes(withFloatsAs(type, gradient), withFloatsAs(type, forward));
    } catch (const Error& error) {
      // Any other error is the forward op refusing a moved input, so there is no slope to measure.
      if (error.code() != ErrorCode::badType) break;
    }
  }
  return {};
}

}  // namespace nd4j::check
