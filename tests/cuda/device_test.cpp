// Arrays, calls and graphs on a GPU. The ops' results are checked beside the CPU's, in the other tests tagged [cuda].

#include <thread>

#include "capi/border.h"
#include "capi/dlpack_1.h"
#include "helpers/cuda/kernels/divider.h"
#include "nd4j/graph/model.h"
#include "nd4j/op.h"
#include "support/device.h"
#include "support/program.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace nd4j::ops {

DECLARE_SHAPE_FN(test_host_only) { return block.input(0).spec(); }
CUSTOM_OP_IMPL(test_host_only, 1, 1, false, 0, 0) {
  block.output(0).assign(block.input(0));
  return Status::OK();
}

}  // namespace nd4j::ops

namespace {

/// Such as "relu@a to_cpu@a".
std::string stepsOf(const Profile& profile) {
  std::string steps;
  for (const Profile::Step& step : profile.steps) steps += (steps.empty() ? "" : " ") + step.op + "@" + step.node;
  return steps;
}

/// x -> a -> b -> y, where b's op has no CUDA kernels.
Graph withHostStep() {
  Graph graph;
  graph.addInput("x", DataType::FLOAT32, Shape{kAnySize, 3});
  graph.add("a", "add", {"x", graph.addConstant("bias", floats({3}, {1, 0, -1}))});
  graph.nodes.push_back({"b", "test_host_only", {"a"}, {"b"}});
  graph.add("y", "multiply", {"a", "b"});
  return graph;
}

void checkSameError(const std::string& op, const std::vector<NDArray>& inputs, const std::string& args) {
  const std::string onCpu = errorOf([&] { execute(op, inputs, NamedArgs::parse(args)); });
  CHECK(onCpu.starts_with(op + ": "));
  CHECK(errorOf([&] { executeOnGpu(op, inputs, args); }) == onCpu);
}

}  // namespace

