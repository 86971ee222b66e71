#pragma once

#include <bit>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "nd4j/array/ndarray.h"

namespace nd4j {

/// The whole file. Throws ErrorCode::io with the system's reason, or ErrorCode::unsupported past `limit` bytes.
std::string readFile(const std::filesystem::path& file, int64_t limit = INT64_MAX);

/// A file that replaces `destination` on commit(), in one step, and otherwise leaves no trace.
class PendingFile {
 public:
  PendingFile(std::filesystem::path destination, std::string_view content);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  void commit();

 private:
  std::filesystem::path destination_;
  std::filesystem::path temporary_;
};

/// A dense row-major array of the elements that a file stores, possibly unaligned, in byte order `order`.
NDArray arrayFromStoredBytes(const ArraySpec& spec, std::span<const std::byte> bytes, std::endian order);

}  // namespace nd4j
