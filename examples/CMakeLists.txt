# The programs of `./dev demo`. The examples that have their own CMakeLists.txt build against an installed library.
add_executable(make-volumetric volumetric/make_graph.cpp)
add_executable(classify-digits digits/classify.cpp)
target_link_libraries(make-volumetric PRIVATE nd4j-ops::nd4j-ops)
target_link_libraries(classify-digits PRIVATE nd4j-ops::nd4j-ops)

if(ND4J_CUDA)
  nd4j_add_plugin(soft_shrink cuda/soft_shrink.cu)
endif()
