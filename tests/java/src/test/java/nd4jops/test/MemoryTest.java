package nd4jops.test;

import static nd4jops.test.Support.*;
import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nd4jops.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
  /** Makes calls whose outputs have a given length, and prints the peak of resident memory in kilobytes. */
  static final class Calls {
    public static void main(String[] args) throws IOException {
      NDArray x = NDArray.zeros(DataType.FLOAT32, Long.parseLong(args[1]));
      boolean closes = Boolean.parseBoolean(args[2]);
      for (int call = Integer.parseInt(args[0]); call > 0; call--) {
        NDArray y = Ops.relu(x).run();
        if (closes) y.close();
      }
      for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
        if (line.startsWith("VmHWM")) System.out.print(line.replaceAll("\\D", ""));
      }
    }
  }

  /** Each case allocates 4 GB in all. In the last the heap stays idle, so only the library can ask for a collection. */
  @ParameterizedTest
  @CsvSource({"1000000, 1000, true", "1000000, 1000, false", "1000, 1000000, false"})
  void residentMemoryStaysBounded(String calls, String length, String closes) throws Exception {
    Finished child = finish(startJava("-Xmx128m", Calls.class.getName(), calls, length, closes));
    assertEquals(0, child.status(), child.output());
    assertTrue(Long.parseLong(child.output()) < 800_000, child.output() + " kB");
  }
}
