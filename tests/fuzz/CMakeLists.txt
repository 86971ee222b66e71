add_library(nd4j-ops-fuzz-targets OBJECT call_target.cpp damage.cpp file_targets.cpp seeds.cpp)
target_include_directories(nd4j-ops-fuzz-targets PUBLIC ..)
target_compile_definitions(nd4j-ops-fuzz-targets PRIVATE ND4J_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                         ONNX_TEST_DATA="${ONNX_TEST_DATA}")
target_compile_options(nd4j-ops-fuzz-targets PRIVATE $<$<CONFIG:Release>:-O0>)
target_link_libraries(nd4j-ops-fuzz-targets PUBLIC nd4j-ops-internals)
target_link_libraries(nd4j-ops-tests PRIVATE nd4j-ops-fuzz-targets)

if(ND4J_BUILD_FUZZERS)
  add_executable(nd4j-ops-fuzz main.cpp)
  target_link_libraries(nd4j-ops-fuzz PRIVATE nd4j-ops-fuzz-targets nd4j-ops::static)
  target_link_options(nd4j-ops-fuzz PRIVATE -fsanitize=fuzzer)
endif()
