#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/binding_names.h"
#include "generator/emitters.h"
#include "nd4j/registry/describe.h"
#include "nd4j/registry/registry.h"

namespace nd4j::generator {
namespace {

constexpr std::string_view kIntroduction = R"(# Op reference

<!-- Generated from the ops' declarations by ./dev generate. Do not edit. -->

`[x]` is an optional operand, and `x...` is one or more. A gradient op takes its forward op's arguments unless it has
an entry of its own. The position says where a saved graph holds an argument. A list without a length takes all the
remaining iArgs. Arguments at the end may be left out if they have defaults.

)";

/// Keeps prose from acting as a table's border, emphasis or HTML. Code spans stay as they are.
std::string escaped(std::string_view text) {
  std::string result;
  bool inCode = false;
  for (const char letter : text) {
    inCode = inCode != (letter == '`');
    if (letter == '|' || (!inCode && (letter == '*' || letter == '<'))) result += '\\';
    result += letter == '\n' ? ' ' : letter;
  }
  return result;
}

std::string synonymsOf(const OpDescriptor& op) {
  return op.synonyms.empty() ? "" : fmt::format(" (also `{}`)", fmt::join(op.synonyms, "`, `"));
}

std::string typesOf(const OpDescriptor& op) {
  std::vector<std::string> parts;
  for (const std::vector<Operand>* operands : {&op.inputs, &op.outputs}) {
    for (const Operand& operand : *operands)
      parts.push_back(fmt::format("`{}`: {}", operand.name, describeTypes(op, operand)));
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

std::string argumentTableOf(const OpDescriptor& op) {
  if (op.args.empty()) return {};
  std::string table = "\n| Argument | Values | Default | Position | Meaning |\n| --- | --- | --- | --- | --- |\n";
  const std::vector<std::string> positions = describePositions(op);
  auto position = positions.begin();
  for (const ArgSpec& spec : op.args) {
    table += fmt::format("| `{}` | {} | {} | {} | {} |\n", spec.name, spec.describeValues(),
                         spec.rule.isRequired ? "required" : spec.describeDefault(), *position++, escaped(spec.help));
  }
  return table;
}

std::string entryOf(const OpDescriptor& op) {
  std::string entry = fmt::format("\n## {}\n\n{}\n\n- `{}: {}`{}\n", op.name, escaped(op.summary), op.name,
                                  signatureOf(op), synonymsOf(op));
  if (const OpDescriptor* gradient = findOp(op.name + "_bp")) {
    entry += fmt::format("- `{}: {}`{}\n", gradient->name, signatureOf(*gradient), synonymsOf(*gradient));
  }
  return entry + fmt::format("- {}\n", typesOf(op)) + argumentTableOf(op);
}

}  // namespace

Files emitOpReference(const Project& project) {
  std::string index;
  std::string entries;
  for (const OpDescriptor* op : project.ops) {
    if (isPlainGradient(*op)) continue;
    std::string anchor = op->name;
    std::ranges::transform(anchor, anchor.begin(), [](unsigned char letter) { return std::tolower(letter); });
    index += fmt::format("[{}](#{})\n", op->name, anchor);
    entries += entryOf(*op);
  }
  return {{"docs/ops.md", std::string(kIntroduction) + index + entries}};
}

}  // namespace nd4j::generator
