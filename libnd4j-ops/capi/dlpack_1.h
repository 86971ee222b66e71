#pragma once

// DLPack, with the parts of version 1 that Debian 12's header lacks, so that every build has the same C API.

#include <dlpack/dlpack.h>

#include <cstdint>

#ifndef DLPACK_MAJOR_VERSION
struct DLManagedTensorVersioned {
  struct {
    std::uint32_t major;
    std::uint32_t minor;
  } version;
  void* manager_ctx;
  void (*deleter)(DLManagedTensorVersioned* self);
  std::uint64_t flags;
  DLTensor dl_tensor;
};
#endif

namespace nd4j::capi {

inline constexpr std::uint32_t kDlpackMajor = 1;
inline constexpr std::uint8_t kDlpackBool = 6;
inline constexpr std::uint64_t kDlpackReadOnly = 1;

}  // namespace nd4j::capi
