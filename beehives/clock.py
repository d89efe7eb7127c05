"""Game time, in whole minutes since day 1 at 00:00."""

from beehives.refusal import require_within

HOUR = 60
DAY = 24 * HOUR
LAST_DAY = 40_000
END_OF_TIME = LAST_DAY * DAY
"""The first minute that the clock cannot reach."""

WINDOW_OPENS = 8 * HOUR
WINDOW_CLOSES = 12 * HOUR


def moment(day: int, hour: int, minute: int) -> int:
    require_within("the day", day, 1, LAST_DAY)
    require_within("the hour", hour, 0, 23)
    require_within("the minute", minute, 0, 59)
    return (day - 1) * DAY + hour * HOUR + minute


def describe_time(time: int) -> str:
    return f"day {time // DAY + 1} at {time % DAY // HOUR:02}:{time % HOUR:02}"


def next_midnight(time: int) -> int:
    return (time // DAY + 1) * DAY


def full_hour_after(time: int, hours: int) -> int:
    """When the clock will have moved onto that many more full hours."""
    return (time // HOUR + hours) * HOUR


def first_in_window(time: int) -> int:
    """The first minute from `time` on that lies in a morning's swarm window."""
    if time % DAY >= WINDOW_CLOSES:
        time = next_midnight(time)
    return max(time, time - time % DAY + WINDOW_OPENS)
