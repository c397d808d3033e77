# The Lua module, with Yomp linked in. The rockspec builds this; so can a game that embeds Lua.
cmake_minimum_required(VERSION 3.16)
project(yomp_lua LANGUAGES C)

set(LUA_INCLUDE_DIR "" CACHE PATH "The folder with lua.h")
set(LUA_LIBRARY "" CACHE STRING "Lua's import library, on Windows")
set(LUA_MODULE_DIR lib CACHE PATH "Where yomp/core goes")
set(LUA_SCRIPT_DIR lua CACHE PATH "Where yomp.lua goes")
if(NOT EXISTS ${LUA_INCLUDE_DIR}/lua.h)
  message(FATAL_ERROR "There is no lua.h in '${LUA_INCLUDE_DIR}'. Set LUA_INCLUDE_DIR.")
endif()
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# LuaRocks has no options, so this one comes from the environment. If it is on and a library is
# missing, the build fails.
if(DEFINED ENV{YOMP_LEVEL})
  set(YOMP_LEVEL $ENV{YOMP_LEVEL} CACHE BOOL "Build the level readers" FORCE)
elseif(DEFINED LUAROCKS)
  set(YOMP_LEVEL OFF CACHE BOOL "Build the level readers" FORCE)
endif()
add_subdirectory(../.. yomp EXCLUDE_FROM_ALL)

file(GLOB sources CONFIGURE_DEPENDS src/*.c raw/*.c)
add_library(yomp_lua MODULE ${sources})
set_target_properties(yomp_lua PROPERTIES OUTPUT_NAME core PREFIX "" C_VISIBILITY_PRESET hidden)
# It is built once, so a few large units are quicker than hundreds.
set_target_properties(yomp_lua yomp_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 64)
target_include_directories(yomp_lua PRIVATE src raw)
target_include_directories(yomp_lua SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
yomp_set_flags(yomp_lua)
if(YOMP_LEVEL)
  target_compile_definitions(yomp_lua PRIVATE YOMP_LUA_LEVEL)
  target_link_libraries(yomp_lua PRIVATE yomp::yomp_level)
else()
  target_link_libraries(yomp_lua PRIVATE yomp::yomp)
endif()

# Elsewhere, Lua's functions come from the program that loads the module.
if(WIN32)
  target_link_libraries(yomp_lua PRIVATE ${LUA_LIBRARY})
elseif(APPLE)
  target_link_options(yomp_lua PRIVATE -undefined dynamic_lookup)
endif()

install(TARGETS yomp_lua LIBRARY DESTINATION ${LUA_MODULE_DIR}/yomp)
install(FILES yomp.lua DESTINATION ${LUA_SCRIPT_DIR})
install(DIRECTORY types DESTINATION .)
