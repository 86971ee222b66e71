#pragma once

// What is fuzzed. libFuzzer drives these targets in main.cpp, and a seeded mutator drives them in fuzz_test.cpp.

#include <array>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "nd4j/graph/model.h"

namespace nd4j::fuzz {

using Engine = std::minstd_rand;

/// A wrong result or a wrong way to fail. Crashes and undefined behaviour are left to the sanitizers.
struct Fault : std::logic_error {
  using std::logic_error::logic_error;
};

struct Target {
  std::string_view name;
  /// Whether the library accepts these bytes. Anything that this throws is a fault.
  bool (*accepts)(std::string_view bytes);
  /// Undamaged inputs to start from.
  std::vector<std::string> (*seeds)();
  /// Makes one change that suits the format.
  void (*damage)(std::string& bytes, Engine& engine);
};

bool acceptsModel(std::string_view bytes);
bool acceptsNpy(std::string_view bytes);
/// The bytes choose an op, one of its samples, and changes to that call.
bool acceptsCall(std::string_view bytes);
std::string describeCall(std::string_view bytes);

/// Values for those of the inputs that are not too large.
std::vector<Feed> feedsFor(const Model& model);

std::vector<std::string> sameDiffSeeds();
std::vector<std::string> onnxSeeds();
std::vector<std::string> npySeeds();
std::vector<std::string> callSeeds();

void damageBytes(std::string& bytes, Engine& engine);
/// Keeps the messages' lengths right, so that the change gets past the parser.
void damageProtobuf(std::string& bytes, Engine& engine);
void appendBytes(std::string& bytes, Engine& engine);

inline constexpr std::array kTargets{
    Target{"fb", acceptsModel, sameDiffSeeds, damageBytes},
    Target{"onnx", acceptsModel, onnxSeeds, damageProtobuf},
    Target{"npy", acceptsNpy, npySeeds, damageBytes},
    Target{"op", acceptsCall, callSeeds, appendBytes},
};

/// Where sizes and offsets tend to overflow.
inline constexpr std::array<std::int64_t, 12> kExtremes{-100,      1000,      65'536,    10'000'000,
                                                        INT32_MAX, INT32_MIN, 1LL << 32, 1LL << 40,
                                                        1LL << 56, 1LL << 62, INT64_MAX, INT64_MIN};

/// Throws a Fault for an error that shows a check to be left to the allocator or the standard library.
inline void requireForeseen(const Error& error) {
  const bool isOverLimit = std::string_view(error.what()).find("memory limit") != std::string_view::npos;
  if (error.code() == ErrorCode::opFailed || (error.code() == ErrorCode::outOfMemory && !isOverLimit))
    throw Fault(error.what());
}

}  // namespace nd4j::fuzz
