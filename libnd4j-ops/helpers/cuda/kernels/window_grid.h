#pragma once

#include "helpers/cuda/kernels/divider.h"
#include "helpers/cuda/kernels/elements.h"
#include "helpers/reference/window_rules.h"

namespace nd4j::cuda {

/// A Window that counts the cells of a plane in 32 bits. Offsets between planes keep 64.
struct NarrowWindow {
  using Int = std::int32_t;

  /// Throws ErrorCode::unsupported if the window's arithmetic would not fit.
  explicit NarrowWindow(const Window& window);

  constexpr int64_t inputCells() const { return axes[0].input * axes[1].input * axes[2].input; }
  constexpr int64_t outputCells() const { return axes[0].output * axes[1].output * axes[2].output; }

  int64_t batch;
  int64_t channels;
  std::array<BasicWindowAxis<Int>, Window::kAxes> axes;
};

using Cell = NarrowWindow::Int;
using Position = reference::PositionIn<NarrowWindow>;

/// The sizes of a plane.
struct PlaneSize {
  Divider depth;
  Divider height;
  Divider width;

  /// Takes a position off a flat index, and leaves the number of its plane.
  constexpr Position split(int64_t& index) const {
    const auto w = static_cast<Cell>(width.split(index));
    const auto h = static_cast<Cell>(height.split(index));
    return {static_cast<Cell>(depth.split(index)), h, w};
  }

  constexpr Cell cellAt(const Position& position) const {
    return (position[0] * static_cast<Cell>(height.size()) + position[1]) * static_cast<Cell>(width.size()) +
           position[2];
  }
};

/// One thread's place in an array of [outer, depth, height, width, packs of channels].
struct Site {
  int64_t outer;
  int64_t pack;
  int64_t packs;
  Position position;
  Cell cell;

  /// The same channels of the same image in an array whose planes have `cells` cells.
  template <class T>
  constexpr reference::Plane<T> planeIn(T* array, int64_t cells) const {
    return {array + outer * cells * packs + pack, packs};
  }

  /// image * channels + channel, for one of a pack's `lanes`.
  constexpr int64_t planeNumber(int lane = 0, int lanes = 1) const { return (outer * packs + pack) * lanes + lane; }
};

/// A thread for each pack of a window's input, or of its output, in memory order. That makes accesses coalesce in
/// either layout: channels first is the case of one channel in a pack and one pack in a cell.
struct WindowGrid {
  static WindowGrid overInput(const Window& window, int lanes = 1);
  static WindowGrid overOutput(const Window& window, int lanes = 1);

  NarrowWindow window;
  PlaneSize plane;
  Divider packs;
  int64_t threads;

  constexpr Site operator[](int64_t thread) const {
    const int64_t pack = packs.split(thread);
    const Position position = plane.split(thread);
    return {thread, pack, packs.size(), position, plane.cellAt(position)};
  }
};

}  // namespace nd4j::cuda
