#include <memory>
#include <string>

#include "cli/commands.h"
#include "nd4j/graph/model.h"

namespace nd4j::cli {

Action declareConvert(Parser& parser) {
  const auto source = std::make_shared<std::string>();
  const auto target = std::make_shared<std::string>();
  parser.positional("MODEL", *source, "A model file");
  parser.positional("OUT.fb", *target, "The SameDiff file to write");
  parser.example("convert model.onnx model.fb");
  return [source, target] {
    const Model model = Model::load(*source);
    model.requireSupported();
    model.save(*target);
  };
}

}  // namespace nd4j::cli
