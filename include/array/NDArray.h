#pragma once

#include "nd4j/compat/libnd4j.h"
