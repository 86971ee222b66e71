#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace nd4j::cli {

/// What a command does once its words are read. It fails by throwing.
using Action = std::function<void()>;

/// Binds a command's words to variables. It keeps CLI11, which is slow to compile, to one file.
class Parser {
 public:
  explicit Parser(CLI::App& app) : app_(app) {}

  void positional(const std::string& name, std::string& value, const std::string& help);
  /// Any number of words.
  void positional(const std::string& name, std::vector<std::string>& values, const std::string& help);

  void flag(const std::string& name, bool& value, const std::string& help);
  /// `placeholder` stands for the value in the help.
  void option(const std::string& name, const std::string& placeholder, std::string& value, const std::string& help);
  /// One value each time that it is given.
  void option(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
              const std::string& help);
  void count(const std::string& name, int& value, int lowest, int highest, const std::string& help);

  void example(const std::string& words);

 private:
  CLI::App& app_;
};

struct Command {
  const char* name;
  const char* summary;
  Action (*declare)(Parser& parser);
};

/// Runs the command that the words name, and returns the exit status.
int runCommandLine(std::span<const Command> commands, int argc, char** argv);

}  // namespace nd4j::cli
