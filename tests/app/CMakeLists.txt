lair_suite(app
  USES app test_caves test_program
  SOURCES
    arguments_test.cpp
    autoplay_test.cpp
    commands_test.cpp
    manual_test.cpp
    reports_test.cpp
    session_test.cpp
)
