"""A box in which some birds have other powers than their printed ones."""

from dataclasses import replace
from functools import lru_cache

from wingsim.cards.errors import CardTableError
from wingsim.cards.facts import BirdCard, Box, OwnPower
from wingsim.text import listing


@lru_cache(maxsize=16)  # each step of a scenario asks again, and must get the same cards
def with_powers(box: Box, *powers: OwnPower) -> Box:
    """Raises CardTableError for a faulty one. The box has its expansions already."""
    if not powers:
        return box
    changed: dict[BirdCard, BirdCard] = {}
    for name, colour, text in powers:
        bird = box.birds[name]
        power = box.shelf.read_power(box, text, f"The power of {bird}")
        if bird in changed:
            raise CardTableError(f"{bird} is given two powers.")
        if colour not in power.colours:
            raise CardTableError(f"This power of {bird} is {listing(power.colours, 'or')}, not {colour}.")
        changed[bird] = replace(bird, colour=colour, power=power)
    plain = box.is_plain and all(bird.is_plain for bird in changed.values())
    return replace(box, birds=box.birds.replacing(changed), is_plain=plain, own_powers=powers)
