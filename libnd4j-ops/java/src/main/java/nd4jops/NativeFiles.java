package nd4jops;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;

/** Extracts the jar's native files, once, to a folder that is named after their content and only this user's. */
final class NativeFiles {
  private static final String FOLDER_PROPERTY = "nd4jops.cache";
  private static final String PLATFORM =
      System.getProperty("os.name").toLowerCase(Locale.ROOT) + "-" + System.getProperty("os.arch");
  private static final int WRITABLE_BY_OTHERS = 0022;
  private static final int STICKY = 01000;

  private NativeFiles() {}

  /** Returns the folder that holds them. Any number of processes may do this at once. */
  static Path extract() throws IOException {
    List<String> index;
    try (InputStream stream = open("index")) {
      index = List.of(new String(stream.readAllBytes(), StandardCharsets.UTF_8).split("\n"));
    }
    int user = userId();
    Path folder = cacheFolder(user).resolve(index.get(0));
    try {
      folder = createPrivate(folder, user);
      for (String line : index.subList(1, index.size())) {
        String[] sizeAndName = line.split(" ");
        Path file = folder.resolve(sizeAndName[1]);
        if (file.toFile().length() != Long.parseLong(sizeAndName[0])) write(sizeAndName[1], file, user);
      }
      return folder;
    } catch (IOException cause) {
      throw new IOException(
          "cannot extract to " + folder + " (" + cause + "); choose another folder with -D" + FOLDER_PROPERTY, cause);
    }
  }

  private static InputStream open(String name) throws IOException {
    InputStream stream = NativeFiles.class.getResourceAsStream("/nd4jops/native/" + PLATFORM + "/" + name);
    if (stream == null) throw new FileNotFoundException("this jar has no native file '" + name + "' for " + PLATFORM);
    return stream;
  }

  private static Path cacheFolder(int user) {
    String chosen = System.getProperty(FOLDER_PROPERTY);
    if (chosen != null) return Path.of(chosen);
    Path home = Path.of(System.getProperty("user.home"));
    // Services and containers often have no home to write to. The folder is for the jar alone: one that another tool
    // made may be writable by its group, and so be refused.
    if (Files.isWritable(home)) return home.resolve(".cache/nd4j-ops-java");
    return Path.of(System.getProperty("java.io.tmpdir"), "nd4j-ops-" + user);
  }

  /** The effective user, who need not have a name. */
  private static int userId() throws IOException {
    for (String line : Files.readAllLines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1)) {
      if (line.startsWith("Uid:")) return Integer.parseUnsignedInt(line.split("\t")[2]);
    }
    throw new IOException("/proc/self/status names no user");
  }

  /** Refuses a folder in which, or in whose parent, another user could swap the code that is about to run. */
  private static Path createPrivate(Path wanted, int user) throws IOException {
    Files.createDirectories(wanted, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    Path folder = wanted.toRealPath();
    for (Path checked : List.of(folder, folder.getParent())) {
      int owner = (Integer) Files.getAttribute(checked, "unix:uid");
      int mode = (Integer) Files.getAttribute(checked, "unix:mode");
      boolean guardsEntries = (mode & WRITABLE_BY_OTHERS) == 0 || ((mode & STICKY) != 0 && !checked.equals(folder));
      if ((owner != user && owner != 0) || !guardsEntries) throw new IOException("other users can write to " + checked);
    }
    return folder;
  }

  /** The file appears whole or not at all. */
  private static void write(String name, Path file, int user) throws IOException {
    Path partial = Files.createTempFile(createPrivate(file.getParent(), user), "partial", null);
    try (InputStream source = open(name); FileChannel target = FileChannel.open(partial, StandardOpenOption.WRITE)) {
      source.transferTo(Channels.newOutputStream(target));
      target.force(false);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
