#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "array/files.h"
#include "support/testing.h"

namespace nd4j::testing {

Finished runCli(const std::vector<std::string>& words, const std::string& setUp) {
  const TemporaryFolder folder;
  std::vector<std::string> command{ND4J_CLI};
  if (!setUp.empty()) command = {"/bin/sh", "-ec", setUp + R"(; exec "$0" "$@")", ND4J_CLI};
  command.insert(command.end(), words.begin(), words.end());
  std::vector<char*> argv;
  argv.reserve(command.size() + 1);
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (folder / "out").c_str(), O_WRONLY | O_CREAT, S_IRWXU);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (folder / "err").c_str(), O_WRONLY | O_CREAT, S_IRWXU);
  pid_t child = 0;
  const int problem = posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  REQUIRE(problem == 0);
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), readFile(folder / "out"),
          readFile(folder / "err")};
}

std::string testPlugin(const std::string& name) { return ND4J_TEST_PLUGINS "/" + name + ".so"; }

void checkRefusal(const std::vector<std::string>& words, const std::vector<std::string>& parts) {
  const Finished result = runCli(words);
  CAPTURE(words, result.err);
  CHECK(result.status > 0);
  CHECK(result.out.empty());
  for (const std::string& part : parts) {
    CAPTURE(part);
    CHECK(contains(result.err, part));
  }
}

}  // namespace nd4j::testing
