package nd4jops.oracle;

import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.LocalResponseNormalizationConfig;

/** Normalisation, dense layers, softmax and dropout. */
final class LayerCases {
  private LayerCases() {}

  static void addTo(Fixtures all) {
    batchNorm(all.file("batchnorm"));
    biasAdd(all.file("biasadd"));
    localResponse(all.file("lrn"));
    matmul(all.file("matmul"));
    dense(all.file("xw_plus_b"), all.file("relu_layer"));
    softmax(all.file("softmax"), all.file("log_softmax"));
    dropout(all.file("dropout"));
  }

  private static void batchNorm(Fixture f) {
    SDVariable nchw = f.random("x", 2, 3, 2, 4);
    SDVariable nhwc = f.random("x", 2, 2, 4, 3);
    SDVariable mean = f.random("mean", 3);
    SDVariable variance = f.between("variance", 0.1, 2, 3);
    SDVariable gamma = f.random("gamma", 3);
    SDVariable beta = f.random("beta", 3);
    f.check(
        "java_nchw", f.sd.nn().batchNorm(f.placeholder("java_x", 2, 3, 2, 4), mean, variance, gamma, beta, 1e-5, 1));
    f.check("java_nhwc", f.sd.nn().batchNorm(nhwc, mean, variance, gamma, beta, 0.1, 3));
    f.check("java_dense", f.sd.nn().batchNorm(f.random("x", 4, 3), mean, variance, gamma, beta, 1e-3, 1));
    f.check("default_axis", new RawOp("batchnorm", nhwc, mean, variance, gamma, beta).ints(1, 1).floats(1e-3));
    f.check("gamma_only", new RawOp("batchnorm", nchw, mean, variance, gamma).ints(1, 0, 1).floats(1e-3));
    f.check("beta_only", new RawOp("batchnorm", nchw, mean, variance, beta).ints(0, 1, 1).floats(1e-3));
    f.check("no_gamma_or_beta", new RawOp("batchnorm", nchw, mean, variance).ints(0, 0, 1).floats(1e-3));
    long[] kept = {1, 3, 1, 4};
    f.check("two_axes",
        new RawOp("batchnorm", nchw, f.random("mean", kept), f.between("variance", 0.1, 2, kept),
            f.random("gamma", kept), f.random("beta", kept))
            .ints(1, 1, 1, 3)
            .floats(1e-3));
  }

  private static void biasAdd(Fixture f) {
    SDVariable bias = f.random("b", 3);
    f.check("java_nchw", f.sd.nn().biasAdd(f.random("x", 2, 3, 2, 4), bias, true));
    f.check("java_nhwc", f.sd.nn().biasAdd(f.random("x", 2, 2, 4, 3), bias, false));
    f.check("java_ncdhw", f.sd.nn().biasAdd(f.random("x", 2, 3, 2, 2, 2), bias, true));
    f.check("no_arguments", new RawOp("biasadd", f.random("x", 4, 3), bias));
  }

  private static void localResponse(Fixture f) {
    SDVariable x = f.random("x", 2, 2, 3, 7);
    f.check("java",
        f.sd.cnn().localResponseNormalization(
            x, LocalResponseNormalizationConfig.builder().bias(2).alpha(0.3).beta(0.75).depth(2).build()));
    f.check("radius_zero", new RawOp("lrn", x).floats(1, 0.5, 0.5).ints(0));
    f.check("radius_past_axis", new RawOp("lrn", x).floats(1, 0.5, 1).ints(9));
  }

  private static void matmul(Fixture f) {
    for (int flags = 0; flags < 8; flags++) {
      boolean transposeA = (flags & 1) != 0;
      boolean transposeB = (flags & 2) != 0;
      boolean transposeResult = (flags & 4) != 0;
      SDVariable a = transposeA ? f.random("a", 4, 3) : f.random("a", 3, 4);
      SDVariable b = transposeB ? f.random("b", 5, 4) : f.random("b", 4, 5);
      String name = "java" + (transposeA ? "_ta" : "") + (transposeB ? "_tb" : "") + (transposeResult ? "_tz" : "");
      f.check(name, f.sd.mmul(a, b, transposeA, transposeB, transposeResult));
    }
    SDVariable a = f.random("a", 3, 4);
    SDVariable b = f.random("b", 4, 5);
    f.check("java_placeholder", f.placeholder("java_a", 3, 4).mmul(b));
    f.check("no_arguments", new RawOp("matmul", a, b));
    f.check("alpha", new RawOp("matmul", a, b).ints(0, 0, 0).floats(0.5, 0));
    f.check("float64", new RawOp("matmul", f.as(DataType.DOUBLE, a), f.as(DataType.DOUBLE, b)));
    f.check("f_order", new RawOp("matmul", a, f.sd.constant("b_f_order", b.getArr().dup('f'))));
    f.check("vector_vector", new RawOp("matmul", f.random("a", 4), f.random("b", 4)));
    f.check("vector_matrix", new RawOp("matmul", f.random("a", 4), b));
    f.check("matrix_vector", new RawOp("matmul", a, f.random("b", 4)));
    f.check("batched", new RawOp("matmul", f.random("a", 2, 3, 4), f.random("b", 2, 4, 5)));
    f.check("batched_transposed", new RawOp("matmul", f.random("a", 2, 2, 4, 3), f.random("b", 2, 2, 5, 4)).ints(1, 1));
  }

  private static void dense(Fixture linear, Fixture relu) {
    SDVariable x = linear.placeholder("x", 3, 4);
    SDVariable bias = linear.random("b", 5);
    linear.check("java", linear.sd.nn().linear(x, linear.random("w", 4, 5), bias));
    linear.check("transposed_weights", new RawOp("xw_plus_b", x, linear.random("w", 5, 4), bias).ints(1));

    SDVariable[] inputs = {relu.random("x", 3, 4), relu.random("w", 4, 5), relu.random("b", 5)};
    relu.check("java", relu.sd.nn().reluLayer(inputs[0], inputs[1], inputs[2]));
    relu.check("cutoff", new RawOp("relu_layer", inputs).floats(0.5));
  }

  private static void softmax(Fixture plain, Fixture log) {
    for (int axis = -1; axis < 3; axis++) {
      String name = axis < 0 ? "java_last_axis" : "java_axis" + axis;
      plain.check(name, plain.sd.nn().softmax(plain.random("x", 2, 3, 4), axis));
      log.check(name, log.sd.nn().logSoftmax(log.random("x", 2, 3, 4), axis));
    }
    plain.check("java_default", plain.sd.nn().softmax(plain.random("x", 3, 19)));
    plain.check("vector", new RawOp("softmax", plain.random("x", 5)));
    plain.check("large_logits", new RawOp("softmax", plain.between("large", 200, 205, 2, 5)));
    log.check("java_default", log.sd.nn().logSoftmax(log.random("x", 3, 19)));
    log.check("vector", new RawOp("log_softmax", log.random("x", 5)));
  }

  private static void dropout(Fixture f) {
    SDVariable x = f.placeholder("x", 3, 8);
    f.check("keep_all", f.sd.nn().dropout(x, 1));
    // At inference dropout should be the identity. ND4J goes on dropping at random, and cannot run the inverted form.
    f.checkSameAs("keep_half", f.sd.nn().dropout(x, 0.5), x);
    f.checkSameAs("keep_half_inverted", f.sd.nn().dropoutInverted(x, 0.5), x);
  }
}
