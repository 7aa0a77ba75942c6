# For a cross build: the engine's libraries, from Debian's sources of them in LIBRARY_SOURCES.

# These are headers alone, and so serve any processor.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
foreach(library boost catch2 CLI fmt nlohmann spdlog)
  file(CREATE_LINK /usr/include/${library} ${PROJECT_BINARY_DIR}/headers/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/headers)
add_compile_definitions(FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
foreach(target Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
  add_library(${target} INTERFACE IMPORTED)
endforeach()

function(add_fetched name headers)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -w)
endfunction()

file(GLOB sources ${LIBRARY_SOURCES}/yaml-cpp-*/src/*.cpp)
file(GLOB headers ${LIBRARY_SOURCES}/yaml-cpp-*/include)
add_fetched(yaml ${headers} ${sources})
set(YAML_LIBRARY yaml)

file(GLOB headers LIST_DIRECTORIES true ${LIBRARY_SOURCES}/utf8proc-*)
add_fetched(utf8proc ${headers} ${headers}/utf8proc.c)
set(UTF8PROC_LIBRARY utf8proc)

# Only what the simplex method draws in is linked, but which files those are is GLPK's own business.
file(GLOB headers ${LIBRARY_SOURCES}/glpk-*/src)
file(GLOB sources ${headers}/*/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$|/mpl/")
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
add_fetched(glpk ${headers} ${sources})
target_include_directories(glpk PRIVATE ${folders} ${headers}/mpl ${headers}/zlib)
set_target_properties(glpk PROPERTIES UNITY_BUILD OFF)
set(GLPK_LIBRARY glpk)

# What reads gettext's catalogues. With no converter of encodings it needs them in UTF-8, with msgfmt's hash table.
file(GLOB_RECURSE sources ${LIBRARY_SOURCES}/boost/libs/locale/src/*.cpp)
list(FILTER sources INCLUDE REGEX "/(encoding/codepage|shared/(ids|message|mo_lambda)|util/encoding)\\.cpp$")
add_fetched(boost_locale ${LIBRARY_SOURCES}/boost/libs/locale/src ${sources})
target_compile_definitions(boost_locale PRIVATE BOOST_LOCALE_SOURCE)
add_library(Boost::locale ALIAS boost_locale)
