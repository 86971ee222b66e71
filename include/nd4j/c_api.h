/* The C99 API of nd4j-ops. Within a major version it only gains functions and constants: no signature, value or
 * struct changes. docs/c.md is the guide.
 *
 * A function that can fail returns a status; it then leaves nothing to free, and null in the handles that it was to
 * give. Any number of threads may share a handle, until one frees it. Freeing null does nothing. */
#ifndef ND4J_C_API_H
#define ND4J_C_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "nd4j/export.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C. */

/* ---- Errors ---- */

typedef int32_t nd4j_status;
enum {
  ND4J_OK = 0,
  ND4J_BAD_ARGUMENT = 1,
  ND4J_BAD_SHAPE = 2,
  ND4J_BAD_TYPE = 3,
  ND4J_UNKNOWN_NAME = 4, /* No op, argument or variable has this name. */
  ND4J_UNSUPPORTED = 5,  /* Valid input that the library does not handle. */
  ND4J_BAD_FILE = 6,     /* A damaged or foreign file. */
  ND4J_IO_ERROR = 7,
  ND4J_OUT_OF_MEMORY = 8,
  ND4J_MISSING_DATA = 9, /* The values of a tensor that has only a shape were needed. */
  ND4J_DEVICE_ERROR = 10,
  ND4J_OP_FAILED = 11,
  ND4J_NO_ROOM = 12 /* The results outnumber `capacity`. `*count` says how many there are. */
};

/* The message of this thread's last failure, valid until its next one. Never null. */
ND4J_API const char* nd4j_last_error(void);

/* Records a failure as the library's own functions do, and returns `status`. For wrappers. */
ND4J_API nd4j_status nd4j_fail(nd4j_status status, const char* message);

/* Such as "0.1.0". */
ND4J_API const char* nd4j_version(void);

/* ---- Devices and threads ---- */

typedef int32_t nd4j_device;
enum { ND4J_CPU = 0, ND4J_CUDA = 1 };

/* Where a call runs. Null or all zeros means the CPU, on the cores that other calls leave idle. */
typedef struct nd4j_launch {
  nd4j_device device;
  int32_t threads;
} nd4j_launch;

/* Lowers the number of cores that calls with `threads` 0 share, as to a container's quota. */
ND4J_API nd4j_status nd4j_limit_cores(int32_t cores);

/* All zeros gives the defaults: a stream of the library's own on GPU 0, and true float32 products. */
typedef struct nd4j_cuda_options {
  int32_t gpu;
  bool allow_tf32;
  bool has_stream;
  void* stream; /* A cudaStream_t that outlives the tensors and models that use it. */
} nd4j_cuda_options;

/* Chooses the stream of all later ND4J_CUDA calls, on every thread. Call it once, before them. */
ND4J_API nd4j_status nd4j_cuda_configure(const nd4j_cuda_options* options);

/* Waits for the work that calls have queued on that stream. */
ND4J_API nd4j_status nd4j_cuda_synchronize(void);

/* ---- Tensors ---- */

/* ND4J's numbers. */
typedef int32_t nd4j_dtype;
enum {
  ND4J_BOOL = 1,
  ND4J_FLOAT16 = 3,
  ND4J_FLOAT32 = 5,
  ND4J_FLOAT64 = 6,
  ND4J_INT8 = 7,
  ND4J_INT16 = 8,
  ND4J_INT32 = 9,
  ND4J_INT64 = 10,
  ND4J_UINT8 = 11,
  ND4J_UINT16 = 12,
  ND4J_UINT32 = 13,
  ND4J_UINT64 = 14,
  ND4J_BFLOAT16 = 17
};

enum { ND4J_MAX_RANK = 12 };

/* An element type and a shape: `{ND4J_FLOAT32, 2, {3, 4}}`. */
typedef struct nd4j_spec {
  nd4j_dtype dtype;
  int32_t rank;
  int64_t shape[ND4J_MAX_RANK];
} nd4j_spec;

/* A strided view of memory. Memory that the library allocated lives until its last view is freed. */
typedef struct nd4j_tensor nd4j_tensor;

typedef struct nd4j_tensor_info {
  nd4j_spec spec;
  int64_t strides[ND4J_MAX_RANK]; /* In elements. */
  int64_t length;                 /* The number of elements. */
  void* data;                     /* The element whose coordinates are all 0; null if there is none. */
  nd4j_device device;             /* Where `data` is. */
  bool dense;                     /* Whether the elements lie side by side in row-major order. */
  bool read_only;
} nd4j_tensor_info;

