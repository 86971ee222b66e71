#pragma once

#include <map>
#include <string>

namespace nd4j::graph {

/// Hands out names that differ from all earlier ones.
class UniqueNames {
 public:
  /// `wanted` if it is free, or else that with a number.
  std::string claim(const std::string& wanted) {
    const auto [entry, isFree] = lastNumber_.try_emplace(wanted, 0);
    if (isFree) return wanted;
    while (true) {
      std::string name = wanted + "_" + std::to_string(++entry->second);
      if (lastNumber_.try_emplace(name, 0).second) return name;
    }
  }

  /// Keeps claim() from handing out this name.
  void reserve(const std::string& name) { lastNumber_.try_emplace(name, 0); }

 private:
  std::map<std::string, int> lastNumber_;
};

}  // namespace nd4j::graph
