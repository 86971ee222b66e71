#pragma once

#include <cstdint>
#include <span>

namespace nd4j::cpu {

/// Rows of inputs, wherever they lie, times one panel of packed weights. All convolutions' arithmetic is this.
struct PanelProduct {
  /// Offsets of one output position.
  struct Row {
    std::int64_t source;
    std::int64_t target;
    std::int64_t addend;
  };

  /// Inputs that are `step` apart, counted from a row's source. The pieces in turn meet the panel's rows of weights.
  struct Piece {
    std::int64_t begin;
    std::int64_t end;
    std::int64_t skipped = 0;  ///< Rows of weights before this piece that meet no input.
  };

  std::span<const Row> rows;
  std::span<const Piece> pieces;
  std::int64_t depth;     ///< The panel's rows.
  std::int64_t channels;  ///< The panel's width without its unused lanes.
  const float* source;
  const float* weights;
  float* target;

  /// Sums start from the target if the product `resumes`, else from the bias or 0.
  bool resumes = false;
  const float* bias = nullptr;

  /// If the product `finishes`, sums take any addend and are clamped.
  bool finishes = false;
  const float* addend = nullptr;
  float low = 0;
  float high = 0;

  std::int64_t step = 1;  ///< Positive.
};

/// Meanwhile fetches as many weights as it uses from just past them, where the next product's lie.
void multiplyPanel(const PanelProduct& product);

/// Makes a panel of `depth` rows that lie `pitch` apart.
void copyIntoPanel(const float* source, std::int64_t pitch, std::int64_t depth, std::int64_t channels, float* panel);

}  // namespace nd4j::cpu
