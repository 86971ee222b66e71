package nd4jops.oracle;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.ops.SDMath;
import org.nd4j.autodiff.samediff.ops.SDNN;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Mish;
import org.nd4j.linalg.factory.Nd4j;

/** Activations and arithmetic, as legacy nodes where the Java API writes those, and as custom ops. */
final class ElementwiseCases {
  private ElementwiseCases() {}

  static void addTo(Fixtures all) {
    transforms(all.file("legacy_transform"));
    scalars(all.file("legacy_scalar"));
    activations(all);
    arithmetic(all.file("add"), (a, b) -> a.add(b));
    arithmetic(all.file("subtract"), (a, b) -> a.sub(b));
    arithmetic(all.file("multiply"), (a, b) -> a.mul(b));
    arithmetic(all.file("divide"), (a, b) -> a.div(b));
  }

  /** Values on both sides of every kink, and the halves that tell rounding rules apart. */
  private static SDVariable edges(Fixture f) {
    String name = "edges";
    return f.sd.hasVariable(name) ? f.sd.getVariable(name)
                                  : f.sd.constant(name,
                                        Nd4j.createFromArray(-7f, -3f, -2.5f, -1.7f, -1.5f, -1f, -0.5f, -0.1f, 0f, 0.1f,
                                                0.25f, 0.5f, 0.9f, 1f, 1.5f, 2.2f, 2.5f, 3f, 6f, 7f)
                                            .reshape(4, 5));
  }

  private static void transforms(Fixture f) {
    SDNN nn = f.sd.nn();
    SDMath math = f.sd.math();
    SDVariable x = edges(f);
    SDVariable positive = f.between("positive", 0.1, 9, 4, 5);
    unary(f, "sigmoid", nn::sigmoid, x);
    unary(f, "tanh", nn::tanh, x);
    unary(f, "softplus", nn::softplus, x);
    unary(f, "softsign", nn::softsign, x);
    unary(f, "hardtanh", nn::hardTanh, x);
    unary(f, "hard_sigmoid", nn::hardSigmoid, x);
    unary(f, "selu", nn::selu, x);
    unary(f, "swish", nn::swish, x);
    unary(f, "gelu", nn::gelu, x);
    unary(f, "precise_gelu", nn::preciseGelu, x);
    unary(f, "mish", v -> new Mish(f.sd, v, false).outputVariable(), x);
    unary(f, "erf", math::erf, x);
    unary(f, "exp", math::exp, f.random("x", 4, 5));
    unary(f, "log", math::log, positive);
    unary(f, "abs", math::abs, x);
    unary(f, "sign", math::sign, x);
    unary(f, "neg", math::neg, x);
    unary(f, "round", math::round, x);
    unary(f, "ceil", math::ceil, x);
    unary(f, "floor", math::floor, x);
    unary(f, "square", math::square, x);
    unary(f, "cube", math::cube, x);
    unary(f, "reciprocal", math::reciprocal, positive);
    unary(f, "sqrt", math::sqrt, positive);
    unary(f, "rsqrt", math::rsqrt, positive);
  }

  private static void unary(Fixture f, String name, UnaryOperator<SDVariable> op, SDVariable x) {
    f.check(name + "_float32", op.apply(x));
    f.check(name + "_float64", op.apply(f.as(DataType.DOUBLE, x)));
  }

  private static void scalars(Fixture f) {
    SDVariable x = edges(f);
    SDVariable positive = f.between("positive", 0.1, 9, 4, 5);
    f.check("relu_zero", f.sd.nn().relu(f.placeholder("x", 3, 5), 0));
    f.check("relu_cutoff", f.sd.nn().relu(x, 0.5));
    f.check("relu6_zero", f.sd.nn().relu6(x, 0));
    f.check("relu6_cutoff", f.sd.nn().relu6(x, 0.5));
    f.check("leaky_relu", f.sd.nn().leakyRelu(x, 0.2));
    f.check("plus", x.add(1.5));
    f.check("minus", x.sub(1.5));
    f.check("times", x.mul(-0.3));
    f.check("over", x.div(4));
    f.check("reverse_minus", x.rsub(1.5));
    f.check("reverse_over", positive.rdiv(3));
    f.check("at_least", f.sd.scalarMax(x, 0.25));
    f.check("at_most", f.sd.scalarMin(x, 0.25));
    f.check("squared", f.sd.math().pow(x, 2));
    f.check("fractional_power", f.sd.math().pow(positive, -0.75));
    f.check("step_zero", f.sd.math().step(x, 0));
    f.check("step_cutoff", f.sd.math().step(x, 0.5));
    f.check("times_float64", f.as(DataType.DOUBLE, x).mul(0.1));
    f.check("times_int64", f.longs(2, -3, 4).mul(3));
  }

  private static void activations(Fixtures all) {
    for (String op : new String[] {"identity", "sigmoid", "tanh", "lrelu", "elu"}) {
      Fixture f = all.file(op);
      f.check("no_arguments", new RawOp(op, edges(f)));
    }
    for (String op : new String[] {"relu", "relu6", "lrelu", "elu"}) {
      Fixture f = all.file(op);
      f.check("argument_zero", new RawOp(op, edges(f)).floats(0));
      f.check("argument_half", new RawOp(op, edges(f)).floats(0.5));
    }
    Fixture f = all.file("elu");
    f.check("java", f.sd.nn().elu(edges(f)));
    f = all.file("identity");
    f.check("java", f.sd.identity(f.placeholder("x", 2, 3)));
  }

  private static void arithmetic(Fixture f, BinaryOperator<SDVariable> op) {
    SDVariable a = f.random("a", 2, 3, 4);
    f.check("java_equal_shapes", op.apply(f.placeholder("x", 2, 3, 4), f.between("b", 0.5, 2, 2, 3, 4)));
    f.check("java_row", op.apply(a, f.between("b", 0.5, 2, 4)));
    f.check("java_channel", op.apply(a, f.between("b", 0.5, 2, 1, 3, 1)));
    f.check("java_both_broadcast", op.apply(f.random("a", 2, 1, 4), f.between("b", 0.5, 2, 3, 1)));
    f.check("java_scalar_right", op.apply(a, f.sd.constant(Nd4j.scalar(1.5f))));
    f.check("java_scalar_left", op.apply(f.sd.constant(Nd4j.scalar(1.5f)), f.between("b", 0.5, 2, 4)));
    f.check("java_float64", op.apply(f.as(DataType.DOUBLE, a), f.as(DataType.DOUBLE, f.between("b", 0.5, 2, 4))));
    f.check("java_int64", op.apply(f.longs(7, -7, 12), f.longs(2, 2, -5)));
  }
}
