# FlatBuffers' CMake package has changed its name and targets between releases; its header and compiler have not.
find_path(FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)
find_program(FLATC flatc REQUIRED)

add_custom_command(
  OUTPUT samediff_generated.h
  COMMAND ${FLATC} --cpp --scoped-enums --no-warnings -o ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/samediff.fbs
  DEPENDS samediff.fbs ${FLATC}
  VERBATIM)
add_custom_target(nd4j-ops-schema-headers DEPENDS samediff_generated.h)

add_library(nd4j-ops-schema INTERFACE)
target_include_directories(nd4j-ops-schema SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR} ${FLATBUFFERS_INCLUDE_DIR})
add_dependencies(nd4j-ops-schema nd4j-ops-schema-headers)
