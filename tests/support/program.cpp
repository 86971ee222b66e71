#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "array/files.h"
#include "support/testing.h"

namespace nd4j::testing {

Finished runCli(const std::vector<std::string>& words) {
  const TemporaryFolder folder;
  std::vector<char*> argv{const_cast<char*>(ND4J_CLI)};
  for (const std::string& word : words) argv.push_back(const_cast<char*>(word.c_str()));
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
