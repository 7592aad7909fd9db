cmake_minimum_required(VERSION 3.20)
project(lair VERSION 4.0.0 LANGUAGES CXX
        DESCRIPTION "Monsters' World and Hunt the Wumpus, with a verdict on every game")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests, if doctest is installed" ON)
option(LAIR_PRECOMPILE "Precompile headers and optimise less, for a quicker first build" OFF)
option(LAIR_WERROR "Treat warnings as errors" OFF)
option(LAIR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LAIR_FUZZ "Build the libFuzzer targets (needs Clang and LAIR_SANITIZE)" OFF)

# With -DCMAKE_UNITY_BUILD=ON, a whole module is compiled as one file.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# A library need not wait for those that it uses, and no C++ modules need looking for.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                    $<$<BOOL:${LAIR_WERROR}>:-Werror>)
# These are errors in every build, so that a new action, twist or rank cannot be left half added.
add_compile_options(-Werror=switch -Werror=missing-field-initializers)
add_compile_definitions(_FILE_OFFSET_BITS=64) # on 32-bit systems too

if(LAIR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
                      $<$<BOOL:${LAIR_FUZZ}>:-fsanitize=fuzzer-no-link>)
  # These add half to the time of a build, and AddressSanitizer stops a bad pointer when it is used.
  add_compile_options(-fno-sanitize=null,alignment,vptr,pointer-overflow,object-size)
  add_link_options(-fsanitize=address,undefined)
endif()

set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses REQUIRED)
find_package(fmt REQUIRED)

if(LAIR_PRECOMPILE)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(lair_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  target_link_libraries(lair_headers PRIVATE fmt::fmt)
  target_precompile_headers(lair_headers PRIVATE <algorithm> <chrono> <filesystem> <functional> <map>
                            <optional> <span> <string> <variant> <vector> <fmt/format.h>)
endif()

function(lair_use_precompiled_headers target)
  if(LAIR_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM lair_headers)
  endif()
endfunction()

add_subdirectory(assets)
add_subdirectory(src)

if(BUILD_TESTING)
  find_package(doctest QUIET)
  if(doctest_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "doctest was not found, so only the game is built")
  endif()
endif()

# Archives bear the man page's date, not the clock's, so that every build gives the same package.
if(NOT DEFINED ENV{SOURCE_DATE_EPOCH})
  set(ENV{SOURCE_DATE_EPOCH} 1798156800)
endif()
install(CODE "set(ENV{SOURCE_DATE_EPOCH} $ENV{SOURCE_DATE_EPOCH})") # for CPack

include(GNUInstallDirs)
# Debian asks for the best compression, with neither a name nor a date in the file.
execute_process(COMMAND gzip -9n INPUT_FILE "${PROJECT_SOURCE_DIR}/docs/lair.6"
                OUTPUT_FILE "${PROJECT_BINARY_DIR}/lair.6.gz" COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS docs/lair.6)
install(TARGETS lair)
install(FILES "${PROJECT_BINARY_DIR}/lair.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES assets/lair.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        RENAME lair)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN lair.6 EXCLUDE)
install(PROGRAMS assets/agent.py DESTINATION "${CMAKE_INSTALL_DOCDIR}/assets")
# The manual links to these as examples.
install(DIRECTORY tests/data/v2 tests/data/v3 tests/data/v4
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests/data")
install(FILES tests/data/monsters-transcript.txt DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests/data")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Lair maintainers <maintainers@lair.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Two classic cave games for the terminal, with exact odds, hints that explain
themselves, lessons, and a roguelike Expedition.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ncurses-term) # describes more terminals
include(CPack)
