#!/usr/bin/env python3
"""A small agent for both games: lair autoplay wumpus --agent 'python3 agent.py'

It trusts silence and nothing else, so it often guesses where counting would be sure.
"""
import json
import sys

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Explorer:
    """What is known of one cave."""

    def __init__(self, turn):
        self.rooms = {(x, y) for x in range(turn["width"]) for y in range(turn["height"])}
        self.rooms -= {(x, y) for x, y in turn.get("rock", [])}
        self.visited = {}  # each room that was entered, and the rooms beside it by way
        self.no_hazard = set()
        self.wumpus = set(self.rooms) if turn["game"] == "wumpus" else set()  # where it may be
        self.plan = []

    def learn(self, here, turn):
        around = {(here[0] + dx, here[1] + dy): way for way, (dx, dy) in WAYS.items()}
        beside = {room: way for room, way in around.items() if room in self.rooms}
        self.visited[here] = beside
        self.wumpus.discard(here)
        if turn.get("flooded"):
            return
        if not turn["warning"]:
            self.no_hazard.update(beside)
        if turn["stench"]:
            self.wumpus.intersection_update(beside)
        else:
            self.wumpus.difference_update(beside)

    def walk(self, here, goals):
        """The ways to the nearest of the goals, through visited rooms only."""
        queue, seen = [(here, [])], {here}
        for room, ways in queue:
            for there, way in self.visited[room].items():
                if there not in self.visited:
                    if there in goals:
                        return ways + [way]
                elif there not in seen:
                    seen.add(there)
                    queue.append((there, ways + [way]))
        return None

    def choose(self, here):
        if len(self.wumpus) == 1 and (ways := self.walk(here, self.wumpus)):
            return ways[:-1] + ["shoot " + ways[-1]]
        return (
            self.walk(here, self.no_hazard - self.wumpus)  # a safe room
            or self.walk(here, self.rooms)  # a guess
            or ["give-up"]
        )

    def answer(self, turn):
        if not self.plan:  # every plan ends in a new room
            here = (turn["x"], turn["y"])
            self.learn(here, turn)
            self.plan = self.choose(here)
        return self.plan.pop(0)


explorer = None
for line in sys.stdin:
    turn = json.loads(line)
    if turn["over"]:
        explorer = None
    else:
        explorer = explorer or Explorer(turn)
        print(explorer.answer(turn), flush=True)
