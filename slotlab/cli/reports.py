"""Results in a few lines of plain text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from slotlab.cli.console import table
from slotlab.text import counted, listed, one_line

if TYPE_CHECKING:
    from slotlab.evaluation.evaluate import Evaluation
    from slotlab.importers.review import Review
    from slotlab.importers.seeds import Additions
    from slotlab.ontology.changes import Changes
    from slotlab.ontology.dialogues import Dialogue
    from slotlab.project import Project

_MOST_SLOTS = 15


def project_report(project: "Project", everything: bool = False) -> Iterator[str]:
    """The top slots. Their values may be personal data and are left out, since output gets logged."""
    summary, settings, coverage = project.summary(), project.settings, project.evidence().coverage()
    slots = project.draft().outline(settings).slots
    shown = slots if everything else slots[:_MOST_SLOTS]
    yield (
        f"{len(slots)} slots from {summary.user_turns:,} user turns in {summary.dialogues:,} dialogues; "
        f"they cover {coverage.share:.0%} of the turns."
    )
    yield (
        f"Candidates: {settings.candidates}. Walk: {settings.walk}. Weighting: {settings.weighting}. "
        f"Alpha: {settings.alpha}. Top N: {settings.top_n}. Edits: {summary.edits}.\n"
    )
    rows = (
        (slot.name, slot.kind, f"{slot.score:.3f}", f"{slot.count:,}", f"{slot.dialogues:,}")
        for slot in shown
    )
    yield table(("slot", "kind", "score", "mentions", "dialogues"), rows)
    if len(shown) < len(slots):
        yield f"... and {len(slots) - len(shown)} more."
    if stale := [problem for entry in project.stale_edits() for problem in entry.problems]:
        yield "\nEdits that no longer apply (they stay in the project):"
        yield from (f"  {problem}" for problem in stale)


def intents_report(project: "Project") -> Iterator[str]:
    """Why customers get in touch. Descriptions quote their words and are left out, as values are."""
    intents, uncovered = project.intent_evidence().intents, project.draft().uncovered
    reasons = [intent for intent in intents if not intent.general]
    yield (
        f"{counted(len(reasons), 'reason')} for getting in touch; "
        f"{uncovered.share:.0%} of dialogues have a request that none covers.\n"
    )
    if intents:
        rows = ((one.name, one.topic, f"{one.share:.1%}", f"{one.dialogues:,}") for one in intents)
        yield table(("intent", "topic", "share", "dialogues"), rows) + "\n"


def update_report(project: "Project") -> Iterator[str]:
    yield from project_report(project)
    if changes := project.changes():
        yield from changes_report(changes)


def changes_report(changes: "Changes") -> Iterator[str]:
    yield f"\n{changes.cause}"
    for change, heading in (("new", "New slots"), ("gone", "Slots that are gone")):
        if names := [slot.name for slot in changes.slots if slot.change == change]:
            yield f"{heading}: {_some(names)}"
    if grown := [
        f"{slot.name} +{len(slot.new_values)}"
        for slot in changes.slots
        if slot.new_values and slot.rank_before
    ]:
        yield f"New values: {_some(grown)}"
    for trend in ("new", "growing", "shrinking"):
        if moved := [intent for intent in changes.intents if intent.change == trend]:
            shares = [f"{one.name} ({one.share_before:.0%} to {one.share_added:.0%})" for one in moved]
            yield f"{trend.capitalize()} intents: {_some(shares)}"


def corpus_report(summary: Mapping[str, Any]) -> Iterator[str]:
    counts = ("files", "dialogues", "user_turns", "agent_turns")
    yield table([name.replace("_", " ") for name in counts], [[f"{summary[name]:,}" for name in counts]])
    if formats := summary.get("formats"):
        yield "\n" + table(("format", "files"), formats.items())
    if columns := summary.get("columns"):
        yield "\n" + table(
            ("read as", "column"),
            ((name.removesuffix("_column"), column) for name, column in columns.items()),
        )
    if speakers := summary.get("speakers"):
        rows = (
            (one["label"], one["role"] or "skipped", f"{one['turns']:,}") for one in speakers[:_MOST_SLOTS]
        )
        yield "\n" + table(("speaker", "role", "turns"), rows)
    if skipped := summary["skipped"]:
        yield "\n" + table(
            ("skipped", "in", "because"), ((one["count"], one["source"], one["reason"]) for one in skipped)
        )


def additions_report(additions: "Additions") -> Iterator[str]:
    yield f"\nWhat the transcripts add to {additions.source}:"
    yield f"New slots: {_some([slot.name for slot in additions.new_slots])}"
    for slot in additions.known_slots:
        if slot.new_values:
            yield f"New values of {slot.name}: {len(slot.new_values):,}"
    yield f"Slots that no one mentions: {_some(additions.unseen_slots)}"
    if additions.intents:
        lacking = [f"{one.name} ({one.share:.0%})" for one in additions.intents if not one.seed_name]
        yield f"Intents that it lacks: {_some(lacking)}"
        yield f"Intents that no one has: {_some(additions.unseen_intents)}"


def review_report(review: "Review", preview: bool) -> Iterator[str]:
    if review.is_foreign:
        yield "The sheet seems to be another project's."
    yield from (f"{'Would apply' if preview else 'Applied'}: {change}" for change in review.holding)
    yield from review.refusals()
    if not review.holding and not review.refused:
        yield "The sheet changes nothing."


def evaluation_report(evaluation: "Evaluation") -> Iterator[str]:
    figures = evaluation.table().dropna(axis="columns", how="all")
    alphas = {row: own["alpha"] if own["walk"] != "none" else "-" for row, own in evaluation.settings.items()}
    rows = (
        (label, *(f"{figure:.1f}" for figure in row), alphas[str(label)], evaluation.turns)
        for label, row in figures.iterrows()
    )
    yield table(("setting", *figures.columns, "alpha", "labelled turns"), rows)
    yield "\n" + table(("slot", "counts as"), evaluation.mapping.items())


def _some(names: Sequence[str]) -> str:
    return listed(names, _MOST_SLOTS) or "none"


def replay_report(dialogues: "Sequence[Dialogue]") -> Iterator[str]:
    asked = [dialogue for dialogue in dialogues if dialogue.has_request]
    for dialogue in asked:
        for number, turn in [(at, turn) for at, turn in enumerate(dialogue.turns, 1) if turn.loss][:1]:
            yield f"{one_line(dialogue.id)}, turn {number}: {turn.loss}"
    covered = sum(not dialogue.losses for dialogue in asked)
    share = f" ({covered / len(asked):.0%})" if asked else ""
    yield f"The design covers {covered:,} of {counted(len(asked), 'dialogue')} with a request{share}."
