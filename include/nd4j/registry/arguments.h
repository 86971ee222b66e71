#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "nd4j/array/shape.h"

namespace nd4j {

/// An op's arguments by position, as nd4j and saved graphs hold them.
struct OpArgs {
  std::vector<int64_t> iArgs{};
  std::vector<double> tArgs{};
  std::vector<bool> bArgs{};
  std::vector<DataType> dArgs{};

  bool operator==(const OpArgs&) const = default;
};

/// One argument by name: `{"kernel", {2, 2}}`, `{"p", 1.5}`, `{"layout", "channels_last"}`.
/// Text stands for any value: lists are comma-separated, and booleans are `true` and `false`.
struct NamedArg {
  using Value = std::variant<std::vector<int64_t>, double, bool, std::string>;

  std::string name;
  Value value;

  NamedArg(std::string_view name, std::initializer_list<int64_t> values) : name(name), value(std::vector(values)) {}

  template <class T>
  NamedArg(std::string_view name, const T& given) : name(name), value(valueOf(given)) {}

 private:
  template <class T>
  static Value valueOf(const T& given) {
    if constexpr (std::is_same_v<T, bool>) {
      return given;
    } else if constexpr (std::is_floating_point_v<T>) {
      return static_cast<double>(given);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      return std::vector{static_cast<int64_t>(given)};
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      return std::string(given);
    } else {
      return std::vector<int64_t>(given.begin(), given.end());
    }
  }
};

/// Arguments by name, in any order; OpDescriptor::pack() turns them into positions.
/// The names `iargs`, `targs` and `bargs` give a whole positional list, which suits ops that declare no arguments.
struct ND4J_API NamedArgs : std::vector<NamedArg> {
  NamedArgs(std::initializer_list<NamedArg> args) : std::vector<NamedArg>(args) {}

  /// Reads space-separated `name=value` words, such as "kernel=3,3 ceil_mode=true".
  static NamedArgs parse(std::string_view words);
};

}  // namespace nd4j
