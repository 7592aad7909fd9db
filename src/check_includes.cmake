# Fails the build if a file includes a header that its module may not use. Run with `cmake -P`.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/modules.cmake")
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# A header is Lair's own if it is in quotes, or if it starts with "lair/" or a module's folder.
list(JOIN modules "|" any_module)
set(own_include "^ *# *include *(\"|<(lair|${any_module})/)")

function(check_file module file)
  file(STRINGS "${root}/${file}" includes REGEX "${own_include}")
  foreach(line IN LISTS includes)
    string(REGEX MATCH "[\"<](.*)[\">]" quoted "${line}")
    set(header "${CMAKE_MATCH_1}")
    if(header MATCHES "\\.\\./")
      message(SEND_ERROR "${file} includes ${header}. Name it without \"../\".")
    elseif(header MATCHES "^lair/([a-z_]+)/")
      if(NOT CMAKE_MATCH_1 IN_LIST ${module}_may_include)
        message(SEND_ERROR "${file} includes ${header}, but ${module} does not use "
                           "${CMAKE_MATCH_1}. See src/modules.cmake.")
      endif()
    elseif(NOT header MATCHES "^${module}/" AND NOT header STREQUAL "lair/assets.hpp")
      message(SEND_ERROR "${file} includes ${header}, which is private to another module.")
    endif()
  endforeach()
endfunction()

foreach(module IN LISTS modules)
  set(${module}_may_include ${module})
  foreach(used IN LISTS ${module}_uses)
    if(NOT DEFINED ${used}_may_include)
      message(SEND_ERROR "${module} uses ${used}, which does not come before it in modules.cmake.")
    endif()
    list(APPEND ${module}_may_include ${${used}_may_include})
  endforeach()
  list(REMOVE_DUPLICATES ${module}_may_include)

  file(GLOB_RECURSE files RELATIVE "${root}" "${root}/src/${module}/*.[ch]pp"
       "${root}/include/lair/${module}/*.hpp")
  foreach(file IN LISTS files)
    check_file(${module} "${file}")
  endforeach()
endforeach()
