// Java's class Ops: a method for each op, which takes what is required, and a setter for each other argument.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "capi/arg_kind.h"
#include "generator/binding_names.h"
#include "generator/emitters.h"
#include "nd4j/registry/describe.h"

namespace nd4j::generator {
namespace {

constexpr std::string_view kHeader = R"(// Generated from the ops' declarations by ./dev generate. Do not edit.
package nd4jops;

)";

constexpr std::string_view kOps = R"(/**
 * A typed method for each built-in op. It takes the inputs and the required arguments, and returns a call on which to
 * set the others: {{@code Ops.maxPool(x, 3, 3).strides(2, 2).run()}}.
 */
public final class Ops {{
  private Ops() {{}}
{}}}
)";

constexpr std::string_view kMethod = R"(
  /**
   * {summary} {{@code {op}: {signature}}}
   *
{documentation}   */
  public static {type} {name}({parameters}) {{
    var call = new {type}("{op}");
{statements}    return call;
  }}
)";

constexpr std::string_view kCallClass = R"(
  /** A call with the arguments of {{@code {op}}}. */
  public static final class {type} extends OpCall {{
    private {type}(String op) {{
      super(op);
    }}
{members}  }}
)";

constexpr std::string_view kSetter = R"(
    /** {documentation} */
    public {type} {name}({parameter} value) {{
      set("{arg}", value);
      return this;
    }}
)";

/// Keeps prose from acting as HTML, a tag, a Unicode escape or the end of its comment.
std::string javadoc(std::string_view text) {
  std::string result;
  bool inCode = false;
  for (const char letter : text) {
    if (letter == '`') {
      inCode = !inCode;
      result += inCode ? "<code>" : "</code>";
    } else if (std::string_view("<>&@*\\\n").find(letter) != std::string_view::npos) {
      result += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      result += letter;
    }
  }
  return inCode ? result + "</code>" : result;
}

std::string javaName(std::string_view name) { return identifier(camelCase(name)); }

bool hasSetters(const OpDescriptor& op) {
  return std::ranges::any_of(op.args, [](const ArgSpec& spec) { return !spec.rule.isRequired; });
}

bool needsClass(const OpDescriptor& op) {
  return hasSetters(op) || std::ranges::count(op.args, ArgKind::choice, &ArgSpec::kind) > 0;
}

std::string callTypeOf(const OpDescriptor& op) {
  return needsClass(op) ? pascalCase(isPlainGradient(op) ? op.forward->name : op.name) : "OpCall";
}

std::string typeOf(const OpDescriptor& op, const ArgSpec& spec) {
  switch (capi::kindInC(spec.kind)) {
    case ND4J_ARG_INTS:
      return "long[]";
    case ND4J_ARG_BOOL:
      return "boolean";
    case ND4J_ARG_REAL:
      return "double";
    case ND4J_ARG_TEXT:
      return hasSharedEnum(spec) ? pascalCase(spec.name) : callTypeOf(op) + "." + pascalCase(spec.name);
    default:
      return "long";
  }
}

/// For the last parameter.
std::string variadic(const std::string& type) {
  return type.ends_with("[]") ? type.substr(0, type.size() - 2) + "..." : type;
}

std::string enumOf(const ArgSpec& spec, std::string_view indent) {
  std::vector<std::string> constants;
  for (const std::string_view choice : spec.choices) constants.push_back(upperCase(choice));
  return fmt::format("{0}/** {1}. */\n{0}public enum {2} {{ {3} }}\n", indent, javadoc(spec.help),
                     pascalCase(spec.name), fmt::join(constants, ", "));
}

/// The overload that takes the first `optionals` of the op's optional inputs.
std::string methodOf(const OpDescriptor& op, int64_t optionals) {
  std::vector<std::pair<std::string, std::string>> parameters;
  std::string documentation;
  std::string statements;
  const auto add = [&](const std::string& type, const std::string& name, std::string_view help) {
    parameters.emplace_back(type, name);
    documentation += fmt::format("   * @param {} {}\n", name, javadoc(help));
  };
  for (const Operand& input : op.inputs) {
    if (input.presence == Presence::optional && optionals-- <= 0) continue;
    const auto namesake = std::ranges::find(op.args, input.name, &ArgSpec::name);
    const bool clashes = namesake != op.args.end() && namesake->rule.isRequired;
    const std::string name = javaName(input.name + (clashes ? "_input" : ""));
    add(input.presence == Presence::repeated ? "NDArray[]" : "NDArray", name, describeTypes(op, input));
    statements += fmt::format("    call.add({});\n", name);
  }
  for (const ArgSpec& spec : op.args) {
    if (!spec.rule.isRequired) continue;
    add(typeOf(op, spec), javaName(spec.name), documentationOf(spec));
    statements += fmt::format("    call.set(\"{}\", {});\n", spec.name, javaName(spec.name));
  }
  std::string list;
  for (const auto& [type, name] : parameters) {
    list += &name == &parameters.back().second ? fmt::format("{} {}", variadic(type), name)
                                               : fmt::format("{} {}, ", type, name);
  }
  using fmt::arg;
  return fmt::format(kMethod, arg("summary", javadoc(op.summary)), arg("op", op.name),
                     arg("signature", signatureOf(op)), arg("documentation", documentation),
                     arg("type", callTypeOf(op)), arg("name", javaName(op.name)), arg("parameters", list),
                     arg("statements", statements));
}

std::string callClassOf(const OpDescriptor& op) {
  using fmt::arg;
  std::string members;
  for (const ArgSpec& spec : op.args) {
    if (spec.kind == ArgKind::choice && !hasSharedEnum(spec)) members += "\n" + enumOf(spec, "    ");
    if (spec.rule.isRequired) continue;
    members += fmt::format(kSetter, arg("documentation", javadoc(documentationOf(spec))), arg("type", callTypeOf(op)),
                           arg("name", javaName(spec.name)), arg("parameter", variadic(typeOf(op, spec))),
                           arg("arg", spec.name));
  }
  return fmt::format(kCallClass, arg("op", op.name), arg("type", callTypeOf(op)), arg("members", members));
}

}  // namespace

Files emitJavaOps(const Project& project) {
  Files files;
  const auto addFile = [&](std::string_view type, const std::string& text) {
    files.try_emplace(fmt::format("generated/java/nd4jops/{}.java", type), std::string(kHeader) + text);
  };
  std::string members;
  for (const OpDescriptor* op : project.ops) {
    const auto optionals = std::ranges::count(op->inputs, Presence::optional, &Operand::presence);
    for (int64_t count = 0; count <= optionals; ++count) members += methodOf(*op, count);
    if (needsClass(*op) && !isPlainGradient(*op)) members += callClassOf(*op);
    for (const ArgSpec& spec : op->args) {
      if (hasSharedEnum(spec)) addFile(pascalCase(spec.name), enumOf(spec, ""));
    }
  }
  addFile("Ops", fmt::format(kOps, members));
  return files;
}

}  // namespace nd4j::generator
