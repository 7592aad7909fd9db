lair_module(store
  USES play
  SOURCES
    archive.cpp
    decode.cpp
    files.cpp
    lines.cpp
    record.cpp
    scores_file.cpp
    settings_file.cpp
    world_file.cpp
)
