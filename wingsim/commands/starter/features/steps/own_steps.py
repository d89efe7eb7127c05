"""Steps of your own, which work beside wingsim's sentences."""

from behave import then, when

from wingsim.suite import game


@when("{player} goes fishing")
def go_fishing(context, player):
    context.execute_steps(f"""
        When {player} chooses to gain food
        And {player} takes 1 fish from the birdfeeder
    """)


@then("{player} is better fed than {rival}")
def is_better_fed(context, player, rival):
    food = {seat.name: sum(seat.food.values()) for seat in game(context).position.players}
    assert food[player] > food[rival], f"{player} has {food[player]} food, and {rival} has {food[rival]}."
