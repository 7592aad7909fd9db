# Embeds the art, the help and the lessons, so that the one binary runs anywhere.
# art/title.txt becomes lair::assets::art_title.
file(GLOB texts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     art/*.txt help/*.txt lessons/*.txt)
set(constants "")
set(lessons "")
foreach(text IN LISTS texts)
  file(READ "${text}" contents)
  string(REGEX REPLACE "\\.txt$" "" name "${text}")
  string(MAKE_C_IDENTIFIER "${name}" name)
  string(APPEND constants "inline constexpr std::string_view ${name} = R\"lair(${contents})lair\";\n")
  if(text MATCHES "^lessons/")
    list(APPEND lessons "${name}")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${text}")
endforeach()
list(LENGTH lessons lesson_count)
list(JOIN lessons ", " lessons)
configure_file(assets.hpp.in include/lair/assets.hpp @ONLY)

add_library(lair_assets INTERFACE)
target_include_directories(lair_assets INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")
