// Generated from the ops' declarations by ./dev generate. Do not edit.
package nd4jops;

/**
 * A typed method for each built-in op. It takes the inputs and the required arguments, and returns a call on which to
 * set the others: {@code Ops.maxPool(x, 3, 3).strides(2, 2).run()}.
 */
public final class Ops {
  private Ops() {}

  /**
   * The greatest integer that is not above x. {@code Floor: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall Floor(NDArray x) {
    var call = new OpCall("Floor");
    call.add(x);
    return call;
  }

  /**
   * log(1 + x), accurate for a small x. {@code Log1p: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall Log1p(NDArray x) {
    var call = new OpCall("Log1p");
    call.add(x);
    return call;
  }

  /**
   * a to the power b, with broadcasting. {@code Pow: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall Pow(NDArray a, NDArray b) {
    var call = new OpCall("Pow");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * The absolute value. {@code abs: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall abs(NDArray x) {
    var call = new OpCall("abs");
    call.add(x);
    return call;
  }

  /**
   * The average of each of a given number of windows that divide the input evenly. {@code adaptive_avg_pool: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param outputSize The number of windows along each spatial axis (a list of integers, each 1 or more; required).
   */
  public static AdaptiveAvgPool adaptiveAvgPool(NDArray x, long... outputSize) {
    var call = new AdaptiveAvgPool("adaptive_avg_pool");
    call.add(x);
    call.set("output_size", outputSize);
    return call;
  }

  /** A call with the arguments of {@code adaptive_avg_pool}. */
  public static final class AdaptiveAvgPool extends OpCall {
    private AdaptiveAvgPool(String op) {
      super(op);
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public AdaptiveAvgPool layout(Layout value) {
      set("layout", value);
      return this;
    }
  }

  /**
   * The gradient of adaptive_avg_pool. {@code adaptive_avg_pool_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param outputSize The number of windows along each spatial axis (a list of integers, each 1 or more; required).
   */
  public static AdaptiveAvgPool adaptiveAvgPoolBp(NDArray x, NDArray dy, long... outputSize) {
    var call = new AdaptiveAvgPool("adaptive_avg_pool_bp");
    call.add(x);
    call.add(dy);
    call.set("output_size", outputSize);
    return call;
  }

  /**
   * The maximum of each of a given number of windows that divide the input evenly. {@code adaptive_max_pool: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param outputSize The number of windows along each spatial axis (a list of integers, each 1 or more; required).
   */
  public static AdaptiveMaxPool adaptiveMaxPool(NDArray x, long... outputSize) {
    var call = new AdaptiveMaxPool("adaptive_max_pool");
    call.add(x);
    call.set("output_size", outputSize);
    return call;
  }

  /** A call with the arguments of {@code adaptive_max_pool}. */
  public static final class AdaptiveMaxPool extends OpCall {
    private AdaptiveMaxPool(String op) {
      super(op);
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public AdaptiveMaxPool layout(Layout value) {
      set("layout", value);
      return this;
    }
  }

  /**
   * The gradient of adaptive_max_pool. {@code adaptive_max_pool_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param outputSize The number of windows along each spatial axis (a list of integers, each 1 or more; required).
   */
  public static AdaptiveMaxPool adaptiveMaxPoolBp(NDArray x, NDArray dy, long... outputSize) {
    var call = new AdaptiveMaxPool("adaptive_max_pool_bp");
    call.add(x);
    call.add(dy);
    call.set("output_size", outputSize);
    return call;
  }

