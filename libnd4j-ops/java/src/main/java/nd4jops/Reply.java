package nd4jops;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The results of one native call, as jni/message.h writes them. */
final class Reply {
  private final long[] words;
  private int next;

  private Reply(long[] words) {
    this.words = words;
  }

  /** Throws the failure that the words report, if any. A call without results replies with null. */
  static Reply of(long[] words) {
    Reply reply = new Reply(words);
    int status = words == null ? 0 : reply.count();
    if (status != 0) throw Nd4jException.of(status, reply.text());
    return reply;
  }

  long integer() {
    return words[next++];
  }

  int count() {
    return (int) integer();
  }

  long[] integers(int count) {
    next += count;
    return Arrays.copyOfRange(words, next - count, next);
  }

  String text() {
    byte[] bytes = new byte[count()];
    for (int index = 0; index < bytes.length; index++) {
      bytes[index] = (byte) (words[next + index / 8] >>> (index % 8 * 8));
    }
    next += bytes.length / 8 + 1;
    return new String(bytes, StandardCharsets.UTF_8);
  }

  DataType type() {
    return DataType.ofNumber(count());
  }

  ArraySpec spec() {
    return ArraySpec.of(type(), integers(count()));
  }

  /** Takes ownership of an array. If it is a view of Java's memory, it keeps {@code owner} alive. */
  NDArray array(Object owner) {
    return new NDArray(integer(), type(), integers(count()), owner);
  }

  NDArray[] arrays() {
    NDArray[] arrays = new NDArray[count()];
    for (int index = 0; index < arrays.length; index++) arrays[index] = array(null);
    return arrays;
  }

  <T> List<T> list(Function<Reply, T> read) {
    List<T> items = new ArrayList<>();
    for (int count = count(); count > 0; count--) items.add(read.apply(this));
    return List.copyOf(items);
  }
}
