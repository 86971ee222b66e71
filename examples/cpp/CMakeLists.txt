cmake_minimum_required(VERSION 3.25)
project(pool LANGUAGES CXX)

find_package(nd4j-ops REQUIRED COMPONENTS static)

add_executable(pool pool.cpp)
target_link_libraries(pool PRIVATE nd4j-ops::nd4j-ops)

add_executable(pool-static pool.cpp)
target_link_libraries(pool-static PRIVATE nd4j-ops::static)
