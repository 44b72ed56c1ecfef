"""What a designer can say about transcripts, and the question put when they must."""

from dataclasses import dataclass, fields

from slotlab.errors import CorpusError


@dataclass(frozen=True)
class ReadOptions:
    """Choices that override what is recognised. Each has a flag: `text_column` is `--text-column`.

    Columns are the headers of a table or the keys of JSON, nested ones with dots between.
    Letter case never matters, and "" means that there is no such column.
    """

    text_column: str | None = None
    speaker_column: str | None = None
    dialogue_column: str | None = None
    order_column: str | None = None
    intent_column: str | None = None
    agent_column: str | None = None
    """The agent's words, in a table with both sides of an exchange on each row."""
    customer: tuple[str, ...] = ()
    """Speaker labels of the customer. Unrecognised speakers who talk to them are then agents."""
    agent: tuple[str, ...] = ()
    """Speaker labels of agents. The one unrecognised speaker who talks to them is then the customer."""
    separator: str | None = None
    """How the line between two dialogues of a text file begins; "" for a blank line."""
    encoding: str | None = None
    any_language: bool = False
    """Read transcripts that do not seem to be in English."""
    as_is: bool = False
    """Read files even if what they give does not look like dialogue."""

    def __post_init__(self) -> None:
        for side in ("customer", "agent"):
            labels = getattr(self, side)
            object.__setattr__(self, side, (labels,) if isinstance(labels, str) else tuple(labels))


COLUMN_OPTIONS = tuple(field.name for field in fields(ReadOptions) if field.name.endswith("_column"))


def flag(option: str) -> str:
    """The command line's name for a field of `ReadOptions`."""
    return "--" + option.replace("_", "-")


class AmbiguousCorpus(CorpusError):  # noqa: N818 - a question rather than a fault
    """Reading can go on once the field `option` of `ReadOptions` is set to one of `choices`."""

    def __init__(self, place: str, question: str, option: str, choices: tuple[str, ...]) -> None:
        self.question = question
        self.option = option
        self.choices = choices
        super().__init__(f"{place}: {question} {self._remedy()}")

    def _remedy(self) -> str:
        listed = ", ".join(map(repr, self.choices[:12])) + (", ..." if len(self.choices) > 12 else "")
        return f"Choose with {flag(self.option)}: {listed}."


class NotDialogue(AmbiguousCorpus):
    """What was read does not look like dialogue. `as_is` reads it anyway; another column may put it right."""

    def __init__(self, place: str, why: str, columns: tuple[str, ...], option: str = "text_column") -> None:
        question = f"As read, this does not look like dialogue. {why}."
        super().__init__(place, question, option if columns else "as_is", columns)

    def _remedy(self) -> str:
        anyway = f"{flag('as_is')} reads it anyway."
        return f"{super()._remedy()} Or {anyway}" if self.choices else f"Check the file, or {anyway}"
