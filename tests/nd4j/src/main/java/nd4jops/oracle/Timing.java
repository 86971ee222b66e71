package nd4jops.oracle;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.nativeblas.NativeOpsHolder;

/** Times {@code SameDiff.output} on a model with the placeholder "input" and the variable "output". */
final class Timing {
  private static final Duration WARM_UP = Duration.ofSeconds(3);
  private static final Duration MEASUREMENT = Duration.ofSeconds(3);
  private static final int LEAST_RUNS = 5;

  private Timing() {}

  static String measure(SameDiff model, INDArray input, int threads) {
    // ND4J has three thread pools: its own, OpenMP's and OpenBLAS's.
    Nd4j.getEnvironment().setMaxThreads(threads);
    Nd4j.getEnvironment().setMaxMasterThreads(threads);
    NativeOpsHolder.getInstance().getDeviceNativeOps().setOmpNumThreads(threads);
    Nd4j.factory().blas().setMaxThreads(threads);

    Runnable inference = () -> model.output(Map.of("input", input), "output");
    repeat(inference, WARM_UP);
    List<Long> nanoseconds = repeat(inference, MEASUREMENT);
    Collections.sort(nanoseconds);
    return String.format(Locale.ROOT, "{\"median_us\": %.1f, \"runs\": %d, \"threads\": %d}",
        nanoseconds.get(nanoseconds.size() / 2) / 1e3, nanoseconds.size(), threads);
  }

  private static List<Long> repeat(Runnable action, Duration duration) {
    List<Long> nanoseconds = new ArrayList<>();
    long first = System.nanoTime();
    while (nanoseconds.size() < LEAST_RUNS || System.nanoTime() - first < duration.toNanos()) {
      long start = System.nanoTime();
      action.run();
      nanoseconds.add(System.nanoTime() - start);
    }
    return nanoseconds;
  }
}
