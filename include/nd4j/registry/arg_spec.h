#pragma once

#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "nd4j/array/named_enum.h"
#include "nd4j/registry/arguments.h"

namespace nd4j {

/// How an argument is held. Arguments fill their list in the order of declaration.
enum class ArgKind : std::uint8_t {
  integer,  ///< int64_t: one iArg.
  flag,     ///< Flag: one iArg, 0 or 1.
  choice,   ///< A NAMED_ENUM: one iArg.
  list,     ///< IntList: its length, then its values, in iArgs.
  tail,     ///< IntTail: all the remaining iArgs.
  real,     ///< double: one tArg.
  boolean,  ///< bool: one bArg.
};

struct Flag {
  bool value;
  constexpr operator bool() const { return value; }
};
struct IntList : std::span<const int64_t> {};
struct IntTail : std::span<const int64_t> {};

/// An argument's default and range, as in `byDefault(1).atLeast(1)`. A list's range bounds each value.
struct ArgRule {
  static constexpr double kUnbounded = std::numeric_limits<double>::infinity();

  bool isRequired = false;
  double fallback = 0;
  std::string_view fallbackArg{};  ///< An earlier integer argument that supplies the default.
  double lowest = -kUnbounded;
  double highest = kUnbounded;
  bool excludesEnds = false;

  constexpr ArgRule atLeast(double low) const { return within(low, kUnbounded); }
  constexpr ArgRule within(double low, double high) const { return {isRequired, fallback, fallbackArg, low, high}; }
  /// Finite and greater than `low`.
  constexpr ArgRule above(double low) const { return {isRequired, fallback, fallbackArg, low, kUnbounded, true}; }
};

namespace arg_rules {

constexpr ArgRule required() { return {.isRequired = true}; }
/// For a list, which is then empty.
constexpr ArgRule optional() { return {}; }
constexpr ArgRule sameAs(std::string_view earlierArg) { return {.fallbackArg = earlierArg}; }
template <class T>
constexpr ArgRule byDefault(T value) {
  return {.fallback = static_cast<double>(value)};
}

}  // namespace arg_rules

/// One declared argument. Typed access, validation, messages and documentation all derive from it.
struct ND4J_API ArgSpec {
  std::string_view name;
  ArgKind kind;
  ArgRule rule;
  std::string_view help;
  std::span<const std::string_view> choices{};

  template <class T>
  static constexpr ArgSpec of(std::string_view name, const ArgRule& rule, std::string_view help) {
    if constexpr (std::is_enum_v<T>) {
      return {name, ArgKind::choice, rule.within(0, kNamesOf<T>.size() - 1), help, kNamesOf<T>};
    } else if constexpr (std::is_same_v<T, Flag>) {
      return {name, ArgKind::flag, rule.within(0, 1), help};
    } else {
      return {name, kindOf(T{}), rule, help};
    }
  }

  /// The values that it takes, such as "an integer, at least 1".
  std::string describeValues() const;
  /// The default as a user would write it; empty if the argument is required.
  std::string describeDefault() const;

 private:
  static constexpr ArgKind kindOf(int64_t /*type*/) { return ArgKind::integer; }
  static constexpr ArgKind kindOf(IntList /*type*/) { return ArgKind::list; }
  static constexpr ArgKind kindOf(IntTail /*type*/) { return ArgKind::tail; }
  static constexpr ArgKind kindOf(double /*type*/) { return ArgKind::real; }
  static constexpr ArgKind kindOf(bool /*type*/) { return ArgKind::boolean; }
};

/// Walks positional arguments in the order of their declaration, and supplies the defaults of those left out.
class ND4J_API ArgReader {
 public:
  ArgReader(std::span<const ArgSpec> specs, const OpArgs& args) : specs_(specs), args_(args) {}

  /// The next argument. T is its declared type.
  template <class T>
  T next() {
    if constexpr (std::is_same_v<T, double>) {
      return nextScalar(args_.tArgs, reals_, 0.0);
    } else if constexpr (std::is_same_v<T, bool>) {
      return nextScalar(args_.bArgs, booleans_, false);
    } else if constexpr (std::is_same_v<T, IntList> || std::is_same_v<T, IntTail>) {
      return T{nextList()};
    } else if constexpr (std::is_same_v<T, Flag>) {
      return Flag{nextInteger() != 0};
    } else {
      return static_cast<T>(nextInteger());
    }
  }

  /// Throws if positional arguments remain that no declaration accounts for.
  void requireExhausted() const;

 private:
  template <class List, class T>
  T nextScalar(const List& list, std::size_t& position, T /*type*/) {
    const ArgSpec& spec = specs_[index_++];
    if (position < list.size()) return list[position++];
    if (spec.rule.isRequired) throwMissing(spec);
    return static_cast<T>(spec.rule.fallback);
  }

  int64_t nextInteger() {
    if (integers_ < args_.iArgs.size() || specs_[index_].rule.fallbackArg.empty()) {
      return nextScalar(args_.iArgs, integers_, int64_t{0});
    }
    return integerNamed(specs_[index_++].rule.fallbackArg);
  }

  std::span<const int64_t> nextList() {
    const ArgSpec& spec = specs_[index_++];
    std::span<const int64_t> values = std::span(args_.iArgs).subspan(integers_);
    if (spec.kind == ArgKind::list && !values.empty()) {
      if (values[0] < 0 || values[0] >= std::ssize(values)) throwBadLength(spec);
      values = values.subspan(1, values[0]);
      ++integers_;
    }
    if (values.empty() && spec.rule.isRequired) throwMissing(spec);
    integers_ += values.size();
    return values;
  }

  [[noreturn]] void throwBadLength(const ArgSpec& spec) const;
  int64_t integerNamed(std::string_view name) const;
  [[noreturn]] static void throwMissing(const ArgSpec& spec);

  std::span<const ArgSpec> specs_;
  const OpArgs& args_;
  std::size_t index_ = 0;
  std::size_t integers_ = 0;
  std::size_t reals_ = 0;
  std::size_t booleans_ = 0;
};

}  // namespace nd4j
