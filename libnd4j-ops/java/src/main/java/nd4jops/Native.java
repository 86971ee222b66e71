package nd4jops;

import java.nio.ByteBuffer;

/** The JNI methods. Most take the words of a {@link Request}, and return those of a {@link Reply}. */
final class Native {
  private Native() {}

  static native long[] zeros(long[] request);
  static native long[] withoutData(long[] request);
  static native long[] wrap(long[] request, ByteBuffer buffer, boolean readOnly);
  static native long[] reshape(long[] request);
  static native long[] loadNpy(long[] request);
  static native long[] saveNpy(long[] request);
  static native long[] assign(long[] request);
  static native long[] transfer(long[] request, Object javaArray, boolean toJava);
  static native void freeArray(long address);

  static native long[] execute(long[] request);
  static native long[] inferShapes(long[] request);
  static native long[] prepare(long[] request);
  static native long[] runPrepared(long[] request);
  static native void freePrepared(long address);

  static native long[] listOps(long[] request);
  static native long[] describeOp(long[] request);
  static native long[] loadPlugin(long[] request, boolean replace);
  static native void limitCores(int cores);

  static native long[] loadModel(long[] request);
  static native long[] modelFromBytes(long[] request, byte[] bytes);
  static native long[] runModel(long[] request);
  static native void freeModel(long address);
}
