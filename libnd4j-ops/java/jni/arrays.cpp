#include <memory>

#include "message.h"

using namespace nd4j::jni;

namespace {

/// Replies with the tensor that `make(&tensor)` gives.
template <class Make>
void replyWithNew(Reply& reply, const Make& make) {
  nd4j_tensor* tensor = nullptr;
  check(make(&tensor));
  reply.tensor(tensor);
}

/// Copies a whole Java array, whose element type is `type`, to or from dense memory.
void copyRegion(JNIEnv* env, jarray array, nd4j_dtype type, void* data, bool toJava) {
  const auto copy = [&]<class Array, class T>(void (JNIEnv::*get)(Array, jsize, jsize, T*),
                                              void (JNIEnv::*set)(Array, jsize, jsize, const T*)) {
    const jsize length = env->GetArrayLength(array);
    if (toJava) return (env->*set)(static_cast<Array>(array), 0, length, static_cast<T*>(data));
    (env->*get)(static_cast<Array>(array), 0, length, static_cast<T*>(data));
  };
  if (type == ND4J_FLOAT32) copy(&JNIEnv::GetFloatArrayRegion, &JNIEnv::SetFloatArrayRegion);
  if (type == ND4J_FLOAT64) copy(&JNIEnv::GetDoubleArrayRegion, &JNIEnv::SetDoubleArrayRegion);
  if (type == ND4J_INT64) copy(&JNIEnv::GetLongArrayRegion, &JNIEnv::SetLongArrayRegion);
  if (type == ND4J_INT32) copy(&JNIEnv::GetIntArrayRegion, &JNIEnv::SetIntArrayRegion);
  if (type == ND4J_INT16) copy(&JNIEnv::GetShortArrayRegion, &JNIEnv::SetShortArrayRegion);
  if (type == ND4J_INT8) copy(&JNIEnv::GetByteArrayRegion, &JNIEnv::SetByteArrayRegion);
  if (type == ND4J_BOOL) copy(&JNIEnv::GetBooleanArrayRegion, &JNIEnv::SetBooleanArrayRegion);
}

void transfer(JNIEnv* env, nd4j_tensor* tensor, jarray array, nd4j_dtype type, bool toJava) {
  nd4j_tensor_info info;
  check(nd4j_tensor_describe(tensor, &info));
  if (info.length == 0) return;
  if (info.spec.dtype == type && info.dense && info.device == ND4J_CPU && info.data != nullptr &&
      (toJava || !info.read_only)) {
    return copyRegion(env, array, type, info.data, toJava);
  }
  // Assigning converts, gathers, and refuses what cannot be done.
  info.spec.dtype = type;
  nd4j_tensor* plain = nullptr;
  check(nd4j_tensor_create(&info.spec, &plain));
  const std::unique_ptr<nd4j_tensor, decltype(&nd4j_tensor_free)> owner(plain, nd4j_tensor_free);
  if (toJava) check(nd4j_tensor_assign(plain, tensor));
  transfer(env, plain, array, type, toJava);
  if (!toJava) check(nd4j_tensor_assign(tensor, plain));
}

}  // namespace

ND4J_NATIVE(zeros) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const nd4j_spec spec = request.spec();
    replyWithNew(reply, std::bind_front(nd4j_tensor_create, &spec));
  });
}

ND4J_NATIVE(withoutData) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const nd4j_spec spec = request.spec();
    replyWithNew(reply, std::bind_front(nd4j_tensor_without_data, &spec));
  });
}

ND4J_NATIVE(wrap, jobject buffer, jboolean readOnly) {
  return serve(env, words, [&](Request& request, Reply& reply) {
    const nd4j_spec spec = request.spec();
    void* const data = env->GetDirectBufferAddress(buffer);
    const std::size_t size = env->GetDirectBufferCapacity(buffer);
    replyWithNew(reply, [&](nd4j_tensor** tensor) {
      return readOnly == JNI_TRUE ? nd4j_tensor_borrow_const(data, size, &spec, nullptr, tensor)
                                  : nd4j_tensor_borrow(data, size, &spec, nullptr, tensor);
    });
  });
}

ND4J_NATIVE(reshape) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const auto* source = request.handle<nd4j_tensor>();
    const std::span shape = request.integers();
    replyWithNew(reply, std::bind_front(nd4j_tensor_reshape, source, shape.data(), shape.size()));
  });
}

ND4J_NATIVE(loadNpy) {
  return serve(env, words, [](Request& request, Reply& reply) {
    replyWithNew(reply, std::bind_front(nd4j_tensor_load_npy, request.text()));
  });
}

ND4J_NATIVE(saveNpy) {
  return serve(env, words, [](Request& request, Reply& /*reply*/) {
    const auto* tensor = request.handle<nd4j_tensor>();
    check(nd4j_tensor_save_npy(tensor, request.text()));
  });
}

ND4J_NATIVE(assign) {
  return serve(env, words, [](Request& request, Reply& /*reply*/) {
    auto* target = request.handle<nd4j_tensor>();
    check(nd4j_tensor_assign(target, request.handle<nd4j_tensor>()));
  });
}

ND4J_NATIVE(transfer, jarray array, jboolean toJava) {
  return serve(env, words, [&](Request& request, Reply& /*reply*/) {
    auto* tensor = request.handle<nd4j_tensor>();
    transfer(env, tensor, array, static_cast<nd4j_dtype>(request.integer()), toJava == JNI_TRUE);
  });
}

ND4J_FREE(freeArray, nd4j_tensor)
