lair_test_library(test_caves USES play SOURCES caves.cpp oracle.cpp)
lair_test_library(test_sandbox USES store SOURCES pty.cpp sandbox.cpp)
target_compile_definitions(lair_test_sandbox PRIVATE LAIR_PROGRAM="${PROJECT_BINARY_DIR}/lair")

# For the suites that start the program itself.
lair_test_library(test_program USES test_caves test_sandbox text SOURCES tmux.cpp)
add_dependencies(lair_test_program lair)
