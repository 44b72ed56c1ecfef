"""The report, read back by Beautiful Soup."""

from bs4 import BeautifulSoup

from slotlab.export.formats import render
from slotlab.ontology.schema import Ontology


def load(view):
    return BeautifulSoup(render(view, "html").data, "html.parser")


def words(tag):
    return " ".join(tag.text.split())


def cells(table):
    return [[words(cell) for cell in row("td") if words(cell)] for row in table("tr")[1:]]


def test_it_opens_with_the_reasons_their_shares_and_the_uncovered_share(library):
    page = load(library)
    assert cells(page.table) == [
        ["Renew loan", "loans", "60%", "60", "80%"],
        ["Report lost book", "loans", "25%", "25", "100%"],
        ["Not covered", "15%", "15"],
    ]
    uncovered = words(page.find(id="uncovered").find_next("ul"))
    assert "15% of dialogues" in uncovered and "(27 of 100)" in uncovered
    assert all(page.find(id=link["href"][1:]) for link in page(href=True))


def test_a_form_says_when_each_slot_is_asked_for(library):
    assert [row[:2] for row in cells(load(library).find(class_="form"))] == [
        ["card", "Required"],
        ["code", "Required"],
        ["branch", "Required"],
        ["postcode", "If the card or code cannot be given"],
        ["surname", "If the card or code cannot be given"],
    ]
    assert "Only if offered: weeks" in words(load(library).article)


def test_a_flow_reads_downwards_with_its_branches_and_endings(library):
    reason = load(library).article
    steps = {words(step.strong).partition(". ")[2]: words(step) for step in reason(class_="step")}
    number = {name: at for at, name in enumerate(steps, 1)}
    assert number["Ask code"] < number["Ask surname"] < number["Ask branch"] < number["Renewed"]
    assert f"if they cannot answer → {number['Ask postcode']} (35)" in steps["Ask code"]
    assert len(reason(class_="arc")) == len(library.flows[0].transitions)
    assert "60% refused, 40% completed" in words(reason)


def test_samples_show_the_usual_course_the_fallback_and_the_refusal(library):
    samples = load(library).article(class_="sample")
    usual, fallback, refusal = ([words(line) for line in sample(class_="bot")] for sample in samples)
    asked = ["Your card number?", "And its code?"]
    ending = ["Which branch?", "Renew at central, then?", "Renewed until …", "Anything more today?"]
    assert usual == [*asked, *ending]
    assert fallback == [*asked, "Your postcode?", "Your surname?", *ending]
    assert refusal == [*asked, "Your postcode?", "I cannot tell that the card is yours.", ending[-1]]
    assert words(samples[0].mark) == "20417765 card"


def test_it_says_why_there_are_no_flows():
    assert "No agent speaks." in load(Ontology(slots=[], why_no_flows="No agent speaks.")).text


def test_markup_stays_text_and_nothing_is_fetched(hostile, awkward):
    page = load(hostile)
    assert all(text in page.body.text for text in awkward)
    assert not page(["script", "img", "link", "iframe", "b", "i", "g"])
    assert all(link["href"].startswith("#") for link in page(href=True))
