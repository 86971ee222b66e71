find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(nd4j-ops-cli ${sources})
set_target_properties(nd4j-ops-cli PROPERTIES OUTPUT_NAME nd4j-ops)
target_include_directories(nd4j-ops-cli PRIVATE ..)
set_source_files_properties(command.cpp PROPERTIES COMPILE_DEFINITIONS ND4J_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and the parsers take long to optimise.
target_compile_options(nd4j-ops-cli PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(nd4j-ops-cli PRIVATE nd4j-ops fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
