package nd4jops.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nd4jops.DataType;
import nd4jops.NDArray;
import nd4jops.Ops;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the medians of Java, ND4J and C++ side by side. Arguments choose rows: cases, PREPARED or START. */
public final class Comparison {
  private static final Path WORK = Path.of("tests/bench/java/target");
  private static final String JAR = "build/java/nd4j-ops.jar";
  private static final int STARTS = 5;
  /** Java and C++ take turns and keep their best, because a shared machine's noise exceeds their difference. */
  private static final int ROUNDS = 3;

  private Comparison() {}

  public static void main(String[] args) throws Exception {
    List<String> rows = List.of(args);
    for (Case call : Case.values()) {
      if (rows.isEmpty() || rows.contains(call.name())) compare(call);
    }
    if (rows.isEmpty() || rows.contains("PREPARED")) comparePrepared();
    if (rows.isEmpty() || rows.contains("START")) compareStarts();
  }

  private static void compare(Case call) throws Exception {
    requireAgreement(call);
    double theirs = microsecondsInJmh("nd4j", call);
    double ours = Double.MAX_VALUE;
    double cpp = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      ours = Math.min(ours, microsecondsInJmh("ours", call));
      cpp = Math.min(cpp, microsecondsInCpp(call, (int) Math.min(1e6, 2e6 / ours)));
    }
    System.out.printf("%-15s Java %9.2f us   ND4J %9.2f us (%5.1fx)   C++ %9.2f us (Java %+.1f%%)%n", call, ours,
        theirs, theirs / ours, cpp, 100 * (ours / cpp - 1));
  }

  private static void comparePrepared() throws Exception {
    double ours = 1e3 * microsecondsInJmh("prepared", Case.SMALL_MAX_POOL);
    double cpp = numberAfter("real_time",
        List.of("build/bin/nd4j-ops-bench", "--benchmark_filter=callPrepared/1/4$", "--benchmark_format=json"));
    System.out.printf("%-15s Java %9.0f ns   C++ %.0f ns (Java %+.0f ns)%n", "PREPARED", ours, cpp, ours - cpp);
  }

  private static void compareStarts() throws Exception {
    String classPath = WORK.resolve("classes") + ":" + JAR;
    String emptyCache = "-Dnd4jops.cache=" + Files.createTempDirectory(WORK, "cache");
    double first = millisecondsToFirstLine(1, emptyCache, "-cp", classPath, FirstResult.Ours.class.getName());
    double ours = millisecondsToFirstLine(STARTS, emptyCache, "-cp", classPath, FirstResult.Ours.class.getName());
    double theirs = millisecondsToFirstLine(
        STARTS, "-cp", System.getProperty("java.class.path"), FirstResult.Theirs.class.getName());
    System.out.printf("%-15s Java %9.0f ms   ND4J %9.0f ms (%5.1fx)   the first time, with extraction: %.0f ms%n",
        "START", ours, theirs, theirs / ours, first);
  }

  /** The way from ND4J into nd4j-ops, with no copy. The array must be dense, in order 'c', and not a view. */
  private static NDArray wrap(INDArray array) {
    ByteBuffer buffer = array.data().asNio().order(ByteOrder.nativeOrder());
    return NDArray.wrap(buffer, array, DataType.ofNumber(array.dataType().toInt()), array.shape());
  }

  private static void requireAgreement(Case call) {
    INDArray[] inputs = call.nd4jInputs();
    NDArray ours = call.run(Stream.of(inputs).map(Comparison::wrap).toArray(NDArray[] ::new));
    NDArray theirs = wrap(call.runInNd4j(inputs).dup('c'));
    float error = Ops.reduceNormMax(Ops.subtract(ours, theirs).run()).run().toFloatArray()[0];
    if (!ours.spec().equals(theirs.spec()) || !(error < 1e-6)) throw new AssertionError(call + " differs from ND4J");
  }

  /** A call that is too quick to time alone takes the median of the iterations' means. */
  private static double microsecondsInJmh(String benchmark, Case call) throws RunnerException {
    var options = new OptionsBuilder()
                      .include("Calls\\." + benchmark + "$")
                      .param("call", call.name())
                      .mode(call == Case.SMALL_MAX_POOL ? Mode.AverageTime : Mode.SampleTime)
                      .timeUnit(TimeUnit.MICROSECONDS)
                      .forks(1)
                      .warmupIterations(call == Case.SMALL_MAX_POOL ? 8 : 2)
                      .warmupTime(TimeValue.seconds(1))
                      .measurementIterations(5)
                      .measurementTime(TimeValue.milliseconds(400))
                      .shouldFailOnError(true)
                      .verbosity(VerboseMode.SILENT);
    return new Runner(options.build()).runSingle().getPrimaryResult().getStatistics().getPercentile(50);
  }

  private static double microsecondsInCpp(Case call, int repeats) throws IOException {
    List<String> command = new ArrayList<>(List.of("build/bin/nd4j-ops", "op", call.op));
    for (NDArray input : call.inputs()) {
      Path file = WORK.resolve("input" + command.size() + ".npy");
      input.saveNpy(file);
      command.add(file.toString());
    }
    command.addAll(List.of("--iargs=" + Arrays.toString(call.iArgs), "--repeat=" + repeats, "--json"));
    return numberAfter("median_us", command);
  }

  /** Runs a program that prints JSON, and reads the number under a key. */
  private static double numberAfter(String key, List<String> command) throws IOException {
    String json = new String(new ProcessBuilder(command).start().getInputStream().readAllBytes());
    Matcher number = Pattern.compile('"' + key + "\": *([-+.e0-9]+)").matcher(json);
    if (!number.find()) throw new IOException(command + " printed no " + key);
    return Double.parseDouble(number.group(1));
  }

  private static double millisecondsToFirstLine(int runs, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, System.getProperty("java.home") + "/bin/java");
    double[] times = new double[runs];
    for (int run = 0; run < runs; run++) {
      long start = System.nanoTime();
      Process process = new ProcessBuilder(command).start();
      String line = process.inputReader().readLine();
      times[run] = (System.nanoTime() - start) / 1e6;
      if (process.waitFor() != 0 || line == null) throw new IOException(command + " failed");
    }
    Arrays.sort(times);
    return times[runs / 2];
  }
}
