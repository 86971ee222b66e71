# All that needs the CUDA toolkit. The library's other sources compile the same with it and without.
add_library(nd4j-ops-cuda OBJECT gpu_stream.cu launch_kernel.cu)
target_include_directories(nd4j-ops-cuda PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/libnd4j-ops)
target_link_libraries(nd4j-ops-cuda PRIVATE Boost::headers)
# What nvcc needs for the library's headers, also in a plug-in: Boost 1.74 doubts that it has variadic macros, and
# warning 445 is wrong about lambdas with template parameters.
set(cuda_options "$<$<COMPILE_LANGUAGE:CUDA>:-std=c++20;-DBOOST_PP_VARIADICS=1;-diag-suppress=445>")
set(cuda_options "${cuda_options}" PARENT_SCOPE)
# Kernels call the constexpr functions of Window and of the standard library.
target_compile_options(nd4j-ops-cuda PRIVATE "${cuda_options}" --expt-relaxed-constexpr)

# As paths, so that users of the installed static library need not find the toolkit. CMake 3.25's FindCUDAToolkit fails
# on a toolkit without nvToolsExt.
set(folders ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES})
list(FILTER folders EXCLUDE REGEX /stubs$)
find_library(ND4J_CUBLAS cublas HINTS ${folders} REQUIRED)
find_library(ND4J_CUDART cudart_static HINTS ${folders} REQUIRED)
set(cuda_libraries ${ND4J_CUBLAS} ${ND4J_CUDART} rt PARENT_SCOPE)
