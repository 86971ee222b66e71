package nd4jops.oracle;

import java.util.Random;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv3DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.PaddingMode;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Pooling2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Pooling3DConfig;

/**
 * Channels-first layers on ND4J's ordinary API, with seeded weights scaled so that activations neither die nor
 * explode.
 */
final class Layers {
  private final SameDiff sd;
  private final Random random = new Random(1);
  private int parameterCount;

  Layers(SameDiff sd) {
    this.sd = sd;
  }

  SDVariable conv(SDVariable x, int in, int out, int kernel, int stride, int pad) {
    return sd.cnn().conv2d(x, weights(kernel * kernel * in, kernel, kernel, in, out), window(kernel, stride, pad));
  }

  SDVariable convWithBias(SDVariable x, int in, int out, int kernel, int pad) {
    return sd.cnn().conv2d(
        x, weights(kernel * kernel * in, kernel, kernel, in, out), bias(out), window(kernel, 1, pad));
  }

  SDVariable depthwise(SDVariable x, int channels, int stride) {
    return sd.cnn().depthWiseConv2d(x, weights(9, 3, 3, channels, 1), window(3, stride, 1));
  }

  SDVariable conv3d(SDVariable x, int in, int out) {
    Conv3DConfig config = Conv3DConfig.builder()
                              .kD(3)
                              .kH(3)
                              .kW(3)
                              .biasUsed(true)
                              .paddingMode(PaddingMode.SAME)
                              .dataFormat(Conv3DConfig.NCDHW)
                              .build();
    return sd.cnn().conv3d(x, weights(27 * in, 3, 3, 3, in, out), bias(out), config);
  }

  SDVariable batchNorm(SDVariable x, int channels, double gain) {
    return sd.nn().batchNorm(x, parameter("mean", -0.1, 0.1, channels), parameter("variance", 0.8, 1.2, channels),
        parameter("gamma", 0.8 * gain, 1.2 * gain, channels), parameter("beta", 0, 0.2, channels), 1e-5, 1);
  }

  SDVariable maxPool(SDVariable x, int kernel, int stride, int pad) {
    return sd.cnn().maxPooling2d(
        x, Pooling2DConfig.builder().kH(kernel).kW(kernel).sH(stride).sW(stride).pH(pad).pW(pad).build());
  }

  SDVariable maxPool3d(SDVariable x, int depth) {
    return sd.cnn().maxPooling3d(
        x, Pooling3DConfig.builder().kD(depth).kH(2).kW(2).sD(depth).sH(2).sW(2).isNCDHW(true).build());
  }

  SDVariable dense(SDVariable x, int in, int out) {
    return sd.nn().linear(x, weights(in, in, out), bias(out));
  }

  /** Logits, from weights small enough that the softmax after them does not saturate and hide errors. */
  SDVariable classifier(SDVariable x, int in, int classes) {
    return x.mmul(weights(4 * in, in, classes)).add(bias(classes));
  }

  SDVariable relu(SDVariable x) {
    return sd.nn().relu(x, 0);
  }

  SDVariable relu6(SDVariable x) {
    return sd.nn().relu6(x, 0);
  }

  private static Conv2DConfig window(int kernel, int stride, int pad) {
    return Conv2DConfig.builder().kH(kernel).kW(kernel).sH(stride).sW(stride).pH(pad).pW(pad).build();
  }

  /** He's uniform initialisation. */
  private SDVariable weights(int fanIn, long... shape) {
    double bound = Math.sqrt(6.0 / fanIn);
    return parameter("weights", -bound, bound, shape);
  }

  private SDVariable bias(int channels) {
    return parameter("bias", -0.1, 0.1, channels);
  }

  private SDVariable parameter(String role, double low, double high, long... shape) {
    return sd.var(role + "_" + parameterCount++, Tensors.uniform(random, low, high, shape));
  }
}
