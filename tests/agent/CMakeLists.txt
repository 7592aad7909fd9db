lair_suite(agent
  USES agent test_caves test_sandbox
  SOURCES
    process_test.cpp
    protocol_test.cpp
)
