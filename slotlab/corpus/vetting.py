"""Setting aside the files that are not English dialogue, each judged by itself."""

from slotlab.corpus.english import foreign_language, language_of
from slotlab.corpus.options import AmbiguousCorpus, NotDialogue, flag
from slotlab.corpus.plausibility import fault
from slotlab.corpus.reading import SMALL_SHARE, Reading
from slotlab.corpus.speakers import role_of
from slotlab.errors import CorpusError

_SAMPLE = 200


def set_aside_foreign(reading: Reading) -> None:
    """Raises if no file is left."""
    if reading.options.any_language:
        return
    languages: dict[str, str | None] = {}
    unclear: list[str] = []
    for transcript in reading.transcripts:
        texts = _sample([said.text for turns in transcript.dialogues.values() for said in turns])
        languages[transcript.name] = language_of(texts)
        unclear += [] if languages[transcript.name] else texts
    # Files that say too little to be judged alone are judged together.
    of_the_rest = foreign_language(_sample(unclear))
    reasons = {
        name: f"the transcripts are not in English (they seem to be in {language or of_the_rest!r}), "
        f"and slotlab's models know only English. Use {flag('any_language')} to read them anyway."
        for name, language in languages.items()
        if (language or of_the_rest or "en") != "en"
    }
    if len(reasons) == len(reading.transcripts):
        name = reading.transcripts[0].name
        raise CorpusError(f"{name}: {reasons[name]}")
    reading.drop(reasons)


def set_aside_implausible(reading: Reading) -> AmbiguousCorpus | None:
    """Small files that are not dialogue are skipped. About more than that, the question is returned."""
    if reading.options.as_is:
        return None
    faults = {}
    for transcript in reading.transcripts:
        said = (said for turns in transcript.dialogues.values() for said in turns)
        # A bot's turns may well be JSON or markup; slots come from the customer's.
        if found := fault(_sample([turn.text for turn in said if role_of(turn.label) != "agent"])):
            faults[transcript] = f"Most turns {found}"
    if sum(each.turns for each in faults) > SMALL_SHARE * sum(each.turns for each in reading.transcripts):
        worst = max(faults, key=lambda transcript: transcript.turns)
        reading.excerpt = worst.excerpt
        others = (header for header in worst.headers if header != worst.columns.get("text_column"))
        return NotDialogue(worst.name, faults[worst], tuple(dict.fromkeys(others)))
    reading.drop(
        {each.name: f"not dialogue. {why}. Use {flag('as_is')} to read it." for each, why in faults.items()}
    )
    return None


def _sample(texts: list[str]) -> list[str]:
    """Spread over the whole file. An odd step meets both sides of alternating turns."""
    return texts[:: len(texts) // _SAMPLE | 1]
