lair_module(text
  USES play assets
  SOURCES
    events.cpp
    hints.cpp
    proofs.cpp
    score_table.cpp
    verdicts.cpp
    words.cpp
)
