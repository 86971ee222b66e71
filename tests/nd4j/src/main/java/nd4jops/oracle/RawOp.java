package nd4jops.oracle;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ops.DynamicCustomOp;

/** A node with literal argument lists, for the forms that ND4J's Java configurations cannot express. */
final class RawOp extends DynamicCustomOp {
  private int outputCount = 1;
  private DataType outputType;

  RawOp(String name, SDVariable... inputs) {
    // The constructor that joins a graph asks for the op's name before it has stored it.
    super(name);
    setSameDiff(inputs[0].getSameDiff());
    setOwnName(sameDiff.getOpName(name));
    sameDiff.putOpForId(getOwnName(), this);
    sameDiff.addArgsFor(inputs, this);
    outputType = inputs[0].dataType();
  }

  RawOp ints(long... values) {
    addIArgument(values);
    return this;
  }

  RawOp floats(double... values) {
    addTArgument(values);
    return this;
  }

  RawOp bools(boolean... values) {
    addBArgument(values);
    return this;
  }

  RawOp types(DataType... values) {
    addDArgument(values);
    return this;
  }

  /** Sets the outputs' type where it is not that of the first input. */
  RawOp giving(DataType type) {
    outputType = type;
    return this;
  }

  SDVariable[] results(int count) {
    outputCount = count;
    return outputVariables();
  }

  SDVariable result() {
    return results(1)[0];
  }

  /** The default copies the arguments into properties of types that ND4J's own loader rejects. */
  @Override
  public Map<String, Object> propertiesForFunction() {
    return Map.of();
  }

  @Override
  public int getNumOutputs() {
    return outputCount;
  }

  @Override
  public List<DataType> calculateOutputDataTypes(List<DataType> inputTypes) {
    return Collections.nCopies(outputCount, outputType);
  }
}
