#pragma once

// Each command has a file of its name.

#include "cli/command.h"

namespace nd4j::cli {

Action declareList(Parser& parser);
Action declareDescribe(Parser& parser);
Action declareOp(Parser& parser);
Action declareRun(Parser& parser);
Action declareInspect(Parser& parser);
Action declareConvert(Parser& parser);
Action declareCheck(Parser& parser);

}  // namespace nd4j::cli
