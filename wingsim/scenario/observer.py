from dataclasses import dataclass, field

from wingsim.game.records import Effect, Event, Record


@dataclass
class ScenarioObserver:
    """Keeps all that a game reports."""

    events: list[Event] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    """Events and effects together, in order."""

    def on_event_processing(self, event: Event) -> None:
        self.events.append(event)
        self.records.append(event)

    def on_effect_applied(self, effect: Effect) -> None:
        self.effects.append(effect)
        self.records.append(effect)
