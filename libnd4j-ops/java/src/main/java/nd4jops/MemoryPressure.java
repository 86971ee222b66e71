package nd4jops;

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Asks for a garbage collection when native memory has grown. The collector sees only the small Java side of an
 * unclosed array, so on its own it may never run.
 */
final class MemoryPressure {
  static final Cleaner CLEANER = Cleaner.create();

  private static final long SLACK_BYTES = Math.max(1, Long.getLong("nd4jops.slackMegabytes", 256)) << 20;
  private static final long PAUSE_NANOSECONDS = 10_000_000;

  private static final AtomicLong LIVE_BYTES = new AtomicLong();
  private static final AtomicLong LIMIT = new AtomicLong(SLACK_BYTES);

  private MemoryPressure() {}

  static void add(long bytes) {
    if (LIVE_BYTES.addAndGet(bytes) > LIMIT.get()) collect();
  }

  static void remove(long bytes) {
    LIVE_BYTES.addAndGet(-bytes);
  }

  /** The cleaner has freed something that the last collection may have counted as in use. */
  static void noteLeak() {
    LIMIT.accumulateAndGet(limitAbove(LIVE_BYTES.get()), Math::min);
  }

  /** It grows with what is in use, so a program that closes its arrays soon stops collecting. */
  private static long limitAbove(long bytesInUse) {
    return bytesInUse + Math.max(SLACK_BYTES, bytesInUse / 2);
  }

  /** Threads that allocate wait here for as long as the cleaner makes progress, so they cannot outrun it. */
  private static synchronized void collect() {
    if (LIVE_BYTES.get() <= LIMIT.get()) return;
    System.gc();
    long before;
    do {
      before = LIVE_BYTES.get();
      LockSupport.parkNanos(PAUSE_NANOSECONDS);
    } while (LIVE_BYTES.get() < before);
    LIMIT.set(limitAbove(LIVE_BYTES.get()));
  }
}
