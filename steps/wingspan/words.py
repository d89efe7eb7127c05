"""The placeholders whose words come from a box of cards, and their conversion into cards and counts."""

import re
from collections import Counter
from functools import lru_cache, partial
from itertools import accumulate, takewhile
from typing import Any

from wingsim.bounds import Count
from wingsim.cards.facts import BirdCard, BonusCard, Box, Goal
from wingsim.cards.names import Names
from wingsim.gherkin.language import Placeholder
from wingsim.gherkin.stage import Mistake
from wingsim.gherkin.variants import SHIELD
from wingsim.scenario.spelling import handler_named
from wingsim.text import squash

from .placeholders import COUNT, FIXED, NUMBER, count, number

Payment = tuple[dict[str, int] | None, dict[str, int] | int | None, list[str]]
"""Food, eggs and cards. What the sentence does not mention is None, and is paid in the only way there is."""

Load = tuple[int, dict[str, int], int]
"""What a bird carries: eggs, cached food and tucked cards."""

_ARTICLES = ("the", "a", "an")
_BETWEEN_ITEMS = re.compile("(?i), | and ")
_WORD = re.compile(r"\d+(?:,\d{3})+|[^\s,]+|,")
_SLASH = re.compile(" ?/ ?")
_COMMA_AND = re.compile("(?i), and ")
BIRD_ID = re.compile("«(.*?)»")


def _items(text: str) -> list[list[str]]:
    return [item.split() for item in _BETWEEN_ITEMS.split(text.strip())]


def _length_of_name(words: list[str], cards: Names[Any]) -> int:
    """How many of these words, from the first, make a card's name. The longest name counts."""
    size = 0
    for length, run in enumerate(accumulate(takewhile(lambda word: word != ",", words)), 1):
        if not cards.any_begins_with(run):
            break
        if cards.get(run):
            size = length
    return size


def _list_of(item: str) -> str:
    return f"(?:{item})(?:(?:, | and )(?:{item}))*"


_BIRD, _BONUS = r"«\w+»", r"‹\w+›"
BIRDS = _list_of(_BIRD)


