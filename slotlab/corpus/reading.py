"""Reading every file with the reader for its format, so that one bad file does not cost the rest."""

import codecs
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from slotlab.corpus.files import File, list_files
from slotlab.corpus.formats import FORMATS
from slotlab.corpus.limits import LimitError
from slotlab.corpus.model import Skipped
from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.sessions import drop_snapshots, gather_sessions
from slotlab.corpus.source import Source
from slotlab.corpus.tables.unread import account_for_words
from slotlab.corpus.transcript import Excerpt, Transcript
from slotlab.errors import CorpusError
from slotlab.progress import Progress

SMALL_SHARE = 0.2
"""An unclear file with less than this share of the bytes is skipped and reported, not asked about."""
_WRONG_SHAPE = (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError)


class Reading:
    """The transcripts in some files, and the files that gave none."""

    def __init__(self, options: ReadOptions, verbatim: bool = False) -> None:
        self.options = options
        self.verbatim = verbatim
        self.transcripts: list[Transcript] = []
        self.failures: list[tuple[str, CorpusError]] = []
        self.headers: dict[str, None] = {}
        """Every column seen, in order, even in a file that raised a question."""
        self.excerpt: Excerpt | None = None
        """Of the table that raised a question, or else of the first."""
        self.given: dict[str, Path] = {}
        """For each file's name, the path under which it was found."""
        self._turns = 0

    @property
    def skipped_files(self) -> list[Skipped]:
        return [
            Skipped(name, _without_name(name, str(error)).removesuffix(".")) for name, error in self.failures
        ]

    def read(self, paths: Sequence[str | Path], progress: Progress) -> None:
        """Raises if nothing can be read, a limit is passed, or a main file is ambiguous."""
        if not paths:
            raise CorpusError("No transcripts were given.")
        _check_encoding(self.options.encoding)
        with ExitStack() as stack:
            listed = list_files([Path(path) for path in paths], stack)
            files = [file for found in listed.values() for file in found]
            self.given = {file.name: path for path, found in listed.items() for file in found}
            small = SMALL_SHARE * sum(file.size for file in files if not file.problem)
            for done, file in enumerate(files):
                if done % 100 == 0:
                    progress("Reading", done, len(files))
                self._try_file(file, worth_asking=file.named and file.size >= small)
        if not self.transcripts:
            raise self._nothing_read(str(paths[0]))
        self._drop_strays({file.name for file in files if file.named})
        self._drop_unredacted()
        gather_sessions(self.transcripts)
        progress("Reading", len(files), len(files))

    def drop(self, reasons: dict[str, str]) -> None:
        """Skip the files of these names after all."""
        self.failures += [(name, CorpusError(reason)) for name, reason in reasons.items()]
        self.transcripts = [each for each in self.transcripts if each.name not in reasons]

    def _try_file(self, file: File, worth_asking: bool) -> None:
        try:
            transcript = self._read_file(file)
        except CorpusError as error:
            if isinstance(error, LimitError) or (worth_asking and isinstance(error, AmbiguousCorpus)):
                raise
            # A traceback would keep the file's bytes alive.
            error.__context__ = None
            self.failures.append((file.name, error.with_traceback(None)))
        else:
            self.transcripts.append(transcript)
            self._turns += transcript.turns

    def _read_file(self, file: File) -> Transcript:
        source = Source(file.name, file.read(), self.options.encoding)
        transcript = Transcript(source, self.options, self.verbatim, self._turns)
        if not source.data.strip(b" \t\r\n\0\xef\xbb\xbf\xfe\xff"):
            raise source.error("the file is empty.")
        try:
            transcript.format = next((name for name, form in FORMATS.items() if form.recognises(source)), "")
            source.line = 0
            if not transcript.format:
                raise source.error(
                    "not a format that slotlab reads. A list of utterances should end in .txt."
                )
            FORMATS[transcript.format].read(source, transcript)
        except AmbiguousCorpus:
            self.excerpt = transcript.excerpt
            raise
        except _WRONG_SHAPE as error:
            # JSON can hold anything anywhere; the readers state only what should be there.
            cause = f"{error} is missing" if isinstance(error, KeyError) else "a value is of the wrong kind"
            raise source.error(f"malformed {transcript.format or 'content'}: {cause}.") from None
        finally:
            self.headers |= dict.fromkeys(transcript.headers)
        if source.lines_without_json:
            source.line = 0
            transcript.skip("a line of the log without JSON", source.lines_without_json)
        if not transcript.turns:
            reasons = "; ".join(f"{item.source}: {item.reason}" for item in transcript.skipped[:3])
            raise CorpusError(f"{file.name}: no turns" + (f" (skipped at {reasons})." if reasons else "."))
        self.excerpt = self.excerpt or transcript.excerpt
        source.line = 0
        account_for_words(transcript)
        drop_snapshots(transcript)
        transcript.close()
        return transcript

    def _nothing_read(self, path: str) -> CorpusError:
        errors = [error for _, error in self.failures]
        if not errors:
            return CorpusError(f"{path}: there are no files in it.")
        for error in errors:
            if len(errors) == 1 or isinstance(error, AmbiguousCorpus):
                return error
        return CorpusError(
            f"None of the {len(errors):,} files can be read. " + " ".join(map(str, errors[:3]))
        )

    def _drop_strays(self, named: set[str]) -> None:
        """Notes and manifests lie beside transcripts, and would pass for lists of utterances."""
        if not all(transcript.doubtful for transcript in self.transcripts):
            reason = "no speakers or known columns, unlike the other files. Give it by name to have it read."
            self._drop(lambda transcript: transcript.doubtful and transcript.name not in named, reason)

    def _drop_unredacted(self) -> None:
        redacted = {transcript.contact for transcript in self.transcripts if transcript.redacted} - {None}
        reason = "its redacted copy is read instead."
        self._drop(lambda transcript: not transcript.redacted and transcript.contact in redacted, reason)

    def _drop(self, unwanted: Callable[[Transcript], bool], reason: str) -> None:
        self.drop({each.name: reason for each in self.transcripts if unwanted(each)})


def _check_encoding(encoding: str | None) -> None:
    try:
        codecs.lookup(encoding or "utf-8")
    except LookupError:
        raise CorpusError(f"There is no encoding {encoding!r}. Try utf-8, utf-16-le or cp1250.") from None


def _without_name(name: str, message: str) -> str:
    """The message "calls.csv:7: cause" as "line 7: cause"."""
    rest = message.removeprefix(name)
    return f"line {rest[1:]}" if rest[:1] == ":" and rest[1:2].isdigit() else rest.lstrip(": ")
