lair_suite(store
  USES store test_caves test_fuzz test_sandbox
  SOURCES
    archive_test.cpp
    formats_test.cpp
    world_file_test.cpp
)