/* A dense tensor of zeros. */
ND4J_API nd4j_status nd4j_tensor_create(const nd4j_spec* spec, nd4j_tensor** tensor);

/* A type and a shape only, which is enough to prepare most ops. */
ND4J_API nd4j_status nd4j_tensor_without_data(const nd4j_spec* spec, nd4j_tensor** tensor);

/* A view of the `size` bytes at `data`, which must outlive it. `strides` count elements; null means dense. */
ND4J_API nd4j_status nd4j_tensor_borrow(void* data, size_t size, const nd4j_spec* spec, const int64_t* strides,
                                        nd4j_tensor** tensor);

/* The same, but refused as an output. */
ND4J_API nd4j_status nd4j_tensor_borrow_const(const void* data, size_t size, const nd4j_spec* spec,
                                              const int64_t* strides, nd4j_tensor** tensor);

/* The same elements in another shape: a view where the strides allow one, else a copy. */
ND4J_API nd4j_status nd4j_tensor_reshape(const nd4j_tensor* source, const int64_t* shape, size_t rank,
                                         nd4j_tensor** tensor);

/* Overwrites the elements of `target` with those of `source`, broadcast and converted as needed. */
ND4J_API nd4j_status nd4j_tensor_assign(nd4j_tensor* target, const nd4j_tensor* source);

/* A view of `source` if it is on `device` already, else a dense copy there. */
ND4J_API nd4j_status nd4j_tensor_move(const nd4j_tensor* source, nd4j_device device, nd4j_tensor** tensor);

ND4J_API nd4j_status nd4j_tensor_describe(const nd4j_tensor* tensor, nd4j_tensor_info* info);
ND4J_API nd4j_status nd4j_tensor_load_npy(const char* file, nd4j_tensor** tensor);
ND4J_API nd4j_status nd4j_tensor_save_npy(const nd4j_tensor* tensor, const char* file);
ND4J_API void nd4j_tensor_free(nd4j_tensor* tensor);

/* ---- DLPack: no element is copied. Include <dlpack/dlpack.h> for the structs; the second came with version 1. ---- */

struct DLManagedTensor;
struct DLManagedTensorVersioned;

/* On success the library owns `source`, and calls its deleter after the last view is freed. */
ND4J_API nd4j_status nd4j_tensor_from_dlpack(struct DLManagedTensor* source, nd4j_tensor** tensor);
ND4J_API nd4j_status nd4j_tensor_from_dlpack_versioned(struct DLManagedTensorVersioned* source, nd4j_tensor** tensor);

/* The result is one more view, until its deleter is called. Only the versioned form can be read-only. */
ND4J_API nd4j_status nd4j_tensor_to_dlpack(const nd4j_tensor* tensor, struct DLManagedTensor** result);
ND4J_API nd4j_status nd4j_tensor_to_dlpack_versioned(const nd4j_tensor* tensor,
                                                     struct DLManagedTensorVersioned** result);

/* ---- Ops ---- */

typedef int32_t nd4j_arg_kind;
enum {
  ND4J_ARG_ABSENT = 0, /* The entry is skipped. */
  ND4J_ARG_INT = 1,
  ND4J_ARG_INTS = 2,
  ND4J_ARG_REAL = 3,
  ND4J_ARG_BOOL = 4,
  ND4J_ARG_TEXT = 5 /* A choice by its name, or any value as the command line spells it. */
};

typedef struct nd4j_ints {
  const int64_t* values;
  size_t count;
} nd4j_ints;

/* An argument by name: `{"kernel", ND4J_ARG_INTS, .ints = {sizes, 2}}`. `kind` says which field counts. */
typedef struct nd4j_arg {
  const char* name;
  nd4j_arg_kind kind;
  int64_t integer; /* Also a boolean, as 0 or 1. */
  nd4j_ints ints;
  double real;
  const char* text;
} nd4j_arg;

/* An op with its inputs, and its arguments either by name or by ND4J's positions. Leave the rest zero. */
typedef struct nd4j_call {
  const char* op;
  const nd4j_tensor* const* inputs;
  size_t input_count;
  const nd4j_arg* args;
  size_t arg_count;
  const int64_t* iargs;
  size_t iarg_count;
  const double* targs;
  size_t targ_count;
  const bool* bargs;
  size_t barg_count;
  const nd4j_dtype* dargs;
  size_t darg_count;
} nd4j_call;

