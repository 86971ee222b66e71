package nd4jops;

import java.util.List;

/** A call that was checked once, to run many times into arrays that exist already. See {@link OpCall#prepare}. */
public final class PreparedOp extends NativeResource {
  private final String op;
  private final List<ArraySpec> outputSpecs;

  PreparedOp(String op, Reply reply, long constantBytes, Object[] constantOwners) {
    super(Handle.Kind.PREPARED_OP, reply.integer(), constantBytes, constantOwners);
    this.op = op;
    outputSpecs = reply.list(Reply::spec);
  }

  /** The types and shapes that the outputs must have. */
  public List<ArraySpec> outputSpecs() {
    return outputSpecs;
  }

  /** New arrays to run into. */
  public Outputs allocateOutputs() {
    return new Outputs(outputSpecs.stream().map(NDArray::zeros).toArray(NDArray[] ::new));
  }

  /** Runs an op that has one input and one output. */
  public void run(NDArray input, NDArray output) {
    run(new NDArray[] {input}, new NDArray[] {output}, Launch.DEFAULT);
  }

  /** Throws if an array differs in type or shape from the prepared one, or if an output overlaps an input. */
  public void run(List<NDArray> inputs, List<NDArray> outputs) {
    run(inputs, outputs, Launch.DEFAULT);
  }

  /** The same on a chosen device or number of threads. */
  public void run(List<NDArray> inputs, List<NDArray> outputs, Launch launch) {
    run(inputs.toArray(NDArray[] ::new), outputs.toArray(NDArray[] ::new), launch);
  }

  void run(NDArray[] inputs, NDArray[] outputs, Launch launch) {
    try (Request request = new Request()) {
      Reply.of(Native.runPrepared(request.resource(this).arrays(inputs).arrays(outputs).launch(launch).words()));
    }
  }

  @Override
  public String toString() {
    return "the prepared " + op;
  }
}
