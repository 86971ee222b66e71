package nd4jops.oracle;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.factory.Nd4j;

/** Reductions, as the legacy nodes that the Java API writes and as custom ops. */
final class ReductionCases {
  private interface Reduction {
    SDVariable apply(SDVariable x, boolean keepDims, int... axes);
  }

  private static final Map<String, int[]> AXES =
      new TreeMap<>(Map.of("all", new int[0], "middle", new int[] {1}, "outer", new int[] {0, -1}));

  private ReductionCases() {}

  static void addTo(Fixtures all) {
    legacy(all.file("legacy_reduce"));
    statistics(all.file("legacy_statistics"));
    for (String op : new String[] {"reduce_mean", "reduce_sum", "reduce_max"}) {
      custom(all.file(op), op);
    }
    argmax(all.file("argmax"));
  }

  private static void sweep(Fixture f, String name, Reduction reduction) {
    SDVariable x = f.random("x", 2, 3, 4);
    AXES.forEach((label, axes) -> {
      f.check(name + "_" + label, reduction.apply(x, false, axes.clone()));
      f.check(name + "_" + label + "_keep", reduction.apply(x, true, axes.clone()));
    });
  }

  private static void legacy(Fixture f) {
    sweep(f, "mean", f.sd::mean);
    sweep(f, "sum", f.sd::sum);
    sweep(f, "max", f.sd::max);
    sweep(f, "min", f.sd::min);
    sweep(f, "prod", f.sd::prod);
    sweep(f, "norm1", f.sd::norm1);
    sweep(f, "norm2", f.sd::norm2);
    f.check("mean_axes_input", f.sd.mean(f.random("x", 2, 3, 4), f.ints(0, 2), true));
    f.check("mean_global_pool", f.placeholder("image", 2, 3, 4, 5).mean(2, 3));
    SDVariable flags = f.sd.constant("flags",
        Nd4j.createFromArray(new boolean[][] {{true, true, true}, {false, true, false}, {false, false, false}}));
    f.check("any_rows", f.sd.any(flags, 1));
    f.check("all_rows", f.sd.all(flags, 1));
  }

  private static void statistics(Fixture f) {
    sweep(f, "var_corrected", (x, keep, axes) -> f.sd.variance(x, true, keep, axes));
    sweep(f, "var_biased", (x, keep, axes) -> f.sd.variance(x, false, keep, axes));
    sweep(f, "std_corrected", (x, keep, axes) -> f.sd.standardDeviation(x, true, keep, axes));
    sweep(f, "std_biased", (x, keep, axes) -> f.sd.standardDeviation(x, false, keep, axes));
  }

  private static void custom(Fixture f, String op) {
    sweep(f, "axes",
        (x, keep, axes) -> new RawOp(op, x).ints(Arrays.stream(axes).asLongStream().toArray()).bools(keep).result());
    SDVariable x = f.random("x", 2, 3, 4);
    f.check("no_arguments", new RawOp(op, x));
    f.check("keep_as_float", new RawOp(op, x).ints(2).floats(1));
    f.check("input_wins", new RawOp(op, x, f.ints(0, 1)).ints(2));
  }

  private static void argmax(Fixture f) {
    sweep(f, "java", f.sd::argmax);
    SDVariable x = f.random("x", 2, 3, 4);
    f.check("java_first_of_ties",
        f.sd.argmax(f.sd.constant(Nd4j.createFromArray(new float[][] {{1, 3, 3}, {2, 2, 2}})), 1));
    f.check("axes_input", new RawOp("argmax", x, f.ints(2)).giving(DataType.INT64));
    f.check("int32", new RawOp("argmax", x).ints(1).types(DataType.INT32).giving(DataType.INT32));
    f.check("all_axes_marker", new RawOp("argmax", x).ints(Integer.MAX_VALUE).giving(DataType.INT64));
  }
}
