# The native files of the jar. pom.xml takes them from build/java/resources.
find_path(JNI_HEADERS jni.h HINTS ENV JAVA_HOME PATHS /usr/lib/jvm/default-java /usr/lib/jvm/java PATH_SUFFIXES include)
if(NOT JNI_HEADERS)
  return()
endif()

# The library again, from the same objects and under the same name, so that plug-ins bind to it. It holds its own
# hidden OpenBLAS: that leaves out LAPACK and Fortran's runtime, and cannot clash with ND4J's in one JVM.
find_library(OPENBLAS_ARCHIVE libopenblas.a HINTS ${OpenBLAS_LIBRARY_DIRS})
add_library(nd4j-ops-bundled SHARED ${objects})
target_link_libraries(nd4j-ops-bundled PRIVATE $<$<BOOL:${OPENBLAS_ARCHIVE}>:${OPENBLAS_ARCHIVE}> nd4j-ops::dependencies
                                               ${cuda_libraries})
# Its threads may outlive the class loader that loaded it, so it is never unloaded.
target_link_options(nd4j-ops-bundled PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/../package/exports.map
                                             LINKER:-z,nodelete)
set_target_properties(nd4j-ops-bundled PROPERTIES OUTPUT_NAME nd4j-ops SOVERSION ${PROJECT_VERSION_MAJOR})

file(GLOB sources CONFIGURE_DEPENDS jni/*.cpp)
add_library(nd4j-ops-jni MODULE ${sources})
target_include_directories(nd4j-ops-jni PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(nd4j-ops-jni SYSTEM PRIVATE ${JNI_HEADERS} ${JNI_HEADERS}/linux)
target_link_libraries(nd4j-ops-jni PRIVATE nd4j-ops-bundled Boost::headers)

foreach(library nd4j-ops-bundled nd4j-ops-jni)
  set_target_properties(${library} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                                              BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
  # The old kind of search path, unlike the new, also serves the bundled libraries' own dependencies.
  target_link_options(${library} PRIVATE -s LINKER:--as-needed,--disable-new-dtags)
endforeach()

set(resources ${PROJECT_BINARY_DIR}/java/resources)
add_custom_command(
  OUTPUT ${resources}/META-INF/LICENSE
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bundle.sh $<TARGET_FILE:nd4j-ops-jni> ${resources} ${OPENBLAS_ARCHIVE}
          ${FLATBUFFERS_INCLUDE_DIR}/flatbuffers/flatbuffers.h ${ONNX_PROTO}
          $<TARGET_PROPERTY:dlpack::dlpack,INTERFACE_INCLUDE_DIRECTORIES>/dlpack/dlpack.h
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${resources}/META-INF
  DEPENDS bundle.sh nd4j-ops-jni nd4j-ops-bundled
  VERBATIM)
add_custom_target(nd4j-ops-java DEPENDS ${resources}/META-INF/LICENSE)
