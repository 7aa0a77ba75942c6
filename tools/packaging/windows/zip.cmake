# On Windows every library is compiled in, so the zip carries the licence of each.
set(licences ${share}/doc/pegboard/licences)
file(GLOB notices ${LIBRARY_SOURCES}/*/debian/copyright /usr/share/doc/libboost1.*-dev/copyright
  /usr/share/doc/mingw-w64-common/copyright /usr/share/doc/gcc-mingw-w64-base/copyright)
foreach(notice ${notices})
  string(REGEX REPLACE "^.*/([^/]+)/copyright$" "\\1" library ${notice})
  if(library STREQUAL debian)
    string(REGEX REPLACE "^.*/([^/]+)/debian/copyright$" "\\1" library ${notice})
  endif()
  install(FILES ${notice} DESTINATION ${licences} RENAME ${library}.txt)
endforeach()
foreach(licence GPL-3 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${licences} RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME pegboard)
set(CPACK_STRIP_FILES ON)
include(CPack)
