# How every target of Yomp's is compiled.

# Where -march allows it, GCC's vectorizer fuses multiply-adds in spite of -ffp-contract=off.
get_directory_property(inherited_options COMPILE_OPTIONS)
string(TOUPPER "CMAKE_C_FLAGS_${CMAKE_BUILD_TYPE}" flags_of_build_type)
set(given_flags "${CMAKE_C_FLAGS} ${${flags_of_build_type}} ${inherited_options}")
set(yomp_unfused_flags "")
if(given_flags MATCHES "-m(arch|cpu|fma|avx512)")
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|amd64|i.86")
    set(yomp_unfused_flags -mno-fma -mno-fma4 -mno-avx512f)
  else()
    set(yomp_unfused_flags -fno-tree-vectorize)
  endif()
endif()

function(yomp_set_flags target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /fp:precise $<$<BOOL:${YOMP_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    return()
  endif()
  # A fused multiply-add rounds once, so results would differ between processors.
  target_compile_options(${target} PRIVATE
    -ffp-contract=off -fno-math-errno
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${YOMP_WERROR}>:-Werror>)
  if(YOMP_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=${YOMP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${YOMP_SANITIZE})
  endif()
endfunction()

function(yomp_add_objects target)
  cmake_parse_arguments(arg "" "" "SOURCES;INCLUDES;LINKS" ${ARGN})
  add_library(${target} OBJECT ${arg_SOURCES})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${arg_INCLUDES})
  target_link_libraries(${target} PRIVATE ${arg_LINKS})
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # Lets one public function inline another.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition ${yomp_unfused_flags})
  endif()
  yomp_set_flags(${target})
endfunction()

function(yomp_wrap_objects target kind objects)
  add_library(${target} ${kind} $<TARGET_OBJECTS:${objects}>)
  add_library(yomp::${target} ALIAS ${target})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  yomp_set_flags(${target})
endfunction()

# Adds the static library `name` and, with YOMP_SHARED, `name`_shared.
# BUILDS_ON names another such library of Yomp's, and LINKS those of others.
function(yomp_add_library name)
  cmake_parse_arguments(arg "" "BUILDS_ON" "SOURCES;INCLUDES;LINKS" ${ARGN})
  set(parts SOURCES ${arg_SOURCES} INCLUDES ${arg_INCLUDES} LINKS ${arg_LINKS})

  set(objects ${name}_objects)
  yomp_add_objects(${objects} ${parts})
  yomp_wrap_objects(${name} STATIC ${objects})
  target_link_libraries(${name} PUBLIC ${arg_BUILDS_ON} PRIVATE ${arg_LINKS})
  if(NOT YOMP_SHARED)
    return()
  endif()

  if(WIN32)
    # There, exported objects would be exported again by whatever links the static library.
    set(objects ${name}_shared_objects)
    yomp_add_objects(${objects} ${parts})
  endif()
  target_compile_definitions(${objects} PRIVATE YOMP_EXPORTS)
  yomp_wrap_objects(${name}_shared SHARED ${objects})
  target_link_libraries(${name}_shared PRIVATE ${arg_LINKS})
  set_target_properties(${name}_shared PROPERTIES
    OUTPUT_NAME ${name} ARCHIVE_OUTPUT_NAME ${name}_shared SOVERSION ${YOMP_ABI_VERSION})
  if(arg_BUILDS_ON)
    target_link_libraries(${name}_shared PUBLIC ${arg_BUILDS_ON}_shared)
    set_target_properties(${name}_shared PROPERTIES
      INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  endif()
endfunction()
