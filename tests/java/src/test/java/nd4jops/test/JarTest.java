package nd4jops.test;

import static nd4jops.test.Support.*;
import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import nd4jops.Registry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarTest {
  private static final Path JAR = Path.of("build/java/nd4j-ops.jar");
  private static final List<String> GLIBC_AND_CXX_RUNTIME =
      List.of("ld-linux", "libc.", "libm.", "libdl.", "librt.", "libpthread.", "libstdc++.", "libgcc_s.", "vdso");

  @TempDir Path cache;

  /** Uses the library twice, and prints how each attempt ended. */
  static final class Probe {
    public static void main(String[] args) {
      for (int attempt = 0; attempt < 2; attempt++) {
        try {
          System.out.println(Registry.describe("relu").name());
        } catch (UnsatisfiedLinkError failure) {
          System.out.println(failure.getMessage().replace('\n', ' '));
        }
      }
    }
  }

  private Process startProbe() throws IOException {
    return startJava("-Dnd4jops.cache=" + cache, Probe.class.getName());
  }

  private void assertBothAttemptsSay(String part, Process probe) throws Exception {
    List<String> lines = finish(probe).output().lines().toList();
    assertEquals(2, lines.size(), lines::toString);
    for (String line : lines) assertContains(line, part);
  }

  @Test
  void theExampleRunsFromTheJarAlone() throws Exception {
    Finished example = finish(startJava("-cp", JAR.toString(), "examples/java/Classify.java"));
    assertContains(example.output(), "355 of 360");
    assertFalse(example.output().contains("WARNING"), example.output());
  }

  @Test
  void isSmallAndCreditsWhatItBundles() throws IOException {
    assertTrue(Files.size(JAR) <= 20_000_000);
    try (JarFile jar = new JarFile(JAR.toFile())) {
      for (String library : List.of("fmt", "gomp", "hwy", "openblas", "protobuf", "stdc++")) {
        assertTrue(
            jar.stream().anyMatch(entry -> entry.getName().startsWith("META-INF/licenses/lib" + library)), library);
      }
    }
  }

  @Test
  void isExtractedOnceByRacingProcessesAndRepaired() throws Exception {
    for (Process probe : List.of(startProbe(), startProbe(), startProbe())) assertBothAttemptsSay("relu", probe);
    Path folder;
    try (Stream<Path> folders = Files.list(cache)) {
      folder = folders.reduce((first, second) -> fail("two folders")).orElseThrow();
    }
    assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)));

    Path jni = folder.resolve("libnd4j-ops-jni.so");
    for (String needed : finish(new ProcessBuilder("ldd", jni.toString()).start()).output().lines().toList()) {
      assertTrue(
          needed.contains(folder.toString()) || GLIBC_AND_CXX_RUNTIME.stream().anyMatch(needed::contains), needed);
    }

    Path untouched = folder.resolve("libnd4j-ops.so.0");
    Object identity = Files.getAttribute(untouched, "unix:ino");
    Files.write(jni, new byte[100]);
    assertBothAttemptsSay("relu", startProbe());
    assertEquals(identity, Files.getAttribute(untouched, "unix:ino"));

    Files.write(untouched, new byte[(int) Files.size(untouched)]);
    assertBothAttemptsSay("invalid ELF header", startProbe());
  }

  @Test
  void aFailureToLoadNamesItsCauseEveryTime() throws Exception {
    Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("rwxrwxrwx"));
    assertBothAttemptsSay("other users can write to " + cache, startProbe());
    assertBothAttemptsSay("no native file 'index' for linux-vax", startJava("-Dos.arch=vax", Probe.class.getName()));
  }

  @Test
  void aSecondClassLoaderSharesTheRegistry() throws Exception {
    Registry.loadPlugin(Path.of("build/lib/libsnake.so"));
    try (var loader = new URLClassLoader(new URL[] {JAR.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      Class<?> registry = loader.loadClass(Registry.class.getName());
      assertNotSame(Registry.class, registry);
      assertEquals(Registry.listOps(), registry.getMethod("listOps").invoke(null));
    }
  }
}
