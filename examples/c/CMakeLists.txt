cmake_minimum_required(VERSION 3.25)
project(pool-c LANGUAGES C)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)

find_package(nd4j-ops REQUIRED)

add_executable(pool-c pool.c)
target_compile_options(pool-c PRIVATE -Wall -Wextra -pedantic-errors)
target_link_libraries(pool-c PRIVATE nd4j-ops::nd4j-ops)
