// A GPU made of host memory and loops. Like a real one it runs its queue late, its threads in no helpful order, and
// hands out memory that holds garbage. Each block is a heap block of the exact size, so ASan watches every kernel.

#include <chrono>
#include <cstring>
#include <map>
#include <mutex>
#include <new>
#include <vector>

#include "helpers/cuda/backend.h"
#include "helpers/cuda/kernels/all.h"
#include "support/device.h"

namespace nd4j::testing {
namespace {

using cuda::BlasCall;

void expect(bool holds, const char* rule) {
  if (!holds) throw Error(ErrorCode::device, std::string("the emulated GPU refuses a call: ") + rule);
}

struct KernelType {
  std::size_t size;
  void (*runThread)(const void* parameters, int64_t thread);
};

template <class... Kernels>
constexpr std::array<KernelType, sizeof...(Kernels)> typesOf(cuda::TypeList<Kernels...> /*kernels*/) {
  return {KernelType{sizeof(Kernels), [](const void* parameters, int64_t thread) {
                       (*static_cast<const Kernels*>(parameters))(thread);
                     }}...};
}

template <class T>
void multiply(const BlasCall& call) {
  for (int64_t matrix = 0; matrix < call.count; ++matrix) {
    const auto cell = [&](const BlasCall::Matrices& of, int64_t row, int64_t column) -> T& {
      if (of.transposed) std::swap(row, column);
      return static_cast<T*>(of.data)[matrix * of.stride + column * of.leadingSize + row];
    };
    for (int row = 0; row < call.m; ++row) {
      for (int column = 0; column < call.n; ++column) {
        double sum = 0;
        for (int i = 0; i < call.k; ++i) sum += double{cell(call.a, row, i)} * cell(call.b, i, column);
        T& result = cell(call.c, row, column);
        result = static_cast<T>(call.alpha * sum + (call.beta == 0 ? 0 : call.beta * result));
      }
    }
  }
}

class EmulatedGpu final : public cuda::Backend, public std::enable_shared_from_this<EmulatedGpu> {
 public:
  ~EmulatedGpu() override { drain(); }

  int gpu() const override { return 0; }
  void* handle() override { return nullptr; }
  void* blasHandle() override { return nullptr; }

  std::shared_ptr<void> allocate(int64_t bytes) override {
    constexpr std::align_val_t kAlignment{256};
    auto* const address = static_cast<std::byte*>(operator new(bytes, kAlignment));
    std::memset(address, 0xFF, bytes);
    const std::scoped_lock lock(mutex_);
    blocks_[address] = bytes;
    return {address, [self = shared_from_this()](std::byte* freed) {
              const std::scoped_lock freeing(self->mutex_);
              self->blocks_.erase(freed);
              self->queue_.emplace_back([freed] { operator delete(freed, kAlignment); });
            }};
  }

  void synchronize() override { drain(); }

  double microsecondsOf(const std::function<void()>& queueWork) override {
    drain();
    const auto start = std::chrono::steady_clock::now();
    queueWork();
    drain();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
  }

  void upload(const void* host, void* device, int64_t bytes) override { transfer(host, device, bytes, true); }
  void download(const void* device, void* host, int64_t bytes) override { transfer(device, host, bytes, false); }

  void launch(int kernel, const void* parameters, int64_t threads) override {
    static constexpr auto kTypes = typesOf(cuda::AllKernels());
    const KernelType type = kTypes.at(kernel);
    expect(threads > 0 && type.size <= 4000, "a kernel has threads, and parameters of under 4 KB");
    const auto* const bytes = static_cast<const std::byte*>(parameters);
    const std::scoped_lock lock(mutex_);
    queue_.emplace_back([type, threads, copy = std::vector(bytes, bytes + type.size)] {
      for (int64_t thread = threads - 1; thread >= 0; thread -= 2) type.runThread(copy.data(), thread);
      for (int64_t thread = threads % 2; thread < threads; thread += 2) type.runThread(copy.data(), thread);
    });
  }

  void gemm(const BlasCall& call) override {
    const std::scoped_lock lock(mutex_);
    const auto fits = [&](const BlasCall::Matrices& of, int rows, int columns) {
      return of.leadingSize >= std::max(of.transposed ? columns : rows, 1) && of.stride >= 0 && holds(of.data, 1);
    };
    expect(fits(call.a, call.m, call.k) && fits(call.b, call.k, call.n) && fits(call.c, call.m, call.n) &&
               !call.c.transposed,
           "matrices are on the GPU, with the leading sizes that cuBLAS demands");
    queue_.emplace_back([call] { call.type == DataType::FLOAT32 ? multiply<float>(call) : multiply<double>(call); });
  }

 private:
  bool holds(const void* address, int64_t bytes) const {
    const auto* const first = static_cast<const std::byte*>(address);
    const auto block = blocks_.lower_bound(first);
    return block != blocks_.end() && !std::less()(block->first + block->second, first + bytes);
  }

  void transfer(const void* from, void* to, int64_t bytes, bool uploads) {
    drain();
    const std::scoped_lock lock(mutex_);
    expect(holds(to, bytes) == uploads && holds(from, bytes) != uploads, "a copy has one end on each side");
    std::memcpy(to, from, bytes);
  }

  void drain() {
    const std::scoped_lock lock(mutex_);
    for (const std::function<void()>& work : queue_) work();
    queue_.clear();
  }

  std::mutex mutex_;
  std::map<const std::byte*, int64_t, std::greater<>> blocks_;
  std::vector<std::function<void()>> queue_;
};

}  // namespace

std::shared_ptr<CudaStream> openTestGpu() { return std::make_shared<EmulatedGpu>(); }

}  // namespace nd4j::testing
