/* Generated from the ops' declarations by ./dev generate. Do not edit.
 *
 * Start from an op's defaults, set up a plan, read the outputs' shapes from it, and run it. An [optional] tensor may
 * be null. */
#ifndef ND4J_C_OPS_H
#define ND4J_C_OPS_H

#include "nd4j/c_plan.h"

/* NOLINTBEGIN */

typedef enum {
  ND4J_AUTO_PAD_EXPLICIT,
  ND4J_AUTO_PAD_SAME_UPPER,
  ND4J_AUTO_PAD_SAME_LOWER,
  ND4J_AUTO_PAD_VALID,
} nd4j_auto_pad;

typedef enum {
  ND4J_LAYOUT_CHANNELS_FIRST,
  ND4J_LAYOUT_CHANNELS_LAST,
} nd4j_layout;


/* ---- adaptive_avg_pool: x -> y ----
 * The average of each of a given number of windows that divide the input evenly. */

typedef struct nd4j_adaptive_avg_pool_attributes {
  /* The number of windows along each spatial axis (a list of integers, each 1 or more; required). */
  nd4j_ints output_size;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
} nd4j_adaptive_avg_pool_attributes;

static inline nd4j_adaptive_avg_pool_attributes nd4j_adaptive_avg_pool_defaults(void) {
  const nd4j_adaptive_avg_pool_attributes attributes = {{NULL, 0}, ND4J_LAYOUT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_adaptive_avg_pool_setup(
    const nd4j_adaptive_avg_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("output_size", attributes->output_size),
      nd4j_arg_int("layout", attributes->layout),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("adaptive_avg_pool", args, 2, inputs, 1, plan);
}

static inline nd4j_status nd4j_adaptive_avg_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("adaptive_avg_pool", plan, inputs, 1, outputs, launch);
}

/* ---- adaptive_max_pool: x -> y ----
 * The maximum of each of a given number of windows that divide the input evenly. */

typedef struct nd4j_adaptive_max_pool_attributes {
  /* The number of windows along each spatial axis (a list of integers, each 1 or more; required). */
  nd4j_ints output_size;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
} nd4j_adaptive_max_pool_attributes;

static inline nd4j_adaptive_max_pool_attributes nd4j_adaptive_max_pool_defaults(void) {
  const nd4j_adaptive_max_pool_attributes attributes = {{NULL, 0}, ND4J_LAYOUT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_adaptive_max_pool_setup(
    const nd4j_adaptive_max_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("output_size", attributes->output_size),
      nd4j_arg_int("layout", attributes->layout),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("adaptive_max_pool", args, 2, inputs, 1, plan);
}

static inline nd4j_status nd4j_adaptive_max_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("adaptive_max_pool", plan, inputs, 1, outputs, launch);
}

/* ---- argmax: x, [axes] -> y ----
 * Where the greatest value lies, counted over the reduced axes. NaN wins. */

typedef struct nd4j_argmax_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* Picks the last of equal values, not the first (true or false; default false). */
  bool last_index;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_argmax_attributes;

static inline nd4j_argmax_attributes nd4j_argmax_defaults(void) {
  const nd4j_argmax_attributes attributes = {{NULL, 0}, false, false, false};
  return attributes;
}

static inline nd4j_status nd4j_argmax_setup(
    const nd4j_argmax_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("last_index", attributes->last_index),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("argmax", args, 4, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_argmax_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("argmax", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- argmin: x, [axes] -> y ----
 * Where the least value lies, counted over the reduced axes. NaN wins. */

typedef struct nd4j_argmin_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* Picks the last of equal values, not the first (true or false; default false). */
  bool last_index;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_argmin_attributes;

static inline nd4j_argmin_attributes nd4j_argmin_defaults(void) {
  const nd4j_argmin_attributes attributes = {{NULL, 0}, false, false, false};
  return attributes;
}

static inline nd4j_status nd4j_argmin_setup(
    const nd4j_argmin_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("last_index", attributes->last_index),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("argmin", args, 4, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_argmin_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("argmin", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- avg_pool: x -> y ----
 * The average of each window. */

typedef struct nd4j_avg_pool_attributes {
  /* The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* Counts the padding's cells in the divisor (true or false; default false). */
  bool count_include_pad;
} nd4j_avg_pool_attributes;

static inline nd4j_avg_pool_attributes nd4j_avg_pool_defaults(void) {
  const nd4j_avg_pool_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, ND4J_LAYOUT_CHANNELS_FIRST, false};
  return attributes;
}

static inline nd4j_status nd4j_avg_pool_setup(
    const nd4j_avg_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_bool("count_include_pad", attributes->count_include_pad),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("avg_pool", args, 8, inputs, 1, plan);
}

static inline nd4j_status nd4j_avg_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("avg_pool", plan, inputs, 1, outputs, launch);
}

/* ---- avgpool2d: x -> y ----
 * ND4J's 2-D average pooling. */

typedef enum {
  ND4J_AVGPOOL2D_MODE_VALID,
  ND4J_AVGPOOL2D_MODE_SAME,
  ND4J_AVGPOOL2D_MODE_CAUSAL,
} nd4j_avgpool2d_mode;

typedef enum {
  ND4J_AVGPOOL2D_FORMAT_CHANNELS_FIRST,
  ND4J_AVGPOOL2D_FORMAT_CHANNELS_LAST,
} nd4j_avgpool2d_format;

typedef struct nd4j_avgpool2d_attributes {
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_avgpool2d_mode mode;
  /* 0 divides by the cells inside the input, 1 by the kernel's; any other value sums (an integer; default 0). */
  int64_t divisor;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_avgpool2d_format format;
} nd4j_avgpool2d_attributes;

static inline nd4j_avgpool2d_attributes nd4j_avgpool2d_defaults(void) {
  const nd4j_avgpool2d_attributes attributes = {ND4J_UNSET, ND4J_UNSET, 1, 1, 0, 0, 1, 1, ND4J_AVGPOOL2D_MODE_VALID, 0, ND4J_AVGPOOL2D_FORMAT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_avgpool2d_setup(
    const nd4j_avgpool2d_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("divisor", attributes->divisor),
      nd4j_arg_int("format", attributes->format),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("avgpool2d", args, 11, inputs, 1, plan);
}

static inline nd4j_status nd4j_avgpool2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("avgpool2d", plan, inputs, 1, outputs, launch);
}

/* ---- avgpool3dnew: x -> y ----
 * ND4J's 3-D average pooling. */

typedef enum {
  ND4J_AVGPOOL3DNEW_MODE_VALID,
  ND4J_AVGPOOL3DNEW_MODE_SAME,
  ND4J_AVGPOOL3DNEW_MODE_CAUSAL,
} nd4j_avgpool3dnew_mode;

typedef enum {
  ND4J_AVGPOOL3DNEW_FORMAT_CHANNELS_FIRST,
  ND4J_AVGPOOL3DNEW_FORMAT_CHANNELS_LAST,
} nd4j_avgpool3dnew_format;

typedef struct nd4j_avgpool3dnew_attributes {
  /* The window's depth (an integer, 1 or more; required). */
  int64_t kD;
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sD;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pD;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dD;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_avgpool3dnew_mode mode;
  /* 0 divides by the cells inside the input, 1 by the kernel's; any other value sums (an integer; default 0). */
  int64_t divisor;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_avgpool3dnew_format format;
} nd4j_avgpool3dnew_attributes;

static inline nd4j_avgpool3dnew_attributes nd4j_avgpool3dnew_defaults(void) {
  const nd4j_avgpool3dnew_attributes attributes = {ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, 1, 1, 1, 0, 0, 0, 1, 1, 1, ND4J_AVGPOOL3DNEW_MODE_VALID, 0, ND4J_AVGPOOL3DNEW_FORMAT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_avgpool3dnew_setup(
    const nd4j_avgpool3dnew_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kD", attributes->kD),
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sD", attributes->sD),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pD", attributes->pD),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dD", attributes->dD),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("divisor", attributes->divisor),
      nd4j_arg_int("format", attributes->format),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("avgpool3dnew", args, 15, inputs, 1, plan);
}

static inline nd4j_status nd4j_avgpool3dnew_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("avgpool3dnew", plan, inputs, 1, outputs, launch);
}

/* ---- batchnorm: x, mean, variance, [gamma], [beta] -> y ----
 * gamma * (x - mean) / sqrt(variance + epsilon) + beta, with stored statistics. */

typedef struct nd4j_batchnorm_attributes {
  /* Whether gamma is given (true or false; default true). */
  bool apply_gamma;
  /* Whether beta is given (true or false; default true). */
  bool apply_beta;
  /* The axes along which the parameters vary; the last by default (a list of integers; default []). */
  nd4j_ints axes;
  /* Added to the variance (a number, 0 or more; default 1e-05). */
  double epsilon;
} nd4j_batchnorm_attributes;

static inline nd4j_batchnorm_attributes nd4j_batchnorm_defaults(void) {
  const nd4j_batchnorm_attributes attributes = {true, true, {NULL, 0}, 1e-05};
  return attributes;
}

static inline nd4j_status nd4j_batchnorm_setup(
    const nd4j_batchnorm_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* mean, const nd4j_tensor* variance, const nd4j_tensor* gamma, const nd4j_tensor* beta, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_bool("apply_gamma", attributes->apply_gamma),
      nd4j_arg_bool("apply_beta", attributes->apply_beta),
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_real("epsilon", attributes->epsilon),
  };
  const nd4j_tensor* const inputs[] = {x, mean, variance, gamma, beta};
  return nd4j_detail_setup("batchnorm", args, 4, inputs, nd4j_detail_count(inputs, 3, 5), plan);
}

static inline nd4j_status nd4j_batchnorm_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* mean, const nd4j_tensor* variance, const nd4j_tensor* gamma, const nd4j_tensor* beta, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, mean, variance, gamma, beta};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("batchnorm", plan, inputs, nd4j_detail_count(inputs, 3, 5), outputs, launch);
}

/* ---- biasadd: x, bias -> y ----
 * Adds one value to each channel. The result has the bias's type. */

typedef struct nd4j_biasadd_attributes {
  /* The channels are axis 1, not the last (true or false; default false). */
  bool nchw;
} nd4j_biasadd_attributes;

static inline nd4j_biasadd_attributes nd4j_biasadd_defaults(void) {
  const nd4j_biasadd_attributes attributes = {false};
  return attributes;
}

static inline nd4j_status nd4j_biasadd_setup(
    const nd4j_biasadd_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_bool("nchw", attributes->nchw),
  };
  const nd4j_tensor* const inputs[] = {x, bias};
  return nd4j_detail_setup("biasadd", args, 1, inputs, 2, plan);
}

static inline nd4j_status nd4j_biasadd_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("biasadd", plan, inputs, 2, outputs, launch);
}

/* ---- cast: x -> y ----
 * Converts to another type. Floats truncate and saturate into integers, and NaN becomes 0. */

typedef struct nd4j_cast_attributes {
  /* ND4J's number: 1 bool, 3 float16, 5 float32, 6 float64, 7 to 10 int8 to int64, 11 to 14 uint8 to uint64, 17 bfloat16 (an integer; default 5). */
  int64_t type;
} nd4j_cast_attributes;

static inline nd4j_cast_attributes nd4j_cast_defaults(void) {
  const nd4j_cast_attributes attributes = {5};
  return attributes;
}

static inline nd4j_status nd4j_cast_setup(
    const nd4j_cast_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("type", attributes->type),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("cast", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_cast_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("cast", plan, inputs, 1, outputs, launch);
}

/* ---- clipbyvalue: x, [min], [max] -> y ----
 * Holds x between two bounds. A bound that is an input broadcasts to x, and wins over the argument. */

typedef struct nd4j_clipbyvalue_attributes {
  /* The lowest result (a number; default -inf). */
  double min;
  /* The highest result; it wins over a greater min (a number; default inf). */
  double max;
} nd4j_clipbyvalue_attributes;

static inline nd4j_clipbyvalue_attributes nd4j_clipbyvalue_defaults(void) {
  const nd4j_clipbyvalue_attributes attributes = {-INFINITY, INFINITY};
  return attributes;
}

static inline nd4j_status nd4j_clipbyvalue_setup(
    const nd4j_clipbyvalue_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* min, const nd4j_tensor* max, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("min", attributes->min),
      nd4j_arg_real("max", attributes->max),
  };
  const nd4j_tensor* const inputs[] = {x, min, max};
  return nd4j_detail_setup("clipbyvalue", args, 2, inputs, nd4j_detail_count(inputs, 1, 3), plan);
}

static inline nd4j_status nd4j_clipbyvalue_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* min, const nd4j_tensor* max, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, min, max};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("clipbyvalue", plan, inputs, nd4j_detail_count(inputs, 1, 3), outputs, launch);
}

