#include "nd4j/array/data_type.h"

#include "array/require.h"

namespace nd4j {

std::string_view nameOf(DataType type) {
  switch (type) {
#define ND4J_NAME_TYPE(TYPE, T, NAME) \
  case DataType::TYPE:                \
    return NAME;
    ND4J_FOR_EACH_TYPE(ND4J_NAME_TYPE)
#undef ND4J_NAME_TYPE
    default:
      return "no element type";
  }
}

DataType dataTypeFromNumber(int64_t number) {
  for (const DataType type : kDataTypes) {
    if (static_cast<int64_t>(type) == number) return type;
  }
  const bool isString = number >= 50 && number <= 52;
  fail(ErrorCode::unsupported, "data type {}{} is not supported", number, isString ? " (strings)" : "");
}

void throwUnexpectedType(DataType type, std::string_view needed) {
  fail(ErrorCode::badType, "needs {}, but got {}", needed, type);
}

std::string toString(TypeSet types) {
  if (types == kAnyType) return "any type";
  std::string names = types.contains(DataType::INHERIT) ? "the first input's type" : "";
  for (const DataType type : kDataTypes) {
    if (types.contains(type)) names += fmt::format("{}{}", names.empty() ? "" : ", ", type);
  }
  return names;
}

}  // namespace nd4j
