# The ops and their tests alone, which halves the time of a cross build. `run` configures this project.
cmake_minimum_required(VERSION 3.25)
project(nd4j-ops-aarch64 LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(library ${root}/libnd4j-ops)
include(${library}/package/dependencies.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${library}/array/*.cpp ${library}/helpers/*.cpp ${library}/registry/*.cpp
                                            ${library}/ops/*.cpp ${library}/compat/*.cpp)
file(GLOB tests CONFIGURE_DEPENDS ../helpers/*.cpp ../ops/*.cpp ../support/*.cpp ../cuda/emulated_gpu.cpp)
list(FILTER tests EXCLUDE REGEX /program.cpp$)
add_executable(nd4j-ops-tests ${sources} ${tests})
target_include_directories(nd4j-ops-tests PRIVATE ${root}/include ${library} ..)
target_compile_options(nd4j-ops-tests PRIVATE -O1 -Wall -Wextra -Wno-psabi)
set_source_files_properties(${tests} PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(nd4j-ops-tests PRIVATE nd4j-ops::dependencies)
