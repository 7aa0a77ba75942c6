set(share ${CMAKE_INSTALL_DATADIR})

# What is compiled in must carry its notice. Those come from Debian's packages, where the build has them.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
foreach(package libcli11-dev libfmt-dev nlohmann-json3-dev libspdlog-dev libutf8proc-dev libyaml-cpp-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    string(APPEND notices "\n======== ${package} ========\n\n${notice}")
  endif()
endforeach()
configure_file(copyright.in copyright)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${share}/doc/pegboard)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${share}/doc/pegboard)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ ${PROJECT_SOURCE_DIR}/frontends/example DESTINATION ${share}/doc/pegboard)

# The plugin kit.
include(CMakePackageConfigHelpers)
set(kit ${CMAKE_INSTALL_LIBDIR}/cmake/Pegboard)
write_basic_package_version_file(PegboardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES PegboardConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/PegboardConfigVersion.cmake DESTINATION ${kit})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/framework/plugin/include/ TYPE INCLUDE)
install(TARGETS pegboard_frontend EXPORT PegboardTargets)
install(EXPORT PegboardTargets NAMESPACE Pegboard:: DESTINATION ${kit})

if(LIBRARY_SOURCES)
  include(windows/zip.cmake)
elseif(LINUX)
  include(linux.cmake)
endif()
