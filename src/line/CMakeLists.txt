lair_module(line
  USES learn text
  SOURCES
    command.cpp
    console.cpp
    conversation.cpp
    dialogue.cpp
    lists.cpp
    maps.cpp
    menu.cpp
    narration.cpp
    questions.cpp
    report.cpp
    speech.cpp
)
