package nd4jops.oracle;

import static nd4jops.oracle.Tensors.join;
import static nd4jops.oracle.Tensors.list;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.PaddingMode;

/** A sliding window and the image that it slides over. The axes differ, so that a swapped pair shows. */
record Window(String name, PaddingMode mode, long[] kernel, long[] strides, long[] pads, long[] dilations) {
  private static final long[] IMAGE = {3, 4, 7};
  private static final long[] ONES = {1, 1, 1};
  private static final long[] ZEROS = {0, 0, 0};

  /** The windows that every op takes, with 1 to 3 spatial axes. */
  static List<Window> common(int rank) {
    return Stream
        .of(new Window("valid", PaddingMode.VALID, list(2, 2, 3), ONES, ZEROS, ONES),
            new Window("padded", PaddingMode.VALID, list(2, 3, 3), list(2, 1, 2), list(0, 1, 2), ONES),
            new Window("dilated", PaddingMode.VALID, list(2, 2, 3), ONES, list(1, 0, 1), list(2, 3, 2)),
            // SAME must ignore the explicit pads.
            new Window("same", PaddingMode.SAME, list(2, 3, 4), ONES, list(1, 0, 2), ONES),
            new Window("same_strided", PaddingMode.SAME, list(3, 3, 2), list(2, 2, 3), ZEROS, ONES),
            new Window("same_dilated", PaddingMode.SAME, list(2, 2, 3), list(1, 2, 1), ZEROS, list(2, 3, 2)),
            // Strides so long that ND4J's leading pad is -1 on every axis.
            new Window("same_unclamped", PaddingMode.SAME, list(1, 2, 1), list(3, 4, 4), ZEROS, ONES))
        .map(window -> window.lastAxes(rank))
        .toList();
  }

  static List<Window> withCausal(int rank) {
    Window causal = new Window("causal", PaddingMode.CAUSAL, list(2, 2, 3), list(1, 1, 2), ZEROS, list(1, 2, 2));
    return Stream.concat(common(rank).stream(), Stream.of(causal.lastAxes(rank))).toList();
  }

  /** The iArgs with which every windowed op begins. */
  long[] arguments() {
    return join(kernel, strides, pads, dilations, list(mode.index));
  }

  /** Volumes come one to a batch, which keeps the files small. */
  long[] inputShape(Layout layout, long channels) {
    return layout.shape(kernel.length == 3 ? 1 : 2, channels, tail(IMAGE, kernel.length));
  }

  String caseName(Layout layout) {
    return name + "_" + layout.label(kernel.length);
  }

  private Window lastAxes(int rank) {
    return new Window(name, mode, tail(kernel, rank), tail(strides, rank), tail(pads, rank), tail(dilations, rank));
  }

  private static long[] tail(long[] values, int count) {
    return Arrays.copyOfRange(values, values.length - count, values.length);
  }
}
