#include "generator/binding_names.h"

#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "nd4j/helpers/window.h"

namespace nd4j::generator {

std::string camelCase(std::string_view name) {
  std::string result;
  bool startsWord = false;
  for (const unsigned char letter : name) {
    if (std::exchange(startsWord, letter == '_') && !startsWord) {
      result += static_cast<char>(std::toupper(letter));
    } else if (!startsWord) {
      result += static_cast<char>(letter);
    }
  }
  return result;
}

std::string pascalCase(std::string_view name) { return camelCase(fmt::format("_{}", name)); }

std::string upperCase(std::string_view name) {
  std::string result(name);
  std::ranges::transform(result, result.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return result;
}

std::string identifier(std::string name) {
  // Arguments are fields in C++ already, but the names of ops and operands can be anything.
  constexpr std::string_view kReserved =
      " abstract and assert auto bool boolean break byte case catch char class const continue default do double else "
      "enum extends false final finally float for goto if implements import instanceof int interface long native new "
      "not null or package private protected public restrict return short signed static super switch synchronized "
      "template this throw throws transient true try union unsigned void volatile while xor ";
  if (kReserved.find(fmt::format(" {} ", name)) != std::string_view::npos) name += '_';
  return name;
}

bool hasSharedEnum(const ArgSpec& spec) {
  return (spec.name == "auto_pad" && std::ranges::equal(spec.choices, kNamesOf<AutoPad>)) ||
         (spec.name == "layout" && std::ranges::equal(spec.choices, kNamesOf<Layout>));
}

std::string documentationOf(const ArgSpec& spec) {
  const std::string fallback = spec.rule.isRequired ? "required" : "default " + spec.describeDefault();
  return fmt::format("{} ({}; {}).", spec.help, spec.describeValues(), fallback);
}

bool isPlainGradient(const OpDescriptor& op) {
  return op.forward != nullptr && op.args.data() == op.forward->args.data();
}

}  // namespace nd4j::generator
