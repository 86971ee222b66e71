package nd4jops.test;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import nd4jops.DataType;
import nd4jops.NDArray;
import org.junit.jupiter.api.function.Executable;

final class Support {
  static final Path DIGITS = Path.of("examples/digits");

  record Finished(int status, String output) {}

  private Support() {}

  /** 0, 1, 2, ... as float32. */
  static NDArray counting(long... shape) {
    NDArray array = NDArray.zeros(DataType.FLOAT32, shape);
    array.copyFrom(IntStream.range(0, (int) array.length()).toArray());
    return array;
  }

  static void assertHolds(NDArray array, float... values) {
    assertArrayEquals(values, array.toFloatArray(), 1e-5f);
  }

  static void assertContains(String text, String part) {
    assertTrue(text.contains(part), () -> "'" + part + "' is not in: " + text);
  }

  static void assertFails(Class<? extends Throwable> type, String part, Executable call) {
    assertContains(assertThrows(type, call).getMessage(), part);
  }

  static void inParallel(int threads, Callable<Void> task) throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Void> result : pool.invokeAll(Collections.nCopies(threads, task))) result.get();
    } finally {
      pool.shutdown();
    }
  }

  /** Starts another JVM with the tests' class path and cache, unless the arguments choose others. */
  static Process startJava(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-Xcheck:jni", "-cp",
        System.getProperty("java.class.path"), "-Dnd4jops.cache=" + System.getProperty("nd4jops.cache")));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  static Finished finish(Process process) throws IOException, InterruptedException {
    String output = new String(process.getInputStream().readAllBytes());
    return new Finished(process.waitFor(), output);
  }
}
