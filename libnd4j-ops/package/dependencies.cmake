# What the library links. The build reads this, and so do users of the installed static library.
find_package(fmt 9 REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0.3)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET GLOBAL openblas)
pkg_check_modules(ProtobufLite REQUIRED IMPORTED_TARGET GLOBAL protobuf-lite)

add_library(nd4j-ops::dependencies INTERFACE IMPORTED GLOBAL)
target_link_libraries(nd4j-ops::dependencies INTERFACE fmt::fmt OpenMP::OpenMP_CXX PkgConfig::Highway
                                                       PkgConfig::OpenBLAS PkgConfig::ProtobufLite ${CMAKE_DL_LIBS})
# Highway marks its NEON code as needing AES, and GCC will not inline that into unmarked code such as std::array's.
# No AES instruction is emitted.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64 AND NOT CMAKE_CXX_FLAGS MATCHES "-m(arch|cpu)=")
  target_compile_options(nd4j-ops::dependencies INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-march=armv8-a+crypto>)
endif()
