package nd4jops.oracle;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The whole set of fixtures, by file name. */
final class Fixtures {
  private final Map<String, Fixture> files = new TreeMap<>();

  private Fixtures() {}

  static void write(Path directory) {
    Fixtures all = new Fixtures();
    PoolingCases.addTo(all);
    ConvolutionCases.addTo(all);
    ResamplingCases.addTo(all);
    LayerCases.addTo(all);
    ShapeCases.addTo(all);
    ElementwiseCases.addTo(all);
    ReductionCases.addTo(all);
    for (Network network : Network.values()) {
      network.addTo(all);
    }
    all.files.forEach((name, fixture) -> fixture.save(directory.resolve(name + ".fb")));
  }

  Fixture file(String name) {
    return files.computeIfAbsent(name, unused -> new Fixture());
  }
}
