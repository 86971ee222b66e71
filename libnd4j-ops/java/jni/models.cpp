#include <memory>

#include "message.h"

using namespace nd4j::jni;

namespace {

nd4j_model_options readOptions(Request& request) {
  return {request.integer(), static_cast<int32_t>(request.integer()), request.integer() == 0};
}

void replyWithModel(Reply& reply, const nd4j_model* model) {
  nd4j_model_info info;
  check(nd4j_model_describe(model, &info));
  reply.handle(model);
  reply.list(std::span(info.inputs, info.input_count), [](Reply* to, const nd4j_model_input& input) {
    to->text(input.name);
    to->spec(input.spec);
  });
  reply.list(std::span(info.outputs, info.output_count), &Reply::text);
}

}  // namespace

ND4J_NATIVE(loadModel) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const nd4j_model_options options = readOptions(request);
    nd4j_model* model = nullptr;
    check(nd4j_model_load(request.text(), &options, &model));
    replyWithModel(reply, model);
  });
}

ND4J_NATIVE(modelFromBytes, jbyteArray bytes) {
  return serve(env, words, [&](Request& request, Reply& reply) {
    const nd4j_model_options options = readOptions(request);
    // A copy, which no Java thread can change after it has been verified.
    const jsize size = env->GetArrayLength(bytes);
    const auto copy = std::make_unique_for_overwrite<jbyte[]>(size);
    env->GetByteArrayRegion(bytes, 0, size, copy.get());
    nd4j_model* model = nullptr;
    check(nd4j_model_from_bytes(copy.get(), size, &options, &model));
    replyWithModel(reply, model);
  });
}

ND4J_NATIVE(runModel) {
  return serve(env, words, [](Request& request, Reply& reply) {
    const auto* model = request.handle<nd4j_model>();
    const auto feeds = request.list([&] { return nd4j_feed{request.text(), request.handle<nd4j_tensor>()}; });
    const auto names = request.list([&] { return request.text(); });
    const nd4j_launch launch = request.launch();
    const auto run =
        std::bind_front(nd4j_model_run, model, feeds.data(), feeds.size(), names.data(), names.size(), &launch);
    reply.list(collect<nd4j_tensor*>(run, names.size()), &Reply::tensor);
  });
}

ND4J_FREE(freeModel, nd4j_model)
