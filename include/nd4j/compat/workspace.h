#pragma once

// nd4j's ops hand raw pointers about and leave them to its workspaces. Here all such memory belongs to the calling
// thread and is freed when the op's function ends, by a return or a throw.

#include <optional>
#include <type_traits>
#include <vector>

#include "nd4j/registry/context.h"

namespace nd4j::memory {
/// Only passed along.
class Workspace;
}  // namespace nd4j::memory

namespace nd4j::compat {

/// Zeroed memory. release() frees it early, and ignores any other address.
ND4J_API void* allocate(int64_t count, int64_t elementSize);
ND4J_API void release(const void* address);

/// A shapeInfo that equal requests share, so it must not be changed.
ND4J_API int64_t* constantShapeInfo(const ArraySpec& spec, const Dims& strides);

/// `block` with nd4j's accessors. The outermost one on a thread owns that thread's memory.
class ND4J_API Block : public Context {
 public:
  Block(const Context& call);
  ~Block();
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;

  LaunchContext* launchContext() { return &launchContext_; }
  memory::Workspace* workspace() const { return nullptr; }
  memory::Workspace* getWorkspace() const { return nullptr; }

  /// nd4j's integer arguments have 32 bits. A larger one is an error.
  int intArg(int index) const;
  std::vector<int>* getIArguments();
  const std::vector<double>* getTArguments() const { return &args().tArgs; }
  const std::vector<bool>* getBArguments() const { return &args().bArgs; }
  const std::vector<DataType>* getDArguments() const { return &args().dArgs; }
  int numI() const { return static_cast<int>(args().iArgs.size()); }
  int numT() const { return static_cast<int>(args().tArgs.size()); }
  int numB() const { return static_cast<int>(args().bArgs.size()); }
  int numD() const { return static_cast<int>(args().dArgs.size()); }
  int outputWidth() const { return static_cast<int>(outputs().size()); }
  bool isInplace() const { return width() > 0 && outputWidth() > 0 && input(0).overlaps(output(0)); }

  /// Copies `result` into an output, unless it is that output.
  void store(int index, const NDArray& result) const;
  NDArray* nullifiedOutput(int index) const;

 private:
  LaunchContext launchContext_;
  std::optional<std::vector<int>> integers_;
};

}  // namespace nd4j::compat
