lair_module(reason
  USES core
  SOURCES
    advisor.cpp
    best_play.cpp
    clues.cpp
    counting.cpp
    odds.cpp
    proof.cpp
    verdict.cpp
)
