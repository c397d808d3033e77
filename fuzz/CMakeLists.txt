# Each NAME_fuzzer.c is a program. With "fuzzer-no-link" in YOMP_SANITIZE, libFuzzer drives it.
# Otherwise it is the test fuzz/NAME, which replays seeds/NAME and finds/NAME.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.c)
file(GLOB shared CONFIGURE_DEPENDS *.c)
list(FILTER shared EXCLUDE REGEX "(_fuzzer|/replay|/stopwatch)\\.c$")

add_library(fuzz_support STATIC ${shared})
target_link_libraries(fuzz_support PUBLIC yomp_level m)
target_compile_definitions(fuzz_support PUBLIC _XOPEN_SOURCE=700)
yomp_set_flags(fuzz_support)

if(YOMP_SANITIZE MATCHES fuzzer)
  # Tracing comparisons helps with the readers' keywords, but would only slow the geometry down.
  target_compile_options(yomp_objects PRIVATE -fno-sanitize-coverage=trace-cmp)
endif()

foreach(file IN LISTS fuzzers)
  get_filename_component(target ${file} NAME_WE)
  string(REGEX REPLACE "_fuzzer$" "" name ${target})
  add_executable(${target} ${file})
  target_link_libraries(${target} PRIVATE fuzz_support)
  yomp_set_flags(${target})
  if(YOMP_SANITIZE MATCHES fuzzer)
    target_sources(${target} PRIVATE stopwatch.c)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${target} PRIVATE replay.c)
    file(GLOB inputs CONFIGURE_DEPENDS seeds/${name}/* finds/${name}/*)
    add_test(NAME fuzz/${name} COMMAND ${target} ${inputs})
    set_tests_properties(fuzz/${name} PROPERTIES LABELS fuzz TIMEOUT 300)
  endif()
endforeach()
