#pragma once

#include <bit>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "nd4j/array/ndarray.h"
#include "nd4j/array/pending_file.h"

namespace nd4j {

/// The whole file. Throws ErrorCode::io with the system's reason, or ErrorCode::unsupported past `limit` bytes.
std::string readFile(const std::filesystem::path& file, int64_t limit = INT64_MAX);

/// A dense row-major array of the elements that a file stores, possibly unaligned, in byte order `order`.
NDArray arrayFromStoredBytes(const ArraySpec& spec, std::span<const std::byte> bytes, std::endian order);

}  // namespace nd4j
