package nd4jops.oracle;

import static nd4jops.oracle.Tensors.list;

import java.util.Locale;
import org.nd4j.autodiff.samediff.SDIndex;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.factory.Nd4j;

/** Ops that reshape, join, index or convert. */
final class ShapeCases {
  private static final long C_ORDER = -'c';

  private ShapeCases() {}

  static void addTo(Fixtures all) {
    reshape(all.file("reshape"));
    permute(all.file("permute"), all.file("transpose"));
    concat(all.file("concat"));
    stack(all.file("stack"));
    unitAxes(all.file("squeeze"), all.file("expand_dims"));
    flatten(all.file("flatten_2d"));
    cast(all.file("cast"));
    shapeOf(all.file("shape_of"));
    stridedSlice(all.file("strided_slice"));
    gather(all.file("gather"));
  }

  private static void reshape(Fixture f) {
    SDVariable x = f.random("x", 2, 3, 4);
    f.check("java", f.sd.reshape(x, 4, 6));
    f.check("java_dynamic_batch", f.placeholder("java_x", 2, 3, 4).reshape(-1, 12));
    f.check("java_shape_input", f.sd.reshape(x, f.longs(3, -1)));
    f.check("java_after_permute", f.sd.permute(x, 2, 0, 1).reshape(8, 3));
    f.check("bare_sizes", new RawOp("reshape", x).ints(6, 4));
    f.check("bare_sizes_inferred_first", new RawOp("reshape", x).ints(-1, 4));
    f.check("c_order", new RawOp("reshape", x).ints(C_ORDER, 2, -1, 2));
    f.check("shape_input", new RawOp("reshape", x, f.ints(12, 2)));
  }

  private static void permute(Fixture permute, Fixture transpose) {
    SDVariable x = permute.random("x", 2, 3, 4);
    permute.check("java", permute.sd.permute(x, 1, 2, 0));
    permute.check("java_axes_input", permute.sd.permute(x, permute.ints(2, 0, 1)));
    permute.check("no_axes", new RawOp("permute", x));
    permute.check("input_wins", new RawOp("permute", x, permute.ints(0, 2, 1)).ints(1, 0, 2));

    x = transpose.random("x", 2, 3, 4);
    transpose.check("java_matrix", transpose.sd.transpose(transpose.random("x", 3, 4)));
    transpose.check("java_rank3", transpose.sd.transpose(x));
    transpose.check("axes_arguments", new RawOp("transpose", x).ints(1, 2, 0));
    transpose.check("axes_input", new RawOp("transpose", x, transpose.longs(2, 0, 1)));
  }

  private static void concat(Fixture f) {
    SDVariable a = f.random("a", 2, 3, 4);
    f.check("java_axis0", f.sd.concat(0, a, f.random("b", 1, 3, 4)));
    f.check("java_axis1", f.sd.concat(1, a, f.random("b", 2, 1, 4), a));
    f.check("java_last_axis", f.sd.concat(-1, a, f.random("b", 2, 3, 2)));
    f.check("axis_input", new RawOp("concat", a, f.random("b", 2, 1, 4), f.sd.constant(Nd4j.scalar(1))).bools(true));
    f.check("scalar_and_vector", new RawOp("concat", f.sd.constant(Nd4j.scalar(7L)), f.longs(1, 2)).ints(0));
    f.check("one_input", new RawOp("concat", a).ints(1));
  }

  private static void stack(Fixture f) {
    SDVariable a = f.random("a", 3, 4);
    SDVariable b = f.random("b", 3, 4);
    f.check("java_axis0", f.sd.stack(0, a, b));
    f.check("java_axis1", f.sd.stack(1, a, b));
    f.check("java_last_axis", f.sd.stack(-1, a, b));
    f.check("scalars", new RawOp("stack", f.sd.constant(Nd4j.scalar(3)), f.sd.constant(Nd4j.scalar(5))));
  }

  private static void unitAxes(Fixture squeeze, Fixture expand) {
    SDVariable x = squeeze.random("x", 1, 3, 1, 4, 1);
    squeeze.check("java", squeeze.sd.squeeze(x, 2));
    squeeze.check("every_unit_axis", new RawOp("squeeze", x));
    squeeze.check("two_axes", new RawOp("squeeze", x).ints(0, -1));
    squeeze.check("axes_input", new RawOp("squeeze", x, squeeze.ints(2, 4)));
    squeeze.check("longer_axis_stays", new RawOp("squeeze", x).ints(0, 1));
    squeeze.check("to_scalar", new RawOp("squeeze", squeeze.random("x", 1)));

    x = expand.random("x", 3, 4);
    expand.check("java_axis0", expand.sd.expandDims(x, 0));
    expand.check("java_axis1", expand.sd.expandDims(x, 1));
    expand.check("last_axis", new RawOp("expand_dims", x).ints(-1));
    expand.check("axis_input", new RawOp("expand_dims", x, expand.sd.constant(Nd4j.scalar(1))));
    expand.check("scalar", new RawOp("expand_dims", expand.sd.constant(Nd4j.scalar(2f))).ints(0));
  }

