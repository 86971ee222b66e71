// Plug-ins, and the checker on the faulty ones.

#include <atomic>
#include <thread>

#include "array/files.h"
#include "nd4j/helpers/map.h"
#include "nd4j/registry/check.h"
#include "support/program.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

int valueOf(const char* op) { return execute(op, {})[0].e<int>(0); }

TEST_CASE("a plug-in registers all its ops or none, and replaces others only when asked", "[plugin]") {
  loadPlugin(testPlugin("first"));
  loadPlugin(testPlugin("../plugins/first"));
  const OpDescriptor& original = getOp("test_constant");
  CHECK(valueOf("test_constant") == 1);
  CHECK(std::filesystem::equivalent(original.plugin, testPlugin("first")));
  CHECK(findOpByHash(hashOpName("only_first")) == &getOp("only_first"));

  // The system can unload one of these after the clash, but not the other.
  for (const auto& [name, value] : {std::pair<std::string, int>{"second", 2}, {"resident", 3}}) {
    const std::vector<const OpDescriptor*> before = listOps();
    CHECK_ERROR(loadPlugin(testPlugin(name)), name + ".so", "'test_constant' is already registered");
    CHECK_ERROR(loadPlugin(testPlugin(name)), "already registered");
    CHECK(listOps() == before);
    loadPlugin(testPlugin(name), OnClash::replace);
    CHECK(valueOf("test_constant") == value);
    CHECK(getOp("test_constant").args[0].describeValues() == "one of only_" + name);
    CHECK(valueOf(("only_" + name).c_str()) == value);
  }
  CHECK(execute(original, {})[0].e<int>(0) == 1);
}

TEST_CASE("threads may load plug-ins while others look up and run ops", "[plugin][threads]") {
  std::atomic<int> right = 0;
  {
    std::vector<std::jthread> threads;
    for (int pair = 0; pair < 4; ++pair) {
      threads.emplace_back([&] {
        right += contains(errorOf([] { loadPlugin(testPlugin("foreign")); }), "ABI version") ? 1 : 0;
        loadPlugin(testPlugin("racer"));
        right += valueOf("only_racer") == 6 ? 1 : 0;
      });
      threads.emplace_back([&] {
        bool holds = true;
        // Once one op of a plug-in shows, all do.
        for (int round = 0; round < 200; ++round) {
          holds = holds && (findOp("test_racer") == nullptr || valueOf("only_racer") == 6) &&
                  std::ranges::count(listOps(), &getOp("neg")) == 1 &&
                  execute("neg", {NDArray::scalar(round)})[0].e<int>(0) == -round;
        }
        right += holds ? 1 : 0;
      });
    }
  }
  CHECK(right == 12);
}

TEST_CASE("a file that is no plug-in of this version is refused", "[plugin]") {
  CHECK_ERROR(loadPlugin(testPlugin("foreign")), "foreign.so", "ABI version 2", "has version 1");
  CHECK(findOp("foreign_one") == nullptr);

  const TemporaryFolder folder;
  CHECK_ERROR(loadPlugin(folder / "absent.so"), "absent.so", "no such file");
  CHECK_ERROR(loadPlugin(folder.path()), "no such file");
  PendingFile(folder / "text.so", std::string(100, 'x')).commit();
  CHECK_ERROR(loadPlugin(folder / "text.so"), "cannot load the plug-in", "text.so");
  const std::string whole = readFile(testPlugin("first"));
  PendingFile(folder / "cut.so", whole.substr(0, whole.size() / 8)).commit();
  CHECK_ERROR(loadPlugin(folder / "cut.so"), "truncated");
}

TEST_CASE("an override takes over an op's synonyms and argument names, and leaves its gradient whole", "[plugin]") {
  const TemporaryFolder folder;
  const std::string x = folder / "x.npy";
  const std::string other = folder / "other.npy";
  saveNpy(x, floats({2}, {7, 8}));
  saveNpy(other, floats({}, {9}));
  const std::string plugin = testPlugin("usurper");
  checkRefusal({"list", "--plugin", plugin}, {"'identity' is already registered"});
  CHECK(runCli({"op", "linear", x, "--override", plugin}).out == "output0: int32[]\n5\n");
  CHECK(runCli({"op", "permute", x, "--arg", "axes=0", "--override", plugin}).out == "output0: int32[]\n5\n");
  CHECK(contains(runCli({"describe", "identity", "--override", plugin}).out, "usurper.so"));
  CHECK(runCli({"op", "identity_bp", x, x, "--override", plugin}).out == "dx: float32[2]\n[7, 8]\n");
  checkRefusal({"op", "identity_bp", x, other, "--override", plugin}, {"dy must have the shape [2]"});
}

