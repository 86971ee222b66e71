package nd4jops.oracle;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Seeded float tensors and .npy files. */
final class Tensors {
  private Tensors() {}

  /** Draws from java.util.Random, whose sequence is the same on every platform. */
  static INDArray uniform(Random random, double low, double high, long... shape) {
    float[] values = new float[Math.toIntExact(length(shape))];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (low + (high - low) * random.nextDouble());
    }
    return Nd4j.createFromArray(values).reshape(shape);
  }

  static long length(long... shape) {
    return Arrays.stream(shape).reduce(1, Math::multiplyExact);
  }

  static long[] join(long[]... lists) {
    return Arrays.stream(lists).flatMapToLong(Arrays::stream).toArray();
  }

  static long[] list(long... values) {
    return values;
  }

  static long[] withDynamicBatch(long... shape) {
    return join(list(-1), Arrays.copyOfRange(shape, 1, shape.length));
  }

  static INDArray read(Path file) {
    return Nd4j.createFromNpyFile(file.toFile());
  }

  static void write(Path file, INDArray tensor) throws IOException {
    Nd4j.writeAsNumpy(tensor.dup('c'), file.toFile());
  }
}
