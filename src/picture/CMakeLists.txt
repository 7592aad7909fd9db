lair_module(picture
  USES text
  SOURCES
)
