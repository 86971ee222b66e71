#pragma once

#include <map>

#include "graph/passes/rewriter.h"

namespace nd4j::graph {

// An order lists an array's axes from the outermost in memory to the innermost.

Dims plainOrder(int rank);
/// The order that makes a channels-first array channels-last.
Dims channelsLastOrder(int rank);
/// For each axis, its position in `order`.
Dims positionsIn(const Dims& order);
/// One value per axis, put in `order`.
Dims inOrder(const Dims& values, const Dims& order);

/// Keeps a program's old values in whatever order of axes they were computed in, and copies one to another order only
/// when a step asks for that. Axes of size 1 can stand anywhere, so moving them costs nothing.
class AxisOrders {
 public:
  explicit AxisOrders(Rewriter& rewriter) : rewriter_(rewriter) {}

  /// From now on the elements of `value`, in `order`, are those of `storage`, whatever its shape.
  void hold(ValueId value, ValueId storage, const Dims& order);
  /// The same for the value that has `source`'s elements with these axes, or in another shape.
  void holdPermuted(ValueId value, ValueId source, const Dims& axes);
  void holdReshaped(ValueId value, ValueId source);

  bool isHeldIn(ValueId value, const Dims& order) const;
  bool isPlain(ValueId value) const { return isHeldIn(value, plainOrder(rewriter_.shapeOf(value).size())); }
  /// One of the orders that it is held in: channels-last if it can be.
  Dims orderOf(ValueId value) const;

  /// The value with its axes in `order`. If that has more axes, the value gains leading ones, as in broadcasting.
  ValueId arranged(ValueId value, const Dims& order);
  ValueId plain(ValueId value) { return arranged(value, plainOrder(rewriter_.shapeOf(value).size())); }

 private:
  struct Held {
    ValueId storage;
    Dims order;
  };

  Held heldAs(ValueId value) const;
  /// A value of any shape that has the elements in `order`.
  ValueId storageIn(ValueId value, const Dims& order);

  Rewriter& rewriter_;
  std::map<ValueId, Held> held_;
};

}  // namespace nd4j::graph
