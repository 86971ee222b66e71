package nd4jops;

/**
 * Where a call runs.
 *
 * @param device the kind of processor
 * @param threads the most CPU threads that the call uses; 0 means the cores that other calls leave idle
 */
public record Launch(Device device, int threads) {
  /** In the order of the C API's numbers. */
  public enum Device { CPU, CUDA }

  /** On the CPU, with the cores that other calls leave idle. */
  public static final Launch DEFAULT = cpu(0);

  /** On the CPU, with at most this many threads. */
  public static Launch cpu(int threads) {
    return new Launch(Device.CPU, threads);
  }

  /** On the GPU, if the library was built with CUDA. */
  public static Launch cuda() {
    return new Launch(Device.CUDA, 0);
  }
}
