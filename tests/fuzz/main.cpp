// libFuzzer's entry points. The environment gives the target (ND4J_FUZZ_TARGET) and a folder for its seeds
// (ND4J_FUZZ_SEEDS). ND4J_FUZZ_SHOW prints the call that each input of the op target stands for.

#include <sys/time.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "fuzz/targets.h"
#include "helpers/cores.h"

namespace {

using namespace nd4j::fuzz;

const Target& target() {
  const char* const name = std::getenv("ND4J_FUZZ_TARGET");
  for (const Target& known : kTargets) {
    if (name != nullptr && known.name == name) return known;
  }
  std::cerr << "Set ND4J_FUZZ_TARGET to fb, onnx, npy or op.\n";
  std::exit(2);
}

/// Counts processor time, where libFuzzer's own timer would take a busy machine for a hang. 0 means no limit.
void limitSeconds(int seconds) {
  const itimerval timer{{}, {seconds, 0}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
#pragma GCC visibility push(default)
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t capacity);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  nd4j::limitCores(1);
  std::signal(SIGPROF, [](int) { std::abort(); });
  if (const char* const folder = std::getenv("ND4J_FUZZ_SEEDS")) {
    int count = 0;
    for (const std::string& seed : target().seeds())
      std::ofstream(folder + ("/seed-" + std::to_string(count++)), std::ios::binary) << seed;
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t capacity, unsigned seed) {
  if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, capacity);
  Engine engine(seed);
  std::string bytes(data, size);
  target().damage(bytes, engine);
  return bytes.copy(data, capacity);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  constexpr int kHang = 20;
  if (std::getenv("ND4J_FUZZ_SHOW") != nullptr) std::cerr << describeCall({data, size}) << '\n';
  limitSeconds(kHang);
  target().accepts({data, size});
  limitSeconds(0);
  return 0;
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)
