lair_module(line
  USES learn text
  SOURCES
    console.cpp
    dialogue.cpp
    maps.cpp
    menu.cpp
    report.cpp
)
