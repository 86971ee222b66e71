#include <array>

#include "cli/commands.h"

int main(int argc, char** argv) {
  using namespace nd4j::cli;
  static constexpr std::array kCommands{
      Command{"list", "List the registered ops", declareList},
      Command{"describe", "Show an op's inputs, outputs and arguments", declareDescribe},
      Command{"op", "Run one op on .npy files", declareOp},
      Command{"run", "Run a model on .npy files", declareRun},
      Command{"inspect", "Show a model's inputs, outputs and nodes", declareInspect},
      Command{"convert", "Write a model as a SameDiff file", declareConvert},
      Command{"check", "Look for faults in an op and its gradient", declareCheck},
  };
  return runCommandLine(kCommands, argc, argv);
}
