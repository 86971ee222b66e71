// The back end on CUDA's runtime and cuBLAS.

#include <cublas_v2.h>

#include <algorithm>
#include <mutex>
#include <string>
#include <type_traits>

#include "helpers/cuda/backend.h"
#include "helpers/cuda/runtime/launch_kernel.h"

namespace nd4j::cuda {
namespace {

void check(cudaError_t status, const char* what) {
  if (status == cudaSuccess) return;
  static_cast<void>(cudaGetLastError());  // or a plug-in's next check would find it
  throw Error(status == cudaErrorMemoryAllocation ? ErrorCode::outOfMemory : ErrorCode::device,
              std::string("CUDA cannot ") + what + ": " + cudaGetErrorString(status));
}

void check(cublasStatus_t status, const char* what) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  throw Error(status == CUBLAS_STATUS_ALLOC_FAILED ? ErrorCode::outOfMemory : ErrorCode::device,
              std::string("cuBLAS cannot ") + what + ": " + cublasGetStatusString(status));
}

/// Makes a GPU this thread's current one for a scope.
class OnGpu {
 public:
  explicit OnGpu(int gpu) : gpu_(gpu) {
    check(cudaGetDevice(&earlier_), "tell the current GPU");
    // Also if it is the current one already: a new thread has no context until this call, and cuBLAS needs one.
    check(cudaSetDevice(gpu_), "select the GPU");
  }
  ~OnGpu() {
    if (earlier_ != gpu_) cudaSetDevice(earlier_);
  }
  OnGpu(const OnGpu&) = delete;
  OnGpu& operator=(const OnGpu&) = delete;