/* Checks a call, runs it, and gives `*count` new dense tensors. Here and below, `count` may be null. With ND4J_CUDA,
 * inputs move as needed, and the outputs are on the GPU if any input is. */
ND4J_API nd4j_status nd4j_execute(const nd4j_call* call, const nd4j_launch* launch, nd4j_tensor** outputs,
                                  size_t capacity, size_t* count);

/* Checks a call and gives its outputs' types and shapes. Inputs need no data unless a shape depends on it. */
ND4J_API nd4j_status nd4j_infer_shapes(const nd4j_call* call, nd4j_spec* outputs, size_t capacity, size_t* count);

/* A call that was checked once, to run many times on inputs of the same types and shapes, without allocating. */
typedef struct nd4j_prepared nd4j_prepared;

/* `constants` lists the positions of inputs that will be these very tensors, unchanged, in every run. */
ND4J_API nd4j_status nd4j_prepare(const nd4j_call* call, const int32_t* constants, size_t constantCount,
                                  nd4j_prepared** prepared);
ND4J_API nd4j_status nd4j_prepared_outputs(const nd4j_prepared* prepared, nd4j_spec* outputs, size_t capacity,
                                           size_t* count);
ND4J_API nd4j_status nd4j_prepared_run(const nd4j_prepared* prepared, const nd4j_tensor* const* inputs,
                                       size_t inputCount, nd4j_tensor* const* outputs, size_t outputCount,
                                       const nd4j_launch* launch);
ND4J_API void nd4j_prepared_free(nd4j_prepared* prepared);

/* ---- The registry. Its strings and descriptions stay valid until the process ends. ---- */

typedef struct nd4j_arg_info {
  const char* name;
  nd4j_arg_kind kind;   /* ND4J_ARG_TEXT for a choice. */
  const char* values;   /* Such as "an integer, 1 or more". */
  const char* fallback; /* The default; null if the argument is required. */
  const char* help;
} nd4j_arg_info;

typedef struct nd4j_op_info {
  const char* name;
  const char* summary;
  const char* signature; /* Such as "x, paddings, [value] -> y". */
  const nd4j_arg_info* args;
  size_t arg_count;
} nd4j_op_info;

/* Every op's name, sorted. */
ND4J_API nd4j_status nd4j_list_ops(const char** names, size_t capacity, size_t* count);
ND4J_API nd4j_status nd4j_describe_op(const char* op, const nd4j_op_info** info);

/* Registers all the ops of a shared library, or none. A name that is taken is an error, unless `replace` is set. */
ND4J_API nd4j_status nd4j_load_plugin(const char* file, bool replace);

/* ---- Models ---- */

typedef struct nd4j_model nd4j_model;

/* Null or all zeros gives the defaults. */
typedef struct nd4j_model_options {
  int64_t memory_limit; /* The most bytes that a run's tensors may need; half of the machine's by default. */
  int32_t max_plans;    /* How many sets of input shapes and outputs keep their plans; 16 by default. */
  bool skip_passes;     /* Runs the graph as it is written. */
} nd4j_model_options;

typedef struct nd4j_model_input {
  const char* name;
  nd4j_spec spec; /* A size, or the rank, is -1 if each run chooses it. */
} nd4j_model_input;

/* Its pointers last as long as the model. */
typedef struct nd4j_model_info {
  const nd4j_model_input* inputs;
  size_t input_count;
  const char* const* outputs;
  size_t output_count;
} nd4j_model_info;

typedef struct nd4j_feed {
  const char* name;
  const nd4j_tensor* value;
} nd4j_feed;

/* The content decides the format, and need not be trusted. Load the plug-ins that the model needs first. */
ND4J_API nd4j_status nd4j_model_load(const char* file, const nd4j_model_options* options, nd4j_model** model);
ND4J_API nd4j_status nd4j_model_from_bytes(const void* bytes, size_t size, const nd4j_model_options* options,
                                           nd4j_model** model);
ND4J_API nd4j_status nd4j_model_describe(const nd4j_model* model, nd4j_model_info* info);

/* Gives a new dense tensor for each of `names`, which may be any variables. No names means the model's outputs. */
ND4J_API nd4j_status nd4j_model_run(const nd4j_model* model, const nd4j_feed* feeds, size_t feedCount,
                                    const char* const* names, size_t nameCount, const nd4j_launch* launch,
                                    nd4j_tensor** outputs, size_t capacity, size_t* count);
ND4J_API void nd4j_model_free(nd4j_model* model);

/* NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming) */
#ifdef __cplusplus
}
#endif
#endif
