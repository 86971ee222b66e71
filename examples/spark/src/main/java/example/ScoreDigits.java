package example;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nd4jops.Launch;
import nd4jops.Model;
import nd4jops.NDArray;
import nd4jops.Ops;
import nd4jops.Outputs;
import nd4jops.PortableModel;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/** Classifies images of digits on a cluster. The argument is the folder examples/digits. */
public final class ScoreDigits {
  private static final int SIDE = 8;
  private static final int PIXELS = SIDE * SIDE;
  private static final int BATCH = 256;

  private ScoreDigits() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    try (var spark = new JavaSparkContext(new SparkConf().setAppName("score-digits"))) {
      Broadcast<PortableModel> model = spark.broadcast(PortableModel.read(folder.resolve("digits.fb")));
      JavaRDD<Long> digits = score(spark.parallelize(readImages(folder)), model);
      System.out.println("Images of each digit: " + new TreeMap<>(digits.countByValue()));
    }
  }

  /** The digit in each image. Each executor loads the model once, and its tasks share it. */
  static JavaRDD<Long> score(JavaRDD<float[]> images, Broadcast<PortableModel> model) {
    return images.mapPartitions(partition -> classify(model.value().get(), partition));
  }

  private static Iterator<Long> classify(Model model, Iterator<float[]> images) {
    // Spark has shared out the cores already.
    Launch launch = Launch.cpu(TaskContext.get().cpus());
    List<Long> answers = new ArrayList<>();
    FloatBuffer pixels = FloatBuffer.allocate(BATCH * PIXELS);
    while (images.hasNext()) {
      pixels.clear();
      while (images.hasNext() && pixels.hasRemaining()) pixels.put(images.next());
      float[] filled = Arrays.copyOf(pixels.array(), pixels.position());
      try (NDArray batch = NDArray.of(filled, filled.length / PIXELS, 1, SIDE, SIDE);
          Outputs scores = model.run(launch, Map.of("input", batch), "probabilities");
          NDArray digits = Ops.argmax(scores.get(0)).axes(1).run(launch)) {
        for (long digit : digits.toLongArray()) answers.add(digit);
      }
    }
    return answers.iterator();
  }

  static List<float[]> readImages(Path folder) {
    try (NDArray images = NDArray.loadNpy(folder.resolve("images.npy"))) {
      float[] all = images.toFloatArray();
      return IntStream.range(0, all.length / PIXELS)
          .mapToObj(image -> Arrays.copyOfRange(all, image * PIXELS, (image + 1) * PIXELS))
          .toList();
    }
  }
}
