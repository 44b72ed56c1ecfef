"""A draft's relations: what the transcripts show, with the designer's verdicts laid over it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

import pandas as pd

from slotlab.curation.state import Link
from slotlab.graphs.evidence import linked
from slotlab.graphs.links import DIALOGUE_LINKS, SIBLING
from slotlab.kinds import RelationKind
from slotlab.ontology.build import DIGITS
from slotlab.ontology.schema import Relation, ValuePair
from slotlab.ranking.rank import Ranking
from slotlab.relations.asking import find_fallbacks, find_orders
from slotlab.relations.findings import MIN_DIALOGUES, Finding
from slotlab.relations.given import cases_between
from slotlab.relations.rank import WEIGHTS, one_a_pair, scored
from slotlab.relations.together import find_ranges
from slotlab.relations.wording import sentence

if TYPE_CHECKING:
    from slotlab.ontology.draft import Draft

_UNDIRECTED = (SIBLING, "given_with")


@dataclass(frozen=True, eq=False)
class Relations:
    """Ends go by id here, and by name in the records that it gives."""

    draft: "Draft"

    @cached_property
    def of_users(self) -> list[Finding]:
        """Those that need no intents or steps."""
        structure = self.draft.structure
        return one_a_pair([*find_ranges(structure.given, self.draft.kept), *structure.findings])

    @cached_property
    def of_both_sides(self) -> list[Finding]:
        episodes = self.draft.design.episodes
        asked = (*find_fallbacks(episodes), *find_orders(episodes))
        mentioned = self.draft.graphs.semantic.nodes
        return one_a_pair(
            [*self.of_users, *(one for one in asked if one.head in mentioned and one.dependent in mentioned)]
        )

    def records(self, ranking: Ranking, names: Mapping[str, str], agents: bool) -> tuple[Relation, ...]:
        """Those among the slots and concepts in `names`, without dropped ones and with all kept ones."""
        found = (
            self._found(ranking, names, agents) if self.draft.graphs.relates_slots else _published(ranking)
        )
        verdicts, records = self.draft.curation.links, []
        unmatched = dict(verdicts)
        for aliases, relation in found:
            # Of several verdicts on one relation, the latest holds.
            own = [keep for link, keep in verdicts.items() if link in aliases]
            for link in aliases:
                unmatched.pop(link, None)
            if not own or own[-1]:
                records.append(relation | {"status": "accepted" if own else "proposed"})
        records += [self._added(*link) for link, keep in unmatched.items() if keep]
        return tuple(
            _named(one, names) for one in records if one["head"] in names and one["dependent"] in names
        )

    def cases(self, head: str, type: str, dependent: str) -> pd.DataFrame:
        """Where a relation of some kind holds, or a link of some type is made, in `CASE_COLUMNS`."""
        if type in WEIGHTS:
            findings = self.of_both_sides if type in ("instead_of", "asked_before") else self.of_users
            for found in findings:
                if (found.head, found.kind, found.dependent) == (head, type, dependent):
                    return found.cases
        return self._linked(head, type, dependent)

    def _found(
        self, ranking: Ranking, names: Mapping[str, str], agents: bool
    ) -> Iterator[tuple[set[Link], dict[str, Any]]]:
        """Each relation's fields, after the links by which an edit may refer to it."""
        findings = self.of_both_sides if agents else self.of_users
        findings = [one for one in findings if one.head in names and one.dependent in names]
        for found, score in scored(findings, ranking.scores, names).items():
            ends = found.head, found.dependent
            type, times, via = self._dependencies.get(ends, (found.kind, 0, None))
            aliases = {(found.head, name, found.dependent) for name in (found.kind, type)}
            aliases |= {link[::-1] for link in aliases if link[1] in _UNDIRECTED}
            detail = {"type": type, "via": via} if times >= MIN_DIALOGUES else {"type": found.kind}
            yield (
                aliases,
                {
                    "head": found.head,
                    "dependent": found.dependent,
                    "kind": found.kind,
                    "score": score,
                    "count": len(found.cases),
                    "occasions": found.occasions,
                    "support": found.dialogues,
                    "lift": round(found.lift, 2),
                    "pairs": tuple(
                        ValuePair(head=a, dependent=b, count=count) for a, b, count in found.pairs
                    ),
                    **detail,
                },
            )

    def _added(self, head: str, type: str, dependent: str) -> dict[str, Any]:
        """One that the designer keeps although it is not proposed."""
        cases = self._linked(head, type, dependent)
        return {
            "head": head,
            "type": type,
            "dependent": dependent,
            "kind": cast(RelationKind, type) if type in WEIGHTS else "other",
            "score": 0.0,
            "count": len(cases),
            "support": cases["dialogue"].nunique(),
            "status": "accepted",
        }

    def _linked(self, head: str, type: str, dependent: str) -> pd.DataFrame:
        return cases_between(self.draft.graphs, *linked(self.draft.graphs, head, dependent, type).T)

    @cached_property
    def _dependencies(self) -> dict[tuple[str, str], tuple[str, int, str | None]]:
        """For each head and dependent: their commonest type of dependency, its count, and its shared word."""
        graphs = self.draft.graphs
        triples, ids = graphs.semantic.triples, graphs.semantic.nodes.tolist()
        triples = triples[~triples["type"].isin(DIALOGUE_LINKS)].sort_values("count", kind="stable")
        shared = {(head, other): via for head, other, via in graphs.shared_words.to_numpy(object).tolist()}
        found = {}
        for head, dependent, type, count in triples[["head", "dependent", "type", "count"]].to_numpy(object):
            ends = ids[head], ids[dependent]
            found[ends] = type, count, shared.get(ends) if type == SIBLING else None
            if type == SIBLING:
                found[ends[::-1]] = found[ends]
        return found


def _published(ranking: Ranking) -> Iterator[tuple[set[Link], dict[str, Any]]]:
    """The paper's relations are the edges of the semantic graph."""
    for edge in ranking.relations[["head", "type", "dependent", "score", "count"]].to_dict("records"):
        yield {(edge["head"], edge["type"], edge["dependent"])}, cast(dict[str, Any], edge)


def _named(fields: dict[str, Any], names: Mapping[str, str]) -> Relation:
    named = {"head": names[fields["head"]], "dependent": names[fields["dependent"]]}
    relation = Relation.model_validate(fields | named | {"score": round(fields["score"], DIGITS)})
    said = sentence(relation.head, relation.link, relation.dependent, is_typed=not relation.count)
    return relation.model_copy(update={"sentence": said})
