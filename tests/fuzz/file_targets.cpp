#include <algorithm>
#include <optional>

#include "array/difference.h"
#include "fuzz/targets.h"
#include "nd4j/array/npy.h"
#include "nd4j/graph/model.h"

namespace nd4j::fuzz {
namespace {

/// Small, because a run's time can grow with the square of its memory.
constexpr int64_t kMemoryLimit = 256 << 10;
constexpr int64_t kLargestFeed = 4096;

std::span<const std::byte> asBytes(std::string_view text) { return std::as_bytes(std::span(text)); }

/// What `call` returns, or the Error that it throws.
template <class Call>
auto attempt(const Call& call, Error* refusal = nullptr) -> std::optional<decltype(call())> try {
  return call();
} catch (const Error& error) {
  requireForeseen(error);
  if (refusal != nullptr) *refusal = error;
  return std::nullopt;
}

std::vector<ArraySpec> specsOfRun(const Model& model) {
  std::vector<ArraySpec> specs;
  for (const NDArray& output : model.run(feedsFor(model), {}, {.threads = 1})) specs.push_back(output.spec());
  return specs;
}

}  // namespace

std::vector<Feed> feedsFor(const Model& model) {
  std::vector<Feed> feeds;
  for (const GraphInput& input : model.inputs()) {
    Shape shape = input.shape.value_or(Shape{1, 2, 3, 3});
    std::ranges::replace(shape, kAnySize, 2);
    if (input.fallback || lengthOf(shape) > kLargestFeed) continue;
    // Small numbers also serve as sizes, axes and indices.
    NDArray value = NDArray::uninitialized({DataType::INT8, shape});
    std::generate_n(value.data<std::int8_t>(), value.lengthOf(),
                    [next = feeds.size()]() mutable { return next++ % 3; });
    feeds.emplace_back(input.name, value.cast(input.type));
  }
  return feeds;
}

bool acceptsModel(std::string_view bytes) {
  const auto model = attempt([&] { return Model::fromBytes(asBytes(bytes), {.memoryLimit = kMemoryLimit}); });
  if (!model) return false;

  Error refusal(ErrorCode::opFailed, "");
  const auto saved = attempt([&] { return model->toBytes(); });
  if (saved && !attempt([&] { return Model::fromBytes(asBytes(*saved)); }, &refusal))
    throw Fault(std::string("the saved model does not load: ") + refusal.what());

  const Model plain(model->graph(), {.optimize = false, .memoryLimit = kMemoryLimit});
  const auto wanted = attempt([&] { return specsOfRun(plain); });
  const auto got = attempt([&] { return specsOfRun(*model); }, &refusal);
  if (!wanted) attempt([&] { return model->inferSpecs(); });
  if (wanted && got && *got != *wanted) throw Fault("the passes change an output's type or shape");
  if (wanted && !got && refusal.code() != ErrorCode::outOfMemory)
    throw Fault(std::string("the model runs only without the passes: ") + refusal.what());
  return got.has_value();
}

bool acceptsNpy(std::string_view bytes) {
  const auto array = attempt([&] { return decodeNpy(asBytes(bytes)); });
  if (!array) return false;
  const std::string change = difference(decodeNpy(asBytes(encodeNpy(*array))), *array);
  if (!change.empty()) throw Fault("saved and loaded again: " + change);
  return true;
}

}  // namespace nd4j::fuzz
