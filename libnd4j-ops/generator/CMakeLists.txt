file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(nd4j-ops-generate ${sources})
target_compile_options(nd4j-ops-generate PRIVATE -O0)
target_link_libraries(nd4j-ops-generate PRIVATE nd4j-ops::static nd4j-ops-internals)
