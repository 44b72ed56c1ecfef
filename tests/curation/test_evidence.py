from slotlab.curation import edits as e
from slotlab.ontology.evidence import Evidence


def marked(page):
    return sorted(quote.text[start:end] for quote in page.quotes for start, end in quote.spans)


def test_pages_of_quotes_hold_every_mention_once(desk):
    pages = [Evidence(desk.draft).quotes("destination", page=page, page_size=2) for page in range(4)]
    assert [(page.total, len(page.quotes)) for page in pages] == [(5, 2), (5, 2), (5, 1), (5, 0)]
    assert sorted(text for page in pages for text in marked(page)) == [
        "Boston",
        "Boston",
        "Denver",
        "Denver",
        "New York",
    ]


def test_quotes_can_be_narrowed_to_a_value_or_searched_with_their_prompt(desk):
    evidence = Evidence(desk.draft)
    assert marked(evidence.quotes("origin", value="new york")) == ["NYC", "New York"]
    assert marked(evidence.quotes("origin", search="PLEASE")) == ["NYC"]
    assert evidence.quotes("origin", search="(.*").total == 0
    assert {quote.prompt for quote in evidence.quotes("return_day", search="when do").quotes} == {
        "When do you return?"
    }


def test_markers_count_the_words_before_a_slot(desk):
    assert Evidence(desk.draft).markers("price") == [("a", 2), ("an", 2), ("the", 1)]


def test_what_was_missed_shrinks_when_a_slot_is_added(desk):
    evidence = Evidence(desk.draft)
    assert evidence.coverage() == (10, 14)
    uncovered = evidence.uncovered()
    assert (uncovered.total, uncovered.quotes[0].text, uncovered.quotes[0].count) == (3, "thank you", 2)
    phrases = dict(evidence.unassigned_phrases())
    assert phrases["window seat"] == 2
    assert not {"boston", "flight", "a"} & phrases.keys()
    assert evidence.similar_phrases(["middle seat"], limit=2) in (
        [("window seat", 2), ("aisle seat", 1)],
        [("aisle seat", 1), ("window seat", 2)],
    )

    desk.edit(e.AddSlot(name="seat", examples=("window seat",)))
    evidence = Evidence(desk.draft)
    assert evidence.coverage() == (11, 14)
    assert "window seat" not in dict(evidence.unassigned_phrases())


def test_redaction_marks_are_not_offered_as_phrases(desk):
    desk.relabel(["my name is [PII] and I have a red suitcase"])
    phrases = dict(Evidence(desk.draft).unassigned_phrases())
    assert "red suitcase" in phrases
    assert not any("pii" in phrase for phrase in phrases)


def test_the_strays_of_a_masked_slot_are_listed_but_are_not_its_examples(desk):
    desk.analyse([*["on [#DATE#](day)"] * 12, "on [second thoughts](day)", "which [day](day=)"])
    evidence = Evidence(desk.draft)
    assert (desk.slots["day"].examples, evidence.masked("day")) == ((), 12)
    assert [value.value for value in evidence.values("day")] == ["second thoughts"]
    desk.analyse([*["on [#DATE#](day)"] * 3, "on [friday](day)"])
    assert desk.slots["day"].examples == ("friday",)
