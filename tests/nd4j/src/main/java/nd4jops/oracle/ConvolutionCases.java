package nd4jops.oracle;

import static nd4jops.oracle.Tensors.join;
import static nd4jops.oracle.Tensors.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.enums.WeightsFormat;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv1DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv3DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.DeConv2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.PaddingMode;

/** The convolutions and their gradients. */
final class ConvolutionCases {
  /** An input of a convolution. */
  private record Parameter(String role, long... shape) {}

  private record Variant(Window window, Layout layout, WeightsFormat format, boolean bias, boolean pointwise) {
    String name() {
      return window.caseName(layout) + "_" + format.name().toLowerCase(Locale.ROOT) + (pointwise ? "_pointwise" : "")
          + (bias ? "_bias" : "");
    }

    long[] arguments() {
      return join(window.arguments(), list(layout.ordinal(), format.ordinal()));
    }
  }

  private ConvolutionCases() {}

  static void addTo(Fixtures all) {
    sweep(all, "conv1d", Window.withCausal(1));
    sweep(all, "conv2d", Window.withCausal(2));
    sweep(all, "conv3dnew", Window.common(3));
    sweep(all, "depthwise_conv2d", Window.common(2));
    sweep(all, "sconv2d", Window.common(2));
    sweep(all, "deconv2d", Window.common(2));
    shortForms(all);
    javaForms(all);
  }

  /** Every window in both layouts, with the gradient in one. The weight formats and optional inputs rotate. */
  private static void sweep(Fixtures all, String op, List<Window> windows) {
    int turn = 0;
    for (Window window : windows) {
      for (Layout layout : Layout.values()) {
        // ND4J's conv1d fails on the other weight formats.
        WeightsFormat format = op.equals("conv1d") ? WeightsFormat.YXIO : WeightsFormat.values()[turn % 3];
        Variant variant = new Variant(window, layout, format, turn % 5 < 3, op.equals("sconv2d") && turn % 7 < 5);
        boolean withGradient = turn / 2 % 2 == layout.ordinal();
        addCase(all, op, variant, withGradient);
        turn++;
      }
    }
  }

  private static void addCase(Fixtures all, String op, Variant variant, boolean withGradient) {
    WeightsFormat format = variant.format();
    long channels = op.equals("conv3dnew") ? 2 : 3;
    long[] kernel = variant.window().kernel();
    List<Parameter> parameters = new ArrayList<>();
    long filters = switch (op) {
      case "depthwise_conv2d", "sconv2d" -> {
        parameters.add(new Parameter("w", weightShape(format, kernel, channels, 2)));
        yield channels * 2;
      }
      case "deconv2d" -> {
        parameters.add(new Parameter("w", weightShape(format, kernel, 2, channels)));
        yield 2;
      }
      default -> {
        parameters.add(new Parameter("w", weightShape(format, kernel, channels, channels + 1)));
        yield channels + 1;
      }
    };
    if (variant.pointwise()) {
      parameters.add(new Parameter("point", weightShape(format, list(1, 1), filters, 4)));
      filters = 4;
    }
    if (variant.bias()) {
      parameters.add(new Parameter("b", filters));
    }
    parameters.add(0, new Parameter("x", variant.window().inputShape(variant.layout(), channels)));

    Fixture forward = all.file(op);
    SDVariable y = forward.check(variant.name(), node(op, inputs(forward, parameters)).ints(variant.arguments()));
    if (!withGradient) {
      return;
    }

    Fixture backward = all.file(op + "_bp");
    List<SDVariable> inputs = inputs(backward, parameters);
    inputs.add(op.equals("sconv2d") ? 1 : inputs.size(), backward.random("dy", forward.shapeOf(y)));
    backward.check(variant.name(), node(op + "_bp", inputs).ints(variant.arguments()),
        parameters.stream().map(p -> "d" + p.role()).toArray(String[] ::new));
  }

  private static long[] weightShape(WeightsFormat format, long[] kernel, long in, long out) {
    return switch (format) {
      case YXIO -> join(kernel, list(in, out));
      case OIYX -> join(list(out, in), kernel);
      case OYXI -> join(list(out), kernel, list(in));
    };
  }

  private static List<SDVariable> inputs(Fixture f, List<Parameter> parameters) {
    return new ArrayList<>(parameters.stream().map(p -> f.random(p.role(), p.shape())).toList());
  }

