package nd4jops;

import java.util.concurrent.atomic.AtomicInteger;

/** A native object, which is freed once it is closed and no call is using it. */
final class Handle implements Runnable {
  enum Kind { ARRAY, PREPARED_OP, MODEL }

  private static final int CLOSED = Integer.MIN_VALUE;

  final long address;
  private final Kind kind;
  private final long bytes;
  /** The number of calls in progress, with the CLOSED bit. */
  private final AtomicInteger state = new AtomicInteger();
  /** The Java objects whose memory the native one points into. */
  private volatile Object owner;

  Handle(Kind kind, long address, long bytes, Object owner) {
    this.kind = kind;
    this.address = address;
    this.bytes = bytes;
    if (owner != null) this.owner = owner;
  }

  /** Only valid between acquire() and release(). */
  Object owner() {
    return owner;
  }

  /** Whether it was still open. If so, it stays valid until release(). */
  boolean acquire() {
    for (int seen = state.get(); seen >= 0; seen = state.get()) {
      if (state.compareAndSet(seen, seen + 1)) return true;
    }
    return false;
  }

  void release() {
    if (state.decrementAndGet() == CLOSED) free();
  }

  boolean isClosed() {
    return state.get() < 0;
  }

  /** Whether this call was the one to close it. */
  boolean close() {
    for (int seen = state.get(); seen >= 0; seen = state.get()) {
      if (!state.compareAndSet(seen, seen | CLOSED)) continue;
      if (seen == 0) free();
      return true;
    }
    return false;
  }

  /** For the cleaner. */
  @Override
  public void run() {
    if (close()) MemoryPressure.noteLeak();
  }

  private void free() {
    switch (kind) {
      case ARRAY -> Native.freeArray(address);
      case PREPARED_OP -> Native.freePrepared(address);
      case MODEL -> Native.freeModel(address);
    }
    if (owner != null) owner = null;
    MemoryPressure.remove(bytes);
  }
}
