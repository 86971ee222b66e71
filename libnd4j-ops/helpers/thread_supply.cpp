#include "helpers/thread_supply.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace nd4j {
namespace {

/// How many of `count` more threads can be alive at once.
int tryThreads(int count) {
  std::mutex gate;
  std::vector<std::jthread> threads;
  const std::scoped_lock closed(gate);
  try {
    while (std::ssize(threads) < count) threads.emplace_back([&] { const std::scoped_lock pass(gate); });
  } catch (const std::exception&) {
    return static_cast<int>(threads.size()) / 2;  // leaves memory for their work
  }
  return count;
}

}  // namespace

int affordableTeam(int wanted) {
  // OpenMP keeps a team for each calling thread, so only growth is in doubt.
  thread_local int largest = 1;
  if (wanted > largest) largest += tryThreads(wanted - largest);
  return std::min(wanted, largest);
}

}  // namespace nd4j
