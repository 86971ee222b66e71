/* Pools an image through the typed API, calls an op of a plug-in by name, and runs a model.
 * usage: pool-c [libsnake.so [digits.fb]] */

#include <nd4j/c_ops.h>
#include <stdio.h>
#include <stdlib.h>

static void check(nd4j_status status) {
  if (status == ND4J_OK) return;
  fprintf(stderr, "%s\n", nd4j_last_error());
  exit(EXIT_FAILURE);
}

static void pool(const nd4j_tensor* x) {
  const int64_t window[] = {2, 2};
  nd4j_max_pool_attributes attributes = nd4j_max_pool_defaults();
  attributes.kernel = attributes.strides = (nd4j_ints){window, 2};

  /* Set up once: this checks the call, and gives the output's shape. */
  nd4j_plan plan;
  check(nd4j_max_pool_setup(&attributes, x, &plan));

  float peaks[4];
  nd4j_tensor* y;
  check(nd4j_tensor_borrow(peaks, sizeof peaks, &plan.outputs[0], NULL, &y));
  check(nd4j_max_pool_run(&plan, x, y, NULL, NULL));
  printf("max_pool: %g %g %g %g\n", peaks[0], peaks[1], peaks[2], peaks[3]);

  nd4j_tensor_free(y);
  nd4j_plan_free(&plan);
}

static void snake(const char* plugin, const nd4j_tensor* x) {
  check(nd4j_load_plugin(plugin, false));
  const nd4j_arg frequency = nd4j_arg_real("frequency", 1);
  const nd4j_call call = {.op = "snake", .inputs = &x, .input_count = 1, .args = &frequency, .arg_count = 1};
  nd4j_tensor* y;
  check(nd4j_execute(&call, NULL, &y, 1, NULL));

  nd4j_tensor_info info;
  check(nd4j_tensor_describe(y, &info));
  printf("snake: %g\n", ((const float*)info.data)[1]);
  nd4j_tensor_free(y);
}

/* The model takes images of 8 x 8 pixels. This one is an upright stroke. */
static void classify(const char* file) {
  float pixels[64] = {0};
  for (int row = 0; row < 8; ++row) pixels[8 * row + 3] = pixels[8 * row + 4] = 1;
  nd4j_tensor* images;
  check(nd4j_tensor_borrow(pixels, sizeof pixels, &(nd4j_spec){ND4J_FLOAT32, 4, {1, 1, 8, 8}}, NULL, &images));

  nd4j_model* model;
  check(nd4j_model_load(file, NULL, &model));
  const nd4j_feed feed = {"input", images};
  const char* wanted = "probabilities";
  nd4j_tensor* probabilities;
  check(nd4j_model_run(model, &feed, 1, &wanted, 1, NULL, &probabilities, 1, NULL));

  nd4j_tensor_info info;
  check(nd4j_tensor_describe(probabilities, &info));
  printf("a stroke is a 1 with the probability %.1f\n", ((const float*)info.data)[1]);
  nd4j_tensor_free(probabilities);
  nd4j_model_free(model);
  nd4j_tensor_free(images);
}

int main(int argc, char** argv) {
  const float pixels[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  nd4j_tensor* x;
  check(nd4j_tensor_borrow_const(pixels, sizeof pixels, &(nd4j_spec){ND4J_FLOAT32, 4, {1, 1, 4, 4}}, NULL, &x));

  pool(x);
  if (argc > 1) snake(argv[1], x);
  if (argc > 2) classify(argv[2]);

  /* A bad call is a status and a message: this one has no kernel. */
  const nd4j_max_pool_attributes attributes = nd4j_max_pool_defaults();
  nd4j_plan plan;
  if (nd4j_max_pool_setup(&attributes, x, &plan) != ND4J_OK) printf("refused: %s\n", nd4j_last_error());

  nd4j_plan_free(&plan);
  nd4j_tensor_free(x);
  return EXIT_SUCCESS;
}
