#include "capi/border.h"
#include "nd4j/graph/model.h"

using namespace nd4j;
using namespace nd4j::capi;

struct nd4j_model {
  Model model;
  std::vector<nd4j_model_input> inputs;
  std::vector<const char*> outputs;

  explicit nd4j_model(Model loaded) : model(std::move(loaded)) {
    for (const GraphInput& input : model.inputs()) {
      inputs.push_back({input.name.c_str(), toC({input.type, input.shape.value_or(Shape{})})});
      if (!input.shape) inputs.back().spec.rank = -1;
    }
    for (const std::string& output : model.outputs()) outputs.push_back(output.c_str());
  }
};

namespace {

ModelOptions optionsOf(const nd4j_model_options* given) {
  if (given == nullptr) return {};
  ModelOptions options{.optimize = !given->skip_passes, .memoryLimit = given->memory_limit};
  if (given->max_plans != 0) options.maxPlans = given->max_plans;
  return options;
}

}  // namespace

nd4j_status nd4j_model_load(const char* file, const nd4j_model_options* options, nd4j_model** model) {
  return guarded([&] {
    nd4j_model*& result = cleared(model, "model");
    result = new nd4j_model(Model::load(textOf(file, "file"), optionsOf(options)));
  });
}

nd4j_status nd4j_model_from_bytes(const void* bytes, size_t size, const nd4j_model_options* options,
                                  nd4j_model** model) {
  return guarded([&] {
    nd4j_model*& result = cleared(model, "model");
    requireArgument(bytes != nullptr || size == 0, "bytes is null");
    requireArgument(size <= PTRDIFF_MAX, "no memory has the size {}", size);
    result = new nd4j_model(Model::fromBytes({static_cast<const std::byte*>(bytes), size}, optionsOf(options)));
  });
}

nd4j_status nd4j_model_describe(const nd4j_model* model, nd4j_model_info* info) {
  return guarded([&] {
    const nd4j_model& given = required(model, "model");
    required(info, "info") = {given.inputs.data(), given.inputs.size(), given.outputs.data(), given.outputs.size()};
  });
}

nd4j_status nd4j_model_run(const nd4j_model* model, const nd4j_feed* feeds, size_t feedCount, const char* const* names,
                           size_t nameCount, const nd4j_launch* launch, nd4j_tensor** outputs, size_t capacity,
                           size_t* count) {
  return guarded([&] {
    const Results results(outputs, capacity, count);
    std::vector<Feed> values;
    for (const nd4j_feed& feed : listOf(feeds, feedCount, "feeds")) {
      values.emplace_back(textOf(feed.name, "a feed's name"), required(feed.value, "a feed's value").array);
    }
    std::vector<std::string_view> wanted;
    for (const char* name : listOf(names, nameCount, "names")) wanted.push_back(textOf(name, "an output's name"));
    handOver(required(model, "model").model.run(values, wanted, fromC(launch)), results);
  });
}

void nd4j_model_free(nd4j_model* model) { delete model; }
