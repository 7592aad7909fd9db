lair_suite(term
  USES term test_caves test_sandbox
  SOURCES
    key_decoder_test.cpp
    terminal_test.cpp
)
