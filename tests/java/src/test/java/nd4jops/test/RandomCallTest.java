package nd4jops.test;

import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import nd4jops.*;
import org.junit.jupiter.api.Test;

/** Throws seeded calls, from nearly right to absurd, at every op. Each must end in a result or an exception. */
class RandomCallTest {
  private static final int CALLS_PER_OP = Integer.getInteger("calls", 400);
  private static final long[] ODD_INTEGERS = {-1, -2, -7, 0, 5, 13, 64, Integer.MIN_VALUE, Integer.MAX_VALUE, 1L << 32,
      1L << 62, Long.MAX_VALUE, Long.MIN_VALUE};
  private static final double[] ODD_REALS = {0, -1, 1e-310, 1e300, -1e300, Double.NaN, Double.POSITIVE_INFINITY};
  /** Outputs between these lengths are valid, but would take too long. Longer ones fit no machine. */
  private static final double LONGEST_RUN = 1e5;
  private static final double SHORTEST_IMPOSSIBLE = 1e15;

  private final Random random = new Random(Long.getLong("seed", 1));
  private final List<NDArray> arrays = new ArrayList<>();
  /** How often this call departs from the plausible. */
  private double wildness;

  @Test
  void everyCallEndsInAResultOrAnException() {
    List<String> ops = Registry.listOps();
    int opsWithResults = 0;
    for (String name : ops) {
      OpInfo op = Registry.describe(name);
      int results = 0;
      for (int call = 0; call < CALLS_PER_OP; call++) results += succeeds(op) ? 1 : 0;
      assertTrue(results < CALLS_PER_OP, name + " refused nothing");
      opsWithResults += results > 0 ? 1 : 0;
    }
    // Otherwise the calls would be testing only the first checks.
    assertTrue(opsWithResults > 0.8 * ops.size(), opsWithResults + " of " + ops.size() + " ops gave a result");
  }

  private boolean succeeds(OpInfo op) {
    wildness = random.nextInt(4) * 0.1;
    try {
      CustomOp call = randomCall(op);
      List<ArraySpec> specs = call.inferShapes();
      if (specs.stream().anyMatch(RandomCallTest::takesTooLong)) return false;
      try (Outputs outputs = call.runAll()) {
        assertEquals(specs, outputs.stream().map(NDArray::spec).toList(), op.name());
      }
      return true;
    } catch (Nd4jException refusal) {
      assertTrue(refusal.getMessage().startsWith(op.name() + ": "), refusal::getMessage);
      return false;
    } finally {
      arrays.forEach(NDArray::close);
      arrays.clear();
    }
  }

  private static boolean takesTooLong(ArraySpec spec) {
    double length = spec.shape().stream().mapToDouble(Long::doubleValue).reduce(1, (a, b) -> a * b);
    return length > LONGEST_RUN && length < SHORTEST_IMPOSSIBLE;
  }

  private CustomOp randomCall(OpInfo op) {
    CustomOp call = CustomOp.named(op.name());
    long[] shape = random.longs(random.nextInt(6), 1, 1 + random.nextInt(1, 6)).toArray();
    DataType type = random.nextBoolean() ? DataType.FLOAT32 : randomType();
    for (String input : op.signature().split(" ->")[0].split(", ")) {
      if (input.startsWith("[") ? random.nextBoolean() : !isWild(0.1)) call.addInputs(randomInput(type, shape));
    }
    if (isWild(0.3)) call.addInputs(randomInput(type, shape));
    if (isWild(1)) {
      return call.addIntegerArguments(integers(random.nextInt(16)))
          .addFloatingPointArguments(random.ints(random.nextInt(3)).mapToDouble(any -> real()).toArray())
          .addBooleanArguments(new boolean[random.nextInt(3)]);
    }
    for (OpInfo.Argument argument : op.arguments()) {
      if (argument.fallback().isPresent() && random.nextInt(4) > 0) continue;
      switch (argument.kind()) {
        case LIST -> call.arg(argument.name(), integers(isWild(1) ? random.nextInt(15) : Math.abs(shape.length - 2)));
        case REAL -> call.arg(argument.name(), real());
        case BOOLEAN -> call.arg(argument.name(), random.nextBoolean());
        case INTEGER, CHOICE -> call.arg(argument.name(), integer());
      }
    }
    return call;
  }

  /** Like the first input, or like a list of sizes or paddings, or anything. */
  private NDArray randomInput(DataType usualType, long[] usualShape) {
    boolean isList = !arrays.isEmpty() && random.nextInt(3) == 0;
    long[] shape = usualShape;
    if (isList) shape = random.nextBoolean() ? new long[] {shape.length} : new long[] {shape.length, 2};
    if (isWild(1)) shape = random.longs(random.nextInt(7), 0, 5).toArray();
    NDArray array = NDArray.zeros(isWild(0.5) ? randomType() : isList ? DataType.INT64 : usualType, shape);
    arrays.add(array);
    if (isList || random.nextBoolean()) {
      array.copyFrom(integers(array.length()));
    } else {
      array.copyFrom(random.ints(array.length()).mapToDouble(any -> real()).toArray());
    }
    return array;
  }

  private boolean isWild(double weight) {
    return random.nextDouble() < wildness * weight;
  }

  private DataType randomType() {
    return DataType.values()[random.nextInt(DataType.values().length)];
  }

  private long integer() {
    return isWild(1) ? ODD_INTEGERS[random.nextInt(ODD_INTEGERS.length)] : (random.nextInt(6) + 2) / 3;
  }

  private long[] integers(long count) {
    return LongStream.generate(this::integer).limit(count).toArray();
  }

  private double real() {
    return isWild(1) ? ODD_REALS[random.nextInt(ODD_REALS.length)] : random.nextDouble(3);
  }
}
