#include "nd4j/registry/plugin.h"

#include <dlfcn.h>
#include <link.h>

#include <cstring>
#include <fstream>
#include <map>
#include <mutex>

#include "array/require.h"
#include "registry/registration.h"

namespace nd4j {
namespace {

/// A library announces its parts only as it enters the process, so they are kept for as long as it stays.
struct Library {
  const OpPart* parts = nullptr;
  bool isRegistered = false;
};

/// The system's loader crashes on a truncated library. The table of sections comes last in the file.
void requireWhole(const std::filesystem::path& file) {
  ElfW(Ehdr) header{};
  std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof header);
  require(std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
              header.e_shoff + header.e_shnum * header.e_shentsize <= std::filesystem::file_size(file),
          ErrorCode::badFile, "the file is truncated");
}

[[noreturn]] void failToOpen() {
  const std::string_view reason = dlerror();
  const bool missesUs =
      reason.find("symbol: _ZN4nd4j") != std::string_view::npos || reason.starts_with("libnd4j-ops.so");
  fail(ErrorCode::badFile, "{}{}", reason, missesUs ? "; it may have been built for another version of nd4j-ops" : "");
}

void requireThisLibrary(void* handle) {
  const void* const theirs = dlsym(handle, "nd4jAnnounceOpPart");
  require(theirs == nullptr || theirs == reinterpret_cast<void*>(&nd4jAnnounceOpPart), ErrorCode::unsupported,
          "it uses another copy of nd4j-ops than this program; link both to one shared library");
}

/// Closes a library, and says whether it has left the process. Many C++ libraries cannot.
bool unload(void* handle, const std::filesystem::path& file) {
  dlclose(handle);
  void* const remaining = dlopen(file.c_str(), RTLD_NOW | RTLD_NOLOAD);
  if (remaining != nullptr) dlclose(remaining);
  return remaining == nullptr;
}

}  // namespace

void loadPlugin(const std::filesystem::path& file, OnClash onClash) try {
  static std::mutex mutex;
  static std::map<void*, Library> libraries;
  const std::scoped_lock lock(mutex);

  require(std::filesystem::is_regular_file(file), ErrorCode::io, "there is no such file");
  // A bare name would be looked up among the system's libraries.
  const std::filesystem::path path = std::filesystem::canonical(file);
  requireWhole(path);
  void* handle = nullptr;
  const OpPart* const parts = collectParts([&] { handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL); });
  if (handle == nullptr) failToOpen();

  Library& library = libraries[handle];
  if (parts != nullptr) library = {parts};
  if (library.isRegistered) return;
  try {
    requireThisLibrary(handle);
    require(library.parts != nullptr, ErrorCode::badFile, "it declares no ops, or is linked into the program already");
    registerParts(library.parts, onClash, path.native());
    library.isRegistered = true;
  } catch (const Error&) {
    if (unload(handle, path)) libraries.erase(handle);
    throw;
  }
} catch (...) {
  rethrowWithin(fmt::format("cannot load the plug-in {}", file.string()));
}

}  // namespace nd4j
