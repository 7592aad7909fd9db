lair_module(term
  USES picture
  SOURCES
    drawing.cpp
    key_decoder.cpp
    signals.cpp
    terminal.cpp
)
target_include_directories(lair_term SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(lair_term PRIVATE ${CURSES_LIBRARIES})
