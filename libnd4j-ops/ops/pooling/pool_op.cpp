#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

ShapeList pooledShapes(const Context& block, const PoolCall& call) {
  ShapeList shapes(block.input(0).dataType(), call.window.outputShape());
  if (call.indices != IndexMode::none) shapes.push_back({DataType::INT64, shapes[0].shape});
  return shapes;
}

Nd4jStatus runPool(const Context& block, const PoolCall& call) {
  if (call.indices == IndexMode::none) {
    helpers::pool(block.launch(), call.window, call.pooling, block.input(0), block.output(0));
  } else {
    helpers::maxPoolWithIndices(block.launch(), call.window, call.indices, block.input(0), block.output(0),
                                block.output(1));
  }
  return Status::OK();
}

Nd4jStatus runPoolBackward(const Context& block, const PoolCall& call) {
  if (const NDArray* indices = block.optionalInput(2)) {
    helpers::maxPoolBackward(block.launch(), call.window, call.indices, block.input(1), *indices, block.output(0));
  } else {
    helpers::poolBackward(block.launch(), call.window, call.pooling, block.input(0), block.input(1), block.output(0));
  }
  return Status::OK();
}

void acceptSavedIndices(OpDescriptor* op) { op->addInput("indices", kIndexTypes, Presence::optional); }

}  // namespace nd4j::ops
