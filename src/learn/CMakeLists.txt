lair_module(learn
  USES text
  SOURCES
)
