lair_module(learn
  USES text store
  SOURCES
)
