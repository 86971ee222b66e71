package nd4jops.test;

import static nd4jops.test.Support.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import nd4jops.*;
import org.junit.jupiter.api.Test;

/** The code that docs/java.md shows and no example has. */
class GuideTest {
  @Test
  void eachWayToCallAnOpPools() {
    NDArray x = NDArray.of(new float[] {1, 2, 3, 4, 5, 6, 7, 8}, 1, 1, 2, 4);
    NDArray y = Ops.maxPool(x, 2, 2).strides(2, 2).run();

    NDArray byName = CustomOp.named("max_pool").addInputs(x).arg("kernel", 2, 2).arg("strides", 2, 2).run();
    NDArray byPosition = CustomOp.named("maxpool2d").addInputs(x).addIntegerArguments(2, 2, 2, 2).run();
    for (NDArray result : List.of(y, byName, byPosition)) assertHolds(result, 6, 8);

    float[][] frames = {new float[8], {8, 7, 6, 5, 4, 3, 2, 1}};
    float[] peaks = new float[2];
    try (PreparedOp pool = Ops.maxPool(x, 2, 2).strides(2, 2).prepare(); Outputs outputs = pool.allocateOutputs()) {
      for (float[] frame : frames) {
        x.copyFrom(frame);
        pool.run(x, outputs.get(0));
        outputs.get(0).copyTo(peaks);
      }
    }
    assertArrayEquals(new float[] {8, 6}, peaks);
  }
}
