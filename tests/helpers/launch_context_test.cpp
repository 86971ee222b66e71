#include <unistd.h>

#include <mutex>
#include <set>

#include "support/testing.h"

TEST_CASE("Jobs of different sizes run on the same threads", "[threads]") {
  const nd4j::LaunchContext launch{.threads = 4, .kernels = nd4j::Kernels::vector};
  std::mutex mutex;
  std::set<pid_t> threads;
  for (const int64_t count : {9, 2, 9, 3, 9}) {
    int64_t done = 0;
    launch.parallelFor(count, 1, [&](int64_t begin, int64_t end) {
      const std::scoped_lock lock(mutex);
      threads.insert(gettid());
      done += end - begin;
    });
    CHECK(done == count);
  }
  CHECK(threads.size() == 4);
}
