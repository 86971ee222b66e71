#include <algorithm>
#include <memory>

#include "cli/commands.h"
#include "cli/json.h"
#include "nd4j/registry/describe.h"
#include "nd4j/registry/registry.h"

namespace nd4j::cli {
namespace {

Json toJson(const OpDescriptor& op) {
  Json args = Json::array();
  for (const ArgSpec& spec : op.args) args.push_back(spec.name);
  Json devices = Json::array({"cpu"});
  if (op.runsOn(Device::cuda)) devices.push_back("cuda");
  return {{"name", op.name},         {"devices", devices},           {"summary", op.summary},
          {"synonyms", op.synonyms}, {"signature", signatureOf(op)}, {"args", args}};
}

std::string_view firstSentenceOf(std::string_view text) {
  return text.substr(0, std::min(text.find(". "), text.size()) + 1);
}

void list(bool json) {
  const std::vector<const OpDescriptor*> ops = listOps();
  if (json) {
    Json all = Json::array();
    for (const OpDescriptor* op : ops) all.push_back(toJson(*op));
    return printJson(all);
  }
  std::size_t width = 0;
  for (const OpDescriptor* op : ops) width = std::max(width, op->name.size());
  for (const OpDescriptor* op : ops) {
    fmt::print("{:{}}  {}\n", op->name, width, firstSentenceOf(op->summary));
  }
}

}  // namespace

Action declareList(Parser& parser) {
  const auto json = std::make_shared<bool>();
  parser.flag("--json", *json, "Print JSON");
  parser.example("list --json");
  return [json] { list(*json); };
}

}  // namespace nd4j::cli
