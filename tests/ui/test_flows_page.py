"""The Flows page, on the sample."""

import re
from collections import Counter
from urllib.parse import urlencode

import pandas as pd
from playwright.sync_api import expect

from slotlab.corpus.samples import sample_paths
from slotlab.curation import edits
from slotlab.ontology.questions import plain_question

WORDING = r"""It's "x" \N \ &amp; <img src=leak> ![](leak)"""


def test_a_click_on_a_step_opens_its_dialogues_and_its_edits(tab, project):
    design = project.design()
    step = next(
        design.steps[id] for id in design.chart(next(iter(design.intents))).steps if design.steps[id].slots
    )
    project.edit(edits.RewordStep(step=step.id, text=WORDING))
    tab.open("Flows", project=project.folder)
    chart, node = tab.page.locator(".stGraphVizChart svg"), tab.page.locator(f'.node[id="{step.id}"]')
    expect(node).to_be_visible()
    (tooltip,) = node.locator("a").evaluate("link => [...link.attributes].map((one) => one.value)")
    assert tooltip.replace("\u2060", "") == WORDING
    box = chart.bounding_box()
    assert box["y"] + box["height"] <= tab.page.viewport_size["height"]

    tab.click(node)
    expect(tab.page.locator('.sl-turn[aria-current="true"]').first).to_contain_text(step.name)
    tab.rename("first question")
    expect(node).to_contain_text("first question")
    assert "first_question" in [one.name for one in project.ontology(intents=True).steps]


def test_a_wording_with_a_misspelt_slot_is_refused_by_name_and_can_be_mended(tab, project):
    slot = project.outline().slots[0].name
    tab.open("Flows", project=project.folder)
    tab.show("Steps")
    tab.button("Reword").click()
    wording = tab.page.get_by_role("textbox", name="What the bot says")
    wording.fill("Is it {nonesuch}?")
    tab.press("Save the wording")
    expect(tab.page.get_by_role("alert")).to_contain_text("{nonesuch} is not the name of a slot")
    wording.fill(f"Is it {{{slot}}}?")
    tab.press("Save the wording")
    expect(tab.main).to_contain_text(f"“Is it {{{slot}}}?”")


def test_a_form_is_changed_and_tried(tab, project):
    intent = next(one for one in project.ontology(intents=True).intents if one.form)
    tab.open("Flows", project=project.folder, intent=intent.id)
    tab.show("Form")
    tab.click(tab.button("Remove").first)
    changed = next(one for one in project.ontology(intents=True).intents if one.id == intent.id)
    assert [field.slot for field in changed.form] == [field.slot for field in intent.form[1:]]

    tab.show("Try it")
    tab.enter("Write as a customer", intent.examples[0].text)
    expect(tab.page.locator(".sl-user")).to_contain_text(intent.name)
    expect(tab.page.locator(".sl-agent").first).to_be_visible()


def test_a_form_shows_the_question_that_the_bot_asks_and_none_for_an_optional_slot(tab, project):
    intent = next(iter(project.design().intents))
    project.edit(edits.AddSlot(name="winter_gear", examples=("ski bag",)))
    project.edit(edits.SetFormSlot(intent=intent, slot="winter_gear", required=True))
    tab.open("Flows", project=project.folder, intent=intent)
    tab.show("Form")
    summary = tab.main.locator(".sl:visible", has_text=". winter_gear")
    expect(summary).to_contain_text(plain_question("winter_gear", is_sensitive=False))
    tab.click(tab.button("Make optional").last)
    expect(summary).to_contain_text("Not asked for")


def test_coverage_lists_each_reason_once_with_the_dialogues_of_all_intents(tab, project):
    lost = Counter()
    for gap in project.design().gaps:
        lost[gap.reason] += gap.dialogues
    tab.open("Flows", project=project.folder)
    tab.show("Coverage")
    entries = tab.main.locator(".sl-list:visible > button")
    expect(entries).to_have_text([f"{reason}{count}" for reason, count in lost.most_common()])
    expect(tab.main).to_contain_text(f"1 of {max(lost.values())}")


