"""Filling a jar.

A tiny language, so that the suite is tested apart from the games' rules.
"""

from html import escape

from wingsim.gherkin.language import Group, Language, Measure, Placeholder, Sentences
from wingsim.gherkin.stage import Attachment, Mistake, Stage, expect

THINGS = ("pebbles", "glass marbles", "buttons")
CAPACITY = 10


class Jar(Stage):
    def __init__(self):
        self.added = []
        self.open = False
        self.label = ""

    @property
    def count(self):
        return sum(count for count, _ in self.added)

    def finish(self, tags):
        if self.open:
            raise Mistake("The lid is still off.")

    def situation(self):
        return f"The jar holds {self.count}."

    def history(self):
        return [f"{count} {thing} went in." for count, thing in self.added]

    def next_steps(self):
        return [f"I add {CAPACITY - self.count} pebbles"]

    def attachments(self, *, failed):
        text = f'<text y="20">{escape(self.label)} {self.count}</text>'
        yield Attachment(
            "Jar", f'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">{text}</svg>', "svg"
        )

    def exercised(self, tags):
        return [("things", thing, "added" if count else "withheld") for count, thing in self.added]


SAID, RUNG = Sentences(), Sentences()
JAR = Language(
    "Jars",
    Jar,
    {
        "Count": Placeholder(r"\d{1,3}", int),
        "Thing": Placeholder("|".join(THINGS), str.lower),
        "Text": Placeholder('"[^"]*"'),
    },
    SAID,
    vocabulary={"thing": THINGS},
    tags={
        "handler.add": Group("Moves", "add: things go in", "A jar takes ten things."),
        "handler.open": Group("Moves", "open: the lid comes off"),
    },
    measures=[Measure("things", "Things", THINGS, ("added", "withheld"))],
)


@SAID.given("an empty jar", "an empty jar")
def empty(jar):
    jar.added.clear()


@SAID.given("the jar's label is {label:Text}", 'the jar\'s label is "Café"')
def labelled(jar, label):
    jar.label = label


@SAID.given("a jar with", "a jar with:")
def filled(jar, rows):
    jar.added += [(int(count), thing) for count, thing in rows[1:]]


@SAID.when("I add {count:Count} {thing:Thing}", "I add 2 pebbles")
def add(jar, count, thing):
    """They must fit."""
    if jar.count + count > CAPACITY:
        raise Mistake("They do not fit.")
    jar.added.append((count, thing))


@SAID.when("I take the lid off", "I take the lid off")
def open_jar(jar):
    jar.open = True


@SAID.when("I drop the jar", "I drop the jar")
def drop(jar):
    raise KeyError("shards")


@SAID.then("the jar holds {count:Count} things", "the jar holds 2 things")
def holds(jar, count):
    expect("Things in the jar", count, jar.count)


@SAID.then("the label is {label:Text}", 'the label is "Café"')
def label_is(jar, label):
    expect("The label", label, jar.label)


@SAID.then("the jar holds 777 things", "the jar holds 777 things")
def defined_twice(jar):
    """Overlaps another sentence on purpose."""


BELL = Language("Bells", Stage, {}, RUNG, tags={"check.1": None})


@RUNG.then("the bell rings", "the bell rings")
def rings(stage):
    """A sentence of a second language."""
