#include "array/files.h"
#include "generator/emitters.h"
#include "support/built_in_ops.h"
#include "support/program.h"
#include "support/testing.h"

namespace nd4j::testing {
namespace {

TEST_CASE("no built-in op has moved an argument that saved graphs hold", "[generator]") {
  CHECK(errorOf([] { generator::emitArgumentPositions({ND4J_SOURCE_DIR, builtInOps()}); }) == "no error");
}

TEST_CASE("recorded positions may grow, and change in no other way", "[generator]") {
  const TemporaryFolder root;
  std::filesystem::create_directory(root / "generated");
  const auto emitAfter = [&](const std::string& recorded) {
    PendingFile(root / "generated/argument_positions.txt", recorded).commit();
    return generator::emitArgumentPositions({root.path(), {&getOp("max_pool")}}).begin()->second;
  };
  CHECK(contains(emitAfter("max_pool iArgs: kernel[]\n"), "\nmax_pool iArgs: kernel[] strides[] "));
  CHECK_ERROR(emitAfter("max_pool iArgs: strides[] kernel[]\n"), "saved graphs rely on");
  CHECK_ERROR(emitAfter("max_pool iArgs: kernel\n"), "saved graphs rely on");
  CHECK_ERROR(emitAfter("max_pool layout: channels_last\n"), "now declares \"max_pool layout: channels_first");
  CHECK_ERROR(emitAfter("removed iArgs: size\n"), "removed");
}

}  // namespace
}  // namespace nd4j::testing