  private static RawOp node(String op, List<SDVariable> inputs) {
    return new RawOp(op, inputs.toArray(SDVariable[] ::new));
  }

  private static void shortForms(Fixtures all) {
    Fixture f = all.file("conv2d");
    SDVariable x = f.random("x", 2, 3, 4, 7);
    SDVariable w = f.random("w", 2, 3, 3, 4);
    long[] nine = {2, 3, 1, 2, 0, 0, 1, 1, 0};
    f.check("nine_arguments", new RawOp("conv2d", x, w).ints(nine));
    f.check("kernel_from_weights", new RawOp("conv2d", x, w).ints(-1, -1, 1, 2, 0, 0, 1, 1, 0));
    f.check("row_bias", new RawOp("conv2d", x, w, f.random("b", 1, 4)).ints(nine));
    f.check("float64", new RawOp("conv2d", f.as(DataType.DOUBLE, x), f.as(DataType.DOUBLE, w)).ints(nine));
    f.check("f_order_weights", new RawOp("conv2d", x, f.sd.constant("w_f_order", w.getArr().dup('f'))).ints(nine));
    f.check("pointwise", new RawOp("conv2d", x, f.random("w", 1, 1, 3, 4)).ints(1, 1, 1, 1, 0, 0, 1, 1, 0));

    f = all.file("conv1d");
    f.check("five_arguments", new RawOp("conv1d", f.random("x", 2, 3, 7), f.random("w", 3, 3, 4)).ints(3, 1, 0, 1, 0));
    f = all.file("depthwise_conv2d");
    f.check("multiplier_one",
        new RawOp("depthwise_conv2d", f.random("x", 2, 3, 4, 7), f.random("w", 2, 3, 3, 1)).ints(nine));
  }

  private static void javaForms(Fixtures all) {
    for (Layout layout : Layout.values()) {
      PaddingMode mode = layout == Layout.CHANNELS_LAST ? PaddingMode.SAME : PaddingMode.VALID;
      String name = "java_" + layout.label(2);
      String format = layout.label(2).toUpperCase(Locale.ROOT);
      long[] shape = layout.shape(2, 3, 4, 7);
      Conv2DConfig config = Conv2DConfig.builder().kH(2).kW(3).sW(2).paddingMode(mode).dataFormat(format).build();

      Fixture f = all.file("conv2d");
      f.check(name,
          f.sd.cnn().conv2d(f.placeholder(name + "_x", shape), f.random("w", 2, 3, 3, 4), f.random("b", 4), config));
      f = all.file("depthwise_conv2d");
      f.check(
          name, f.sd.cnn().depthWiseConv2d(f.random("x", shape), f.random("w", 2, 3, 3, 2), f.random("b", 6), config));
      f = all.file("sconv2d");
      f.check(name,
          f.sd.cnn().separableConv2d(f.random("x", shape), f.random("w", 2, 3, 3, 2), f.random("point", 1, 1, 6, 4),
              f.random("b", 4), config));
      f = all.file("deconv2d");
      f.check(name,
          f.sd.cnn().deconv2d(f.random("x", shape), f.random("w", 2, 3, 2, 3), f.random("b", 2),
              DeConv2DConfig.builder()
                  .kH(2)
                  .kW(3)
                  .sW(2)
                  .isSameMode(mode == PaddingMode.SAME)
                  .dataFormat(format)
                  .build()));

      f = all.file("conv1d");
      f.check("java_" + layout.label(1),
          f.sd.cnn().conv1d(f.random("x", layout.shape(2, 3, 7)), f.random("w", 3, 3, 4), f.random("b", 4),
              Conv1DConfig.builder()
                  .k(3)
                  .s(2)
                  .paddingMode(mode)
                  .dataFormat(layout.label(1).toUpperCase(Locale.ROOT))
                  .build()));
      f = all.file("conv3dnew");
      f.check("java_" + layout.label(3),
          f.sd.cnn().conv3d(f.random("x", layout.shape(2, 2, 3, 4, 7)), f.random("w", 2, 2, 3, 2, 3), f.random("b", 3),
              Conv3DConfig.builder()
                  .kD(2)
                  .kH(2)
                  .kW(3)
                  .sW(2)
                  .biasUsed(true)
                  .paddingMode(mode)
                  .dataFormat(layout.label(3).toUpperCase(Locale.ROOT))
                  .build()));
    }
  }
}
