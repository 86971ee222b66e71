#include "cli/op_call.h"

#include <fmt/format.h>

#include "nd4j/array/npy.h"

namespace nd4j::cli {

std::pair<std::string, std::string> splitAssignment(const std::string& option, const std::string& word) {
  const std::size_t equals = word.find('=');
  if (equals == std::string::npos) {
    throw Error(ErrorCode::badArgument, fmt::format("{} takes NAME=VALUE, but got '{}'", option, word));
  }
  return {word.substr(0, equals), word.substr(equals + 1)};
}

void OpCall::declare(Parser& parser) {
  parser.positional("OP", name_, "The op's name; see `list` and `describe`");
  parser.positional("IN.npy", files_, "Its inputs, in order");
  parser.option("--arg", "NAME=VALUE", named_, "An argument by name; lists are comma-separated");
  parser.option("--iargs", "1,2", integers_, "The integer arguments by position, instead of --arg");
  parser.option("--targs", "0.5,2", reals_, "The floating-point arguments by position");
  parser.option("--bargs", "true,false", booleans_, "The boolean arguments by position");
}

std::vector<NDArray> OpCall::loadInputs() const {
  std::vector<NDArray> inputs;
  inputs.reserve(files_.size());
  for (const std::string& file : files_) inputs.push_back(loadNpy(file));
  return inputs;
}

NamedArgs OpCall::args() const {
  NamedArgs args = {};
  for (const std::string& word : named_) {
    const auto [name, value] = splitAssignment("--arg", word);
    args.emplace_back(name, value);
  }
  if (!integers_.empty()) args.emplace_back("iargs", integers_);
  if (!reals_.empty()) args.emplace_back("targs", reals_);
  if (!booleans_.empty()) args.emplace_back("bargs", booleans_);
  return args;
}

}  // namespace nd4j::cli
