#pragma once

// All that a program needs to call ops. To write one, include nd4j/op.h.

#include "nd4j/array/ndarray.h"
#include "nd4j/array/npy.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/helpers/cuda_stream.h"
#include "nd4j/registry/execute.h"
#include "nd4j/registry/placement.h"
#include "nd4j/registry/plugin.h"
#include "nd4j/registry/registry.h"
