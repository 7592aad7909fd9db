#include "lair/ui/map.hpp"

#include "lair/text/words.hpp"
#include "lair/ui/rooms.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

constexpr Pen path_pen = plain(Ink::Accent);

/// Opens the walls that the player has walked through, and at the end draws the path through them.
void draw_trail(Canvas& canvas, const Board& board, const Scene& scene) {
    const RoomSet walked =
        scene.known.visited | (scene.ending ? RoomSet{scene.ending->room} : RoomSet{});
    for (const Room room : walked) {
        const Rect area = board.area_of(room);
        const Point middle = area.centre();
        if (scene.trail.leads(room, Direction::Right)) {
            const int length = board.area_of(next_to(room, Direction::Right)).x - area.x;
            canvas.fill({area.right(), middle.y, board.walls ? 1 : 0, 1}, U' ', {});
            canvas.fill({middle.x, middle.y, scene.ending ? length : 0, 1}, U'━', path_pen);
        }
        if (board.walls && scene.trail.leads(room, Direction::Down)) {
            const int half = board.room.width >= 5 ? 1 : 0;
            canvas.fill({middle.x - half, area.bottom(), 2 * half + 1, 1}, U' ', {});
            canvas.fill({middle.x, middle.y, 1, scene.ending ? area.height + 1 : 0}, U'┃',
                        path_pen);
        }
    }
}

void draw_room(Canvas& canvas, Rect area, const RoomFace& face) {
    if (face.floor != Cell{}) {
        canvas.fill(area, face.floor.glyph, face.floor.pen);
    }
    const int lines = std::min(area.height, static_cast<int>(face.lines.size()));
    const int top = std::min(area.centre().y, area.bottom() - lines);
    for (int i = 0; i < lines; ++i) {
        const auto& spans = face.lines[static_cast<std::size_t>(i)];
        int width = 0;
        for (const Span& span : spans) {
            width += text::width_of(span.text);
        }
        Point at{area.x + (area.width - width) / 2, top + i};
        for (const Span& span : spans) {
            at = canvas.write(at, span.text, span.pen);
        }
    }
}

/// The middle of the wall by which `direction` leaves the area.
Point doorway(Rect area, Direction direction) {
    const Point middle = area.centre();
    switch (direction) {
    case Direction::Up: return {middle.x, area.y - 1};
    case Direction::Down: return {middle.x, area.bottom()};
    case Direction::Left: return {area.x - 1, middle.y};
    case Direction::Right: break;
    }
    return {area.right(), middle.y};
}

/// An arrowhead on each wall that the arrow passes, and on the outer wall if it gets that far.
void draw_flight(Canvas& canvas, const Board& board, const Scene& scene, Shot shot) {
    const char32_t head = std::u32string_view(U"↑↓←→")[ordinal(shot.direction)];
    const bool upright = shot.direction == Direction::Up || shot.direction == Direction::Down;
    const RoomSet flight = scene.known.rules.flight(shot);
    for (Room room = shot.from; board.cave.contains(room); room = next_to(room, shot.direction)) {
        const Room next = next_to(room, shot.direction);
        const bool hit = scene.ending && scene.revealed->layout().goal == room;
        if (hit || (board.cave.contains(next) && !flight.contains(next))) {
            return;
        }
        if (board.walls || !board.cave.contains(next)) {
            const Point at = doorway(board.area_of(room), shot.direction);
            canvas.fill({at.x - 1, at.y, upright ? 3 : 0, 1}, U' ', badge(Ink::Gold));
            canvas.put(at, head, badge(Ink::Gold));
        } else {
            // With no wall to draw on, use the cell that a room's sign leaves free.
            const Rect area = board.area_of(next);
            canvas.put({area.right() - 1, area.y}, head, bold(Ink::Gold));
        }
    }
}

} // namespace

void draw_labels(Canvas& canvas, const Board& board, std::optional<Room> cursor) {
    const Room current = cursor.value_or(Room{-1, -1});
    for (int column = 0; column < board.cave.width; ++column) {
        canvas.put({board.area_of({column, 0}).centre().x, board.origin.y},
                   static_cast<char32_t>(column_letter(column)),
                   column == current.column ? bold() : faint);
    }
    for (int row = 0; row < board.cave.height; ++row) {
        const std::string number = std::to_string(row + 1);
        canvas.write(
            {board.outline().x - 1 - text::width_of(number), board.area_of({0, row}).centre().y},
            number, row == current.row ? bold() : faint);
    }
}

void draw_walls(Canvas& canvas, const Board& board, Pen pen) {
    const Rect outline = board.outline();
    canvas.frame(outline, U"╭╮╰╯─│", pen);
    if (!board.walls) {
        return;
    }
    for (int row = 1; row < board.cave.height; ++row) {
        const int y = board.area_of({0, row}).y - 1;
        canvas.fill({outline.x, y, outline.width, 1}, U'─', pen);
        canvas.put({outline.x, y}, U'├', pen);
        canvas.put({outline.right() - 1, y}, U'┤', pen);
    }
    for (int column = 1; column < board.cave.width; ++column) {
        const int x = board.area_of({column, 0}).x - 1;
        canvas.fill({x, outline.y, 1, outline.height}, U'│', pen);
        for (int row = 0; row < board.cave.height; ++row) {
            canvas.put({x, board.area_of({0, row}).y - 1}, row == 0 ? U'┬' : U'┼', pen);
        }
        canvas.put({x, outline.bottom() - 1}, U'┴', pen);
    }
}

void draw_scene(Canvas& canvas, const Board& board, const Scene& scene) {
    draw_trail(canvas, board, scene);
    for (const Room room : scene.known.rules.rooms()) {
        const Rect area = board.area_of(room);
        draw_room(canvas, area, face_of(scene, board, room));
        canvas.on_click(area, RoomClick{room});
    }
    if (scene.cursor && board.walls) {
        canvas.frame(board.area_of(*scene.cursor).grown(), U"┏┓┗┛━┃", bold());
    }
    if (scene.ending && scene.ending->shot) {
        draw_flight(canvas, board, scene, {scene.ending->room, *scene.ending->shot});
    } else if (scene.lit.shot) {
        draw_flight(canvas, board, scene, *scene.lit.shot);
    }
}

} // namespace lair::ui
