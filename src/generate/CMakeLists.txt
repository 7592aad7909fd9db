lair_module(generate
  USES engine reason
  SOURCES
    carve.cpp
    descent.cpp
    expedition.cpp
    generate.cpp
    grade.cpp
    layouts.cpp
)
