package nd4jops.test;

import static nd4jops.test.Support.*;
import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nd4jops.*;
import org.junit.jupiter.api.Test;

class OpTest {
  private final NDArray image = counting(1, 1, 4, 4);

  @Test
  void argumentsGoByTypedMethodByNameOrByPosition() {
    assertHolds(Ops.maxPool(image, 2, 2).strides(1, 1).strides(2, 2).run(), 5, 7, 13, 15);
    assertHolds(
        CustomOp.named("max_pool").addInputs(image).arg("kernel", 2, 2).arg("strides", "2,2").run(), 5, 7, 13, 15);
    assertHolds(CustomOp.named("maxpool2d").addInputs(image).addIntegerArguments(2, 2).addIntegerArguments(2, 2).run(),
        5, 7, 13, 15);

    assertHolds(
        CustomOp.named("clipbyvalue").addInputs(counting(4)).addFloatingPointArguments(0.5, 2).run(), 0.5f, 1, 2, 2);
    assertEquals(
        2, CustomOp.named("reduce_sum").addInputs(counting(2, 2)).addBooleanArguments(true).run().shape().length);
    assertEquals(
        DataType.INT8, CustomOp.named("cast").addInputs(image).addDataTypeArguments(DataType.INT8).run().dataType());
  }

  @Test
  void typedMethodsCoverChoicesOptionalInputsAndGradients() {
    NDArray paddings = NDArray.of(new int[] {1, 2}, 1, 2);
    assertHolds(Ops.pad(counting(2), paddings).mode(Ops.Pad.Mode.WRAP).run(), 1, 0, 1, 0, 1);
    assertHolds(Ops.pad(counting(2), paddings).value(0.5).run(), 0.5f, 0, 1, 0.5f, 0.5f);
    assertHolds(Ops.pad(counting(2), paddings, NDArray.of(new float[] {7})).run(), 7, 0, 1, 7, 7);
    assertHolds(Ops.concat(counting(1), counting(2), counting(1)).run(), 0, 0, 1, 0);
    NDArray row = counting(1, 3, 1);
    assertHolds(Ops.avgPool(row, 2).layout(Layout.CHANNELS_LAST).autoPad(AutoPad.SAME_UPPER).run(), 0.5f, 1.5f, 2);
    assertHolds(Ops.maxPoolBp(counting(1, 1, 3), NDArray.of(new float[] {4, 6}, 1, 1, 2), 2).run(), 0, 4, 6);
  }

  @Test
  void aCallCanHaveManyOutputs() {
    try (Outputs pooled = Ops.maxPool(image, 4, 2).indices(Ops.MaxPool.Indices.PLANE).runAll(Launch.cpu(2))) {
      assertArrayEquals(new long[] {13, 14, 15}, pooled.get(1).toLongArray());
    }
    Outputs parts = Ops.split(counting(300), 300).runAll();
    assertHolds(parts.get(299), 299);
    assertHolds(Ops.reduceSum(Ops.concat(parts.toArray(NDArray[] ::new)).run()).run(), 299 * 150);
    parts.close();
    assertTrue(parts.stream().allMatch(NDArray::isClosed));
  }

  @Test
  void shapesAreInferredWithoutData() {
    NDArray huge = NDArray.withoutData(DataType.FLOAT16, 1 << 20, 64, 224, 224);
    assertEquals(List.of(ArraySpec.of(DataType.FLOAT16, 1 << 20, 64, 112, 112)),
        Ops.maxPool(huge, 2, 2).strides(2, 2).inferShapes());
  }

