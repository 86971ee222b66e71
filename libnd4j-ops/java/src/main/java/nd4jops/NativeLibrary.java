package nd4jops;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Loads the native library from the jar. A failure is thrown afresh, with its cause, on every attempt. */
final class NativeLibrary {
  private static final String JNI = "libnd4j-ops-jni.so";
  private static final List<String> CXX_RUNTIME = List.of("runtime/libgcc_s.so.1", "runtime/libstdc++.so.6");

  private static volatile boolean loaded;

  private NativeLibrary() {}

  static void load() {
    if (!loaded) loadOnce();
  }

  private static synchronized void loadOnce() {
    if (loaded) return;
    try {
      loadFrom(NativeFiles.extract());
    } catch (IOException | UnsatisfiedLinkError cause) {
      throw(Error) new UnsatisfiedLinkError("cannot load nd4j-ops: " + cause).initCause(cause);
    }
    // The JVM knows a container's quota, which OpenMP does not.
    Native.limitCores(Runtime.getRuntime().availableProcessors());
    loaded = true;
  }

  private static void loadFrom(Path folder) throws IOException {
    try {
      loadFile(folder.resolve(JNI));
    } catch (UnsatisfiedLinkError failure) {
      // A process has one C++ runtime, and the host's may be newer, as other libraries may need. So ours comes second.
      if (!failure.getMessage().contains("libstdc++") && !failure.getMessage().contains("libgcc_s")) throw failure;
      for (String library : CXX_RUNTIME) loadFile(folder.resolve(library));
      loadFile(folder.resolve(JNI));
    }
  }

  private static void loadFile(Path file) throws IOException {
    try {
      System.load(file.toString());
    } catch (UnsatisfiedLinkError failure) {
      // The JVM lends a file to one class loader. A copy of the thin JNI layer still shares the library behind it.
      if (!failure.getMessage().contains("another classloader")) throw failure;
      Path copy = Files.createTempFile(file.getParent(), "copy", ".so");
      try {
        System.load(Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING).toString());
      } finally {
        Files.delete(copy);
      }
    }
  }
}
