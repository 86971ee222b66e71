package nd4jops.bench;

import nd4jops.NDArray;
import nd4jops.Ops;
import nd4jops.PreparedOp;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A call by name builds the op, checks it, allocates its output, runs, and frees the output. */
public class Calls {
  @State(Scope.Thread)
  public static class Ours {
    @Param public Case call;
    NDArray[] inputs;

    @Setup
    public void makeInputs() {
      inputs = call.inputs();
    }
  }

  @State(Scope.Thread)
  public static class Theirs {
    @Param public Case call;
    INDArray[] inputs;

    @Setup
    public void makeInputs() {
      inputs = call.nd4jInputs();
    }
  }

  /** The same call as callPrepared/1/4 in call_bench.cpp. */
  @State(Scope.Thread)
  public static class Prepared {
    final NDArray x = Case.SMALL_MAX_POOL.inputs()[0];
    final PreparedOp op = Ops.maxPool(x, 2, 2).strides(2, 2).prepare();
    final NDArray y = op.allocateOutputs().get(0);
  }

  @Benchmark
  public void ours(Ours state) {
    state.call.run(state.inputs).close();
  }

  @Benchmark
  public void nd4j(Theirs state) {
    state.call.runInNd4j(state.inputs).close();
  }

  @Benchmark
  public void prepared(Prepared state) {
    state.op.run(state.x, state.y);
  }
}
