package nd4jops;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A SameDiff or ONNX graph, ready to run. It never changes, so any number of threads may run it at once; they share
 * the cores. The content decides the format, and need not be trusted. Load any plug-ins that it needs first.
 */
public final class Model extends NativeResource {
  /**
   * A variable to feed.
   *
   * @param shape empty if even the rank is free; a size is -1 if each run chooses it
   */
  public record Input(String name, DataType type, Optional<List<Long>> shape) {
    static Input read(Reply reply) {
      String name = reply.text();
      DataType type = reply.type();
      int rank = reply.count();
      if (rank < 0) return new Input(name, type, Optional.empty());
      return new Input(name, type, Optional.of(ArraySpec.of(type, reply.integers(rank)).shape()));
    }
  }

  /**
   * How to load a model.
   *
   * @param memoryLimit a run whose arrays would need more bytes is refused; 0 means half of the machine's memory
   * @param maxPlans how many sets of input shapes and outputs keep their plans; 0 means 16
   * @param optimize whether graph passes rewrite each plan for speed
   */
  public record Options(long memoryLimit, int maxPlans, boolean optimize) {
    /** Right for nearly all uses. */
    public static final Options DEFAULT = new Options(0, 0, true);

    private Request toRequest() {
      return new Request().integer(memoryLimit).integer(maxPlans).flag(optimize);
    }
  }

  private final List<Input> inputs;
  private final List<String> outputs;

  private Model(long fileSize, Reply reply) {
    super(Handle.Kind.MODEL, reply.integer(), fileSize, null);
    inputs = reply.list(Input::read);
    outputs = reply.list(Reply::text);
  }

  /** Loads a file. */
  public static Model load(Path file) {
    return load(file, Options.DEFAULT);
  }

  /** The same with options. */
  public static Model load(Path file, Options options) {
    return new Model(file.toFile().length(), Reply.of(Native.loadModel(options.toRequest().path(file).words())));
  }

  /** Loads a file's content, and keeps no reference to it. */
  public static Model load(byte[] bytes) {
    return load(bytes, Options.DEFAULT);
  }

  /** The same with options. */
  public static Model load(byte[] bytes, Options options) {
    return new Model(bytes.length, Reply.of(Native.modelFromBytes(options.toRequest().words(), bytes)));
  }

  /** Loads the rest of a stream, such as a resource, and leaves it open. */
  public static Model load(InputStream stream) throws IOException {
    return load(stream.readAllBytes());
  }

  /** The variables to feed. A run needs only those on which its outputs depend. */
  public List<Input> inputs() {
    return inputs;
  }

  /** The names of the default outputs. */
  public List<String> outputs() {
    return outputs;
  }

  /** Computes one variable: {@code model.output(Map.of("input", images), "probabilities")}. */
  public NDArray output(Map<String, NDArray> feeds, String name) {
    return run(feeds, name).keepFirst();
  }

  /** Computes any variables, intermediate ones too, in the order asked for. No names means {@link #outputs()}. */
  public Outputs run(Map<String, NDArray> feeds, String... names) {
    return run(Launch.DEFAULT, feeds, names);
  }

  /** The same on a chosen device or number of threads. */
  public Outputs run(Launch launch, Map<String, NDArray> feeds, String... names) {
    // Copies, whose sizes cannot disagree with their entries.
    Map<String, NDArray> values = Map.copyOf(feeds);
    List<String> wanted = names.length == 0 ? outputs : List.of(names);
    try (Request request = new Request()) {
      request.resource(this).integer(values.size());
      for (var feed : values.entrySet()) request.text(feed.getKey()).resource(feed.getValue());
      request.integer(wanted.size());
      for (String name : wanted) request.text(name);
      return new Outputs(Reply.of(Native.runModel(request.launch(launch).words())).arrays());
    }
  }

  @Override
  public String toString() {
    return "the model with the outputs " + outputs;
  }
}
