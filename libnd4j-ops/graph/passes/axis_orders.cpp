#include "graph/passes/axis_orders.h"

#include <algorithm>
#include <vector>

namespace nd4j::graph {
namespace {

/// Those of `axes` that have the size 1 in `shape`, or else the others.
Dims selectAxes(const Dims& axes, const Shape& shape, bool ofSizeOne) {
  Dims selected;
  for (const int64_t axis : axes) {
    if ((shape[axis] == 1) == ofSizeOne) selected.push_back(axis);
  }
  return selected;
}

/// Neighbouring axes that a reshape turns into other neighbouring axes.
struct Group {
  Dims from;
  Dims to;
};

/// The smallest such groups, without the axes of size 1. The shapes have one length, which is not 0.
std::vector<Group> groupsOf(const Shape& from, const Shape& to) {
  const Dims sources = selectAxes(plainOrder(from.size()), from, false);
  const Dims targets = selectAxes(plainOrder(to.size()), to, false);
  std::vector<Group> groups;
  int64_t read = 1;
  int64_t written = 1;
  for (const int64_t *source = sources.begin(), *target = targets.begin();
       read != written || source != sources.end();) {
    if (read == written) groups.emplace_back();
    if (read <= written) {
      groups.back().from.push_back(*source);
      read *= from[*source++];
    } else {
      groups.back().to.push_back(*target);
      written *= to[*target++];
    }
  }
  return groups;
}

}  // namespace

Dims plainOrder(int rank) {
  Dims order;
  while (order.size() < rank) order.push_back(order.size());
  return order;
}

Dims channelsLastOrder(int rank) {
  return rank < 3 ? plainOrder(rank) : Dims{0} + plainOrder(rank).slice(2, rank) + Dims{1};
}

Dims positionsIn(const Dims& order) {
  Dims positions = order;
  for (int position = 0; position < order.size(); ++position) positions[order[position]] = position;
  return positions;
}

Dims inOrder(const Dims& values, const Dims& order) {
  Dims ordered;
  for (const int64_t axis : order) ordered.push_back(values[normalizeAxis(axis, values.size())]);
  return ordered;
}

void AxisOrders::hold(ValueId value, ValueId storage, const Dims& order) { held_[value] = {storage, order}; }

AxisOrders::Held AxisOrders::heldAs(ValueId value) const {
  const auto found = held_.find(value);
  return found != held_.end() ? found->second : Held{value, plainOrder(rewriter_.shapeOf(value).size())};
}

void AxisOrders::holdPermuted(ValueId value, ValueId source, const Dims& axes) {
  const Held held = heldAs(source);
  hold(value, held.storage, inOrder(positionsIn(axes), held.order));
}

void AxisOrders::holdReshaped(ValueId value, ValueId source) {
  const Shape from = rewriter_.shapeOf(source);
  const Shape to = rewriter_.shapeOf(value);
  // A group must lie in memory as it is written, but the groups can stay in the order in which they are held.
  std::vector<Group> groups = groupsOf(from, to);
  const Dims positions = positionsIn(heldAs(source).order);
  std::ranges::sort(groups, {}, [&](const Group& group) { return std::ranges::max(inOrder(positions, group.from)); });
  Group all{selectAxes(plainOrder(from.size()), from, true), selectAxes(plainOrder(to.size()), to, true)};
  for (const Group& group : groups) all = {all.from + group.from, all.to + group.to};
  hold(value, storageIn(source, all.from), all.to);
}

bool AxisOrders::isHeldIn(ValueId value, const Dims& order) const {
  const Shape shape = rewriter_.shapeOf(value);
  return selectAxes(heldAs(value).order, shape, false) == selectAxes(order, shape, false);
}

Dims AxisOrders::orderOf(ValueId value) const {
  const Dims channelsLast = channelsLastOrder(rewriter_.shapeOf(value).size());
  return isHeldIn(value, channelsLast) ? channelsLast : heldAs(value).order;
}

ValueId AxisOrders::storageIn(ValueId value, const Dims& order) {
  const Held held = heldAs(value);
  if (isHeldIn(value, order)) return held.storage;
  const ValueId source = rewriter_.reshaped(held.storage, inOrder(rewriter_.shapeOf(value), held.order));
  return rewriter_.add("permute", {source}, {{"axes", inOrder(positionsIn(held.order), order)}});
}

ValueId AxisOrders::arranged(ValueId value, const Dims& order) {
  const Shape shape = rewriter_.shapeOf(value);
  const int gained = order.size() - shape.size();
  Dims ownOrder;
  for (const int64_t axis : order) {
    if (axis >= gained) ownOrder.push_back(axis - gained);
  }
  return rewriter_.reshaped(storageIn(value, ownOrder), inOrder(Shape::filled(gained, 1) + shape, order));
}

}  // namespace nd4j::graph
