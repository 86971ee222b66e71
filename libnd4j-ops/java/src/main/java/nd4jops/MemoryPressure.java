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
  private static final long PAUSE_NANOSECONDS = 5_000_000;
  private static final int PAUSES_BEFORE_GIVING_UP = 20;

  private static final AtomicLong LIVE_BYTES = new AtomicLong();
  private static volatile long limit = SLACK_BYTES;

  private MemoryPressure() {}

  static void add(long bytes) {
    if (LIVE_BYTES.addAndGet(bytes) > limit)
      collect();
  }

  static void remove(long bytes) {
    LIVE_BYTES.addAndGet(-bytes);
  }

  /** Other threads that allocate wait here, so they cannot outrun the cleaner. */
  private static synchronized void collect() {
    if (LIVE_BYTES.get() <= limit)
      return;
    long live = LIVE_BYTES.get();
    System.gc();
    // The cleaner may be slow to start. Once it has, it is done when a pause frees nothing more.
    for (int idle = 0; idle < PAUSES_BEFORE_GIVING_UP;) {
      LockSupport.parkNanos(PAUSE_NANOSECONDS);
      long now = LIVE_BYTES.get();
      idle = now < live ? PAUSES_BEFORE_GIVING_UP - 2 : idle + 1;
      live = Math.min(live, now);
    }
    // What is left is in use. The limit grows with it, so a program that closes its arrays soon stops collecting.
    limit = live + Math.max(SLACK_BYTES, live / 2);
  }
}
