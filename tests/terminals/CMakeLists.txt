lair_suite(terminals
  USES store text test_caves test_program
  SOURCES
    pty_test.cpp
    tmux_test.cpp
)
