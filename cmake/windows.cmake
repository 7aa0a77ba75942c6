# The libraries for Windows. tools/windows puts their sources in LIBRARY_SOURCES, and builds those in LIBRARY_PREFIX.
include(cmake/libraries.cmake)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX SFML_STATIC NCURSES_STATIC)
add_compile_definitions(__kernel_entry=) # which Boost.Process 1.74 uses, and only the compiler of Microsoft has
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
# GCC cannot align the stack for AVX2 on Windows.
add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
add_link_options(-static)
link_libraries(ws2_32 mswsock)
include_directories(SYSTEM ${LIBRARY_PREFIX}/include ${LIBRARY_PREFIX}/include/ncursesw)
link_directories(${LIBRARY_PREFIX}/lib)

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

set(console_libraries ncursesw unibreak utf8proc)
set(sfml_libraries sfml-graphics-s sfml-window-s sfml-system-s freetype opengl32 winmm gdi32 comctl32 unibreak utf8proc)
set(web_libraries qrencode)

# A program's icon, and the manifest that makes its text UTF-8 and its window sharp.
execute_process(COMMAND rsvg-convert -w 256 -h 256 ${PROJECT_SOURCE_DIR}/frontends/page/icon.svg -o ${PROJECT_BINARY_DIR}/icon.png
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND icotool -c -r ${PROJECT_BINARY_DIR}/icon.png -o ${PROJECT_BINARY_DIR}/icon.ico COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT resources.rc CONTENT
  "1 ICON \"${PROJECT_BINARY_DIR}/icon.ico\"\n1 24 \"${PROJECT_SOURCE_DIR}/tools/packaging/windows/manifest.xml\"\n")
set(resources ${PROJECT_BINARY_DIR}/resources.rc)
