file(GLOB sources CONFIGURE_DEPENDS pegtool/*.cpp)
add_executable(pegtool ${sources})
target_include_directories(pegtool PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pegtool PRIVATE pegboard_program nlohmann_json::nlohmann_json)
if(YAML_LIBRARY MATCHES "\\.a$" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
  # Loading C++ libraries takes longer than a typical solve, and scripts start pegtool once for each position.
  target_compile_definitions(pegtool PRIVATE FMT_HEADER_ONLY)
  target_link_options(pegtool PRIVATE -static-libstdc++ -static-libgcc)
endif()
install(TARGETS pegtool)
add_dependencies(programs pegtool)

add_subdirectory(packaging)
