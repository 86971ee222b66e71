#pragma once

// For cases small enough to work out by hand: mostly one image of one channel with one spatial axis.

#include <cmath>
#include <vector>

#include "support/testing.h"

namespace nd4j::testing {

inline NDArray line(std::initializer_list<float> values) { return floats({1, 1, std::ssize(values)}, values); }
inline NDArray indexLine(std::initializer_list<int64_t> values) { return longs({1, 1, std::ssize(values)}, values); }

/// The reference and the vector kernels both give `want`. `args` is as for NamedArgs::parse().
inline void checkOp(const std::string& op, const std::vector<NDArray>& inputs, const std::string& args,
                    const std::vector<NDArray>& want) {
  for (const Kernels kernels : {Kernels::reference, Kernels::vector}) {
    CAPTURE(op, args, kernels == Kernels::vector);
    const std::vector<NDArray> got = execute(op, inputs, NamedArgs::parse(args), {.kernels = kernels});
    REQUIRE(got.size() == want.size());
    for (std::size_t i = 0; i < want.size(); ++i) CHECK_SAME(got[i], want[i], 1e-6);
  }
}

/// Both throw an error that names the op and holds each of `parts`.
inline void checkRefused(const std::string& op, const std::vector<NDArray>& inputs, const std::string& args,
                         std::initializer_list<std::string> parts) {
  for (const Kernels kernels : {Kernels::reference, Kernels::vector}) {
    const auto call = [&] { execute(op, inputs, NamedArgs::parse(args), {.kernels = kernels}); };
    checkError(call, {op + ": "});
    checkError(call, parts);
  }
}

}  // namespace nd4j::testing
