"""One file's content, as lines or as JSON records, and the place in it that a reader has reached."""

import io
import json
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from slotlab.corpus import limits
from slotlab.corpus.text.stamps import STAMP
from slotlab.errors import CorpusError
from slotlab.lazy import lazy_pattern

_HEAD = 65_536
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""Those of English text. Among all others, a lone pound sign would pass for Greek."""
_ASSIGNMENT = r"(?:(?:var |let |const )?[\w.]+ ?= ?(?=[\[{]))?"
"""Archives that a browser shows keep their JSON in a script."""
_JSON_START = re.compile(_ASSIGNMENT + r'(?:\{\s*["}]|\[\s*(?:\{\s*["}]|\[\s*[\["{]|"|\]\s*$))')
_LOGGED = lazy_pattern(rf'\[?{STAMP}(?P<rest>[^{{"]{{0,200}})(?P<json>\{{".*\}})')
_PAIR = re.compile(r'([\w.-]+)=("(?:[^"\\]|\\.)*"|[^\s"]*)(?: +|$)')
_PAIRS = re.compile(rf'[^="]{{0,80}}?(?P<pairs>(?:{_PAIR.pattern}){{3,}}+)')
_LOGGED_LINES = 50
_LOGGED_SHARE = 0.6
"""Above half, since a bot's turns in a chat log may be JSON."""
_BETWEEN = re.compile(r"[\s;]*" + _ASSIGNMENT)
_DECODER = json.JSONDecoder()


