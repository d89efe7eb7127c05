"""What is printed on a card, in plain lines."""

from collections.abc import Iterator

from wingsim.cards.facts import BirdCard, BonusCard
from wingsim.text import counted, listing


def span(bird: BirdCard) -> str:
    return "flightless" if bird.wingspan_cm is None else f"{bird.wingspan_cm} cm"


def bird_facts(bird: BirdCard) -> Iterator[str]:
    yield f"Lives in {listing(bird.habitats, 'or')}; costs {bird.cost.text}"
    facts = [
        counted(bird.points, "point"),
        "no nest" if bird.nest == "none" else f"{bird.nest} nest",
        f"up to {counted(bird.egg_limit, 'egg')}" if bird.egg_limit else "no eggs",
        span(bird) if bird.wingspan_cm is None else f"wingspan {span(bird)}",
    ]
    yield ", ".join(facts) + (f"; traits: {', '.join(sorted(bird.traits))}" if bird.traits else "")
    yield f"{bird.colour.capitalize()} power: {bird.power.describe()}" if bird.power else "No power"


def bonus_facts(card: BonusCard) -> Iterator[str]:
    tests = listing((f"{each.fact} {each.test} {each.value}" for each in card.where), empty="")
    yield (
        f"Bonus card that counts {card.counts}"
        + (f" of {listing(card.foods, 'or')}" if card.foods else "")
        + (f" ({tests})" if tests else "")
    )
    tiers = [f"{counted(points, 'point')} for {least} or more" for least, points in card.tiers]
    yield ", ".join(tiers) or f"{counted(card.points_each, 'point')} for each"
