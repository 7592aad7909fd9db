lair_module(agent
  USES text
  SOURCES
    comparison.cpp
    process.cpp
    protocol.cpp
)
