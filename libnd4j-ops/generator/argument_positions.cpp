// Saved graphs hold arguments and choices by position, so a recorded line may only grow at its end.

#include <sstream>

#include "array/files.h"
#include "array/require.h"
#include "generator/emitters.h"

namespace nd4j::generator {
namespace {

constexpr const char* kFile = "generated/argument_positions.txt";

/// By labels such as "pad iArgs" and "pad mode", the words that follow, each after a space.
using Lines = std::map<std::string, std::string>;

void addLines(const OpDescriptor& op, Lines& lines) {
  for (const ArgSpec& spec : op.args) {
    const char* const list = spec.kind == ArgKind::real ? "tArgs" : spec.kind == ArgKind::boolean ? "bArgs" : "iArgs";
    const char* const packing = spec.kind == ArgKind::list ? "[]" : spec.kind == ArgKind::tail ? "..." : "";
    lines[fmt::format("{} {}", op.name, list)] += fmt::format(" {}{}", spec.name, packing);
    for (const std::string_view choice : spec.choices)
      lines[fmt::format("{} {}", op.name, spec.name)] += fmt::format(" {}", choice);
  }
}

}  // namespace

Files emitArgumentPositions(const Project& project) {
  Lines lines;
  for (const OpDescriptor* op : project.ops) {
    if (op->forward == nullptr || op->args.data() != op->forward->args.data()) addLines(*op, lines);
  }

  std::istringstream recorded(readFile(project.root / kFile));
  for (std::string line; std::getline(recorded, line);) {
    if (line.starts_with('#')) continue;
    const std::string label = line.substr(0, line.find(':'));
    const std::string now = fmt::format("{}:{}", label, lines[label]);
    requireArgument((now + ' ').starts_with(line + ' '),
                    "saved graphs rely on \"{}\" ({}), but the op now declares \"{}\"; only append", line, kFile, now);
  }

  std::string content =
      "# The positions that saved graphs rely on. ./dev generate appends to these lines, and refuses any other "
      "change.\n";
  for (const auto& [label, words] : lines) content += fmt::format("{}:{}\n", label, words);
  return {{kFile, content}};
}

}  // namespace nd4j::generator
