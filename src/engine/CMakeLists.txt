lair_module(engine
  USES core
  SOURCES
    cave.cpp
    game.cpp
)
