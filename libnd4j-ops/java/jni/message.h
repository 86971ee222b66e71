#pragma once

// A native call takes one long[] and returns another; Request.java and Reply.java are the other ends. So a call
// crosses the border once, pins nothing, and needs no class or method of the JVM.

#include <jni.h>

#include <bit>
#include <boost/container/small_vector.hpp>
#include <cstring>
#include <functional>
#include <span>
#include <string_view>
#include <utility>

#include "nd4j/c_api.h"

namespace nd4j::jni {

static_assert(std::endian::native == std::endian::little, "Java packs text into words from the low byte up");

template <class T>
using List = boost::container::small_vector<T, 64>;

/// A call of the C API failed, and nd4j_last_error() says why.
struct Failure {
  nd4j_status status;
};

inline void check(nd4j_status status) {
  if (status != ND4J_OK) throw Failure{status};
}

class Request {
 public:
  Request(JNIEnv* env, jlongArray words) : words_(env->GetArrayLength(words), boost::container::default_init) {
    env->GetLongArrayRegion(words, 0, static_cast<jsize>(words_.size()), words_.data());
  }

  int64_t integer() { return words_[next_++]; }
  double real() { return std::bit_cast<double>(integer()); }

  template <class T>
  T* handle() {
    return std::bit_cast<T*>(integer());
  }

  std::span<const int64_t> integers() {
    const std::size_t count = integer();
    return {words_.data() + std::exchange(next_, next_ + count), count};
  }

  /// Its last word holds the terminating zero.
  const char* text() { return reinterpret_cast<const char*>(integers().data()); }

  /// A count, then that many of whatever `read` reads.
  template <class Read>
  auto list(const Read& read) {
    List<decltype(read())> items;
    for (int64_t count = integer(); count > 0; --count) items.push_back(read());
    return items;
  }

  List<nd4j_tensor*> tensors() {
    return list([this] { return handle<nd4j_tensor>(); });
  }

  nd4j_launch launch() { return {static_cast<nd4j_device>(integer()), static_cast<int32_t>(integer())}; }

  nd4j_spec spec() {
    nd4j_spec spec{static_cast<nd4j_dtype>(integer()), 0, {}};
    const std::span shape = integers();
    // The C API refuses a rank that is too high.
    spec.rank = static_cast<int32_t>(shape.size());
    std::copy_n(shape.begin(), std::min<std::size_t>(shape.size(), ND4J_MAX_RANK), spec.shape);
    return spec;
  }

 private:
  boost::container::small_vector<int64_t, 256> words_;
  std::size_t next_ = 0;
};

/// Starts with a status. After a failure, the message follows.
class Reply {
 public:
  explicit Reply(nd4j_status status = ND4J_OK) : words_{status} {}

  void integer(int64_t value) { words_.push_back(value); }
  void handle(const void* address) { integer(std::bit_cast<int64_t>(address)); }

  void text(std::string_view text) {
    integer(std::ssize(text));
    const std::size_t first = words_.size();
    words_.resize(first + text.size() / 8 + 1);
    std::memcpy(&words_[first], text.data(), text.size());
  }

  void spec(const nd4j_spec& spec) {
    integer(spec.dtype);
    integer(spec.rank);
    for (int axis = 0; axis < spec.rank; ++axis) integer(spec.shape[axis]);
  }

  void tensor(const nd4j_tensor* tensor) {
    nd4j_tensor_info info;
    check(nd4j_tensor_describe(tensor, &info));
    handle(tensor);
    spec(info.spec);
  }

  template <class Items, class Write>
  void list(const Items& items, const Write& write) {
    integer(std::ssize(items));
    for (const auto& item : items) std::invoke(write, this, item);
  }

  /// Null if there is nothing to say, or if the JVM has thrown an OutOfMemoryError.
  jlongArray toJava(JNIEnv* env) const {
    const auto size = static_cast<jsize>(words_.size());
    jlongArray array = size == 1 && words_[0] == ND4J_OK ? nullptr : env->NewLongArray(size);
    if (array != nullptr) env->SetLongArrayRegion(array, 0, size, words_.data());
    return array;
  }

 private:
  List<int64_t> words_;
};

/// Runs `body(request, reply)`, and lets no exception through.
template <class Body>
// NOLINTNEXTLINE(bugprone-exception-escape): the last reply needs no allocation
jlongArray serve(JNIEnv* env, jlongArray words, const Body& body) noexcept try {
  try {
    Request request(env, words);
    Reply reply;
    body(request, reply);
    return reply.toJava(env);
  } catch (const Failure& failure) {
    Reply reply(failure.status);
    reply.text(nd4j_last_error());
    return reply.toJava(env);
  }
} catch (...) {
  // Only a list can have thrown. This reply is short enough for the stack.
  Reply reply(ND4J_OUT_OF_MEMORY);
  reply.text("out of memory");
  return reply.toJava(env);
}

/// All the results of `function(items, capacity, &count)`.
template <class T, class Function>
List<T> collect(const Function& function, std::size_t expected = List<T>::static_capacity) {
  List<T> items;
  nd4j_status status = ND4J_NO_ROOM;
  while (status == ND4J_NO_ROOM) {
    items.resize(expected, boost::container::default_init);
    status = function(items.data(), items.size(), &expected);
  }
  check(status);
  items.resize(expected);
  return items;
}

}  // namespace nd4j::jni

/// The head of a method of Native.java that takes a request, and any further parameters, and returns a reply.
#define ND4J_NATIVE(NAME, ...)                                                                       \
  extern "C" JNIEXPORT jlongArray JNICALL Java_nd4jops_Native_##NAME(JNIEnv* env, jclass /*unused*/, \
                                                                     jlongArray words __VA_OPT__(, ) __VA_ARGS__)

/// The method of Native.java that frees a handle of this type.
#define ND4J_FREE(NAME, TYPE)                                                                                      \
  extern "C" JNIEXPORT void JNICALL Java_nd4jops_Native_##NAME(JNIEnv* /*env*/, jclass /*unused*/, jlong handle) { \
    TYPE##_free(std::bit_cast<TYPE*>(handle));                                                                     \
  }