  private static void flatten(Fixture f) {
    SDVariable x = f.random("x", 2, 3, 2, 4);
    f.check("axis0", new RawOp("flatten_2d", x).ints(0));
    f.check("axis1", new RawOp("flatten_2d", x).ints(1));
    f.check("axis2", new RawOp("flatten_2d", x).ints(2));
    f.check("last_axis", new RawOp("flatten_2d", x).ints(-1));
    f.check("f_order_input", new RawOp("flatten_2d", f.sd.constant("x_f_order", x.getArr().dup('f'))).ints(1));
  }

  private static void cast(Fixture f) {
    SDVariable x = f.between("x", -99, 99, 2, 5);
    for (DataType type :
        new DataType[] {DataType.DOUBLE, DataType.FLOAT16, DataType.INT8, DataType.INT32, DataType.INT64}) {
      String name = type.name().toLowerCase(Locale.ROOT);
      f.check("java_to_" + name, f.sd.castTo(x, type));
      f.check("java_from_" + name, f.sd.castTo(f.as(type, x), DataType.FLOAT));
    }
    SDVariable flags =
        f.check("java_to_bool", f.sd.castTo(f.sd.constant(Nd4j.createFromArray(0f, 1f, -2f, 0.5f)), DataType.BOOL));
    f.check("java_from_bool", f.sd.castTo(flags, DataType.FLOAT));
    f.check("java_from_uint8", f.sd.castTo(f.as(DataType.UINT8, f.between("pixels", 0, 255, 7)), DataType.FLOAT));
  }

  private static void shapeOf(Fixture f) {
    SDVariable x = f.placeholder("x", 2, 3, 4);
    SDVariable shape = f.check("java", f.sd.shape(x));
    f.check("int32", new RawOp("shape_of", x).ints(DataType.INT32.toInt()).giving(DataType.INT32));
    // How imported graphs flatten a batch of unknown size.
    f.check(
        "java_computed_reshape", f.sd.reshape(x, f.sd.concat(0, f.sd.gather(shape, new int[] {0}, 0), f.longs(-1))));
  }

  private static void stridedSlice(Fixture f) {
    SDVariable x = f.random("x", 3, 4, 5);
    long[] ones = {1, 1, 1};
    f.check("java", f.sd.stridedSlice(x, list(0, 1, 1), list(2, 4, 5), 1, 2, 3));
    f.check("java_negative_bounds", f.sd.stridedSlice(x, list(-2, 0, -4), list(3, -1, -1), ones));
    f.check("java_begin_end_masks", f.sd.stridedSlice(x, list(1, 1, 1), list(2, 2, 2), ones, 1, 4, 0, 0, 0));
    f.check("java_new_axis", f.sd.stridedSlice(x, list(0, 0, 1), list(2, 0, 3), ones, 0, 0, 0, 2, 0));
    f.check("java_shrink", f.sd.stridedSlice(x, list(0, 2, 0), list(3, 3, 5), ones, 0, 0, 0, 0, 2));
    f.check("java_bounds_inputs", f.sd.stridedSlice(x, f.ints(1, 0, 2), f.ints(3, 4, 5), f.ints(1, 2, 1)));
    f.check("java_index", x.get(SDIndex.all(), SDIndex.point(1), SDIndex.interval(1, 4)));
    f.check("fewer_axes", new RawOp("strided_slice", x).ints(0, 0, 0, 0, 0).ints(1, 3, 1));
    f.check("shrink_to_scalar",
        new RawOp("strided_slice", f.longs(7, 8, 9), f.ints(1), f.ints(2), f.ints(1)).ints(0, 0, 0, 0, 1));
  }

  private static void gather(Fixture f) {
    SDVariable x = f.random("x", 3, 4, 2);
    f.check("java_list", f.sd.gather(x, new int[] {2, 0, 2}, 0));
    f.check("java_single", f.sd.gather(x, new int[] {2}, 1));
    f.check("java_indices_input", f.sd.gather(x, f.longs(3, 1), 1));
    f.check(
        "java_matrix_indices", f.sd.gather(x, f.sd.constant(Nd4j.createFromArray(new int[][] {{0, 3}, {1, 1}})), 1));
    f.check("java_scalar_index", f.sd.gather(x, f.sd.constant(Nd4j.scalar(1)), 0));
    f.check("last_axis", new RawOp("gather", x, f.ints(1, 0, 1)).ints(-1));
    f.check("axis_input", new RawOp("gather", x, f.ints(1, 0), f.sd.constant(Nd4j.scalar(1))));
    f.check("argument_indices", new RawOp("gather", x).ints(1, 3, 0));
    f.check("argument_index_drops_axis", new RawOp("gather", x).ints(1, 2));
  }
}
