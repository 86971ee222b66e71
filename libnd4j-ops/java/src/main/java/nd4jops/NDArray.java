package nd4jops;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;

/** An array of up to 12 axes, off the heap. Its type and shape never change. */
public final class NDArray extends NativeResource {
  /** The owner of an array whose memory the library did not allocate, and so does not count. */
  private record Lent(ByteBuffer buffer, Object keptAlive) {}

  private final DataType type;
  private final long[] shape;

  NDArray(long address, DataType type, long[] shape, Object owner) {
    super(Handle.Kind.ARRAY, address, owner == null ? lengthOf(shape) * type.byteSize() : 0, owner);
    this.type = type;
    this.shape = shape;
  }

  /** Zeros. No shape means a scalar. */
  public static NDArray zeros(DataType type, long... shape) {
    return Reply.of(Native.zeros(new Request().spec(type, shape).words())).array(null);
  }

  /** Zeros, such as for an output of a {@link PreparedOp}. */
  public static NDArray zeros(ArraySpec spec) {
    return zeros(spec.type(), spec.sizes());
  }

  /** A type and a shape only, which is enough to infer shapes and to prepare most ops. */
  public static NDArray withoutData(DataType type, long... shape) {
    return Reply.of(Native.withoutData(new Request().spec(type, shape).words())).array(new Lent(null, null));
  }

  /** A copy of the values, in row-major order, as float32. No shape means a vector. */
  public static NDArray of(float[] values, long... shape) {
    return copyOf(values, DataType.FLOAT32, shape);
  }

  /** A copy of the values, in row-major order, as float64. No shape means a vector. */
  public static NDArray of(double[] values, long... shape) {
    return copyOf(values, DataType.FLOAT64, shape);
  }

  /** A copy of the values, in row-major order, as int64. No shape means a vector. */
  public static NDArray of(long[] values, long... shape) {
    return copyOf(values, DataType.INT64, shape);
  }

  /** A copy of the values, in row-major order, as int32. No shape means a vector. */
  public static NDArray of(int[] values, long... shape) {
    return copyOf(values, DataType.INT32, shape);
  }

  /** A copy of the values, in row-major order, as int16. No shape means a vector. */
  public static NDArray of(short[] values, long... shape) {
    return copyOf(values, DataType.INT16, shape);
  }

  /** A copy of the values, in row-major order, as int8. No shape means a vector. */
  public static NDArray of(byte[] values, long... shape) {
    return copyOf(values, DataType.INT8, shape);
  }

  /** A copy of the values, in row-major order, as bool. No shape means a vector. */
  public static NDArray of(boolean[] values, long... shape) {
    return copyOf(values, DataType.BOOL, shape);
  }

  /**
   * A view, with no copy, of a direct buffer from its position on. The buffer must be in the native byte order. If it
   * is read-only, so is the array.
   */
  public static NDArray wrap(ByteBuffer buffer, DataType type, long... shape) {
    return wrap(buffer, null, type, shape);
  }

  /** The same for a buffer whose memory belongs to another object, such as an INDArray, which is kept alive. */
  public static NDArray wrap(ByteBuffer buffer, Object owner, DataType type, long... shape) {
    if (!buffer.isDirect()) throw new Nd4jException.BadArgument("only a direct buffer can be wrapped");
    if (type.byteSize() > 1 && buffer.order() != ByteOrder.nativeOrder()) {
      throw new Nd4jException.BadArgument("the buffer is " + buffer.order() + "; set order(ByteOrder.nativeOrder())");
    }
    long[] request = new Request().spec(type, shape).words();
    return Reply.of(Native.wrap(request, buffer.slice(), buffer.isReadOnly())).array(new Lent(buffer, owner));
  }

  /** Reads NumPy's format. */
  public static NDArray loadNpy(Path file) {
    return Reply.of(Native.loadNpy(new Request().path(file).words())).array(null);
  }

  /** Writes NumPy's format: the whole file, or nothing. */
  public void saveNpy(Path file) {
    try (Request request = new Request()) {
      Reply.of(Native.saveNpy(request.resource(this).path(file).words()));
    }
  }

  /** The element type. */
  public DataType dataType() {
    return type;
  }

