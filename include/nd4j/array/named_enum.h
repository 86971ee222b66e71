#pragma once

#include <array>
#include <boost/preprocessor/seq/enum.hpp>
#include <boost/preprocessor/seq/transform.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>
#include <cstdint>
#include <string_view>

/// Defines an enum whose values count from 0 and are known by name, so that it can be an op's argument.
/// A trailing underscore, which a C++ keyword needs, is not part of the name.
#define NAMED_ENUM(NAME, ...)                                                                                       \
  enum class NAME : std::uint8_t { __VA_ARGS__ };                                                                   \
  constexpr auto namesOf(NAME) {                                                                                    \
    return std::array{                                                                                              \
        BOOST_PP_SEQ_ENUM(BOOST_PP_SEQ_TRANSFORM(ND4J_ENUMERATOR_NAME, _, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__)))}; \
  }                                                                                                                 \
  static_assert(true)

#define ND4J_ENUMERATOR_NAME(S, DATA, ENUMERATOR) ::nd4j::withoutTrailingUnderscore(BOOST_PP_STRINGIZE(ENUMERATOR))

namespace nd4j {

constexpr std::string_view withoutTrailingUnderscore(std::string_view name) {
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

/// Hidden, or the loader would merge the tables of two plug-ins' enums of one name.
template <class Enum>
__attribute__((visibility("hidden"))) inline constexpr auto kNamesOf = namesOf(Enum{});

}  // namespace nd4j
