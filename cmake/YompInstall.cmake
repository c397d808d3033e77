# Headers, libraries, the command, a CMake package and pkg-config files.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/yomp)

# The .pc files find the rest from where they lie, so the prefix can be chosen late, or moved.
set(pc_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_to_includes ${pc_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

foreach(library yomp yomp_level)
  if(NOT TARGET ${library})
    continue()
  endif()
  install(TARGETS ${library} EXPORT ${library}-targets)
  if(YOMP_SHARED)
    install(TARGETS ${library}_shared EXPORT ${library}-targets
            LIBRARY COMPONENT shared RUNTIME COMPONENT shared)
  endif()
  install(EXPORT ${library}-targets NAMESPACE yomp:: DESTINATION ${package_dir})
  configure_file(cmake/${library}.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

if(TARGET yomp_app)
  install(TARGETS yomp_app)
  install(FILES app/yomp.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(DIRECTORY include/yomp TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

write_basic_package_version_file(${PROJECT_BINARY_DIR}/yomp-config-version.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES cmake/yomp-config.cmake cmake/FindJansson.cmake cmake/FindZstd.cmake
              ${PROJECT_BINARY_DIR}/yomp-config-version.cmake
        DESTINATION ${package_dir})

if(top_level)
  include(YompPack)
endif()