  /**
   * The gradient of adaptive_max_pool. {@code adaptive_max_pool_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   * @param outputSize The number of windows along each spatial axis (a list of integers, each 1 or more; required).
   */
  public static AdaptiveMaxPool adaptiveMaxPoolBp(NDArray x, NDArray dy, NDArray indices, long... outputSize) {
    var call = new AdaptiveMaxPool("adaptive_max_pool_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    call.set("output_size", outputSize);
    return call;
  }

  /**
   * a + b, with broadcasting. {@code add: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall add(NDArray a, NDArray b) {
    var call = new OpCall("add");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * Where the greatest value lies, counted over the reduced axes. NaN wins. {@code argmax: x, [axes] -> y}
   *
   * @param x any type
   */
  public static Argmax argmax(NDArray x) {
    var call = new Argmax("argmax");
    call.add(x);
    return call;
  }

  /**
   * Where the greatest value lies, counted over the reduced axes. NaN wins. {@code argmax: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static Argmax argmax(NDArray x, NDArray axes) {
    var call = new Argmax("argmax");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code argmax}. */
  public static final class Argmax extends OpCall {
    private Argmax(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public Argmax axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public Argmax keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** Picks the last of equal values, not the first (true or false; default false). */
    public Argmax lastIndex(boolean value) {
      set("last_index", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public Argmax emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * Where the least value lies, counted over the reduced axes. NaN wins. {@code argmin: x, [axes] -> y}
   *
   * @param x any type
   */
  public static Argmin argmin(NDArray x) {
    var call = new Argmin("argmin");
    call.add(x);
    return call;
  }

  /**
   * Where the least value lies, counted over the reduced axes. NaN wins. {@code argmin: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static Argmin argmin(NDArray x, NDArray axes) {
    var call = new Argmin("argmin");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code argmin}. */
  public static final class Argmin extends OpCall {
    private Argmin(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public Argmin axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public Argmin keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** Picks the last of equal values, not the first (true or false; default false). */
    public Argmin lastIndex(boolean value) {
      set("last_index", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public Argmin emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The average of each window. {@code avg_pool: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static AvgPool avgPool(NDArray x, long... kernel) {
    var call = new AvgPool("avg_pool");
    call.add(x);
    call.set("kernel", kernel);
    return call;
  }

  /** A call with the arguments of {@code avg_pool}. */
  public static final class AvgPool extends OpCall {
    private AvgPool(String op) {
      super(op);
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public AvgPool strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public AvgPool dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public AvgPool pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public AvgPool autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public AvgPool ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public AvgPool layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** Counts the padding's cells in the divisor (true or false; default false). */
    public AvgPool countIncludePad(boolean value) {
      set("count_include_pad", value);
      return this;
    }
  }

  /**
   * The gradient of avg_pool. {@code avg_pool_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static AvgPool avgPoolBp(NDArray x, NDArray dy, long... kernel) {
    var call = new AvgPool("avg_pool_bp");
    call.add(x);
    call.add(dy);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * ND4J's 2-D average pooling. {@code avgpool2d: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Avgpool2d avgpool2d(NDArray x, long kH, long kW) {
    var call = new Avgpool2d("avgpool2d");
    call.add(x);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /** A call with the arguments of {@code avgpool2d}. */
  public static final class Avgpool2d extends OpCall {
    private Avgpool2d(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Avgpool2d sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Avgpool2d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Avgpool2d pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Avgpool2d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Avgpool2d dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Avgpool2d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Avgpool2d mode(Avgpool2d.Mode value) {
      set("mode", value);
      return this;
    }

    /** 0 divides by the cells inside the input, 1 by the kernel's; any other value sums (an integer; default 0). */
    public Avgpool2d divisor(long value) {
      set("divisor", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Avgpool2d format(Avgpool2d.Format value) {
      set("format", value);
      return this;
    }
  }

  /**
   * The gradient of avgpool2d. {@code avgpool2d_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Avgpool2d avgpool2dBp(NDArray x, NDArray dy, long kH, long kW) {
    var call = new Avgpool2d("avgpool2d_bp");
    call.add(x);
    call.add(dy);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * ND4J's 3-D average pooling. {@code avgpool3dnew: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param kD The window's depth (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Avgpool3dnew avgpool3dnew(NDArray x, long kD, long kH, long kW) {
    var call = new Avgpool3dnew("avgpool3dnew");
    call.add(x);
    call.set("kD", kD);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /** A call with the arguments of {@code avgpool3dnew}. */
  public static final class Avgpool3dnew extends OpCall {
    private Avgpool3dnew(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Avgpool3dnew sD(long value) {
      set("sD", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Avgpool3dnew sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Avgpool3dnew sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Avgpool3dnew pD(long value) {
      set("pD", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Avgpool3dnew pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Avgpool3dnew pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Avgpool3dnew dD(long value) {
      set("dD", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Avgpool3dnew dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Avgpool3dnew dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Avgpool3dnew mode(Avgpool3dnew.Mode value) {
      set("mode", value);
      return this;
    }

    /** 0 divides by the cells inside the input, 1 by the kernel's; any other value sums (an integer; default 0). */
    public Avgpool3dnew divisor(long value) {
      set("divisor", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Avgpool3dnew format(Avgpool3dnew.Format value) {
      set("format", value);
      return this;
    }
  }

  /**
   * The gradient of avgpool3dnew. {@code avgpool3dnew_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kD The window's depth (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Avgpool3dnew avgpool3dnewBp(NDArray x, NDArray dy, long kD, long kH, long kW) {
    var call = new Avgpool3dnew("avgpool3dnew_bp");
    call.add(x);
    call.add(dy);
    call.set("kD", kD);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * gamma &#42; (x - mean) / sqrt(variance + epsilon) + beta, with stored statistics. {@code batchnorm: x, mean, variance, [gamma], [beta] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param mean float32, float64, float16, bfloat16
   * @param variance float32, float64, float16, bfloat16
   */
  public static Batchnorm batchnorm(NDArray x, NDArray mean, NDArray variance) {
    var call = new Batchnorm("batchnorm");
    call.add(x);
    call.add(mean);
    call.add(variance);
    return call;
  }

  /**
   * gamma &#42; (x - mean) / sqrt(variance + epsilon) + beta, with stored statistics. {@code batchnorm: x, mean, variance, [gamma], [beta] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param mean float32, float64, float16, bfloat16
   * @param variance float32, float64, float16, bfloat16
   * @param gamma float32, float64, float16, bfloat16
   */
  public static Batchnorm batchnorm(NDArray x, NDArray mean, NDArray variance, NDArray gamma) {
    var call = new Batchnorm("batchnorm");
    call.add(x);
    call.add(mean);
    call.add(variance);
    call.add(gamma);
    return call;
  }

  /**
   * gamma &#42; (x - mean) / sqrt(variance + epsilon) + beta, with stored statistics. {@code batchnorm: x, mean, variance, [gamma], [beta] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param mean float32, float64, float16, bfloat16
   * @param variance float32, float64, float16, bfloat16
   * @param gamma float32, float64, float16, bfloat16
   * @param beta float32, float64, float16, bfloat16
   */
  public static Batchnorm batchnorm(NDArray x, NDArray mean, NDArray variance, NDArray gamma, NDArray beta) {
    var call = new Batchnorm("batchnorm");
    call.add(x);
    call.add(mean);
    call.add(variance);
    call.add(gamma);
    call.add(beta);
    return call;
  }

  /** A call with the arguments of {@code batchnorm}. */
  public static final class Batchnorm extends OpCall {
    private Batchnorm(String op) {
      super(op);
    }

    /** Whether gamma is given (true or false; default true). */
    public Batchnorm applyGamma(boolean value) {
      set("apply_gamma", value);
      return this;
    }

    /** Whether beta is given (true or false; default true). */
    public Batchnorm applyBeta(boolean value) {
      set("apply_beta", value);
      return this;
    }

    /** The axes along which the parameters vary; the last by default (a list of integers; default []). */
    public Batchnorm axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Added to the variance (a number, 0 or more; default 1e-05). */
    public Batchnorm epsilon(double value) {
      set("epsilon", value);
      return this;
    }
  }

  /**
   * Adds one value to each channel. The result has the bias's type. {@code biasadd: x, bias -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param bias float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Biasadd biasadd(NDArray x, NDArray bias) {
    var call = new Biasadd("biasadd");
    call.add(x);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code biasadd}. */
  public static final class Biasadd extends OpCall {
    private Biasadd(String op) {
      super(op);
    }

    /** The channels are axis 1, not the last (true or false; default false). */
    public Biasadd nchw(boolean value) {
      set("nchw", value);
      return this;
    }
  }

  /**
   * Converts to another type. Floats truncate and saturate into integers, and NaN becomes 0. {@code cast: x -> y}
   *
   * @param x any type
   */
  public static Cast cast(NDArray x) {
    var call = new Cast("cast");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code cast}. */
  public static final class Cast extends OpCall {
    private Cast(String op) {
      super(op);
    }

    /** ND4J's number: 1 bool, 3 float16, 5 float32, 6 float64, 7 to 10 int8 to int64, 11 to 14 uint8 to uint64, 17 bfloat16 (an integer; default 5). */
    public Cast type(long value) {
      set("type", value);
      return this;
    }
  }

  /**
   * The least integer that is not below x. {@code ceil: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall ceil(NDArray x) {
    var call = new OpCall("ceil");
    call.add(x);
    return call;
  }

  /**
   * Holds x between two bounds. A bound that is an input broadcasts to x, and wins over the argument. {@code clipbyvalue: x, [min], [max] -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Clipbyvalue clipbyvalue(NDArray x) {
    var call = new Clipbyvalue("clipbyvalue");
    call.add(x);
    return call;
  }

  /**
   * Holds x between two bounds. A bound that is an input broadcasts to x, and wins over the argument. {@code clipbyvalue: x, [min], [max] -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param min float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Clipbyvalue clipbyvalue(NDArray x, NDArray min) {
    var call = new Clipbyvalue("clipbyvalue");
    call.add(x);
    call.add(min);
    return call;
  }

  /**
   * Holds x between two bounds. A bound that is an input broadcasts to x, and wins over the argument. {@code clipbyvalue: x, [min], [max] -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param min float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param max float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Clipbyvalue clipbyvalue(NDArray x, NDArray min, NDArray max) {
    var call = new Clipbyvalue("clipbyvalue");
    call.add(x);
    call.add(min);
    call.add(max);
    return call;
  }

  /** A call with the arguments of {@code clipbyvalue}. */
  public static final class Clipbyvalue extends OpCall {
    private Clipbyvalue(String op) {
      super(op);
    }

    /** The lowest result (a number; default -inf). */
    public Clipbyvalue min(double value) {
      set("min", value);
      return this;
    }

    /** The highest result; it wins over a greater min (a number; default inf). */
    public Clipbyvalue max(double value) {
      set("max", value);
      return this;
    }
  }

  /**
   * ND4J's folding of [N, C, kH, kW, oH, oW] to [N, C, H, W]. Overlapping taps add up. {@code col2im: columns -> y}
   *
   * @param columns float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param height The image's height (an integer, 1 or more; required).
   * @param width The image's width (an integer, 1 or more; required).
   */
  public static Col2im col2im(NDArray columns, long height, long width) {
    var call = new Col2im("col2im");
    call.add(columns);
    call.set("height", height);
    call.set("width", width);
    return call;
  }

  /** A call with the arguments of {@code col2im}. */
  public static final class Col2im extends OpCall {
    private Col2im(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Col2im sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Col2im sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Col2im pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Col2im pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Col2im dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Col2im dW(long value) {
      set("dW", value);
      return this;
    }

    /** Where ND4J writes a padding mode that it never reads (an integer; default 0). */
    public Col2im unused(long value) {
      set("unused", value);
      return this;
    }
  }

  /**
   * The gradient of col2im. {@code col2im_bp: columns, dy -> dcolumns}
   *
   * @param columns float32, float64, float16, bfloat16
   * @param dy like columns
   * @param height The image's height (an integer, 1 or more; required).
   * @param width The image's width (an integer, 1 or more; required).
   */
  public static Col2im col2imBp(NDArray columns, NDArray dy, long height, long width) {
    var call = new Col2im("col2im_bp");
    call.add(columns);
    call.add(dy);
    call.set("height", height);
    call.set("width", width);
    return call;
  }

  /**
   * Joins arrays along one of their axes. A scalar counts as one element. {@code concat: x... -> y}
   *
   * @param x any type
   */
  public static Concat concat(NDArray... x) {
    var call = new Concat("concat");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code concat}. */
  public static final class Concat extends OpCall {
    private Concat(String op) {
      super(op);
    }

    /** The axis to join along (an integer; default 0). */
    public Concat axis(long value) {
      set("axis", value);
      return this;
    }

    /** The last input is the axis (true or false; default false). */
    public Concat axisIsInput(boolean value) {
      set("axis_is_input", value);
      return this;
    }
  }

  /**
   * Convolves one to three spatial axes with weights [outputs, inputs / groups, kernel...]. {@code conv: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   */
  public static Conv conv(NDArray x, NDArray w) {
    var call = new Conv("conv");
    call.add(x);
    call.add(w);
    return call;
  }

  /**
   * Convolves one to three spatial axes with weights [outputs, inputs / groups, kernel...]. {@code conv: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static Conv conv(NDArray x, NDArray w, NDArray bias) {
    var call = new Conv("conv");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code conv}. */
  public static final class Conv extends OpCall {
    private Conv(String op) {
      super(op);
    }

    /** The kernel's size, as a check on the weights (a list of integers, each 1 or more; default []). */
    public Conv kernel(long... value) {
      set("kernel", value);
      return this;
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public Conv strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public Conv dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public Conv pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public Conv autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public Conv ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Conv layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** The number of independent groups of channels (an integer, 1 or more; default 1). */
    public Conv groups(long value) {
      set("groups", value);
      return this;
    }
  }

  /**
   * ND4J's 1-D convolution. {@code conv1d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   */
  public static Conv1d conv1d(NDArray x, NDArray w) {
    var call = new Conv1d("conv1d");
    call.add(x);
    call.add(w);
    return call;
  }

  /**
   * ND4J's 1-D convolution. {@code conv1d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static Conv1d conv1d(NDArray x, NDArray w, NDArray bias) {
    var call = new Conv1d("conv1d");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code conv1d}. */
  public static final class Conv1d extends OpCall {
    private Conv1d(String op) {
      super(op);
    }

    /** The window's width (an integer; default -1). */
    public Conv1d kW(long value) {
      set("kW", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Conv1d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Conv1d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Conv1d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Conv1d mode(Conv1d.Mode value) {
      set("mode", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Conv1d format(Conv1d.Format value) {
      set("format", value);
      return this;
    }

    /** The order of the weights' axes. */
    public enum WeightsFormat { YXIO, OIYX, OYXI }

    /** The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
    public Conv1d weightsFormat(Conv1d.WeightsFormat value) {
      set("weights_format", value);
      return this;
    }
  }

  /**
   * The gradient of conv1d. {@code conv1d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param dy like x
   */
  public static Conv1d conv1dBp(NDArray x, NDArray w, NDArray dy) {
    var call = new Conv1d("conv1d_bp");
    call.add(x);
    call.add(w);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of conv1d. {@code conv1d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param dy like x
   */
  public static Conv1d conv1dBp(NDArray x, NDArray w, NDArray bias, NDArray dy) {
    var call = new Conv1d("conv1d_bp");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(dy);
    return call;
  }

  /**
   * ND4J's 2-D convolution. {@code conv2d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   */
  public static Conv2d conv2d(NDArray x, NDArray w) {
    var call = new Conv2d("conv2d");
    call.add(x);
    call.add(w);
    return call;
  }

  /**
   * ND4J's 2-D convolution. {@code conv2d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static Conv2d conv2d(NDArray x, NDArray w, NDArray bias) {
    var call = new Conv2d("conv2d");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code conv2d}. */
  public static final class Conv2d extends OpCall {
    private Conv2d(String op) {
      super(op);
    }

    /** The window's height (an integer; default -1). */
    public Conv2d kH(long value) {
      set("kH", value);
      return this;
    }

    /** The window's width (an integer; default -1). */
    public Conv2d kW(long value) {
      set("kW", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Conv2d sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Conv2d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Conv2d pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Conv2d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Conv2d dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Conv2d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Conv2d mode(Conv2d.Mode value) {
      set("mode", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Conv2d format(Conv2d.Format value) {
      set("format", value);
      return this;
    }

    /** The order of the weights' axes. */
    public enum WeightsFormat { YXIO, OIYX, OYXI }

    /** The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
    public Conv2d weightsFormat(Conv2d.WeightsFormat value) {
      set("weights_format", value);
      return this;
    }
  }

  /**
   * The gradient of conv2d. {@code conv2d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param dy like x
   */
  public static Conv2d conv2dBp(NDArray x, NDArray w, NDArray dy) {
    var call = new Conv2d("conv2d_bp");
    call.add(x);
    call.add(w);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of conv2d. {@code conv2d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param dy like x
   */
  public static Conv2d conv2dBp(NDArray x, NDArray w, NDArray bias, NDArray dy) {
    var call = new Conv2d("conv2d_bp");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(dy);
    return call;
  }

  /**
   * ND4J's 3-D convolution. {@code conv3dnew: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   */
  public static Conv3dnew conv3dnew(NDArray x, NDArray w) {
    var call = new Conv3dnew("conv3dnew");
    call.add(x);
    call.add(w);
    return call;
  }

  /**
   * ND4J's 3-D convolution. {@code conv3dnew: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static Conv3dnew conv3dnew(NDArray x, NDArray w, NDArray bias) {
    var call = new Conv3dnew("conv3dnew");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code conv3dnew}. */
  public static final class Conv3dnew extends OpCall {
    private Conv3dnew(String op) {
      super(op);
    }

    /** The window's depth (an integer; default -1). */
    public Conv3dnew kD(long value) {
      set("kD", value);
      return this;
    }

    /** The window's height (an integer; default -1). */
    public Conv3dnew kH(long value) {
      set("kH", value);
      return this;
    }

    /** The window's width (an integer; default -1). */
    public Conv3dnew kW(long value) {
      set("kW", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Conv3dnew sD(long value) {
      set("sD", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Conv3dnew sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Conv3dnew sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Conv3dnew pD(long value) {
      set("pD", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Conv3dnew pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Conv3dnew pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Conv3dnew dD(long value) {
      set("dD", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Conv3dnew dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Conv3dnew dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Conv3dnew mode(Conv3dnew.Mode value) {
      set("mode", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Conv3dnew format(Conv3dnew.Format value) {
      set("format", value);
      return this;
    }

    /** The order of the weights' axes. */
    public enum WeightsFormat { YXIO, OIYX, OYXI }

    /** The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
    public Conv3dnew weightsFormat(Conv3dnew.WeightsFormat value) {
      set("weights_format", value);
      return this;
    }
  }

  /**
   * The gradient of conv3dnew. {@code conv3dnew_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param dy like x
   */
  public static Conv3dnew conv3dnewBp(NDArray x, NDArray w, NDArray dy) {
    var call = new Conv3dnew("conv3dnew_bp");
    call.add(x);
    call.add(w);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of conv3dnew. {@code conv3dnew_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param dy like x
   */
  public static Conv3dnew conv3dnewBp(NDArray x, NDArray w, NDArray bias, NDArray dy) {
    var call = new Conv3dnew("conv3dnew_bp");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of conv. {@code conv_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param dy like x
   */
  public static Conv convBp(NDArray x, NDArray w, NDArray dy) {
    var call = new Conv("conv_bp");
    call.add(x);
    call.add(w);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of conv. {@code conv_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param dy like x
   */
  public static Conv convBp(NDArray x, NDArray w, NDArray bias, NDArray dy) {
    var call = new Conv("conv_bp");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(dy);
    return call;
  }

  /**
   * The transpose of conv, with weights [inputs, outputs / groups, kernel...]. {@code conv_transpose: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   */
  public static ConvTranspose convTranspose(NDArray x, NDArray w) {
    var call = new ConvTranspose("conv_transpose");
    call.add(x);
    call.add(w);
    return call;
  }

  /**
   * The transpose of conv, with weights [inputs, outputs / groups, kernel...]. {@code conv_transpose: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static ConvTranspose convTranspose(NDArray x, NDArray w, NDArray bias) {
    var call = new ConvTranspose("conv_transpose");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code conv_transpose}. */
  public static final class ConvTranspose extends OpCall {
    private ConvTranspose(String op) {
      super(op);
    }

    /** The kernel's size, as a check on the weights (a list of integers, each 1 or more; default []). */
    public ConvTranspose kernel(long... value) {
      set("kernel", value);
      return this;
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public ConvTranspose strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public ConvTranspose dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public ConvTranspose pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public ConvTranspose autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public ConvTranspose ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public ConvTranspose layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** The number of independent groups of channels (an integer, 1 or more; default 1). */
    public ConvTranspose groups(long value) {
      set("groups", value);
      return this;
    }

    /** Extra cells at the end of each spatial axis of the result (a list of integers, each 0 or more; default []). */
    public ConvTranspose outputPadding(long... value) {
      set("output_padding", value);
      return this;
    }

    /** The result's spatial size; it then decides the padding (a list of integers, each 1 or more; default []). */
    public ConvTranspose outputSize(long... value) {
      set("output_size", value);
      return this;
    }
  }

  /**
   * The gradient of conv_transpose. {@code conv_transpose_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param dy like x
   */
  public static ConvTranspose convTransposeBp(NDArray x, NDArray w, NDArray dy) {
    var call = new ConvTranspose("conv_transpose_bp");
    call.add(x);
    call.add(w);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of conv_transpose. {@code conv_transpose_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param dy like x
   */
  public static ConvTranspose convTransposeBp(NDArray x, NDArray w, NDArray bias, NDArray dy) {
    var call = new ConvTranspose("conv_transpose_bp");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(dy);
    return call;
  }

  /**
   * x &#42; x &#42; x. {@code cube: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall cube(NDArray x) {
    var call = new OpCall("cube");
    call.add(x);
    return call;
  }

  /**
   * ND4J's transposed 2-D convolution. Its weights' i and o are conv2d's, swapped. {@code deconv2d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   */
  public static Deconv2d deconv2d(NDArray x, NDArray w) {
    var call = new Deconv2d("deconv2d");
    call.add(x);
    call.add(w);
    return call;
  }

  /**
   * ND4J's transposed 2-D convolution. Its weights' i and o are conv2d's, swapped. {@code deconv2d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static Deconv2d deconv2d(NDArray x, NDArray w, NDArray bias) {
    var call = new Deconv2d("deconv2d");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code deconv2d}. */
  public static final class Deconv2d extends OpCall {
    private Deconv2d(String op) {
      super(op);
    }

    /** The window's height (an integer; default -1). */
    public Deconv2d kH(long value) {
      set("kH", value);
      return this;
    }

    /** The window's width (an integer; default -1). */
    public Deconv2d kW(long value) {
      set("kW", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Deconv2d sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Deconv2d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Deconv2d pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Deconv2d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Deconv2d dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Deconv2d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Deconv2d mode(Deconv2d.Mode value) {
      set("mode", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Deconv2d format(Deconv2d.Format value) {
      set("format", value);
      return this;
    }

    /** The order of the weights' axes. */
    public enum WeightsFormat { YXIO, OIYX, OYXI }

    /** The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
    public Deconv2d weightsFormat(Deconv2d.WeightsFormat value) {
      set("weights_format", value);
      return this;
    }
  }

  /**
   * The gradient of deconv2d. {@code deconv2d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param dy like x
   */
  public static Deconv2d deconv2dBp(NDArray x, NDArray w, NDArray dy) {
    var call = new Deconv2d("deconv2d_bp");
    call.add(x);
    call.add(w);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of deconv2d. {@code deconv2d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param dy like x
   */
  public static Deconv2d deconv2dBp(NDArray x, NDArray w, NDArray bias, NDArray dy) {
    var call = new Deconv2d("deconv2d_bp");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(dy);
    return call;
  }

  /**
   * ND4J's 2-D convolution of each channel alone. The weights' o counts outputs per channel. {@code depthwise_conv2d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   */
  public static DepthwiseConv2d depthwiseConv2d(NDArray x, NDArray w) {
    var call = new DepthwiseConv2d("depthwise_conv2d");
    call.add(x);
    call.add(w);
    return call;
  }

  /**
   * ND4J's 2-D convolution of each channel alone. The weights' o counts outputs per channel. {@code depthwise_conv2d: x, w, [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static DepthwiseConv2d depthwiseConv2d(NDArray x, NDArray w, NDArray bias) {
    var call = new DepthwiseConv2d("depthwise_conv2d");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code depthwise_conv2d}. */
  public static final class DepthwiseConv2d extends OpCall {
    private DepthwiseConv2d(String op) {
      super(op);
    }

    /** The window's height (an integer; default -1). */
    public DepthwiseConv2d kH(long value) {
      set("kH", value);
      return this;
    }

    /** The window's width (an integer; default -1). */
    public DepthwiseConv2d kW(long value) {
      set("kW", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public DepthwiseConv2d sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public DepthwiseConv2d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public DepthwiseConv2d pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public DepthwiseConv2d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public DepthwiseConv2d dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public DepthwiseConv2d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public DepthwiseConv2d mode(DepthwiseConv2d.Mode value) {
      set("mode", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public DepthwiseConv2d format(DepthwiseConv2d.Format value) {
      set("format", value);
      return this;
    }

    /** The order of the weights' axes. */
    public enum WeightsFormat { YXIO, OIYX, OYXI }

    /** The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
    public DepthwiseConv2d weightsFormat(DepthwiseConv2d.WeightsFormat value) {
      set("weights_format", value);
      return this;
    }
  }

  /**
   * The gradient of depthwise_conv2d. {@code depthwise_conv2d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param dy like x
   */
  public static DepthwiseConv2d depthwiseConv2dBp(NDArray x, NDArray w, NDArray dy) {
    var call = new DepthwiseConv2d("depthwise_conv2d_bp");
    call.add(x);
    call.add(w);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of depthwise_conv2d. {@code depthwise_conv2d_bp: x, w, [bias], dy -> dx, dw, [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param dy like x
   */
  public static DepthwiseConv2d depthwiseConv2dBp(NDArray x, NDArray w, NDArray bias, NDArray dy) {
    var call = new DepthwiseConv2d("depthwise_conv2d_bp");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(dy);
    return call;
  }

  /**
   * a / b, with broadcasting. Integers truncate, and give 0 if b is 0. {@code divide: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall divide(NDArray a, NDArray b) {
    var call = new OpCall("divide");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * Dropout as it is at inference: returns x, whatever the arguments. {@code dropout: x, [noise_shape] -> y}
   *
   * @param x any type
   */
  public static OpCall dropout(NDArray x) {
    var call = new OpCall("dropout");
    call.add(x);
    return call;
  }

  /**
   * Dropout as it is at inference: returns x, whatever the arguments. {@code dropout: x, [noise_shape] -> y}
   *
   * @param x any type
   * @param noiseShape any type
   */
  public static OpCall dropout(NDArray x, NDArray noiseShape) {
    var call = new OpCall("dropout");
    call.add(x);
    call.add(noiseShape);
    return call;
  }

  /**
   * alpha &#42; (exp(x) - 1) below 0, and x elsewhere. {@code elu: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static Elu elu(NDArray x) {
    var call = new Elu("elu");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code elu}. */
  public static final class Elu extends OpCall {
    private Elu(String op) {
      super(op);
    }

    /** The limit of -y as x falls (a number; default 1). */
    public Elu alpha(double value) {
      set("alpha", value);
      return this;
    }
  }

  /**
   * a == b, with broadcasting. {@code equals: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall equals(NDArray a, NDArray b) {
    var call = new OpCall("equals");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * The error function. {@code erf: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall erf(NDArray x) {
    var call = new OpCall("erf");
    call.add(x);
    return call;
  }

  /**
   * e to the power x. {@code exp: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall exp(NDArray x) {
    var call = new OpCall("exp");
    call.add(x);
    return call;
  }

  /**
   * Inserts axes of size 1. {@code expand_dims: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ExpandDims expandDims(NDArray x) {
    var call = new ExpandDims("expand_dims");
    call.add(x);
    return call;
  }

  /**
   * Inserts axes of size 1. {@code expand_dims: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ExpandDims expandDims(NDArray x, NDArray axes) {
    var call = new ExpandDims("expand_dims");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code expand_dims}. */
  public static final class ExpandDims extends OpCall {
    private ExpandDims(String op) {
      super(op);
    }

    /** Where the new axes stand in the result (a list of integers; default []). */
    public ExpandDims axes(long... value) {
      set("axes", value);
      return this;
    }
  }

  /**
   * An array of the given shape that holds one value, in that value's type. {@code fill: shape, [value] -> y}
   *
   * @param shape int32, int64
   */
  public static Fill fill(NDArray shape) {
    var call = new Fill("fill");
    call.add(shape);
    return call;
  }

  /**
   * An array of the given shape that holds one value, in that value's type. {@code fill: shape, [value] -> y}
   *
   * @param shape int32, int64
   * @param value any type
   */
  public static Fill fill(NDArray shape, NDArray value) {
    var call = new Fill("fill");
    call.add(shape);
    call.add(value);
    return call;
  }

  /** A call with the arguments of {@code fill}. */
  public static final class Fill extends OpCall {
    private Fill(String op) {
      super(op);
    }

    /** The value, as float32, unless it is an input (a number; default 0). */
    public Fill value(double value) {
      set("value", value);
      return this;
    }
  }

  /**
   * Reshapes to a matrix, whose rows count the axes before <code>axis</code>. {@code flatten_2d: x -> y}
   *
   * @param x any type
   */
  public static Flatten2d flatten2d(NDArray x) {
    var call = new Flatten2d("flatten_2d");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code flatten_2d}. */
  public static final class Flatten2d extends OpCall {
    private Flatten2d(String op) {
      super(op);
    }

    /** The first axis that goes into the columns (an integer; default 1). */
    public Flatten2d axis(long value) {
      set("axis", value);
      return this;
    }
  }

  /**
   * Adds the columns of [N, C &#42; taps, windows] into their windows of a channels-first image. {@code fold: columns, [image_shape], [kernel] -> y}
   *
   * @param columns float32, float64, float16, bfloat16
   */
  public static Fold fold(NDArray columns) {
    var call = new Fold("fold");
    call.add(columns);
    return call;
  }

  /**
   * Adds the columns of [N, C &#42; taps, windows] into their windows of a channels-first image. {@code fold: columns, [image_shape], [kernel] -> y}
   *
   * @param columns float32, float64, float16, bfloat16
   * @param imageShape int32, int64
   */
  public static Fold fold(NDArray columns, NDArray imageShape) {
    var call = new Fold("fold");
    call.add(columns);
    call.add(imageShape);
    return call;
  }

  /**
   * Adds the columns of [N, C &#42; taps, windows] into their windows of a channels-first image. {@code fold: columns, [image_shape], [kernel] -> y}
   *
   * @param columns float32, float64, float16, bfloat16
   * @param imageShape int32, int64
   * @param kernel int32, int64
   */
  public static Fold fold(NDArray columns, NDArray imageShape, NDArray kernel) {
    var call = new Fold("fold");
    call.add(columns);
    call.add(imageShape);
    call.add(kernel);
    return call;
  }

  /** A call with the arguments of {@code fold}. */
  public static final class Fold extends OpCall {
    private Fold(String op) {
      super(op);
    }

    /** The window's size along each spatial axis; the input wins (a list of integers, each 1 or more; default []). */
    public Fold kernel(long... value) {
      set("kernel", value);
      return this;
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public Fold strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public Fold dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public Fold pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public Fold autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public Fold ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** The output's spatial size; the input wins (a list of integers, each 1 or more; default []). */
    public Fold imageShape(long... value) {
      set("image_shape", value);
      return this;
    }
  }

  /**
   * The gradient of fold. {@code fold_bp: columns, [image_shape], [kernel], dy -> dcolumns}
   *
   * @param columns float32, float64, float16, bfloat16
   * @param dy like columns
   */
  public static Fold foldBp(NDArray columns, NDArray dy) {
    var call = new Fold("fold_bp");
    call.add(columns);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of fold. {@code fold_bp: columns, [image_shape], [kernel], dy -> dcolumns}
   *
   * @param columns float32, float64, float16, bfloat16
   * @param imageShape int32, int64
   * @param dy like columns
   */
  public static Fold foldBp(NDArray columns, NDArray imageShape, NDArray dy) {
    var call = new Fold("fold_bp");
    call.add(columns);
    call.add(imageShape);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of fold. {@code fold_bp: columns, [image_shape], [kernel], dy -> dcolumns}
   *
   * @param columns float32, float64, float16, bfloat16
   * @param imageShape int32, int64
   * @param kernel int32, int64
   * @param dy like columns
   */
  public static Fold foldBp(NDArray columns, NDArray imageShape, NDArray kernel, NDArray dy) {
    var call = new Fold("fold_bp");
    call.add(columns);
    call.add(imageShape);
    call.add(kernel);
    call.add(dy);
    return call;
  }

  /**
   * conv, plus an addend, then clamped, in one pass. Graph passes make it from those steps. {@code fused_conv: x, w, bias, [addend] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   */
  public static FusedConv fusedConv(NDArray x, NDArray w, NDArray bias) {
    var call = new FusedConv("fused_conv");
    call.add(x);
    call.add(w);
    call.add(bias);
    return call;
  }

  /**
   * conv, plus an addend, then clamped, in one pass. Graph passes make it from those steps. {@code fused_conv: x, w, bias, [addend] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param bias like x
   * @param addend like x
   */
  public static FusedConv fusedConv(NDArray x, NDArray w, NDArray bias, NDArray addend) {
    var call = new FusedConv("fused_conv");
    call.add(x);
    call.add(w);
    call.add(bias);
    call.add(addend);
    return call;
  }

  /** A call with the arguments of {@code fused_conv}. */
  public static final class FusedConv extends OpCall {
    private FusedConv(String op) {
      super(op);
    }

    /** The kernel's size, as a check on the weights (a list of integers, each 1 or more; default []). */
    public FusedConv kernel(long... value) {
      set("kernel", value);
      return this;
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public FusedConv strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public FusedConv dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public FusedConv pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public FusedConv autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public FusedConv ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public FusedConv layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** The number of independent groups of channels (an integer, 1 or more; default 1). */
    public FusedConv groups(long value) {
      set("groups", value);
      return this;
    }

    /** The least result (a number; default -inf). */
    public FusedConv low(double value) {
      set("low", value);
      return this;
    }

    /** The greatest result (a number; default inf). */
    public FusedConv high(double value) {
      set("high", value);
      return this;
    }
  }

  /**
   * Picks slices along an axis. A negative index counts from the end. Inputs win over arguments. {@code gather: x, [indices], [axis] -> y}
   *
   * @param x any type
   */
  public static Gather gather(NDArray x) {
    var call = new Gather("gather");
    call.add(x);
    return call;
  }

  /**
   * Picks slices along an axis. A negative index counts from the end. Inputs win over arguments. {@code gather: x, [indices], [axis] -> y}
   *
   * @param x any type
   * @param indices int32, int64
   */
  public static Gather gather(NDArray x, NDArray indices) {
    var call = new Gather("gather");
    call.add(x);
    call.add(indices);
    return call;
  }

  /**
   * Picks slices along an axis. A negative index counts from the end. Inputs win over arguments. {@code gather: x, [indices], [axis] -> y}
   *
   * @param x any type
   * @param indices int32, int64
   * @param axis int32, int64
   */
  public static Gather gather(NDArray x, NDArray indices, NDArray axis) {
    var call = new Gather("gather");
    call.add(x);
    call.add(indices);
    call.add(axis);
    return call;
  }

  /** A call with the arguments of {@code gather}. */
  public static final class Gather extends OpCall {
    private Gather(String op) {
      super(op);
    }

    /** The axis to pick along (an integer; default 0). */
    public Gather axis(long value) {
      set("axis", value);
      return this;
    }

    /** The slices to pick; a single one drops the axis (a list of integers; default []). */
    public Gather indices(long... value) {
      set("indices", value);
      return this;
    }
  }

  /**
   * x times the probability that a standard normal value is below x. {@code gelu: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static Gelu gelu(NDArray x) {
    var call = new Gelu("gelu");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code gelu}. */
  public static final class Gelu extends OpCall {
    private Gelu(String op) {
      super(op);
    }

    /** The function that stands in for the normal distribution's. */
    public enum Approximation { NONE, TANH, SIGMOID }

    /** The function that stands in for the normal distribution's (one of none, tanh, sigmoid; default none). */
    public Gelu approximation(Gelu.Approximation value) {
      set("approximation", value);
      return this;
    }
  }

  /**
   * The average of each plane. Spatial axes stay, at size 1. {@code global_avg_pool: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static GlobalAvgPool globalAvgPool(NDArray x) {
    var call = new GlobalAvgPool("global_avg_pool");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code global_avg_pool}. */
  public static final class GlobalAvgPool extends OpCall {
    private GlobalAvgPool(String op) {
      super(op);
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public GlobalAvgPool layout(Layout value) {
      set("layout", value);
      return this;
    }
  }

  /**
   * The gradient of global_avg_pool. {@code global_avg_pool_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   */
  public static GlobalAvgPool globalAvgPoolBp(NDArray x, NDArray dy) {
    var call = new GlobalAvgPool("global_avg_pool_bp");
    call.add(x);
    call.add(dy);
    return call;
  }

  /**
   * The Lp norm of each plane. Spatial axes stay, at size 1. {@code global_lp_pool: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static GlobalLpPool globalLpPool(NDArray x) {
    var call = new GlobalLpPool("global_lp_pool");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code global_lp_pool}. */
  public static final class GlobalLpPool extends OpCall {
    private GlobalLpPool(String op) {
      super(op);
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public GlobalLpPool layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** The norm's exponent (a number above 0; default 2). */
    public GlobalLpPool p(double value) {
      set("p", value);
      return this;
    }
  }

  /**
   * The gradient of global_lp_pool. {@code global_lp_pool_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   */
  public static GlobalLpPool globalLpPoolBp(NDArray x, NDArray dy) {
    var call = new GlobalLpPool("global_lp_pool_bp");
    call.add(x);
    call.add(dy);
    return call;
  }

  /**
   * The maximum of each plane. Spatial axes stay, at size 1. {@code global_max_pool: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static GlobalMaxPool globalMaxPool(NDArray x) {
    var call = new GlobalMaxPool("global_max_pool");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code global_max_pool}. */
  public static final class GlobalMaxPool extends OpCall {
    private GlobalMaxPool(String op) {
      super(op);
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public GlobalMaxPool layout(Layout value) {
      set("layout", value);
      return this;
    }
  }

  /**
   * The gradient of global_max_pool. {@code global_max_pool_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   */
  public static GlobalMaxPool globalMaxPoolBp(NDArray x, NDArray dy) {
    var call = new GlobalMaxPool("global_max_pool_bp");
    call.add(x);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of global_max_pool. {@code global_max_pool_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   */
  public static GlobalMaxPool globalMaxPoolBp(NDArray x, NDArray dy, NDArray indices) {
    var call = new GlobalMaxPool("global_max_pool_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    return call;
  }

  /**
   * a &#62; b, with broadcasting. {@code greater: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall greater(NDArray a, NDArray b) {
    var call = new OpCall("greater");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * a &#62;= b, with broadcasting. {@code greater_equal: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall greaterEqual(NDArray a, NDArray b) {
    var call = new OpCall("greater_equal");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * alpha &#42; x + beta, held between 0 and 1. {@code hardsigmoid: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static Hardsigmoid hardsigmoid(NDArray x) {
    var call = new Hardsigmoid("hardsigmoid");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code hardsigmoid}. */
  public static final class Hardsigmoid extends OpCall {
    private Hardsigmoid(String op) {
      super(op);
    }

    /** The slope (a number; default 0.2). */
    public Hardsigmoid alpha(double value) {
      set("alpha", value);
      return this;
    }

    /** The value at 0 (a number; default 0.5). */
    public Hardsigmoid beta(double value) {
      set("beta", value);
      return this;
    }
  }

  /**
   * x &#42; relu6(x + 3) / 6. {@code hardswish: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall hardswish(NDArray x) {
    var call = new OpCall("hardswish");
    call.add(x);
    return call;
  }

  /**
   * x, held between -1 and 1. {@code hardtanh: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall hardtanh(NDArray x) {
    var call = new OpCall("hardtanh");
    call.add(x);
    return call;
  }

  /**
   * Returns its input. {@code identity: x -> y}
   *
   * @param x any type
   */
  public static OpCall identity(NDArray x) {
    var call = new OpCall("identity");
    call.add(x);
    return call;
  }

  /**
   * The gradient of identity. {@code identity_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   */
  public static OpCall identityBp(NDArray x, NDArray dy) {
    var call = new OpCall("identity_bp");
    call.add(x);
    call.add(dy);
    return call;
  }

  /**
   * ND4J's unfolding of [N, C, H, W] to [N, C, kH, kW, oH, oW]. <code>mode</code> sets only the number of windows. {@code im2col: x -> columns}
   *
   * @param x any type
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Im2col im2col(NDArray x, long kH, long kW) {
    var call = new Im2col("im2col");
    call.add(x);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /** A call with the arguments of {@code im2col}. */
  public static final class Im2col extends OpCall {
    private Im2col(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Im2col sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Im2col sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Im2col pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Im2col pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Im2col dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Im2col dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Im2col mode(Im2col.Mode value) {
      set("mode", value);
      return this;
    }

    /** What taps outside the image give (a number; default 0). */
    public Im2col fill(double value) {
      set("fill", value);
      return this;
    }
  }

  /**
   * The gradient of im2col. {@code im2col_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Im2col im2colBp(NDArray x, NDArray dy, long kH, long kW) {
    var call = new Im2col("im2col_bp");
    call.add(x);
    call.add(dy);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * a &#60; b, with broadcasting. {@code less: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall less(NDArray a, NDArray b) {
    var call = new OpCall("less");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * a &#60;= b, with broadcasting. {@code less_equal: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall lessEqual(NDArray a, NDArray b) {
    var call = new OpCall("less_equal");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * The natural logarithm. {@code log: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall log(NDArray x) {
    var call = new OpCall("log");
    call.add(x);
    return call;
  }

  /**
   * The logarithm of softmax, without its underflow. {@code log_softmax: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static LogSoftmax logSoftmax(NDArray x) {
    var call = new LogSoftmax("log_softmax");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code log_softmax}. */
  public static final class LogSoftmax extends OpCall {
    private LogSoftmax(String op) {
      super(op);
    }

    /** The axis along which the probabilities add up to 1 (an integer; default -1). */
    public LogSoftmax axis(long value) {
      set("axis", value);
      return this;
    }
  }

  /**
   * The Lp norm of each window. {@code lp_pool: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static LpPool lpPool(NDArray x, long... kernel) {
    var call = new LpPool("lp_pool");
    call.add(x);
    call.set("kernel", kernel);
    return call;
  }

  /** A call with the arguments of {@code lp_pool}. */
  public static final class LpPool extends OpCall {
    private LpPool(String op) {
      super(op);
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public LpPool strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public LpPool dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public LpPool pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public LpPool autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public LpPool ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public LpPool layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** The norm's exponent (a number above 0; default 2). */
    public LpPool p(double value) {
      set("p", value);
      return this;
    }
  }

  /**
   * The gradient of lp_pool. {@code lp_pool_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static LpPool lpPoolBp(NDArray x, NDArray dy, long... kernel) {
    var call = new LpPool("lp_pool_bp");
    call.add(x);
    call.add(dy);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * The leaky rectifier: alpha &#42; x below 0, and x elsewhere. {@code lrelu: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static Lrelu lrelu(NDArray x) {
    var call = new Lrelu("lrelu");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code lrelu}. */
  public static final class Lrelu extends OpCall {
    private Lrelu(String op) {
      super(op);
    }

    /** The slope below 0 (a number; default 0.01). */
    public Lrelu alpha(double value) {
      set("alpha", value);
      return this;
    }
  }

  /**
   * Local response normalisation: x / (bias + alpha &#42; the sum of squares over nearby channels)^beta. {@code lrn: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param bias Added to the scaled sum (a number, 0 or more; required).
   * @param alpha Scales the sum; it is not divided by the window's size (a number, 0 or more; required).
   * @param beta The exponent (a number; required).
   * @param radius The channels before each one that are in its window (an integer, 0 or more; required).
   */
  public static Lrn lrn(NDArray x, double bias, double alpha, double beta, long radius) {
    var call = new Lrn("lrn");
    call.add(x);
    call.set("bias", bias);
    call.set("alpha", alpha);
    call.set("beta", beta);
    call.set("radius", radius);
    return call;
  }

  /** A call with the arguments of {@code lrn}. */
  public static final class Lrn extends OpCall {
    private Lrn(String op) {
      super(op);
    }

    /** The channel axis (an integer; default -1). */
    public Lrn axis(long value) {
      set("axis", value);
      return this;
    }

    /** The channels after it, which differ if the size is even (an integer, 0 or more; default radius). */
    public Lrn radiusAfter(long value) {
      set("radius_after", value);
      return this;
    }
  }

  /**
   * alpha &#42; a b + beta &#42; c: NumPy's matrix product, whose leading axes broadcast. {@code matmul: a, b, [c] -> y}
   *
   * @param a float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param b like a
   */
  public static Matmul matmul(NDArray a, NDArray b) {
    var call = new Matmul("matmul");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * alpha &#42; a b + beta &#42; c: NumPy's matrix product, whose leading axes broadcast. {@code matmul: a, b, [c] -> y}
   *
   * @param a float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param b like a
   * @param c like a
   */
  public static Matmul matmul(NDArray a, NDArray b, NDArray c) {
    var call = new Matmul("matmul");
    call.add(a);
    call.add(b);
    call.add(c);
    return call;
  }

  /** A call with the arguments of {@code matmul}. */
  public static final class Matmul extends OpCall {
    private Matmul(String op) {
      super(op);
    }

    /** Swaps a's last two axes first (true or false; default false). */
    public Matmul transposeA(boolean value) {
      set("transpose_a", value);
      return this;
    }

    /** Swaps b's last two axes first (true or false; default false). */
    public Matmul transposeB(boolean value) {
      set("transpose_b", value);
      return this;
    }

    /** Swaps the product's last two axes (true or false; default false). */
    public Matmul transposeResult(boolean value) {
      set("transpose_result", value);
      return this;
    }

    /** Scales the product (a number; default 1). */
    public Matmul alpha(double value) {
      set("alpha", value);
      return this;
    }

    /** Scales c; it must be set if c is given (a number; default 0). */
    public Matmul beta(double value) {
      set("beta", value);
      return this;
    }
  }

  /**
   * The maximum of each window. NaN wins, and of equal values the first takes the index. {@code max_pool: x -> y, [indices]}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static MaxPool maxPool(NDArray x, long... kernel) {
    var call = new MaxPool("max_pool");
    call.add(x);
    call.set("kernel", kernel);
    return call;
  }

  /** A call with the arguments of {@code max_pool}. */
  public static final class MaxPool extends OpCall {
    private MaxPool(String op) {
      super(op);
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public MaxPool strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public MaxPool dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public MaxPool pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public MaxPool autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public MaxPool ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public MaxPool layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** Also gives each maximum's index, counted within this. */
    public enum Indices { NONE, PLANE, FLAT, FLAT_COLUMN_MAJOR, IMAGE }

    /** Also gives each maximum's index, counted within this (one of none, plane, flat, flat_column_major, image; default none). */
    public MaxPool indices(MaxPool.Indices value) {
      set("indices", value);
      return this;
    }
  }

  /**
   * The gradient of max_pool. {@code max_pool_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static MaxPool maxPoolBp(NDArray x, NDArray dy, long... kernel) {
    var call = new MaxPool("max_pool_bp");
    call.add(x);
    call.add(dy);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * The gradient of max_pool. {@code max_pool_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static MaxPool maxPoolBp(NDArray x, NDArray dy, NDArray indices, long... kernel) {
    var call = new MaxPool("max_pool_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * 2-D max pooling with each maximum's index in its image, as if channels came first. {@code max_pool_with_argmax: x -> y, indices}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static MaxPoolWithArgmax maxPoolWithArgmax(NDArray x, long kH, long kW) {
    var call = new MaxPoolWithArgmax("max_pool_with_argmax");
    call.add(x);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /** A call with the arguments of {@code max_pool_with_argmax}. */
  public static final class MaxPoolWithArgmax extends OpCall {
    private MaxPoolWithArgmax(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public MaxPoolWithArgmax sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public MaxPoolWithArgmax sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public MaxPoolWithArgmax pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public MaxPoolWithArgmax pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public MaxPoolWithArgmax dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public MaxPoolWithArgmax dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public MaxPoolWithArgmax mode(MaxPoolWithArgmax.Mode value) {
      set("mode", value);
      return this;
    }

    /** Holds the place of the other poolings' extra argument (an integer; default 0). */
    public MaxPoolWithArgmax unused(long value) {
      set("unused", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public MaxPoolWithArgmax format(MaxPoolWithArgmax.Format value) {
      set("format", value);
      return this;
    }
  }

  /**
   * The gradient of max_pool_with_argmax. {@code max_pool_with_argmax_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static MaxPoolWithArgmax maxPoolWithArgmaxBp(NDArray x, NDArray dy, long kH, long kW) {
    var call = new MaxPoolWithArgmax("max_pool_with_argmax_bp");
    call.add(x);
    call.add(dy);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * The gradient of max_pool_with_argmax. {@code max_pool_with_argmax_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static MaxPoolWithArgmax maxPoolWithArgmaxBp(NDArray x, NDArray dy, NDArray indices, long kH, long kW) {
    var call = new MaxPoolWithArgmax("max_pool_with_argmax_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * The maximum of each bin of each region. A row of <code>rois</code> is (batch index, x1, y1, x2, y2). {@code max_roi_pool: x, rois -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param rois float32, float64, float16, bfloat16
   * @param pooledShape The number of bins down and across each region (a list of integers, each 1 or more; required).
   */
  public static MaxRoiPool maxRoiPool(NDArray x, NDArray rois, long... pooledShape) {
    var call = new MaxRoiPool("max_roi_pool");
    call.add(x);
    call.add(rois);
    call.set("pooled_shape", pooledShape);
    return call;
  }

  /** A call with the arguments of {@code max_roi_pool}. */
  public static final class MaxRoiPool extends OpCall {
    private MaxRoiPool(String op) {
      super(op);
    }

    /** Turns the boxes' coordinates into x's (a number above 0; default 1). */
    public MaxRoiPool spatialScale(double value) {
      set("spatial_scale", value);
      return this;
    }
  }

  /**
   * The gradient of max_roi_pool. {@code max_roi_pool_bp: x, rois, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param rois float32, float64, float16, bfloat16
   * @param dy like x
   * @param pooledShape The number of bins down and across each region (a list of integers, each 1 or more; required).
   */
  public static MaxRoiPool maxRoiPoolBp(NDArray x, NDArray rois, NDArray dy, long... pooledShape) {
    var call = new MaxRoiPool("max_roi_pool_bp");
    call.add(x);
    call.add(rois);
    call.add(dy);
    call.set("pooled_shape", pooledShape);
    return call;
  }

  /**
   * Puts each value at its index, and zeros elsewhere. Of duplicate indices the last wins. {@code max_unpool: x, indices, [output_size] -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param indices int32, int64
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static MaxUnpool maxUnpool(NDArray x, NDArray indices, long... kernel) {
    var call = new MaxUnpool("max_unpool");
    call.add(x);
    call.add(indices);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * Puts each value at its index, and zeros elsewhere. Of duplicate indices the last wins. {@code max_unpool: x, indices, [output_size] -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param indices int32, int64
   * @param outputSize int32, int64
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static MaxUnpool maxUnpool(NDArray x, NDArray indices, NDArray outputSize, long... kernel) {
    var call = new MaxUnpool("max_unpool");
    call.add(x);
    call.add(indices);
    call.add(outputSize);
    call.set("kernel", kernel);
    return call;
  }

  /** A call with the arguments of {@code max_unpool}. */
  public static final class MaxUnpool extends OpCall {
    private MaxUnpool(String op) {
      super(op);
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public MaxUnpool strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public MaxUnpool dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public MaxUnpool pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public MaxUnpool autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public MaxUnpool ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public MaxUnpool layout(Layout value) {
      set("layout", value);
      return this;
    }

    /** What the indices count within. */
    public enum Indices { NONE, PLANE, FLAT, FLAT_COLUMN_MAJOR, IMAGE }

    /** What the indices count within (one of none, plane, flat, flat_column_major, image; default plane). */
    public MaxUnpool indices(MaxUnpool.Indices value) {
      set("indices", value);
      return this;
    }

    /** The output's spatial size; by default the least that pools to x's. The input wins (a list of integers, each 1 or more; default []). */
    public MaxUnpool outputSize(long... value) {
      set("output_size", value);
      return this;
    }
  }

  /**
   * The gradient of max_unpool. {@code max_unpool_bp: x, indices, [output_size], dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param indices int32, int64
   * @param dy like x
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static MaxUnpool maxUnpoolBp(NDArray x, NDArray indices, NDArray dy, long... kernel) {
    var call = new MaxUnpool("max_unpool_bp");
    call.add(x);
    call.add(indices);
    call.add(dy);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * The gradient of max_unpool. {@code max_unpool_bp: x, indices, [output_size], dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param indices int32, int64
   * @param outputSize int32, int64
   * @param dy like x
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static MaxUnpool maxUnpoolBp(NDArray x, NDArray indices, NDArray outputSize, NDArray dy, long... kernel) {
    var call = new MaxUnpool("max_unpool_bp");
    call.add(x);
    call.add(indices);
    call.add(outputSize);
    call.add(dy);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * The greater of a and b, with broadcasting. NaN wins. {@code maximum: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall maximum(NDArray a, NDArray b) {
    var call = new OpCall("maximum");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * ND4J's 2-D max pooling. {@code maxpool2d: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Maxpool2d maxpool2d(NDArray x, long kH, long kW) {
    var call = new Maxpool2d("maxpool2d");
    call.add(x);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /** A call with the arguments of {@code maxpool2d}. */
  public static final class Maxpool2d extends OpCall {
    private Maxpool2d(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Maxpool2d sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Maxpool2d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Maxpool2d pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Maxpool2d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Maxpool2d dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Maxpool2d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Maxpool2d mode(Maxpool2d.Mode value) {
      set("mode", value);
      return this;
    }

    /** Holds the place of the other poolings' extra argument (an integer; default 0). */
    public Maxpool2d unused(long value) {
      set("unused", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Maxpool2d format(Maxpool2d.Format value) {
      set("format", value);
      return this;
    }
  }

  /**
   * The gradient of maxpool2d. {@code maxpool2d_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Maxpool2d maxpool2dBp(NDArray x, NDArray dy, long kH, long kW) {
    var call = new Maxpool2d("maxpool2d_bp");
    call.add(x);
    call.add(dy);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * The gradient of maxpool2d. {@code maxpool2d_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Maxpool2d maxpool2dBp(NDArray x, NDArray dy, NDArray indices, long kH, long kW) {
    var call = new Maxpool2d("maxpool2d_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * ND4J's 3-D max pooling. {@code maxpool3dnew: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param kD The window's depth (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Maxpool3dnew maxpool3dnew(NDArray x, long kD, long kH, long kW) {
    var call = new Maxpool3dnew("maxpool3dnew");
    call.add(x);
    call.set("kD", kD);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /** A call with the arguments of {@code maxpool3dnew}. */
  public static final class Maxpool3dnew extends OpCall {
    private Maxpool3dnew(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Maxpool3dnew sD(long value) {
      set("sD", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Maxpool3dnew sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Maxpool3dnew sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Maxpool3dnew pD(long value) {
      set("pD", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Maxpool3dnew pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Maxpool3dnew pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Maxpool3dnew dD(long value) {
      set("dD", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Maxpool3dnew dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Maxpool3dnew dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Maxpool3dnew mode(Maxpool3dnew.Mode value) {
      set("mode", value);
      return this;
    }

    /** Holds the place of the other poolings' extra argument (an integer; default 0). */
    public Maxpool3dnew unused(long value) {
      set("unused", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Maxpool3dnew format(Maxpool3dnew.Format value) {
      set("format", value);
      return this;
    }
  }

  /**
   * The gradient of maxpool3dnew. {@code maxpool3dnew_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kD The window's depth (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Maxpool3dnew maxpool3dnewBp(NDArray x, NDArray dy, long kD, long kH, long kW) {
    var call = new Maxpool3dnew("maxpool3dnew_bp");
    call.add(x);
    call.add(dy);
    call.set("kD", kD);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * The gradient of maxpool3dnew. {@code maxpool3dnew_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   * @param kD The window's depth (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   */
  public static Maxpool3dnew maxpool3dnewBp(NDArray x, NDArray dy, NDArray indices, long kD, long kH, long kW) {
    var call = new Maxpool3dnew("maxpool3dnew_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    call.set("kD", kD);
    call.set("kH", kH);
    call.set("kW", kW);
    return call;
  }

  /**
   * The sum of any number of arrays, with broadcasting. {@code mergeadd: x... -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall mergeadd(NDArray... x) {
    var call = new OpCall("mergeadd");
    call.add(x);
    return call;
  }

  /**
   * The lesser of a and b, with broadcasting. NaN wins. {@code minimum: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall minimum(NDArray a, NDArray b) {
    var call = new OpCall("minimum");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * ND4J's padding by reflection. A scalar counts as a vector. {@code mirror_pad: x, paddings -> y}
   *
   * @param x any type
   * @param paddings int32, int64
   */
  public static MirrorPad mirrorPad(NDArray x, NDArray paddings) {
    var call = new MirrorPad("mirror_pad");
    call.add(x);
    call.add(paddings);
    return call;
  }

  /** A call with the arguments of {@code mirror_pad}. */
  public static final class MirrorPad extends OpCall {
    private MirrorPad(String op) {
      super(op);
    }

    /** 0 reflects about the edge cell; any other value repeats it (an integer; default 0). */
    public MirrorPad symmetric(long value) {
      set("symmetric", value);
      return this;
    }
  }

  /**
   * The gradient of mirror_pad. {@code mirror_pad_bp: x, paddings, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param paddings int32, int64
   * @param dy like x
   */
  public static MirrorPad mirrorPadBp(NDArray x, NDArray paddings, NDArray dy) {
    var call = new MirrorPad("mirror_pad_bp");
    call.add(x);
    call.add(paddings);
    call.add(dy);
    return call;
  }

  /**
   * x &#42; tanh(softplus(x)). {@code mish: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall mish(NDArray x) {
    var call = new OpCall("mish");
    call.add(x);
    return call;
  }

  /**
   * a &#42; b, with broadcasting. {@code multiply: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall multiply(NDArray a, NDArray b) {
    var call = new OpCall("multiply");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * -x. {@code neg: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall neg(NDArray x) {
    var call = new OpCall("neg");
    call.add(x);
    return call;
  }

  /**
   * a != b, with broadcasting. {@code not_equals: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall notEquals(NDArray a, NDArray b) {
    var call = new OpCall("not_equals");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * Ones, in x's shape and type. {@code ones_as: x -> y}
   *
   * @param x any type
   */
  public static OpCall onesAs(NDArray x) {
    var call = new OpCall("ones_as");
    call.add(x);
    return call;
  }

  /**
   * Pads each axis by a row (before, after) of <code>paddings</code>. Negative amounts crop. {@code pad: x, paddings, [value] -> y}
   *
   * @param x any type
   * @param paddings int32, int64
   */
  public static Pad pad(NDArray x, NDArray paddings) {
    var call = new Pad("pad");
    call.add(x);
    call.add(paddings);
    return call;
  }

  /**
   * Pads each axis by a row (before, after) of <code>paddings</code>. Negative amounts crop. {@code pad: x, paddings, [value] -> y}
   *
   * @param x any type
   * @param paddings int32, int64
   * @param value any type
   */
  public static Pad pad(NDArray x, NDArray paddings, NDArray value) {
    var call = new Pad("pad");
    call.add(x);
    call.add(paddings);
    call.add(value);
    return call;
  }

  /** A call with the arguments of {@code pad}. */
  public static final class Pad extends OpCall {
    private Pad(String op) {
      super(op);
    }

    /** What the new cells hold. */
    public enum Mode { CONSTANT, REFLECT, SYMMETRIC, EDGE, WRAP }

    /** What the new cells hold (one of constant, reflect, symmetric, edge, wrap; default constant). */
    public Pad mode(Pad.Mode value) {
      set("mode", value);
      return this;
    }

    /** The constant, unless the input <code>value</code> gives it (a number; default 0). */
    public Pad value(double value) {
      set("value", value);
      return this;
    }
  }

  /**
   * The gradient of pad. {@code pad_bp: x, paddings, [value], dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param paddings int32, int64
   * @param dy like x
   */
  public static Pad padBp(NDArray x, NDArray paddings, NDArray dy) {
    var call = new Pad("pad_bp");
    call.add(x);
    call.add(paddings);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of pad. {@code pad_bp: x, paddings, [value], dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param paddings int32, int64
   * @param value any type
   * @param dy like x
   */
  public static Pad padBp(NDArray x, NDArray paddings, NDArray value, NDArray dy) {
    var call = new Pad("pad_bp");
    call.add(x);
    call.add(paddings);
    call.add(value);
    call.add(dy);
    return call;
  }

  /**
   * Reorders the axes. The input <code>axes</code>, if given, wins over the argument. {@code permute: x, [axes] -> y}
   *
   * @param x any type
   */
  public static Permute permute(NDArray x) {
    var call = new Permute("permute");
    call.add(x);
    return call;
  }

  /**
   * Reorders the axes. The input <code>axes</code>, if given, wins over the argument. {@code permute: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static Permute permute(NDArray x, NDArray axes) {
    var call = new Permute("permute");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code permute}. */
  public static final class Permute extends OpCall {
    private Permute(String op) {
      super(op);
    }

    /** The input axis that each output axis is; reversed by default (a list of integers; default []). */
    public Permute axes(long... value) {
      set("axes", value);
      return this;
    }
  }

  /**
   * ND4J's 2-D Lp pooling. {@code pnormpool2d: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   * @param p The norm's exponent (an integer, 1 or more; required).
   */
  public static Pnormpool2d pnormpool2d(NDArray x, long kH, long kW, long p) {
    var call = new Pnormpool2d("pnormpool2d");
    call.add(x);
    call.set("kH", kH);
    call.set("kW", kW);
    call.set("p", p);
    return call;
  }

  /** A call with the arguments of {@code pnormpool2d}. */
  public static final class Pnormpool2d extends OpCall {
    private Pnormpool2d(String op) {
      super(op);
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Pnormpool2d sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Pnormpool2d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Pnormpool2d pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Pnormpool2d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Pnormpool2d dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Pnormpool2d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Pnormpool2d mode(Pnormpool2d.Mode value) {
      set("mode", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Pnormpool2d format(Pnormpool2d.Format value) {
      set("format", value);
      return this;
    }
  }

  /**
   * The gradient of pnormpool2d. {@code pnormpool2d_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kH The window's height (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   * @param p The norm's exponent (an integer, 1 or more; required).
   */
  public static Pnormpool2d pnormpool2dBp(NDArray x, NDArray dy, long kH, long kW, long p) {
    var call = new Pnormpool2d("pnormpool2d_bp");
    call.add(x);
    call.add(dy);
    call.set("kH", kH);
    call.set("kW", kW);
    call.set("p", p);
    return call;
  }

  /**
   * MIGraphX's pooling of [N, C, H, W]. Each axis has at least one window. {@code pooling: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Pooling pooling(NDArray x) {
    var call = new Pooling("pooling");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code pooling}. */
  public static final class Pooling extends OpCall {
    private Pooling(String op) {
      super(op);
    }

    /** What each window gives. */
    public enum Mode { AVERAGE, MAX }

    /** What each window gives (one of average, max; default average). */
    public Pooling mode(Pooling.Mode value) {
      set("mode", value);
      return this;
    }

    /** The padding on both sides of height and width; 0 by default (a list of integers, each 0 or more; default []). */
    public Pooling padding(long... value) {
      set("padding", value);
      return this;
    }

    /** The step between windows; 1 by default (a list of integers, each 1 or more; default []). */
    public Pooling stride(long... value) {
      set("stride", value);
      return this;
    }

    /** The window's height and width; 1 by default (a list of integers, each 1 or more; default []). */
    public Pooling lengths(long... value) {
      set("lengths", value);
      return this;
    }

    /** <code>same</code> and <code>valid</code> ignore <code>padding</code>. */
    public enum PaddingMode { DEFAULT, SAME, VALID }

    /** <code>same</code> and <code>valid</code> ignore <code>padding</code> (one of default, same, valid; default default). */
    public Pooling paddingMode(Pooling.PaddingMode value) {
      set("padding_mode", value);
      return this;
    }
  }

  /**
   * The gradient of pooling. {@code pooling_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   */
  public static Pooling poolingBp(NDArray x, NDArray dy) {
    var call = new Pooling("pooling_bp");
    call.add(x);
    call.add(dy);
    return call;
  }

  /**
   * The gradient of pooling. {@code pooling_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   */
  public static Pooling poolingBp(NDArray x, NDArray dy, NDArray indices) {
    var call = new Pooling("pooling_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    return call;
  }

  /**
   * ND4J's variant of gelu's tanh form, with (0.044715 x)^3 in place of 0.044715 x^3. {@code precise_gelu: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall preciseGelu(NDArray x) {
    var call = new OpCall("precise_gelu");
    call.add(x);
    return call;
  }

  /**
   * The leaky rectifier with learned slopes: alpha &#42; x below 0, and x elsewhere. {@code prelu: x, alpha -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param alpha float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Prelu prelu(NDArray x, NDArray alpha) {
    var call = new Prelu("prelu");
    call.add(x);
    call.add(alpha);
    return call;
  }

  /** A call with the arguments of {@code prelu}. */
  public static final class Prelu extends OpCall {
    private Prelu(String op) {
      super(op);
    }

    /** The axes along which one slope serves, besides the batch (a list of integers; default []). */
    public Prelu sharedAxes(long... value) {
      set("shared_axes", value);
      return this;
    }
  }

  /**
   * The number of axes, as an int32 scalar. {@code rank: x -> y}
   *
   * @param x any type
   */
  public static OpCall rank(NDArray x) {
    var call = new OpCall("rank");
    call.add(x);
    return call;
  }

  /**
   * The same as divide. {@code realdiv: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall realdiv(NDArray a, NDArray b) {
    var call = new OpCall("realdiv");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * 1 / x. {@code reciprocal: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall reciprocal(NDArray x) {
    var call = new OpCall("reciprocal");
    call.add(x);
    return call;
  }

  /**
   * Whether no value over some axes is 0. {@code reduce_all: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceAll reduceAll(NDArray x) {
    var call = new ReduceAll("reduce_all");
    call.add(x);
    return call;
  }

  /**
   * Whether no value over some axes is 0. {@code reduce_all: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceAll reduceAll(NDArray x, NDArray axes) {
    var call = new ReduceAll("reduce_all");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_all}. */
  public static final class ReduceAll extends OpCall {
    private ReduceAll(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceAll axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceAll keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceAll emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * Whether any value over some axes is not 0. {@code reduce_any: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceAny reduceAny(NDArray x) {
    var call = new ReduceAny("reduce_any");
    call.add(x);
    return call;
  }

  /**
   * Whether any value over some axes is not 0. {@code reduce_any: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceAny reduceAny(NDArray x, NDArray axes) {
    var call = new ReduceAny("reduce_any");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_any}. */
  public static final class ReduceAny extends OpCall {
    private ReduceAny(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceAny axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceAny keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceAny emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The greatest value over some axes. NaN wins. {@code reduce_max: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceMax reduceMax(NDArray x) {
    var call = new ReduceMax("reduce_max");
    call.add(x);
    return call;
  }

  /**
   * The greatest value over some axes. NaN wins. {@code reduce_max: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceMax reduceMax(NDArray x, NDArray axes) {
    var call = new ReduceMax("reduce_max");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_max}. */
  public static final class ReduceMax extends OpCall {
    private ReduceMax(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceMax axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceMax keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceMax emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The mean over some axes. {@code reduce_mean: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceMean reduceMean(NDArray x) {
    var call = new ReduceMean("reduce_mean");
    call.add(x);
    return call;
  }

  /**
   * The mean over some axes. {@code reduce_mean: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceMean reduceMean(NDArray x, NDArray axes) {
    var call = new ReduceMean("reduce_mean");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_mean}. */
  public static final class ReduceMean extends OpCall {
    private ReduceMean(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceMean axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceMean keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceMean emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The least value over some axes. NaN wins. {@code reduce_min: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceMin reduceMin(NDArray x) {
    var call = new ReduceMin("reduce_min");
    call.add(x);
    return call;
  }

  /**
   * The least value over some axes. NaN wins. {@code reduce_min: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceMin reduceMin(NDArray x, NDArray axes) {
    var call = new ReduceMin("reduce_min");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_min}. */
  public static final class ReduceMin extends OpCall {
    private ReduceMin(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceMin axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceMin keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceMin emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The sum of absolute values over some axes. {@code reduce_norm1: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceNorm1 reduceNorm1(NDArray x) {
    var call = new ReduceNorm1("reduce_norm1");
    call.add(x);
    return call;
  }

  /**
   * The sum of absolute values over some axes. {@code reduce_norm1: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceNorm1 reduceNorm1(NDArray x, NDArray axes) {
    var call = new ReduceNorm1("reduce_norm1");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_norm1}. */
  public static final class ReduceNorm1 extends OpCall {
    private ReduceNorm1(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceNorm1 axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceNorm1 keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceNorm1 emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The Euclidean norm over some axes. {@code reduce_norm2: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceNorm2 reduceNorm2(NDArray x) {
    var call = new ReduceNorm2("reduce_norm2");
    call.add(x);
    return call;
  }

  /**
   * The Euclidean norm over some axes. {@code reduce_norm2: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceNorm2 reduceNorm2(NDArray x, NDArray axes) {
    var call = new ReduceNorm2("reduce_norm2");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_norm2}. */
  public static final class ReduceNorm2 extends OpCall {
    private ReduceNorm2(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceNorm2 axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceNorm2 keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceNorm2 emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The greatest absolute value over some axes. {@code reduce_norm_max: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceNormMax reduceNormMax(NDArray x) {
    var call = new ReduceNormMax("reduce_norm_max");
    call.add(x);
    return call;
  }

  /**
   * The greatest absolute value over some axes. {@code reduce_norm_max: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceNormMax reduceNormMax(NDArray x, NDArray axes) {
    var call = new ReduceNormMax("reduce_norm_max");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_norm_max}. */
  public static final class ReduceNormMax extends OpCall {
    private ReduceNormMax(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceNormMax axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceNormMax keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceNormMax emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The product over some axes. {@code reduce_prod: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceProd reduceProd(NDArray x) {
    var call = new ReduceProd("reduce_prod");
    call.add(x);
    return call;
  }

  /**
   * The product over some axes. {@code reduce_prod: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceProd reduceProd(NDArray x, NDArray axes) {
    var call = new ReduceProd("reduce_prod");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_prod}. */
  public static final class ReduceProd extends OpCall {
    private ReduceProd(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceProd axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceProd keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceProd emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The sum of squares over some axes. {@code reduce_sqnorm: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceSqnorm reduceSqnorm(NDArray x) {
    var call = new ReduceSqnorm("reduce_sqnorm");
    call.add(x);
    return call;
  }

  /**
   * The sum of squares over some axes. {@code reduce_sqnorm: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceSqnorm reduceSqnorm(NDArray x, NDArray axes) {
    var call = new ReduceSqnorm("reduce_sqnorm");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_sqnorm}. */
  public static final class ReduceSqnorm extends OpCall {
    private ReduceSqnorm(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceSqnorm axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceSqnorm keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceSqnorm emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The standard deviation over some axes. {@code reduce_stdev: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceStdev reduceStdev(NDArray x) {
    var call = new ReduceStdev("reduce_stdev");
    call.add(x);
    return call;
  }

  /**
   * The standard deviation over some axes. {@code reduce_stdev: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceStdev reduceStdev(NDArray x, NDArray axes) {
    var call = new ReduceStdev("reduce_stdev");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_stdev}. */
  public static final class ReduceStdev extends OpCall {
    private ReduceStdev(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceStdev axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceStdev keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** Divides by the count less 1 (true or false; default false). */
    public ReduceStdev biasCorrected(boolean value) {
      set("bias_corrected", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceStdev emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The sum over some axes. {@code reduce_sum: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceSum reduceSum(NDArray x) {
    var call = new ReduceSum("reduce_sum");
    call.add(x);
    return call;
  }

  /**
   * The sum over some axes. {@code reduce_sum: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceSum reduceSum(NDArray x, NDArray axes) {
    var call = new ReduceSum("reduce_sum");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_sum}. */
  public static final class ReduceSum extends OpCall {
    private ReduceSum(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceSum axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceSum keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceSum emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * The variance over some axes. {@code reduce_variance: x, [axes] -> y}
   *
   * @param x any type
   */
  public static ReduceVariance reduceVariance(NDArray x) {
    var call = new ReduceVariance("reduce_variance");
    call.add(x);
    return call;
  }

  /**
   * The variance over some axes. {@code reduce_variance: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static ReduceVariance reduceVariance(NDArray x, NDArray axes) {
    var call = new ReduceVariance("reduce_variance");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code reduce_variance}. */
  public static final class ReduceVariance extends OpCall {
    private ReduceVariance(String op) {
      super(op);
    }

    /** The axes to reduce; all by default. The input <code>axes</code>, if given, wins (a list of integers; default []). */
    public ReduceVariance axes(long... value) {
      set("axes", value);
      return this;
    }

    /** Keeps each reduced axis, with size 1 (true or false; default false). */
    public ReduceVariance keepDims(boolean value) {
      set("keep_dims", value);
      return this;
    }

    /** Divides by the count less 1 (true or false; default false). */
    public ReduceVariance biasCorrected(boolean value) {
      set("bias_corrected", value);
      return this;
    }

    /** An empty list of axes means none, not all (true or false; default false). */
    public ReduceVariance emptyAxesReduceNothing(boolean value) {
      set("empty_axes_reduce_nothing", value);
      return this;
    }
  }

  /**
   * max(x, cutoff). {@code relu: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Relu relu(NDArray x) {
    var call = new Relu("relu");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code relu}. */
  public static final class Relu extends OpCall {
    private Relu(String op) {
      super(op);
    }

    /** Where the function bends (a number; default 0). */
    public Relu cutoff(double value) {
      set("cutoff", value);
      return this;
    }
  }

  /**
   * x, held between cutoff and 6. {@code relu6: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Relu6 relu6(NDArray x) {
    var call = new Relu6("relu6");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code relu6}. */
  public static final class Relu6 extends OpCall {
    private Relu6(String op) {
      super(op);
    }

    /** Where the function bends (a number; default 0). */
    public Relu6 cutoff(double value) {
      set("cutoff", value);
      return this;
    }
  }

  /**
   * xw_plus_b, followed by relu. {@code relu_layer: x, w, b -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param b like x
   */
  public static ReluLayer reluLayer(NDArray x, NDArray w, NDArray b) {
    var call = new ReluLayer("relu_layer");
    call.add(x);
    call.add(w);
    call.add(b);
    return call;
  }

  /** A call with the arguments of {@code relu_layer}. */
  public static final class ReluLayer extends OpCall {
    private ReluLayer(String op) {
      super(op);
    }

    /** The lowest result (a number; default 0). */
    public ReluLayer cutoff(double value) {
      set("cutoff", value);
      return this;
    }
  }

  /**
   * Gives the elements another shape. The input <code>shape</code>, if given, wins over the argument's sizes. {@code reshape: x, [shape] -> y}
   *
   * @param x any type
   */
  public static Reshape reshape(NDArray x) {
    var call = new Reshape("reshape");
    call.add(x);
    return call;
  }

  /**
   * Gives the elements another shape. The input <code>shape</code>, if given, wins over the argument's sizes. {@code reshape: x, [shape] -> y}
   *
   * @param x any type
   * @param shape int32, int64
   */
  public static Reshape reshape(NDArray x, NDArray shape) {
    var call = new Reshape("reshape");
    call.add(x);
    call.add(shape);
    return call;
  }

  /** A call with the arguments of {@code reshape}. */
  public static final class Reshape extends OpCall {
    private Reshape(String op) {
      super(op);
    }

    /** The new sizes, of which one may be -1. A leading -99 or -102 is skipped (a list of integers; default []). */
    public Reshape shape(long... value) {
      set("shape", value);
      return this;
    }

    /** A size of 0 stands for x's size on that axis, as in ONNX (true or false; default false). */
    public Reshape copyZeros(boolean value) {
      set("copy_zeros", value);
      return this;
    }
  }

  /**
   * Resamples x as ONNX's Resize does. <code>target</code> holds the new sizes as integers, or scales as floats. {@code resize: x, target -> y}
   *
   * @param x any type
   * @param target float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static Resize resize(NDArray x, NDArray target) {
    var call = new Resize("resize");
    call.add(x);
    call.add(target);
    return call;
  }

  /** A call with the arguments of {@code resize}. */
  public static final class Resize extends OpCall {
    private Resize(String op) {
      super(op);
    }

    /** How an output cell gets its value. */
    public enum Mode { NEAREST, LINEAR }

    /** How an output cell gets its value (one of nearest, linear; default nearest). */
    public Resize mode(Resize.Mode value) {
      set("mode", value);
      return this;
    }

    /** Where in x an output cell lies, as in ONNX. */
    public enum Coordinates { HALF_PIXEL, HALF_PIXEL_SYMMETRIC, PYTORCH_HALF_PIXEL, ALIGN_CORNERS, ASYMMETRIC, TF_HALF_PIXEL_FOR_NN }

    /** Where in x an output cell lies, as in ONNX (one of half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn; default half_pixel). */
    public Resize coordinates(Resize.Coordinates value) {
      set("coordinates", value);
      return this;
    }

    /** Which cell is the nearest; <code>legacy</code> rounds down when enlarging and up when shrinking. */
    public enum Rounding { ROUND_PREFER_FLOOR, ROUND_PREFER_CEIL, FLOOR, CEIL, LEGACY }

    /** Which cell is the nearest; <code>legacy</code> rounds down when enlarging and up when shrinking (one of round_prefer_floor, round_prefer_ceil, floor, ceil, legacy; default round_prefer_floor). */
    public Resize rounding(Resize.Rounding value) {
      set("rounding", value);
      return this;
    }

    /** With sizes: whether one scale serves all the axes, so that the result fits in them or covers them. */
    public enum Aspect { STRETCH, NOT_LARGER, NOT_SMALLER }

    /** With sizes: whether one scale serves all the axes, so that the result fits in them or covers them (one of stretch, not_larger, not_smaller; default stretch). */
    public Resize aspect(Resize.Aspect value) {
      set("aspect", value);
      return this;
    }

    /** The axes that <code>target</code> is for; all by default (a list of integers; default []). */
    public Resize axes(long... value) {
      set("axes", value);
      return this;
    }
  }

  /**
   * b / a, with broadcasting. {@code reversedivide: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall reversedivide(NDArray a, NDArray b) {
    var call = new OpCall("reversedivide");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * b - a, with broadcasting. {@code reversesubtract: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall reversesubtract(NDArray a, NDArray b) {
    var call = new OpCall("reversesubtract");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * The nearest integer; halves go to the even one. {@code rint: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall rint(NDArray x) {
    var call = new OpCall("rint");
    call.add(x);
    return call;
  }

  /**
   * The nearest integer; halves go away from 0. {@code round: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall round(NDArray x) {
    var call = new OpCall("round");
    call.add(x);
    return call;
  }

  /**
   * 1 / sqrt(x). {@code rsqrt: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall rsqrt(NDArray x) {
    var call = new OpCall("rsqrt");
    call.add(x);
    return call;
  }

  /**
   * ND4J's depthwise_conv2d, then any 1x1 convolution. A lone third input is the bias unless it has 4 axes. {@code sconv2d: x, depthwise, [pointwise], [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param depthwise like x
   */
  public static Sconv2d sconv2d(NDArray x, NDArray depthwise) {
    var call = new Sconv2d("sconv2d");
    call.add(x);
    call.add(depthwise);
    return call;
  }

  /**
   * ND4J's depthwise_conv2d, then any 1x1 convolution. A lone third input is the bias unless it has 4 axes. {@code sconv2d: x, depthwise, [pointwise], [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param depthwise like x
   * @param pointwise like x
   */
  public static Sconv2d sconv2d(NDArray x, NDArray depthwise, NDArray pointwise) {
    var call = new Sconv2d("sconv2d");
    call.add(x);
    call.add(depthwise);
    call.add(pointwise);
    return call;
  }

  /**
   * ND4J's depthwise_conv2d, then any 1x1 convolution. A lone third input is the bias unless it has 4 axes. {@code sconv2d: x, depthwise, [pointwise], [bias] -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param depthwise like x
   * @param pointwise like x
   * @param bias like x
   */
  public static Sconv2d sconv2d(NDArray x, NDArray depthwise, NDArray pointwise, NDArray bias) {
    var call = new Sconv2d("sconv2d");
    call.add(x);
    call.add(depthwise);
    call.add(pointwise);
    call.add(bias);
    return call;
  }

  /** A call with the arguments of {@code sconv2d}. */
  public static final class Sconv2d extends OpCall {
    private Sconv2d(String op) {
      super(op);
    }

    /** The window's height (an integer; default -1). */
    public Sconv2d kH(long value) {
      set("kH", value);
      return this;
    }

    /** The window's width (an integer; default -1). */
    public Sconv2d kW(long value) {
      set("kW", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Sconv2d sH(long value) {
      set("sH", value);
      return this;
    }

    /** The step between windows (an integer, 1 or more; default 1). */
    public Sconv2d sW(long value) {
      set("sW", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Sconv2d pH(long value) {
      set("pH", value);
      return this;
    }

    /** The padding on both sides (an integer, 0 or more; default 0). */
    public Sconv2d pW(long value) {
      set("pW", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Sconv2d dH(long value) {
      set("dH", value);
      return this;
    }

    /** The step between taps (an integer, 1 or more; default 1). */
    public Sconv2d dW(long value) {
      set("dW", value);
      return this;
    }

    /** <code>valid</code> uses the explicit padding. */
    public enum Mode { VALID, SAME, CAUSAL }

    /** <code>valid</code> uses the explicit padding (one of valid, same, causal; default valid). */
    public Sconv2d mode(Sconv2d.Mode value) {
      set("mode", value);
      return this;
    }

    /** Whether channels come before or after space. */
    public enum Format { CHANNELS_FIRST, CHANNELS_LAST }

    /** Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
    public Sconv2d format(Sconv2d.Format value) {
      set("format", value);
      return this;
    }

    /** The order of the weights' axes. */
    public enum WeightsFormat { YXIO, OIYX, OYXI }

    /** The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
    public Sconv2d weightsFormat(Sconv2d.WeightsFormat value) {
      set("weights_format", value);
      return this;
    }
  }

  /**
   * The gradient of sconv2d. {@code sconv2d_bp: x, dy, depthwise, [pointwise], [bias] -> dx, ddepthwise, [dpointwise], [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param depthwise like x
   */
  public static Sconv2d sconv2dBp(NDArray x, NDArray dy, NDArray depthwise) {
    var call = new Sconv2d("sconv2d_bp");
    call.add(x);
    call.add(dy);
    call.add(depthwise);
    return call;
  }

  /**
   * The gradient of sconv2d. {@code sconv2d_bp: x, dy, depthwise, [pointwise], [bias] -> dx, ddepthwise, [dpointwise], [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param depthwise like x
   * @param pointwise like x
   */
  public static Sconv2d sconv2dBp(NDArray x, NDArray dy, NDArray depthwise, NDArray pointwise) {
    var call = new Sconv2d("sconv2d_bp");
    call.add(x);
    call.add(dy);
    call.add(depthwise);
    call.add(pointwise);
    return call;
  }

  /**
   * The gradient of sconv2d. {@code sconv2d_bp: x, dy, depthwise, [pointwise], [bias] -> dx, ddepthwise, [dpointwise], [dbias]}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param depthwise like x
   * @param pointwise like x
   * @param bias like x
   */
  public static Sconv2d sconv2dBp(NDArray x, NDArray dy, NDArray depthwise, NDArray pointwise, NDArray bias) {
    var call = new Sconv2d("sconv2d_bp");
    call.add(x);
    call.add(dy);
    call.add(depthwise);
    call.add(pointwise);
    call.add(bias);
    return call;
  }

  /**
   * The self-normalising elu: alpha is 1.6733, and the result is scaled by 1.0507. {@code selu: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall selu(NDArray x) {
    var call = new OpCall("selu");
    call.add(x);
    return call;
  }

  /**
   * The size of each axis, as a vector. {@code shape_of: x -> y}
   *
   * @param x any type
   */
  public static ShapeOf shapeOf(NDArray x) {
    var call = new ShapeOf("shape_of");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code shape_of}. */
  public static final class ShapeOf extends OpCall {
    private ShapeOf(String op) {
      super(op);
    }

    /** The result's type, numbered as for cast (an integer; default 10). */
    public ShapeOf type(long value) {
      set("type", value);
      return this;
    }
  }

  /**
   * 1 / (1 + exp(-x)). {@code sigmoid: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall sigmoid(NDArray x) {
    var call = new OpCall("sigmoid");
    call.add(x);
    return call;
  }

  /**
   * -1, 0 or 1, as x is negative, zero or positive. {@code sign: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall sign(NDArray x) {
    var call = new OpCall("sign");
    call.add(x);
    return call;
  }

  /**
   * The number of elements, as an int64 scalar. {@code size: x -> y}
   *
   * @param x any type
   */
  public static OpCall size(NDArray x) {
    var call = new OpCall("size");
    call.add(x);
    return call;
  }

  /**
   * Cuts out a box. A size of -1 runs to the end of its axis. {@code slice: x, [begin], [size] -> y}
   *
   * @param x any type
   */
  public static Slice slice(NDArray x) {
    var call = new Slice("slice");
    call.add(x);
    return call;
  }

  /**
   * Cuts out a box. A size of -1 runs to the end of its axis. {@code slice: x, [begin], [size] -> y}
   *
   * @param x any type
   * @param begin int32, int64
   */
  public static Slice slice(NDArray x, NDArray begin) {
    var call = new Slice("slice");
    call.add(x);
    call.add(begin);
    return call;
  }

  /**
   * Cuts out a box. A size of -1 runs to the end of its axis. {@code slice: x, [begin], [size] -> y}
   *
   * @param x any type
   * @param begin int32, int64
   * @param size int32, int64
   */
  public static Slice slice(NDArray x, NDArray begin, NDArray size) {
    var call = new Slice("slice");
    call.add(x);
    call.add(begin);
    call.add(size);
    return call;
  }

  /** A call with the arguments of {@code slice}. */
  public static final class Slice extends OpCall {
    private Slice(String op) {
      super(op);
    }

    /** The begin on every axis, then the size on every axis; inputs win (a list of integers; default []). */
    public Slice box(long... value) {
      set("box", value);
      return this;
    }
  }

  /**
   * exp(x), divided by its sum along an axis. {@code softmax: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static Softmax softmax(NDArray x) {
    var call = new Softmax("softmax");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code softmax}. */
  public static final class Softmax extends OpCall {
    private Softmax(String op) {
      super(op);
    }

    /** The axis along which the probabilities add up to 1 (an integer; default -1). */
    public Softmax axis(long value) {
      set("axis", value);
      return this;
    }
  }

  /**
   * log(1 + exp(x)). {@code softplus: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall softplus(NDArray x) {
    var call = new OpCall("softplus");
    call.add(x);
    return call;
  }

  /**
   * x / (1 + |x|). {@code softsign: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall softsign(NDArray x) {
    var call = new OpCall("softsign");
    call.add(x);
    return call;
  }

  /**
   * Cuts x into parts of equal size. {@code split: x, [axis] -> y...}
   *
   * @param x any type
   * @param parts The number of parts (an integer from 1 to 65536; required).
   */
  public static Split split(NDArray x, long parts) {
    var call = new Split("split");
    call.add(x);
    call.set("parts", parts);
    return call;
  }

  /**
   * Cuts x into parts of equal size. {@code split: x, [axis] -> y...}
   *
   * @param x any type
   * @param axis any type
   * @param parts The number of parts (an integer from 1 to 65536; required).
   */
  public static Split split(NDArray x, NDArray axis, long parts) {
    var call = new Split("split");
    call.add(x);
    call.add(axis);
    call.set("parts", parts);
    return call;
  }

  /** A call with the arguments of {@code split}. */
  public static final class Split extends OpCall {
    private Split(String op) {
      super(op);
    }

    /** The axis to cut (an integer; default 0). */
    public Split axis(long value) {
      set("axis", value);
      return this;
    }

    /** Lets the last parts be shorter if the size does not divide (true or false; default false). */
    public Split uneven(boolean value) {
      set("uneven", value);
      return this;
    }
  }

  /**
   * Cuts x into parts of the given sizes, of which one may be -1 for the rest. {@code split_v: x, sizes, [axis] -> y...}
   *
   * @param x any type
   * @param sizes int32, int64
   */
  public static SplitV splitV(NDArray x, NDArray sizes) {
    var call = new SplitV("split_v");
    call.add(x);
    call.add(sizes);
    return call;
  }

  /**
   * Cuts x into parts of the given sizes, of which one may be -1 for the rest. {@code split_v: x, sizes, [axis] -> y...}
   *
   * @param x any type
   * @param sizes int32, int64
   * @param axis int32, int64
   */
  public static SplitV splitV(NDArray x, NDArray sizes, NDArray axis) {
    var call = new SplitV("split_v");
    call.add(x);
    call.add(sizes);
    call.add(axis);
    return call;
  }

  /** A call with the arguments of {@code split_v}. */
  public static final class SplitV extends OpCall {
    private SplitV(String op) {
      super(op);
    }

    /** The axis to cut (an integer; default 0). */
    public SplitV axis(long value) {
      set("axis", value);
      return this;
    }
  }

  /**
   * The square root. {@code sqrt: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall sqrt(NDArray x) {
    var call = new OpCall("sqrt");
    call.add(x);
    return call;
  }

  /**
   * x &#42; x. {@code square: x -> y}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   */
  public static OpCall square(NDArray x) {
    var call = new OpCall("square");
    call.add(x);
    return call;
  }

  /**
   * (a - b)^2, with broadcasting. {@code squaredsubtract: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall squaredsubtract(NDArray a, NDArray b) {
    var call = new OpCall("squaredsubtract");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * Removes axes of size 1. {@code squeeze: x, [axes] -> y}
   *
   * @param x any type
   */
  public static Squeeze squeeze(NDArray x) {
    var call = new Squeeze("squeeze");
    call.add(x);
    return call;
  }

  /**
   * Removes axes of size 1. {@code squeeze: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static Squeeze squeeze(NDArray x, NDArray axes) {
    var call = new Squeeze("squeeze");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code squeeze}. */
  public static final class Squeeze extends OpCall {
    private Squeeze(String op) {
      super(op);
    }

    /** The axes to remove if their size is 1; all by default (a list of integers; default []). */
    public Squeeze axes(long... value) {
      set("axes", value);
      return this;
    }
  }

  /**
   * Joins arrays of one shape along a new axis. {@code stack: x... -> y}
   *
   * @param x any type
   */
  public static Stack stack(NDArray... x) {
    var call = new Stack("stack");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code stack}. */
  public static final class Stack extends OpCall {
    private Stack(String op) {
      super(op);
    }

    /** Where the new axis stands in the result (an integer; default 0). */
    public Stack axis(long value) {
      set("axis", value);
      return this;
    }
  }

  /**
   * 1 above cutoff, and 0 elsewhere. {@code step: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static Step step(NDArray x) {
    var call = new Step("step");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code step}. */
  public static final class Step extends OpCall {
    private Step(String op) {
      super(op);
    }

    /** Where the function bends (a number; default 0). */
    public Step cutoff(double value) {
      set("cutoff", value);
      return this;
    }
  }

  /**
   * Python's slicing. The ranges apply to the leading axes, or to <code>axes</code>; empty strides are all 1. {@code strided_slice: x, [begin], [end], [strides], [axes] -> y}
   *
   * @param x any type
   */
  public static StridedSlice stridedSlice(NDArray x) {
    var call = new StridedSlice("strided_slice");
    call.add(x);
    return call;
  }

  /**
   * Python's slicing. The ranges apply to the leading axes, or to <code>axes</code>; empty strides are all 1. {@code strided_slice: x, [begin], [end], [strides], [axes] -> y}
   *
   * @param x any type
   * @param begin int32, int64
   */
  public static StridedSlice stridedSlice(NDArray x, NDArray begin) {
    var call = new StridedSlice("strided_slice");
    call.add(x);
    call.add(begin);
    return call;
  }

  /**
   * Python's slicing. The ranges apply to the leading axes, or to <code>axes</code>; empty strides are all 1. {@code strided_slice: x, [begin], [end], [strides], [axes] -> y}
   *
   * @param x any type
   * @param begin int32, int64
   * @param end int32, int64
   */
  public static StridedSlice stridedSlice(NDArray x, NDArray begin, NDArray end) {
    var call = new StridedSlice("strided_slice");
    call.add(x);
    call.add(begin);
    call.add(end);
    return call;
  }

  /**
   * Python's slicing. The ranges apply to the leading axes, or to <code>axes</code>; empty strides are all 1. {@code strided_slice: x, [begin], [end], [strides], [axes] -> y}
   *
   * @param x any type
   * @param begin int32, int64
   * @param end int32, int64
   * @param strides int32, int64
   */
  public static StridedSlice stridedSlice(NDArray x, NDArray begin, NDArray end, NDArray strides) {
    var call = new StridedSlice("strided_slice");
    call.add(x);
    call.add(begin);
    call.add(end);
    call.add(strides);
    return call;
  }

  /**
   * Python's slicing. The ranges apply to the leading axes, or to <code>axes</code>; empty strides are all 1. {@code strided_slice: x, [begin], [end], [strides], [axes] -> y}
   *
   * @param x any type
   * @param begin int32, int64
   * @param end int32, int64
   * @param strides int32, int64
   * @param axes int32, int64
   */
  public static StridedSlice stridedSlice(NDArray x, NDArray begin, NDArray end, NDArray strides, NDArray axes) {
    var call = new StridedSlice("strided_slice");
    call.add(x);
    call.add(begin);
    call.add(end);
    call.add(strides);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code strided_slice}. */
  public static final class StridedSlice extends OpCall {
    private StridedSlice(String op) {
      super(op);
    }

    /** Bit j: range j starts where its axis does (an integer; default 0). */
    public StridedSlice beginMask(long value) {
      set("begin_mask", value);
      return this;
    }

    /** Bit j: range j stands for all the axes that no range names (an integer; default 0). */
    public StridedSlice ellipsisMask(long value) {
      set("ellipsis_mask", value);
      return this;
    }

    /** Bit j: range j runs to its axis's end (an integer; default 0). */
    public StridedSlice endMask(long value) {
      set("end_mask", value);
      return this;
    }

    /** Bit j: range j is a new axis of size 1 (an integer; default 0). */
    public StridedSlice newAxisMask(long value) {
      set("new_axis_mask", value);
      return this;
    }

    /** Bit j: range j is the one cell at its begin, and drops its axis (an integer; default 0). */
    public StridedSlice shrinkAxisMask(long value) {
      set("shrink_axis_mask", value);
      return this;
    }

    /** All the begins, then all the ends, then all the strides; inputs win (a list of integers; default []). */
    public StridedSlice ranges(long... value) {
      set("ranges", value);
      return this;
    }
  }

  /**
   * a - b, with broadcasting. {@code subtract: a, b -> y}
   *
   * @param a any type
   * @param b any type
   */
  public static OpCall subtract(NDArray a, NDArray b) {
    var call = new OpCall("subtract");
    call.add(a);
    call.add(b);
    return call;
  }

  /**
   * x &#42; sigmoid(x), also known as SiLU. {@code swish: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall swish(NDArray x) {
    var call = new OpCall("swish");
    call.add(x);
    return call;
  }

  /**
   * The hyperbolic tangent. {@code tanh: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static OpCall tanh(NDArray x) {
    var call = new OpCall("tanh");
    call.add(x);
    return call;
  }

  /**
   * x above cutoff, and 0 elsewhere. {@code thresholdedrelu: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   */
  public static Thresholdedrelu thresholdedrelu(NDArray x) {
    var call = new Thresholdedrelu("thresholdedrelu");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code thresholdedrelu}. */
  public static final class Thresholdedrelu extends OpCall {
    private Thresholdedrelu(String op) {
      super(op);
    }

    /** Where the function bends (a number; default 0). */
    public Thresholdedrelu cutoff(double value) {
      set("cutoff", value);
      return this;
    }
  }

  /**
   * Repeats the whole of x along each axis. {@code tile: x, [repeats] -> y}
   *
   * @param x any type
   */
  public static Tile tile(NDArray x) {
    var call = new Tile("tile");
    call.add(x);
    return call;
  }

  /**
   * Repeats the whole of x along each axis. {@code tile: x, [repeats] -> y}
   *
   * @param x any type
   * @param repeats int32, int64
   */
  public static Tile tile(NDArray x, NDArray repeats) {
    var call = new Tile("tile");
    call.add(x);
    call.add(repeats);
    return call;
  }

  /** A call with the arguments of {@code tile}. */
  public static final class Tile extends OpCall {
    private Tile(String op) {
      super(op);
    }

    /** The number of copies along each axis; the input wins (a list of integers, each 0 or more; default []). */
    public Tile repeats(long... value) {
      set("repeats", value);
      return this;
    }
  }

  /**
   * Reorders the axes. The input <code>axes</code>, if given, wins over the argument. {@code transpose: x, [axes] -> y}
   *
   * @param x any type
   */
  public static Transpose transpose(NDArray x) {
    var call = new Transpose("transpose");
    call.add(x);
    return call;
  }

  /**
   * Reorders the axes. The input <code>axes</code>, if given, wins over the argument. {@code transpose: x, [axes] -> y}
   *
   * @param x any type
   * @param axes int32, int64
   */
  public static Transpose transpose(NDArray x, NDArray axes) {
    var call = new Transpose("transpose");
    call.add(x);
    call.add(axes);
    return call;
  }

  /** A call with the arguments of {@code transpose}. */
  public static final class Transpose extends OpCall {
    private Transpose(String op) {
      super(op);
    }

    /** The input axis that each output axis is; reversed by default (a list of integers; default []). */
    public Transpose axes(long... value) {
      set("axes", value);
      return this;
    }
  }

  /**
   * Copies each window of a channels-first image into a column of [N, C &#42; taps, windows]. {@code unfold: x -> columns}
   *
   * @param x any type
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static Unfold unfold(NDArray x, long... kernel) {
    var call = new Unfold("unfold");
    call.add(x);
    call.set("kernel", kernel);
    return call;
  }

  /** A call with the arguments of {@code unfold}. */
  public static final class Unfold extends OpCall {
    private Unfold(String op) {
      super(op);
    }

    /** The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public Unfold strides(long... value) {
      set("strides", value);
      return this;
    }

    /** The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
    public Unfold dilations(long... value) {
      set("dilations", value);
      return this;
    }

    /** Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
    public Unfold pads(long... value) {
      set("pads", value);
      return this;
    }

    /** Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
    public Unfold autoPad(AutoPad value) {
      set("auto_pad", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public Unfold ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }
  }

  /**
   * The gradient of unfold. {@code unfold_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kernel The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required).
   */
  public static Unfold unfoldBp(NDArray x, NDArray dy, long... kernel) {
    var call = new Unfold("unfold_bp");
    call.add(x);
    call.add(dy);
    call.set("kernel", kernel);
    return call;
  }

  /**
   * Cuts x into its slices along an axis, which they lose. {@code unstack: x -> y...}
   *
   * @param x any type
   */
  public static Unstack unstack(NDArray x) {
    var call = new Unstack("unstack");
    call.add(x);
    return call;
  }

  /** A call with the arguments of {@code unstack}. */
  public static final class Unstack extends OpCall {
    private Unstack(String op) {
      super(op);
    }

    /** The axis to cut (an integer; default 0). */
    public Unstack axis(long value) {
      set("axis", value);
      return this;
    }
  }

  /**
   * ND4J's 2-D upsampling by repeating cells. {@code upsampling2d: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param fH How often each cell repeats along this axis (an integer, 1 or more; required).
   * @param fW How often each cell repeats along this axis (an integer, 1 or more; required).
   */
  public static Upsampling2d upsampling2d(NDArray x, long fH, long fW) {
    var call = new Upsampling2d("upsampling2d");
    call.add(x);
    call.set("fH", fH);
    call.set("fW", fW);
    return call;
  }

  /** A call with the arguments of {@code upsampling2d}. */
  public static final class Upsampling2d extends OpCall {
    private Upsampling2d(String op) {
      super(op);
    }

    /** Not 0 if channels come before space (an integer; default 0). */
    public Upsampling2d channelsFirst(long value) {
      set("channels_first", value);
      return this;
    }
  }

  /**
   * The gradient of upsampling. {@code upsampling2d_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   */
  public static Upsampling2dBp upsampling2dBp(NDArray x, NDArray dy) {
    var call = new Upsampling2dBp("upsampling2d_bp");
    call.add(x);
    call.add(dy);
    return call;
  }

  /** A call with the arguments of {@code upsampling2d_bp}. */
  public static final class Upsampling2dBp extends OpCall {
    private Upsampling2dBp(String op) {
      super(op);
    }

    /** Not 0 if channels come before space (an integer; default 0). */
    public Upsampling2dBp channelsFirst(long value) {
      set("channels_first", value);
      return this;
    }
  }

  /**
   * ND4J's 3-D upsampling by repeating cells. {@code upsampling3d: x -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param fD How often each cell repeats along this axis (an integer, 1 or more; required).
   * @param fH How often each cell repeats along this axis (an integer, 1 or more; required).
   * @param fW How often each cell repeats along this axis (an integer, 1 or more; required).
   */
  public static Upsampling3d upsampling3d(NDArray x, long fD, long fH, long fW) {
    var call = new Upsampling3d("upsampling3d");
    call.add(x);
    call.set("fD", fD);
    call.set("fH", fH);
    call.set("fW", fW);
    return call;
  }

  /** A call with the arguments of {@code upsampling3d}. */
  public static final class Upsampling3d extends OpCall {
    private Upsampling3d(String op) {
      super(op);
    }

    /** Not 0 if channels come before space (an integer; default 0). */
    public Upsampling3d channelsFirst(long value) {
      set("channels_first", value);
      return this;
    }
  }

  /**
   * The gradient of upsampling. {@code upsampling3d_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   */
  public static Upsampling3dBp upsampling3dBp(NDArray x, NDArray dy) {
    var call = new Upsampling3dBp("upsampling3d_bp");
    call.add(x);
    call.add(dy);
    return call;
  }

  /** A call with the arguments of {@code upsampling3d_bp}. */
  public static final class Upsampling3dBp extends OpCall {
    private Upsampling3dBp(String op) {
      super(op);
    }

    /** Not 0 if channels come before space (an integer; default 0). */
    public Upsampling3dBp channelsFirst(long value) {
      set("channels_first", value);
      return this;
    }
  }

  /**
   * Torch's max pooling of [C, T, H, W] or [N, C, T, H, W], with each maximum's index in its volume. {@code volumetric_max_pooling: x -> y, indices}
   *
   * @param x float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64
   * @param kT The window's length in time (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   */
  public static VolumetricMaxPooling volumetricMaxPooling(NDArray x, long kT, long kW, long kH) {
    var call = new VolumetricMaxPooling("volumetric_max_pooling");
    call.add(x);
    call.set("kT", kT);
    call.set("kW", kW);
    call.set("kH", kH);
    return call;
  }

  /** A call with the arguments of {@code volumetric_max_pooling}. */
  public static final class VolumetricMaxPooling extends OpCall {
    private VolumetricMaxPooling(String op) {
      super(op);
    }

    /** The step in time (an integer, 1 or more; default kT). */
    public VolumetricMaxPooling dT(long value) {
      set("dT", value);
      return this;
    }

    /** The step in width (an integer, 1 or more; default kW). */
    public VolumetricMaxPooling dW(long value) {
      set("dW", value);
      return this;
    }

    /** The step in height (an integer, 1 or more; default kH). */
    public VolumetricMaxPooling dH(long value) {
      set("dH", value);
      return this;
    }

    /** The padding on both sides in time (an integer, 0 or more; default 0). */
    public VolumetricMaxPooling padT(long value) {
      set("padT", value);
      return this;
    }

    /** The padding on both sides in width (an integer, 0 or more; default 0). */
    public VolumetricMaxPooling padW(long value) {
      set("padW", value);
      return this;
    }

    /** The padding on both sides in height (an integer, 0 or more; default 0). */
    public VolumetricMaxPooling padH(long value) {
      set("padH", value);
      return this;
    }

    /** Keeps a last window that overhangs the padded input (true or false; default false). */
    public VolumetricMaxPooling ceilMode(boolean value) {
      set("ceil_mode", value);
      return this;
    }
  }

  /**
   * The gradient of volumetric_max_pooling. {@code volumetric_max_pooling_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param kT The window's length in time (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   */
  public static VolumetricMaxPooling volumetricMaxPoolingBp(NDArray x, NDArray dy, long kT, long kW, long kH) {
    var call = new VolumetricMaxPooling("volumetric_max_pooling_bp");
    call.add(x);
    call.add(dy);
    call.set("kT", kT);
    call.set("kW", kW);
    call.set("kH", kH);
    return call;
  }

  /**
   * The gradient of volumetric_max_pooling. {@code volumetric_max_pooling_bp: x, dy, [indices] -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param indices int32, int64
   * @param kT The window's length in time (an integer, 1 or more; required).
   * @param kW The window's width (an integer, 1 or more; required).
   * @param kH The window's height (an integer, 1 or more; required).
   */
  public static VolumetricMaxPooling volumetricMaxPoolingBp(NDArray x, NDArray dy, NDArray indices, long kT, long kW, long kH) {
    var call = new VolumetricMaxPooling("volumetric_max_pooling_bp");
    call.add(x);
    call.add(dy);
    call.add(indices);
    call.set("kT", kT);
    call.set("kW", kW);
    call.set("kH", kH);
    return call;
  }

  /**
   * Torch's padding of [C, T, H, W] or [N, C, T, H, W] by repeating the edge cells. {@code volumetric_replication_padding: x -> y}
   *
   * @param x any type
   * @param left Cells before the width; negative amounts crop (an integer; required).
   * @param right Cells after the width (an integer; required).
   * @param top Cells before the height (an integer; required).
   * @param bottom Cells after the height (an integer; required).
   * @param front Cells before the depth (an integer; required).
   * @param back Cells after the depth (an integer; required).
   */
  public static OpCall volumetricReplicationPadding(NDArray x, long left, long right, long top, long bottom, long front, long back) {
    var call = new OpCall("volumetric_replication_padding");
    call.add(x);
    call.set("left", left);
    call.set("right", right);
    call.set("top", top);
    call.set("bottom", bottom);
    call.set("front", front);
    call.set("back", back);
    return call;
  }

  /**
   * The gradient of volumetric_replication_padding. {@code volumetric_replication_padding_bp: x, dy -> dx}
   *
   * @param x float32, float64, float16, bfloat16
   * @param dy like x
   * @param left Cells before the width; negative amounts crop (an integer; required).
   * @param right Cells after the width (an integer; required).
   * @param top Cells before the height (an integer; required).
   * @param bottom Cells after the height (an integer; required).
   * @param front Cells before the depth (an integer; required).
   * @param back Cells after the depth (an integer; required).
   */
  public static OpCall volumetricReplicationPaddingBp(NDArray x, NDArray dy, long left, long right, long top, long bottom, long front, long back) {
    var call = new OpCall("volumetric_replication_padding_bp");
    call.add(x);
    call.add(dy);
    call.set("left", left);
    call.set("right", right);
    call.set("top", top);
    call.set("bottom", bottom);
    call.set("front", front);
    call.set("back", back);
    return call;
  }

  /**
   * A dense layer: the matrix product x w, plus b. {@code xw_plus_b: x, w, b -> y}
   *
   * @param x float32, float64, float16, bfloat16
   * @param w like x
   * @param b like x
   */
  public static XwPlusB xwPlusB(NDArray x, NDArray w, NDArray b) {
    var call = new XwPlusB("xw_plus_b");
    call.add(x);
    call.add(w);
    call.add(b);
    return call;
  }

  /** A call with the arguments of {@code xw_plus_b}. */
  public static final class XwPlusB extends OpCall {
    private XwPlusB(String op) {
      super(op);
    }

    /** w is [outputs, inputs], not [inputs, outputs] (true or false; default false). */
    public XwPlusB transposeW(boolean value) {
      set("transpose_w", value);
      return this;
    }
  }

  /**
   * Zeros, in x's shape and type. {@code zeros_as: x -> y}
   *
   * @param x any type
   */
  public static OpCall zerosAs(NDArray x) {
    var call = new OpCall("zeros_as");
    call.add(x);
    return call;
  }
}
