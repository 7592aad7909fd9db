lair_module(app
  USES agent line store term ui
  SOURCES
    arguments.cpp
    autoplay.cpp
    call.cpp
    full_screen.cpp
    in_lines.cpp
    interact.cpp
    notices.cpp
    options.cpp
    preferences.cpp
    reports.cpp
    session.cpp
    system.cpp
)

add_executable(lair main.cpp)
target_link_libraries(lair PRIVATE lair_app)
set_target_properties(lair PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
