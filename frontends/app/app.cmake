# The engine as WebAssembly. tools/app puts the sources of the libraries in LIBRARY_SOURCES, and runs this.
add_compile_options(-Wno-pass-failed) # a loop that is marked for AVX2 is just as good plain
add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>) # for std::stop_token
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG") # small, but for the solver
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

# These three are headers alone, and so serve any processor.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
foreach(library boost fmt nlohmann)
  file(CREATE_LINK /usr/include/${library} ${PROJECT_BINARY_DIR}/headers/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/headers)
add_compile_definitions(FMT_HEADER_ONLY)
foreach(target Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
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
list(FILTER sources EXCLUDE REGEX "/main\\.c$|/(mpl|zlib)/")
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
add_fetched(glpk ${headers} ${sources})
target_include_directories(glpk PRIVATE ${folders} ${headers}/mpl ${headers}/zlib)
set_target_properties(glpk PROPERTIES UNITY_BUILD OFF)
set(GLPK_LIBRARY glpk)

# What reads gettext's catalogues. With no converter of encodings it needs them in UTF-8, with msgfmt's hash table.
set(locale ${LIBRARY_SOURCES}/boost/libs/locale/src)
set(sources encoding/codepage.cpp shared/ids.cpp shared/message.cpp shared/mo_lambda.cpp util/encoding.cpp)
list(TRANSFORM sources PREPEND ${locale}/boost/locale/)
add_fetched(boost_locale ${locale} ${sources})
target_compile_definitions(boost_locale PRIVATE BOOST_LOCALE_SOURCE)
add_library(Boost::locale ALIAS boost_locale)

set(platform browser)
add_subdirectory(po)
add_subdirectory(framework)

add_executable(pegboard $<TARGET_OBJECTS:pegboard_app>)
target_link_libraries(pegboard PRIVATE pegboard_app embind)
target_link_options(pegboard PRIVATE -O2 -fwasm-exceptions -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=2MB -sWASM_BIGINT --no-entry)
