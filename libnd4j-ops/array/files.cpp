#include "array/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "array/memory.h"
#include "array/require.h"

namespace nd4j {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void failWithErrno(std::string_view action, const std::filesystem::path& file, int code = errno) {
  fail(ErrorCode::io, "cannot {} {}: {}", action, file.string(), std::generic_category().message(code));
}

}  // namespace

std::string readFile(const std::filesystem::path& file, int64_t limit) try {
  const File stream(std::fopen(file.c_str(), "rbe"));
  if (!stream) failWithErrno("read", file);
  const auto requireWithinLimit = [&](std::uintmax_t size) {
    require(std::cmp_less_equal(size, limit), ErrorCode::unsupported, "{} is larger than the limit of {} bytes",
            file.string(), limit);
  };
  std::string content;
  if (std::filesystem::is_regular_file(file)) {
    requireWithinLimit(std::filesystem::file_size(file));
    content.reserve(std::filesystem::file_size(file));
    preferHugePages(content.data(), content.capacity());
  }
  std::array<char, 65536> chunk{};
  while (std::feof(stream.get()) == 0) {
    const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), stream.get());
    if (std::ferror(stream.get()) != 0) failWithErrno("read", file);
    content.append(chunk.data(), count);
    requireWithinLimit(content.size());
  }
  return content;
} catch (const std::bad_alloc&) {
  rethrowWithin(file.string());
}

PendingFile::PendingFile(std::filesystem::path destination, std::string_view content)
    : destination_(std::move(destination)),
      temporary_(destination_.parent_path() / fmt::format(".nd4j-{:x}.tmp", std::random_device()())) {
  // Renaming would fail on a folder, but only after other files were committed, and would replace a device or a pipe.
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(destination_, absent);
  require(absent || is_regular_file(status), ErrorCode::io, "cannot write {}: it is {}", destination_.string(),
          is_directory(status) ? "a folder" : "not a plain file");
  const File stream(std::fopen(temporary_.c_str(), "wbxe"));
  if (!stream) failWithErrno("write", destination_);
  if (std::fwrite(content.data(), 1, content.size(), stream.get()) != content.size() ||
      std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0) {
    const int code = errno;
    std::remove(temporary_.c_str());
    failWithErrno("write", destination_, code);
  }
}

PendingFile::~PendingFile() {
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void PendingFile::commit() {
  if (std::rename(temporary_.c_str(), destination_.c_str()) != 0) failWithErrno("write", destination_);
  temporary_.clear();
}

NDArray arrayFromStoredBytes(const ArraySpec& spec, std::span<const std::byte> bytes, std::endian order) {
  const int64_t size = sizeOf(spec.type);
  const int64_t needed = lengthOf(spec.shape) * size;
  require(std::ssize(bytes) >= needed, ErrorCode::badFile, "truncated: {} needs {} bytes of data, but there are {}",
          spec, needed, bytes.size());
  NDArray array = NDArray::uninitialized(spec);
  std::byte* const data = array.bytes();
  if (spec.type == DataType::BOOL) {  // any other value than 0 or 1 in a bool is undefined behaviour
    std::ranges::transform(bytes.first(needed), array.data<bool>(), [](std::byte b) { return b != std::byte{0}; });
  } else if (order == std::endian::native) {
    std::ranges::copy(bytes.first(needed), data);
  } else {
    dispatch(spec.type, [&]<class T>() {
      for (int64_t at = 0; at < needed; at += sizeof(T))
        std::ranges::reverse_copy(bytes.subspan(at, sizeof(T)), data + at);
    });
  }
  return array;
}

}  // namespace nd4j
