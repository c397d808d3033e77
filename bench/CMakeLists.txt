enable_language(CXX)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_executable(yomp_bench ${sources})
target_compile_definitions(yomp_bench PRIVATE
  _POSIX_C_SOURCE=200809L YOMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_features(yomp_bench PRIVATE cxx_std_17)
target_include_directories(yomp_bench SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(yomp_bench PRIVATE yomp_level Threads::Threads PkgConfig::tcod)
foreach(part Recast Detour DetourCrowd)
  find_library(${part}_LIBRARY ${part})
  target_link_libraries(yomp_bench PRIVATE ${${part}_LIBRARY})
endforeach()
yomp_set_flags(yomp_bench)
