find_package(Boost 1.74 CONFIG REQUIRED)
find_package(dlpack CONFIG REQUIRED)
include(GNUInstallDirs)
include(package/dependencies.cmake)
include(package/add_plugin.cmake)

# A folder of its own, because libnd4j's include names, such as array/NDArray.h, are too common for a shared one.
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/nd4j-ops)

# What the library's own sources, and tests of its insides, compile with.
add_library(nd4j-ops-internals INTERFACE)
target_include_directories(nd4j-ops-internals INTERFACE ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(nd4j-ops-internals INTERFACE Boost::headers dlpack::dlpack nd4j-ops::dependencies nd4j-ops-schema)

# No list names the ops: a file in these folders is part of the library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS array/*.cpp helpers/*.cpp registry/*.cpp ops/*.cpp compat/*.cpp graph/*.cpp
                                            capi/*.cpp)
if(ND4J_CUDA)
  list(FILTER sources EXCLUDE REGEX /cuda/runtime/absent.cpp$)
endif()
add_library(nd4j-ops-objects OBJECT ${sources})
target_link_libraries(nd4j-ops-objects PUBLIC nd4j-ops-internals)
set_source_files_properties(capi/border.cpp PROPERTIES COMPILE_DEFINITIONS ND4J_VERSION="${PROJECT_VERSION}")
# Importers and passes run once for a model, and take much longer to optimise fully.
file(GLOB run_once CONFIGURE_DEPENDS graph/onnx/*.cpp graph/passes/*.cpp)
set_source_files_properties(${run_once} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
# An enclosing project that chose no build type would get unoptimised kernels.
target_compile_options(nd4j-ops-objects PRIVATE $<$<CONFIG:>:-O2>)

set(objects $<TARGET_OBJECTS:nd4j-ops-objects> $<TARGET_OBJECTS:nd4j-ops-onnx-schema>)
if(ND4J_CUDA)
  add_subdirectory(helpers/cuda/runtime)
  list(APPEND objects $<TARGET_OBJECTS:nd4j-ops-cuda>)
endif()
add_library(nd4j-ops SHARED ${objects})
add_library(nd4j-ops-archive STATIC ${objects})
set_target_properties(nd4j-ops PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(nd4j-ops-archive PROPERTIES OUTPUT_NAME nd4j-ops EXPORT_NAME archive)
target_link_options(nd4j-ops PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/package/exports.map)
set_target_properties(nd4j-ops PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/package/exports.map)
foreach(library nd4j-ops nd4j-ops-archive)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                               $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated/include>
                                               $<INSTALL_INTERFACE:${header_folder}>)
  target_compile_features(${library} PUBLIC cxx_std_20)
  target_compile_options(${library} INTERFACE ${cuda_options})
  target_link_libraries(${library} PUBLIC Boost::headers PRIVATE nd4j-ops::dependencies ${cuda_libraries})
endforeach()

# Nothing refers to an op's object file, so a linker would drop it from an ordinary static library.
add_library(nd4j-ops-static INTERFACE)
target_link_libraries(nd4j-ops-static INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,nd4j-ops::archive>)
set_target_properties(nd4j-ops-static PROPERTIES EXPORT_NAME static)

add_library(nd4j-ops::nd4j-ops ALIAS nd4j-ops)
add_library(nd4j-ops::archive ALIAS nd4j-ops-archive)
add_library(nd4j-ops::static ALIAS nd4j-ops-static)

if(ND4J_BUILD_CLI OR ND4J_BUILD_TESTS)
  add_subdirectory(cli)
  add_executable(nd4j-ops::cli ALIAS nd4j-ops-cli)
endif()
add_subdirectory(generator EXCLUDE_FROM_ALL)
add_subdirectory(java EXCLUDE_FROM_ALL)
if(ND4J_INSTALL)
  include(package/install.cmake)
endif()