 private:
  int gpu_;
  int earlier_ = 0;
};

/// Gives something back to CUDA. A destructor cannot report a failure, and the usual one is that the process is
/// exiting; a fault of the GPU itself lasts, and the next checked call reports it.
template <class Release>
void release(int gpu, const Release& call) noexcept try {
  const OnGpu current(gpu);
  call();
} catch (const Error&) {
  return;
}

/// Owns a handle that `create(&handle)` makes on a GPU.
template <class Handle, class Status, class Create>
std::shared_ptr<std::remove_pointer_t<Handle>> own(int gpu, const char* what, Status (*destroy)(Handle),
                                                   const Create& create) {
  const OnGpu current(gpu);
  Handle handle = nullptr;
  check(create(&handle), what);
  return {handle, [gpu, destroy](Handle owned) { release(gpu, [&] { destroy(owned); }); }};
}

class GpuStream final : public Backend, public std::enable_shared_from_this<GpuStream> {
 public:
  explicit GpuStream(const CudaOptions& options)
      : gpu_(options.gpu),
        allowsTf32_(options.allowTf32),
        stream_(static_cast<cudaStream_t>(options.stream.value_or(nullptr))) {
    if (!options.stream) {
      // A blocking stream: it keeps its order with the legacy default stream, on which other libraries work by default.
      ownStream_ = own(gpu_, "create a stream", cudaStreamDestroy, cudaStreamCreate);
      stream_ = ownStream_.get();
    }
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location = {cudaMemLocationTypeDevice, gpu_};
    pool_ = own(gpu_, "create a memory pool", cudaMemPoolDestroy,
                [&](cudaMemPool_t* pool) { return cudaMemPoolCreate(pool, &properties); });

    // A pool would return all its free memory at each wait. This one keeps some, and leaves the rest to other users.
    const OnGpu current(gpu_);
    std::size_t available = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&available, &total), "tell the size of the GPU's memory");
    std::uint64_t kept = total / 4;
    check(cudaMemPoolSetAttribute(pool_.get(), cudaMemPoolAttrReleaseThreshold, &kept), "configure the memory pool");
  }

  int gpu() const override { return gpu_; }
  void* handle() override { return stream_; }

  void* blasHandle() override {
    const std::scoped_lock lock(blasMutex_);
    if (blas_ == nullptr) {  // it takes long to start, and only products need it
      const OnGpu current(gpu_);
      const auto created = own(gpu_, "start", cublasDestroy, cublasCreate);
      check(cublasSetStream(created.get(), stream_), "use the stream");
      check(cublasSetMathMode(created.get(), allowsTf32_ ? CUBLAS_TF32_TENSOR_OP_MATH : CUBLAS_DEFAULT_MATH),
            "set its precision");
      blas_ = created;
    }
    return blas_.get();
  }

  std::shared_ptr<void> allocate(int64_t bytes) override {
    const OnGpu current(gpu_);
    void* address = nullptr;
    const cudaError_t status = cudaMallocFromPoolAsync(&address, std::max<int64_t>(bytes, 1), pool_.get(), stream_);
    if (status != cudaSuccess) check(status, ("allocate " + std::to_string(bytes) + " bytes").c_str());
    return {address, [self = shared_from_this()](void* owned) {
              release(self->gpu_, [&] { cudaFreeAsync(owned, self->stream_); });
            }};
  }

  void synchronize() override {
    const OnGpu current(gpu_);
    check(cudaStreamSynchronize(stream_), "finish the queued work");
  }

  double microsecondsOf(const std::function<void()>& queueWork) override {
    const OnGpu current(gpu_);
    const auto create = [](cudaEvent_t* event) { return cudaEventCreate(event); };
    const auto start = own(gpu_, "create an event", cudaEventDestroy, create);
    const auto end = own(gpu_, "create an event", cudaEventDestroy, create);
    check(cudaEventRecord(start.get(), stream_), "queue an event");
    queueWork();
    check(cudaEventRecord(end.get(), stream_), "queue an event");
    check(cudaEventSynchronize(end.get()), "finish the queued work");
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start.get(), end.get()), "time the work");
    return 1000.0 * milliseconds;
  }

  void upload(const void* host, void* device, int64_t bytes) override {
    transfer(host, device, bytes, cudaMemcpyHostToDevice);
  }
  void download(const void* device, void* host, int64_t bytes) override {
    transfer(device, host, bytes, cudaMemcpyDeviceToHost);
  }

  void launch(int kernel, const void* parameters, int64_t threads) override {
    const OnGpu current(gpu_);
    check(launchKernel(kernel, parameters, threads, stream_), "launch a kernel");
  }

  void gemm(const BlasCall& call) override {
    if (call.type == DataType::FLOAT32) return gemmIn<float>(call, cublasSgemmStridedBatched);
    gemmIn<double>(call, cublasDgemmStridedBatched);
  }

 private:
  void transfer(const void* from, void* to, int64_t bytes, cudaMemcpyKind direction) {
    const OnGpu current(gpu_);
    check(cudaMemcpyAsync(to, from, bytes, direction, stream_), "copy an array");
    synchronize();
  }

  template <class Real, class Function>
  void gemmIn(const BlasCall& call, Function* function) {
    const auto blas = static_cast<cublasHandle_t>(blasHandle());
    const OnGpu current(gpu_);
    const auto operationOf = [](const BlasCall::Matrices& factor) {
      return factor.transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    };
    const auto alpha = static_cast<Real>(call.alpha);
    const auto beta = static_cast<Real>(call.beta);
    const std::scoped_lock lock(blasMutex_);  // a product may be several kernels that share the handle's workspace
    check(function(blas, operationOf(call.a), operationOf(call.b), call.m, call.n, call.k, &alpha,
                   static_cast<const Real*>(call.a.data), call.a.leadingSize, call.a.stride,
                   static_cast<const Real*>(call.b.data), call.b.leadingSize, call.b.stride, &beta,
                   static_cast<Real*>(call.c.data), call.c.leadingSize, call.c.stride, call.count),
          "multiply matrices");
  }

  int gpu_;
  bool allowsTf32_;
  cudaStream_t stream_;
  std::shared_ptr<CUstream_st> ownStream_;
  std::shared_ptr<CUmemPoolHandle_st> pool_;
  std::mutex blasMutex_;
  std::shared_ptr<cublasContext> blas_;
};

}  // namespace
}  // namespace nd4j::cuda

std::shared_ptr<nd4j::CudaStream> nd4j::CudaStream::open(const CudaOptions& options) {
  int count = 0;
  cuda::check(cudaGetDeviceCount(&count), "find a GPU with a driver, so use the device 'cpu'");
  if (options.gpu < 0 || options.gpu >= std::min(count, UINT8_MAX + 1)) {
    throw Error(ErrorCode::device,
                "there is no GPU " + std::to_string(options.gpu) + "; this machine has " + std::to_string(count));
  }
  return std::make_shared<cuda::GpuStream>(options);
}
