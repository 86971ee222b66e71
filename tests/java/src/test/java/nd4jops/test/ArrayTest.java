package nd4jops.test;

import static nd4jops.test.Support.*;
import static org.junit.jupiter.api.Assertions.*;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import nd4jops.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArrayTest {
  private static ByteBuffer direct(int bytes) {
    return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
  }

  @Test
  void eachJavaTypeGoesThereAndBack() {
    assertArrayEquals(new float[] {1.5f, Float.NaN}, NDArray.of(new float[] {1.5f, Float.NaN}).toFloatArray());
    assertArrayEquals(new double[] {Math.PI}, NDArray.of(new double[] {Math.PI}).toDoubleArray());
    assertArrayEquals(new long[] {Long.MAX_VALUE}, NDArray.of(new long[] {Long.MAX_VALUE}).toLongArray());
    assertArrayEquals(new int[] {-7, 8}, NDArray.of(new int[] {-7, 8}, 2, 1).toIntArray());
    assertArrayEquals(new short[] {-300}, NDArray.of(new short[] {-300}).toShortArray());
    assertArrayEquals(new byte[] {-1, 2}, NDArray.of(new byte[] {-1, 2}).toByteArray());
    assertArrayEquals(new boolean[] {true, false}, NDArray.of(new boolean[] {true, false}).toBooleanArray());
    assertEquals("float32[0, 3]", NDArray.of(new float[0], 0, 3).toString());
  }

  @Test
  void copiesConvertBetweenAllTypes() {
    for (DataType type : DataType.values()) {
      try (NDArray array = NDArray.zeros(type, 3)) {
        array.copyFrom(new double[] {0, 1, 100});
        assertEquals(type, array.dataType());
        assertHolds(array, 0, 1, type == DataType.BOOL ? 1 : 100);
      }
    }
  }

  @Test
  void wrongSizesAreRefused() {
    assertFails(Nd4jException.BadShape.class, "[2, 2] does not hold 3", () -> NDArray.of(new float[3], 2, 2));
    assertFails(Nd4jException.BadShape.class, "-2", () -> NDArray.of(new float[4], -2, -2));
    assertFails(Nd4jException.BadShape.class, "rank", () -> NDArray.zeros(DataType.INT8, new long[13]));
    assertFails(Nd4jException.BadShape.class, "does not hold", () -> counting(4).copyTo(new float[5]));
    assertFails(Nd4jException.BadShape.class, "does not hold", () -> counting(4).copyFrom(new byte[5]));
    assertFails(Nd4jException.OutOfMemory.class, "bytes", () -> NDArray.zeros(DataType.INT8, 1L << 50));
    NDArray huge = NDArray.withoutData(DataType.INT8, 1L << 40);
    assertFails(Nd4jException.BadShape.class, "too long", huge::toByteArray);
    assertFails(Nd4jException.MissingData.class, "shape", NDArray.withoutData(DataType.INT8, 2)::toByteArray);
  }

  @Test
  void aWrappedBufferIsSharedFromItsPosition() {
    ByteBuffer buffer = direct(12).putFloat(0, 9).putFloat(4, -1).putFloat(8, 2).position(4);
    try (NDArray view = NDArray.wrap(buffer, DataType.FLOAT32, 2)) {
      assertHolds(view, -1, 2);
      Ops.relu(view).runInto(view);
      assertEquals(0, buffer.getFloat(4));
      view.assign(NDArray.of(new int[] {5}));
      assertEquals(5, buffer.getFloat(8));
      assertEquals(9, buffer.getFloat(0));
    }
  }

  @Test
  void unsuitableBuffersAreRefused() {
    var refusal = Nd4jException.BadArgument.class;
    assertFails(refusal, "direct", () -> NDArray.wrap(ByteBuffer.allocate(4), DataType.INT8, 4));
    assertFails(refusal, "nativeOrder", () -> NDArray.wrap(ByteBuffer.allocateDirect(4), DataType.INT32, 1));
    assertFails(refusal, "aligned", () -> NDArray.wrap(direct(8).position(1), DataType.INT32, 1));
    assertFails(Nd4jException.BadShape.class, "needs 8 bytes", () -> NDArray.wrap(direct(8).limit(7), DataType.INT64));

    NDArray constant = NDArray.wrap(direct(8).asReadOnlyBuffer().order(ByteOrder.nativeOrder()), DataType.FLOAT32, 2);
    assertHolds(Ops.exp(constant).run(), 1, 1);
    assertFails(refusal, "read-only", () -> constant.copyFrom(new float[2]));
    assertFails(refusal, "read-only", () -> Ops.exp(counting(1, 2)).runInto(constant.reshape(1, 2)));
  }

  @Test
  void aViewKeepsItsMemoryAlive() {
    ByteBuffer buffer = direct(8).putInt(4, 6);
    var watched = new WeakReference<>(buffer);
    NDArray whole = NDArray.wrap(buffer, DataType.INT32, 2);
    NDArray view = whole.reshape(1, 2);
    whole.close();
    buffer = null;
    System.gc();
    assertHolds(view, 0, 6);
    assertNotNull(watched.get());
    view.close();
    System.gc();
    assertNull(watched.get());
  }

  @Test
  void npyFilesGoThereAndBack(@TempDir Path folder) {
    counting(2, 2).saveNpy(folder.resolve("x.npy"));
    assertHolds(NDArray.loadNpy(folder.resolve("x.npy")), 0, 1, 2, 3);
    assertFails(Nd4jException.Io.class, "absent.npy", () -> NDArray.loadNpy(folder.resolve("absent.npy")));
  }

  @Test
  void aClosedArrayRefusesUseAndClosesAgain() {
    NDArray array = counting(2);
    NDArray other = counting(2);
    array.close();
    array.close();
    assertTrue(array.isClosed());
    assertFails(IllegalStateException.class, "float32[2] is closed", array::toFloatArray);
    assertFails(IllegalStateException.class, "closed", () -> Ops.add(other, array).run());
    assertFails(NullPointerException.class, "array is null", () -> Ops.add(other, null).run());
    assertHolds(other, 0, 1);
  }

  @Test
  void closingDuringAnotherThreadsCallLeavesItsResultRight() throws Exception {
    var shared = new AtomicReference<>(counting(1));
    var completed = new AtomicInteger();
    inParallel(4, () -> {
      while (completed.get() < 300) {
        try (NDArray sum = Ops.reduceSum(shared.get()).run()) {
          assertEquals(0, sum.toFloatArray()[0]);
          completed.incrementAndGet();
        } catch (IllegalStateException closedFirst) {
          assertContains(closedFirst.getMessage(), "closed");
        }
        shared.getAndSet(NDArray.zeros(DataType.FLOAT32, 1 << 20)).close();
        // Takes over and spoils the memory, if it was freed too early.
        try (NDArray successor = NDArray.zeros(DataType.FLOAT32, 1 << 20); NDArray one = NDArray.of(new float[] {1})) {
          successor.assign(one);
        }
      }
      return null;
    });
  }
}
