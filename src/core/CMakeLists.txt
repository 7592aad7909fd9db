lair_module(core
  SOURCES
    action.cpp
    knowledge.cpp
    map.cpp
    room.cpp
    room_set.cpp
    rules.cpp
    strings.cpp
    twists.cpp
)
target_link_libraries(lair_core PUBLIC fmt::fmt Iconv::Iconv)
