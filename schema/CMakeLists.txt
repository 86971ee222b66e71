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

# ONNX's schema is the system's. Where there is no libonnx-dev, the Python package has the file too.
list(TRANSFORM CMAKE_PREFIX_PATH APPEND /lib/python3*/site-packages OUTPUT_VARIABLE patterns)
file(GLOB python_packages LIST_DIRECTORIES true "" ${patterns})
find_file(ONNX_PROTO onnx/onnx.proto PATHS ${python_packages} REQUIRED)
find_program(PROTOC protoc REQUIRED)

# In a package of our own, so that a program can also link ONNX itself.
file(READ ${ONNX_PROTO} onnx_schema)
string(REPLACE "package onnx;" "package nd4j.onnx_proto;" onnx_schema "${onnx_schema}")
file(CONFIGURE OUTPUT nd4j_onnx.proto CONTENT "@onnx_schema@" @ONLY)
add_custom_command(
  OUTPUT nd4j_onnx.pb.h nd4j_onnx.pb.cc
  COMMAND ${PROTOC} --cpp_out=lite:. nd4j_onnx.proto
  DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/nd4j_onnx.proto ${PROTOC}
  VERBATIM)

add_library(nd4j-ops-onnx-schema OBJECT nd4j_onnx.pb.cc)
target_link_libraries(nd4j-ops-onnx-schema PRIVATE nd4j-ops::dependencies)
# Weights are copied in bulk, so more optimisation would only slow the build.
target_compile_options(nd4j-ops-onnx-schema PRIVATE -w $<$<CONFIG:Release>:-O1>)
add_custom_target(nd4j-ops-onnx-header DEPENDS nd4j_onnx.pb.h)
add_dependencies(nd4j-ops-onnx-schema nd4j-ops-onnx-header)
add_dependencies(nd4j-ops-schema nd4j-ops-onnx-header)
