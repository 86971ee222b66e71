#include "nd4j/registry/arg_spec.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "array/require.h"
#include "registry/arg_values.h"

namespace nd4j {

std::string ArgSpec::describeValues() const {
  if (kind == ArgKind::choice) return fmt::format("one of {}", fmt::join(choices, ", "));
  if (kind == ArgKind::flag || kind == ArgKind::boolean) return "true or false";
  const bool isList = kind == ArgKind::list || kind == ArgKind::tail;
  const std::string_view noun = isList ? "a list of integers" : kind == ArgKind::real ? "a number" : "an integer";
  const std::string_view each = isList ? ", each" : "";
  if (rule.lowest == -ArgRule::kUnbounded) return std::string(noun);
  if (rule.excludesEnds) return fmt::format("{}{} above {}", noun, each, rule.lowest);
  if (rule.highest == ArgRule::kUnbounded)
    return fmt::format("{}{} {} or more", noun, isList ? each : ",", rule.lowest);
  return fmt::format("{}{} from {} to {}", noun, each, rule.lowest, rule.highest);
}

std::string ArgSpec::describeDefault() const {
  if (rule.isRequired) return {};
  if (!rule.fallbackArg.empty()) return std::string(rule.fallbackArg);
  const OpArgs none;
  ArgReader reader({this, 1}, none);
  return visitNext(reader, *this, [&](const auto& value) { return describeValue(*this, value); });
}

void ArgReader::throwBadLength(const ArgSpec& spec) const {
  fail(ErrorCode::badArgument, "iArg {} is the length of '{}' and says {}, but {} values follow", integers_, spec.name,
       args_.iArgs[integers_], args_.iArgs.size() - integers_ - 1);
}

int64_t ArgReader::integerNamed(std::string_view name) const {
  ArgReader earlier(specs_, args_);
  for (const ArgSpec& spec : specs_.first(index_ - 1)) {
    if (spec.name == name && spec.kind == ArgKind::integer) return earlier.next<int64_t>();
    visitNext(earlier, spec, [](const auto& /*value*/) {});
  }
  fail(ErrorCode::opFailed, "a default refers to '{}', which is not an earlier integer argument", name);
}

void ArgReader::requireExhausted() const {
  const auto requireAllRead = [](std::string_view list, std::size_t read, std::size_t given) {
    requireArgument(read == given, "takes at most {} {} here, but got {}", read, list, given);
  };
  requireAllRead("iArgs", integers_, args_.iArgs.size());
  requireAllRead("tArgs", reals_, args_.tArgs.size());
  requireAllRead("bArgs", booleans_, args_.bArgs.size());
}

void ArgReader::throwMissing(const ArgSpec& spec) {
  fail(ErrorCode::badArgument, "the argument '{}' is required: {}", spec.name, spec.describeValues());
}

std::string describeValue(const ArgSpec& spec, int64_t value) {
  if (spec.kind == ArgKind::flag && (value == 0 || value == 1)) return describeValue(spec, value == 1);
  return value >= 0 && value < std::ssize(spec.choices) ? std::string(spec.choices[value]) : fmt::to_string(value);
}
std::string describeValue(const ArgSpec& /*spec*/, double value) { return fmt::to_string(value); }
std::string describeValue(const ArgSpec& /*spec*/, bool value) { return fmt::to_string(value); }
std::string describeValue(const ArgSpec& /*spec*/, IntList values) {
  return fmt::format("[{}]", fmt::join(values, ", "));
}

}  // namespace nd4j
