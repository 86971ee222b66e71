#include <thread>

#include "nd4j/op.h"
#include "nd4j/registry/describe.h"
#include "registry/registration.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

NAMED_ENUM(Colour, red, green, default_);

DECLARE_ARGS(test_declared,  //
             (int64_t, size, required().atLeast(1), "A size"), (int64_t, step, sameAs("size").within(1, 9), "A step"),
             (IntList, pads, optional().atLeast(0), "Some pads"),
             (Colour, colour, byDefault(Colour::green), "A colour"), (Flag, round, byDefault(false), "A flag"),
             (double, power, byDefault(2).above(0), "A power"), (bool, keep, byDefault(true), "A boolean"),
             (IntTail, rest, optional(), "The rest"));

DECLARE_TYPES(test_declared) {
  getOpDescriptor()->addInput("x", kFloats)->addInput("bias", kLikeFirstInput, Presence::optional)->addOutput("seen");
}

DECLARE_SHAPE_FN(test_declared) { return {DataType::DOUBLE, {8}}; }

/// Gives what it read.
CUSTOM_OP_IMPL(test_declared, 1, 1, false, 0, 0) {
  const auto args = ARGS(test_declared);
  int64_t index = 0;
  const auto put = [&](auto... values) { (block.output(0).p(index++, static_cast<double>(values)), ...); };
  put(args.size, args.step, args.pads.size(), args.colour, args.round.value, args.power, args.keep, args.rest.size());
  return Status::OK();
}
DECLARE_SYN(test_alias, test_declared);

/// Declares nothing. Its first iArg is the length of its output, and its second is its status.
DECLARE_SHAPE_FN(test_bare) { return {block.input(0).dataType(), {INT_ARG(0)}}; }

CUSTOM_OP_IMPL(test_bare, 1, 1, true, 1, 1) {
  if (T_ARG(0) < 0) throw std::logic_error("a foreign exception");
  OUTPUT_VARIABLE(0)->assign(NDArray::scalar(T_ARG(0)));
  return static_cast<Nd4jStatus>(INT_ARG(1));
}

NDArray seen(std::initializer_list<double> values) { return NDArray::of<double>({8}, values); }
NDArray declared(const NamedArgs& args) { return execute("test_declared", {counting({2})}, args)[0]; }

/// Stands for another thread that writes to the caller's array just after the shapes were inferred.
NDArray* overwritten = nullptr;

DECLARE_TYPES(test_steered) {
  getOpDescriptor()->supportCuda(allButFirstInput)->addInput("x", kFloats)->addInput("sizes", kNumbers)->addOutput("y");
}

DECLARE_SHAPE_FN(test_steered) {
  const auto size = block.input(1).e<int64_t>(0);
  if (overwritten != nullptr) overwritten->p(0, 1000);
  return {DataType::FLOAT32, {size}};
}

/// Fills its output with the size that it read.
CUSTOM_OP_IMPL(test_steered, 2, 1, false, 0, 0) {
  block.output(0).assign(NDArray::scalar(block.input(1).e<float>(0)));
  return Status::OK();
}

TEST_CASE("a body reads the sizes that its outputs were made for, though the caller's array changes", "[registry]") {
  for (const int64_t length : {1, 500}) {
    NDArray sizes = counting({length}, DataType::INT64);
    sizes.p(0, 2);
    const std::vector inputs{counting({1}), sizes};
    const PreparedOp prepared("test_steered", inputs);
    std::vector<NDArray> outputs = prepared.allocateOutputs();

    overwritten = &sizes;
    prepared.run(inputs, outputs);
    sizes.p(0, 2);
    outputs.push_back(execute("test_steered", inputs)[0]);
    overwritten = nullptr;

    CHECK(sizes.e<int64_t>(0) == 1000);
    for (const NDArray& y : outputs) CHECK_SAME(y, floats({2}, {2, 2}));
  }
}

TEST_CASE("arguments pack in the order of their declaration", "[registry]") {
  const OpDescriptor& op = getOp("test_declared");
  CHECK(op.pack({{"size", 3}}) == OpArgs{{3, 3, 0, 1, 0}, {2}, {true}});
  const OpArgs all{{3, 2, 2, 4, 5, 2, 1, 7, 8}, {0.5}, {false}};
  CHECK(op.pack({{"rest", {7, 8}},
                 {"size", 3},
                 {"step", 2},
                 {"pads", {4, 5}},
                 {"colour", Colour::default_},
                 {"round", true},
                 {"power", 0.5},
                 {"keep", false}}) == all);
  CHECK(op.pack(NamedArgs::parse("size=3 step=2 pads=4,5 colour=default round=true power=.5 keep=false rest=[7,8]")) ==
        all);
  CHECK(op.pack(NamedArgs::parse("iargs=3,2,2,4,5,2,1,7,8 targs=0.5 bargs=false")) == all);
  CHECK_SAME(execute(op, {counting({2})}, all)[0], seen({3, 2, 2, 2, 1, 0.5, 0, 2}));
  CHECK(describePositions(op) == std::vector<std::string>{"iArg 0", "iArg 1", "iArgs from 2, length first",
                                                          "iArg after pads", "iArg after colour", "tArg 0", "bArg 0",
                                                          "iArgs after round"});
}

