package nd4jops.oracle;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * One graph of independent cases that carries its own answers: the constant {@code V/expected} holds ND4J's value of
 * the variable {@code V}, and {@code P/feed} the value that it was given for the placeholder {@code P}.
 */
final class Fixture {
  final SameDiff sd = SameDiff.create();
  private final Map<String, INDArray> feeds = new HashMap<>();

  /** A constant in [-2, 2). Cases that ask for the same role and shape share it, which keeps the files small. */
  SDVariable random(String role, long... shape) {
    return between(role, -2, 2, shape);
  }

  SDVariable between(String role, double low, double high, long... shape) {
    String name = role + Arrays.stream(shape).mapToObj(Long::toString).collect(Collectors.joining("x", "_", ""));
    return sd.hasVariable(name) ? sd.getVariable(name) : sd.constant(name, draw(name, low, high, shape));
  }

  /** A copy of a constant in another type. */
  SDVariable as(DataType type, SDVariable constant) {
    return sd.constant(constant.getArr().castTo(type));
  }

  long[] shapeOf(SDVariable checked) {
    return sd.getVariable(checked.name() + "/expected").getArr().shape();
  }

  SDVariable ints(int... values) {
    return sd.constant(Nd4j.createFromArray(values));
  }

  SDVariable longs(long... values) {
    return sd.constant(Nd4j.createFromArray(values));
  }

  /** A placeholder whose first axis is dynamic. */
  SDVariable placeholder(String name, long... shape) {
    INDArray value = draw(name, -2, 2, shape);
    feeds.put(name, value);
    sd.constant(name + "/feed", value.dup());
    return sd.placeHolder(name, value.dataType(), Tensors.withDynamicBatch(shape));
  }

  /** Names a result and records ND4J's value of it. */
  SDVariable check(String name, SDVariable result) {
    return checkSameAs(name, result, result);
  }

  /** Names a result and records ND4J's value of another variable, which it must equal. */
  SDVariable checkSameAs(String name, SDVariable result, SDVariable reference) {
    SDVariable named = result.rename(name);
    sd.constant(name + "/expected", sd.outputSingle(feeds, reference.name()).dup('c'));
    return named;
  }

  SDVariable check(String name, RawOp op) {
    return check(name, op.result());
  }

  /** Checks an op of several outputs, each named {@code name_part}. */
  void check(String name, RawOp op, String... parts) {
    SDVariable[] results = op.results(parts.length).clone();
    for (int i = 0; i < parts.length; i++) {
      check(name + "_" + parts[i], results[i]);
    }
  }

  void save(Path file) {
    sd.save(file.toFile(), false);
  }

  private static INDArray draw(String name, double low, double high, long... shape) {
    return Tensors.uniform(new Random(name.hashCode()), low, high, shape);
  }
}
