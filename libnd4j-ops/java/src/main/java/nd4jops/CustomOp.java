package nd4jops;

import java.util.Arrays;

/**
 * Any op by its name, a plug-in's too. Arguments go by position, as with ND4J's {@code DynamicCustomOp}, or by name:
 * {@code CustomOp.named("maxpool2d").addInputs(x).addIntegerArguments(2, 2, 2, 2).run()}.
 */
public final class CustomOp extends OpCall {
  private CustomOp(String op) {
    super(op);
  }

  /** A call without inputs or arguments yet. The name is looked up when it runs. */
  public static CustomOp named(String op) {
    return new CustomOp(op);
  }

  /** Appends inputs. */
  public CustomOp addInputs(NDArray... inputs) {
    add(inputs);
    return this;
  }

  /** Appends iArgs. */
  public CustomOp addIntegerArguments(long... values) {
    iArgs = joined(iArgs, values);
    return this;
  }

  /** Appends tArgs. */
  public CustomOp addFloatingPointArguments(double... values) {
    for (double value : values) tArgs = joined(tArgs, Double.doubleToRawLongBits(value));
    return this;
  }

  /** Appends bArgs. */
  public CustomOp addBooleanArguments(boolean... values) {
    for (boolean value : values) bArgs = joined(bArgs, value ? 1 : 0);
    return this;
  }

  /** Appends dArgs. */
  public CustomOp addDataTypeArguments(DataType... values) {
    for (DataType value : values) dArgs = joined(dArgs, value.number);
    return this;
  }

  /** Sets an integer by name. */
  public CustomOp arg(String name, long value) {
    set(name, value);
    return this;
  }

  /** Sets a list by name. */
  public CustomOp arg(String name, long... values) {
    set(name, values);
    return this;
  }

  /** Sets a number by name. */
  public CustomOp arg(String name, double value) {
    set(name, value);
    return this;
  }

  /** Sets a boolean by name. */
  public CustomOp arg(String name, boolean value) {
    set(name, value);
    return this;
  }

  /** Sets a choice by name, or any value as the command line spells it. */
  public CustomOp arg(String name, String value) {
    set(name, value);
    return this;
  }

  private static long[] joined(long[] first, long... second) {
    long[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}
