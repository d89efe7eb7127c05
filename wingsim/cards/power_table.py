"""Reads the named powers, and gives a bird its power from a handler and parameters."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from wingsim.cards import rows
from wingsim.cards.facts import BASE, Food, NamedPower, PrintedPower
from wingsim.cards.names import Names
from wingsim.cards.table import cell_at, first_fault, read_table, row_error
from wingsim.text import did_you_mean, listing, squash


class PowerMakers(NamedTuple):
    """The rules behind the powers, of which the cards know nothing."""

    coded: Mapping[str, Any]
    """By handler, a dataclass whose fields are the parameters."""
    written: Callable[[NamedPower, rows.Parameters, Names[Food]], PrintedPower]

    def named(self) -> Iterator[NamedPower]:
        for handler, rule in self.coded.items():
            yield NamedPower(handler, rule.__doc__ or "", BASE, tuple(field.name for field in fields(rule)))

    def make(self, handler: NamedPower, values: rows.Parameters, foods: Names[Food]) -> PrintedPower:
        if handler.text:
            return self.written(handler, values, foods)
        given = dict(values) | {"foods": values.foods or tuple(foods)}
        power: PrintedPower = self.coded[handler.id](**{key: given[key] for key in handler.parameters})
        return power


def read_powers(path: Path, box: str, known: Names[NamedPower]) -> Iterator[NamedPower]:
    taken = {squash(power.id): power for power in known}
    for line, row in read_table(path, rows.PowerRow):
        if twin := taken.get(squash(row.handler)):
            where = f" ({twin.place})" if twin.place else ""
            raise row_error(path, line, "handler", f"There is a handler called {twin} already{where}.")
        slots = tuple(dict.fromkeys(re.findall(r"\{(\w+)\}", row.power.lower())))
        for slot in slots:
            if slot not in rows.Parameters.model_fields:
                offer = did_you_mean(slot, rows.Parameters.model_fields)
                raise row_error(path, line, "power", f'There is no parameter called "{slot}". {offer}')
        place = cell_at(path, line, "power")
        taken[squash(row.handler)] = NamedPower(row.handler, row.summary, box, slots, row.power, place)
        yield taken[squash(row.handler)]


def read_parameters(handler: NamedPower | None, text: str, foods: Names[Food]) -> rows.Parameters:
    """Raises ValueError unless the text gives exactly the handler's parameters."""
    pairs = [pair.partition("=") for pair in re.findall(r"[^\s,;]+", re.sub(" ?([=/]) ?", r"\1", text))]
    given = [key for key, _, _ in pairs]
    needed = handler.parameters if handler else ()
    if sorted(given) != sorted(needed):
        subject = handler or "A bird without a handler"
        raise ValueError(f"{subject} takes {listing(needed)}, but this cell gives {listing(given)}.")
    try:
        values = rows.Parameters.model_validate({key: value for key, _, value in pairs}, context=foods)
    except ValidationError as error:
        raise ValueError(": ".join(first_fault(error))) from None
    if "draw" in needed and values.keep > values.draw:
        raise ValueError(f"keep: A player cannot keep {values.keep} of {values.draw} drawn.")
    return values