class Words:
    """A step is read before its scenario's boxes are known, so the words are those of every box."""

    def __init__(self, base: Box) -> None:
        self.base = base
        self.box = box = base.whole
        self.admit = lru_cache(maxsize=8192)(self._admit)
        self._longest_name = max(
            len(re.findall(r"\w+", each.name)) for each in (*box.birds, *box.bonus_cards)
        )
        food = f"(?:{'|'.join(map(re.escape, box.foods))})(?:e?s)?"
        foods = _list_of(f"{NUMBER} {food}")
        paid = _list_of(f"{NUMBER} {food}|{NUMBER} eggs?(?: from {_BIRD})?|no foods?|{_BIRD}")
        cached = f"{NUMBER} cached {food}(?:(?:, | and ){NUMBER} (?:cached )?{food})*|no cached foods?"
        counts = _list_of(f"{COUNT} {food}")
        load = _list_of(f"{NUMBER} (?:eggs?|cached {food}|tucked cards?)")
        eggs_on, eggs_from = (_list_of(f"{NUMBER} eggs? {way} {_BIRD}") for way in ("on", "from"))
        self.placeholders = FIXED | {
            "Players": Placeholder(_list_of(r"[^\s,]+"), self._players),
            "Bird": Placeholder(_BIRD, box.birds.__getitem__),
            "Birds": Placeholder(BIRDS, self.birds),
            "BirdsOrNone": Placeholder(f"{BIRDS}|no birds?", self.birds),
            "Bonus": Placeholder(_BONUS, box.bonus_cards.__getitem__),
            "Bonuses": Placeholder(_list_of(_BONUS), self._bonus_cards),
            "Handler": Placeholder(r"\w+", partial(handler_named, box)),
            "Named": Placeholder(
                f"{food}(?:/{food})*|{FIXED['Habitat'].pattern}", self._named, "<food, die or habitat>"
            ),
            "Goal": Placeholder(".{1,120}", self._goal),
            "SplitFace": Placeholder(f"split|{food}(?:/{food})+", shown="split"),
            "Foods": Placeholder(foods, self.food_counts),
            "FoodsOrNone": Placeholder(f"{foods}|no foods?", self.food_counts),
            "Cached": Placeholder(cached, self.food_counts, "<number> cached <food>"),
            "Food": Placeholder(food, self._food),
            "FoodCounts": Placeholder(counts, self._food_bounds),
            "FoodCountsOrNone": Placeholder(f"{counts}|no foods?", self._food_bounds),
            "CachedCounts": Placeholder(
                cached.replace(NUMBER, COUNT), self._food_bounds, "<count> cached <food>"
            ),
            "Load": Placeholder(load, self._load, "<eggs, cached food and tucked cards>"),
            "Power": Placeholder(
                f"{_BIRD}|the power", lambda text: next(iter(self.birds(text)), None), "<bird>|the power"
            ),
            "Faces": Placeholder(_list_of(f"(?:{NUMBER} )?{food}(?:/{food})*"), self._faces),
            "EggsOn": Placeholder(eggs_on, self._egg_counts, "<number> eggs on <bird> [and ...]"),
            "EggsFrom": Placeholder(eggs_from, self._egg_counts, "<number> eggs from <bird>"),
            "Paying": Placeholder(
                f"(?:,? paying (?:{paid}|nothing))?", self._payment, " [paying <food and eggs>]"
            ),
            "GivingUp": Placeholder(
                f"(?:,? giving up (?:{foods}|no food|nothing))?",
                lambda text: self.food_counts(text.lstrip(", ")[len("giving up ") :]) if text else {},
                "[, giving up <food>]",
            ),
        }

    def _marked(self, words: list[str], cards: Names[Any], brackets: str) -> list[str]:
        """Replace each card's name, and an article before it, by its id in brackets."""
        marked: list[str] = []
        at = 0
        while at < len(words):
            may_be_name = cards.any_begins_with(words[at]) and SHIELD not in words[at]
            size = _length_of_name(words[at : at + self._longest_name], cards) if may_be_name else 0
            if size:
                if marked and marked[-1].lower() in _ARTICLES:
                    marked.pop()
                marked.append(brackets[0] + cards["".join(words[at : at + size])].id + brackets[1])
            else:
                marked.append(words[at])
            at += size or 1
        return marked

    def prepare(self, step: str) -> str:
        """Make each card name one token, so that the patterns stay small and take linear time."""
        text, quote, quotation = step.partition('"')
        words = self._marked(_WORD.findall(_SLASH.sub("/", text)), self.box.birds, "«»")
        # A bonus card's name could be a player's, so it counts only after the word "bonus".
        bonus = next((at for at, word in enumerate(words) if word.lower() == "bonus"), len(words))
        words[bonus:] = self._marked(words[bonus:], self.box.bonus_cards, "‹›")
        text = _COMMA_AND.sub(" and ", " ".join(words).replace(" ,", ","))
        return f"{text} {quote}{quotation}" if quote else text

    def _admit(self, box: Box, prepared: str) -> None:
        """Raises UnknownNameError for a card or food that is only in another box."""
        for bracket, word in re.findall(r"([«‹]?)(\w+)", prepared):
            if bracket:
                (box.birds if bracket == "«" else box.bonus_cards)[word]
            elif self.box.foods.get(word):
                box.foods[word]

    def restore(self, prepared: str) -> str:
        def name(mark: re.Match[str]) -> str:
            card = (self.box.birds if mark[0][0] == "«" else self.box.bonus_cards).get(mark[0])
            return card.name if card else mark[0]

        return re.sub(
            r"\b(1|one|an?) (egg|card|bird|point|action cube)s\b",
            r"\1 \2",
            re.sub(f"{_BIRD}|{_BONUS}", name, prepared),
        )

    def food_counts(self, text: str) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for words in _items(text):
            if food := self.box.foods.get(words[-1]) if "«" not in words[-1] else None:
                counts[food] += number(words[0])
        return dict(counts)

    def _food(self, text: str) -> str:
        return self.box.foods[text]

    def _food_bounds(self, text: str) -> dict[str, Count]:
        counts: dict[str, Count] = {}
        for words in _items(text):
            if food := self.box.foods.get(words[-1]):
                earlier, this = counts.get(food, 0), count(" ".join(words))
                if isinstance(earlier, int) and isinstance(this, int):
                    this += earlier
                elif food in counts:
                    raise Mistake(f"This step counts {food} twice. Give each comparison a step of its own.")
                counts[food] = this
        return counts

    def _load(self, text: str) -> Load:
        def total(noun: str) -> int:
            return sum(number(words[0]) for words in _items(text) if words[1].lower().startswith(noun))

        return total("egg"), self.food_counts(text), total("tucked")

    def _egg_counts(self, text: str) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for words in _items(text):
            if "«" in words[-1] and words[1:]:
                counts[self.box.birds[words[-1]].id] += number(words[0])
        return dict(counts)

    def birds(self, text: str) -> list[BirdCard]:
        return [self.box.birds[name] for name in BIRD_ID.findall(text)]

    def _bonus_cards(self, text: str) -> list[BonusCard]:
        return [self.box.bonus_cards[name] for name in re.findall("‹(.*?)›", text)]

    def _faces(self, text: str) -> list[str]:
        if any(words[1:] and not number(words[0]) for words in _items(text)):
            raise Mistake("This sentence names every die that is there, and none that is not.")
        return [
            "/".join(self.box.face(words[-1]))
            for words in _items(text)
            for _ in range(number(words[0]) if words[1:] else 1)
        ]

    def _players(self, text: str) -> list[str]:
        return [
            str(self.box.birds[name]) if "«" in name else name.replace(SHIELD, "") for (name,) in _items(text)
        ]

    def _payment(self, text: str) -> Payment:
        if not text:
            return None, None, []
        text = text.lstrip(", ").partition(" ")[2].lower()
        if text == "nothing":
            return {}, {}, []
        food, named = self.food_counts(text), self._egg_counts(text)
        unnamed = [number(words[0]) for words in _items(text) if words[-1] in ("egg", "eggs")]
        if named and unnamed:
            raise Mistake("Say for every egg which bird it comes from, or for none.")
        cards = [self.box.birds[first].id for first, *more in _items(text) if not more]
        return (
            food or ({} if "no food" in text else None),
            named or (sum(unnamed) if unnamed else None),
            cards,
        )

    def _named(self, text: str) -> str:
        if "/" in text:
            return "/".join(self.box.face(text))
        return self.box.foods.get(text) or str(FIXED["Habitat"].convert(text))

    def _goal(self, text: str) -> Goal:
        def bare(name: str) -> str:
            return squash(re.sub(r"(?i)\b(the|her|his|their|most|number of)\b|s\b", "", name))

        loosely = (goal for goal in self.box.goals if bare(goal.name) == bare(text))
        return self.box.goals.get(text) or next(loosely, None) or self.box.goals[text]
