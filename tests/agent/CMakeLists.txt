lair_suite(agent
  USES agent test_caves test_sandbox
  SOURCES
)
