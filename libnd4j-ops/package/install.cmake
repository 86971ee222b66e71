# Every path in the installed files is relative, so the folder can be moved.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nd4j-ops)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ ${PROJECT_SOURCE_DIR}/generated/include/ DESTINATION ${header_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/nd4j-ops
        PATTERN build EXCLUDE PATTERN target EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)

# Debian keeps OpenBLAS's OpenMP build in a folder of its own.
set_target_properties(nd4j-ops PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS nd4j-ops EXPORT nd4j-ops-shared)
install(TARGETS nd4j-ops-archive nd4j-ops-static EXPORT nd4j-ops-static)
if(TARGET nd4j-ops-cli)
  file(RELATIVE_PATH libraries_from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(nd4j-ops-cli PROPERTIES EXPORT_NAME cli INSTALL_RPATH $ORIGIN/${libraries_from_programs})
  install(TARGETS nd4j-ops-cli EXPORT nd4j-ops-shared)
endif()

install(EXPORT nd4j-ops-shared NAMESPACE nd4j-ops:: DESTINATION ${package_folder})
install(EXPORT nd4j-ops-static NAMESPACE nd4j-ops:: DESTINATION ${package_folder})
write_basic_package_version_file(nd4j-ops-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES package/nd4j-ops-config.cmake package/dependencies.cmake package/add_plugin.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/nd4j-ops-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR}/nd4j-ops)
configure_file(package/nd4j-ops.pc.in nd4j-ops.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nd4j-ops.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_SOURCE_GENERATOR "")
  set(CPACK_PACKAGE_CONTACT "The nd4j-ops maintainers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libopenblas0-openmp)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libboost-dev)
  include(CPack)
endif()
