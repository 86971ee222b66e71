#include "nd4j/op.h"

namespace nd4j::ops {

DECLARE_TYPES(dropout) {
  getOpDescriptor()
      ->setSummary("Dropout as it is at inference: returns x, whatever the arguments.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("noise_shape", kAnyType, Presence::optional)
      ->addOutput("y")
      ->setOnlyReshapes();
}

DECLARE_SHAPE_FN(dropout) { return block.input(0).spec(); }

CUSTOM_OP_IMPL(dropout, 1, 1, true, 0, 0) {
  helpers::copy(block.launch(), block.input(0), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(dropout) { return {{{noise({3, 5})}, "targs=0.5"}}; }

}  // namespace nd4j::ops
