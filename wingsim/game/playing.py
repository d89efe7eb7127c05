"""Playing a bird, as a turn's action or through a power (R26, R27, E12)."""

from collections.abc import Collection

from wingsim.cards.facts import Habitat
from wingsim.game import effects, records
from wingsim.game.choices import PlayBird
from wingsim.game.handler import await_cues, offer, power_of, react, record_standing
from wingsim.game.placing import FULL_PRICE, Discount, play_prompt
from wingsim.game.prompts import Flow
from wingsim.game.spending import spend
from wingsim.game.state import Bird, Player, State


def play_bird(
    state: State, player: Player, habitats: Collection[Habitat], discount: Discount = FULL_PRICE
) -> Flow[None]:
    play: PlayBird = yield play_prompt(state, player, habitats, discount)
    effects.discard_eggs(state, player, play.eggs)
    yield from spend(state, player, play.food, play.habitat)
    bird = _place(state, player, play)
    standing = bird.card.standing
    by_power = bool(play.sideways or play.covers or play.cards)
    # A power that only places the bird is used by the play itself, and so is a copy of one (A7).
    settled = (standing.places and not power_of(bird).acts) or (by_power and standing.copies)
    if settled:
        record_standing(state, player, bird, by_power or bool(play.replaces), "declined")
    effects.cue(state, player, "plays a bird", (bird.habitat,))
    if state.memo.cues:
        yield from react(state)  # R31: before the white power
    if bird.card.colour == "white" and not settled:
        yield from offer(state, player, bird)


def _place(state: State, player: Player, play: PlayBird) -> Bird:
    under = play.covers or play.replaces
    old = player.bird(under) if under else None
    bird = effects.place_bird(state, player, play.bird, play.habitat, sideways=play.sideways, over=old)
    await_cues(state, [bird])
    state.memo.replacer = bird.card if play.replaces else None
    if state.observers:
        state.tell(records.BirdPlayed(player.name, bird.card, bird.habitat, player.columns(bird)[0] + 1))
    if old and play.replaces:
        effects.discard_cards(state, player, (old.card, *old.tucked), from_revealed=False)
    elif old or play.cards:
        for card in play.cards:
            effects.take_from_hand(player, card)
        effects.tuck(
            state, player, bird, (old.card, *old.tucked) if old else play.cards, "MAT" if old else "HAND"
        )
        effects.end_hunt(state, player, bird, "OTHER", success=True)
    return bird
