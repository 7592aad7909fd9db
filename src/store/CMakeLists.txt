lair_module(store
  USES play
  SOURCES
    archive.cpp
    decode.cpp
    files.cpp
    ledger.cpp
    lines.cpp
    record.cpp
    recorder.cpp
    scores_file.cpp
    settings_file.cpp
    state_folder.cpp
    world_file.cpp
    world_text.cpp
)
