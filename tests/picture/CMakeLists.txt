lair_suite(picture
  USES picture test_caves
  SOURCES
)
