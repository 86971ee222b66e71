package nd4jops;

import java.util.Arrays;
import java.util.List;

/** An element type and a shape: all that shape inference says about an array. */
public record ArraySpec(DataType type, List<Long> shape) {
  /** Keeps a copy of the shape. */
  public ArraySpec {
    shape = List.copyOf(shape);
  }

  /** The same from separate sizes. */
  public static ArraySpec of(DataType type, long... shape) {
    return new ArraySpec(type, Arrays.stream(shape).boxed().toList());
  }

  long[] sizes() {
    return shape.stream().mapToLong(Long::longValue).toArray();
  }

  /** Such as "float32[2, 3]". */
  @Override
  public String toString() {
    return type.toString() + shape;
  }
}
