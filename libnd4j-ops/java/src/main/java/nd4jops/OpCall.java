package nd4jops;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * An op with its inputs and arguments, from {@link Ops} or {@link CustomOp}. It can run any number of times, and owns
 * none of its arrays. Threads may share it once it is no longer changed.
 */
public class OpCall {
  private static final long[] NO_WORDS = {};
  private static final NDArray[] NO_ARRAYS = {};

  /** The value is a Long, long[], Double, Boolean or String. */
  private record Named(String name, Object value) {
    void write(Request request) {
      request.text(name);
      if (value instanceof Long integer) {
        request.integer(OpInfo.Kind.INTEGER.number()).integer(integer);
      } else if (value instanceof long[] list) {
        request.integer(OpInfo.Kind.LIST.number()).integers(list);
      } else if (value instanceof Double real) {
        request.integer(OpInfo.Kind.REAL.number()).real(real);
      } else if (value instanceof Boolean flag) {
        request.integer(OpInfo.Kind.BOOLEAN.number()).flag(flag);
      } else {
        request.integer(OpInfo.Kind.CHOICE.number()).text((String) value);
      }
    }
  }

  private final String op;
  private final List<Named> named = new ArrayList<>();
  private NDArray[] inputs = NO_ARRAYS;
  // The arguments by position, as the words of a request.
  long[] iArgs = NO_WORDS;
  long[] tArgs = NO_WORDS;
  long[] bArgs = NO_WORDS;
  long[] dArgs = NO_WORDS;

  OpCall(String op) {
    this.op = Objects.requireNonNull(op, "the op's name is null");
  }

  /** Runs the op, and returns its first output. */
  public final NDArray run() {
    return run(Launch.DEFAULT);
  }

  /** The same on a chosen device or number of threads. */
  public final NDArray run(Launch launch) {
    return runAll(launch).keepFirst();
  }

  /** Runs the op, and returns all its outputs. */
  public final Outputs runAll() {
    return runAll(Launch.DEFAULT);
  }

  /** The same on a chosen device or number of threads. */
  public final Outputs runAll(Launch launch) {
    try (Request request = new Request()) {
      return new Outputs(Reply.of(Native.execute(write(request).launch(launch).words())).arrays());
    }
  }

  /** Runs the op into arrays that exist already, such as wrapped buffers. */
  public final void runInto(NDArray... outputs) {
    try (PreparedOp prepared = prepare()) {
      prepared.run(inputs, outputs, Launch.DEFAULT);
    }
  }

  /** Checks the call, and gives its outputs' types and shapes. Inputs need no data unless a shape depends on it. */
  public final List<ArraySpec> inferShapes() {
    try (Request request = new Request()) {
      return Reply.of(Native.inferShapes(write(request).words())).list(Reply::spec);
    }
  }

  /**
   * Checks the call once, for a loop over inputs of these types and shapes.
   *
   * @param constants inputs that every run will pass unchanged, so that the op can work on them now, as in packing
   *     weights
   */
  public final PreparedOp prepare(NDArray... constants) {
    try (Request request = new Request()) {
      write(request);
      long[] positions = new long[constants.length];
      Object[] owners = new Object[constants.length];
      long bytes = 0;
      for (int index = 0; index < constants.length; index++) {
        NDArray constant = constants[index];
        positions[index] = Arrays.asList(inputs).indexOf(constant);
        if (positions[index] < 0) throw new Nd4jException.BadArgument(op + ": " + constant + " is not an input");
        owners[index] = constant.owner();
        bytes += constant.length() * constant.dataType().byteSize();
      }
      return new PreparedOp(op, Reply.of(Native.prepare(request.integers(positions).words())), bytes, owners);
    }
  }

  final void add(NDArray... more) {
    int first = inputs.length;
    inputs = Arrays.copyOf(inputs, first + more.length);
    System.arraycopy(more, 0, inputs, first, more.length);
  }

  /** Replaces any earlier value. */
  final void set(String name, Object value) {
    Object kept = Objects.requireNonNull(value, name);
    if (value instanceof long[] list) kept = list.clone();
    if (value instanceof Enum<?> choice) kept = choice.name().toLowerCase(Locale.ROOT);
    named.removeIf(earlier -> earlier.name.equals(name));
    named.add(new Named(name, kept));
  }

  private Request write(Request request) {
    // A snapshot, so that not even a racing change can make the count disagree with the entries.
    Object[] args = named.toArray();
    request.text(op).arrays(inputs).integer(args.length);
    for (Object arg : args) ((Named) arg).write(request);
    return request.integers(iArgs).integers(tArgs).integers(bArgs).integers(dArgs);
  }
}
