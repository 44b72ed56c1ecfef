"""What a corpus's episodes show of how agents deal with each intent."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

from slotlab.induction.flows.episodes import Episode
from slotlab.induction.flows.forms import Field, derive_form, find_stand_ins
from slotlab.induction.flows.transitions import Chart, Pair, draw_chart, find_customs
from slotlab.relations.asking import find_fallbacks, find_orders
from slotlab.relations.findings import Finding


class Conduct:
    """Everything here goes by id, and so outlasts a rename. Each part is computed when first asked for."""

    def __init__(self, episodes: list[Episode]) -> None:
        self.episodes = episodes
        self.chart, self.form, self.asking = cache(self._chart), cache(self._form), cache(self._asking)

    def episodes_with(self, intent: str) -> list[Episode]:
        return self._by_intent.get(intent, [])

    def _chart(self, intent: str, detail: int) -> Chart:
        return draw_chart(self.episodes_with(intent), detail, self._customs)

    def _form(self, intent: str) -> list[Field]:
        """As it is before the designer's edits."""
        return derive_form(self.episodes_with(intent), self._stand_ins)

    def _asking(self, ranges: Sequence[tuple[str, str]]) -> tuple[Finding, ...]:
        """The relations that rest on agents' questions."""
        return *find_fallbacks(self.episodes, self._stand_ins), *find_orders(self.episodes, ranges)

    @cached_property
    def _stand_ins(self) -> dict[str, list[str]]:
        return find_stand_ins(self.episodes)

    @cached_property
    def _customs(self) -> frozenset[Pair]:
        return find_customs(self.episodes)

    @cached_property
    def _by_intent(self) -> dict[str, list[Episode]]:
        episodes = defaultdict(list)
        for episode in self.episodes:
            episodes[episode.intent].append(episode)
        return episodes
