lair_module(learn
  USES text
  SOURCES
    coach.cpp
    lesson.cpp
)
