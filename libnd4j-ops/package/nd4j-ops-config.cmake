# Gives nd4j-ops::nd4j-ops, nd4j-ops::cli and nd4j_add_plugin(). The component `static` adds nd4j-ops::static.
include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74 CONFIG)

include(${CMAKE_CURRENT_LIST_DIR}/nd4j-ops-shared.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/add_plugin.cmake)

if(static IN_LIST nd4j-ops_FIND_COMPONENTS AND NOT TARGET nd4j-ops::dependencies)
  include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
endif()
if(static IN_LIST nd4j-ops_FIND_COMPONENTS)
  include(${CMAKE_CURRENT_LIST_DIR}/nd4j-ops-static.cmake)
endif()
