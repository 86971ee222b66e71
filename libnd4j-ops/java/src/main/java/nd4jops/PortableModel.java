package nd4jops;

import java.io.IOException;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * A model that can travel to other JVMs, as in a Spark broadcast. However many copies of it arrive in a JVM, they
 * share one loaded {@link Model} for as long as any of them is reachable.
 */
public final class PortableModel implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Map<String, WeakReference<Model>> LOADED = new HashMap<>();

  /** The same in every copy. */
  private final String identity = UUID.randomUUID().toString();
  /** The model's file. */
  private final byte[] bytes;
  private transient Model model;

  private PortableModel(byte[] bytes) {
    this.bytes = bytes;
  }

  /** From a model's file, which is checked by the first {@link #get()}. */
  public static PortableModel read(Path file) throws IOException {
    return new PortableModel(Files.readAllBytes(file));
  }

  /** From a copy of a file's content. */
  public static PortableModel of(byte[] bytes) {
    return new PortableModel(bytes.clone());
  }

  /** This JVM's model, loaded on first use. Other tasks share it, so do not close it. */
  public Model get() {
    synchronized (LOADED) {
      LOADED.values().removeIf(reference -> reference.refersTo(null));
      WeakReference<Model> known = LOADED.get(identity);
      model = known == null ? null : known.get();
      if (model == null || model.isClosed()) {
        model = Model.load(bytes);
        LOADED.put(identity, new WeakReference<>(model));
      }
      return model;
    }
  }
}
