package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import nd4jops.NDArray;
import nd4jops.Ops;
import nd4jops.PortableModel;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ScoreDigitsTest {
  private static final Path DIGITS = Path.of("../digits");

  /** Two executors in JVMs of their own. pom.xml keeps them on the loopback interface. */
  private static JavaSparkContext startCluster() throws IOException {
    // Spark wants this folder, but the executors get their classes from the class path.
    Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
    return new JavaSparkContext(new SparkConf()
            .setAppName("test")
            .setMaster("local-cluster[2,2,1024]")
            .set("spark.ui.enabled", "false")
            .set("spark.scheduler.minRegisteredResourcesRatio", "1")
            .set("spark.scheduler.maxRegisteredResourcesWaitingTime", "120s")
            .set("spark.cores.max", "4")
            .set("spark.executor.extraClassPath", System.getProperty("java.class.path"))
            .set("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -Xcheck:jni"));
  }

  @Test
  @Timeout(300)
  void executorsGiveNd4jsAnswersAndLoadTheModelOnceEach() throws IOException {
    try (JavaSparkContext spark = startCluster();
        NDArray expected = NDArray.loadNpy(DIGITS.resolve("probabilities.npy"));
        NDArray digits = Ops.argmax(expected).axes(1).run()) {
      Broadcast<PortableModel> model = spark.broadcast(PortableModel.read(DIGITS.resolve("digits.fb")));
      JavaRDD<float[]> images = spark.parallelize(ScoreDigits.readImages(DIGITS), 12);
      assertEquals(Arrays.stream(digits.toLongArray()).boxed().toList(), ScoreDigits.score(images, model).collect());

      List<List<Long>> processesAndModels =
          images.map(image -> List.of(ProcessHandle.current().pid(), (long) model.value().get().hashCode())).collect();
      List<Long> processes = processesAndModels.stream().distinct().map(pair -> pair.get(0)).toList();
      assertEquals(2, processes.size());
      assertEquals(2, processes.stream().distinct().count());
      assertFalse(processes.contains(ProcessHandle.current().pid()));
    }
  }
}
