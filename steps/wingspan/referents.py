"""Who and what a Wingspan variant may mean without naming it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from wingsim.cards.facts import BASE
from wingsim.game.setup import PLAYER_COUNTS
from wingsim.gherkin.document import Step
from wingsim.gherkin.variants import SHIELD, Referents, Variants
from wingsim.text import listing, nearest, squash
from wingsim.wording.questions import ACTION_WORDS

from . import seating
from .placeholders import NUMBER, number
from .words import BIRD_ID, Words

_ORDINALS = {"leftmost": 1, "first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
_USUAL_PRONOUNS = {"alice": "she", "bob": "he", "carol": "she"}
_ONE = "(?:1|one|an?)"
# Each action's yield and the price of its trade. A power's price would follow its activation.
_TRADES = {
    "choose to gain food": ("takes", "[A-Z][^;,]*"),
    "choose to lay eggs": ("lays", rf"{_ONE} \w+"),
    "choose to draw cards": ("draws", f"{_ONE} egg from [^;,]*"),
}
_IMPLIED = {verb.removesuffix("s"): action for action, (verb, _) in _TRADES.items()}
_SHORT_NAME = re.compile(
    r"(?i)(?:(?<=\bthe )|(?<=\bher )|(?<=\bhis )|(?<=\bmy )|(?<='s ))([a-z]+)((?:'s)?)(?![^\s,])"
)
_ROUND_ENDS = "the round ends"
_COUNTS = ("the game ends", "the scores are counted")
_IT = re.compile(r"(?i)\b(?:its?|th(?:e|at|is) bird)\b")
_EGGS = re.compile(r"(?<!\bno )(?<!\b0 )egg|full|limit|capacity")
_MOVE = re.compile(r"(\S+) (?!tries|passes)(\w+)s\b([^;]*)")
_PLAY = re.compile(r"play («\w+») in (?:the )?\w+")


class TableTalk(Referents):
    def __init__(self, words: Words, variants: Variants) -> None:
        self._words, self._variants = words, variants
        self._speaker = "Alice"
        self._is_seated = False
        self._players = {"alice": "Alice", "bob": "Bob"}
        self._subject = self._birds = ""
        self._owners: dict[str, str] = {}
        self._round: str | None = "1"
        self._namesakes: list[str] = []
        self._extras: set[str] = set()
        """Those who only fill a seat."""
        self._tried = ""
        """The bird of a play that names no payment, so that its cost can only be more than is held."""
        self._has_unnamed_birds = False
        self._doer = ""
        """The player with whom the last step began, if it began with one player alone."""
        self._is_laying = False
        self._mentioned: set[str] = set()
        """The ids of the birds that the steps have named."""
        self._last_when = ""
        self._has_moved = self._says_total = self._may_have_eggs = False
        self._cached: set[str] = set()
        """The foods that the Given steps may have put on a bird."""
        self._is_setting_up = True
        self._rounds_stated = 0

    def foresee(self, steps: Sequence[Step]) -> Sequence[str]:
        givens = (step.text.lower() for step in steps if step.step_type == "given")
        self._rounds_stated = sum("round" in text for text in givens)
        if cast := seating.cast(steps, self._words, self._variants):
            self._players = {squash(name): name for name in cast}
            self._speaker = "Alice" if "Alice" in cast else cast[0]
            self._extras = {name for name in cast if not any(name in step.text for step in steps)}
        return cast

    def in_view_of(self, standard: str, following: Iterator[str], *, is_first: bool) -> str:
        """A move that is then said to be rejected was a try. An action whose trade is made has the trade.

        An action's eggs may be laid over several steps.
        """
        self._last_when = standard.lower()
        self._has_moved |= self._last_when not in (_ROUND_ENDS, *_COUNTS)
        if not (move := _MOVE.fullmatch(standard)):
            return standard
        step = next(following, "")
        if step.lower().partition(" ; ")[0] == "the move is rejected":
            return f"{move[1]} tries to {move[2]}{move[3]}"
        player = re.escape(move[1])
        implied = _IMPLIED.get(move[2], "") if is_first else ""
        meant = standard
        if move[2] == "lay" and (is_first or self._is_laying):
            self._is_laying = all(
                re.fullmatch(f"{player} lays (?!only)[^;]*", each) for each in (standard, step)
            )
            meant += ", with more to come" * self._is_laying
        if trade := _TRADES.get(implied or move[2] + move[3]):
            verb, price = trade
            while re.fullmatch(f"{player} {verb} [^;]*", step):
                step = next(following, "")
            if re.fullmatch(f"{player} discards [^;]*", step):
                step += f" ; {next(following, '')}"
            if re.fullmatch(
                f"{player} (?:discards {price} ; {player} {verb} {_ONE} .*|declines the trade)", step
            ):
                if implied:
                    return f"{move[1]} {implied.replace('choose', 'chooses')} with the trade ; {meant}"
                return f"{standard} with the trade"
        return meant

    def _with_subject(self, text: str) -> str:
        verb = text.partition(" ")[0]
        is_finite = verb.islower() and verb.endswith("s") and self._variants.is_verb(verb)
        return (
            f"{self._doer} {text}"
            if self._doer and (is_finite or verb in ("can", "cannot", "should"))
            else text
        )

    def completed(self, text: str) -> str:
        self._says_total = bool(re.search(r"(?i)\b(?:total|overall|altogether)\b", text))
        text = self._with_subject(text)
        head, quote, rest = text.partition('"')
        prepared = self._words.prepare(head)
        named = _SHORT_NAME.sub(self._in_full, prepared)
        return text if named == prepared else f"{self._words.restore(named)} {quote}{rest}".rstrip()

    def _in_full(self, short: re.Match[str]) -> str:
        """A name such as "the owl" means the one bird so far whose name ends in that word."""
        word, birds = short[1].lower(), filter(None, map(self._words.box.birds.get, self._mentioned))
        fitting = [bird for bird in birds if re.split("[ -]", bird.name.lower())[-1] == word]
        if len(fitting) != 1 or self._variants.has_word(word) or self._player(word):
            return short[0]
        return f"«{fitting[0].id}»{short[2]}"

    def hear(self, step: Step) -> None:
        self._is_setting_up = step.step_type == "given"
        if self._is_setting_up:
            said = f"{step.text} {step.rows}".lower()
            self._may_have_eggs |= bool(_EGGS.search(said))
            if step.rows:
                self._cached |= self._foods(str(step.rows))
        first, second, *_ = *self._with_subject(step.text).split(maxsplit=2), "", ""
        is_pronoun = first.lower() in ("she", "he", "i")
        doer = self._player(self._subject)
        is_alone = doer and second != "and" and (is_pronoun or first.lower() == doer.lower())
        self._doer = doer if doer and is_alone else ""

    def objection(self, text: str) -> str:
        named = seating.names_in(text, self._words, self._variants)
        strangers = [name for name in named if not self._player(name) and text.startswith(name)]
        spellings = [*self.names(), *map(str, self._words.box.birds)]
        if strangers and not nearest(strangers[0], spellings, 75):  # a slip is for the speller to mend
            return seating.unseated(strangers[0], self.names())
        return ""

    def recast(self, offer: str) -> str:
        absent = {name for name in seating.USUAL if not self._player(name)}
        named = re.findall(r"\w+", offer)
        free = iter(name for name in self.names() if name not in named)
        return re.sub(r"\w+", lambda word: next(free, word[0]) if word[0] in absent else word[0], offer)

    def spares(self, text: str) -> Sequence[str]:
        prepared = self._words.prepare(text)
        birds = map(self._words.box.birds.get, BIRD_ID.findall(prepared))
        habitats = [min(bird.habitats) for bird in birds if bird]
        return [self.facts(prepared).get("bird", ""), *habitats]

    def shielded(self, text: str) -> str:
        """A player may be called Kea or Rook, though an expansion has such a bird."""
        if text[:12].lower() == "a game with ":
            birds = ((word, self._words.box.birds.get(word)) for word in re.findall(r"\w+", text))
            self._namesakes = [word for word, bird in birds if bird and bird.box != BASE]
        for name in self._namesakes:
            text = re.sub(rf"(?i)\b{name}\b", rf"\g<0>{SHIELD}", text)
        return text

    def note(self, slots: Mapping[str, str]) -> None:
        self._mentioned.update(BIRD_ID.findall(" ".join(slots.values())))
        if self._is_setting_up and "bird" in slots:
            self._cached |= self._foods(f"{slots.get('food', '')} {slots.get('load', '')}")
        if "eggs" not in slots:
            self._is_laying = slots.get("action", "").lower() == "lay eggs"
        if "players" in slots:
            named = {squash(name): name for name in re.split("(?i), | and ", slots["players"])}
            is_settled, self._is_seated = self._is_seated or self._subject, True
            if not (is_settled and named.keys() < self._players.keys()):  # as those are who share a win
                self._players, self._speaker = named, next(iter(named.values()))
        if slots.keys() <= {"round_number"}:  # "it is round 2", or a step such as "the round ends"
            self._round = slots.get("round_number")
        if "player" in slots:
            played = _PLAY.fullmatch(slots.get("deed", ""))
            self._tried = played[1] if played else slots["bird"] if slots.get("payment") == "" else ""
            self._has_unnamed_birds |= slots.keys() >= {"count", "habitat"} or len(slots) == 1
        self._subject = slots.get("player", self._subject)
        self._birds = slots.get("bird") or slots.get("birds") or self._birds
        if "player" in slots and "can" not in slots:
            for name in BIRD_ID.findall(slots.get("bird") or slots.get("birds", "")):
                self._owners[name] = slots["player"]

    def knows(self, slots: Mapping[str, str]) -> bool:
        if "player" in slots and slots.get("words", "").strip('"').lower() in ACTION_WORDS.values():
            return False  # `chooses "gain food"` names an action, and no option of a power
        return all(self._player(slots[name]) for name in ("player", "other_player") if name in slots)

    def names(self) -> list[str]:
        return list(self._players.values())

    def facts(self, prepared: str) -> Mapping[str, str]:
        names, box, base = self.names(), self._words.box, self._words.base
        birds = [card for name in BIRD_ID.findall(prepared) if (card := box.birds.get(name))]
        habitats = {habitat for bird in birds for habitat in bird.habitats}
        mentioned = self._player(prepared.partition(" ")[0])
        owner = self._player(self._owners.get(birds[0].id, "")) if birds else None
        counted = re.fullmatch(rf"(?i)a game with ({NUMBER}) players", prepared)
        seats = number(counted[1]) if counted and len(counted[1]) < 6 else 0
        ordinals = _ORDINALS.keys() & prepared.lower().split()
        absent = [name for name in names if f"{name}'s" not in prepared.split()]
        other = next((name for name in names if name != self._speaker), None)
        theirs = [name for name, whose in self._owners.items() if self._player(whose) == mentioned]
        facts = {
            "tried": self._tried,
            "sole_bird": len(theirs) == 1 and not self._has_unnamed_birds and f"«{theirs[0]}»",
            "seats": seats in PLAYER_COUNTS
            and seats >= len(names)
            and listing(seating.for_count(names, seats)),
            "ordinal": len(ordinals) == 1 and str(_ORDINALS[ordinals.pop()]),
            "she": self._meant_by("she"),
            "he": self._meant_by("he"),
            "they": self._player(self._subject),
            "first": self._speaker,
            "second": other,
            "opponent": len(names) == 2 and self._player(self._subject) in (None, self._speaker) and other,
            "subject": not owner and (self._player(self._subject) if self._subject else self._speaker),
            "rival": len(names) == 2 and len(absent) == 1 and absent[0],
            "movers": mentioned and mentioned == self._player(self._subject) and "the",
            "owner": owner,
            "owned": owner and owner == mentioned and f"«{birds[0].id}»",
            "one_of_each": listing(f"1 {food}" for food in base.foods),
            "this_round": f"round {self._round} " in prepared.lower() and "the round",
            "row": str(base.mat.row_length),
            "next": mentioned and names[(names.index(mentioned) + 1) % len(names)],
            "each_food": listing(face[0] for face in base.faces if len(face) == 1),
            "everyone": listing(names),
            "both": len(names) == 2 and listing(names),
            "bird": self._it(prepared),
            "birdless": not (theirs or self._has_unnamed_birds) and mentioned,
            "habitat": len(habitats) == 1 and min(habitats),
            "limit": len(birds) == 1 and str(birds[0].egg_limit),
            "named": str(len(birds)),
            "rounds": str(len(box.rounds)),
            "opener": ("round " not in prepared or self._rounds_stated == 1) and mentioned,
            "some_dice": self._some_dice(prepared),
            **self._gains(prepared, mentioned, f"«{birds[0].id}»" if birds else None),
        }
        return {name: fact for name, fact in facts.items() if isinstance(fact, str) and fact}

    def _gains(self, prepared: str, player: str | None, bird: str | None) -> Mapping[str, object]:
        """Where a word of gaining can mean only one thing that the sentences check."""
        is_after_round = self._last_when == _ROUND_ENDS
        is_counted = self._last_when in _COUNTS or not (
            self._has_moved or (is_after_round and "goals" in prepared)
        )
        is_one_goal = re.search(r"\bgoal\b|\bround \w", prepared)
        return {
            "goal_just_scored": is_after_round and not self._says_total and "the round goal",
            "counted_for": (is_counted or is_one_goal) and player,
            "between_rounds": (is_after_round or not self._last_when) and player,
            "eggless": not (self._may_have_eggs and self._last_when) and bird,
            "cacheless": not (self._last_when and self._cached and self._cached & self._foods(prepared))
            and bird,
        }

    def _foods(self, text: str) -> set[str]:
        return set(filter(None, map(self._words.box.foods.get, re.findall(r"\w+", text))))

    def _some_dice(self, prepared: str) -> str:
        """For a suggestion: as many faces as the step leaves in the birdfeeder."""
        if not (dice := re.search(rf"(?i)\b({NUMBER}) di(?:ce|e)\b", prepared)) or len(dice[1]) > 5:
            return ""
        base, count = self._words.base, number(dice[1])
        count = base.dice - count if re.search(r"\bout|\bnot in", prepared) else count
        return listing(list(base.foods)[:count]) if 0 < count <= base.dice else ""

    def _it(self, prepared: str) -> str | None:
        """The bird that this step has just played or activated. If it has named none yet, the last step's."""
        before = _IT.split(prepared)[0]
        if "«" not in before:
            return self._birds if self._birds.count("«") == 1 else None
        used = re.fullmatch(r"\S+ (?:plays|activates|uses) («\w+»)[^«]* (?:and|to) [^«]*", before)
        return used[1] if used else None

    def _player(self, typed: str) -> str | None:
        return self._players.get(key := squash(typed)) or self._players.get(key.removesuffix("s"))

    def _meant_by(self, pronoun: str) -> str | None:
        """The only player whom it can fit, or else the last subject, unless it fits another better."""
        fitting = [
            name for key, name in self._players.items() if _USUAL_PRONOUNS.get(key, pronoun) == pronoun
        ]
        surely = [name for name in fitting if squash(name) in _USUAL_PRONOUNS and name not in self._extras]
        last = self._player(self._subject)
        return fitting[0] if len(fitting) == 1 else last if last in (surely or fitting) else None
