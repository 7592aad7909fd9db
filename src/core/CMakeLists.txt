lair_module(core
  SOURCES
    knowledge.cpp
    room.cpp
    room_set.cpp
    rules.cpp
    strings.cpp
)
target_link_libraries(lair_core PUBLIC fmt::fmt)
