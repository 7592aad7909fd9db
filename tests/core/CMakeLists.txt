lair_suite(core
  USES test_caves
  SOURCES
    geometry_test.cpp
    strings_test.cpp
)
