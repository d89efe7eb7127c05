"""Valid Gherkin is read as Cucumber's own parser reads it."""

from random import Random

from gherkin import Compiler, Parser

from wingsim import home
from wingsim.sessions import open_session

PROSE = [
    ["Plain words."],
    ["A line that is wrapped,", "and goes on below", "# a remark", "when it must."],
    ["Rules: there are few.", "", "Scenarios below show this."],
]
CELLS = ["", "plain", "two  words", r"a \| bar", r"a \\ b", r"two\nlines", r"\t", "# 1", "@a", "<x>", "é"]
TEXTS = ["", "words", "  indented", "# no comment", "@no_tag", "| no row |", "Scenario: none", "<x>", "\tx"]


def cucumbers(text):
    def step(found):
        argument = found.get("argument", {})
        rows = [
            [cell["value"] for cell in row["cells"]] for row in argument.get("dataTable", {}).get("rows", ())
        ]
        doc_string = argument.get("docString", {})
        return found["text"], rows or None, doc_string.get("content"), doc_string.get("mediaType", "")

    return [
        (
            pickle["location"]["line"],
            [tag["name"][1:] for tag in pickle["tags"]],
            list(map(step, pickle["steps"])),
        )
        for pickle in Compiler().compile(Parser().parse(text) | {"uri": ""})
    ]


def ours(text, *, harmless=()):
    session = open_session(text)
    assert [each for each in session.document.diagnostics if each.severity not in harmless] == []
    return [
        (each.line, each.all_tags, [(s.text, s.rows, s.doc_string, s.media_type) for s in each.all_steps])
        for each in session.scenarios
    ]


def generated(random):
    """The lines of a valid feature, in all the forms that Gherkin allows."""
    pick = random.choice

    def heading(keywords, title, *, tagged=True):
        if tagged:
            yield from pick([[], ["@a"], ["@a@b  @c"], ["@a #remark", "# remark", "", "@b.c:d"]])
        yield f"{pick(keywords)}:{pick(['', f' {title}', f'{title}: and more  '])}"
        yield from pick([[], [], *PROSE])

    def table(*columns):
        for row in range(random.randint(2, 3)):
            cells = (pick(CELLS) if row else column for column in columns)
            yield "".join(f"|{pick(['', ' '])}{cell} " for cell in cells) + "|"
            yield from pick([[], [], [""], ["# remark"]])

    def doc_string():
        quotes, margin = pick(['"""', "```"]), " " * random.randrange(4)
        lines = [
            pick([margin, ""]) + pick([*TEXTS, f"\\{quotes[0]}" * 3]) for _ in range(random.randrange(4))
        ]
        yield "\n".join([margin + quotes + pick(["", "json", "python", "<x>"]), *lines, quotes])

    def steps(text):
        for at in range(random.randint(1, 3)):
            yield f"{pick(['Given', 'When', 'Then', '*', *(['And', 'But'] if at else [])])} {text}"
            yield from pick([[], ["", "# remark"], table("a", "b"), doc_string()])

    def scenarios():
        if random.random() < 0.5:
            yield from heading(["Background"], "Before", tagged=False)
            # behave fills an outline's values into its background too, and Cucumber does not.
            yield from (line.replace("<x>", "x") for line in steps("a start"))
        for number in range(random.randint(1, 3)):
            tables = random.randrange(3)
            keywords = ["Scenario", "Example", *(["Scenario Outline", "Scenario Template"] if tables else [])]
            yield from heading(keywords, f"Number {number}")
            yield from steps("some <x> here" if tables else "something # here")
            for _ in range(tables):
                yield from heading(["Examples", "Scenarios"], "Some")
                yield from table("x")

    yield from heading(["Feature", "Ability", "Business Need"], "Made up")
    yield from scenarios()
    for number in range(random.randrange(3)):
        yield from heading(["Rule"], f"Rule {number}")
        yield from scenarios()


def test_the_bundled_features_are_read_as_cucumber_reads_them_and_earn_no_warning():
    files = sorted(home.FEATURES.rglob("*.feature"))
    assert files
    for text in (file.read_text(encoding="utf-8") for file in files):
        assert ours(text) == cucumbers(text)


def test_generated_features_are_read_as_cucumber_reads_them():
    random = Random(1)
    for _ in range(20):
        text = "\n".join(random.choice(["", "  ", "\t"]) + line for line in generated(random))
        text = text.replace("\n", random.choice(["\n", "\r\n"]))
        assert ours(text, harmless=["warning"]) == cucumbers(text), text
