package nd4jops.oracle;

import java.util.Locale;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.enums.PadMode;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv2DConfig;
import org.nd4j.linalg.factory.Nd4j;

/** Ops that copy cells of an image: columns, padding and upsampling. */
final class ResamplingCases {
  private ResamplingCases() {}

  static void addTo(Fixtures all) {
    columns(all);
    pad(all.file("pad"));
    mirrorPad(all.file("mirror_pad"));
    upsampling(all, "upsampling2d", Tensors.list(3, 4), Tensors.list(2, 3));
    upsampling(all, "upsampling3d", Tensors.list(2, 3, 2), Tensors.list(2, 1, 3));

    Fixture f = all.file("upsampling2d");
    f.check("two_arguments", new RawOp("upsampling2d", f.random("x", 2, 3, 4, 2)).ints(1, 2));
    f.check("java_nchw", f.sd.cnn().upsampling2d(f.placeholder("java_x", 2, 2, 3, 4), 2, 3, true));
    f.check("java_nhwc", f.sd.cnn().upsampling2d(f.random("x", 2, 3, 4, 2), 2, 3, false));
    f = all.file("upsampling3d");
    f.check("java_ncdhw", f.sd.cnn().upsampling3d(f.random("x", 2, 2, 2, 3, 2), true, 2, 1, 3));
  }

  private static void columns(Fixtures all) {
    Fixture unfold = all.file("im2col");
    Fixture gradient = all.file("im2col_bp");
    Fixture fold = all.file("col2im");
    long[] image = {2, 2, 4, 7};
    for (Window window : Window.common(2)) {
      long[] columns = unfold.shapeOf(
          unfold.check(window.name(), new RawOp("im2col", unfold.random("x", image)).ints(window.arguments())));
      gradient.check(window.name(),
          new RawOp("im2col_bp", gradient.random("x", image), gradient.random("dy", columns)).ints(window.arguments()));
      fold.check(window.name(),
          new RawOp("col2im", fold.random("columns", columns))
              .ints(window.strides())
              .ints(window.pads())
              .ints(4, 7)
              .ints(window.dilations())
              .ints(window.mode().index));
    }
    unfold.check("fill", new RawOp("im2col", unfold.random("x", image)).ints(2, 2, 2, 3, 1, 1, 1, 1, 0).floats(-7.5));
    unfold.check("java",
        unfold.sd.cnn().im2Col(
            unfold.random("x", image), Conv2DConfig.builder().kH(2).kW(3).sH(2).sW(2).pW(1).build()));
    // Java writes the kernel size where the op reads the image size.
    fold.check("java",
        fold.sd.cnn().col2Im(fold.random("columns", 2, 2, 2, 2, 3, 6), Conv2DConfig.builder().kH(4).kW(7).build()));
  }

  private static void pad(Fixture f) {
    SDVariable x = f.random("x", 2, 3, 4);
    SDVariable pads = f.sd.constant("pads", Nd4j.createFromArray(new int[][] {{0, 1}, {2, 0}, {1, 3}}));
    for (PadMode mode : PadMode.values()) {
      String name = mode.name().toLowerCase(Locale.ROOT);
      f.check(name, new RawOp("pad", x, pads).ints(mode.ordinal()));
      f.check(name + "_int32",
          new RawOp("pad", f.as(DataType.INT32, f.between("wide", -99, 99, 2, 3, 4)), pads).ints(mode.ordinal()));
      f.check("java_" + name, f.sd.nn().pad(x, pads, mode, 1.5));
    }
    f.check("value_argument", new RawOp("pad", x, f.as(DataType.INT64, pads)).ints(0).floats(-3));
    f.check("value_input", new RawOp("pad", x, pads, f.sd.constant(Nd4j.scalar(9f))).ints(0).floats(-3));
    f.check("symmetric_whole_axis",
        new RawOp("pad", f.random("x", 3), f.sd.constant(Nd4j.createFromArray(new int[][] {{3, 3}}))).ints(2));
  }

  private static void mirrorPad(Fixture f) {
    SDVariable pads = f.sd.constant("pads", Nd4j.createFromArray(new int[][] {{0, 1}, {2, 0}, {1, 3}}));
    for (int mode = 0; mode < 2; mode++) {
      String name = mode == 0 ? "reflect" : "symmetric";
      f.check(name, new RawOp("mirror_pad", f.random("x", 2, 3, 4), pads).ints(mode));
      f.check(name + "_vector", new RawOp("mirror_pad", f.random("x", 5), f.ints(2, 3)).ints(mode));
    }
    f.check("symmetric_scalar", new RawOp("mirror_pad", f.sd.constant(Nd4j.scalar(9f)), f.ints(1, 1)).ints(1));
  }

  private static void upsampling(Fixtures all, String op, long[] image, long[] factors) {
    Fixture forward = all.file(op);
    Fixture backward = all.file(op + "_bp");
    for (Layout layout : Layout.values()) {
      String name = layout.label(image.length);
      long[] shape = layout.shape(2, 2, image);
      long channelsFirst = 1 - layout.ordinal();
      SDVariable y = forward.check(name, new RawOp(op, forward.random("x", shape)).ints(factors).ints(channelsFirst));
      backward.check(name,
          new RawOp(op + "_bp", backward.random("x", shape), backward.random("dy", forward.shapeOf(y)))
              .ints(channelsFirst));
    }
  }
}