class Source:
    """A file on disk or in a zip."""

    def __init__(self, name: str, data: bytes, encoding: str | None = None) -> None:
        self.name = name
        self.suffix = PurePosixPath(name).suffix.lower()
        self.data = data
        self.part = name
        """The file, or the sheet of it that is being read."""
        self.line = 0
        """The line, row or array item that is being read; 0 for the file as a whole."""
        self.lines_without_json = 0
        self._given_encoding = encoding
        self._place_format = "{}:{}"
        starts = range(0, len(data) - limits.DOCUMENT_BYTES, limits.DOCUMENT_BYTES // 8)
        if any(data.find(b"\n", at, at + limits.DOCUMENT_BYTES) < 0 for at in starts):
            raise self.error(f"a line is past the limit of {limits.megabytes(limits.DOCUMENT_BYTES)}.")

    @property
    def place(self) -> str:
        return self._place_format.format(self.part, self.line) if self.line else self.part

    def error(self, cause: str) -> CorpusError:
        return CorpusError(f"{self.place}: {cause}")

    @cached_property
    def head(self) -> str:
        """The start of the text, by which formats are recognised."""
        return self._stream().read(_HEAD).lstrip()

    def text(self) -> str:
        """The whole text, for a parser that cannot work line by line."""
        self.check_size()
        return self._stream().read()

    def check_size(self) -> None:
        if len(self.data) > limits.DOCUMENT_BYTES:
            limit = limits.megabytes(limits.DOCUMENT_BYTES)
            raise self.error(f"past the limit of {limit} for a file that is parsed whole. Split it.")

    def lines(self) -> Iterator[str]:
        """Each line, ending in "\\n" whatever the file uses."""
        if len(self.data) > limits.TURNS and self.data.count(b"\n") + self.data.count(b"\r") > limits.TURNS:
            # Counting takes a moment, where reading up to the limit would take a while.
            filled = islice(filter(str.strip, self._stream()), limits.TURNS + 1)
            limits.check_turns(sum(1 for _ in filled), self.name, "turns or lines")
        return self._stream()

    def check_turns(self, mark: str) -> None:
        """Refuse at once a file in which `mark`, which comes once a turn, comes too often."""
        limits.check_turns(self.data.count(mark.encode()), self.name)

    def check_values(self, *marks: bytes) -> None:
        """Refuse a document that would not fit in memory once parsed. One of `marks` precedes each value."""
        if sum(map(self.data.count, marks)) > limits.DOCUMENT_VALUES:
            limit = f"{limits.DOCUMENT_VALUES:,} values in one document"
            raise self.error(f"past the limit of {limit}. Split it, or write it as JSON Lines.")

    @property
    def is_json(self) -> bool:
        is_named = self.suffix in (".json", ".jsonl", ".ndjson")
        return is_named or bool(_JSON_START.match(self.head)) or self._is_json_log

    @cached_property
    def _is_json_log(self) -> bool:
        """Whether most lines are a JSON object behind a logger's time stamp, or pairs of key=value."""
        if self.suffix in (".csv", ".tsv") or _JSON_START.match(self.head):
            return False
        lines = list(islice(filter(None, map(str.strip, self.head.split("\n"))), _LOGGED_LINES))
        marked = (line for line in lines if '{"' in line or "=" in line)
        records = [line for line in marked if _LOGGED.fullmatch(line) or _PAIRS.fullmatch(line)]
        return len(records) > _LOGGED_SHARE * len(lines)

    @cached_property
    def is_json_lines(self) -> bool:
        if self._is_json_log:
            return True
        lines = list(islice(filter(str.strip, self._stream()), 2))
        if len(lines) < 2:
            return self.head.startswith("{") and self.suffix in (".jsonl", ".ndjson")
        first = lines[0].strip()
        if self.suffix in (".jsonl", ".ndjson") and first[0] + first[-1] in ("{}", "[]"):
            return True
        return len(first) > 1 and first[0] in "{[" and first[-1] != "," and lines[1][0] == first[0]

    @cached_property
    def first_records(self) -> list[Any]:
        """The first few JSON records; none if this is not JSON."""
        if not self.is_json:
            return []
        return list(islice(self._parse_lines(self._stream()) if self.is_json_lines else self.document, 200))

    @property
    def first_object(self) -> dict[str, Any]:
        """The first record if it is a JSON object, or else an empty one."""
        return self.first_records[0] if self.first_records and isinstance(self.first_records[0], dict) else {}

    def records(self) -> Iterator[Any]:
        """Each line of JSON Lines, each item of a JSON array, or a lone JSON object."""
        if self.is_json_lines:
            yield from self._parse_lines(self.lines())
            return
        limits.check_turns(len(self.document), self.name, "turns or records")
        self._place_format = "{} (item {})"
        for number, record in enumerate(self.document, 1):
            self.line = number if len(self.document) > 1 else 0
            yield record

    @cached_property
    def document(self) -> list[Any]:
        """The items of a JSON array, or the JSON values that follow one another in the file."""
        self.check_values(b",", b"[", b"{")
        text = self.text()
        values, at = [], 0
        while (space := _BETWEEN.match(text, at)) and space.end() < len(text):
            value, at = self._parse(text, space.end())
            values.append(value)
        return values[0] if len(values) == 1 and isinstance(values[0], list) else values

    def _parse_lines(self, lines: Iterator[str]) -> Iterator[Any]:
        self.lines_without_json = 0
        for self.line, line in enumerate(lines, 1):
            # Files that were joined end to end have a byte-order mark inside.
            if not (line := line.strip(" \t\n\ufeff")):
                continue
            if not self._is_json_log:
                yield self._parse_line(line, 0)
            elif logged := _LOGGED.fullmatch(line):
                # The speaker may be the logger's last word.
                around = {"logged as": "".join(logged["rest"].split()[-1:]).strip("[]:")}
                yield self._parse_line(line, logged.start("json")) | around
            elif logged := _PAIRS.fullmatch(line):
                pairs = _PAIR.findall(logged["pairs"])
                yield {key: self._parse(value, 0)[0] if value[:1] == '"' else value for key, value in pairs}
            else:
                self.lines_without_json += 1

    def _parse_line(self, line: str, start: int) -> Any:
        record, end = self._parse(line, start)
        if end < len(line):
            raise self.error(f"not valid JSON: extra text at column {end + 1}.")
        return record

    def _parse(self, text: str, start: int) -> tuple[Any, int]:
        try:
            return _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            self.line = self.line or error.lineno
            cause = error.msg.removesuffix(" at").lower()
            raise self.error(f"not valid JSON: {cause} at column {error.colno}.") from None
        except RecursionError:
            raise self.error("the JSON is nested too deeply, past the limit of about 1,000 levels.") from None

    @cached_property
    def _encoding(self) -> str:
        if self._given_encoding:
            return self._given_encoding
        import chardet

        found = chardet.detect(self.data, max_bytes=len(self.data) or 1, include_encodings=_ENCODINGS)
        encoding = found["encoding"]
        if not encoding:
            raise self.error("a binary file, not text. Export the transcripts as CSV, XLSX, JSON or text.")
        return encoding

    def _stream(self) -> io.TextIOWrapper:
        stream = io.TextIOWrapper(io.BytesIO(self.data), self._encoding, errors="replace")
        # Under a name such as utf-16-le, Python takes the byte-order mark for text.
        if self._given_encoding and stream.read(1) != "\ufeff":
            stream.seek(0)
        return stream
