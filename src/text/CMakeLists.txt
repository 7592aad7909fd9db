lair_module(text
  USES play assets
  SOURCES
    english.cpp
    events.cpp
    form.cpp
    hints.cpp
    links.cpp
    proofs.cpp
    results.cpp
    score_table.cpp
    verdicts.cpp
    words.cpp
)
