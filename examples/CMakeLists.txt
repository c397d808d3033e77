# Each NAME/ is one program, built and run as the test examples/NAME. It exits with 0 if all went well.
enable_language(CXX)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.c */main.cpp)
foreach(main IN LISTS sources)
  get_filename_component(name ${main} DIRECTORY)
  file(GLOB parts CONFIGURE_DEPENDS ${name}/*.c ${name}/*.cpp)
  add_executable(example_${name} ${parts})
  target_link_libraries(example_${name} PRIVATE yomp m)
  yomp_set_flags(example_${name})
  add_test(NAME examples/${name} COMMAND example_${name})
  set_tests_properties(examples/${name} PROPERTIES LABELS examples TIMEOUT 600)
endforeach()

if(TARGET example_box2d)
  find_package(box2d REQUIRED)
  target_compile_features(example_box2d PRIVATE cxx_std_17)
  target_link_libraries(example_box2d PRIVATE box2d::box2d)
endif()
