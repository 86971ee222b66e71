#include "capi/border.h"

#include <exception>
#include <utility>

#include "helpers/cores.h"

namespace nd4j::capi {
namespace {

static_assert(ND4J_MAX_RANK == kMaxRank);

class NoRoom : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Holding the exception keeps its message alive, with no allocation that could fail in turn.
thread_local std::exception_ptr lastFailure;
thread_local const char* lastMessage = "";

nd4j_status statusOf(ErrorCode code) {
  switch (code) {
    case ErrorCode::badArgument:
      return ND4J_BAD_ARGUMENT;
    case ErrorCode::badShape:
      return ND4J_BAD_SHAPE;
    case ErrorCode::badType:
      return ND4J_BAD_TYPE;
    case ErrorCode::unknownName:
      return ND4J_UNKNOWN_NAME;
    case ErrorCode::unsupported:
      return ND4J_UNSUPPORTED;
    case ErrorCode::badFile:
      return ND4J_BAD_FILE;
    case ErrorCode::io:
      return ND4J_IO_ERROR;
    case ErrorCode::outOfMemory:
      return ND4J_OUT_OF_MEMORY;
    case ErrorCode::missingData:
      return ND4J_MISSING_DATA;
    case ErrorCode::device:
      return ND4J_DEVICE_ERROR;
    case ErrorCode::opFailed:
      break;
  }
  return ND4J_OP_FAILED;
}

nd4j_status record(nd4j_status status, const char* message) {
  lastMessage = message;
  return status;
}

}  // namespace

nd4j_status recordFailure() noexcept try {
  lastFailure = std::current_exception();
  throw;
} catch (const Error& error) {
  return record(statusOf(error.code()), error.what());
} catch (const NoRoom& error) {
  return record(ND4J_NO_ROOM, error.what());
} catch (const std::bad_alloc&) {
  return record(ND4J_OUT_OF_MEMORY, "out of memory");
} catch (const std::exception& error) {
  return record(ND4J_OP_FAILED, error.what());
} catch (...) {
  return record(ND4J_OP_FAILED, "failed with an exception of an unknown type");
}

void requireRoom(std::size_t needed, std::size_t capacity, std::size_t* count) {
  if (count != nullptr) *count = needed;
  if (needed > capacity) throw NoRoom(fmt::format("there are {} results, but room for {}", needed, capacity));
}

void handOver(std::vector<NDArray> arrays, const Results<nd4j_tensor*>& results) {
  const std::span<nd4j_tensor*> handles = results.take(arrays.size());
  try {
    std::ranges::transform(arrays, handles.begin(), [](NDArray& array) { return new nd4j_tensor{std::move(array)}; });
  } catch (...) {
    for (nd4j_tensor*& handle : handles) delete std::exchange(handle, nullptr);
    throw;
  }
}

NDArray& writable(nd4j_tensor* tensor, std::string_view name) {
  requireArgument(!required(tensor, name).readOnly, "{} is read-only", name);
  return tensor->array;
}

Dims dimsOf(const int64_t* values, int64_t rank, std::string_view name) {
  requireShape(rank >= 0 && rank <= kMaxRank, "the rank must be from 0 to {}, but is {}", kMaxRank, rank);
  return Dims(listOf(values, rank, name));
}

ArraySpec fromC(const nd4j_spec* spec) {
  return {dataTypeFromNumber(required(spec, "spec").dtype), dimsOf(spec->shape, spec->rank, "shape")};
}

nd4j_spec toC(const ArraySpec& spec) {
  nd4j_spec result{static_cast<nd4j_dtype>(spec.type), spec.shape.size(), {}};
  std::ranges::copy(spec.shape, result.shape);
  return result;
}

LaunchContext fromC(const nd4j_launch* launch) {
  if (launch == nullptr) return {};
  require(launch->device == ND4J_CPU || launch->device == ND4J_CUDA, ErrorCode::device,
          "the device must be ND4J_CPU or ND4J_CUDA, but is {}", launch->device);
  return {.device = launch->device == ND4J_CUDA ? Device::cuda : Device::cpu, .threads = launch->threads};
}

}  // namespace nd4j::capi

using namespace nd4j::capi;

const char* nd4j_last_error() { return lastMessage; }

nd4j_status nd4j_fail(nd4j_status status, const char* message) {
  guarded([&] { throw std::runtime_error(&required(message, "message")); });
  return status;
}

const char* nd4j_version() { return ND4J_VERSION; }

nd4j_status nd4j_limit_cores(int32_t cores) {
  return guarded([&] { nd4j::limitCores(cores); });
}
