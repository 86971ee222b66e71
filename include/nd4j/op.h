#pragma once

// All that a file needs to declare an op.

#include "nd4j/array/named_enum.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/registry/declare.h"
