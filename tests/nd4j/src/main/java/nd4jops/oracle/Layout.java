package nd4jops.oracle;

import static nd4jops.oracle.Tensors.join;
import static nd4jops.oracle.Tensors.list;

/** A data format. The ordinal is the format argument of ND4J's pooling and convolution ops. */
enum Layout {
  CHANNELS_FIRST,
  CHANNELS_LAST;

  long[] shape(long batch, long channels, long... image) {
    return this == CHANNELS_FIRST ? join(list(batch, channels), image) : join(list(batch), image, list(channels));
  }

  String label(int rank) {
    String axes = "dhw".substring(3 - rank);
    return this == CHANNELS_FIRST ? "nc" + axes : "n" + axes + "c";
  }
}
