package nd4jops;

import java.util.AbstractList;
import java.util.RandomAccess;

/** The arrays that a call gave, in order. Closing it closes them all. */
public final class Outputs extends AbstractList<NDArray> implements RandomAccess, AutoCloseable {
  private final NDArray[] arrays;

  Outputs(NDArray[] arrays) {
    this.arrays = arrays;
  }

  @Override
  public NDArray get(int index) {
    return arrays[index];
  }

  @Override
  public int size() {
    return arrays.length;
  }

  @Override
  public void close() {
    for (NDArray array : arrays) array.close();
  }

  /** Closes the others. */
  NDArray keepFirst() {
    if (arrays.length == 0) throw new Nd4jException.BadShape("the call has no outputs");
    for (int index = 1; index < arrays.length; index++) arrays[index].close();
    return arrays[0];
  }
}
