import java.nio.file.Path;
import java.util.Map;
import nd4jops.Model;
import nd4jops.NDArray;
import nd4jops.Ops;

/** Classifies handwritten digits with a network that ND4J trained. Run it from the project's root. */
public class Classify {
  public static void main(String[] args) {
    Path folder = Path.of(args.length > 0 ? args[0] : "examples/digits");
    long[] answers;
    try (Model model = Model.load(folder.resolve("digits.fb"));
        NDArray images = NDArray.loadNpy(folder.resolve("images.npy"));
        NDArray scores = model.output(Map.of("input", images), "probabilities");
        NDArray digits = Ops.argmax(scores).axes(1).run()) {
      answers = digits.toLongArray();
    }

    try (NDArray labels = NDArray.loadNpy(folder.resolve("labels.npy"))) {
      long[] truth = labels.toLongArray();
      int correct = 0;
      for (int image = 0; image < truth.length; image++) {
        if (answers[image] == truth[image]) correct++;
        if (image < 4) System.out.println("Image " + image + " is a " + answers[image] + ".");
      }
      System.out.println(correct + " of " + truth.length + " held-out images are right.");
    }
  }
}
