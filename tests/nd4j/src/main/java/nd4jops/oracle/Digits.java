package nd4jops.oracle;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.autodiff.samediff.TrainingConfig;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;
import org.nd4j.linalg.learning.config.Adam;

/** Trains the demo's classifier of 8x8 handwritten digits. */
final class Digits {
  private static final int CLASSES = 10;
  private static final int HELD_OUT = 360;
  private static final int EPOCHS = 30;
  private static final int BATCH = 32;

  private Digits() {}

  /** Reads what export_digits.py wrote to {@code data}; writes the model and the held-out set to {@code out}. */
  static void train(Path data, Path out) throws IOException {
    INDArray images = Tensors.read(data.resolve("images.npy"));
    INDArray labels = Tensors.read(data.resolve("labels.npy"));
    Random random = new Random(3);
    List<Integer> order = new ArrayList<>(IntStream.range(0, (int) labels.length()).boxed().toList());
    Collections.shuffle(order, random);
    List<Integer> heldOut = order.subList(0, HELD_OUT);
    List<Integer> training = order.subList(HELD_OUT, order.size());

    SameDiff sd = model();
    INDArray oneHot =
        rows(Nd4j.eye(CLASSES).castTo(DataType.FLOAT), Arrays.stream(labels.toIntVector()).boxed().toList());
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(training, random);
      for (int start = 0; start + BATCH <= training.size(); start += BATCH) {
        List<Integer> batch = training.subList(start, start + BATCH);
        sd.fit(new DataSet(rows(images, batch), rows(oneHot, batch)));
      }
    }

    INDArray testImages = rows(images, heldOut);
    INDArray testLabels = rows(labels, heldOut);
    INDArray probabilities = sd.outputSingle(Map.of("input", testImages), "probabilities");
    sd.save(out.resolve("digits.fb").toFile(), false);
    Tensors.write(out.resolve("images.npy"), testImages);
    Tensors.write(out.resolve("labels.npy"), testLabels);
    Tensors.write(out.resolve("probabilities.npy"), probabilities);
    int correct = probabilities.argMax(1).eq(testLabels).castTo(DataType.INT32).sumNumber().intValue();
    System.out.println(correct + " of " + HELD_OUT + " held-out digits are classified correctly");
  }

  private static SameDiff model() {
    SameDiff sd = SameDiff.create();
    Layers layers = new Layers(sd);
    SDVariable x = sd.placeHolder("input", DataType.FLOAT, -1, 1, 8, 8);
    x = layers.maxPool(layers.relu(layers.convWithBias(x, 1, 16, 3, 1)), 2, 2, 0);
    x = layers.maxPool(layers.relu(layers.convWithBias(x, 16, 32, 3, 1)), 2, 2, 0);
    x = layers.relu(layers.dense(x.reshape(-1, 128), 128, 64));
    SDVariable logits = layers.classifier(x, 64, CLASSES).rename("logits");
    sd.nn().softmax("probabilities", logits);

    SDVariable label = sd.placeHolder("label", DataType.FLOAT, -1, CLASSES);
    sd.loss().softmaxCrossEntropy("loss", label, logits, null);
    sd.setTrainingConfig(TrainingConfig.builder()
            .updater(new Adam(2e-3))
            .dataSetFeatureMapping("input")
            .dataSetLabelMapping("label")
            .build());
    return sd;
  }

  private static INDArray rows(INDArray tensor, List<Integer> indices) {
    return Nd4j.concat(
        0, indices.stream().map(i -> tensor.get(NDArrayIndex.interval(i, i + 1))).toArray(INDArray[] ::new));
  }
}