  @Test
  void aPreparedOpIsSharedByThreadsAndChecksItsArrays() throws Exception {
    PreparedOp pool = Ops.maxPool(image, 2, 2).strides(2, 2).prepare();
    inParallel(4, () -> {
      try (Outputs outputs = pool.allocateOutputs()) {
        for (int run = 0; run < 1000; run++) pool.run(List.of(image), outputs);
        assertHolds(outputs.get(0), 5, 7, 13, 15);
      }
      return null;
    });
    assertFails(Nd4jException.BadShape.class, "float32[1, 1, 2, 2]", () -> pool.run(image, counting(3)));
    pool.close();
    assertFails(IllegalStateException.class, "max_pool is closed", () -> pool.run(image, image));

    NDArray weights = counting(2, 1);
    PreparedOp product = Ops.matmul(counting(1, 2), weights).prepare(weights);
    Outputs result = product.allocateOutputs();
    product.run(List.of(NDArray.of(new float[] {5, 3}, 1, 2), weights), result, Launch.cpu(1));
    assertHolds(result.get(0), 3);
    assertFails(Nd4jException.BadArgument.class, "constant",
        () -> product.run(List.of(counting(1, 2), counting(2, 1)), result));
    assertFails(Nd4jException.BadArgument.class, "not an input", () -> Ops.relu(image).prepare(weights));
  }

  @Test
  void changingAConstantThatShapedTheOutputIsAnErrorAndNoCrash() {
    NDArray x = NDArray.zeros(DataType.FLOAT32, 1 << 20, 2);
    NDArray axes = NDArray.of(new int[] {0});
    PreparedOp sum = Ops.reduceSum(x, axes).prepare(axes);
    Outputs sums = sum.allocateOutputs();
    sum.run(List.of(x, axes), sums);
    assertHolds(sums.get(0), 0, 0);
    axes.copyFrom(new int[] {1});
    assertFails(Nd4jException.BadShape.class, "prepared as float32[2]", () -> sum.run(List.of(x, axes), sums));
  }

  @Test
  void eachKindOfFailureHasItsException() {
    assertFails(Nd4jException.UnknownName.class, "did you mean 'max_pool'", CustomOp.named("max_pooll")::run);
    assertFails(Nd4jException.UnknownName.class, "größe😀", CustomOp.named("größe😀")::run);
    assertFails(Nd4jException.BadArgument.class, "character 0", CustomOp.named("relu\0").addInputs(image)::run);
    assertFails(Nd4jException.BadArgument.class, "strides", Ops.maxPool(image, 2, 2).strides(0, 1)::run);
    assertFails(Nd4jException.BadShape.class, "max_pool: ", Ops.maxPool(image, 5, 5)::run);
    assertFails(Nd4jException.BadType.class, "bool", Ops.maxPool(NDArray.zeros(DataType.BOOL, 1, 1, 2), 2)::run);
    assertFails(Nd4jException.Unsupported.class, "strings", Ops.cast(image).type(50)::run);
    assertFails(Nd4jException.BadArgument.class, "threads", () -> Ops.relu(image).run(Launch.cpu(-1)));
  }

  @Test
  void aGpuGivesTheResultOrSaysWhyNot() {
    try {
      assertHolds(Ops.maxPool(image, 4, 4).run(Launch.cuda()), 15);
    } catch (Nd4jException.DeviceFailed absent) {
      assertContains(absent.getMessage(), "CUDA");
    }
  }

  @Test
  void opsAreListedAndDescribed() {
    assertTrue(Registry.listOps().containsAll(List.of("col2im", "max_pool_bp")));
    OpInfo pool = Registry.describe("max_pool");
    assertEquals("x -> y, [indices]", pool.signature());
    assertEquals(OpInfo.Kind.LIST, pool.arguments().get(0).kind());
    assertEquals(Optional.empty(), pool.arguments().get(0).fallback());
    assertEquals(Optional.of("explicit"), pool.arguments().get(4).fallback());
  }

  @Test
  void aPluginThatWasLinkedToTheSharedLibraryLoads() {
    Registry.loadPlugin(Path.of("build/lib/libsnake.so"));
    assertHolds(CustomOp.named("snake").addInputs(counting(2)).arg("frequency", 1.0).run(), 0, 1.708073f);
    assertFails(Nd4jException.BadFile.class, "LICENSE", () -> Registry.loadPlugin(Path.of("LICENSE")));
    assertFails(Nd4jException.BadFile.class, "LICENSE", () -> Registry.loadOverridingPlugin(Path.of("LICENSE")));
  }
}
