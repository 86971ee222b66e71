package nd4jops.oracle;

import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.PaddingMode;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Pooling2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Pooling3DConfig;

/** Pooling and its gradients. */
final class PoolingCases {
  private PoolingCases() {}

  static void addTo(Fixtures all) {
    sweep(all, "maxpool2d", 2, "", 0);
    sweep(all, "maxpool2d", 2, "", 1);
    sweep(all, "avgpool2d", 2, "_exclude_pad", 0);
    sweep(all, "avgpool2d", 2, "_include_pad", 1);
    sweep(all, "pnormpool2d", 2, "_p2", 2);
    sweep(all, "pnormpool2d", 2, "_p3", 3);
    sweep(all, "maxpool3dnew", 3, "", 0);
    sweep(all, "avgpool3dnew", 3, "_exclude_pad", 0);
    sweep(all, "avgpool3dnew", 3, "_include_pad", 1);
    shortForms(all);
    javaForms(all);
  }

  /**
   * Every window. To keep the files small the layouts alternate, and an odd {@code extra} starts with the other one.
   */
  private static void sweep(Fixtures all, String op, int rank, String suffix, int extra) {
    Fixture forward = all.file(op);
    Fixture backward = all.file(op + "_bp");
    boolean norm = op.equals("pnormpool2d");
    int turn = extra;
    for (Window window : Window.common(rank)) {
      Layout layout = Layout.values()[turn++ % 2];
      String name = window.caseName(layout) + suffix;
      long[] shape = window.inputShape(layout, 5 - rank);
      long[] arguments = Tensors.join(window.arguments(), Tensors.list(extra, layout.ordinal()));
      SDVariable y = forward.check(name, new RawOp(op, forward.random("x", shape)).ints(arguments));
      if (norm && window.mode() == PaddingMode.SAME) {
        continue; // ND4J's gradient ignores SAME.
      }
      RawOp gradient =
          new RawOp(op + "_bp", backward.random("x", shape), backward.random("dy", forward.shapeOf(y))).ints(arguments);
      backward.check(name, norm ? gradient.floats(1e-8) : gradient);
    }
  }

  private static void shortForms(Fixtures all) {
    Fixture max = all.file("maxpool2d");
    SDVariable x = max.random("x", 2, 3, 4, 7);
    max.check("nine_arguments", new RawOp("maxpool2d", x).ints(2, 2, 2, 2, 0, 0, 1, 1, 0));
    max.check("causal_is_same", new RawOp("maxpool2d", x).ints(3, 3, 2, 2, 0, 0, 1, 1, 2));
    max.check("float64", new RawOp("maxpool2d", max.as(DataType.DOUBLE, x)).ints(2, 2, 2, 2, 0, 0, 1, 1, 0));

    Fixture ties = all.file("maxpool2d_bp");
    SDVariable rounded = ties.sd.constant("ties", x.getArr().gt(0).castTo(x.dataType()));
    ties.check("first_of_ties",
        new RawOp("maxpool2d_bp", rounded, ties.random("dy", 2, 3, 2, 3)).ints(2, 2, 2, 2, 0, 0, 1, 1, 0, 0));

    Fixture average = all.file("avgpool2d");
    x = average.random("x", 2, 3, 4, 7);
    average.check("ten_arguments", new RawOp("avgpool2d", x).ints(2, 2, 2, 2, 1, 1, 1, 1, 0, 0));
    average.check("plain_sum", new RawOp("avgpool2d", x).ints(2, 2, 2, 2, 1, 1, 1, 1, 0, 2));
  }

  private static void javaForms(Fixtures all) {
    for (Layout layout : Layout.values()) {
      boolean last = layout == Layout.CHANNELS_LAST;
      PaddingMode mode = last ? PaddingMode.SAME : PaddingMode.VALID;
      Pooling2DConfig.Pooling2DConfigBuilder flat =
          Pooling2DConfig.builder().kH(3).kW(2).sH(2).sW(1).pH(1).paddingMode(mode).isNHWC(last);
      String name = "java_" + layout.label(2);
      long[] shape = layout.shape(2, 3, 4, 7);
      Fixture f = all.file("maxpool2d");
      f.check(name, f.sd.cnn().maxPooling2d(f.placeholder(name + "_x", shape), flat.build()));
      f = all.file("avgpool2d");
      f.check(name, f.sd.cnn().avgPooling2d(f.random("x", shape), flat.build()));

      // Java writes D, W, H where the op reads D, H, W, so the properties of these nodes contradict their arguments.
      Pooling3DConfig.Pooling3DConfigBuilder solid =
          Pooling3DConfig.builder().kD(2).kH(3).kW(2).sD(1).sH(2).sW(1).isSameMode(last).isNCDHW(!last);
      name = "java_" + layout.label(3);
      shape = layout.shape(2, 2, 3, 4, 7);
      f = all.file("maxpool3dnew");
      f.check(name, f.sd.cnn().maxPooling3d(f.random("x", shape), solid.build()));
      f = all.file("avgpool3dnew");
      f.check(name, f.sd.cnn().avgPooling3d(f.random("x", shape), solid.build()));
    }

    // The only window for which ND4J's indices are an argmax.
    Fixture f = all.file("max_pool_with_argmax");
    SDVariable[] results =
        f.sd.cnn().maxPoolWithArgmax(f.random("x", 2, 3, 4, 7), Pooling2DConfig.builder().kH(1).kW(1).build()).clone();
    f.check("java_unit_window_values", results[0]);
    f.check("java_unit_window_indices", results[1]);
  }
}
