"""The one check behind every reader: is a file English dialogue, and was it read as such?"""

from collections.abc import Sequence

from slotlab.corpus.faults import fault_of, sample
from slotlab.corpus.options import NotDialogue, flag
from slotlab.corpus.reading import SMALL_SHARE, Reading
from slotlab.corpus.speakers import Roles
from slotlab.corpus.text.language import language_of
from slotlab.corpus.transcript import Transcript
from slotlab.errors import CorpusError


def set_aside_foreign(reading: Reading) -> None:
    """Raises if no file is left."""
    if reading.options.any_language:
        return
    languages: dict[str, str | None] = {}
    unclear: list[str] = []
    for transcript in reading.transcripts:
        texts = sample([said.text for turns in transcript.dialogues.values() for said in turns])
        languages[transcript.name] = language_of(texts)
        unclear += [] if languages[transcript.name] else texts
    # Files that say too little to be judged alone are judged together.
    of_the_rest = language_of(sample(unclear))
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


def set_aside_misread(reading: Reading, files: Sequence[tuple[Transcript, Roles]]) -> NotDialogue | None:
    """Small files that seem misread are skipped. About more than that, the question is returned."""
    if reading.options.as_is:
        return None
    faults = {file[0]: fault for file in files if (fault := fault_of([file], among_others=len(files) > 1))}
    is_small = sum(each.turns for each in faults) <= SMALL_SHARE * sum(each.turns for each, _ in files)
    # In a folder with a file for each dialogue, no file alone may have enough signs.
    rest = [file for file in files if file[0] not in faults]
    if is_small and len(rest) > 1 and (fault := fault_of(rest)):
        faults, is_small = {rest[0][0]: fault}, False
    if is_small:
        remedy = f"Use {flag('as_is')} to read it."
        reading.drop({each.name: f"not dialogue. {fault.why}. {remedy}" for each, fault in faults.items()})
        return None
    worst = max(faults, key=lambda transcript: transcript.turns)
    why, option = faults[worst]
    reading.excerpt = worst.excerpt
    others = (header for header in worst.headers if option and header != worst.columns.get(option))
    return NotDialogue(worst.name, why, tuple(dict.fromkeys(others)), option)
