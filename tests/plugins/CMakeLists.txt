# These link no library: they take its symbols from the process, so that both the statically linked tests and the
# command line can load them. They hide nothing, like a plug-in built by hand.
function(add_test_plugin name source)
  add_library(${name} MODULE ${source})
  set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET default
                                           LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(${name} PRIVATE ${ARGN})
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE Boost::headers)
  add_dependencies(nd4j-ops-tests ${name})
endfunction()

find_package(Boost CONFIG REQUIRED)
add_test_plugin(faulty_ops faulty_ops.cpp)
add_test_plugin(nd4j_spelling nd4j_spelling.cpp)
add_test_plugin(sd_spelling sd_spelling.cpp)
add_test_plugin(first constant_ops.cpp SHARED_NAME=test_constant OWN_NAME=only_first VALUE=1)
add_test_plugin(second constant_ops.cpp SHARED_NAME=test_constant OWN_NAME=only_second VALUE=2)
add_test_plugin(resident constant_ops.cpp SHARED_NAME=test_constant OWN_NAME=only_resident VALUE=3)
target_link_options(resident PRIVATE LINKER:-z,nodelete)
add_test_plugin(racer constant_ops.cpp SHARED_NAME=test_racer OWN_NAME=only_racer VALUE=6)
add_test_plugin(foreign constant_ops.cpp SHARED_NAME=foreign_one OWN_NAME=foreign_two VALUE=4 FOREIGN_ABI)
add_test_plugin(usurper constant_ops.cpp SHARED_NAME=identity OWN_NAME=permute VALUE=5)
add_test_plugin(squareplus ${PROJECT_SOURCE_DIR}/examples/small_op/squareplus.cpp)

set_target_properties(nd4j-ops-tests PROPERTIES ENABLE_EXPORTS ON)

# For the Java tests: linked to the shared library, as a user's plug-in is.
nd4j_add_plugin(snake ${PROJECT_SOURCE_DIR}/examples/plugin/snake.cpp)
set_target_properties(snake PROPERTIES EXCLUDE_FROM_ALL ON)
