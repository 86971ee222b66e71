#include <atomic>
#include <mutex>
#include <utility>

#include "nd4j/helpers/cuda_stream.h"

namespace nd4j {
namespace {

/// Never freed: calls on other threads may still use an earlier default, and CUDA shuts down before static objects do.
struct DefaultStream {
  std::shared_ptr<CudaStream> stream;
  const DefaultStream* earlier;
};

constinit std::mutex writerMutex;
constinit std::atomic<const DefaultStream*> current = nullptr;

CudaStream* currentStream() {
  const DefaultStream* const latest = current.load();
  return latest != nullptr ? latest->stream.get() : nullptr;
}

}  // namespace

CudaStream& CudaStream::getDefault() {
  if (CudaStream* const stream = currentStream()) return *stream;
  const std::scoped_lock lock(writerMutex);
  if (currentStream() == nullptr) current = new DefaultStream{open(), current.load()};
  return *currentStream();
}

void CudaStream::setDefault(std::shared_ptr<CudaStream> stream) {
  const std::scoped_lock lock(writerMutex);
  current = new DefaultStream{std::move(stream), current.load()};
}

}  // namespace nd4j
