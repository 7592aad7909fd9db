lair_suite(core
  USES test_caves
  SOURCES
    action_test.cpp
    geometry_test.cpp
    strings_test.cpp
)
