# One library for each module, of all the files in its folder, and the program that links them.
include(modules.cmake)

add_custom_target(lair_check_includes
                  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake")

foreach(module IN LISTS modules)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(lair_${module} STATIC ${sources})
  target_include_directories(lair_${module} PUBLIC "${PROJECT_SOURCE_DIR}/include" .)
  list(TRANSFORM ${module}_uses PREPEND lair_ OUTPUT_VARIABLE libraries)
  target_link_libraries(lair_${module} PUBLIC ${libraries})
  add_dependencies(lair_${module} lair_check_includes)
  lair_use_precompiled_headers(lair_${module})
endforeach()

target_link_libraries(lair_core PUBLIC fmt::fmt)
target_link_libraries(lair_text PUBLIC lair_assets)
target_include_directories(lair_term SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(lair_term PRIVATE ${CURSES_LIBRARIES})
# This file includes term.h, whose macros would spoil any file that was compiled with it.
set_source_files_properties(term/terminfo.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(lair app/main.cpp)
target_link_libraries(lair PRIVATE lair_app)
set_target_properties(lair PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# These only wait for the player, and a first build takes much longer with them fully optimised.
if(LAIR_PRECOMPILE)
  foreach(module store text menu turn agent line ui app)
    target_compile_options(lair_${module} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endif()
