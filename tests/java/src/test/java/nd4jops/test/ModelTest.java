package nd4jops.test;

import static nd4jops.test.Support.*;
import static org.junit.jupiter.api.Assertions.*;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import nd4jops.*;
import org.junit.jupiter.api.Test;

class ModelTest {
  private static final Path FILE = DIGITS.resolve("digits.fb");

  private final Map<String, NDArray> feeds = Map.of("input", NDArray.loadNpy(DIGITS.resolve("images.npy")));
  private final float[] expected = NDArray.loadNpy(DIGITS.resolve("probabilities.npy")).toFloatArray();

  private void assertAgreesWithNd4j(Model model) {
    try (NDArray probabilities = model.output(feeds, "probabilities")) {
      assertArrayEquals(expected, probabilities.toFloatArray(), 1e-4f);
    }
  }

  @Test
  void loadsFromAPathBytesOrAStream() throws IOException {
    assertAgreesWithNd4j(Model.load(FILE));
    assertAgreesWithNd4j(Model.load(Files.readAllBytes(FILE), new Model.Options(0, 1, false)));
    try (InputStream stream = Files.newInputStream(FILE)) {
      assertAgreesWithNd4j(Model.load(stream));
    }
  }

  @Test
  void listsItsInputsAndGivesItsDefaultOutputs() {
    var input = new Model.Input("input", DataType.FLOAT32, Optional.of(List.of(-1L, 1L, 8L, 8L)));
    assertTrue(Model.load(FILE).inputs().contains(input));
    Model stored = Model.load(Path.of("examples/volumetric/volumetric.fb"));
    assertFalse(stored.outputs().isEmpty());
    assertEquals(stored.outputs().size(), stored.run(Map.of()).size());
  }

  @Test
  void failuresNameTheirCause() throws IOException {
    byte[] truncated = Arrays.copyOf(Files.readAllBytes(FILE), 1000);
    assertThrows(Nd4jException.BadFile.class, () -> Model.load(truncated));
    assertThrows(Nd4jException.BadFile.class, () -> Model.load(new byte[0]));
    assertFails(Nd4jException.Io.class, "absent.fb", () -> Model.load(Path.of("absent.fb")));
    Model model = Model.load(FILE);
    assertFails(Nd4jException.UnknownName.class, "did you mean", () -> model.output(feeds, "probabilitys"));
    assertFails(Nd4jException.BadShape.class, "[3]", () -> model.output(Map.of("input", counting(3)), "probabilities"));
    Model confined = Model.load(FILE, new Model.Options(200_000, 0, true));
    assertFails(Nd4jException.OutOfMemory.class, "limit", () -> confined.output(feeds, "probabilities"));
  }

  @Test
  void threadsShareAModelUntilOneClosesIt() throws Exception {
    Model model = Model.load(FILE);
    var runs = new AtomicInteger();
    inParallel(8, () -> {
      assertThrows(IllegalStateException.class, () -> {
        while (true) {
          assertAgreesWithNd4j(model);
          if (runs.incrementAndGet() == 100) model.close();
        }
      });
      return null;
    });
    assertTrue(runs.get() >= 100);
  }

  @Test
  void copiesOfAPortableModelShareOneLoad() throws Exception {
    var bytes = new ByteArrayOutputStream();
    PortableModel original = PortableModel.read(FILE);
    new ObjectOutputStream(bytes).writeObject(original);
    var copy = (PortableModel) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertSame(original.get(), copy.get());
    original.get().close();
    assertAgreesWithNd4j(copy.get());
  }
}
