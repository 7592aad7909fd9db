lair_suite(store
  USES store test_caves test_fuzz test_sandbox
  SOURCES
    archive_test.cpp
    damage_test.cpp
    disk.cpp
    files_test.cpp
    formats_test.cpp
    ledger_test.cpp
    world_file_test.cpp
)
target_link_libraries(test_store PRIVATE ${CMAKE_DL_LIBS})
