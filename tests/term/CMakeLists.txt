lair_suite(term
  USES term
  SOURCES
    key_decoder_test.cpp
)