TEST_CASE("a shorter list of arguments takes the defaults", "[registry]") {
  CHECK_SAME(declared({{"iargs", 4}}), seen({4, 4, 0, 1, 0, 2, 1, 0}));
  CHECK_SAME(declared({{"size", 4}, {"power", 3}}), seen({4, 4, 0, 1, 0, 3, 1, 0}));
}

TEST_CASE("a call prints without its defaults", "[registry]") {
  const OpDescriptor& op = getOp("test_declared");
  CHECK(op.toString(op.pack({{"size", 3}, {"step", 2}, {"pads", {1, 2}}, {"colour", "red"}})) ==
        "test_declared(size=3, step=2, pads=[1, 2], colour=red)");
  CHECK(getOp("test_bare").toString({{1, 2}, {0.5}}) == "test_bare(iargs=[1, 2], targs=[0.5])");
}

TEST_CASE("a bad argument is refused with its name, what it takes and what came", "[registry]") {
  const auto [words, message] = GENERATE(table<std::string, std::string>({
      {"", "the argument 'size' is required"},
      {"size=0", "'size' must be an integer, 1 or more, but is 0"},
      {"size=10", "'step' must be an integer from 1 to 9, but is 10"},
      {"size=1.5", "'size' must be an integer, 1 or more, but is '1.5'"},
      {"size=99999999999999999999", "but is '99999999999999999999'"},
      {"size=1 size=2", "'size' is given twice"},
      {"size=1 pads=1,-1", "each 0 or more, but is [1, -1]"},
      {"size=1 colour=blue", "one of red, green, default, but is 'blue'"},
      {"size=1 colour=3", "one of red, green, default, but is 3"},
      {"size=1 power=0", "above 0, but is 0"},
      {"size=1 power=nan", "above 0, but is nan"},
      {"size=1 keep=yes", "true or false, but is 'yes'"},
      {"size=1 color=red", "did you mean 'colour'?"},
      {"size=1 iargs=1", "not both"},
      {"iargs=1,1,5,0", "the length of 'pads' and says 5, but 1 values follow"},
      {"iargs=1,1,0,0,2", "'round' must be true or false, but is 2"},
      {"iargs=1 targs=1,2", "at most 1 tArgs"},
  }));
  CHECK_ERROR(declared(NamedArgs::parse(words)), "test_declared: ", message);
}

TEST_CASE("input counts and types are checked before the op's code", "[registry]") {
  const NDArray x = counting({2});
  const auto call = [](Inputs inputs) { execute("test_declared", inputs, {{"size", 1}}); };
  CHECK_ERROR(call({}), "takes the inputs (x, [bias]), but got 0");
  CHECK_ERROR(call({x, x, x}), "but got 3");
  CHECK_ERROR(call({x.cast(DataType::INT8)}), "input 0 ('x') must be", "but is int8");
  CHECK_ERROR(call({x, x.cast(DataType::DOUBLE)}), "input 1 ('bias') must be float32 like input 0, but is float64");
  CHECK_ERROR(call({noise({2})}), "input 0 has a shape but no data");
  CHECK(inferShapes(getOp("test_declared"), {noise({2})}, {{1}})[0] == ArraySpec{DataType::DOUBLE, {8}});
}

TEST_CASE("an op that declares nothing reads arguments by position, safely", "[registry]") {
  const auto call = [](const OpArgs& args) { return execute(getOp("test_bare"), {counting({1})}, args)[0]; };
  CHECK_SAME(call({{2, 0, 99}, {7}}), floats({2}, {7, 7}));
  CHECK_ERROR(call({{}, {7}}), "test_bare: needs at least 1 iArgs, but got 0");
  CHECK_ERROR(call({{2, 0}}), "needs at least 1 tArgs");
  CHECK_ERROR(call({{2}, {7}}), "needs iArg 1");
  CHECK_ERROR(call({{-2, 0}, {7}}), "-2");
  CHECK_ERROR(call({{2, 5}, {7}}), "test_bare: failed with status 5");
  CHECK_ERROR(call({{2, 0}, {-1}}), "test_bare: a foreign exception");
  CHECK_ERROR(execute("test_bare", {}), "needs at least 1 inputs");
  CHECK_ERROR(execute("test_bare", {}, {{"size", 1}}), "the op declares none");
  CHECK(outputNames(getOp("test_bare"), 2) == std::vector<std::string>{"output0", "output1"});
}

