lair_suite(ui
  USES ui store test_caves test_sandbox
  SOURCES
    menu_test.cpp
    play_test.cpp
    properties_test.cpp
)
