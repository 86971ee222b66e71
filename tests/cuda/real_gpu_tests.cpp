// What only CUDA itself can show. Built in the CUDA build alone.

#include "support/device.h"
#include "support/program.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

TEST_CASE("work can be queued on the caller's stream", "[cuda]") {
  const auto borrowed = CudaStream::open({.stream = gpu().cudaStream().handle()});
  CHECK(borrowed->handle() == gpu().cudaStream().handle());
  const NDArray x = onGpu(counting({2, 2}));
  const NDArray y = execute("matmul", {x, x}, {}, {.device = Device::cuda, .stream = borrowed.get()})[0];
  CHECK_SAME(onHost(y), floats({2, 2}, {2, 3, 6, 11}));
  CHECK_ERROR(CudaStream::open({.gpu = 200}), "there is no GPU 200");
}

TEST_CASE("a GPU that is out of memory says so, and goes on working", "[cuda]") {
  CHECK_ERROR(allocateOn(gpu(), {DataType::FLOAT32, {int64_t{1} << 42}}), "CUDA cannot allocate");
  CHECK_SAME(executeOnGpu("neg", {counting({2})}), floats({2}, {0, -1}));
}

TEST_CASE("a plug-in brings its own kernel", "[cuda]") {
  gpu();
  const TemporaryFolder folder;
  saveNpy(folder / "x.npy", floats({3}, {-2, 0.25, 1}));
  const Finished run = runCli({"op", "soft_shrink", folder / "x.npy", "--plugin", ND4J_CUDA_PLUGIN, "--device", "cuda",
                               "--out", folder.path()});
  REQUIRE(run.status == 0);
  CHECK_SAME(loadNpy(folder / "y.npy"), floats({3}, {-1.5, 0, 0.5}));
}

TEST_CASE("the CUDA build and its plug-ins run on the CPU, with a GPU or without", "[cuda]") {
  const TemporaryFolder folder;
  saveNpy(folder / "x.npy", floats({3}, {-2, 0.25, 1}));
  REQUIRE(
      runCli({"op", "soft_shrink", folder / "x.npy", "--plugin", ND4J_CUDA_PLUGIN, "--out", folder.path()}).status ==
      0);
  CHECK_SAME(loadNpy(folder / "y.npy"), floats({3}, {-1.5, 0, 0.5}));
  const Finished onGpu = runCli({"op", "neg", folder / "x.npy", "--device", "cuda"});
  CHECK((onGpu.status == 0 || (onGpu.status == 1 && contains(onGpu.err, "cannot find a GPU"))));
}
