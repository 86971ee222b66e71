#include <atomic>
#include <mutex>
#include <utility>

#include "array/require.h"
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

}  // namespace

CudaStream& CudaStream::getDefault() {
  if (current.load() == nullptr) {
    const std::scoped_lock lock(writerMutex);
    if (current.load() == nullptr) current = new DefaultStream{open(), nullptr};
  }
  return *current.load()->stream;
}

void CudaStream::setDefault(std::shared_ptr<CudaStream> stream) {
  requireArgument(stream != nullptr, "the default stream cannot be null");
  const std::scoped_lock lock(writerMutex);
  current = new DefaultStream{std::move(stream), current.load()};
}

}  // namespace nd4j