  /** The size along each axis. */
  public long[] shape() {
    return shape.clone();
  }

  /** The element type and the shape. */
  public ArraySpec spec() {
    return ArraySpec.of(type, shape);
  }

  /** The number of elements. */
  public long length() {
    return lengthOf(shape);
  }

  /** The same elements in another shape. The two share their memory, and either may be closed first. */
  public NDArray reshape(long... sizes) {
    try (Request request = new Request()) {
      return Reply.of(Native.reshape(request.resource(this).integers(sizes).words())).array(owner());
    }
  }

  /** Overwrites the elements with those of another array, broadcast and converted as needed. */
  public void assign(NDArray source) {
    try (Request request = new Request()) {
      Reply.of(Native.assign(request.resource(this).resource(source).words()));
    }
  }

  /** Overwrites the elements with as many values, converted if need be. */
  public void copyFrom(float[] values) {
    transfer(values, DataType.FLOAT32, false);
  }

  /** Overwrites the elements with as many values, converted if need be. */
  public void copyFrom(double[] values) {
    transfer(values, DataType.FLOAT64, false);
  }

  /** Overwrites the elements with as many values, converted if need be. */
  public void copyFrom(long[] values) {
    transfer(values, DataType.INT64, false);
  }

  /** Overwrites the elements with as many values, converted if need be. */
  public void copyFrom(int[] values) {
    transfer(values, DataType.INT32, false);
  }

  /** Overwrites the elements with as many values, converted if need be. */
  public void copyFrom(byte[] values) {
    transfer(values, DataType.INT8, false);
  }

  /** Copies the elements into an array of the same length, so that a loop need not allocate. */
  public void copyTo(float[] values) {
    transfer(values, DataType.FLOAT32, true);
  }

  /** The elements in row-major order, converted if need be. */
  public float[] toFloatArray() {
    return transfer(new float[javaLength()], DataType.FLOAT32, true);
  }

  /** The elements in row-major order, converted if need be. */
  public double[] toDoubleArray() {
    return transfer(new double[javaLength()], DataType.FLOAT64, true);
  }

  /** The elements in row-major order, converted if need be. */
  public long[] toLongArray() {
    return transfer(new long[javaLength()], DataType.INT64, true);
  }

  /** The elements in row-major order, converted if need be. */
  public int[] toIntArray() {
    return transfer(new int[javaLength()], DataType.INT32, true);
  }

  /** The elements in row-major order, converted if need be. */
  public short[] toShortArray() {
    return transfer(new short[javaLength()], DataType.INT16, true);
  }

  /** The elements in row-major order, converted if need be. */
  public byte[] toByteArray() {
    return transfer(new byte[javaLength()], DataType.INT8, true);
  }

  /** The elements in row-major order, converted if need be. */
  public boolean[] toBooleanArray() {
    return transfer(new boolean[javaLength()], DataType.BOOL, true);
  }

  /** Such as "float32[2, 3]". */
  @Override
  public String toString() {
    return spec().toString();
  }

  private static long lengthOf(long[] shape) {
    long length = 1;
    for (long size : shape) length *= size;
    return length;
  }

  private static NDArray copyOf(Object values, DataType type, long[] shape) {
    long[] sizes = shape.length == 0 ? new long[] {Array.getLength(values)} : shape;
    requireLength(sizes, values);
    NDArray array = zeros(type, sizes);
    array.transfer(values, type, false);
    return array;
  }

  private static void requireLength(long[] shape, Object values) {
    if (lengthOf(shape) != Array.getLength(values)) {
      throw new Nd4jException.BadShape(
          "the shape " + Arrays.toString(shape) + " does not hold " + Array.getLength(values) + " values");
    }
  }

  private int javaLength() {
    if (length() > Integer.MAX_VALUE - 8) throw new Nd4jException.BadShape(this + " is too long for a Java array");
    return (int) length();
  }

  private <T> T transfer(T values, DataType valueType, boolean toJava) {
    requireLength(shape, values);
    try (Request request = new Request()) {
      Reply.of(Native.transfer(request.resource(this).integer(valueType.number).words(), values, toJava));
    }
    return values;
  }
}
