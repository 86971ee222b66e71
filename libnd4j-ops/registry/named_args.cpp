// From arguments by name to arguments by position.

#include <algorithm>
#include <charconv>
#include <optional>
#include <sstream>

#include "array/require.h"
#include "nd4j/registry/op_descriptor.h"
#include "registry/arg_values.h"

namespace nd4j {
namespace {

using Integers = std::vector<int64_t>;

std::string_view trim(std::string_view text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

template <class T>
std::optional<T> parseOne(std::string_view text) {
  if constexpr (std::is_same_v<T, bool>) {
    if (text == "true" || text == "1") return true;
    if (text == "false" || text == "0") return false;
  } else {
    T value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error == std::errc{} && end == text.end()) return value;
  }
  return std::nullopt;
}

/// Accepts the brackets and spaces of the printed form too.
template <class T>
std::optional<std::vector<T>> parseList(std::string_view text) {
  std::vector<T> values;
  for (text = trim(text, "[] "); !text.empty();) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::optional<T> value = parseOne<T>(trim(text.substr(0, comma), " "));
    if (!value) return std::nullopt;
    values.push_back(*value);
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
  return values;
}

/// The value as a list of T, if it can be one without loss.
template <class T>
std::optional<std::vector<T>> asList(const NamedArg::Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return parseList<T>(*text);
  if (const auto* integers = std::get_if<Integers>(&value)) {
    const bool fits =
        !std::is_same_v<T, bool> || std::ranges::all_of(*integers, [](int64_t i) { return i == 0 || i == 1; });
    if (fits) return std::vector<T>(integers->begin(), integers->end());
  }
  if constexpr (!std::is_same_v<T, int64_t>) {
    if (const auto* single = std::get_if<T>(&value)) return std::vector<T>{*single};
  }
  return std::nullopt;
}

[[noreturn]] void failOnValue(const NamedArg& given, std::string_view needed) {
  const ArgSpec untyped{};
  const std::string text = std::visit(
      [&]<class T>(const T& value) {
        if constexpr (std::is_same_v<T, std::string>)
          return fmt::format("'{}'", value);
        else if constexpr (std::is_same_v<T, Integers>)
          return describeValue(untyped, IntList{value});
        else
          return describeValue(untyped, value);
      },
      given.value);
  fail(ErrorCode::badArgument, "the argument '{}' must be {}, but is {}", given.name, needed, text);
}

template <class T>
T asScalar(const ArgSpec& spec, const NamedArg& given) {
  const auto values = asList<T>(given.value);
  if (!values || values->size() != 1) failOnValue(given, spec.describeValues());
  return values->front();
}

void appendIntegers(const ArgSpec& spec, const Integers& values, Integers& iArgs) {
  if (spec.kind == ArgKind::list) iArgs.push_back(std::ssize(values));
  iArgs.insert(iArgs.end(), values.begin(), values.end());
}

void appendGiven(const ArgSpec& spec, const NamedArg& given, OpArgs& args) {
  switch (spec.kind) {
    case ArgKind::real:
      return args.tArgs.push_back(asScalar<double>(spec, given));
    case ArgKind::boolean:
      return args.bArgs.push_back(asScalar<bool>(spec, given));
    case ArgKind::flag:
      return args.iArgs.push_back(asScalar<bool>(spec, given) ? 1 : 0);
    case ArgKind::list:
    case ArgKind::tail:
      if (const auto* values = std::get_if<Integers>(&given.value)) return appendIntegers(spec, *values, args.iArgs);
      if (const auto values = asList<int64_t>(given.value)) return appendIntegers(spec, *values, args.iArgs);
      failOnValue(given, spec.describeValues());
    default:
      const auto* text = std::get_if<std::string>(&given.value);
      const auto choice = text != nullptr ? std::ranges::find(spec.choices, *text) : spec.choices.end();
      args.iArgs.push_back(choice != spec.choices.end() ? choice - spec.choices.begin()
                                                        : asScalar<int64_t>(spec, given));
  }
}

/// Holds the place of an argument that was left out, so that later ones keep their positions.
void appendDefault(const ArgSpec& spec, ArgReader reader, OpArgs& args) {
  visitNext(reader, spec, [&]<class T>(const T& value) {
    if constexpr (std::is_same_v<T, IntList>) appendIntegers(spec, {}, args.iArgs);
    if constexpr (std::is_same_v<T, int64_t>) args.iArgs.push_back(value);
    if constexpr (std::is_same_v<T, double>) args.tArgs.push_back(value);
    if constexpr (std::is_same_v<T, bool>) args.bArgs.push_back(value);
  });
}

template <class T>
std::vector<T> asPositions(const NamedArg& given, std::string_view needed) {
  auto values = asList<T>(given.value);
  if (!values) failOnValue(given, needed);
  return *std::move(values);
}

bool isPositional(const NamedArg& arg) {
  const std::string_view name = arg.name;
  return name == "iargs" || name == "targs" || name == "bargs";
}

OpArgs packPositional(const NamedArgs& named) {
  OpArgs args;
  for (const NamedArg& arg : named) {
    requireArgument(isPositional(arg), "give the arguments by name or by position, not both: '{}' is a name", arg.name);
    if (arg.name == "iargs") args.iArgs = asPositions<int64_t>(arg, "a list of integers");
    if (arg.name == "targs") args.tArgs = asPositions<double>(arg, "a list of numbers");
    if (arg.name == "bargs") args.bArgs = asPositions<bool>(arg, "a list of true and false");
  }
  return args;
}

[[noreturn]] void failOnUnknownName(std::string_view name, std::span<const ArgSpec> specs) {
  std::vector<std::string_view> names;
  std::string listed;
  for (const ArgSpec& spec : specs) {
    names.push_back(spec.name);
    listed += fmt::format("{}{}", listed.empty() ? "" : ", ", spec.name);
  }
  fail(ErrorCode::unknownName, "there is no argument '{}' (the op declares {}){}", name,
       specs.empty() ? "none" : listed, suggestionFor(name, names));
}

OpArgs packByName(std::span<const ArgSpec> specs, const NamedArgs& named) {
  for (const NamedArg& arg : named) {
    if (std::ranges::find(specs, arg.name, &ArgSpec::name) == specs.end()) failOnUnknownName(arg.name, specs);
  }
  OpArgs args;
  args.iArgs.reserve(4 * specs.size());
  ArgReader reader(specs, args);  // trails the packing, and so knows the next argument's default
  for (const ArgSpec& spec : specs) {
    const auto given = std::ranges::find(named, spec.name, &NamedArg::name);
    if (given != named.end()) {
      appendGiven(spec, *given, args);
    } else {
      appendDefault(spec, reader, args);
    }
    visitNext(reader, spec, [](const auto& /*value*/) {});
  }
  return args;
}

}  // namespace

NamedArgs NamedArgs::parse(std::string_view words) {
  NamedArgs args = {};
  std::istringstream stream{std::string(words)};
  for (std::string word; stream >> word;) {
    const std::size_t equals = word.find('=');
    requireArgument(equals != std::string::npos, "an argument is written name=value, but got '{}'", word);
    args.emplace_back(word.substr(0, equals), word.substr(equals + 1));
  }
  return args;
}

OpArgs OpDescriptor::pack(const NamedArgs& named) const try {
  for (auto arg = named.begin(); arg != named.end(); ++arg) {
    requireArgument(std::ranges::find(named.begin(), arg, arg->name, &NamedArg::name) == arg,
                    "the argument '{}' is given twice", arg->name);
  }
  if (std::ranges::any_of(named, isPositional)) return packPositional(named);
  const OpDescriptor* declarer = this;
  while (declarer->args.empty() && declarer->replaced != nullptr && !named.empty()) declarer = declarer->replaced;
  return packByName(declarer->args, named);
} catch (...) {
  rethrowWithin(name);
}

}  // namespace nd4j
