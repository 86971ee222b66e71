#include <array>
#include <thread>

#include "capi/border.h"
#include "capi/dlpack_1.h"
#include "nd4j/c_ops.h"
#include "nd4j/graph/model.h"
#include "nd4j/op.h"
#include "support/program.h"
#include "support/testing.h"

/// The call returns this status, and leaves a message that holds this text.
#define CHECK_STATUS(CALL, STATUS, TEXT)                     \
  do {                                                       \
    CHECK((CALL) == (STATUS));                               \
    INFO(nd4j_last_error());                                 \
    CHECK(nd4j::testing::contains(nd4j_last_error(), TEXT)); \
  } while (false)

namespace nd4j::ops {

// Not an Error, nor even a std::exception.
CUSTOM_OP_IMPL(test_throws_a_number, 1, 1, false, 0, 0) {
  const NDArray held = NDArray::zeros({DataType::FLOAT32, {1000}});
  throw held.rankOf() + block.width();
}
DECLARE_SHAPE_FN(test_throws_a_number) { return block.input(0).spec(); }

}  // namespace nd4j::ops

namespace nd4j::testing {
namespace {

constexpr std::array<int64_t, 2> kTwoByTwo{2, 2};
constexpr nd4j_ints kWindow{kTwoByTwo.data(), 2};
constexpr nd4j_spec kTwoByThree{ND4J_FLOAT32, 2, {2, 3}};

NDArray take(nd4j_tensor* tensor) {
  REQUIRE(tensor != nullptr);
  NDArray array = tensor->array;
  nd4j_tensor_free(tensor);
  return array;
}

nd4j_call callOf(const char* op, const nd4j_tensor* const& input, std::span<const nd4j_arg> args = {}) {
  nd4j_call call{};
  call.op = op;
  call.inputs = &input;
  call.input_count = 1;
  call.args = args.data();
  call.arg_count = args.size();
  return call;
}

/// Sets up, makes the output that the plan describes, and runs.
template <class Setup, class Run, class Attributes, class... Tensors>
NDArray runTyped(Setup setup, Run run, const Attributes& attributes, const Tensors*... inputs) {
  nd4j_plan plan;
  REQUIRE(setup(&attributes, inputs..., &plan) == ND4J_OK);
  nd4j_tensor* y = nullptr;
  CHECK(nd4j_tensor_create(&plan.outputs[0], &y) == ND4J_OK);
  CHECK(run(&plan, inputs..., y, nullptr) == ND4J_OK);
  nd4j_plan_free(&plan);
  return take(y);
}

TEST_CASE("C: typed functions give the values of their ops", "[capi]") {
  const nd4j_tensor x{floats({1, 1, 2, 4}, {3, 0, 1, 1, 0, 4, 1, 1})};
  const auto pair = [](float left, float right) { return floats({1, 1, 1, 2}, {left, right}); };
  const auto single = [](float value) { return floats({1, 1, 1, 1}, {value}); };

  nd4j_avg_pool_attributes average = nd4j_avg_pool_defaults();
  average.kernel = average.strides = kWindow;
  CHECK_SAME(runTyped(nd4j_avg_pool_setup, nd4j_avg_pool_run, average, &x), pair(1.75, 1));
  nd4j_lp_pool_attributes norm = nd4j_lp_pool_defaults();
  norm.kernel = norm.strides = kWindow;
  CHECK_SAME(runTyped(nd4j_lp_pool_setup, nd4j_lp_pool_run, norm, &x), pair(5, 2), 1e-6);

  CHECK_SAME(runTyped(nd4j_global_avg_pool_setup, nd4j_global_avg_pool_run, nd4j_global_avg_pool_defaults(), &x),
             single(1.375));
  CHECK_SAME(runTyped(nd4j_global_max_pool_setup, nd4j_global_max_pool_run, nd4j_global_max_pool_defaults(), &x),
             single(4));
  nd4j_global_lp_pool_attributes sum = nd4j_global_lp_pool_defaults();
  sum.p = 1;
  CHECK_SAME(runTyped(nd4j_global_lp_pool_setup, nd4j_global_lp_pool_run, sum, &x), single(11));

  const std::array<int64_t, 2> oneBin{1, 1};
  const nd4j_tensor rois{floats({2, 5}, {0, 0, 0, 1, 1, 0, 2, 0, 3, 1})};
  nd4j_max_roi_pool_attributes regions = nd4j_max_roi_pool_defaults();
  regions.pooled_shape = {oneBin.data(), 2};
  CHECK_SAME(runTyped(nd4j_max_roi_pool_setup, nd4j_max_roi_pool_run, regions, &x, &rois),
             floats({2, 1, 1, 1}, {4, 1}));

  const nd4j_tensor row{floats({2}, {1, 2})};
  const nd4j_tensor amounts{longs({1, 2}, {1, 2})};
  const nd4j_tensor nine{floats({}, {9})};
  const nd4j_tensor* const none = nullptr;
  nd4j_pad_attributes pad = nd4j_pad_defaults();
  CHECK_SAME(runTyped(nd4j_pad_setup, nd4j_pad_run, pad, &row, &amounts, &nine), floats({5}, {9, 1, 2, 9, 9}));
  pad.mode = ND4J_PAD_MODE_WRAP;
  CHECK_SAME(runTyped(nd4j_pad_setup, nd4j_pad_run, pad, &row, &amounts, none), floats({5}, {2, 1, 2, 1, 2}));

  nd4j_max_pool_attributes max = nd4j_max_pool_defaults();
  max.kernel = max.strides = kWindow;
  max.indices = ND4J_MAX_POOL_INDICES_PLANE;
  nd4j_plan plan;
  REQUIRE(nd4j_max_pool_setup(&max, &x, &plan) == ND4J_OK);
  CHECK(plan.output_count == 2);
  nd4j_tensor y{pair(0, 0)};
  nd4j_tensor indices{longs({1, 1, 1, 2}, {0, 0})};
  CHECK(nd4j_max_pool_run(&plan, &x, &y, &indices, nullptr) == ND4J_OK);
  nd4j_plan_free(&plan);
  nd4j_max_unpool_attributes unpool = nd4j_max_unpool_defaults();
  unpool.kernel = unpool.strides = kWindow;
  CHECK_SAME(
      runTyped(nd4j_max_unpool_setup, nd4j_max_unpool_run, unpool, &y, &indices, static_cast<nd4j_tensor*>(nullptr)),
      floats({1, 1, 2, 4}, {0, 0, 1, 0, 0, 4, 0, 0}));
}

TEST_CASE("C: typed functions refuse what is missing or does not fit", "[capi]") {
  const nd4j_tensor x{counting({1, 1, 4, 4, 4})};
  nd4j_volumetric_max_pooling_attributes attributes = nd4j_volumetric_max_pooling_defaults();
  nd4j_plan plan;
  CHECK_STATUS(nd4j_volumetric_max_pooling_setup(&attributes, &x, &plan), ND4J_BAD_ARGUMENT, "kT");
  CHECK_STATUS(nd4j_volumetric_max_pooling_setup(nullptr, &x, &plan), ND4J_BAD_ARGUMENT, "attributes is null");
  CHECK_STATUS(nd4j_volumetric_max_pooling_run(&plan, &x, nullptr, nullptr, nullptr), ND4J_BAD_ARGUMENT, "not set up");
  attributes.kT = attributes.kW = attributes.kH = 2;
  CHECK_STATUS(nd4j_volumetric_max_pooling_setup(&attributes, nullptr, &plan), ND4J_BAD_ARGUMENT, "input 0 is null");
  CHECK_STATUS(nd4j_volumetric_max_pooling_setup(&attributes, &x, nullptr), ND4J_BAD_ARGUMENT, "plan is null");

  // The strides default to the kernel.
  REQUIRE(nd4j_volumetric_max_pooling_setup(&attributes, &x, &plan) == ND4J_OK);
  CHECK(capi::fromC(&plan.outputs[1]) == ArraySpec{DataType::INT64, {1, 1, 2, 2, 2}});
  nd4j_tensor small{counting({7})};
  nd4j_tensor y{counting({1, 1, 2, 2, 2})};
  CHECK_STATUS(nd4j_volumetric_max_pooling_run(&plan, &x, &y, nullptr, nullptr), ND4J_BAD_ARGUMENT, "output is null");
  CHECK_STATUS(nd4j_volumetric_max_pooling_run(&plan, &x, &small, &y, nullptr), ND4J_BAD_SHAPE, "float32[7]");
  CHECK_STATUS(nd4j_avg_pool_run(&plan, &x, &y, nullptr), ND4J_BAD_ARGUMENT, "another op");
  nd4j_plan_free(&plan);
  nd4j_plan_free(&plan);
}

TEST_CASE("C: tensors borrow memory of the right size only", "[capi]") {
  std::array<float, 6> values{0, 1, 2, 3, 4, 5};
  nd4j_tensor* tensor = nullptr;
  const std::array<int64_t, 2> columns{1, 2};
  REQUIRE(nd4j_tensor_borrow(values.data(), sizeof values, &kTwoByThree, columns.data(), &tensor) == ND4J_OK);
  nd4j_tensor_info info;
  REQUIRE(nd4j_tensor_describe(tensor, &info) == ND4J_OK);
  CHECK((info.data == values.data() && info.length == 6 && info.strides[1] == 2 && !info.dense && !info.read_only));
  const nd4j_tensor row{longs({3}, {7, 8, 9})};
  CHECK(nd4j_tensor_assign(tensor, &row) == ND4J_OK);
  CHECK(values == std::array<float, 6>{7, 7, 8, 8, 9, 9});
  nd4j_tensor_free(tensor);

  REQUIRE(nd4j_tensor_borrow_const(values.data(), sizeof values, &kTwoByThree, nullptr, &tensor) == ND4J_OK);
  nd4j_tensor* view = nullptr;
  REQUIRE(nd4j_tensor_reshape(tensor, kTwoByThree.shape, 2, &view) == ND4J_OK);
  CHECK_STATUS(nd4j_tensor_assign(view, &row), ND4J_BAD_ARGUMENT, "read-only");
  nd4j_tensor_free(view);
  CHECK_STATUS(nd4j_tensor_reshape(tensor, kTwoByTwo.data(), 2, &view), ND4J_BAD_SHAPE, "lengths differ");
  CHECK_STATUS(nd4j_tensor_reshape(tensor, kTwoByTwo.data(), SIZE_MAX, &view), ND4J_BAD_SHAPE, "rank");
  CHECK(view == nullptr);
  nd4j_tensor_free(tensor);

  const auto borrow = [&](std::size_t size, nd4j_spec spec, std::array<int64_t, 2> strides = {3, 1}) {
    return nd4j_tensor_borrow(values.data(), size, &spec, strides.data(), &tensor);
  };
  CHECK_STATUS(borrow(23, kTwoByThree), ND4J_BAD_SHAPE, "needs 24 bytes, but got 23");
  CHECK_STATUS(borrow(24, kTwoByThree, {4, 1}), ND4J_BAD_SHAPE, "needs 28 bytes");
  CHECK_STATUS(borrow(24, kTwoByThree, {-3, 1}), ND4J_BAD_SHAPE, "before the start");
  CHECK_STATUS(borrow(24, kTwoByThree, {INT64_MAX, 1}), ND4J_BAD_SHAPE, "overflows");
  CHECK_STATUS(borrow(24, {ND4J_FLOAT32, 13, {}}), ND4J_BAD_SHAPE, "rank");
  CHECK_STATUS(borrow(24, {ND4J_FLOAT32, -1, {}}), ND4J_BAD_SHAPE, "rank");
  CHECK_STATUS(borrow(24, {ND4J_FLOAT32, 2, {2, -3}}), ND4J_BAD_SHAPE, "-3");
  CHECK_STATUS(borrow(24, {99, 2, {2, 3}}), ND4J_UNSUPPORTED, "99");
  CHECK(tensor == nullptr);
}

TEST_CASE("C: a null pointer is a status and a message", "[capi]") {
  nd4j_tensor x{counting({2, 3})};
  const nd4j_tensor* const input = &x;
  const nd4j_tensor* const none = nullptr;
  nd4j_tensor* tensor = nullptr;
  nd4j_prepared* prepared = nullptr;
  nd4j_model* model = nullptr;
  const nd4j_op_info* op = nullptr;
  DLManagedTensor* managed = nullptr;
  nd4j_tensor_info tensorInfo;
  nd4j_model_info modelInfo;
  const nd4j_call good = callOf("relu", input);
  const auto run = [&](nd4j_call call) { return nd4j_execute(&call, nullptr, &tensor, 1, nullptr); };
  const auto runWith = [&](nd4j_arg arg) { return run(callOf("max_pool", input, {&arg, 1})); };
  const auto runWithout = [&](std::size_t nd4j_call::* count) {
    nd4j_call call = good;
    call.*count = 1;
    return run(call);
  };

#define CHECK_NULL(CALL) CHECK_STATUS(CALL, ND4J_BAD_ARGUMENT, "is null")
  CHECK_NULL(nd4j_tensor_create(nullptr, &tensor));
  CHECK_NULL(nd4j_tensor_create(&kTwoByThree, nullptr));
  CHECK_NULL(nd4j_tensor_without_data(nullptr, &tensor));
  CHECK_NULL(nd4j_tensor_borrow(nullptr, 24, &kTwoByThree, nullptr, &tensor));
  CHECK_NULL(nd4j_tensor_reshape(nullptr, kTwoByTwo.data(), 2, &tensor));
  CHECK_NULL(nd4j_tensor_reshape(&x, nullptr, 2, &tensor));
  CHECK_NULL(nd4j_tensor_assign(nullptr, &x));
  CHECK_NULL(nd4j_tensor_assign(&x, nullptr));
  CHECK_NULL(nd4j_tensor_describe(nullptr, &tensorInfo));
  CHECK_NULL(nd4j_tensor_describe(&x, nullptr));
  CHECK_NULL(nd4j_tensor_load_npy(nullptr, &tensor));
  CHECK_NULL(nd4j_tensor_save_npy(&x, nullptr));
  CHECK_NULL(nd4j_tensor_from_dlpack(nullptr, &tensor));
  CHECK_NULL(nd4j_tensor_from_dlpack_versioned(nullptr, &tensor));
  CHECK_NULL(nd4j_tensor_to_dlpack(nullptr, &managed));
  CHECK_NULL(nd4j_tensor_to_dlpack_versioned(&x, nullptr));
  CHECK_NULL(nd4j_execute(nullptr, nullptr, &tensor, 1, nullptr));
  CHECK_NULL(nd4j_execute(&good, nullptr, nullptr, 1, nullptr));
  CHECK_NULL(run(callOf(nullptr, input)));
  CHECK_NULL(run(callOf("relu", none)));
  CHECK_NULL(runWith(nd4j_arg_int(nullptr, 1)));
  CHECK_NULL(runWith(nd4j_arg_ints("kernel", {nullptr, 2})));
  CHECK_NULL(runWith({"layout", ND4J_ARG_TEXT, 0, {}, 0, nullptr}));
  for (const auto count : {&nd4j_call::arg_count, &nd4j_call::iarg_count, &nd4j_call::targ_count,
                           &nd4j_call::barg_count, &nd4j_call::darg_count}) {
    CHECK_NULL(runWithout(count));
  }
  CHECK_NULL(nd4j_infer_shapes(&good, nullptr, 1, nullptr));
  CHECK_NULL(nd4j_prepare(&good, nullptr, 1, &prepared));
  CHECK_NULL(nd4j_prepare(&good, nullptr, 0, nullptr));
  CHECK_NULL(nd4j_prepared_outputs(nullptr, nullptr, 0, nullptr));
  CHECK_NULL(nd4j_prepared_run(nullptr, &input, 1, nullptr, 0, nullptr));
  CHECK_NULL(nd4j_list_ops(nullptr, 1, nullptr));
  CHECK_NULL(nd4j_describe_op(nullptr, &op));
  CHECK_NULL(nd4j_describe_op("relu", nullptr));
  CHECK_NULL(nd4j_load_plugin(nullptr, false));
  CHECK_NULL(nd4j_model_load(nullptr, nullptr, &model));
  CHECK_NULL(nd4j_model_from_bytes(nullptr, 8, nullptr, &model));
  CHECK_NULL(nd4j_model_describe(nullptr, &modelInfo));
  CHECK_NULL(nd4j_model_run(nullptr, nullptr, 0, nullptr, 0, nullptr, &tensor, 1, nullptr));
  CHECK_NULL(nd4j_fail(ND4J_BAD_ARGUMENT, nullptr));
#undef CHECK_NULL
  nd4j_tensor_free(nullptr);
  nd4j_prepared_free(nullptr);
  nd4j_model_free(nullptr);
  nd4j_plan_free(nullptr);
}

TEST_CASE("C: ops run by name, and each failure has its status", "[capi]") {
  const nd4j_tensor x{counting({1, 1, 2, 4})};
  const nd4j_tensor* const input = &x;
  std::array<nd4j_tensor*, 2> outputs{};
  std::size_t count = 0;
  const auto run = [&](const nd4j_call& call, nd4j_launch launch = {}, std::size_t capacity = 2) {
    return nd4j_execute(&call, &launch, outputs.data(), capacity, &count);
  };

  const std::array args{nd4j_arg_ints("kernel", kWindow), nd4j_arg{"indices", ND4J_ARG_TEXT, 0, {}, 0, "plane"}};
  const nd4j_call named = callOf("max_pool", input, args);
  REQUIRE(run(named, {ND4J_CPU, 2}) == ND4J_OK);
  CHECK_SAME(take(outputs[0]), floats({1, 1, 1, 3}, {5, 6, 7}));
  CHECK_SAME(take(outputs[1]), longs({1, 1, 1, 3}, {5, 6, 7}));
  CHECK_STATUS(run(named, {}, 1), ND4J_NO_ROOM, "2 results, but room for 1");
  CHECK((count == 2 && outputs[0] == nullptr));

  nd4j_call positional = callOf("maxpool2d", input);
  positional.iargs = kTwoByTwo.data();
  positional.iarg_count = 2;
  nd4j_spec spec;
  REQUIRE(nd4j_infer_shapes(&positional, &spec, 1, &count) == ND4J_OK);
  CHECK(capi::fromC(&spec) == ArraySpec{DataType::FLOAT32, {1, 1, 1, 3}});
  positional.args = args.data();
  positional.arg_count = 1;
  CHECK_STATUS(run(positional), ND4J_BAD_ARGUMENT, "not both");
  positional.iarg_count = SIZE_MAX;
  CHECK_STATUS(run(positional), ND4J_BAD_ARGUMENT, "at most");

  const nd4j_tensor hollow{NDArray::withoutData(x.array.spec())};
  const nd4j_tensor flags{x.array.cast(DataType::BOOL)};
  const nd4j_arg unknown{"kernel", 77, 0, {}, 0, nullptr};
  CHECK_STATUS(run(callOf("max_pol", input)), ND4J_UNKNOWN_NAME, "did you mean");
  CHECK_STATUS(run(callOf("max_pool", input, {&unknown, 1})), ND4J_BAD_ARGUMENT, "unknown kind 77");
  CHECK_STATUS(run(callOf("max_pool", &hollow, args)), ND4J_MISSING_DATA, "no data");
  CHECK_STATUS(run(callOf("max_pool", &flags, args)), ND4J_BAD_TYPE, "bool");
  CHECK_STATUS(run(named, {9, 0}), ND4J_DEVICE_ERROR, "but is 9");
  CHECK_STATUS(run(named, {ND4J_CPU, -1}), ND4J_BAD_ARGUMENT, "threads");
  CHECK_STATUS(nd4j_limit_cores(0), ND4J_BAD_ARGUMENT, "cores");
  CHECK_STATUS(nd4j_load_plugin("absent.so", false), ND4J_IO_ERROR, "absent.so");
  CHECK_STATUS(run(callOf("test_throws_a_number", input)), ND4J_OP_FAILED, "test_throws_a_number");

  std::string elsewhere = "unset";
  std::thread([&] { elsewhere = nd4j_last_error(); }).join();
  CHECK(elsewhere.empty());
}

TEST_CASE("C: the registry lists and describes ops", "[capi]") {
  std::size_t count = 0;
  REQUIRE(nd4j_list_ops(nullptr, 0, &count) == ND4J_NO_ROOM);
  std::vector<const char*> names(count);
  REQUIRE(nd4j_list_ops(names.data(), names.size(), &count) == ND4J_OK);
  CHECK(std::ranges::count(names, std::string_view("max_pool")) == 1);

  const nd4j_op_info* info = nullptr;
  REQUIRE(nd4j_describe_op("pad", &info) == ND4J_OK);
  CHECK(std::string(info->signature) == "x, paddings, [value] -> y");
  REQUIRE(info->arg_count == 2);
  CHECK(info->args[0].kind == ND4J_ARG_TEXT);
  CHECK(std::string(info->args[0].fallback) == "constant");
}

TEST_CASE("C: a model loads, describes itself and runs", "[capi]") {
  Graph graph;
  graph.addInput("free", DataType::INT32);
  graph.add("y", "relu", {graph.addInput("x", DataType::FLOAT32, Shape{kAnySize, 2})});
  const std::string bytes = Model(graph).toBytes();
  nd4j_model* model = nullptr;
  CHECK_STATUS(nd4j_model_from_bytes(bytes.data(), bytes.size() / 2, nullptr, &model), ND4J_BAD_FILE, " ");
  CHECK_STATUS(nd4j_model_from_bytes(bytes.data(), SIZE_MAX, nullptr, &model), ND4J_BAD_ARGUMENT, "size");
  CHECK_STATUS(nd4j_model_load("absent.fb", nullptr, &model), ND4J_IO_ERROR, "absent.fb");
  const nd4j_model_options defaults{};
  REQUIRE(nd4j_model_from_bytes(bytes.data(), bytes.size(), &defaults, &model) == ND4J_OK);

  nd4j_model_info info;
  REQUIRE(nd4j_model_describe(model, &info) == ND4J_OK);
  REQUIRE((info.input_count == 2 && info.output_count == 1));
  CHECK((info.inputs[0].spec.rank == -1 && info.inputs[1].spec.rank == 2 && info.inputs[1].spec.shape[0] == -1));
  CHECK(std::string(info.outputs[0]) == "y");

  const nd4j_tensor x{floats({1, 2}, {-1, 2})};
  nd4j_tensor* y = nullptr;
  const auto run = [&](nd4j_feed feed, const char* name) {
    return nd4j_model_run(model, &feed, 1, &name, 1, nullptr, &y, 1, nullptr);
  };
  REQUIRE(run({"x", &x}, "y") == ND4J_OK);
  CHECK_SAME(take(y), floats({1, 2}, {0, 2}));
  CHECK_STATUS(run({"x", &x}, "z"), ND4J_UNKNOWN_NAME, "'z'");
  CHECK_STATUS(run({"x", &x}, nullptr), ND4J_BAD_ARGUMENT, "is null");
  CHECK_STATUS(run({"x", nullptr}, "y"), ND4J_BAD_ARGUMENT, "is null");
  CHECK_STATUS(run({nullptr, &x}, "y"), ND4J_BAD_ARGUMENT, "is null");
  nd4j_model_free(model);
}

TEST_CASE("C: DLPack shares memory in each type, both ways", "[capi]") {
  for (const DataType type : kDataTypes) {
    const NDArray array = counting({2, 3}, type).transpose().slice(0, 2, 3, -1);
    const nd4j_tensor source{array};
    DLManagedTensor* managed = nullptr;
    REQUIRE(nd4j_tensor_to_dlpack(&source, &managed) == ND4J_OK);
    CHECK(managed->dl_tensor.dtype.bits == 8 * sizeOf(type));
    nd4j_tensor* back = nullptr;
    REQUIRE(nd4j_tensor_from_dlpack(managed, &back) == ND4J_OK);
    CHECK(back->array.bytes() == array.bytes());
    CHECK_SAME(take(back), array);
  }

  const nd4j_tensor constant{counting({3}), true};
  DLManagedTensor* plain = nullptr;
  CHECK_STATUS(nd4j_tensor_to_dlpack(&constant, &plain), ND4J_BAD_ARGUMENT, "read-only");
  DLManagedTensorVersioned* versioned = nullptr;
  REQUIRE(nd4j_tensor_to_dlpack_versioned(&constant, &versioned) == ND4J_OK);
  nd4j_tensor* back = nullptr;
  versioned->version.major = 2;
  CHECK_STATUS(nd4j_tensor_from_dlpack_versioned(versioned, &back), ND4J_UNSUPPORTED, "version 2");
  versioned->version.major = 1;
  REQUIRE(nd4j_tensor_from_dlpack_versioned(versioned, &back) == ND4J_OK);
  CHECK(back->readOnly);
  nd4j_tensor_free(back);
}

TEST_CASE("C: a DLPack tensor is deleted after its last view, and never if it is refused", "[capi]") {
  std::array<float, 3> values{1, 2, 3};
  int64_t size = 2;
  int deletions = 0;
  const DLTensor good{values.data(), {kDLCPU, 0}, 1, {kDLFloat, 32, 1}, &size, nullptr, sizeof(float)};
  DLManagedTensor managed{good, &deletions, [](DLManagedTensor* self) { ++*static_cast<int*>(self->manager_ctx); }};
  nd4j_tensor* tensor = nullptr;
  const auto importWith = [&](const auto& change) {
    managed.dl_tensor = good;
    change(managed.dl_tensor);
    return nd4j_tensor_from_dlpack(&managed, &tensor);
  };
  CHECK_STATUS(importWith([](DLTensor& t) { t.dtype.lanes = 4; }), ND4J_BAD_TYPE, "4 lanes");
  CHECK_STATUS(importWith([](DLTensor& t) { t.device.device_type = kDLMetal; }), ND4J_DEVICE_ERROR, "is 8");
  CHECK_STATUS(importWith([](DLTensor& t) { t.ndim = 99; }), ND4J_BAD_SHAPE, "99");
  CHECK_STATUS(importWith([](DLTensor& t) { t.shape = nullptr; }), ND4J_BAD_ARGUMENT, "is null");
  CHECK_STATUS(importWith([](DLTensor& t) { t.data = nullptr; }), ND4J_BAD_ARGUMENT, "is null");
  CHECK_STATUS(importWith([](DLTensor& t) { t.byte_offset = 1; }), ND4J_BAD_ARGUMENT, "aligned");

  REQUIRE(importWith([](DLTensor&) {}) == ND4J_OK);
  {
    const NDArray view = take(tensor);
    CHECK_SAME(view, floats({2}, {2, 3}));
    CHECK(deletions == 0);
  }
  CHECK(deletions == 1);
}

}  // namespace
}  // namespace nd4j::testing
