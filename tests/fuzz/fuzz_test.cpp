// A quick, repeatable run of each fuzz target. `./dev fuzz` searches for longer.

#include <fstream>

#include "fuzz/targets.h"
#include "support/program.h"
#include "support/testing.h"

namespace nd4j::fuzz {
namespace {

const Target& targetNamed(std::string_view name) { return *std::ranges::find(kTargets, name, &Target::name); }

struct Trial {
  Trial(const Target& target, const std::vector<std::string>& seeds, unsigned round) {
    std::seed_seq sequence{round};
    Engine engine(sequence);
    damaged = whole = seeds.at(engine() % seeds.size());
    for (unsigned changes = 1 + engine() % 3; changes > 0; --changes) target.damage(damaged, engine);
  }

  std::string whole;
  std::string damaged;
};

void tryDamagedSeeds(std::string_view name, unsigned rounds) {
  const Target& target = targetNamed(name);
  const std::vector<std::string> seeds = target.seeds();
  unsigned accepted = 0;
  for (unsigned round = 0; round < rounds; ++round) {
    const std::string bytes = Trial(target, seeds, round).damaged;
    // Captured beforehand, so that a crash shows it.
    CAPTURE(round);
    try {
      accepted += target.accepts(bytes) ? 1 : 0;
    } catch (const Fault& fault) {
      FAIL((name == "op" ? describeCall(bytes) + ": " : "") << fault.what());
    }
  }
  // The damage must be light enough to reach the kernels, and heavy enough to meet the checks.
  CHECK(accepted > rounds / 20);
  CHECK(accepted < rounds - rounds / 20);
}

TEST_CASE("a damaged SameDiff file runs or is refused", "[fuzz]") { tryDamagedSeeds("fb", 4000); }
TEST_CASE("a damaged ONNX file runs or is refused", "[fuzz]") { tryDamagedSeeds("onnx", 8000); }
TEST_CASE("a damaged .npy file is read or refused", "[fuzz]") { tryDamagedSeeds("npy", 5000); }
TEST_CASE("a changed call gives the reference's result, or an error that names its op", "[fuzz]") {
  tryDamagedSeeds("op", 40'000);
}

TEST_CASE("the command line neither crashes nor hangs on a thousand damaged files of each kind", "[.damaged]") {
  const Target& target = targetNamed(GENERATE("fb", "onnx", "npy"));
  const std::vector<std::string> seeds = target.seeds();
  const testing::TemporaryFolder folder;
  const std::string file = folder / "damaged";
  int accepted = 0;
  for (unsigned round = 0; round < 1000; ++round) {
    const Trial trial(target, seeds, round);
    std::ofstream(file, std::ios::binary) << trial.damaged;
    std::vector<std::vector<std::string>> commands{{"op", "identity", file}};
    if (target.name != "npy") {
      commands = {{"run", file}, {"inspect", file}, {"convert", file, folder / "converted.fb"}};
      const Model model = Model::fromBytes(std::as_bytes(std::span(trial.whole)));
      for (const Feed& feed : feedsFor(model)) {
        const std::string input = folder / std::to_string(commands[0].size());
        std::ofstream(input, std::ios::binary) << encodeNpy(feed.value);
        commands[0].push_back("--input=" + std::string(feed.name) + "=" + input);
      }
    }
    for (const std::vector<std::string>& words : commands) {
      const testing::Finished result = testing::runCli(words, "ulimit -v 4194304; ulimit -t 60");
      CAPTURE(target.name, round, words[0], result.status, result.err);
      CHECK((result.status == 0 || (result.status == 1 && result.err.starts_with("nd4j-ops: "))));
      accepted += &words == commands.data() && result.status == 0 ? 1 : 0;
    }
  }
  CHECK(accepted > 50);
}

}  // namespace
}  // namespace nd4j::fuzz
