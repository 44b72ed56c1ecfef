"""Random changes to training turns, so that the tagger learns contexts and channels rather than values."""

import random
import re
from collections import defaultdict
from dataclasses import replace

from faker import Faker

from slotlab.corpus.masks import MASK
from slotlab.english.function_words import NUMBERS
from slotlab.names import spoken
from training.dialogues import Domain, Slot, Span
from training.tagger.dates import as_a_range, with_a_time
from training.tagger.examples import Example
from training.tagger.splicing import respanned, rewritten, spliced

_MASK_LABELS = {
    "person": ("NAME", "PERSON", "NAME", "FIRST_NAME", "PERSON_NAME"),
    "email": ("EMAIL", "EMAIL_ADDRESS"),
    "phone": ("PHONE", "PHONE_NUMBER", "NUMBER"),
    "place": ("ADDRESS", "LOCATION", "STREET_ADDRESS"),
    "pattern": ("NUMBER", "NUMBER", "ID", "CODE", "ALPHANUMERIC", "DIGITS"),
    "date": ("DATE",),
}
_FIRMS = ("ORG", "ORGANIZATION", "COMPANY", "BRAND", "ORG_NAME", "ENTITY")
_LINKS = ("URL", "LINK", "URI")
_BLANKS = ("[PII]", "****", "XXXX", "[REDACTED]")
_NOISES = (
    "um",
    "uh",
    "er",
    "like",
    "you know",
    "[noise]",
    "[inaudible]",
    "(laughs)",
    "hmm",
    "noise",
    "sorry",
)
_DIGIT_NAMES = {str(value): word for word, value in NUMBERS.items()}
_LOCALES = ("en_US", "en_GB", "en_IN", "de_DE", "fr_FR", "es_ES", "it_IT", "nl_NL", "pl_PL", "pt_BR", "tr_TR")


