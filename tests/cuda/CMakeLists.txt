# Optimised a little: the tests run millions of its threads.
add_library(nd4j-ops-emulated-gpu OBJECT emulated_gpu.cpp)
target_include_directories(nd4j-ops-emulated-gpu PUBLIC ..)
target_link_libraries(nd4j-ops-emulated-gpu PUBLIC nd4j-ops-internals)
target_compile_options(nd4j-ops-emulated-gpu PRIVATE -Og)

find_package(Boost CONFIG REQUIRED)
add_test_plugin(emulator emulator_plugin.cpp)
target_link_libraries(emulator PRIVATE nd4j-ops-emulated-gpu)
set_target_properties(emulator PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/../plugins)

if(ND4J_CUDA)
  target_sources(nd4j-ops-tests PRIVATE real_gpu.cpp real_gpu_tests.cpp)
  set_property(SOURCE real_gpu_tests.cpp TARGET_DIRECTORY nd4j-ops-tests PROPERTY COMPILE_DEFINITIONS
                                         ND4J_CUDA_PLUGIN="$<TARGET_FILE:soft_shrink>")
  add_dependencies(nd4j-ops-tests soft_shrink)
  add_test(NAME "kernels call no host function"
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/host_calls_test.sh ${CMAKE_CUDA_COMPILER})
else()
  target_sources(nd4j-ops-tests PRIVATE $<TARGET_OBJECTS:nd4j-ops-emulated-gpu>)
endif()
