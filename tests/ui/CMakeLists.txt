lair_suite(ui
  USES ui line store test_caves test_sandbox
  SOURCES
    expedition_test.cpp
    front_ends_test.cpp
    keys_test.cpp
    look_test.cpp
    menu_test.cpp
    play_test.cpp
    player.cpp
    random_keys_test.cpp
    secrecy_test.cpp
)
