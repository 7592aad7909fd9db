lair_module(generate
  USES engine reason
  SOURCES
    descent.cpp
    generate.cpp
    grade.cpp
)
