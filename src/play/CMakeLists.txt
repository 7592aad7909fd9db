lair_module(play
  USES generate
  SOURCES
    attempt.cpp
    autoplay.cpp
    date.cpp
    lobby.cpp
    plan.cpp
    run.cpp
    scores.cpp
)
