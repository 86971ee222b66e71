#pragma once

#include <filesystem>
#include <string_view>

#include "nd4j/export.h"

namespace nd4j {

/// A file that replaces `destination` on commit(), in one step, and otherwise leaves no trace.
class ND4J_API PendingFile {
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

}  // namespace nd4j
