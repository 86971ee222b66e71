#include "nd4j/op.h"

namespace nd4j::ops {

DECLARE_TYPES(identity) {
  getOpDescriptor()
      ->setSummary("Returns its input.")
      ->supportCuda()
      ->addInput("x", kAnyType)
      ->addOutput("y")
      ->setOnlyReshapes();
}

DECLARE_SHAPE_FN(identity) { return block.input(0).spec(); }

CUSTOM_OP_IMPL(identity, 1, 1, true, 0, 0) {
  helpers::copy(block.launch(), block.input(0), block.output(0));
  return Status::OK();
}
DECLARE_SYN(linear, identity);

DECLARE_GRADIENT(identity, 1);

CUSTOM_OP_IMPL(identity_bp, 2, 1, true, 0, 0) {
  helpers::copy(block.launch(), block.input(1), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(identity) { return {{{noise({3, 5})}}, {{noise({})}}}; }

}  // namespace nd4j::ops
