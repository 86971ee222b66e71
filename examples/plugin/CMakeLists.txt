cmake_minimum_required(VERSION 3.25)
project(snake LANGUAGES CXX)

find_package(nd4j-ops REQUIRED)
nd4j_add_plugin(snake SOURCES snake.cpp)

add_executable(make-graph make_graph.cpp)
target_link_libraries(make-graph PRIVATE nd4j-ops::nd4j-ops)
