/* What the typed functions in <nd4j/c_ops.h> share. They are all inline, over the generic API, so a program keeps
 * working with a later library whose ops have more attributes. */
#ifndef ND4J_C_PLAN_H
#define ND4J_C_PLAN_H

#include <math.h>
#include <string.h>

#include "nd4j/c_api.h"

/* NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C. */

/* An integer attribute that has no value yet. So are a NaN and an empty list, if the attribute is required. */
#define ND4J_UNSET INT64_MIN

enum { ND4J_MAX_PLAN_OUTPUTS = 4 };

/* A call that an op's setup function has checked. Threads may share it. */
typedef struct nd4j_plan {
  const char* op;
  nd4j_prepared* prepared;
  size_t output_count;
  nd4j_spec outputs[ND4J_MAX_PLAN_OUTPUTS];
} nd4j_plan;

/* Safe after a failed setup, and a second time. */
static inline void nd4j_plan_free(nd4j_plan* plan) {
  if (plan == NULL) return;
  nd4j_prepared_free(plan->prepared);
  memset(plan, 0, sizeof *plan);
}

/* ---- Arguments by name, for an nd4j_call ---- */

static inline nd4j_arg nd4j_arg_int(const char* name, int64_t value) {
  const nd4j_arg arg = {name, value == ND4J_UNSET ? ND4J_ARG_ABSENT : ND4J_ARG_INT, value, {NULL, 0}, 0, NULL};
  return arg;
}

static inline nd4j_arg nd4j_arg_ints(const char* name, nd4j_ints values) {
  const nd4j_arg arg = {name, values.count == 0 ? ND4J_ARG_ABSENT : ND4J_ARG_INTS, 0, values, 0, NULL};
  return arg;
}

static inline nd4j_arg nd4j_arg_real(const char* name, double value) {
  const nd4j_arg arg = {name, ND4J_ARG_REAL, 0, {NULL, 0}, value, NULL};
  return arg;
}

static inline nd4j_arg nd4j_arg_bool(const char* name, bool value) {
  const nd4j_arg arg = {name, ND4J_ARG_BOOL, value, {NULL, 0}, 0, NULL};
  return arg;
}

/* ---- For the generated functions only ---- */

static inline nd4j_arg nd4j_detail_required_real(const char* name, double value) {
  return isnan(value) ? nd4j_arg_int(name, ND4J_UNSET) : nd4j_arg_real(name, value);
}

/* How many tensors a call has, without the optional ones at the end that are null. */
static inline size_t nd4j_detail_count(const nd4j_tensor* const* tensors, size_t least, size_t most) {
  while (most > least && tensors[most - 1] == NULL) --most;
  return most;
}

static inline nd4j_status nd4j_detail_no_attributes(nd4j_plan* plan) {
  if (plan != NULL) memset(plan, 0, sizeof *plan);
  return nd4j_fail(ND4J_BAD_ARGUMENT, "attributes is null");
}

static inline nd4j_status nd4j_detail_setup(const char* op, const nd4j_arg* args, size_t arg_count,
                                            const nd4j_tensor* const* inputs, size_t input_count, nd4j_plan* plan) {
  if (plan == NULL) return nd4j_fail(ND4J_BAD_ARGUMENT, "plan is null");
  memset(plan, 0, sizeof *plan);
  const nd4j_call call = {op, inputs, input_count, args, arg_count, NULL, 0, NULL, 0, NULL, 0, NULL, 0};
  nd4j_status status = nd4j_prepare(&call, NULL, 0, &plan->prepared);
  if (status == ND4J_OK) {
    status = nd4j_prepared_outputs(plan->prepared, plan->outputs, ND4J_MAX_PLAN_OUTPUTS, &plan->output_count);
  }
  plan->op = op;
  if (status != ND4J_OK) nd4j_plan_free(plan);
  return status;
}

static inline nd4j_status nd4j_detail_run(const char* op, const nd4j_plan* plan, const nd4j_tensor* const* inputs,
                                          size_t input_count, nd4j_tensor* const* outputs, const nd4j_launch* launch) {
  if (plan == NULL || plan->op == NULL) return nd4j_fail(ND4J_BAD_ARGUMENT, "the plan is null, or was not set up");
  if (strcmp(plan->op, op) != 0) return nd4j_fail(ND4J_BAD_ARGUMENT, "the plan was set up for another op");
  return nd4j_prepared_run(plan->prepared, inputs, input_count, outputs, plan->output_count, launch);
}

/* NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming) */
#endif
