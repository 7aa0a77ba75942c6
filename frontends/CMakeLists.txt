file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
add_library(frontend_common STATIC ${sources})
target_include_directories(frontend_common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(frontend_common PUBLIC pegboard_frontend pegboard_protocol)

function(add_frontend name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(frontend_${name} MODULE ${sources})
  target_link_libraries(frontend_${name} PRIVATE frontend_common ${ARGN})
  # This proves that it needs nothing from the host but the C interface.
  target_link_options(frontend_${name} PRIVATE LINKER:--no-undefined)
  set_target_properties(frontend_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${frontends_folder})
  install(TARGETS frontend_${name} DESTINATION ${frontends_folder})
  add_dependencies(programs frontend_${name})
endfunction()

# Xlib and curses define names, such as Window, that a unity build would spread to the other files.
set_source_files_properties(console/terminal.cpp sfml/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set_source_files_properties(sfml/artwork.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

add_frontend(jsonl)

# add_frontend_with(NAME PKG-CONFIG-MODULE...) leaves it out, and says why, if one of those is missing.
function(add_frontend_with name)
  foreach(module ${ARGN})
    string(MAKE_C_IDENTIFIER ${module} library)
    pkg_check_modules(${library} QUIET IMPORTED_TARGET GLOBAL ${module})
    if(${library}_FOUND)
      list(APPEND libraries PkgConfig::${library})
    else()
      list(APPEND missing ${module})
    endif()
  endforeach()
  if(missing)
    list(JOIN missing ", " missing)
    message(WARNING "The front end \"${name}\" is left out, because pkg-config does not find: ${missing}")
  else()
    add_frontend(${name} ${libraries} Boost::headers Threads::Threads)
  endif()
endfunction()

add_frontend_with(console ncursesw libunibreak libutf8proc)
add_frontend_with(sfml sfml-graphics>=2.5 sfml-audio alsa dbus-1 fontconfig gl libunibreak libutf8proc x11 xkbcommon)
add_frontend_with(web libqrencode)

if(TARGET frontend_web)
  file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg web/*.html web/*.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  foreach(file ${page})
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND page_entries "{\"/${name}\", R\"page(${text})page\"},\n")
  endforeach()
  configure_file(web/page_files.cpp.in page_files.cpp @ONLY)
  target_sources(frontend_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
endif()
