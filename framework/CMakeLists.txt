find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_library(YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED) # static where it can be: see pegtool
find_library(GLPK_LIBRARY glpk REQUIRED)

# add_layer(FOLDER [USES LAYER...] [LIBRARIES ...]) makes a library of a folder. Its build fails if a file there
# includes a layer that it does not use, directly or through another.
function(add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "USES;LIBRARIES")
  string(REPLACE / _ target pegboard_${folder})
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.?pp)
  set(sources ${files})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(allowed ${folder})
  foreach(layer ${_USES})
    string(REPLACE / _ used pegboard_${layer})
    list(APPEND _LIBRARIES ${used})
    list(APPEND allowed ${may_include_${used}})
  endforeach()
  set(may_include_${target} ${allowed} PARENT_SCOPE)
  add_custom_command(OUTPUT ${target}.checked DEPENDS ${files} check_includes.cmake COMMENT "Checking the includes of ${folder}"
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DALLOWED=${allowed}" -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked VERBATIM)
  add_library(${target} STATIC ${sources} ${target}.checked)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${_LIBRARIES})
endfunction()

add_library(pegboard_frontend INTERFACE)
target_include_directories(pegboard_frontend INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/plugin/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(pegboard_frontend INTERFACE nlohmann_json::nlohmann_json)
target_compile_features(pegboard_frontend INTERFACE cxx_std_17)
set_target_properties(pegboard_frontend PROPERTIES EXPORT_NAME frontend)

add_layer(bus)
add_layer(rules)
add_layer(platform)
add_layer(platform/posix USES platform LIBRARIES Threads::Threads)
add_layer(solver/machine USES rules LIBRARIES Boost::headers Threads::Threads)
add_layer(solver/proofs USES solver/machine LIBRARIES ${GLPK_LIBRARY})
add_layer(solver/search USES solver/proofs)
add_layer(solver USES solver/search)
add_layer(text USES platform LIBRARIES ${YAML_LIBRARY} Boost::headers)
add_layer(settings USES text)
add_layer(catalog USES rules text)
add_layer(notation USES catalog)
add_layer(storage USES catalog LIBRARIES fmt::fmt)
add_layer(messages USES bus storage solver/proofs)
add_layer(protocol USES messages LIBRARIES nlohmann_json::nlohmann_json)
add_layer(engine USES messages settings solver)
add_layer(plugin USES protocol platform/posix LIBRARIES pegboard_frontend spdlog::spdlog ${CMAKE_DL_LIBS})
add_layer(program USES settings solver platform/posix LIBRARIES CLI11::CLI11)
add_layer(host USES program engine plugin)

file(RELATIVE_PATH bin_to_data /${CMAKE_INSTALL_BINDIR} /${data_folder})
file(RELATIVE_PATH bin_to_frontends /${CMAKE_INSTALL_BINDIR} /${frontends_folder})
target_compile_definitions(pegboard_platform_posix PRIVATE
  PEGBOARD_BIN_TO_DATA="${bin_to_data}" PEGBOARD_BIN_TO_FRONTENDS="${bin_to_frontends}")
target_compile_options(pegboard_solver_machine PUBLIC -fopenmp-simd) # only the pragma: it needs no library
target_compile_definitions(pegboard_plugin PRIVATE BOOST_DLL_USE_STD_FS)
target_compile_definitions(pegboard_program PRIVATE PEGBOARD_VERSION="${PROJECT_VERSION}")

add_executable(pegboard host/main.cpp)
target_link_libraries(pegboard PRIVATE pegboard_host)
install(TARGETS pegboard)
add_dependencies(programs pegboard)
