package nd4jops;

import java.util.Locale;

/** An element type. */
public enum DataType {
  FLOAT32(5, 4),
  FLOAT64(6, 8),
  FLOAT16(3, 2),
  BFLOAT16(17, 2),
  INT8(7, 1),
  INT16(8, 2),
  INT32(9, 4),
  INT64(10, 8),
  UINT8(11, 1),
  UINT16(12, 2),
  UINT32(13, 4),
  UINT64(14, 8),
  BOOL(1, 1);

  private static final DataType[] ALL = values();

  final int number;
  private final int byteSize;

  DataType(int number, int byteSize) {
    this.number = number;
    this.byteSize = byteSize;
  }

  /** The type that has this number in ND4J, which is its {@code DataType.toInt()}. */
  public static DataType ofNumber(int number) {
    for (DataType type : ALL) {
      if (type.number == number) return type;
    }
    throw new Nd4jException.BadType("no element type has the number " + number);
  }

  /** ND4J's number, as ops such as {@code cast} take it. */
  public int number() {
    return number;
  }

  /** The size of one element. */
  public int byteSize() {
    return byteSize;
  }

  /** NumPy's name, such as "float32". */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
