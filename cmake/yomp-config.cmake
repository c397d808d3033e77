# find_package(yomp) defines yomp::yomp, which is static, and yomp::yomp_shared.
# find_package(yomp COMPONENTS level) adds yomp::yomp_level and yomp::yomp_level_shared.
include("${CMAKE_CURRENT_LIST_DIR}/yomp-targets.cmake")

if("level" IN_LIST yomp_FIND_COMPONENTS AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/yomp_level-targets.cmake")
  include(CMakeFindDependencyMacro)
  find_dependency(EXPAT)
  find_dependency(ZLIB)
  list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
  find_dependency(Jansson)
  find_dependency(Zstd)
  list(REMOVE_AT CMAKE_MODULE_PATH -1)
  include("${CMAKE_CURRENT_LIST_DIR}/yomp_level-targets.cmake")
  set(yomp_level_FOUND TRUE)
endif()

foreach(yomp_component IN LISTS yomp_FIND_COMPONENTS)
  if(yomp_FIND_REQUIRED_${yomp_component} AND NOT yomp_${yomp_component}_FOUND)
    set(yomp_FOUND FALSE)
    set(yomp_NOT_FOUND_MESSAGE "this Yomp has no component \"${yomp_component}\"")
  endif()
endforeach()
