# For tools/windows, which puts the libraries' sources in LIBRARY_SOURCES, and builds some of them in LIBRARY_PREFIX.
include(cmake/libraries.cmake)
add_compile_definitions(SFML_STATIC)
add_compile_definitions(__kernel_entry=) # which Boost.Process 1.74 uses, and only the compiler of Microsoft has
add_link_options(-static)
include_directories(SYSTEM ${LIBRARY_PREFIX}/include)
link_directories(${LIBRARY_PREFIX}/lib)

# Debian 12's GCC takes the text of a path for Latin-1, and gives it back as UTF-8. A copy of its header is mended.
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  list(GET CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES 0 standard_headers)
  file(READ ${standard_headers}/bits/fs_path.h header)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT headers/bits/fs_path.h CONTENT "@header@" @ONLY)
endif()

file(GLOB sources ${LIBRARY_SOURCES}/boost/libs/filesystem/src/*.cpp)
add_fetched(boost_filesystem ${LIBRARY_SOURCES}/boost/libs/filesystem/src ${sources})
set_target_properties(boost_filesystem PROPERTIES UNITY_BUILD OFF)
add_library(Boost::filesystem ALIAS boost_filesystem)

file(GLOB headers ${LIBRARY_SOURCES}/libunibreak-*/src)
file(GLOB sources ${headers}/linebreak*.c ${headers}/unibreak*.c ${headers}/eastasianwidthdef.c)
add_fetched(unibreak ${headers} ${sources})

file(GLOB headers LIST_DIRECTORIES true ${LIBRARY_SOURCES}/qrencode-*)
file(GLOB sources ${headers}/*.c)
list(FILTER sources EXCLUDE REGEX /qrenc\\.c$)
add_fetched(qrencode ${headers} ${sources})
target_compile_definitions(qrencode PRIVATE STATIC_IN_RELEASE=static MAJOR_VERSION=4 MINOR_VERSION=0 MICRO_VERSION=0 VERSION="4")
set_target_properties(unibreak qrencode PROPERTIES UNITY_BUILD OFF)

set(console_libraries unibreak utf8proc)
set(sfml_libraries sfml-graphics-s sfml-window-s sfml-system-s freetype opengl32 winmm gdi32 unibreak utf8proc)
set(web_libraries qrencode)

file(GLOB headers ${LIBRARY_SOURCES}/catch2-*/single_include)
add_library(Catch2::Catch2 INTERFACE IMPORTED)
target_include_directories(Catch2::Catch2 INTERFACE ${headers})
set(Catch2_VERSION 2)
