#include "message.h"

using namespace nd4j::jni;

namespace {

nd4j_arg readArg(Request& request) {
  nd4j_arg arg{};
  arg.name = request.text();
  arg.kind = static_cast<nd4j_arg_kind>(request.integer());
  if (arg.kind == ND4J_ARG_INTS) {
    const std::span values = request.integers();
    arg.ints = {values.data(), values.size()};
  } else if (arg.kind == ND4J_ARG_TEXT) {
    arg.text = request.text();
  } else if (arg.kind == ND4J_ARG_REAL) {
    arg.real = request.real();
  } else {
    arg.integer = request.integer();
  }
  return arg;
}

/// Reads what OpCall.write() wrote, in the order of its members.
struct Call {
  Request& request;
  const char* op = request.text();
  List<nd4j_tensor*> inputs = request.tensors();
  List<nd4j_arg> args = request.list([this] { return readArg(request); });
  std::span<const int64_t> iargs = request.integers();
  List<double> targs = request.list([this] { return request.real(); });
  List<bool> bargs = request.list([this] { return request.integer() != 0; });
  List<nd4j_dtype> dargs = request.list([this] { return static_cast<nd4j_dtype>(request.integer()); });
  nd4j_call call{op,           inputs.data(), inputs.size(), args.data(),  args.size(),  iargs.data(), iargs.size(),
                 targs.data(), targs.size(),  bargs.data(),  bargs.size(), dargs.data(), dargs.size()};
};

void writeArgInfo(Reply* reply, const nd4j_arg_info& arg) {
  reply->text(arg.name);
  reply->integer(arg.kind);
  reply->text(arg.values);
  reply->integer(arg.fallback != nullptr ? 1 : 0);
  if (arg.fallback != nullptr) reply->text(arg.fallback);
  reply->text(arg.help);
}

}  // namespace

ND4J_NATIVE(execute) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const Call given{request};
    const nd4j_launch launch = request.launch();
    reply.list(collect<nd4j_tensor*>(std::bind_front(nd4j_execute, &given.call, &launch)), &Reply::tensor);
  });
}

ND4J_NATIVE(inferShapes) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const Call given{request};
    reply.list(collect<nd4j_spec>(std::bind_front(nd4j_infer_shapes, &given.call)), &Reply::spec);
  });
}

ND4J_NATIVE(prepare) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const Call given{request};
    const auto constants = request.list([&] { return static_cast<int32_t>(request.integer()); });
    nd4j_prepared* prepared = nullptr;
    check(nd4j_prepare(&given.call, constants.data(), constants.size(), &prepared));
    reply.handle(prepared);
    reply.list(collect<nd4j_spec>(std::bind_front(nd4j_prepared_outputs, prepared)), &Reply::spec);
  });
}

ND4J_NATIVE(runPrepared) {
  return serve(env, words, [](Request& request, Reply& /*reply*/) {
    const auto* prepared = request.handle<nd4j_prepared>();
    const auto inputs = request.tensors();
    const auto outputs = request.tensors();
    const nd4j_launch launch = request.launch();
    check(nd4j_prepared_run(prepared, inputs.data(), inputs.size(), outputs.data(), outputs.size(), &launch));
  });
}

ND4J_FREE(freePrepared, nd4j_prepared)

ND4J_NATIVE(listOps) {
  return serve(env, words, [](Request& /*request*/, Reply& reply) {
    reply.list(collect<const char*>(nd4j_list_ops), &Reply::text);
  });
}

ND4J_NATIVE(describeOp) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const nd4j_op_info* info = nullptr;
    check(nd4j_describe_op(request.text(), &info));
    for (const char* text : {info->name, info->summary, info->signature}) reply.text(text);
    reply.list(std::span(info->args, info->arg_count), writeArgInfo);
  });
}

ND4J_NATIVE(loadPlugin, jboolean replace) {
  return serve(env, words, [&](Request& request, Reply& /*reply*/) {
    check(nd4j_load_plugin(request.text(), replace == JNI_TRUE));
  });
}

extern "C" JNIEXPORT void JNICALL Java_nd4jops_Native_limitCores(JNIEnv* /*env*/, jclass /*unused*/, jint cores) {
  nd4j_limit_cores(cores);
}
