#include <iostream>

#include "array/files.h"
#include "generator/emitters.h"
#include "nd4j/registry/registry.h"

int main(int argc, char** argv) try {
  using namespace nd4j::generator;
  const bool onlyChecks = argc == 3 && argv[2] == std::string_view("--check");
  if (argc != 2 && !onlyChecks) {
    std::cerr << "usage: nd4j-ops-generate PROJECT_ROOT [--check]\n";
    return 2;
  }
  const Project project{argv[1], nd4j::listOps()};
  Files files;
  for (const auto emit : {emitOpReference, emitArgumentPositions, emitCOps, emitJavaOps}) files.merge(emit(project));

  int stale = 0;
  for (const auto& [name, content] : files) {
    const std::filesystem::path file = project.root / name;
    if (exists(file) && nd4j::readFile(file) == content) continue;
    if (onlyChecks) {
      std::cerr << name.string() << " is stale; run ./dev generate\n";
      ++stale;
    } else {
      create_directories(file.parent_path());
      nd4j::PendingFile(file, content).commit();
      std::cout << "wrote " << name.string() << '\n';
    }
  }
  return stale == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "nd4j-ops-generate: " << error.what() << '\n';
  return 1;
}
