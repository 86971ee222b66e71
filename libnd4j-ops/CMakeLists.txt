find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0.3)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET GLOBAL openblas)

# What the library's own sources, and tests of its insides, compile with.
add_library(nd4j-ops-internals INTERFACE)
target_include_directories(nd4j-ops-internals INTERFACE ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(nd4j-ops-internals INTERFACE Boost::headers fmt::fmt OpenMP::OpenMP_CXX PkgConfig::Highway
                                                   PkgConfig::OpenBLAS ${CMAKE_DL_LIBS})

# No list names the ops: a file in these folders is part of the library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS array/*.cpp helpers/*.cpp registry/*.cpp ops/*.cpp)
add_library(nd4j-ops-objects OBJECT ${sources})
target_link_libraries(nd4j-ops-objects PUBLIC nd4j-ops-internals)

add_library(nd4j-ops SHARED $<TARGET_OBJECTS:nd4j-ops-objects>)
add_library(nd4j-ops-archive STATIC $<TARGET_OBJECTS:nd4j-ops-objects>)
set_target_properties(nd4j-ops PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(nd4j-ops-archive PROPERTIES OUTPUT_NAME nd4j-ops)
foreach(library nd4j-ops nd4j-ops-archive)
  target_include_directories(${library} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_compile_features(${library} PUBLIC cxx_std_20)
  target_link_libraries(${library} PUBLIC Boost::headers PRIVATE nd4j-ops-internals)
endforeach()

# Nothing refers to an op's object file, so a linker would drop it from an ordinary static library.
add_library(nd4j-ops-static INTERFACE)
target_link_libraries(nd4j-ops-static INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,nd4j-ops-archive>)

add_library(nd4j-ops::nd4j-ops ALIAS nd4j-ops)
add_library(nd4j-ops::static ALIAS nd4j-ops-static)

add_subdirectory(cli)
