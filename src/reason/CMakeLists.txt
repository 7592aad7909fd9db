lair_module(reason
  USES core
  SOURCES
    advisor.cpp
    best_play.cpp
    clues.cpp
    counting.cpp
    long_steps.cpp
    moves.cpp
    odds.cpp
    proof.cpp
    short_steps.cpp
    sweep.cpp
    verdict.cpp
)
