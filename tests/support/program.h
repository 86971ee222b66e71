#pragma once

#include <string>
#include <vector>

namespace nd4j::testing {

struct Finished {
  int status;  ///< Negative after a signal.
  std::string out;
  std::string err;
};

/// Runs the command-line program with exactly these words, after a shell has run `setUp`, such as "ulimit -f 1".
Finished runCli(const std::vector<std::string>& words, const std::string& setUp = {});

/// The program exits with a failure, prints nothing on standard output, and each of `parts` on standard error.
void checkRefusal(const std::vector<std::string>& words, const std::vector<std::string>& parts);

/// The file of a plug-in in tests/plugins.
std::string testPlugin(const std::string& name);

inline bool contains(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

}  // namespace nd4j::testing
