// Running out of disk, memory or threads.

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "array/files.h"
#include "nd4j/graph/model.h"
#include "support/program.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

namespace fs = std::filesystem;

/// The message of the Error that `call` throws while a resource of this process is limited.
std::string errorUnder(decltype(RLIMIT_AS) resource, int64_t limit, const std::function<void()>& call) {
  struct Restored {
    ~Restored() { setrlimit(resource, &before); }
    decltype(RLIMIT_AS) resource;
    rlimit before;
  } restored{resource, {}};
  REQUIRE(getrlimit(resource, &restored.before) == 0);
  const rlimit lowered{static_cast<rlim_t>(limit), restored.before.rlim_max};
  return setrlimit(resource, &lowered) == 0 ? errorOf(call) : "cannot set the limit";
}

Model tiling() {
  Graph graph;
  graph.addInput("x", DataType::FLOAT32);
  graph.add("tiled", "tile", {"x", graph.addConstant("times", longs({1}, {1024}))});
  graph.add("y", "reduce_max", {"tiled"});
  return Model(graph);
}

TEST_CASE("a full disk is an error that leaves the earlier file whole", "[limits]") {
  const TemporaryFolder folder;
  const std::string x = folder / "x.npy";
  const fs::path file = folder / "out/y.npy";
  saveNpy(x, counting({10'000}));
  fs::create_directory(folder / "out");
  PendingFile(file, "earlier").commit();

  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  CHECK(contains(errorUnder(RLIMIT_FSIZE, 100, [&] { saveNpy(file, counting({100})); }), "y.npy: File too large"));
  CHECK(contains(errorUnder(RLIMIT_FSIZE, 100, [&] { tiling().save(file); }), "y.npy: File too large"));
  std::signal(SIGXFSZ, handler);
  const Finished result = runCli({"op", "identity", x, "--out", folder / "out"}, "ulimit -f 2");
  CHECK(result.status == 1);
  CHECK(contains(result.err, "y.npy: File too large"));
  CHECK(readFile(file) == "earlier");
  CHECK(std::distance(fs::directory_iterator(folder / "out"), {}) == 1);

  CHECK(contains(runCli({"op", "identity", x}, "exec >/dev/full").err, "cannot write"));
}

TEST_CASE("saving does not replace a pipe or a device", "[limits]") {
  const TemporaryFolder folder;
  REQUIRE(mkfifo((folder / "pipe").c_str(), S_IRWXU) == 0);
  CHECK_ERROR(saveNpy(folder / "pipe", counting({1})), "pipe: it is not a plain file");
  CHECK(fs::is_fifo(folder / "pipe"));
}

TEST_CASE("a failure on any thread of a loop reaches the caller", "[limits][threads]") {
  const LaunchContext launch{.threads = 4, .kernels = Kernels::vector};
  const int64_t failing = GENERATE(0, 3);
  const auto body = [&](int64_t /*begin*/, int64_t end) {
    if (end > failing) throw Error(ErrorCode::outOfMemory, "before " + std::to_string(end));
  };
  CHECK_ERROR(launch.parallelFor(4, 1, body), "before " + std::to_string(failing + 1));
  CHECK_SAME(execute("neg", {filled({100}, 1)}, {}, launch)[0], filled({100}, -1));
}

// The sanitizers reserve terabytes of addresses, and end the process when they cannot have more.
#ifndef ND4J_SANITIZED

constexpr int64_t kMiB = 1 << 20;

int64_t mappedBytes() {
  int64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

TEST_CASE("running out of memory is an error that leaves the library usable", "[limits]") {
  const auto errorWithLittleMemory = [](const std::function<void()>& call) {
    return errorUnder(RLIMIT_AS, mappedBytes() + 64 * kMiB, call);
  };
  const NDArray x = counting({kMiB / 16});
  CHECK(contains(errorWithLittleMemory([&] { execute("tile", {x, longs({1}, {1024})}); }), "tile: out of memory"));

  const Model model = tiling();
  CHECK(contains(errorWithLittleMemory([&] { model.run({{"x", x}}); }), "out of memory"));
  CHECK_SAME(model.run({{"x", x}})[0], filled({}, kMiB / 16.0 - 1));

  const TemporaryFolder folder;
  const fs::path file = folder / "large";
  PendingFile(file, "").commit();
  fs::resize_file(file, 1024 * kMiB);
  CHECK(contains(errorWithLittleMemory([&] { loadNpy(file); }), "large: out of memory"));
  CHECK(contains(errorWithLittleMemory([&] { Model::load(file); }), "large: out of memory"));
}

TEST_CASE("a call makes do with the threads that it can start", "[limits]") {
  const TemporaryFolder folder;
  const std::string x = folder / "x.npy";
  saveNpy(x, filled({1, 64, 256, 256}, 2));
  // Each thread's stack takes 256 MiB of the 2 GiB.
  const Finished result = runCli({"op", "global_max_pool", x, "--threads", "64", "--out", folder.path()},
                                 "export OMP_NUM_THREADS=1; ulimit -s 262144; ulimit -v 2097152");
  REQUIRE(result.err.empty());
  CHECK_SAME(loadNpy(folder / "y.npy"), filled({1, 64, 1, 1}, 2));
}

TEST_CASE("a matrix product that leaves no room for BLAS is an error, not a hang", "[limits]") {
  const TemporaryFolder folder;
  const std::string a = folder / "a.npy";
  const std::string b = folder / "b.npy";
  saveNpy(a, filled({4000, 64}, 1, DataType::DOUBLE));
  saveNpy(b, filled({64, 4000}, 1, DataType::DOUBLE));
  // From enough memory downwards, in steps that are smaller than BLAS's buffer and than the result.
  Finished result{};
  int64_t limit = 800;
  for (; result.status == 0 && limit > 0; limit -= 60) {
    result = runCli({"op", "matmul", a, b},
                    "export OMP_NUM_THREADS=1; ulimit -t 60; ulimit -v " + std::to_string(limit * 1024));
  }
  CAPTURE(limit);
  CHECK(result.status == 1);
  CHECK(contains(result.err, "matmul: out of memory"));
}

#endif

}  // namespace
}  // namespace nd4j::testing
