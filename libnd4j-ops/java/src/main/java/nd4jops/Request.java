package nd4jops;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** The arguments of one native call, as jni/message.h reads them. Until it is closed, nothing in it is freed. */
final class Request implements AutoCloseable {
  private long[] words = new long[32];
  private int size;
  private Handle[] held = new Handle[4];
  private int heldCount;

  Request() {
    NativeLibrary.load();
  }

  long[] words() {
    return words;
  }

  Request integer(long value) {
    reserve(1);
    words[size++] = value;
    return this;
  }

  Request real(double value) {
    return integer(Double.doubleToRawLongBits(value));
  }

  Request flag(boolean value) {
    return integer(value ? 1 : 0);
  }

  Request integers(long[] values) {
    integer(values.length).reserve(values.length);
    System.arraycopy(values, 0, words, size, values.length);
    size += values.length;
    return this;
  }

  Request text(String text) {
    if (text.indexOf(0) >= 0) {
      throw new Nd4jException.BadArgument("a name cannot hold the character 0, but got '" + text + "'");
    }
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    int count = bytes.length / 8 + 1;
    integer(count).reserve(count);
    for (int index = 0; index < bytes.length; index++) {
      words[size + index / 8] |= (bytes[index] & 0xFFL) << (index % 8 * 8);
    }
    size += count;
    return this;
  }

  Request path(Path file) {
    return text(file.toFile().getPath());
  }

  Request spec(DataType type, long[] shape) {
    return integer(type.number).integers(shape);
  }

  Request launch(Launch launch) {
    return integer(launch.device().ordinal()).integer(launch.threads());
  }

  Request resource(NativeResource resource) {
    if (heldCount == held.length) held = Arrays.copyOf(held, 2 * heldCount);
    Handle handle = Objects.requireNonNull(resource, "an array is null").acquire();
    held[heldCount++] = handle;
    return integer(handle.address);
  }

  Request arrays(NDArray[] arrays) {
    integer(arrays.length);
    for (NDArray array : arrays) resource(array);
    return this;
  }

  @Override
  public void close() {
    while (heldCount > 0) held[--heldCount].release();
  }

  private void reserve(int count) {
    if (count > words.length - size) words = Arrays.copyOf(words, Math.max(2 * size, Math.addExact(size, count)));
  }
}
