from __future__ import annotations
from dataclasses import dataclass


@dataclass(eq=False, repr=False)
class State:
    index: int
    wants: str | None = None
    forward: State | None = None
    back: State | None = None

    def find(self, letter: str) -> State:
        state = self
        while state.wants != letter:
            if state.back is None:
                return state
            state = state.back
        return state.forward


def machine(pattern: str) -> list[State]:
    states = [State(i) for i in range(len(pattern) + 1)]
    for here, there, letter in zip(states, states[1:], pattern):
        here.wants, here.forward = letter, there
        there.back = here.back.find(letter) if here.back else here
    return states


def borders(pattern: str) -> list[int]:
    return [s.back.index for s in machine(pattern)[1:]]


def find_all(text: str, pattern: str) -> list[int]:
    state, hits = machine(pattern)[0], []
    for end, letter in enumerate(text, 1):
        state = state.find(letter)
        if state.index == len(pattern):
            hits.append(end - len(pattern))
    return hits
