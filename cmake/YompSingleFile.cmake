# The target yomp_single_file writes the core as single_file/yomp.c and yomp.h in the build folder.
add_executable(yomp_amalgamate EXCLUDE_FROM_ALL scripts/single_file/amalgamate.c)
yomp_set_flags(yomp_amalgamate)

string(REPLACE "${PROJECT_SOURCE_DIR}/" "" relative_sources "${core_sources}")
add_custom_target(yomp_single_file
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/single_file
  COMMAND yomp_amalgamate ${PROJECT_BINARY_DIR}/single_file ${relative_sources}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
