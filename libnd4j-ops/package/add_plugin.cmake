# nd4j_add_plugin(NAME [SOURCES] file...) builds libNAME.so, a library of ops to load at run time.
function(nd4j_add_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 plugin "" "" SOURCES)
  add_library(${name} MODULE ${plugin_SOURCES} ${plugin_UNPARSED_ARGUMENTS})
  # Hidden, so that two plug-ins may use the same names.
  set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  # A project that chose no build type would get unoptimised kernels.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
  target_link_libraries(${name} PRIVATE nd4j-ops::nd4j-ops)
endfunction()
