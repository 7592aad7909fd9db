# One library a module, of all the files in its folder. Each names the modules that it uses, and the
# arrows go one way only.
function(lair_module name)
  list(TRANSFORM ARGN PREPEND lair_)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(lair_${name} STATIC ${sources})
  target_include_directories(lair_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" .)
  target_link_libraries(lair_${name} PUBLIC ${ARGN})
  lair_use_precompiled_headers(lair_${name})
endfunction()

lair_module(ui turn menu picture) # takes the longest, so a parallel build must not leave it for last
lair_module(core)
lair_module(engine core)
lair_module(reason core)
lair_module(generate engine reason)
lair_module(play generate)
lair_module(store play)
lair_module(text play assets)
lair_module(menu text)
lair_module(agent text)
lair_module(picture text)
lair_module(turn text store)
lair_module(line turn menu)
lair_module(term picture)
lair_module(app agent line term ui)

target_link_libraries(lair_core PUBLIC fmt::fmt)
target_include_directories(lair_term SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(lair_term PRIVATE ${CURSES_LIBRARIES})

add_executable(lair app/main.cpp)
target_link_libraries(lair PRIVATE lair_app)
set_target_properties(lair PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# These only wait for the player, and a first build takes much longer with them fully optimised.
if(LAIR_PRECOMPILE)
  foreach(name store text menu agent turn line ui app)
    target_compile_options(lair_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endif()
