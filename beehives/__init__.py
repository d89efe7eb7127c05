"""A model of swarming beehives in a block world.

`World` is the way in: every change goes through its methods, which raise `Refused` and change nothing
when asked for the impossible. The other classes are what it hands out to be read. Times are whole
minutes since day 1 at 00:00.

>>> world = World()
>>> hive = world.place_hive("A", 45_000, Position(0, 0))
>>> skep = world.place_skep("S", "reed", Position(0, 5))
>>> world.pass_until(moment(day=1, hour=18, minute=0))
>>> hive.population, skep.population, skep.code
(36000, 9000, 'game:skep-reed-populated-north')
"""

from beehives.chart import chart
from beehives.clock import DAY, HOUR, describe_time, moment
from beehives.commands import run_command
from beehives.hive import FILLED_FRAME_GRAMS, Hive
from beehives.home import Home, Skep, Straw
from beehives.info import hive_info, swarm_info
from beehives.refusal import Refused
from beehives.settings import Settings
from beehives.surroundings import Cause
from beehives.swarm import Phase, Swarm
from beehives.terrain import Material, Position
from beehives.wording import counted
from beehives.world import World

__all__ = [
    "DAY",
    "FILLED_FRAME_GRAMS",
    "HOUR",
    "Cause",
    "Hive",
    "Home",
    "Material",
    "Phase",
    "Position",
    "Refused",
    "Settings",
    "Skep",
    "Straw",
    "Swarm",
    "World",
    "chart",
    "counted",
    "describe_time",
    "hive_info",
    "moment",
    "run_command",
    "swarm_info",
]
