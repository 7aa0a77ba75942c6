file(GLOB sources CONFIGURE_DEPENDS pegtool/*.cpp)
add_executable(pegtool ${sources} ${resources})
target_include_directories(pegtool PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pegtool PRIVATE pegboard_program nlohmann_json::nlohmann_json)
install(TARGETS pegtool)
add_dependencies(programs pegtool)

add_subdirectory(packaging)