TEST_CASE("ops are found by name, synonym and nd4j's hash", "[registry]") {
  // From graphs that ND4J saved.
  CHECK(hashOpName("conv2d") == 7325441780195652299);
  CHECK(hashOpName("avgpool3dnew") == 2089657872013560708);
  CHECK(hashOpName("pad") == 3562692701058070261);
  CHECK(hashOpName("add") == -5176033361941572836);
  CHECK(hashOpName("matmul") == -273014250715117663);

  const OpDescriptor* const op = &getOp("test_declared");
  CHECK(findOp("test_alias") == op);
  CHECK(findOpByHash(hashOpName("test_declared")) == op);
  CHECK(findOpByHash(hashOpName("test_alias")) == op);
  CHECK(std::ranges::count(listOps(), op) == 1);
  CHECK(findOp("Test_declared") == nullptr);
  CHECK(findOpByHash(0) == nullptr);
  CHECK_ERROR(getOp("test_declard"), "unknown op 'test_declard'; did you mean 'test_declared'?");
}

TEST_CASE("an incomplete op is not registered", "[registry]") {
  const auto addBody = [](OpDescriptor& op) { op.body = nd4j_body_test_bare; };
  OpPart body{kAbiVersion, nullptr, "test_incomplete", OpPart::Kind::body, addBody};
  CHECK_ERROR(registerParts(&body, OnClash::fail, ""), "test_incomplete: the op has no DECLARE_SHAPE_FN");
  const OpPart again{kAbiVersion, &body, "test_incomplete", OpPart::Kind::body, addBody};
  CHECK_ERROR(registerParts(&again, OnClash::fail, ""), "defined twice");
  const OpPart orphan{kAbiVersion, nullptr, "test_incomplete_bp", OpPart::Kind::gradient, addBody};
  CHECK_ERROR(registerParts(&orphan, OnClash::fail, ""), "its forward op is not defined");
  CHECK(findOp("test_incomplete") == nullptr);
}

TEST_CASE("a prepared op runs on any arrays of its shapes, from many threads", "[registry][threads]") {
  const PreparedOp prepared("permute", {noise({2, 3})});
  std::array<std::vector<NDArray>, 4> outputs;
  {
    std::vector<std::jthread> threads;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
      outputs[index] = prepared.allocateOutputs();
      threads.emplace_back([&, index] { prepared.run({filled({2, 3}, static_cast<double>(index))}, outputs[index]); });
    }
  }
  for (int index = 0; index < 4; ++index) CHECK_SAME(outputs[index][0], filled({3, 2}, index));
}

TEST_CASE("a prepared op refuses arrays that it was not prepared for", "[registry]") {
  const NDArray x = counting({2, 2});
  const auto run = [](const PreparedOp& prepared, Inputs inputs, NDArray output) {
    prepared.run(inputs, {&output, 1});
  };
  const PreparedOp permute("permute", {x});
  CHECK_ERROR(run(permute, {x, x}, x.dup()), "permute: prepared for 1 inputs and 1 outputs, but got 2 and 1");
  CHECK_ERROR(run(permute, {counting({4})}, x.dup()), "prepared as float32[2, 2], but is float32[4]");
  CHECK_ERROR(run(permute, {x}, x.cast(DataType::DOUBLE)), "output 0 must be float32[2, 2]");
  CHECK_ERROR(run(permute, {x}, x), "output 0 overlaps an input");
  CHECK_ERROR(run(permute, {x}, counting({2}).broadcastTo({2, 2})), "repeats elements");
  CHECK_NOTHROW(run(PreparedOp("identity", {x}), {x}, x));
  CHECK_ERROR(run(PreparedOp("permute", {x}, {}, std::array{0}), {x.dup()}, x.dup()), "prepared as a constant");

  const NDArray wide = counting({1, 4});
  const PreparedOp byValue("permute", {wide, longs({2}, {1, 0})});
  CHECK_ERROR(run(byValue, {wide, longs({2}, {0, 1})}, counting({4, 1})), "these input values make output 0");
}

}  // namespace
}  // namespace nd4j::testing
