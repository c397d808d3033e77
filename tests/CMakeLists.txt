# Each MODULE/NAME_test.c and MODULE/NAME_test.py is the test MODULE/NAME, labelled MODULE.
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(geos REQUIRED IMPORTED_TARGET geos>=3.10)
find_package(Threads REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_library(test_base INTERFACE)
target_include_directories(test_base INTERFACE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_base INTERFACE
  _POSIX_C_SOURCE=200809L YOMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_base INTERFACE
  $<TARGET_NAME_IF_EXISTS:yomp_level> yomp PkgConfig::cmocka PkgConfig::geos Threads::Threads m)

# Defines `target` as the .c files of `folder` that are not tests, on top of `base`.
function(add_test_helpers target folder base)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "_test\\.c$")
  if(sources)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${base})
    yomp_set_flags(${target})
  else()
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${base})
  endif()
endfunction()

add_test_helpers(test_support support test_base)

set(environment YOMP_SOURCE_DIR=${PROJECT_SOURCE_DIR} YOMP_BUILD_DIR=${PROJECT_BINARY_DIR})
if(TARGET yomp_app)
  list(APPEND environment YOMP=$<TARGET_FILE:yomp_app>)
endif()

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c */*_test.py)
foreach(file IN LISTS tests)
  get_filename_component(module ${file} DIRECTORY)
  string(REGEX REPLACE "_test\\.(c|py)$" "" name ${file})

  if((module STREQUAL "level" AND NOT TARGET yomp_level) OR
     (module STREQUAL "app" AND NOT TARGET yomp_app))
    continue()
  endif()
  # A sanitized library is not what gets shipped, and needs more than libc.
  if(module STREQUAL "package" AND (YOMP_SANITIZE OR NOT YOMP_INSTALL OR NOT YOMP_SHARED))
    continue()
  endif()

  if(file MATCHES "\\.c$")
    if(NOT TARGET ${module}_helpers)
      add_test_helpers(${module}_helpers ${module} test_support)
    endif()
    string(REPLACE "/" "_" target ${name}_test)
    add_executable(${target} ${file})
    target_link_libraries(${target} PRIVATE ${module}_helpers)
    yomp_set_flags(${target})
    add_test(NAME ${name} COMMAND ${target})
  else()
    get_filename_component(pattern ${file} NAME)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest discover
             -s ${CMAKE_CURRENT_SOURCE_DIR}/${module} -p ${pattern})
  endif()
  set_tests_properties(${name} PROPERTIES LABELS ${module} TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()
