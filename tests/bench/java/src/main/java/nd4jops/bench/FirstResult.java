package nd4jops.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import nd4jops.Model;
import nd4jops.NDArray;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Programs that load the demo model, classify its images and print one probability. */
final class FirstResult {
  private static final String MODEL = "examples/digits/digits.fb";
  private static final String IMAGES = "examples/digits/images.npy";

  private FirstResult() {}

  static final class Ours {
    public static void main(String[] args) {
      Map<String, NDArray> feeds = Map.of("input", NDArray.loadNpy(Path.of(IMAGES)));
      System.out.println(Model.load(Path.of(MODEL)).output(feeds, "probabilities").toFloatArray()[0]);
    }
  }

  static final class Theirs {
    public static void main(String[] args) throws IOException {
      Map<String, INDArray> feeds = Map.of("input", Nd4j.createFromNpyFile(new File(IMAGES)));
      System.out.println(SameDiff.fromFlatFile(new File(MODEL)).outputSingle(feeds, "probabilities").getFloat(0));
    }
  }
}