def test_replay_lists_a_lost_dialogue_behind_many_others_and_points_at_the_loss(tab, project, tmp_path):
    sample = project.replay(project.read(sample_paths()["car_hire"]))
    lost = next(one for one in sample if one.losses)
    rows = [(at, "user", "Thank you.") for at in range(250)]
    rows += [("odd", turn.speaker, turn.text) for turn in lost.turns]
    path = tmp_path / "unseen.csv"
    pd.DataFrame(rows, columns=["dialogue", "speaker", "text"]).to_csv(path, index=False)
    tab.open("Flows", project=project.folder)
    tab.show("Replay")
    tab.page.locator("input[type=file]").set_input_files(path)
    expect(tab.main.locator('.sl-list:visible > [aria-current="true"]')).to_contain_text("odd")
    expect(tab.main.locator('.sl-turn[aria-current="true"] .sl-bad')).to_be_visible()


def test_a_replay_is_still_there_after_a_visit_elsewhere_until_other_files_replace_it(tab, project, tmp_path):
    def upload(name):
        (path := tmp_path / f"{name}.csv").write_text(f"dialogue,speaker,text\n{name},user,I need a car\n")
        tab.page.locator("input[type=file]").set_input_files(path)
        expect(entries).to_contain_text([name])

    entries = tab.main.locator(".sl-list:visible > [data-pick]")
    tab.open("Flows", project=project.folder)
    tab.show("Replay")
    upload("march")
    tab.go("Slots")
    tab.go("Flows")
    tab.show("Coverage")
    tab.show("Replay")
    expect(tab.main).to_contain_text("These are the results for march.csv.")
    expect(entries).to_contain_text(["march"])
    upload("april")
    expect(tab.main).not_to_contain_text("march")


def test_a_chosen_entry_is_scrolled_into_its_list(tab, project):
    tab.page.set_viewport_size({"width": 1280, "height": 400})
    tab.open("Slots", project=project.folder, slot=project.outline().below_cut[-1].id)
    expect(tab.main.locator('.sl-list > [aria-current="true"]')).to_be_in_viewport()


def test_a_chosen_entry_is_scrolled_to_when_the_style_sheet_comes_late(tab, project):
    held = []
    tab.page.route(re.compile(r"/Html\."), lambda route: held.append(route))  # What draws `st.html`.
    tab.page.set_viewport_size({"width": 1280, "height": 400})
    query = urlencode({"project": project.folder, "slot": project.outline().below_cut[-1].id})
    tab.page.goto(f"{tab.url}/Slots?{query}")
    chosen = tab.main.locator('.sl-list > [aria-current="true"]')
    expect(chosen).to_be_visible()
    tab.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    (request,) = held
    request.continue_()
    expect(chosen).to_be_in_viewport()


def test_rejecting_a_slot_leaves_the_list_where_it_was(tab, project):
    first, second = project.outline().slots[:2]
    tab.open("Slots", project=project.folder)
    tab.press("Reject")
    expect(tab.main.locator(".sl-list > :last-child")).to_contain_text(first.name)
    expect(tab.main.locator(".sl-section").last).to_have_text("Rejected")
    expect(tab.main.locator(f'[data-pick="{second.id}"]')).to_be_in_viewport()


def test_a_quote_opens_its_dialogue(tab, project):
    slot = project.ontology().slots[0]
    quote = project.evidence().quotes(slot.id).quotes[0]
    tab.open("Slots", project=project.folder, slot=slot.id)
    tab.show("Quotes")
    tab.click(tab.page.locator(".sl-quotes > button").first)
    dialog = tab.page.get_by_role("dialog")
    expect(dialog).to_contain_text(f"Dialogue {quote.dialogue}")
    start, end = quote.spans[0]
    expect(dialog.locator('.sl-turn[aria-current="true"]').first).to_contain_text(
        quote.text[start:end] + slot.name
    )


def test_a_row_of_a_table_of_requests_opens_its_dialogue(tab, project):
    intent = project.intent_evidence().intents[0]
    second = project.intent_evidence().requests(intent.id)[1]
    tab.open("Intents", project=project.folder, intent=intent.id)
    tab.show("Correct its requests")
    tab.click_in_table(1, 52)
    turn = tab.page.get_by_role("dialog").locator('.sl-turn[aria-current="true"]').first
    expect(turn).to_contain_text(second.text.split()[0])
    expect(turn).to_contain_text(intent.name)
