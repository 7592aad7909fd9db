lair_module(agent
  USES text store
  SOURCES
)
