"""A draft's relations: what the transcripts show, with the designer's verdicts laid over it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from slotlab.curation.state import Link
from slotlab.graphs.evidence import linked
from slotlab.graphs.links import DIALOGUE_LINKS, SIBLING
from slotlab.ontology.build import DIGITS
from slotlab.ontology.schema import Relation, ValuePair
from slotlab.ranking.rank import Ranking
from slotlab.relations.findings import MIN_DIALOGUES, Finding
from slotlab.relations.given import cases_between
from slotlab.relations.rank import WEIGHTS, one_a_pair, scored
from slotlab.relations.together import find_ranges
from slotlab.relations.wording import sentence, stated

if TYPE_CHECKING:
    from slotlab.ontology.draft import Draft


class _Dependency(NamedTuple):
    type: str
    times: int
    via: str | None


@dataclass(frozen=True, eq=False)
class Relations:
    """Ends go by id here, and by name only in what `records` gives."""

    draft: "Draft"

    @cached_property
    def of_users(self) -> list[Finding]:
        """Those that need no intents or steps."""
        structure = self.draft.structure
        return one_a_pair([*find_ranges(structure.given, self.draft.kept), *structure.findings])

    @cached_property
    def of_both_sides(self) -> list[Finding]:
        ranges = tuple((one.head, one.dependent) for one in self.of_users if one.kind == "range")
        asked = self.draft.design.conduct.asking(ranges)
        mentioned = self.draft.graphs.semantic.nodes
        return one_a_pair(
            [*self.of_users, *(one for one in asked if one.head in mentioned and one.dependent in mentioned)]
        )

    def records(self, ranking: Ranking, names: Mapping[str, str], agents: bool) -> tuple[Relation, ...]:
        """Those among the slots and concepts in `names`, without dropped ones and with all kept ones."""
        proposed = self._proposed(ranking, names, agents)
        verdicts, records = self.draft.curation.links, []
        unmatched = dict(verdicts)
        for relation in proposed:
            aliases = self._aliases(relation)
            own = [keep for link, keep in verdicts.items() if link in aliases]
            unmatched = {link: keep for link, keep in unmatched.items() if link not in aliases}
            if not own or own[-1]:  # The latest verdict holds.
                records.append(relation.model_copy(update={"status": "accepted"}) if own else relation)
        records += [self._added(*link) for link, keep in unmatched.items() if keep]
        return tuple(_named(one, names) for one in records if one.head in names and one.dependent in names)

    def cases(self, head: str, type: str, dependent: str) -> pd.DataFrame:
        """Where a relation of some kind holds, or a link of some type is made, in `CASE_COLUMNS`."""
        if type in WEIGHTS:
            findings = self.of_both_sides if type in ("instead_of", "asked_before") else self.of_users
            for found in findings:
                if (found.head, found.kind, found.dependent) == (head, type, dependent):
                    return found.cases
        return self._linked(head, type, dependent)

    def _proposed(self, ranking: Ranking, names: Mapping[str, str], agents: bool) -> list[Relation]:
        if not self.draft.graphs.relates_slots:  # The paper's relations are the edges of the semantic graph.
            return [Relation.model_validate(edge) for edge in ranking.relations.to_dict("records")]
        findings = self.of_both_sides if agents else self.of_users
        findings = [one for one in findings if one.head in names and one.dependent in names]
        scores = scored(findings, ranking.scores, names)
        return [self._record(found, score, names) for found, score in scores.items()]

    def _record(self, found: Finding, score: float, names: Mapping[str, str]) -> Relation:
        dependency = self._dependencies.get((found.head, found.dependent))
        if dependency is None or dependency.times < MIN_DIALOGUES:
            dependency = _Dependency(found.kind, 0, None)
        return Relation(
            head=found.head,
            type=dependency.type,
            dependent=found.dependent,
            score=score,
            kind=found.kind,
            sentence=stated(found, names[found.head], names[found.dependent]),
            count=len(found.cases),
            occasions=found.occasions,
            support=found.dialogues,
            lift=round(found.lift, 2),
            pairs=tuple(ValuePair(head=a, dependent=b, count=count) for (a, b), count in found.pairs.items()),
            via=dependency.via,
        )

    def _added(self, head: str, type: str, dependent: str) -> Relation:
        """One that the designer keeps although it is not proposed."""
        cases = self._linked(head, type, dependent)
        return Relation(
            head=head,
            type=type,
            dependent=dependent,
            score=0,
            kind=next((kind for kind in WEIGHTS if kind == type), "other"),
            count=len(cases),
            support=cases["dialogue"].nunique(),
            status="accepted",
        )

    def _aliases(self, relation: Relation) -> set[Link]:
        """What an edit may call it: by its kind, or by the dependency between its ends either way."""
        forth, back = (relation.head, relation.dependent), (relation.dependent, relation.head)
        aliases = {(relation.head, relation.link, relation.dependent)}
        if relation.kind == "given_with":
            aliases.add((relation.dependent, relation.kind, relation.head))
        if relation.kind != "other":
            linked_ends = self._dependencies.keys() & {forth, back}
            aliases |= {(head, self._dependencies[head, tail].type, tail) for head, tail in linked_ends}
        return aliases

    def _linked(self, head: str, type: str, dependent: str) -> pd.DataFrame:
        return cases_between(self.draft.graphs, *linked(self.draft.graphs, head, dependent, type).T)

    @cached_property
    def _dependencies(self) -> dict[tuple[str, str], _Dependency]:
        """The commonest from each head to each dependent. Siblings count both ways."""
        graphs = self.draft.graphs
        triples, ids = graphs.semantic.triples, graphs.semantic.nodes.tolist()
        triples = triples[~triples["type"].isin(DIALOGUE_LINKS)].sort_values("count", kind="stable")
        shared = {(head, other): via for head, other, via in graphs.shared_words.to_numpy(object).tolist()}
        found = {}
        for head, dependent, type, count in triples[["head", "dependent", "type", "count"]].to_numpy(object):
            ends = ids[head], ids[dependent]
            found[ends] = _Dependency(type, count, shared.get(ends) if type == SIBLING else None)
            if type == SIBLING:
                found[ends[::-1]] = found[ends]
        return found


def _named(relation: Relation, names: Mapping[str, str]) -> Relation:
    head, dependent = names[relation.head], names[relation.dependent]
    said = relation.sentence or sentence(head, relation.link, dependent, is_typed=not relation.count)
    return relation.model_copy(
        update={
            "head": head,
            "dependent": dependent,
            "sentence": said,
            "score": round(relation.score, DIGITS),
        }
    )
