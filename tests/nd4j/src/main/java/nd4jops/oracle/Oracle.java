package nd4jops.oracle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.ndarray.INDArray;

/** The command line through which real ND4J writes, runs and times graphs. */
public final class Oracle {
  private static final String USAGE = "commands:\n"
      + "  fixtures DIR\n"
      + "  networks DIR\n"
      + "  time MODEL.fb INPUT.npy THREADS\n"
      + "  run MODEL.fb OUTPUT_NAME OUT.npy [NAME=FILE.npy]...\n"
      + "  digits DATA_DIR OUT_DIR";

  private Oracle() {}

  public static void main(String[] args) throws IOException {
    String command = args.length == 0 ? "" : args[0];
    if (command.equals("fixtures") && args.length == 2) {
      Fixtures.write(directory(args[1]));
    } else if (command.equals("networks") && args.length == 2) {
      for (Network network : Network.values()) {
        network.write(directory(args[1]));
      }
    } else if (command.equals("time") && args.length == 4) {
      System.out.println(Timing.measure(load(args[1]), Tensors.read(Path.of(args[2])), Integer.parseInt(args[3])));
    } else if (command.equals("run") && args.length >= 4) {
      Tensors.write(
          Path.of(args[3]), load(args[1]).outputSingle(feeds(List.of(args).subList(4, args.length)), args[2]));
    } else if (command.equals("digits") && args.length == 3) {
      Digits.train(Path.of(args[1]), directory(args[2]));
    } else {
      System.err.println(USAGE);
      System.exit(2);
    }
  }

  private static Path directory(String name) throws IOException {
    return Files.createDirectories(Path.of(name));
  }

  private static SameDiff load(String file) {
    return SameDiff.load(new File(file), false);
  }

  private static Map<String, INDArray> feeds(List<String> bindings) {
    Map<String, INDArray> feeds = new HashMap<>();
    for (String binding : bindings) {
      String[] parts = binding.split("=", 2);
      if (parts.length != 2) {
        throw new IllegalArgumentException("an input is NAME=FILE.npy, not " + binding);
      }
      feeds.put(parts[0], Tensors.read(Path.of(parts[1])));
    }
    return feeds;
  }
}