TEST_CASE("map gives an op's author broadcasting, strides and every float type", "[plugin]") {
  const auto weighted = [](auto a, auto b) { return 10 * a + b; };
  for (const DataType type : {DataType::FLOAT32, DataType::DOUBLE, DataType::HALF, DataType::BFLOAT16}) {
    NDArray y = filled({3, 2}, 0, type).transpose();
    helpers::map({.threads = 2, .kernels = Kernels::vector}, y, weighted, counting({2, 1}, type),
                 longs({3}, {1, 2, 3}));
    CHECK_SAME(y, floats({2, 3}, {1, 2, 3, 11, 12, 13}).cast(type));
  }
  NDArray integers = longs({1}, {0});
  CHECK_ERROR(helpers::map({}, integers, weighted, integers, integers), "a float type", "int64");
}

TEST_CASE("the checker finds each planted fault, and says where", "[check]") {
  loadPlugin(testPlugin("faulty_ops"));
  const auto [op, fault, where] = GENERATE(table<std::string, Fault, std::string>({
      {"wants_larger_output", Fault::wrong_shape, "no element 12"},
      {"reshapes_output", Fault::wrong_shape, "the body makes it a float64[12]"},
      {"replaces_output", Fault::wrong_shape, "assign()"},
      {"skips_last_row", Fault::unwritten_output, "4 of the 12 elements of output 0"},
      {"reads_output", Fault::unwritten_output, "held other values"},
      {"writes_past_end", Fault::out_of_bounds, "offset 12 of output 0"},
      {"writes_before_start", Fault::out_of_bounds, "offset -1 of output 0"},
      {"reads_past_end", Fault::out_of_bounds, "around the inputs"},
      {"writes_input", Fault::changed_input, "input 0, element [1, 1]"},
      {"reads_densely", Fault::ignored_strides, "column-major inputs"},
      {"writes_densely", Fault::ignored_strides, "column-major outputs"},
      {"clears_first", Fault::wrong_in_place, "output 0 is input 0"},
      {"counts_runs", Fault::nondeterminism, "second run"},
      {"counts_threads", Fault::nondeterminism, "3 threads"},
      {"gives_up", Fault::failure, "rank 2"},
      {"wrong_slope", Fault::wrong_gradient, "element [1, 2] of output 0"},
      {"wrong_slope_bp", Fault::wrong_gradient, "element [1, 2] of output 0"},
      {"nan_slope", Fault::wrong_gradient, "element [1, 2] of output 0 is nan"},
  }));
  CAPTURE(op);
  const CheckReport report = checkOp(getOp(op));
  REQUIRE(report.findings.size() == 1);
  CAPTURE(report.findings[0].detail);
  CHECK(report.findings[0].fault == fault);
  CHECK(contains(report.findings[0].call, "float64[3, 4]"));
  CHECK(contains(report.findings[0].detail, where));
}

TEST_CASE("the checker passes a right op, on samples or on given inputs", "[check]") {
  loadPlugin(testPlugin("faulty_ops"));
  const NDArray x = counting({3, 4}, DataType::DOUBLE);
  for (const CheckReport& report : {checkOp(getOp("faultless")), checkOp(getOp("faultless"), {x}, {})}) {
    CHECK(report.passed());
    CHECK(report.calls == 2);
    CHECK(report.gradientCalls == 1);
  }
  CHECK_FALSE(checkOp(getOp("wrong_slope"), {x}, {}).passed());
  CHECK_ERROR(checkOp(getOp("faultless"), {x, x}, {}), "faultless: takes the inputs (x)");
}

TEST_CASE("the checker pairs ops that declare little, and judges them in float32 if it must", "[check]") {
  loadPlugin(testPlugin("faulty_ops"));
  const CheckReport report = checkOp(getOp("by_hand"));
  CHECK(report.passed());
  CHECK(report.gradientCalls == 1);
}

TEST_CASE("the checker tells a kink from a wrong gradient", "[check]") {
  const OpDescriptor& op = getOp("max_pool");
  const OpArgs args = op.pack({{"kernel", 2}, {"strides", 2}});
  const CheckReport someTies = checkOp(op, {floats({1, 1, 8}, {1, 1, 2, 3, 5, 4, 6, 6})}, args);
  CHECK(someTies.passed());
  CHECK(someTies.gradientCalls == 1);
  const CheckReport onlyTies = checkOp(op, {filled({1, 1, 400}, 1)}, args);
  CHECK(onlyTies.passed());
  CHECK(onlyTies.gradientCalls == 0);
}

TEST_CASE("the check command reports faults and crashes with a failing status", "[check][cli]") {
  const std::string plugin = testPlugin("faulty_ops");
  const Finished passed = runCli({"check", "faultless", "--plugin", plugin});
  CHECK(passed.status == 0);
  CHECK(passed.out == "faultless passed: 2 calls checked, 1 of them against finite differences\n");
  checkRefusal({"check", "skips_last_row", "--plugin", plugin}, {"unwritten_output: skips_last_row()", "[2, 0]"});
  checkRefusal({"check", "crashes", "--plugin", plugin}, {"crashed in crashes() on float64[3, 4]"});
  checkRefusal({"check", "only_first", "--plugin", testPlugin("first")}, {"no sample", "DECLARE_SAMPLES"});
}

}  // namespace
}  // namespace nd4j::testing
