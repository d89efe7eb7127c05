"""Agents with one habit each, named in tests as a user would name them."""

import os
import random
import re
import sys
from pathlib import Path

from wingsim.game import choices, prompts
from wingsim.simulation import RandomAgent


def named(agent):
    return f"{agent.__module__}:{agent.__name__}"


class FirstAnswer:
    def choose(self, view, prompt):
        return next(iter(prompt.answers()))


class Chatty(RandomAgent):
    def choose(self, view, prompt):
        print("thinking")
        return super().choose(view, prompt)


class Unrepeatable(RandomAgent):
    def __init__(self):
        super().__init__(random.Random())


class Hoarder(RandomAgent):
    """Draws until both the deck and the discards are used up."""

    def choose(self, view, prompt):
        if isinstance(prompt, prompts.TurnActionPrompt) and self._random() < 0.85:
            play = choices.TurnAction("play_bird")
            return play if prompt.allows(play) else choices.TurnAction("draw_cards")
        return super().choose(view, prompt)


class Reroller(RandomAgent):
    def choose(self, view, prompt):
        if isinstance(prompt, prompts.TurnActionPrompt):
            return choices.TurnAction("gain_food")
        return choices.Reroll() if prompt.allows(choices.Reroll()) else super().choose(view, prompt)


class SlipsAtTheFeeder(RandomAgent):
    """Goes wrong in some games: those in which it meets exactly two dice in round 2."""

    def choose(self, view, prompt):
        if isinstance(prompt, prompts.FeederPrompt) and view.table.round == 2 and len(view.table.feeder) == 2:
            return self.slip()
        return super().choose(view, prompt)


class Raises(SlipsAtTheFeeder):
    TEXT = '=1+1, "quoted"\r\n  Scenario: intruder\u2028    Then Alice wins \udc80'

    def slip(self):
        raise ValueError(self.TEXT)


class Exits(SlipsAtTheFeeder):
    def slip(self):
        sys.exit(0)


class Cheats(SlipsAtTheFeeder):
    def slip(self):
        return choices.TakeDice("fish", (("seed",),))


class ForgetsToReturn(SlipsAtTheFeeder):
    def slip(self):
        return None


class KillsItsProcess:
    def choose(self, view, prompt):
        os._exit(0)


class Hangs:
    def choose(self, view, prompt):
        Path(f"{os.getpid()}.pid").touch()
        re.fullmatch("(a+)+b", "a" * 99)  # no other thread of its process runs meanwhile


class PressesCtrlC(SlipsAtTheFeeder):
    def slip(self):
        raise KeyboardInterrupt


class Garbles(RandomAgent):
    def choose(self, view, prompt):
        return choices.StartingHand(None, None, None)


class CannotBeMade(RandomAgent):
    def __init__(self, random):
        raise RuntimeError("no weights")


class Frugal(RandomAgent):
    """Often takes less than is due."""

    def choose(self, view, prompt):
        waivers = list(prompt.waivers())
        return self._one(waivers) if waivers and self._random() < 0.3 else super().choose(view, prompt)