/* ---- col2im: columns -> y ----
 * ND4J's folding of [N, C, kH, kW, oH, oW] to [N, C, H, W]. Overlapping taps add up. */

typedef struct nd4j_col2im_attributes {
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The image's height (an integer, 1 or more; required). */
  int64_t height;
  /* The image's width (an integer, 1 or more; required). */
  int64_t width;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* Where ND4J writes a padding mode that it never reads (an integer; default 0). */
  int64_t unused;
} nd4j_col2im_attributes;

static inline nd4j_col2im_attributes nd4j_col2im_defaults(void) {
  const nd4j_col2im_attributes attributes = {1, 1, 0, 0, ND4J_UNSET, ND4J_UNSET, 1, 1, 0};
  return attributes;
}

static inline nd4j_status nd4j_col2im_setup(
    const nd4j_col2im_attributes* attributes, const nd4j_tensor* columns, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("height", attributes->height),
      nd4j_arg_int("width", attributes->width),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("unused", attributes->unused),
  };
  const nd4j_tensor* const inputs[] = {columns};
  return nd4j_detail_setup("col2im", args, 9, inputs, 1, plan);
}

static inline nd4j_status nd4j_col2im_run(
    const nd4j_plan* plan, const nd4j_tensor* columns, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {columns};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("col2im", plan, inputs, 1, outputs, launch);
}

/* ---- conv: x, w, [bias] -> y ----
 * Convolves one to three spatial axes with weights [outputs, inputs / groups, kernel...]. */

typedef struct nd4j_conv_attributes {
  /* The kernel's size, as a check on the weights (a list of integers, each 1 or more; default []). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* The number of independent groups of channels (an integer, 1 or more; default 1). */
  int64_t groups;
} nd4j_conv_attributes;

static inline nd4j_conv_attributes nd4j_conv_defaults(void) {
  const nd4j_conv_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, ND4J_LAYOUT_CHANNELS_FIRST, 1};
  return attributes;
}

