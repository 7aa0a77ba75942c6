find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_library(YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED) # static where it can be: see pegtool
find_library(GLPK_LIBRARY glpk REQUIRED)

# Each folder is a library, so the linker enforces what may use what.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(pegboard_${name} STATIC ${sources})
  target_include_directories(pegboard_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(pegboard_${name} PUBLIC ${ARGN})
endfunction()

add_library(pegboard_frontend INTERFACE)
target_include_directories(pegboard_frontend INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/plugin/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(pegboard_frontend INTERFACE nlohmann_json::nlohmann_json)
target_compile_features(pegboard_frontend INTERFACE cxx_std_17)
set_target_properties(pegboard_frontend PROPERTIES EXPORT_NAME frontend)

add_layer(rules)
add_layer(text ${YAML_LIBRARY} Boost::headers)
add_layer(catalog pegboard_rules pegboard_text)
add_layer(storage pegboard_catalog fmt::fmt)
add_layer(solver pegboard_rules Boost::headers Threads::Threads ${GLPK_LIBRARY})
add_layer(bus pegboard_storage pegboard_solver nlohmann_json::nlohmann_json)
add_layer(services pegboard_bus spdlog::spdlog)
add_layer(plugin pegboard_bus pegboard_frontend spdlog::spdlog ${CMAKE_DL_LIBS})
add_layer(program pegboard_text pegboard_solver CLI11::CLI11)
add_layer(host pegboard_program pegboard_services pegboard_plugin)

file(RELATIVE_PATH bin_to_data /${CMAKE_INSTALL_BINDIR} /${data_folder})
file(RELATIVE_PATH bin_to_frontends /${CMAKE_INSTALL_BINDIR} /${frontends_folder})
target_compile_definitions(pegboard_text PRIVATE
  PEGBOARD_BIN_TO_DATA="${bin_to_data}" PEGBOARD_BIN_TO_FRONTENDS="${bin_to_frontends}")
target_compile_options(pegboard_solver PUBLIC -fopenmp-simd) # only the pragma: it needs no library
target_compile_definitions(pegboard_plugin PRIVATE BOOST_DLL_USE_STD_FS)
target_compile_definitions(pegboard_program PRIVATE PEGBOARD_VERSION="${PROJECT_VERSION}")

add_executable(pegboard host/main.cpp)
target_link_libraries(pegboard PRIVATE pegboard_host)
install(TARGETS pegboard)
add_dependencies(programs pegboard)
