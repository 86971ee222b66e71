#include "cli/output_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <list>
#include <set>

#include "nd4j/array/npy.h"
#include "nd4j/array/pending_file.h"

namespace nd4j::cli {
namespace {

constexpr std::size_t kLongestStem = 120;

std::string lowerCase(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return text;
}

/// `taken` is in lower case, because some file systems ignore case.
std::string fileNameFor(const std::string& name, std::set<std::string>& taken) {
  std::string stem = name.empty() ? "output" : name.substr(0, kLongestStem);
  std::ranges::replace_if(stem, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  std::string unique = stem;
  for (int number = 2; !taken.insert(lowerCase(unique)).second; ++number) unique = fmt::format("{}-{}", stem, number);
  return unique + ".npy";
}

}  // namespace

std::vector<std::string> saveOutputs(const std::filesystem::path& folder, const std::vector<std::string>& names,
                                     const std::vector<NDArray>& arrays) {
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
  if (problem) throw Error(ErrorCode::io, fmt::format("cannot create {}: {}", folder.string(), problem.message()));

  std::set<std::string> taken;
  std::vector<std::string> files;
  std::list<PendingFile> pending;
  for (std::size_t index = 0; index < arrays.size(); ++index) {
    const std::string& file = files.emplace_back(folder / fileNameFor(names[index], taken));
    pending.emplace_back(file, encodeNpy(arrays[index]));
  }
  for (PendingFile& file : pending) file.commit();
  return files;
}

}  // namespace nd4j::cli
