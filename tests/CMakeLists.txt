find_package(Catch2 REQUIRED)

# Linked statically, which also shows that no op is lost that way.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(nd4j-ops-tests ${sources} ../libnd4j-ops/cli/output_files.cpp
                              ../libnd4j-ops/generator/argument_positions.cpp)
target_include_directories(nd4j-ops-tests PRIVATE .)
target_compile_definitions(nd4j-ops-tests PRIVATE ND4J_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising test code takes longer than running it.
target_compile_options(nd4j-ops-tests PRIVATE -O0)
target_link_libraries(nd4j-ops-tests PRIVATE nd4j-ops::static nd4j-ops-internals Catch2::Catch2)

add_dependencies(nd4j-ops-tests nd4j-ops-cli)
add_subdirectory(plugins)
add_subdirectory(cuda)
set_property(SOURCE support/program.cpp PROPERTY COMPILE_DEFINITIONS ND4J_CLI="$<TARGET_FILE:nd4j-ops-cli>"
                                                 ND4J_TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")

set(ONNX_TEST_DATA /usr/share/libonnx-testdata/data CACHE PATH "The backend cases of ONNX 1.12")
set_property(SOURCE graph/onnx/backend_test.cpp PROPERTY COMPILE_DEFINITIONS ONNX_TEST_DATA="${ONNX_TEST_DATA}")
add_subdirectory(fuzz)
set_property(SOURCE limits/exhaustion_test.cpp PROPERTY COMPILE_DEFINITIONS $<$<CONFIG:Sanitize>:ND4J_SANITIZED>)

include(Catch)
if(ND4J_CUDA)
  # Only what differs from the default build.
  catch_discover_tests(nd4j-ops-tests TEST_SPEC [cuda] PROPERTIES SKIP_RETURN_CODE 77)
  return()
endif()
catch_discover_tests(nd4j-ops-tests)

add_test(NAME "the folders depend on each other one way" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/folder_order_test.sh)
add_test(NAME "the examples work against an installed, moved copy"
         COMMAND ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER} CXXFLAGS=${CMAKE_CXX_FLAGS} CFLAGS=${CMAKE_C_FLAGS}
                 ${CMAKE_CURRENT_SOURCE_DIR}/package/installed_copy_test.sh ${PROJECT_BINARY_DIR})
