package nd4jops.oracle;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Four image classifiers, each at full size for timing and in miniature for the fixtures. */
enum Network {
  /** Caffe's LeNet: 20 and 50 filters, then 500 units. */
  LENET(new Size(10, 10, 64, 1, 28, 28), new Size(1, 10, 3, 1, 28, 28)) {
    @Override
    SDVariable logits(Layers layers, SDVariable x, int width, int classes) {
      x = layers.maxPool(layers.relu(layers.convWithBias(x, 1, 2 * width, 5, 0)), 2, 2, 0);
      x = layers.maxPool(layers.relu(layers.convWithBias(x, 2 * width, 5 * width, 5, 0)), 2, 2, 0);
      int features = 5 * width * 4 * 4;
      x = layers.relu(layers.dense(x.reshape(-1, features), features, 50 * width));
      return layers.classifier(x, 50 * width, classes);
    }
  },

  RESNET18(new Size(64, 1000, 1, 3, 224, 224), new Size(2, 10, 2, 3, 33, 33)) {
    @Override
    SDVariable logits(Layers layers, SDVariable x, int width, int classes) {
      x = layers.maxPool(layers.relu(layers.batchNorm(layers.conv(x, 3, width, 7, 2, 3), width, 1)), 3, 2, 1);
      int in = width;
      for (int block = 0; block < 8; block++) {
        int out = width << (block / 2);
        int stride = out == in ? 1 : 2;
        SDVariable y = layers.relu(layers.batchNorm(layers.conv(x, in, out, 3, stride, 1), out, 1));
        y = layers.batchNorm(layers.conv(y, out, out, 3, 1, 1), out, 0.3);
        SDVariable shortcut = out == in ? x : layers.batchNorm(layers.conv(x, in, out, 1, stride, 0), out, 1);
        x = layers.relu(y.add(shortcut));
        in = out;
      }
      return layers.classifier(x.mean(2, 3), in, classes);
    }
  },

  /** MobileNet v1: thirteen depthwise-separable blocks. */
  MOBILENET(new Size(32, 1000, 1, 3, 224, 224), new Size(2, 10, 2, 3, 33, 33)) {
    @Override
    SDVariable logits(Layers layers, SDVariable x, int width, int classes) {
      x = layers.relu6(layers.batchNorm(layers.conv(x, 3, width, 3, 2, 1), width, 1));
      int in = width;
      for (int multiple : new int[] {2, 4, 4, 8, 8, 16, 16, 16, 16, 16, 16, 32, 32}) {
        int out = width * multiple;
        int stride = out == in || in == width ? 1 : 2;
        x = layers.relu6(layers.batchNorm(layers.depthwise(x, in, stride), in, 1));
        x = layers.relu6(layers.batchNorm(layers.conv(x, in, out, 1, 1, 0), out, 1));
        in = out;
      }
      return layers.classifier(x.mean(2, 3), in, classes);
    }
  },

  /**
   * A video classifier after C3D: four stages of a 3x3x3 convolution and a pool, the first of which keeps the frames.
   */
  VIDEO3D(new Size(32, 101, 1, 3, 16, 64, 64), new Size(2, 10, 2, 3, 8, 16, 16)) {
    @Override
    SDVariable logits(Layers layers, SDVariable x, int width, int classes) {
      int in = 3;
      for (int stage = 0; stage < 4; stage++) {
        int out = width << stage;
        x = layers.maxPool3d(layers.relu(layers.conv3d(x, in, out)), stage == 0 ? 1 : 2);
        in = out;
      }
      return layers.classifier(x.mean(2, 3, 4), in, classes);
    }
  };

  /** Every layer's channel count is a multiple of {@code width}. */
  private record Size(int width, int classes, long... input) {}

  private final Size full;
  private final Size miniature;

  Network(Size full, Size miniature) {
    this.full = full;
    this.miniature = miniature;
  }

  abstract SDVariable logits(Layers layers, SDVariable x, int width, int classes);

  void addTo(Fixtures all) {
    Fixture f = all.file("network_" + label());
    SDVariable input = f.placeholder("input", miniature.input());
    SDVariable logits = f.check("logits", logits(new Layers(f.sd), input, miniature.width(), miniature.classes()));
    f.check("output", f.sd.nn().softmax(logits));
  }

  /** Writes the full-size model, an input, and ND4J's output for it. */
  void write(Path directory) throws IOException {
    INDArray images = Tensors.uniform(new Random(2), -1, 1, full.input());
    SameDiff sd = SameDiff.create();
    SDVariable input = sd.placeHolder("input", images.dataType(), Tensors.withDynamicBatch(full.input()));
    sd.nn().softmax("output", logits(new Layers(sd), input, full.width(), full.classes()));
    sd.save(directory.resolve(label() + ".fb").toFile(), false);
    Tensors.write(directory.resolve(label() + ".input.npy"), images);
    Tensors.write(directory.resolve(label() + ".expected.npy"), sd.outputSingle(Map.of("input", images), "output"));
  }

  private String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