static inline nd4j_status nd4j_conv_setup(
    const nd4j_conv_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_int("groups", attributes->groups),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias};
  return nd4j_detail_setup("conv", args, 8, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_conv_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("conv", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- conv1d: x, w, [bias] -> y ----
 * ND4J's 1-D convolution. */

typedef enum {
  ND4J_CONV1D_MODE_VALID,
  ND4J_CONV1D_MODE_SAME,
  ND4J_CONV1D_MODE_CAUSAL,
} nd4j_conv1d_mode;

typedef enum {
  ND4J_CONV1D_FORMAT_CHANNELS_FIRST,
  ND4J_CONV1D_FORMAT_CHANNELS_LAST,
} nd4j_conv1d_format;

typedef enum {
  ND4J_CONV1D_WEIGHTS_FORMAT_YXIO,
  ND4J_CONV1D_WEIGHTS_FORMAT_OIYX,
  ND4J_CONV1D_WEIGHTS_FORMAT_OYXI,
} nd4j_conv1d_weights_format;

typedef struct nd4j_conv1d_attributes {
  /* The window's width (an integer; default -1). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_conv1d_mode mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_conv1d_format format;
  /* The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
  nd4j_conv1d_weights_format weights_format;
} nd4j_conv1d_attributes;

static inline nd4j_conv1d_attributes nd4j_conv1d_defaults(void) {
  const nd4j_conv1d_attributes attributes = {-1, 1, 0, 1, ND4J_CONV1D_MODE_VALID, ND4J_CONV1D_FORMAT_CHANNELS_FIRST, ND4J_CONV1D_WEIGHTS_FORMAT_YXIO};
  return attributes;
}

static inline nd4j_status nd4j_conv1d_setup(
    const nd4j_conv1d_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("format", attributes->format),
      nd4j_arg_int("weights_format", attributes->weights_format),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias};
  return nd4j_detail_setup("conv1d", args, 7, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_conv1d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("conv1d", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- conv2d: x, w, [bias] -> y ----
 * ND4J's 2-D convolution. */

typedef enum {
  ND4J_CONV2D_MODE_VALID,
  ND4J_CONV2D_MODE_SAME,
  ND4J_CONV2D_MODE_CAUSAL,
} nd4j_conv2d_mode;

typedef enum {
  ND4J_CONV2D_FORMAT_CHANNELS_FIRST,
  ND4J_CONV2D_FORMAT_CHANNELS_LAST,
} nd4j_conv2d_format;

typedef enum {
  ND4J_CONV2D_WEIGHTS_FORMAT_YXIO,
  ND4J_CONV2D_WEIGHTS_FORMAT_OIYX,
  ND4J_CONV2D_WEIGHTS_FORMAT_OYXI,
} nd4j_conv2d_weights_format;

typedef struct nd4j_conv2d_attributes {
  /* The window's height (an integer; default -1). */
  int64_t kH;
  /* The window's width (an integer; default -1). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_conv2d_mode mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_conv2d_format format;
  /* The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
  nd4j_conv2d_weights_format weights_format;
} nd4j_conv2d_attributes;

static inline nd4j_conv2d_attributes nd4j_conv2d_defaults(void) {
  const nd4j_conv2d_attributes attributes = {-1, -1, 1, 1, 0, 0, 1, 1, ND4J_CONV2D_MODE_VALID, ND4J_CONV2D_FORMAT_CHANNELS_FIRST, ND4J_CONV2D_WEIGHTS_FORMAT_YXIO};
  return attributes;
}

static inline nd4j_status nd4j_conv2d_setup(
    const nd4j_conv2d_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("format", attributes->format),
      nd4j_arg_int("weights_format", attributes->weights_format),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias};
  return nd4j_detail_setup("conv2d", args, 11, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_conv2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("conv2d", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- conv3dnew: x, w, [bias] -> y ----
 * ND4J's 3-D convolution. */

typedef enum {
  ND4J_CONV3DNEW_MODE_VALID,
  ND4J_CONV3DNEW_MODE_SAME,
  ND4J_CONV3DNEW_MODE_CAUSAL,
} nd4j_conv3dnew_mode;

typedef enum {
  ND4J_CONV3DNEW_FORMAT_CHANNELS_FIRST,
  ND4J_CONV3DNEW_FORMAT_CHANNELS_LAST,
} nd4j_conv3dnew_format;

typedef enum {
  ND4J_CONV3DNEW_WEIGHTS_FORMAT_YXIO,
  ND4J_CONV3DNEW_WEIGHTS_FORMAT_OIYX,
  ND4J_CONV3DNEW_WEIGHTS_FORMAT_OYXI,
} nd4j_conv3dnew_weights_format;

typedef struct nd4j_conv3dnew_attributes {
  /* The window's depth (an integer; default -1). */
  int64_t kD;
  /* The window's height (an integer; default -1). */
  int64_t kH;
  /* The window's width (an integer; default -1). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sD;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pD;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dD;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_conv3dnew_mode mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_conv3dnew_format format;
  /* The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
  nd4j_conv3dnew_weights_format weights_format;
} nd4j_conv3dnew_attributes;

static inline nd4j_conv3dnew_attributes nd4j_conv3dnew_defaults(void) {
  const nd4j_conv3dnew_attributes attributes = {-1, -1, -1, 1, 1, 1, 0, 0, 0, 1, 1, 1, ND4J_CONV3DNEW_MODE_VALID, ND4J_CONV3DNEW_FORMAT_CHANNELS_FIRST, ND4J_CONV3DNEW_WEIGHTS_FORMAT_YXIO};
  return attributes;
}

static inline nd4j_status nd4j_conv3dnew_setup(
    const nd4j_conv3dnew_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kD", attributes->kD),
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sD", attributes->sD),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pD", attributes->pD),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dD", attributes->dD),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("format", attributes->format),
      nd4j_arg_int("weights_format", attributes->weights_format),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias};
  return nd4j_detail_setup("conv3dnew", args, 15, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_conv3dnew_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("conv3dnew", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- conv_transpose: x, w, [bias] -> y ----
 * The transpose of conv, with weights [inputs, outputs / groups, kernel...]. */

typedef struct nd4j_conv_transpose_attributes {
  /* The kernel's size, as a check on the weights (a list of integers, each 1 or more; default []). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* The number of independent groups of channels (an integer, 1 or more; default 1). */
  int64_t groups;
  /* Extra cells at the end of each spatial axis of the result (a list of integers, each 0 or more; default []). */
  nd4j_ints output_padding;
  /* The result's spatial size; it then decides the padding (a list of integers, each 1 or more; default []). */
  nd4j_ints output_size;
} nd4j_conv_transpose_attributes;

static inline nd4j_conv_transpose_attributes nd4j_conv_transpose_defaults(void) {
  const nd4j_conv_transpose_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, ND4J_LAYOUT_CHANNELS_FIRST, 1, {NULL, 0}, {NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_conv_transpose_setup(
    const nd4j_conv_transpose_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_int("groups", attributes->groups),
      nd4j_arg_ints("output_padding", attributes->output_padding),
      nd4j_arg_ints("output_size", attributes->output_size),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias};
  return nd4j_detail_setup("conv_transpose", args, 10, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_conv_transpose_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("conv_transpose", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- deconv2d: x, w, [bias] -> y ----
 * ND4J's transposed 2-D convolution. Its weights' i and o are conv2d's, swapped. */

typedef enum {
  ND4J_DECONV2D_MODE_VALID,
  ND4J_DECONV2D_MODE_SAME,
  ND4J_DECONV2D_MODE_CAUSAL,
} nd4j_deconv2d_mode;

typedef enum {
  ND4J_DECONV2D_FORMAT_CHANNELS_FIRST,
  ND4J_DECONV2D_FORMAT_CHANNELS_LAST,
} nd4j_deconv2d_format;

typedef enum {
  ND4J_DECONV2D_WEIGHTS_FORMAT_YXIO,
  ND4J_DECONV2D_WEIGHTS_FORMAT_OIYX,
  ND4J_DECONV2D_WEIGHTS_FORMAT_OYXI,
} nd4j_deconv2d_weights_format;

typedef struct nd4j_deconv2d_attributes {
  /* The window's height (an integer; default -1). */
  int64_t kH;
  /* The window's width (an integer; default -1). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_deconv2d_mode mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_deconv2d_format format;
  /* The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
  nd4j_deconv2d_weights_format weights_format;
} nd4j_deconv2d_attributes;

static inline nd4j_deconv2d_attributes nd4j_deconv2d_defaults(void) {
  const nd4j_deconv2d_attributes attributes = {-1, -1, 1, 1, 0, 0, 1, 1, ND4J_DECONV2D_MODE_VALID, ND4J_DECONV2D_FORMAT_CHANNELS_FIRST, ND4J_DECONV2D_WEIGHTS_FORMAT_YXIO};
  return attributes;
}

static inline nd4j_status nd4j_deconv2d_setup(
    const nd4j_deconv2d_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("format", attributes->format),
      nd4j_arg_int("weights_format", attributes->weights_format),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias};
  return nd4j_detail_setup("deconv2d", args, 11, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_deconv2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("deconv2d", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- depthwise_conv2d: x, w, [bias] -> y ----
 * ND4J's 2-D convolution of each channel alone. The weights' o counts outputs per channel. */

typedef enum {
  ND4J_DEPTHWISE_CONV2D_MODE_VALID,
  ND4J_DEPTHWISE_CONV2D_MODE_SAME,
  ND4J_DEPTHWISE_CONV2D_MODE_CAUSAL,
} nd4j_depthwise_conv2d_mode;

typedef enum {
  ND4J_DEPTHWISE_CONV2D_FORMAT_CHANNELS_FIRST,
  ND4J_DEPTHWISE_CONV2D_FORMAT_CHANNELS_LAST,
} nd4j_depthwise_conv2d_format;

typedef enum {
  ND4J_DEPTHWISE_CONV2D_WEIGHTS_FORMAT_YXIO,
  ND4J_DEPTHWISE_CONV2D_WEIGHTS_FORMAT_OIYX,
  ND4J_DEPTHWISE_CONV2D_WEIGHTS_FORMAT_OYXI,
} nd4j_depthwise_conv2d_weights_format;

typedef struct nd4j_depthwise_conv2d_attributes {
  /* The window's height (an integer; default -1). */
  int64_t kH;
  /* The window's width (an integer; default -1). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_depthwise_conv2d_mode mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_depthwise_conv2d_format format;
  /* The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
  nd4j_depthwise_conv2d_weights_format weights_format;
} nd4j_depthwise_conv2d_attributes;

static inline nd4j_depthwise_conv2d_attributes nd4j_depthwise_conv2d_defaults(void) {
  const nd4j_depthwise_conv2d_attributes attributes = {-1, -1, 1, 1, 0, 0, 1, 1, ND4J_DEPTHWISE_CONV2D_MODE_VALID, ND4J_DEPTHWISE_CONV2D_FORMAT_CHANNELS_FIRST, ND4J_DEPTHWISE_CONV2D_WEIGHTS_FORMAT_YXIO};
  return attributes;
}

static inline nd4j_status nd4j_depthwise_conv2d_setup(
    const nd4j_depthwise_conv2d_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("format", attributes->format),
      nd4j_arg_int("weights_format", attributes->weights_format),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias};
  return nd4j_detail_setup("depthwise_conv2d", args, 11, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_depthwise_conv2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("depthwise_conv2d", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- elu: x -> y ----
 * alpha * (exp(x) - 1) below 0, and x elsewhere. */

typedef struct nd4j_elu_attributes {
  /* The limit of -y as x falls (a number; default 1). */
  double alpha;
} nd4j_elu_attributes;

static inline nd4j_elu_attributes nd4j_elu_defaults(void) {
  const nd4j_elu_attributes attributes = {1};
  return attributes;
}

static inline nd4j_status nd4j_elu_setup(
    const nd4j_elu_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("alpha", attributes->alpha),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("elu", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_elu_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("elu", plan, inputs, 1, outputs, launch);
}

/* ---- expand_dims: x, [axes] -> y ----
 * Inserts axes of size 1. */

typedef struct nd4j_expand_dims_attributes {
  /* Where the new axes stand in the result (a list of integers; default []). */
  nd4j_ints axes;
} nd4j_expand_dims_attributes;

static inline nd4j_expand_dims_attributes nd4j_expand_dims_defaults(void) {
  const nd4j_expand_dims_attributes attributes = {{NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_expand_dims_setup(
    const nd4j_expand_dims_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("expand_dims", args, 1, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_expand_dims_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("expand_dims", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- fill: shape, [value] -> y ----
 * An array of the given shape that holds one value, in that value's type. */

typedef struct nd4j_fill_attributes {
  /* The value, as float32, unless it is an input (a number; default 0). */
  double value;
} nd4j_fill_attributes;

static inline nd4j_fill_attributes nd4j_fill_defaults(void) {
  const nd4j_fill_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_fill_setup(
    const nd4j_fill_attributes* attributes, const nd4j_tensor* shape, const nd4j_tensor* value, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("value", attributes->value),
  };
  const nd4j_tensor* const inputs[] = {shape, value};
  return nd4j_detail_setup("fill", args, 1, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_fill_run(
    const nd4j_plan* plan, const nd4j_tensor* shape, const nd4j_tensor* value, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {shape, value};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("fill", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- flatten_2d: x -> y ----
 * Reshapes to a matrix, whose rows count the axes before `axis`. */

typedef struct nd4j_flatten_2d_attributes {
  /* The first axis that goes into the columns (an integer; default 1). */
  int64_t axis;
} nd4j_flatten_2d_attributes;

static inline nd4j_flatten_2d_attributes nd4j_flatten_2d_defaults(void) {
  const nd4j_flatten_2d_attributes attributes = {1};
  return attributes;
}

static inline nd4j_status nd4j_flatten_2d_setup(
    const nd4j_flatten_2d_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("axis", attributes->axis),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("flatten_2d", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_flatten_2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("flatten_2d", plan, inputs, 1, outputs, launch);
}

/* ---- fold: columns, [image_shape], [kernel] -> y ----
 * Adds the columns of [N, C * taps, windows] into their windows of a channels-first image. */

typedef struct nd4j_fold_attributes {
  /* The window's size along each spatial axis; the input wins (a list of integers, each 1 or more; default []). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* The output's spatial size; the input wins (a list of integers, each 1 or more; default []). */
  nd4j_ints image_shape;
} nd4j_fold_attributes;

static inline nd4j_fold_attributes nd4j_fold_defaults(void) {
  const nd4j_fold_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, {NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_fold_setup(
    const nd4j_fold_attributes* attributes, const nd4j_tensor* columns, const nd4j_tensor* image_shape, const nd4j_tensor* kernel, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_ints("image_shape", attributes->image_shape),
  };
  const nd4j_tensor* const inputs[] = {columns, image_shape, kernel};
  return nd4j_detail_setup("fold", args, 7, inputs, nd4j_detail_count(inputs, 1, 3), plan);
}

static inline nd4j_status nd4j_fold_run(
    const nd4j_plan* plan, const nd4j_tensor* columns, const nd4j_tensor* image_shape, const nd4j_tensor* kernel, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {columns, image_shape, kernel};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("fold", plan, inputs, nd4j_detail_count(inputs, 1, 3), outputs, launch);
}

/* ---- fused_conv: x, w, bias, [addend] -> y ----
 * conv, plus an addend, then clamped, in one pass. Graph passes make it from those steps. */

typedef struct nd4j_fused_conv_attributes {
  /* The kernel's size, as a check on the weights (a list of integers, each 1 or more; default []). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* The number of independent groups of channels (an integer, 1 or more; default 1). */
  int64_t groups;
  /* The least result (a number; default -inf). */
  double low;
  /* The greatest result (a number; default inf). */
  double high;
} nd4j_fused_conv_attributes;

static inline nd4j_fused_conv_attributes nd4j_fused_conv_defaults(void) {
  const nd4j_fused_conv_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, ND4J_LAYOUT_CHANNELS_FIRST, 1, -INFINITY, INFINITY};
  return attributes;
}

static inline nd4j_status nd4j_fused_conv_setup(
    const nd4j_fused_conv_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, const nd4j_tensor* addend, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_int("groups", attributes->groups),
      nd4j_arg_real("low", attributes->low),
      nd4j_arg_real("high", attributes->high),
  };
  const nd4j_tensor* const inputs[] = {x, w, bias, addend};
  return nd4j_detail_setup("fused_conv", args, 10, inputs, nd4j_detail_count(inputs, 3, 4), plan);
}

static inline nd4j_status nd4j_fused_conv_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* bias, const nd4j_tensor* addend, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, bias, addend};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("fused_conv", plan, inputs, nd4j_detail_count(inputs, 3, 4), outputs, launch);
}

/* ---- gather: x, [indices], [axis] -> y ----
 * Picks slices along an axis. A negative index counts from the end. Inputs win over arguments. */

typedef struct nd4j_gather_attributes {
  /* The axis to pick along (an integer; default 0). */
  int64_t axis;
  /* The slices to pick; a single one drops the axis (a list of integers; default []). */
  nd4j_ints indices;
} nd4j_gather_attributes;

static inline nd4j_gather_attributes nd4j_gather_defaults(void) {
  const nd4j_gather_attributes attributes = {0, {NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_gather_setup(
    const nd4j_gather_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* indices, const nd4j_tensor* axis, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("axis", attributes->axis),
      nd4j_arg_ints("indices", attributes->indices),
  };
  const nd4j_tensor* const inputs[] = {x, indices, axis};
  return nd4j_detail_setup("gather", args, 2, inputs, nd4j_detail_count(inputs, 1, 3), plan);
}

static inline nd4j_status nd4j_gather_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* indices, const nd4j_tensor* axis, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, indices, axis};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("gather", plan, inputs, nd4j_detail_count(inputs, 1, 3), outputs, launch);
}

/* ---- gelu: x -> y ----
 * x times the probability that a standard normal value is below x. */

typedef enum {
  ND4J_GELU_APPROXIMATION_NONE,
  ND4J_GELU_APPROXIMATION_TANH,
  ND4J_GELU_APPROXIMATION_SIGMOID,
} nd4j_gelu_approximation;

typedef struct nd4j_gelu_attributes {
  /* The function that stands in for the normal distribution's (one of none, tanh, sigmoid; default none). */
  nd4j_gelu_approximation approximation;
} nd4j_gelu_attributes;

static inline nd4j_gelu_attributes nd4j_gelu_defaults(void) {
  const nd4j_gelu_attributes attributes = {ND4J_GELU_APPROXIMATION_NONE};
  return attributes;
}

static inline nd4j_status nd4j_gelu_setup(
    const nd4j_gelu_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("approximation", attributes->approximation),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("gelu", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_gelu_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("gelu", plan, inputs, 1, outputs, launch);
}

/* ---- global_avg_pool: x -> y ----
 * The average of each plane. Spatial axes stay, at size 1. */

typedef struct nd4j_global_avg_pool_attributes {
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
} nd4j_global_avg_pool_attributes;

static inline nd4j_global_avg_pool_attributes nd4j_global_avg_pool_defaults(void) {
  const nd4j_global_avg_pool_attributes attributes = {ND4J_LAYOUT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_global_avg_pool_setup(
    const nd4j_global_avg_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("layout", attributes->layout),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("global_avg_pool", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_global_avg_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("global_avg_pool", plan, inputs, 1, outputs, launch);
}

/* ---- global_lp_pool: x -> y ----
 * The Lp norm of each plane. Spatial axes stay, at size 1. */

typedef struct nd4j_global_lp_pool_attributes {
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* The norm's exponent (a number above 0; default 2). */
  double p;
} nd4j_global_lp_pool_attributes;

static inline nd4j_global_lp_pool_attributes nd4j_global_lp_pool_defaults(void) {
  const nd4j_global_lp_pool_attributes attributes = {ND4J_LAYOUT_CHANNELS_FIRST, 2};
  return attributes;
}

static inline nd4j_status nd4j_global_lp_pool_setup(
    const nd4j_global_lp_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_real("p", attributes->p),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("global_lp_pool", args, 2, inputs, 1, plan);
}

static inline nd4j_status nd4j_global_lp_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("global_lp_pool", plan, inputs, 1, outputs, launch);
}

/* ---- global_max_pool: x -> y ----
 * The maximum of each plane. Spatial axes stay, at size 1. */

typedef struct nd4j_global_max_pool_attributes {
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
} nd4j_global_max_pool_attributes;

static inline nd4j_global_max_pool_attributes nd4j_global_max_pool_defaults(void) {
  const nd4j_global_max_pool_attributes attributes = {ND4J_LAYOUT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_global_max_pool_setup(
    const nd4j_global_max_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("layout", attributes->layout),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("global_max_pool", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_global_max_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("global_max_pool", plan, inputs, 1, outputs, launch);
}

/* ---- hardsigmoid: x -> y ----
 * alpha * x + beta, held between 0 and 1. */

typedef struct nd4j_hardsigmoid_attributes {
  /* The slope (a number; default 0.2). */
  double alpha;
  /* The value at 0 (a number; default 0.5). */
  double beta;
} nd4j_hardsigmoid_attributes;

static inline nd4j_hardsigmoid_attributes nd4j_hardsigmoid_defaults(void) {
  const nd4j_hardsigmoid_attributes attributes = {0.2, 0.5};
  return attributes;
}

static inline nd4j_status nd4j_hardsigmoid_setup(
    const nd4j_hardsigmoid_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("alpha", attributes->alpha),
      nd4j_arg_real("beta", attributes->beta),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("hardsigmoid", args, 2, inputs, 1, plan);
}

static inline nd4j_status nd4j_hardsigmoid_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("hardsigmoid", plan, inputs, 1, outputs, launch);
}

/* ---- im2col: x -> columns ----
 * ND4J's unfolding of [N, C, H, W] to [N, C, kH, kW, oH, oW]. `mode` sets only the number of windows. */

typedef enum {
  ND4J_IM2COL_MODE_VALID,
  ND4J_IM2COL_MODE_SAME,
  ND4J_IM2COL_MODE_CAUSAL,
} nd4j_im2col_mode;

typedef struct nd4j_im2col_attributes {
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_im2col_mode mode;
  /* What taps outside the image give (a number; default 0). */
  double fill;
} nd4j_im2col_attributes;

static inline nd4j_im2col_attributes nd4j_im2col_defaults(void) {
  const nd4j_im2col_attributes attributes = {ND4J_UNSET, ND4J_UNSET, 1, 1, 0, 0, 1, 1, ND4J_IM2COL_MODE_VALID, 0};
  return attributes;
}

static inline nd4j_status nd4j_im2col_setup(
    const nd4j_im2col_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_real("fill", attributes->fill),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("im2col", args, 10, inputs, 1, plan);
}

static inline nd4j_status nd4j_im2col_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* columns, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {columns};
  return nd4j_detail_run("im2col", plan, inputs, 1, outputs, launch);
}

/* ---- log_softmax: x -> y ----
 * The logarithm of softmax, without its underflow. */

typedef struct nd4j_log_softmax_attributes {
  /* The axis along which the probabilities add up to 1 (an integer; default -1). */
  int64_t axis;
} nd4j_log_softmax_attributes;

static inline nd4j_log_softmax_attributes nd4j_log_softmax_defaults(void) {
  const nd4j_log_softmax_attributes attributes = {-1};
  return attributes;
}

static inline nd4j_status nd4j_log_softmax_setup(
    const nd4j_log_softmax_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("axis", attributes->axis),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("log_softmax", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_log_softmax_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("log_softmax", plan, inputs, 1, outputs, launch);
}

/* ---- lp_pool: x -> y ----
 * The Lp norm of each window. */

typedef struct nd4j_lp_pool_attributes {
  /* The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* The norm's exponent (a number above 0; default 2). */
  double p;
} nd4j_lp_pool_attributes;

static inline nd4j_lp_pool_attributes nd4j_lp_pool_defaults(void) {
  const nd4j_lp_pool_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, ND4J_LAYOUT_CHANNELS_FIRST, 2};
  return attributes;
}

static inline nd4j_status nd4j_lp_pool_setup(
    const nd4j_lp_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_real("p", attributes->p),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("lp_pool", args, 8, inputs, 1, plan);
}

static inline nd4j_status nd4j_lp_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("lp_pool", plan, inputs, 1, outputs, launch);
}

/* ---- lrelu: x -> y ----
 * The leaky rectifier: alpha * x below 0, and x elsewhere. */

typedef struct nd4j_lrelu_attributes {
  /* The slope below 0 (a number; default 0.01). */
  double alpha;
} nd4j_lrelu_attributes;

static inline nd4j_lrelu_attributes nd4j_lrelu_defaults(void) {
  const nd4j_lrelu_attributes attributes = {0.01};
  return attributes;
}

static inline nd4j_status nd4j_lrelu_setup(
    const nd4j_lrelu_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("alpha", attributes->alpha),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("lrelu", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_lrelu_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("lrelu", plan, inputs, 1, outputs, launch);
}

/* ---- lrn: x -> y ----
 * Local response normalisation: x / (bias + alpha * the sum of squares over nearby channels)^beta. */

typedef struct nd4j_lrn_attributes {
  /* Added to the scaled sum (a number, 0 or more; required). */
  double bias;
  /* Scales the sum; it is not divided by the window's size (a number, 0 or more; required). */
  double alpha;
  /* The exponent (a number; required). */
  double beta;
  /* The channels before each one that are in its window (an integer, 0 or more; required). */
  int64_t radius;
  /* The channel axis (an integer; default -1). */
  int64_t axis;
  /* The channels after it, which differ if the size is even (an integer, 0 or more; default radius). */
  int64_t radius_after;
} nd4j_lrn_attributes;

static inline nd4j_lrn_attributes nd4j_lrn_defaults(void) {
  const nd4j_lrn_attributes attributes = {NAN, NAN, NAN, ND4J_UNSET, -1, ND4J_UNSET};
  return attributes;
}

static inline nd4j_status nd4j_lrn_setup(
    const nd4j_lrn_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_detail_required_real("bias", attributes->bias),
      nd4j_detail_required_real("alpha", attributes->alpha),
      nd4j_detail_required_real("beta", attributes->beta),
      nd4j_arg_int("radius", attributes->radius),
      nd4j_arg_int("axis", attributes->axis),
      nd4j_arg_int("radius_after", attributes->radius_after),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("lrn", args, 6, inputs, 1, plan);
}

static inline nd4j_status nd4j_lrn_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("lrn", plan, inputs, 1, outputs, launch);
}

/* ---- matmul: a, b, [c] -> y ----
 * alpha * a b + beta * c: NumPy's matrix product, whose leading axes broadcast. */

typedef struct nd4j_matmul_attributes {
  /* Swaps a's last two axes first (true or false; default false). */
  bool transpose_a;
  /* Swaps b's last two axes first (true or false; default false). */
  bool transpose_b;
  /* Swaps the product's last two axes (true or false; default false). */
  bool transpose_result;
  /* Scales the product (a number; default 1). */
  double alpha;
  /* Scales c; it must be set if c is given (a number; default 0). */
  double beta;
} nd4j_matmul_attributes;

static inline nd4j_matmul_attributes nd4j_matmul_defaults(void) {
  const nd4j_matmul_attributes attributes = {false, false, false, 1, 0};
  return attributes;
}

static inline nd4j_status nd4j_matmul_setup(
    const nd4j_matmul_attributes* attributes, const nd4j_tensor* a, const nd4j_tensor* b, const nd4j_tensor* c, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_bool("transpose_a", attributes->transpose_a),
      nd4j_arg_bool("transpose_b", attributes->transpose_b),
      nd4j_arg_bool("transpose_result", attributes->transpose_result),
      nd4j_arg_real("alpha", attributes->alpha),
      nd4j_arg_real("beta", attributes->beta),
  };
  const nd4j_tensor* const inputs[] = {a, b, c};
  return nd4j_detail_setup("matmul", args, 5, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_matmul_run(
    const nd4j_plan* plan, const nd4j_tensor* a, const nd4j_tensor* b, const nd4j_tensor* c, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {a, b, c};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("matmul", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- max_pool: x -> y, [indices] ----
 * The maximum of each window. NaN wins, and of equal values the first takes the index. */

typedef enum {
  ND4J_MAX_POOL_INDICES_NONE,
  ND4J_MAX_POOL_INDICES_PLANE,
  ND4J_MAX_POOL_INDICES_FLAT,
  ND4J_MAX_POOL_INDICES_FLAT_COLUMN_MAJOR,
  ND4J_MAX_POOL_INDICES_IMAGE,
} nd4j_max_pool_indices;

typedef struct nd4j_max_pool_attributes {
  /* The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* Also gives each maximum's index, counted within this (one of none, plane, flat, flat_column_major, image; default none). */
  nd4j_max_pool_indices indices;
} nd4j_max_pool_attributes;

static inline nd4j_max_pool_attributes nd4j_max_pool_defaults(void) {
  const nd4j_max_pool_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, ND4J_LAYOUT_CHANNELS_FIRST, ND4J_MAX_POOL_INDICES_NONE};
  return attributes;
}

static inline nd4j_status nd4j_max_pool_setup(
    const nd4j_max_pool_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_int("indices", attributes->indices),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("max_pool", args, 8, inputs, 1, plan);
}

static inline nd4j_status nd4j_max_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, nd4j_tensor* indices, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y, indices};
  return nd4j_detail_run("max_pool", plan, inputs, 1, outputs, launch);
}

/* ---- max_pool_with_argmax: x -> y, indices ----
 * 2-D max pooling with each maximum's index in its image, as if channels came first. */

typedef enum {
  ND4J_MAX_POOL_WITH_ARGMAX_MODE_VALID,
  ND4J_MAX_POOL_WITH_ARGMAX_MODE_SAME,
  ND4J_MAX_POOL_WITH_ARGMAX_MODE_CAUSAL,
} nd4j_max_pool_with_argmax_mode;

typedef enum {
  ND4J_MAX_POOL_WITH_ARGMAX_FORMAT_CHANNELS_FIRST,
  ND4J_MAX_POOL_WITH_ARGMAX_FORMAT_CHANNELS_LAST,
} nd4j_max_pool_with_argmax_format;

typedef struct nd4j_max_pool_with_argmax_attributes {
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_max_pool_with_argmax_mode mode;
  /* Holds the place of the other poolings' extra argument (an integer; default 0). */
  int64_t unused;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_max_pool_with_argmax_format format;
} nd4j_max_pool_with_argmax_attributes;

static inline nd4j_max_pool_with_argmax_attributes nd4j_max_pool_with_argmax_defaults(void) {
  const nd4j_max_pool_with_argmax_attributes attributes = {ND4J_UNSET, ND4J_UNSET, 1, 1, 0, 0, 1, 1, ND4J_MAX_POOL_WITH_ARGMAX_MODE_VALID, 0, ND4J_MAX_POOL_WITH_ARGMAX_FORMAT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_max_pool_with_argmax_setup(
    const nd4j_max_pool_with_argmax_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("unused", attributes->unused),
      nd4j_arg_int("format", attributes->format),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("max_pool_with_argmax", args, 11, inputs, 1, plan);
}

static inline nd4j_status nd4j_max_pool_with_argmax_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, nd4j_tensor* indices, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y, indices};
  return nd4j_detail_run("max_pool_with_argmax", plan, inputs, 1, outputs, launch);
}

/* ---- max_roi_pool: x, rois -> y ----
 * The maximum of each bin of each region. A row of `rois` is (batch index, x1, y1, x2, y2). */

typedef struct nd4j_max_roi_pool_attributes {
  /* The number of bins down and across each region (a list of integers, each 1 or more; required). */
  nd4j_ints pooled_shape;
  /* Turns the boxes' coordinates into x's (a number above 0; default 1). */
  double spatial_scale;
} nd4j_max_roi_pool_attributes;

static inline nd4j_max_roi_pool_attributes nd4j_max_roi_pool_defaults(void) {
  const nd4j_max_roi_pool_attributes attributes = {{NULL, 0}, 1};
  return attributes;
}

static inline nd4j_status nd4j_max_roi_pool_setup(
    const nd4j_max_roi_pool_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* rois, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("pooled_shape", attributes->pooled_shape),
      nd4j_arg_real("spatial_scale", attributes->spatial_scale),
  };
  const nd4j_tensor* const inputs[] = {x, rois};
  return nd4j_detail_setup("max_roi_pool", args, 2, inputs, 2, plan);
}

static inline nd4j_status nd4j_max_roi_pool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* rois, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, rois};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("max_roi_pool", plan, inputs, 2, outputs, launch);
}

/* ---- max_unpool: x, indices, [output_size] -> y ----
 * Puts each value at its index, and zeros elsewhere. Of duplicate indices the last wins. */

typedef enum {
  ND4J_MAX_UNPOOL_INDICES_NONE,
  ND4J_MAX_UNPOOL_INDICES_PLANE,
  ND4J_MAX_UNPOOL_INDICES_FLAT,
  ND4J_MAX_UNPOOL_INDICES_FLAT_COLUMN_MAJOR,
  ND4J_MAX_UNPOOL_INDICES_IMAGE,
} nd4j_max_unpool_indices;

typedef struct nd4j_max_unpool_attributes {
  /* The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_layout layout;
  /* What the indices count within (one of none, plane, flat, flat_column_major, image; default plane). */
  nd4j_max_unpool_indices indices;
  /* The output's spatial size; by default the least that pools to x's. The input wins (a list of integers, each 1 or more; default []). */
  nd4j_ints output_size;
} nd4j_max_unpool_attributes;

static inline nd4j_max_unpool_attributes nd4j_max_unpool_defaults(void) {
  const nd4j_max_unpool_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false, ND4J_LAYOUT_CHANNELS_FIRST, ND4J_MAX_UNPOOL_INDICES_PLANE, {NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_max_unpool_setup(
    const nd4j_max_unpool_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* indices, const nd4j_tensor* output_size, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
      nd4j_arg_int("layout", attributes->layout),
      nd4j_arg_int("indices", attributes->indices),
      nd4j_arg_ints("output_size", attributes->output_size),
  };
  const nd4j_tensor* const inputs[] = {x, indices, output_size};
  return nd4j_detail_setup("max_unpool", args, 9, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_max_unpool_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* indices, const nd4j_tensor* output_size, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, indices, output_size};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("max_unpool", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- maxpool2d: x -> y ----
 * ND4J's 2-D max pooling. */

typedef enum {
  ND4J_MAXPOOL2D_MODE_VALID,
  ND4J_MAXPOOL2D_MODE_SAME,
  ND4J_MAXPOOL2D_MODE_CAUSAL,
} nd4j_maxpool2d_mode;

typedef enum {
  ND4J_MAXPOOL2D_FORMAT_CHANNELS_FIRST,
  ND4J_MAXPOOL2D_FORMAT_CHANNELS_LAST,
} nd4j_maxpool2d_format;

typedef struct nd4j_maxpool2d_attributes {
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_maxpool2d_mode mode;
  /* Holds the place of the other poolings' extra argument (an integer; default 0). */
  int64_t unused;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_maxpool2d_format format;
} nd4j_maxpool2d_attributes;

static inline nd4j_maxpool2d_attributes nd4j_maxpool2d_defaults(void) {
  const nd4j_maxpool2d_attributes attributes = {ND4J_UNSET, ND4J_UNSET, 1, 1, 0, 0, 1, 1, ND4J_MAXPOOL2D_MODE_VALID, 0, ND4J_MAXPOOL2D_FORMAT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_maxpool2d_setup(
    const nd4j_maxpool2d_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("unused", attributes->unused),
      nd4j_arg_int("format", attributes->format),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("maxpool2d", args, 11, inputs, 1, plan);
}

static inline nd4j_status nd4j_maxpool2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("maxpool2d", plan, inputs, 1, outputs, launch);
}

/* ---- maxpool3dnew: x -> y ----
 * ND4J's 3-D max pooling. */

typedef enum {
  ND4J_MAXPOOL3DNEW_MODE_VALID,
  ND4J_MAXPOOL3DNEW_MODE_SAME,
  ND4J_MAXPOOL3DNEW_MODE_CAUSAL,
} nd4j_maxpool3dnew_mode;

typedef enum {
  ND4J_MAXPOOL3DNEW_FORMAT_CHANNELS_FIRST,
  ND4J_MAXPOOL3DNEW_FORMAT_CHANNELS_LAST,
} nd4j_maxpool3dnew_format;

typedef struct nd4j_maxpool3dnew_attributes {
  /* The window's depth (an integer, 1 or more; required). */
  int64_t kD;
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sD;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pD;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dD;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_maxpool3dnew_mode mode;
  /* Holds the place of the other poolings' extra argument (an integer; default 0). */
  int64_t unused;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_maxpool3dnew_format format;
} nd4j_maxpool3dnew_attributes;

static inline nd4j_maxpool3dnew_attributes nd4j_maxpool3dnew_defaults(void) {
  const nd4j_maxpool3dnew_attributes attributes = {ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, 1, 1, 1, 0, 0, 0, 1, 1, 1, ND4J_MAXPOOL3DNEW_MODE_VALID, 0, ND4J_MAXPOOL3DNEW_FORMAT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_maxpool3dnew_setup(
    const nd4j_maxpool3dnew_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kD", attributes->kD),
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sD", attributes->sD),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pD", attributes->pD),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dD", attributes->dD),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("unused", attributes->unused),
      nd4j_arg_int("format", attributes->format),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("maxpool3dnew", args, 15, inputs, 1, plan);
}

static inline nd4j_status nd4j_maxpool3dnew_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("maxpool3dnew", plan, inputs, 1, outputs, launch);
}

/* ---- mirror_pad: x, paddings -> y ----
 * ND4J's padding by reflection. A scalar counts as a vector. */

typedef struct nd4j_mirror_pad_attributes {
  /* 0 reflects about the edge cell; any other value repeats it (an integer; default 0). */
  int64_t symmetric;
} nd4j_mirror_pad_attributes;

static inline nd4j_mirror_pad_attributes nd4j_mirror_pad_defaults(void) {
  const nd4j_mirror_pad_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_mirror_pad_setup(
    const nd4j_mirror_pad_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* paddings, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("symmetric", attributes->symmetric),
  };
  const nd4j_tensor* const inputs[] = {x, paddings};
  return nd4j_detail_setup("mirror_pad", args, 1, inputs, 2, plan);
}

static inline nd4j_status nd4j_mirror_pad_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* paddings, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, paddings};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("mirror_pad", plan, inputs, 2, outputs, launch);
}

/* ---- pad: x, paddings, [value] -> y ----
 * Pads each axis by a row (before, after) of `paddings`. Negative amounts crop. */

typedef enum {
  ND4J_PAD_MODE_CONSTANT,
  ND4J_PAD_MODE_REFLECT,
  ND4J_PAD_MODE_SYMMETRIC,
  ND4J_PAD_MODE_EDGE,
  ND4J_PAD_MODE_WRAP,
} nd4j_pad_mode;

typedef struct nd4j_pad_attributes {
  /* What the new cells hold (one of constant, reflect, symmetric, edge, wrap; default constant). */
  nd4j_pad_mode mode;
  /* The constant, unless the input `value` gives it (a number; default 0). */
  double value;
} nd4j_pad_attributes;

static inline nd4j_pad_attributes nd4j_pad_defaults(void) {
  const nd4j_pad_attributes attributes = {ND4J_PAD_MODE_CONSTANT, 0};
  return attributes;
}

static inline nd4j_status nd4j_pad_setup(
    const nd4j_pad_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* paddings, const nd4j_tensor* value, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_real("value", attributes->value),
  };
  const nd4j_tensor* const inputs[] = {x, paddings, value};
  return nd4j_detail_setup("pad", args, 2, inputs, nd4j_detail_count(inputs, 2, 3), plan);
}

static inline nd4j_status nd4j_pad_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* paddings, const nd4j_tensor* value, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, paddings, value};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("pad", plan, inputs, nd4j_detail_count(inputs, 2, 3), outputs, launch);
}

/* ---- permute: x, [axes] -> y ----
 * Reorders the axes. The input `axes`, if given, wins over the argument. */

typedef struct nd4j_permute_attributes {
  /* The input axis that each output axis is; reversed by default (a list of integers; default []). */
  nd4j_ints axes;
} nd4j_permute_attributes;

static inline nd4j_permute_attributes nd4j_permute_defaults(void) {
  const nd4j_permute_attributes attributes = {{NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_permute_setup(
    const nd4j_permute_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("permute", args, 1, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_permute_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("permute", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- pnormpool2d: x -> y ----
 * ND4J's 2-D Lp pooling. */

typedef enum {
  ND4J_PNORMPOOL2D_MODE_VALID,
  ND4J_PNORMPOOL2D_MODE_SAME,
  ND4J_PNORMPOOL2D_MODE_CAUSAL,
} nd4j_pnormpool2d_mode;

typedef enum {
  ND4J_PNORMPOOL2D_FORMAT_CHANNELS_FIRST,
  ND4J_PNORMPOOL2D_FORMAT_CHANNELS_LAST,
} nd4j_pnormpool2d_format;

typedef struct nd4j_pnormpool2d_attributes {
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_pnormpool2d_mode mode;
  /* The norm's exponent (an integer, 1 or more; required). */
  int64_t p;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_pnormpool2d_format format;
} nd4j_pnormpool2d_attributes;

static inline nd4j_pnormpool2d_attributes nd4j_pnormpool2d_defaults(void) {
  const nd4j_pnormpool2d_attributes attributes = {ND4J_UNSET, ND4J_UNSET, 1, 1, 0, 0, 1, 1, ND4J_PNORMPOOL2D_MODE_VALID, ND4J_UNSET, ND4J_PNORMPOOL2D_FORMAT_CHANNELS_FIRST};
  return attributes;
}

static inline nd4j_status nd4j_pnormpool2d_setup(
    const nd4j_pnormpool2d_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("p", attributes->p),
      nd4j_arg_int("format", attributes->format),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("pnormpool2d", args, 11, inputs, 1, plan);
}

static inline nd4j_status nd4j_pnormpool2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("pnormpool2d", plan, inputs, 1, outputs, launch);
}

/* ---- pooling: x -> y ----
 * MIGraphX's pooling of [N, C, H, W]. Each axis has at least one window. */

typedef enum {
  ND4J_POOLING_MODE_AVERAGE,
  ND4J_POOLING_MODE_MAX,
} nd4j_pooling_mode;

typedef enum {
  ND4J_POOLING_PADDING_MODE_DEFAULT,
  ND4J_POOLING_PADDING_MODE_SAME,
  ND4J_POOLING_PADDING_MODE_VALID,
} nd4j_pooling_padding_mode;

typedef struct nd4j_pooling_attributes {
  /* What each window gives (one of average, max; default average). */
  nd4j_pooling_mode mode;
  /* The padding on both sides of height and width; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints padding;
  /* The step between windows; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints stride;
  /* The window's height and width; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints lengths;
  /* `same` and `valid` ignore `padding` (one of default, same, valid; default default). */
  nd4j_pooling_padding_mode padding_mode;
} nd4j_pooling_attributes;

static inline nd4j_pooling_attributes nd4j_pooling_defaults(void) {
  const nd4j_pooling_attributes attributes = {ND4J_POOLING_MODE_AVERAGE, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_POOLING_PADDING_MODE_DEFAULT};
  return attributes;
}

static inline nd4j_status nd4j_pooling_setup(
    const nd4j_pooling_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_ints("padding", attributes->padding),
      nd4j_arg_ints("stride", attributes->stride),
      nd4j_arg_ints("lengths", attributes->lengths),
      nd4j_arg_int("padding_mode", attributes->padding_mode),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("pooling", args, 5, inputs, 1, plan);
}

static inline nd4j_status nd4j_pooling_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("pooling", plan, inputs, 1, outputs, launch);
}

/* ---- prelu: x, alpha -> y ----
 * The leaky rectifier with learned slopes: alpha * x below 0, and x elsewhere. */

typedef struct nd4j_prelu_attributes {
  /* The axes along which one slope serves, besides the batch (a list of integers; default []). */
  nd4j_ints shared_axes;
} nd4j_prelu_attributes;

static inline nd4j_prelu_attributes nd4j_prelu_defaults(void) {
  const nd4j_prelu_attributes attributes = {{NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_prelu_setup(
    const nd4j_prelu_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* alpha, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("shared_axes", attributes->shared_axes),
  };
  const nd4j_tensor* const inputs[] = {x, alpha};
  return nd4j_detail_setup("prelu", args, 1, inputs, 2, plan);
}

static inline nd4j_status nd4j_prelu_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* alpha, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, alpha};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("prelu", plan, inputs, 2, outputs, launch);
}

/* ---- reduce_all: x, [axes] -> y ----
 * Whether no value over some axes is 0. */

typedef struct nd4j_reduce_all_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_all_attributes;

static inline nd4j_reduce_all_attributes nd4j_reduce_all_defaults(void) {
  const nd4j_reduce_all_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_all_setup(
    const nd4j_reduce_all_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_all", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_all_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_all", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_any: x, [axes] -> y ----
 * Whether any value over some axes is not 0. */

typedef struct nd4j_reduce_any_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_any_attributes;

static inline nd4j_reduce_any_attributes nd4j_reduce_any_defaults(void) {
  const nd4j_reduce_any_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_any_setup(
    const nd4j_reduce_any_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_any", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_any_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_any", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_max: x, [axes] -> y ----
 * The greatest value over some axes. NaN wins. */

typedef struct nd4j_reduce_max_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_max_attributes;

static inline nd4j_reduce_max_attributes nd4j_reduce_max_defaults(void) {
  const nd4j_reduce_max_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_max_setup(
    const nd4j_reduce_max_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_max", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_max_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_max", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_mean: x, [axes] -> y ----
 * The mean over some axes. */

typedef struct nd4j_reduce_mean_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_mean_attributes;

static inline nd4j_reduce_mean_attributes nd4j_reduce_mean_defaults(void) {
  const nd4j_reduce_mean_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_mean_setup(
    const nd4j_reduce_mean_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_mean", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_mean_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_mean", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_min: x, [axes] -> y ----
 * The least value over some axes. NaN wins. */

typedef struct nd4j_reduce_min_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_min_attributes;

static inline nd4j_reduce_min_attributes nd4j_reduce_min_defaults(void) {
  const nd4j_reduce_min_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_min_setup(
    const nd4j_reduce_min_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_min", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_min_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_min", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_norm1: x, [axes] -> y ----
 * The sum of absolute values over some axes. */

typedef struct nd4j_reduce_norm1_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_norm1_attributes;

static inline nd4j_reduce_norm1_attributes nd4j_reduce_norm1_defaults(void) {
  const nd4j_reduce_norm1_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_norm1_setup(
    const nd4j_reduce_norm1_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_norm1", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_norm1_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_norm1", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_norm2: x, [axes] -> y ----
 * The Euclidean norm over some axes. */

typedef struct nd4j_reduce_norm2_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_norm2_attributes;

static inline nd4j_reduce_norm2_attributes nd4j_reduce_norm2_defaults(void) {
  const nd4j_reduce_norm2_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_norm2_setup(
    const nd4j_reduce_norm2_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_norm2", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_norm2_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_norm2", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_norm_max: x, [axes] -> y ----
 * The greatest absolute value over some axes. */

typedef struct nd4j_reduce_norm_max_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_norm_max_attributes;

static inline nd4j_reduce_norm_max_attributes nd4j_reduce_norm_max_defaults(void) {
  const nd4j_reduce_norm_max_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_norm_max_setup(
    const nd4j_reduce_norm_max_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_norm_max", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_norm_max_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_norm_max", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_prod: x, [axes] -> y ----
 * The product over some axes. */

typedef struct nd4j_reduce_prod_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_prod_attributes;

static inline nd4j_reduce_prod_attributes nd4j_reduce_prod_defaults(void) {
  const nd4j_reduce_prod_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_prod_setup(
    const nd4j_reduce_prod_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_prod", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_prod_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_prod", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_sqnorm: x, [axes] -> y ----
 * The sum of squares over some axes. */

typedef struct nd4j_reduce_sqnorm_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_sqnorm_attributes;

static inline nd4j_reduce_sqnorm_attributes nd4j_reduce_sqnorm_defaults(void) {
  const nd4j_reduce_sqnorm_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_sqnorm_setup(
    const nd4j_reduce_sqnorm_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_sqnorm", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_sqnorm_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_sqnorm", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_stdev: x, [axes] -> y ----
 * The standard deviation over some axes. */

typedef struct nd4j_reduce_stdev_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* Divides by the count less 1 (true or false; default false). */
  bool bias_corrected;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_stdev_attributes;

static inline nd4j_reduce_stdev_attributes nd4j_reduce_stdev_defaults(void) {
  const nd4j_reduce_stdev_attributes attributes = {{NULL, 0}, false, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_stdev_setup(
    const nd4j_reduce_stdev_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("bias_corrected", attributes->bias_corrected),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_stdev", args, 4, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_stdev_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_stdev", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_sum: x, [axes] -> y ----
 * The sum over some axes. */

typedef struct nd4j_reduce_sum_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_sum_attributes;

static inline nd4j_reduce_sum_attributes nd4j_reduce_sum_defaults(void) {
  const nd4j_reduce_sum_attributes attributes = {{NULL, 0}, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_sum_setup(
    const nd4j_reduce_sum_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_sum", args, 3, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_sum_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_sum", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- reduce_variance: x, [axes] -> y ----
 * The variance over some axes. */

typedef struct nd4j_reduce_variance_attributes {
  /* The axes to reduce; all by default. The input `axes`, if given, wins (a list of integers; default []). */
  nd4j_ints axes;
  /* Keeps each reduced axis, with size 1 (true or false; default false). */
  bool keep_dims;
  /* Divides by the count less 1 (true or false; default false). */
  bool bias_corrected;
  /* An empty list of axes means none, not all (true or false; default false). */
  bool empty_axes_reduce_nothing;
} nd4j_reduce_variance_attributes;

static inline nd4j_reduce_variance_attributes nd4j_reduce_variance_defaults(void) {
  const nd4j_reduce_variance_attributes attributes = {{NULL, 0}, false, false, false};
  return attributes;
}

static inline nd4j_status nd4j_reduce_variance_setup(
    const nd4j_reduce_variance_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
      nd4j_arg_bool("keep_dims", attributes->keep_dims),
      nd4j_arg_bool("bias_corrected", attributes->bias_corrected),
      nd4j_arg_bool("empty_axes_reduce_nothing", attributes->empty_axes_reduce_nothing),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("reduce_variance", args, 4, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reduce_variance_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reduce_variance", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- relu: x -> y ----
 * max(x, cutoff). */

typedef struct nd4j_relu_attributes {
  /* Where the function bends (a number; default 0). */
  double cutoff;
} nd4j_relu_attributes;

static inline nd4j_relu_attributes nd4j_relu_defaults(void) {
  const nd4j_relu_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_relu_setup(
    const nd4j_relu_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("cutoff", attributes->cutoff),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("relu", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_relu_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("relu", plan, inputs, 1, outputs, launch);
}

/* ---- relu6: x -> y ----
 * x, held between cutoff and 6. */

typedef struct nd4j_relu6_attributes {
  /* Where the function bends (a number; default 0). */
  double cutoff;
} nd4j_relu6_attributes;

static inline nd4j_relu6_attributes nd4j_relu6_defaults(void) {
  const nd4j_relu6_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_relu6_setup(
    const nd4j_relu6_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("cutoff", attributes->cutoff),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("relu6", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_relu6_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("relu6", plan, inputs, 1, outputs, launch);
}

/* ---- relu_layer: x, w, b -> y ----
 * xw_plus_b, followed by relu. */

typedef struct nd4j_relu_layer_attributes {
  /* The lowest result (a number; default 0). */
  double cutoff;
} nd4j_relu_layer_attributes;

static inline nd4j_relu_layer_attributes nd4j_relu_layer_defaults(void) {
  const nd4j_relu_layer_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_relu_layer_setup(
    const nd4j_relu_layer_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* b, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("cutoff", attributes->cutoff),
  };
  const nd4j_tensor* const inputs[] = {x, w, b};
  return nd4j_detail_setup("relu_layer", args, 1, inputs, 3, plan);
}

static inline nd4j_status nd4j_relu_layer_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* b, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, b};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("relu_layer", plan, inputs, 3, outputs, launch);
}

/* ---- reshape: x, [shape] -> y ----
 * Gives the elements another shape. The input `shape`, if given, wins over the argument's sizes. */

typedef struct nd4j_reshape_attributes {
  /* The new sizes, of which one may be -1. A leading -99 or -102 is skipped (a list of integers; default []). */
  nd4j_ints shape;
  /* A size of 0 stands for x's size on that axis, as in ONNX (true or false; default false). */
  bool copy_zeros;
} nd4j_reshape_attributes;

static inline nd4j_reshape_attributes nd4j_reshape_defaults(void) {
  const nd4j_reshape_attributes attributes = {{NULL, 0}, false};
  return attributes;
}

static inline nd4j_status nd4j_reshape_setup(
    const nd4j_reshape_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* shape, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("shape", attributes->shape),
      nd4j_arg_bool("copy_zeros", attributes->copy_zeros),
  };
  const nd4j_tensor* const inputs[] = {x, shape};
  return nd4j_detail_setup("reshape", args, 2, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_reshape_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* shape, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, shape};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("reshape", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- resize: x, target -> y ----
 * Resamples x as ONNX's Resize does. `target` holds the new sizes as integers, or scales as floats. */

typedef enum {
  ND4J_RESIZE_MODE_NEAREST,
  ND4J_RESIZE_MODE_LINEAR,
} nd4j_resize_mode;

typedef enum {
  ND4J_RESIZE_COORDINATES_HALF_PIXEL,
  ND4J_RESIZE_COORDINATES_HALF_PIXEL_SYMMETRIC,
  ND4J_RESIZE_COORDINATES_PYTORCH_HALF_PIXEL,
  ND4J_RESIZE_COORDINATES_ALIGN_CORNERS,
  ND4J_RESIZE_COORDINATES_ASYMMETRIC,
  ND4J_RESIZE_COORDINATES_TF_HALF_PIXEL_FOR_NN,
} nd4j_resize_coordinates;

typedef enum {
  ND4J_RESIZE_ROUNDING_ROUND_PREFER_FLOOR,
  ND4J_RESIZE_ROUNDING_ROUND_PREFER_CEIL,
  ND4J_RESIZE_ROUNDING_FLOOR,
  ND4J_RESIZE_ROUNDING_CEIL,
  ND4J_RESIZE_ROUNDING_LEGACY,
} nd4j_resize_rounding;

typedef enum {
  ND4J_RESIZE_ASPECT_STRETCH,
  ND4J_RESIZE_ASPECT_NOT_LARGER,
  ND4J_RESIZE_ASPECT_NOT_SMALLER,
} nd4j_resize_aspect;

typedef struct nd4j_resize_attributes {
  /* How an output cell gets its value (one of nearest, linear; default nearest). */
  nd4j_resize_mode mode;
  /* Where in x an output cell lies, as in ONNX (one of half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn; default half_pixel). */
  nd4j_resize_coordinates coordinates;
  /* Which cell is the nearest; `legacy` rounds down when enlarging and up when shrinking (one of round_prefer_floor, round_prefer_ceil, floor, ceil, legacy; default round_prefer_floor). */
  nd4j_resize_rounding rounding;
  /* With sizes: whether one scale serves all the axes, so that the result fits in them or covers them (one of stretch, not_larger, not_smaller; default stretch). */
  nd4j_resize_aspect aspect;
  /* The axes that `target` is for; all by default (a list of integers; default []). */
  nd4j_ints axes;
} nd4j_resize_attributes;

static inline nd4j_resize_attributes nd4j_resize_defaults(void) {
  const nd4j_resize_attributes attributes = {ND4J_RESIZE_MODE_NEAREST, ND4J_RESIZE_COORDINATES_HALF_PIXEL, ND4J_RESIZE_ROUNDING_ROUND_PREFER_FLOOR, ND4J_RESIZE_ASPECT_STRETCH, {NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_resize_setup(
    const nd4j_resize_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* target, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("coordinates", attributes->coordinates),
      nd4j_arg_int("rounding", attributes->rounding),
      nd4j_arg_int("aspect", attributes->aspect),
      nd4j_arg_ints("axes", attributes->axes),
  };
  const nd4j_tensor* const inputs[] = {x, target};
  return nd4j_detail_setup("resize", args, 5, inputs, 2, plan);
}

static inline nd4j_status nd4j_resize_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* target, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, target};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("resize", plan, inputs, 2, outputs, launch);
}

/* ---- sconv2d: x, depthwise, [pointwise], [bias] -> y ----
 * ND4J's depthwise_conv2d, then any 1x1 convolution. A lone third input is the bias unless it has 4 axes. */

typedef enum {
  ND4J_SCONV2D_MODE_VALID,
  ND4J_SCONV2D_MODE_SAME,
  ND4J_SCONV2D_MODE_CAUSAL,
} nd4j_sconv2d_mode;

typedef enum {
  ND4J_SCONV2D_FORMAT_CHANNELS_FIRST,
  ND4J_SCONV2D_FORMAT_CHANNELS_LAST,
} nd4j_sconv2d_format;

typedef enum {
  ND4J_SCONV2D_WEIGHTS_FORMAT_YXIO,
  ND4J_SCONV2D_WEIGHTS_FORMAT_OIYX,
  ND4J_SCONV2D_WEIGHTS_FORMAT_OYXI,
} nd4j_sconv2d_weights_format;

typedef struct nd4j_sconv2d_attributes {
  /* The window's height (an integer; default -1). */
  int64_t kH;
  /* The window's width (an integer; default -1). */
  int64_t kW;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sH;
  /* The step between windows (an integer, 1 or more; default 1). */
  int64_t sW;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pH;
  /* The padding on both sides (an integer, 0 or more; default 0). */
  int64_t pW;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dH;
  /* The step between taps (an integer, 1 or more; default 1). */
  int64_t dW;
  /* `valid` uses the explicit padding (one of valid, same, causal; default valid). */
  nd4j_sconv2d_mode mode;
  /* Whether channels come before or after space (one of channels_first, channels_last; default channels_first). */
  nd4j_sconv2d_format format;
  /* The order of the weights' axes (one of yxio, oiyx, oyxi; default yxio). */
  nd4j_sconv2d_weights_format weights_format;
} nd4j_sconv2d_attributes;

static inline nd4j_sconv2d_attributes nd4j_sconv2d_defaults(void) {
  const nd4j_sconv2d_attributes attributes = {-1, -1, 1, 1, 0, 0, 1, 1, ND4J_SCONV2D_MODE_VALID, ND4J_SCONV2D_FORMAT_CHANNELS_FIRST, ND4J_SCONV2D_WEIGHTS_FORMAT_YXIO};
  return attributes;
}

static inline nd4j_status nd4j_sconv2d_setup(
    const nd4j_sconv2d_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* depthwise, const nd4j_tensor* pointwise, const nd4j_tensor* bias, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("sH", attributes->sH),
      nd4j_arg_int("sW", attributes->sW),
      nd4j_arg_int("pH", attributes->pH),
      nd4j_arg_int("pW", attributes->pW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("mode", attributes->mode),
      nd4j_arg_int("format", attributes->format),
      nd4j_arg_int("weights_format", attributes->weights_format),
  };
  const nd4j_tensor* const inputs[] = {x, depthwise, pointwise, bias};
  return nd4j_detail_setup("sconv2d", args, 11, inputs, nd4j_detail_count(inputs, 2, 4), plan);
}

static inline nd4j_status nd4j_sconv2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* depthwise, const nd4j_tensor* pointwise, const nd4j_tensor* bias, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, depthwise, pointwise, bias};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("sconv2d", plan, inputs, nd4j_detail_count(inputs, 2, 4), outputs, launch);
}

/* ---- shape_of: x -> y ----
 * The size of each axis, as a vector. */

typedef struct nd4j_shape_of_attributes {
  /* The result's type, numbered as for cast (an integer; default 10). */
  int64_t type;
} nd4j_shape_of_attributes;

static inline nd4j_shape_of_attributes nd4j_shape_of_defaults(void) {
  const nd4j_shape_of_attributes attributes = {10};
  return attributes;
}

static inline nd4j_status nd4j_shape_of_setup(
    const nd4j_shape_of_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("type", attributes->type),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("shape_of", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_shape_of_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("shape_of", plan, inputs, 1, outputs, launch);
}

/* ---- slice: x, [begin], [size] -> y ----
 * Cuts out a box. A size of -1 runs to the end of its axis. */

typedef struct nd4j_slice_attributes {
  /* The begin on every axis, then the size on every axis; inputs win (a list of integers; default []). */
  nd4j_ints box;
} nd4j_slice_attributes;

static inline nd4j_slice_attributes nd4j_slice_defaults(void) {
  const nd4j_slice_attributes attributes = {{NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_slice_setup(
    const nd4j_slice_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* begin, const nd4j_tensor* size, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("box", attributes->box),
  };
  const nd4j_tensor* const inputs[] = {x, begin, size};
  return nd4j_detail_setup("slice", args, 1, inputs, nd4j_detail_count(inputs, 1, 3), plan);
}

static inline nd4j_status nd4j_slice_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* begin, const nd4j_tensor* size, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, begin, size};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("slice", plan, inputs, nd4j_detail_count(inputs, 1, 3), outputs, launch);
}

/* ---- softmax: x -> y ----
 * exp(x), divided by its sum along an axis. */

typedef struct nd4j_softmax_attributes {
  /* The axis along which the probabilities add up to 1 (an integer; default -1). */
  int64_t axis;
} nd4j_softmax_attributes;

static inline nd4j_softmax_attributes nd4j_softmax_defaults(void) {
  const nd4j_softmax_attributes attributes = {-1};
  return attributes;
}

static inline nd4j_status nd4j_softmax_setup(
    const nd4j_softmax_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("axis", attributes->axis),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("softmax", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_softmax_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("softmax", plan, inputs, 1, outputs, launch);
}

/* ---- squeeze: x, [axes] -> y ----
 * Removes axes of size 1. */

typedef struct nd4j_squeeze_attributes {
  /* The axes to remove if their size is 1; all by default (a list of integers; default []). */
  nd4j_ints axes;
} nd4j_squeeze_attributes;

static inline nd4j_squeeze_attributes nd4j_squeeze_defaults(void) {
  const nd4j_squeeze_attributes attributes = {{NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_squeeze_setup(
    const nd4j_squeeze_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("squeeze", args, 1, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_squeeze_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("squeeze", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- step: x -> y ----
 * 1 above cutoff, and 0 elsewhere. */

typedef struct nd4j_step_attributes {
  /* Where the function bends (a number; default 0). */
  double cutoff;
} nd4j_step_attributes;

static inline nd4j_step_attributes nd4j_step_defaults(void) {
  const nd4j_step_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_step_setup(
    const nd4j_step_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("cutoff", attributes->cutoff),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("step", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_step_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("step", plan, inputs, 1, outputs, launch);
}

/* ---- strided_slice: x, [begin], [end], [strides], [axes] -> y ----
 * Python's slicing. The ranges apply to the leading axes, or to `axes`; empty strides are all 1. */

typedef struct nd4j_strided_slice_attributes {
  /* Bit j: range j starts where its axis does (an integer; default 0). */
  int64_t begin_mask;
  /* Bit j: range j stands for all the axes that no range names (an integer; default 0). */
  int64_t ellipsis_mask;
  /* Bit j: range j runs to its axis's end (an integer; default 0). */
  int64_t end_mask;
  /* Bit j: range j is a new axis of size 1 (an integer; default 0). */
  int64_t new_axis_mask;
  /* Bit j: range j is the one cell at its begin, and drops its axis (an integer; default 0). */
  int64_t shrink_axis_mask;
  /* All the begins, then all the ends, then all the strides; inputs win (a list of integers; default []). */
  nd4j_ints ranges;
} nd4j_strided_slice_attributes;

static inline nd4j_strided_slice_attributes nd4j_strided_slice_defaults(void) {
  const nd4j_strided_slice_attributes attributes = {0, 0, 0, 0, 0, {NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_strided_slice_setup(
    const nd4j_strided_slice_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* begin, const nd4j_tensor* end, const nd4j_tensor* strides, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("begin_mask", attributes->begin_mask),
      nd4j_arg_int("ellipsis_mask", attributes->ellipsis_mask),
      nd4j_arg_int("end_mask", attributes->end_mask),
      nd4j_arg_int("new_axis_mask", attributes->new_axis_mask),
      nd4j_arg_int("shrink_axis_mask", attributes->shrink_axis_mask),
      nd4j_arg_ints("ranges", attributes->ranges),
  };
  const nd4j_tensor* const inputs[] = {x, begin, end, strides, axes};
  return nd4j_detail_setup("strided_slice", args, 6, inputs, nd4j_detail_count(inputs, 1, 5), plan);
}

static inline nd4j_status nd4j_strided_slice_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* begin, const nd4j_tensor* end, const nd4j_tensor* strides, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, begin, end, strides, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("strided_slice", plan, inputs, nd4j_detail_count(inputs, 1, 5), outputs, launch);
}

/* ---- thresholdedrelu: x -> y ----
 * x above cutoff, and 0 elsewhere. */

typedef struct nd4j_thresholdedrelu_attributes {
  /* Where the function bends (a number; default 0). */
  double cutoff;
} nd4j_thresholdedrelu_attributes;

static inline nd4j_thresholdedrelu_attributes nd4j_thresholdedrelu_defaults(void) {
  const nd4j_thresholdedrelu_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_thresholdedrelu_setup(
    const nd4j_thresholdedrelu_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_real("cutoff", attributes->cutoff),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("thresholdedrelu", args, 1, inputs, 1, plan);
}

static inline nd4j_status nd4j_thresholdedrelu_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("thresholdedrelu", plan, inputs, 1, outputs, launch);
}

/* ---- tile: x, [repeats] -> y ----
 * Repeats the whole of x along each axis. */

typedef struct nd4j_tile_attributes {
  /* The number of copies along each axis; the input wins (a list of integers, each 0 or more; default []). */
  nd4j_ints repeats;
} nd4j_tile_attributes;

static inline nd4j_tile_attributes nd4j_tile_defaults(void) {
  const nd4j_tile_attributes attributes = {{NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_tile_setup(
    const nd4j_tile_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* repeats, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("repeats", attributes->repeats),
  };
  const nd4j_tensor* const inputs[] = {x, repeats};
  return nd4j_detail_setup("tile", args, 1, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_tile_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* repeats, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, repeats};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("tile", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- transpose: x, [axes] -> y ----
 * Reorders the axes. The input `axes`, if given, wins over the argument. */

typedef struct nd4j_transpose_attributes {
  /* The input axis that each output axis is; reversed by default (a list of integers; default []). */
  nd4j_ints axes;
} nd4j_transpose_attributes;

static inline nd4j_transpose_attributes nd4j_transpose_defaults(void) {
  const nd4j_transpose_attributes attributes = {{NULL, 0}};
  return attributes;
}

static inline nd4j_status nd4j_transpose_setup(
    const nd4j_transpose_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("axes", attributes->axes),
  };
  const nd4j_tensor* const inputs[] = {x, axes};
  return nd4j_detail_setup("transpose", args, 1, inputs, nd4j_detail_count(inputs, 1, 2), plan);
}

static inline nd4j_status nd4j_transpose_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* axes, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, axes};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("transpose", plan, inputs, nd4j_detail_count(inputs, 1, 2), outputs, launch);
}

/* ---- unfold: x -> columns ----
 * Copies each window of a channels-first image into a column of [N, C * taps, windows]. */

typedef struct nd4j_unfold_attributes {
  /* The window's size along each of one to three spatial axes (a list of integers, each 1 or more; required). */
  nd4j_ints kernel;
  /* The step between windows along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints strides;
  /* The step between taps along each axis; 1 by default (a list of integers, each 1 or more; default []). */
  nd4j_ints dilations;
  /* Padding: all the beginnings, then all the ends; 0 by default (a list of integers, each 0 or more; default []). */
  nd4j_ints pads;
  /* Pads for ceil(size / stride) windows, or not at all (one of explicit, same_upper, same_lower, valid; default explicit). */
  nd4j_auto_pad auto_pad;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
} nd4j_unfold_attributes;

static inline nd4j_unfold_attributes nd4j_unfold_defaults(void) {
  const nd4j_unfold_attributes attributes = {{NULL, 0}, {NULL, 0}, {NULL, 0}, {NULL, 0}, ND4J_AUTO_PAD_EXPLICIT, false};
  return attributes;
}

static inline nd4j_status nd4j_unfold_setup(
    const nd4j_unfold_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_ints("kernel", attributes->kernel),
      nd4j_arg_ints("strides", attributes->strides),
      nd4j_arg_ints("dilations", attributes->dilations),
      nd4j_arg_ints("pads", attributes->pads),
      nd4j_arg_int("auto_pad", attributes->auto_pad),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("unfold", args, 6, inputs, 1, plan);
}

static inline nd4j_status nd4j_unfold_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* columns, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {columns};
  return nd4j_detail_run("unfold", plan, inputs, 1, outputs, launch);
}

/* ---- upsampling2d: x -> y ----
 * ND4J's 2-D upsampling by repeating cells. */

typedef struct nd4j_upsampling2d_attributes {
  /* How often each cell repeats along this axis (an integer, 1 or more; required). */
  int64_t fH;
  /* How often each cell repeats along this axis (an integer, 1 or more; required). */
  int64_t fW;
  /* Not 0 if channels come before space (an integer; default 0). */
  int64_t channels_first;
} nd4j_upsampling2d_attributes;

static inline nd4j_upsampling2d_attributes nd4j_upsampling2d_defaults(void) {
  const nd4j_upsampling2d_attributes attributes = {ND4J_UNSET, ND4J_UNSET, 0};
  return attributes;
}

static inline nd4j_status nd4j_upsampling2d_setup(
    const nd4j_upsampling2d_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("fH", attributes->fH),
      nd4j_arg_int("fW", attributes->fW),
      nd4j_arg_int("channels_first", attributes->channels_first),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("upsampling2d", args, 3, inputs, 1, plan);
}

static inline nd4j_status nd4j_upsampling2d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("upsampling2d", plan, inputs, 1, outputs, launch);
}

/* ---- upsampling2d_bp: x, dy -> dx ----
 * The gradient of upsampling. */

typedef struct nd4j_upsampling2d_bp_attributes {
  /* Not 0 if channels come before space (an integer; default 0). */
  int64_t channels_first;
} nd4j_upsampling2d_bp_attributes;

static inline nd4j_upsampling2d_bp_attributes nd4j_upsampling2d_bp_defaults(void) {
  const nd4j_upsampling2d_bp_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_upsampling2d_bp_setup(
    const nd4j_upsampling2d_bp_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* dy, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("channels_first", attributes->channels_first),
  };
  const nd4j_tensor* const inputs[] = {x, dy};
  return nd4j_detail_setup("upsampling2d_bp", args, 1, inputs, 2, plan);
}

static inline nd4j_status nd4j_upsampling2d_bp_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* dy, nd4j_tensor* dx, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, dy};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {dx};
  return nd4j_detail_run("upsampling2d_bp", plan, inputs, 2, outputs, launch);
}

/* ---- upsampling3d: x -> y ----
 * ND4J's 3-D upsampling by repeating cells. */

typedef struct nd4j_upsampling3d_attributes {
  /* How often each cell repeats along this axis (an integer, 1 or more; required). */
  int64_t fD;
  /* How often each cell repeats along this axis (an integer, 1 or more; required). */
  int64_t fH;
  /* How often each cell repeats along this axis (an integer, 1 or more; required). */
  int64_t fW;
  /* Not 0 if channels come before space (an integer; default 0). */
  int64_t channels_first;
} nd4j_upsampling3d_attributes;

static inline nd4j_upsampling3d_attributes nd4j_upsampling3d_defaults(void) {
  const nd4j_upsampling3d_attributes attributes = {ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, 0};
  return attributes;
}

static inline nd4j_status nd4j_upsampling3d_setup(
    const nd4j_upsampling3d_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("fD", attributes->fD),
      nd4j_arg_int("fH", attributes->fH),
      nd4j_arg_int("fW", attributes->fW),
      nd4j_arg_int("channels_first", attributes->channels_first),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("upsampling3d", args, 4, inputs, 1, plan);
}

static inline nd4j_status nd4j_upsampling3d_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("upsampling3d", plan, inputs, 1, outputs, launch);
}

/* ---- upsampling3d_bp: x, dy -> dx ----
 * The gradient of upsampling. */

typedef struct nd4j_upsampling3d_bp_attributes {
  /* Not 0 if channels come before space (an integer; default 0). */
  int64_t channels_first;
} nd4j_upsampling3d_bp_attributes;

static inline nd4j_upsampling3d_bp_attributes nd4j_upsampling3d_bp_defaults(void) {
  const nd4j_upsampling3d_bp_attributes attributes = {0};
  return attributes;
}

static inline nd4j_status nd4j_upsampling3d_bp_setup(
    const nd4j_upsampling3d_bp_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* dy, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("channels_first", attributes->channels_first),
  };
  const nd4j_tensor* const inputs[] = {x, dy};
  return nd4j_detail_setup("upsampling3d_bp", args, 1, inputs, 2, plan);
}

static inline nd4j_status nd4j_upsampling3d_bp_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* dy, nd4j_tensor* dx, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, dy};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {dx};
  return nd4j_detail_run("upsampling3d_bp", plan, inputs, 2, outputs, launch);
}

/* ---- volumetric_max_pooling: x -> y, indices ----
 * Torch's max pooling of [C, T, H, W] or [N, C, T, H, W], with each maximum's index in its volume. */

typedef struct nd4j_volumetric_max_pooling_attributes {
  /* The window's length in time (an integer, 1 or more; required). */
  int64_t kT;
  /* The window's width (an integer, 1 or more; required). */
  int64_t kW;
  /* The window's height (an integer, 1 or more; required). */
  int64_t kH;
  /* The step in time (an integer, 1 or more; default kT). */
  int64_t dT;
  /* The step in width (an integer, 1 or more; default kW). */
  int64_t dW;
  /* The step in height (an integer, 1 or more; default kH). */
  int64_t dH;
  /* The padding on both sides in time (an integer, 0 or more; default 0). */
  int64_t padT;
  /* The padding on both sides in width (an integer, 0 or more; default 0). */
  int64_t padW;
  /* The padding on both sides in height (an integer, 0 or more; default 0). */
  int64_t padH;
  /* Keeps a last window that overhangs the padded input (true or false; default false). */
  bool ceil_mode;
} nd4j_volumetric_max_pooling_attributes;

static inline nd4j_volumetric_max_pooling_attributes nd4j_volumetric_max_pooling_defaults(void) {
  const nd4j_volumetric_max_pooling_attributes attributes = {ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, 0, 0, 0, false};
  return attributes;
}

static inline nd4j_status nd4j_volumetric_max_pooling_setup(
    const nd4j_volumetric_max_pooling_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("kT", attributes->kT),
      nd4j_arg_int("kW", attributes->kW),
      nd4j_arg_int("kH", attributes->kH),
      nd4j_arg_int("dT", attributes->dT),
      nd4j_arg_int("dW", attributes->dW),
      nd4j_arg_int("dH", attributes->dH),
      nd4j_arg_int("padT", attributes->padT),
      nd4j_arg_int("padW", attributes->padW),
      nd4j_arg_int("padH", attributes->padH),
      nd4j_arg_bool("ceil_mode", attributes->ceil_mode),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("volumetric_max_pooling", args, 10, inputs, 1, plan);
}

static inline nd4j_status nd4j_volumetric_max_pooling_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, nd4j_tensor* indices, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y, indices};
  return nd4j_detail_run("volumetric_max_pooling", plan, inputs, 1, outputs, launch);
}

/* ---- volumetric_replication_padding: x -> y ----
 * Torch's padding of [C, T, H, W] or [N, C, T, H, W] by repeating the edge cells. */

typedef struct nd4j_volumetric_replication_padding_attributes {
  /* Cells before the width; negative amounts crop (an integer; required). */
  int64_t left;
  /* Cells after the width (an integer; required). */
  int64_t right;
  /* Cells before the height (an integer; required). */
  int64_t top;
  /* Cells after the height (an integer; required). */
  int64_t bottom;
  /* Cells before the depth (an integer; required). */
  int64_t front;
  /* Cells after the depth (an integer; required). */
  int64_t back;
} nd4j_volumetric_replication_padding_attributes;

static inline nd4j_volumetric_replication_padding_attributes nd4j_volumetric_replication_padding_defaults(void) {
  const nd4j_volumetric_replication_padding_attributes attributes = {ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, ND4J_UNSET, ND4J_UNSET};
  return attributes;
}

static inline nd4j_status nd4j_volumetric_replication_padding_setup(
    const nd4j_volumetric_replication_padding_attributes* attributes, const nd4j_tensor* x, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_int("left", attributes->left),
      nd4j_arg_int("right", attributes->right),
      nd4j_arg_int("top", attributes->top),
      nd4j_arg_int("bottom", attributes->bottom),
      nd4j_arg_int("front", attributes->front),
      nd4j_arg_int("back", attributes->back),
  };
  const nd4j_tensor* const inputs[] = {x};
  return nd4j_detail_setup("volumetric_replication_padding", args, 6, inputs, 1, plan);
}

static inline nd4j_status nd4j_volumetric_replication_padding_run(
    const nd4j_plan* plan, const nd4j_tensor* x, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("volumetric_replication_padding", plan, inputs, 1, outputs, launch);
}

/* ---- xw_plus_b: x, w, b -> y ----
 * A dense layer: the matrix product x w, plus b. */

typedef struct nd4j_xw_plus_b_attributes {
  /* w is [outputs, inputs], not [inputs, outputs] (true or false; default false). */
  bool transpose_w;
} nd4j_xw_plus_b_attributes;

static inline nd4j_xw_plus_b_attributes nd4j_xw_plus_b_defaults(void) {
  const nd4j_xw_plus_b_attributes attributes = {false};
  return attributes;
}

static inline nd4j_status nd4j_xw_plus_b_setup(
    const nd4j_xw_plus_b_attributes* attributes, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* b, nd4j_plan* plan) {
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {
      nd4j_arg_bool("transpose_w", attributes->transpose_w),
  };
  const nd4j_tensor* const inputs[] = {x, w, b};
  return nd4j_detail_setup("xw_plus_b", args, 1, inputs, 3, plan);
}

static inline nd4j_status nd4j_xw_plus_b_run(
    const nd4j_plan* plan, const nd4j_tensor* x, const nd4j_tensor* w, const nd4j_tensor* b, nd4j_tensor* y, const nd4j_launch* launch) {
  const nd4j_tensor* const inputs[] = {x, w, b};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {y};
  return nd4j_detail_run("xw_plus_b", plan, inputs, 3, outputs, launch);
}

/* NOLINTEND */
#endif
