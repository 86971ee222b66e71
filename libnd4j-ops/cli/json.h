#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace nd4j::cli {

using Json = nlohmann::ordered_json;

/// Bytes of a name or path that are not UTF-8 become U+FFFD.
inline void printJson(const Json& value) {
  fmt::print("{}\n", value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace nd4j::cli
