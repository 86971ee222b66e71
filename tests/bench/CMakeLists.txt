find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(nd4j-ops-bench ${sources} support.cpp)
target_link_libraries(nd4j-ops-bench PRIVATE nd4j-ops::nd4j-ops benchmark::benchmark_main)
