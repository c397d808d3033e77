# `cpack` in the build folder writes a tarball to packages/, and on Debian a .deb too.
set(CPACK_GENERATOR TGZ)
find_program(YOMP_DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(YOMP_DPKG_SHLIBDEPS)
if(YOMP_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_VENDOR Yomp)
set(CPACK_PACKAGE_CONTACT "Yomp's contributors" CACHE STRING "The maintainer that a .deb names")
set(CPACK_PACKAGE_DESCRIPTION
    "Paths and crowds in top-down games, and pilots and teams in side view.
This package has the libraries, their headers and the yomp command.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(TARGET yomp_level)
  # pkg-config and find_package look for these before they give out the level readers.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libexpat1-dev, libjansson-dev, libzstd-dev, zlib1g-dev")
endif()

include(CPack)
