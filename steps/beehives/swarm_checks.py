"""The 23 checks of the swarming test plan, as tags and as a measure of coverage."""

from wingsim.gherkin.language import Group, Measure, Topic

_CHECKS = {
    "1": ("Open to swarms", "A hive takes in a swarm only while it has fewer bees than the empty threshold."),
    "2": (
        "When a swarm starts",
        "It takes a big enough hive, full preparation, and a morning from 08:00 to 11:59.",
    ),
    "2b": ("Preparing in warm weather", "Progress climbs evenly to 100%, and the hive's info says so."),
    "2c": ("Preparing in the cold", "Progress drains away, and must be made up before a swarm can start."),
    "2d": ("The wrench", "One use stops a hive from swarming, and the next lets it swarm again."),
    "3": ("Building", "The bees leave their hive little by little, over three hours."),
    "4": ("Hanging out", "A finished swarm stays where it is for five hours."),
    "5": ("Migrating", "The bees enter their new home little by little, and then the swarm is gone."),
    "6": ("Choosing a target", "Nearness, flowers and frames multiply into a score, and the highest wins."),
    "7": ("Skeps", "An empty skep is a target, and turns into a populated one as the migration starts."),
    "8": ("No target", "The swarm gets one more morning to find a home, and disperses if it does not."),
    "9": ("Where a swarm settles", "It prefers wood, then any other solid face, then the ground."),
    "10": ("Info texts", "A hive tells when it is ready, and a swarm tells how it stands."),
    "11": ("Commands", "setPopulation works at once on the hive in sight; a bad command changes nothing."),
    "12": (
        "Unloaded before the morning",
        "Catching up does the upkeep, and starts just the swarms that were due.",
    ),
    "13": (
        "Unloaded while building",
        "On return, the swarm and its hive have the bees that they would have had.",
    ),
    "14": ("Unloaded while hanging out", "On return, the swarm is in the phase that it would have reached."),
    "15": ("Unloaded while migrating", "On return, as many bees have moved as the time away allows."),
    "16": (
        "Unloaded from start to finish",
        "A whole swarm happens unseen, and the cooldown counts from its start.",
    ),
    "17": ("Unloaded through the retry", "The second morning counts even though nobody is there."),
    "18": ("Catch-up messages", "With debugUnload, the chat tells what happened during the absence."),
    "19": ("No target, and a size of zero", "No swarm appears, yet the cooldown starts."),
    "20": ("No target, and a smaller size", "A small swarm leaves, finds nothing and disperses."),
}


def _group(check: str, title: str, about: str) -> Group:
    # The leading zero keeps the report's alphabetical order right.
    padding = "0" if len(check.rstrip("bcd")) == 1 else ""
    return Group("", f"Check {padding}{check}: {title}", about)


CHECK_TAGS = {f"check.{check}": _group(check, *words) for check, words in _CHECKS.items()}
CHECKS = Measure(
    "checks",
    "swarm checks",
    tuple(_CHECKS),
    names={check: f"Check {check}: {title}" for check, (title, _) in _CHECKS.items()},
    about="The scenario is tagged with the check.",
)


def topics() -> list[Topic]:
    return [
        Topic("Swarm checks", f"check.{check}", title, label=f"Check {check}", about=about)
        for check, (title, about) in _CHECKS.items()
    ]
