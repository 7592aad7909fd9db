lair_suite(picture
  USES picture test_caves
  SOURCES
    art_test.cpp
    board_test.cpp
    canvas_test.cpp
    colors_test.cpp
    map_test.cpp
    motion_test.cpp
)
