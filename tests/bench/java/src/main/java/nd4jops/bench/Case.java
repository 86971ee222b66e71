package nd4jops.bench;

import java.util.Random;
import java.util.stream.Stream;
import nd4jops.CustomOp;
import nd4jops.DataType;
import nd4jops.NDArray;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.factory.Nd4j;

/** A call that both libraries take in the same words. */
public enum Case {
  SMALL_MAX_POOL("maxpool2d", new long[] {1, 1, 4, 4}, 2, 2, 2, 2, 0, 0, 1, 1, 0, 0, 0),
  MAX_POOL("maxpool2d", new long[] {8, 64, 112, 112}, 3, 3, 2, 2, 1, 1, 1, 1, 0, 0, 0),
  AVG_POOL("avgpool2d", new long[] {8, 64, 112, 112}, 2, 2, 2, 2, 0, 0, 1, 1, 0, 0, 0),
  PAD("pad", new long[] {8, 64, 56, 56}, 1),
  IM2COL("im2col", new long[] {2, 64, 56, 56}, 3, 3, 1, 1, 1, 1, 1, 1, 0);

  private static final long[] PADDINGS = {0, 0, 0, 0, 2, 2, 2, 2};

  final String op;
  final long[] iArgs;
  private final long[] shape;

  Case(String op, long[] shape, long... iArgs) {
    this.op = op;
    this.shape = shape;
    this.iArgs = iArgs;
  }

  NDArray[] inputs() {
    NDArray x = NDArray.zeros(DataType.FLOAT32, shape);
    x.copyFrom(new Random(1).doubles(x.length()).toArray());
    return this == PAD ? new NDArray[] {x, NDArray.of(PADDINGS, 4, 2)} : new NDArray[] {x};
  }

  INDArray[] nd4jInputs() {
    return Stream.of(inputs())
        .map(input
            -> input.dataType() == DataType.INT64 ? Nd4j.createFromArray(input.toLongArray()).reshape(input.shape())
                                                  : Nd4j.create(input.toFloatArray(), input.shape(), 'c'))
        .toArray(INDArray[] ::new);
  }

  NDArray run(NDArray... inputs) {
    return CustomOp.named(op).addInputs(inputs).addIntegerArguments(iArgs).run();
  }

  INDArray runInNd4j(INDArray[] inputs) {
    DynamicCustomOp call = DynamicCustomOp.builder(op).addInputs(inputs).build();
    call.addIArgument(iArgs);
    return Nd4j.exec(call)[0];
  }
}