TEST_CASE("a Divider divides exactly on both sides of 2^31", "[divider]") {
  Random random(1);
  const auto nearPowerOfTwo = [&](int64_t most) {
    return (int64_t{1} << random.between(1, most)) + random.between(-1, 1);
  };
  int wrong = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    const int64_t size = random.flip() ? nearPowerOfTwo(34) : random.between(1, nearPowerOfTwo(34));
    const int64_t around = random.flip() ? nearPowerOfTwo(40) : random.between(0, int64_t{1} << 32);
    for (const int64_t whole : {around, around / size * size, std::max<int64_t>(around / size * size - 1, 0)}) {
      int64_t quotient = whole;
      wrong += cuda::Divider(size).split(quotient) != whole % size || quotient != whole / size;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("the host cannot touch an array on a GPU, nor a kernel one on the host", "[cuda]") {
  const NDArray host = counting({2, 3});
  NDArray x = onGpu(host);
  CHECK(toString(x.location()) == "cuda:0");
  CHECK_SAME(onHost(x.transpose().slice(0, 2, 2, -1)), host.transpose().slice(0, 2, 2, -1));
  CHECK(onGpu(x).address() == x.address());
  for (const std::function<void()>& touch : std::vector<std::function<void()>>{
           [&] { x.e<float>(0); }, [&] { x.p(0, 1); }, [&] { x.data<float>(); }, [&] { x.dup(); },
           [&] { x.assign(host); }, [&] { host.dup().assign(x); }, [&] { x.transpose().reshape({6}); },
           [&] { execute("neg", {x}); }, [&] { saveNpy(TemporaryFolder() / "x.npy", x); }}) {
    CHECK_ERROR(touch(), "the host cannot reach", "on cuda:0");
  }
  CHECK_ERROR(host.deviceBytes(), "a GPU cannot reach");
  CHECK_ERROR(execute("add", {x, host}, {}, gpu()), "add: input 1 must be on cuda:0, but is on cpu");
  CHECK_ERROR(execute("permute", {x, onGpu(longs({2}, {1, 0}))}, {}, gpu()), "input 1 must be on cpu");
  CHECK_ERROR(execute("test_host_only", {x}, {}, gpu()), "test_host_only: has no CUDA kernels");
  const NDArray elsewhere = NDArray::borrow(x.address(), x.spec(), {}, {}, {Device::cuda, 1});
  CHECK_ERROR(execute("neg", {elsewhere}, {}, gpu()), "must be on cuda:0, but is on cuda:1");
  CHECK_ERROR(onHost(elsewhere), "the stream is on cuda:0");
}

TEST_CASE("copies convert, broadcast and overlap alike within a GPU, to it and from it", "[cuda]") {
  Random random(2);
  for (int trial = 0; trial < 400; ++trial) {
    const auto anyType = [&] { return kDataTypes[random.between(0, std::ssize(kDataTypes) - 1)]; };
    const Shape shape{random.between(1, 3), random.pick<int64_t>({1, 6, 16})};
    const auto anyView = [&](DataType type) {
      const NDArray wide = random.array({shape[0], 32}, type);
      return random.flip() ? wide.slice(1, random.pick({0, 1, 4, 16}), shape[1]) : wide.slice(1, 31, shape[1], -2);
    };
    const NDArray whole = anyView(anyType());
    const NDArray source = random.flip() ? whole : whole.slice(random.between(0, 1), 0, 1);
    NDArray want = anyView(random.flip() ? source.dataType() : anyType());
    NDArray target = random.flip() ? onGpu(want) : anyView(want.dataType());
    helpers::copy(gpu(), random.flip() ? onGpu(source) : source, target);
    want.assign(source);
    CHECK_SAME(onHost(target), want);
  }
  NDArray x = onGpu(counting({5}));
  helpers::copy(gpu(), x.slice(0, 4, 5, -1), x);
  CHECK_SAME(onHost(x), floats({5}, {4, 3, 2, 1, 0}));
}

TEST_CASE("a bad index or box gives the CPU's error, and a stray index its result", "[cuda]") {
  const NDArray x = counting({1, 2, 2});
  const NDArray image = counting({1, 2, 4});
  for (const int64_t bad : {int64_t{4}, int64_t{-2}, INT64_MAX, INT64_MIN}) {
    const NDArray indices = longs({1, 2, 2}, {0, 3, bad, 2});
    checkSameError("max_unpool", {x, indices}, "kernel=2 strides=2");
    checkSameError("max_unpool_bp", {x, indices, image}, "kernel=2 strides=2");
    checkSameError("max_pool_bp", {image, x, indices}, "kernel=2 strides=2 indices=plane");
  }
  checkSameError("max_unpool", {x, longs({1, 2, 2}, {0, 3, -1, 2})}, "kernel=2 strides=2");
  checkSameError("gather", {x, longs({2}, {0, 2})}, "axis=1");
  checkSameError("max_roi_pool", {counting({1, 1, 4, 4}), floats({1, 5}, {1, 0, 0, 2, 2})}, "pooled_shape=2,2");
  checkSameError("max_roi_pool", {counting({1, 1, 4, 4}), floats({1, 5}, {0, 0, kNan, 2, 2})}, "pooled_shape=2,2");

  // The first lie in other windows and planes; the second are duplicates within their windows.
  for (const NDArray& indices : {longs({1, 2, 2}, {3, 7, 0, 0}), longs({1, 2, 2}, {1, 1, 6, 6})}) {
    const std::string args = "kernel=3 indices=flat";
    for (const auto& [op, inputs] :
         std::vector<std::pair<std::string, std::vector<NDArray>>>{{"max_unpool", {x, indices}},
                                                                   {"max_unpool_bp", {x, indices, image}},
                                                                   {"max_pool_bp", {image, x, indices}}}) {
      CHECK_SAME(executeOnGpu(op, inputs, args), execute(op, inputs, NamedArgs::parse(args))[0]);
    }
  }
  CHECK_ERROR(executeOnGpu("max_pool", {x}, "kernel=1 strides=4294967296"), "on CUDA", "at most 536870912");
}

TEST_CASE("a prepared op runs on a GPU, in place and into views", "[cuda]") {
  const NDArray x = onGpu(counting({2, 4}));
  const PreparedOp negate("neg", {x});
  std::vector<NDArray> outputs = negate.allocateOutputs(gpu());
  negate.run({x}, outputs, gpu());
  negate.run(outputs, outputs, gpu());
  CHECK_SAME(onHost(outputs[0]), counting({2, 4}));
  outputs = negate.allocateOutputs();
  CHECK_ERROR(negate.run({x}, outputs, gpu()), "output 0 must be on cuda:0");

  // Channels that would fill a pack, at an address that does not allow one.
  const NDArray image = onGpu(counting({9})).slice(0, 1, 8).reshape({1, 2, 4});
  outputs = {onGpu(filled({1, 1, 8}, 0)).slice(2, 1, 4, 2)};
  PreparedOp("avg_pool", {image}, NamedArgs::parse("kernel=2 layout=channels_last")).run({image}, outputs, gpu());
  CHECK_SAME(onHost(outputs[0]), floats({1, 1, 4}, {3, 4, 5, 6}));
}

TEST_CASE("a graph moves a value once for an op without CUDA kernels, and its profile shows that", "[cuda]") {
  const Model model(withHostStep());
  const NDArray x = counting({3, 2}).transpose();
  const NDArray want = model.run({{"x", x}})[0];
  const Profile fromHost = model.profile({{"x", x}}, {}, gpu());
  CHECK_SAME(fromHost.outputs[0], want);
  CHECK(stepsOf(fromHost) == "to_cuda@x add@a to_cpu@a test_host_only@b to_cuda@b multiply@y to_cpu@y");
  CHECK((fromHost.steps[1].device == Device::cuda && fromHost.steps[3].device == Device::cpu));

  const Profile fromGpu = model.profile({{"x", onGpu(x)}}, {}, gpu());
  CHECK(stepsOf(fromGpu) == "add@a to_cpu@a test_host_only@b to_cuda@b multiply@y");
  CHECK(!fromGpu.outputs[0].isOnHost());
  CHECK_SAME(onHost(fromGpu.outputs[0]), want);
  CHECK_SAME(model.run({{"x", x}})[0], want);
  CHECK_ERROR(model.run({{"x", onGpu(x)}}), "the host cannot reach");

  std::array<NDArray, 3> results;
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (NDArray& result : results) threads.emplace_back([&] { result = model.run({{"x", x}}, {}, gpu())[0]; });
  }
  for (const NDArray& result : results) CHECK_SAME(result, want);
}

TEST_CASE("a graph on a GPU gives new arrays, and takes shapes that a run decides", "[cuda]") {
  Graph graph;
  graph.addInput("x", DataType::FLOAT32);
  graph.addInput("shape", DataType::INT64);
  graph.add("view", "identity", {"x"});
  graph.add("a", "neg", {"view"});
  graph.add("late", "reshape", {"a", graph.add("size", "abs", {"shape"})});
  graph.add("y", "add", {"late", graph.addConstant("one", filled({}, 1))});
  const Model model(graph);
  const NDArray x = onGpu(counting({4}));
  const std::vector<std::string_view> names{"view", "a", "a", "one", "y"};
  const std::vector<NDArray> want = model.run({{"x", counting({4})}, {"shape", longs({2}, {-2, 2})}}, names);
  const std::vector<NDArray> got = model.run({{"x", x}, {"shape", longs({2}, {-2, 2})}}, names, gpu());
  for (std::size_t index = 0; index < want.size(); ++index) CHECK_SAME(onHost(got[index]), want[index]);
  CHECK((!got[0].overlaps(x) && !got[1].overlaps(got[2])));
  CHECK_ERROR(model.run({{"x", x}, {"shape", longs({2}, {3, 2})}}, names, gpu()), "node 'late'");
  CHECK_ERROR(Model(graph, {.memoryLimit = 8}).run({{"x", x}}, {"a"}, gpu()), "memory limit");
}

TEST_CASE("C: tensors move, calls take them from either side, and DLPack carries them", "[cuda]") {
  const std::shared_ptr<void> restore(nullptr, [](void*) { CudaStream::setDefault(nullptr); });
  CudaStream::setDefault(openTestGpu());
  using Owned = std::unique_ptr<nd4j_tensor, decltype(&nd4j_tensor_free)>;
  const auto made = [](const auto& make) {
    nd4j_tensor* tensor = nullptr;
    REQUIRE(make(&tensor) == ND4J_OK);
    return Owned(tensor, nd4j_tensor_free);
  };
  const nd4j_launch launch{ND4J_CUDA, 0};
  const nd4j_tensor host{counting({2})};
  const Owned moved = made([&](nd4j_tensor** out) { return nd4j_tensor_move(&host, ND4J_CUDA, out); });

  DLManagedTensor* managed = nullptr;
  REQUIRE(nd4j_tensor_to_dlpack(moved.get(), &managed) == ND4J_OK);
  CHECK((managed->dl_tensor.device.device_type == kDLCUDA && managed->dl_tensor.data == moved->array.address()));
  nd4j_tensor* refused = nullptr;
  managed->dl_tensor.device.device_id = 1;
  CHECK(nd4j_tensor_from_dlpack(managed, &refused) == ND4J_DEVICE_ERROR);
  managed->dl_tensor.device.device_id = 0;
  const Owned imported = made([&](nd4j_tensor** out) { return nd4j_tensor_from_dlpack(managed, out); });

  std::array<const nd4j_tensor*, 2> inputs{&host, &host};
  const nd4j_call call{"add", inputs.data(), 2, nullptr, 0, nullptr, 0, nullptr, 0, nullptr, 0, nullptr, 0};
  const auto add = [&](nd4j_tensor** out) { return nd4j_execute(&call, &launch, out, 1, nullptr); };
  CHECK_SAME(made(add)->array, floats({2}, {0, 2}));
  inputs[1] = imported.get();
  const Owned sum = made(add);
  CHECK(!sum->array.isOnHost());
  nd4j_tensor result{filled({2}, 7)};
  REQUIRE(nd4j_tensor_assign(&result, sum.get()) == ND4J_OK);
  CHECK_SAME(result.array, floats({2}, {0, 2}));

  nd4j_prepared* prepared = nullptr;
  REQUIRE(nd4j_prepare(&call, nullptr, 0, &prepared) == ND4J_OK);
  inputs = {imported.get(), sum.get()};
  for (nd4j_tensor* const output : {sum.get(), &result}) {
    CHECK(nd4j_prepared_run(prepared, inputs.data(), 2, &output, 1, &launch) == ND4J_OK);
  }
  nd4j_prepared_free(prepared);
  CHECK_SAME(result.array, floats({2}, {0, 4}));
  CHECK(nd4j_cuda_synchronize() == ND4J_OK);
  CHECK(nd4j_cuda_configure(nullptr) == ND4J_BAD_ARGUMENT);
}

TEST_CASE("the command line runs ops and graphs on an emulated GPU", "[cli]") {
  const TemporaryFolder folder;
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--plugin", testPlugin("emulator"), "--device", "cuda", "--out", folder.path()});
    return runCli(words);
  };
  saveNpy(folder / "x.npy", counting({1, 3}));
  saveNpy(folder / "paddings.npy", longs({2, 2}, {0, 0, 1, 0}));
  CHECK(
      contains(run({"op", "pad", folder / "x.npy", folder / "paddings.npy", "--arg", "mode=wrap", "--repeat", "2"}).out,
               "median"));
  CHECK_SAME(loadNpy(folder / "y.npy"), floats({1, 4}, {2, 0, 1, 2}));
  CHECK(contains(run({"op", "test_host_only", folder / "x.npy"}).err, "has no CUDA kernels"));

  Model(withHostStep()).save(folder / "model.fb");
  const std::string profile =
      run({"run", folder / "model.fb", "--input", "x=" + (folder / "x.npy").string(), "--profile"}).out;
  CHECK((contains(profile, "to_cpu          a float32[1, 3]") && contains(profile, "b float32[1, 3] (on the CPU)")));
  CHECK_SAME(loadNpy(folder / "y.npy"), floats({1, 3}, {1, 1, 1}));
  CHECK(contains(runCli({"list", "--json"}).out, "\"cuda\""));
}