class Variation:
    def __init__(self, examples: list[Example], seed: int) -> None:
        self._random, self._faker = random.Random(seed), Faker(_LOCALES)
        self._faker.seed_instance(seed)
        values = defaultdict(set)
        self._turns: dict[Domain, list[Example]] = defaultdict(list)
        for example in examples:
            if example.speaker == "user" and example.spans is not None:
                self._turns[example.domain].append(example)
                for start, end, slot, asked in example.spans:
                    if not asked and not MASK.search(said := example.text[start:end]):
                        for key in (example.domain, slot.name), (slot.name, slot.kind), slot.kind:
                            values[key].update([said, *slot.values])
        self._values = {key: sorted(found) for key, found in values.items()}
        self._greetings = [one.text for one in examples if one.speaker == "agent" and one.act == "greet"]

    def __call__(self, example: Example) -> Example:
        if example.speaker == "user":
            example = self._in_other_company(example)
        if example.speaker == "user" and example.act == "answer" and example.spans and self._chance(0.06):
            example = self._as_a_form(example)
        if example.speaker == "user" and example.spans and example.domain.is_complete:
            example = self._with_a_list(self._asking_for_others(example))
        example = self.with_other_values(example)
        if example.speaker == "user" and example.spans and self._chance(0.4):
            example = with_a_time(as_a_range(example, self._random), self._random)
        return self._through_a_channel(example)

    def with_other_values(self, example: Example) -> Example:
        is_masked = self._chance(0.08)
        for at in range(len(example.spans or ())):
            start, end, slot, asked = example.spans[at]
            if not asked and not MASK.search(said := example.text[start:end]):
                words, slot = (
                    (self._mask(said, slot), slot) if is_masked else self._value(said, slot, example.domain)
                )
                example = respanned(example, at, words, [Span(0, len(words), slot)])
        return example

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _in_other_company(self, example: Example) -> Example:
        choose = self._random.choice
        if example.prompt and self._chance(0.1):
            example = replace(example, prompt="", prompted=())
        elif not example.prompt and example.act == "request" and self._chance(0.3):
            example = replace(example, prompt=choose(self._greetings))
        if example.spans is None or not self._chance(0.08):
            return example
        other = choose(self._turns[example.domain])
        if other.prompt and other.act == "answer":  # It would mean nothing without its own question.
            return example
        shift = len(example.text) + 1
        spans = (span._replace(start=span.start + shift, end=span.end + shift) for span in other.spans)
        act = "request" if "request" in (example.act, other.act) else None
        return replace(example, text=f"{example.text} {other.text}", spans=(*example.spans, *spans), act=act)

    def _as_a_form(self, example: Example) -> Example:
        """Answer with labelled values, as in "Name: Ann Lee, Email: ...": the labels ask for nothing."""
        others = [one for one in self._random.choices(self._turns[example.domain], k=6) if one.spans]
        said = {
            span.slot: one.text[span.start : span.end]
            for one in (example, *others)
            for span in one.spans
            if not span.asked
            and span.slot.name in example.domain.slots
            and (one is example or span.slot.personal)
        }
        text, spans = "", []
        mark, gap = (
            self._random.choice([": ", ": ", " ", " - ", " is "]),
            self._random.choice([" ", ", ", "\n"]),
        )
        for slot, words in self._random.sample(list(said.items()), len(said)):
            text += spoken(slot.name).capitalize() + mark
            spans.append(Span(len(text), len(text) + len(words), slot))
            text += words + gap
        return replace(example, text=text.rstrip(gap), spans=tuple(spans)) if spans else example

    def _asking_for_others(self, example: Example) -> Example:
        """Where a request names its slot, it may name any other: few slots are ever asked for."""
        for at in range(len(example.spans)):
            start, end, slot, asked = example.spans[at]
            names_it = f" {spoken(slot.name)}".endswith(f" {example.text[start:end].lower()}")
            if asked and names_it and self._chance(0.5):
                other = self._random.choice(list(example.domain.slots.values()))
                words = spoken(other.name)
                example = respanned(example, at, words, [Span(0, len(words), other, asked=True)])
        return example

    def _with_a_list(self, example: Example) -> Example:
        """Give several values for one: a value's place in a list makes it no other slot."""
        at = self._random.randrange(len(example.spans))
        _, _, slot, asked = example.spans[at]
        known = self._values.get((example.domain, slot.name), [])
        if (
            asked
            or slot.personal
            or slot.kind not in ("list", "text")
            or len(known) < 4
            or self._chance(0.93)
        ):
            return example
        values = self._random.sample(known, self._random.choice([2, 2, 3]))
        gaps = [", "] * (len(values) - 2) + [self._random.choice([" and ", " and ", " or ", ", "]), ""]
        words, spans = "", []
        for value, gap in zip(values, gaps, strict=True):
            spans.append(Span(len(words), len(words) + len(value), slot))
            words += value + gap
        return respanned(example, at, words, spans)

    def _with_clutter(self, example: Example) -> Example:
        """Add what fills no slot: a masked firm or link, or the notice of an attachment."""
        choose, text = self._random.choice, example.text
        firm, link = f"<{choose(_FIRMS)}>", f"<{choose(_LINKS)}>"
        owned = [word.end() for word in re.finditer(r"\b(?:my|the|your|an?) ", text, re.IGNORECASE)]
        owned = [at for at in owned if not any(span.start < at < span.end for span in example.spans or ())]
        if owned and self._chance(0.45):
            return spliced(example, at := choose(owned), at, f"{firm} ")
        file = self._faker.file_name(category=choose(["image", "image", "office"]))
        extra = choose(
            [
                firm,
                firm,
                link,
                link,
                self._faker.url(),
                file,
                self._faker.mime_type(choose(["image", "application"])),
            ]
        )
        if self._chance(0.15):
            return replace(example, text=extra, spans=example.spans and (), act=None)
        if extra == firm:
            extra = choose(["", "with ", "from ", "on ", "at ", "in "]) + firm
        end = len(text.rstrip(".?! "))
        if self._chance(0.3) or any(span.end > end for span in example.spans or ()):
            return spliced(example, 0, 0, f"{extra} ")
        return spliced(example, end, end, f" {extra}")

    def _value(self, said: str, slot: Slot, domain: Domain) -> tuple[str, Slot]:
        choose = self._random.choice
        if ((slot.kind == "person" and slot.personal) or slot.name == "agent_name") and self._chance(0.5):
            if " " in said:
                return f"{self._faker.first_name()} {self._faker.last_name()}", slot
            return self._faker.last_name() if re.search(
                "last|sur", slot.name
            ) else self._faker.first_name(), slot
        if slot.personal and slot.name.endswith("address") and slot.kind != "email" and self._chance(0.25):
            address = choose([self._faker.street_address, self._faker.street_name, self._faker.address])()
            return address.replace("\n", choose([" ", ", "])), slot
        if "password" in slot.name and self._chance(0.4):
            word = choose(self._values["list"]).split()[0]
            return choose([word, word.title() + self._faker.numerify("%#"), self._faker.password()]), slot
        if slot.kind == "list" and self._chance(0.05):  # Only its place then shows that it is a value.
            return choose(self._values["list"]), Slot("", "list")
        key = (domain, slot.name) if self._chance(0.7) else (slot.name, slot.kind)
        if key in self._values and self._chance(0.5):
            said = choose(self._values[key])
        if slot.kind in ("pattern", "phone") and self._chance(0.6):
            said = re.sub(r"\d", lambda _: choose("0123456789"), said)
            if said.isalnum() and not said.isalpha() and self._chance(0.12):
                said = " ".join(map(choose([str, lambda sign: _DIGIT_NAMES.get(sign, sign)]), said))
        return said, slot

    def _mask(self, said: str, slot: Slot) -> str:
        choose = self._random.choice
        if not slot.personal:  # Some tools mask every long number, whatever it is.
            return re.sub(r"\d{3,}", "<NUMBER>", said) if self._chance(0.5) else said
        labels = _MASK_LABELS.get("person" if slot.name.endswith("_name") else slot.kind)
        if slot.kind in ("pattern", "phone") and self._chance(0.15):  # Tools often mistake one for the other.
            labels = _MASK_LABELS["pattern"] + _MASK_LABELS["phone"]
        if not labels or self._chance(0.15):
            return choose(_BLANKS)
        return f"<{slot.name.upper() if self._chance(0.1) else choose(labels)}>"

    def _through_a_channel(self, example: Example) -> Example:
        choose = self._random.choice
        if self._chance(0.04):
            example = self._with_clutter(example)
        if self._chance(0.04):
            example = self._inserted(example, f"{choose(_NOISES)} ")
        if self._chance(0.02) and not example.text.startswith("@"):
            example = spliced(
                example,
                0,
                0,
                f"@{self._faker.domain_word().title().replace('-', '')}{choose(['', 'Help', 'UK'])} ",
            )
        if self._chance(0.06):
            example = rewritten(
                example, r"[a-z]{5,}", lambda word: self._typo(word) if self._chance(0.2) else word
            )
        style = self._random.random()
        if style < 0.12:
            example = rewritten(example, r"[.,!?]+(?= |$)", lambda _: "")
        if style < 0.22:
            example = rewritten(example, r"(?<!\S)[A-Z][A-Za-z']*(?![\w-])", str.lower)
        elif style < 0.25:
            example = rewritten(example, r"[.,!?]+(?= |$)", lambda marks: f" {marks}")
        elif style < 0.3:
            example = rewritten(example, r"^[a-z]|(?<=[.!?] )[a-z]|\bi\b", str.upper)
        elif style < 0.31:
            example = rewritten(example, r"[a-z]+", str.upper)
        return example

    def _inserted(self, example: Example, words: str) -> Example:
        at = self._random.choice([0, *(space.end() for space in re.finditer(" ", example.text))])
        return spliced(example, at, at, words)

    def _typo(self, word: str) -> str:
        at = self._random.randrange(1, len(word) - 1)
        return word[:at] + self._random.choice(["", word[at] * 2, word[at + 1] + word[at]]) + word[at + 1 :]
