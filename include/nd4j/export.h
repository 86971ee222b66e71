#pragma once

/// Marks the public API. Everything else in the shared library is hidden.
#define ND4J_API __attribute__((visibility("default")))
