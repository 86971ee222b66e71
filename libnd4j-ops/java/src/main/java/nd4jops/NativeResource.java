package nd4jops;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;

/**
 * Something that holds native memory. Closing frees it at once; otherwise it is freed after garbage collection. Any
 * number of threads may share it.
 */
public abstract sealed class NativeResource implements AutoCloseable permits NDArray, PreparedOp, Model {
  /** Roughly what the smallest native object costs, with its Java side. */
  private static final long OVERHEAD_BYTES = 640;

  private final Handle handle;
  private final Cleaner.Cleanable cleanable;

  NativeResource(Handle.Kind kind, long address, long bytes, Object owner) {
    handle = new Handle(kind, address, bytes + OVERHEAD_BYTES, owner);
    cleanable = MemoryPressure.CLEANER.register(this, handle);
    MemoryPressure.add(bytes + OVERHEAD_BYTES);
  }

  /**
   * Frees the memory, as soon as any calls that other threads are making with it have ended. Later calls throw an
   * {@link IllegalStateException}. Closing again does nothing.
   */
  @Override
  public final void close() {
    if (handle.close()) cleanable.clean();
  }

  /** Whether it has been closed. */
  public final boolean isClosed() {
    return handle.isClosed();
  }

  final Handle acquire() {
    if (!handle.acquire()) throw new IllegalStateException(this + " is closed");
    // Or else the cleaner could close it just before the line above.
    Reference.reachabilityFence(this);
    return handle;
  }

  /** Only valid while a request holds this resource. */
  final Object owner() {
    return handle.owner();
  }
}
