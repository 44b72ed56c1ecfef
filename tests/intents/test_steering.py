import pytest

from slotlab import Project, edits
from slotlab.errors import EditError
from tests.intents.shop import INVOICES, REASONS, STRAYS, counts, dialogues, intents_of, named


def test_an_intent_from_typed_examples_takes_like_requests_and_decodes_new_ones(shop):
    shop.edit(edits.AddIntent(name="Apply for job", examples=("Are you hiring?", "I'm looking for a job")))
    assert {request.text for request in shop.intent_evidence().requests("apply_for_job")} == set(STRAYS[:2])
    assert intents_of(shop, ["I'd like to apply for a job in the shop"]) == ["apply_for_job"]
    (made,) = [one for one in shop.public_ontology().intents if one.name == "apply_for_job"]
    assert "Are you hiring?" in [example.text for example in made.examples]


def test_the_pile_suggests_its_like_requests_and_accepting_covers_them(shop):
    (suggestion,) = shop.intent_evidence().suggestions
    texts = tuple(request.text for request in suggestion.requests)
    assert (set(texts), "job" in suggestion.name) == (set(STRAYS[:2]), True)
    shop.edit(edits.AddIntent(name=suggestion.name, examples=texts))
    assert (shop.ontology(intents=True).uncovered.count, shop.intent_evidence().suggestions) == (1, [])


def test_a_search_finds_requests_by_meaning_and_none_that_is_unrelated(induced_shop):
    search = induced_shop.intent_evidence().search
    assert {request.text for request in search(["vacancies"])[:2]} == set(STRAYS[:2])
    assert search(["What is the weather like in Lisbon?"]) == []


def test_a_moved_example_teaches_the_classifier_and_a_removed_one_goes_to_the_pile(shop):
    unseen = ["Can I bring my dog into your showroom?"]
    assert intents_of(shop, unseen) == [None]
    shop.edit(edits.MoveExamples(examples=(STRAYS[2],), intent="track_order"))
    assert intents_of(shop, unseen) == ["track_order"]
    shop.edit(edits.RemoveExamples(examples=(STRAYS[2].upper(),)))
    assert intents_of(shop, [STRAYS[2], *unseen]) == [None, None]
    assert counts(shop)["track_order"] == 10


def test_a_split_finds_the_two_reasons_of_a_merged_intent(shop):
    shop.edit(edits.MergeIntents(intents=("track_order", "reset_password"), name="both"))
    assert counts(shop)["both"] == 20
    shop.edit(edits.SplitIntent(intent="both", name="half"))
    halves = {
        frozenset(one.text for one in shop.intent_evidence().requests(name)) for name in ("both", "half")
    }
    assert halves == {frozenset(REASONS["track"]), frozenset(REASONS["password"])}


def test_a_rejected_intent_is_uncovered_until_it_is_restored(shop):
    shop.edit(edits.RejectIntent(intent="track_order"), edits.RejectIntent(intent="greet"))
    assert intents_of(shop, REASONS["track"][:1]) == [None]
    assert shop.ontology(intents=True).uncovered.count == 13
    assert [one.name for one in shop.intent_evidence().rejected] == ["track_order", "greet"]
    shop.edit(edits.RestoreIntent(intent="track_order"))
    assert (counts(shop)["track_order"], shop.ontology(intents=True).uncovered.count) == (10, 3)


def test_detail_regroups_only_what_the_designer_has_not_edited(shop):
    shop.edit(edits.MergeIntents(intents=("track_order", "reset_password"), name="both"))
    before = counts(shop)
    for detail in (3, -3, 0):
        shop.edit(edits.SetIntentDetail(detail=detail))
        assert (counts(shop)["both"], shop.intent_evidence().detail) == (20, detail)
    assert (counts(shop), shop.stale_edits()) == (before, [])


def test_finer_and_coarser_give_more_and_fewer_intents(project):
    found = []
    for detail in (-3, 0, 3):
        project.edit(edits.SetIntentDetail(detail=detail))
        found.append(len(counts(project)))
    assert found[0] < found[1] < found[2]


def test_edits_outlast_added_transcripts_and_a_new_reason_is_reported(shop):
    shop.edit(
        edits.RenameIntent(intent="track_order", name="wismo"),
        edits.DescribeIntent(intent="wismo", description="Where is my order?", topic="Shipping"),
        edits.RejectIntent(intent=named(shop, "damaged")),
        edits.AddIntent(name="jobs", examples=tuple(STRAYS[:2])),
    )
    more = [f"{text} Thank you." for text in REASONS["password"]]
    shop.add(dialogues([*INVOICES, *more, *(text.lower() for text in more)], "later"))
    reopened = Project.open(shop.folder)
    (invoice,) = set(counts(reopened)) - {"wismo", "jobs", "reset_password", "cancel_subscription"}
    assert counts(reopened) == {
        "wismo": 10,
        "jobs": 2,
        "reset_password": 30,
        "cancel_subscription": 10,
        invoice: 6,
    }
    (wismo,) = [one for one in reopened.public_ontology().intents if one.name == "wismo"]
    assert (wismo.description, wismo.topic, reopened.stale_edits()) == ("Where is my order?", "shipping", [])
    changes = {change.name: change.change for change in reopened.changes().intents}
    assert changes == {
        invoice: "new", "reset_password": "growing", "wismo": "shrinking", "cancel_subscription": "shrinking",
    }  # fmt: skip


def test_an_edit_of_an_intent_that_is_gone_is_stale_and_hits_no_other(shop):
    shop.edit(edits.RejectIntent(intent="reset_password"))
    Project.induce(shop.folder, dialogues([*REASONS["track"], *REASONS["cancel"]]))
    assert counts(shop) == {"track_order": 10, "cancel_subscription": 10}
    assert "nothing like reset_password" in shop.stale_edits()[0].problems[0]


def test_an_early_rename_or_merge_is_taken_back_under_later_edits(shop):
    shop.edit(edits.MergeIntents(intents=("track_order", "reset_password"), name="both"))
    merge = shop.history()[-1].number
    shop.edit(edits.DescribeIntent(intent="both", topic="orders"))
    shop.undo(merge)
    topics = {intent.name: intent.topic for intent in shop.intent_evidence().intents}
    assert (topics["track_order"], counts(shop)["reset_password"]) == ("orders", 10)


def test_an_edit_made_at_another_level_of_detail_keeps_its_own_requests(project):
    project.edit(edits.SetIntentDetail(detail=3))
    number = project.history()[-1].number
    small = min(counts(project), key=counts(project).get)
    own = {request.text for request in project.intent_evidence().requests(small)}
    project.edit(edits.RenameIntent(intent=small, name="mine"))
    project.discard(number)
    assert project.intent_evidence().detail == 0
    assert own <= {request.text for request in project.intent_evidence().requests("mine")}


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (edits.AddIntent(name="track order", examples=("x",)), "already in use"),
        (edits.AddIntent(name="empty", examples=(" ",)), "at least one example"),
        (edits.MoveExamples(examples=("x",), intent="nothing"), "no intent 'nothing'"),
        (edits.MergeIntents(intents=("track_order", "track_order")), "at least two"),
        (edits.SplitIntent(intent="greet", name="half"), "too few different requests"),
        (edits.SetIntentDetail(detail=4), "from -3 to 3"),
    ],
)
def test_a_bad_edit_is_refused_in_words(induced_shop, edit, message):
    with pytest.raises(EditError, match=message):
        induced_shop.edit(edit)


def test_the_map_keeps_each_reason_together_and_leaves_no_request_out(induced_shop):
    points = induced_shop.intent_evidence().map.set_index("text")[["x", "y"]]
    assert len(points) == 43
    middles = {reason: points.loc[texts].mean() for reason, texts in REASONS.items()}
    for reason, texts in REASONS.items():
        for _, point in points.loc[texts].iterrows():
            assert min(middles, key=lambda other: ((point - middles[other]) ** 2).sum()) == reason


def test_cross_validation_shows_two_intents_that_are_one(shop):
    assert shop.intent_evidence().confusions == []
    shop.edit(
        edits.SplitIntent(intent="reset_password", name="twin", examples=tuple(REASONS["password"][::2]))
    )
    assert [set(pair.intents) for pair in shop.intent_evidence().confusions] == [{"reset_password", "twin"}]


def test_a_seed_shows_which_reasons_the_present_bot_lacks(shop, tmp_path):
    (tmp_path / "bot" / "data").mkdir(parents=True)
    (tmp_path / "bot" / "domain.yml").write_text(
        "intents:\n- greet\n- forgot_password\n- wismo: {}\n- book_flight\n"
    )
    (tmp_path / "bot" / "data" / "nlu.yml").write_text(
        "nlu:\n- intent: wismo\n  examples: |\n    - where is order [123](order)\n    - track my delivery\n"
    )
    found = shop.seed(tmp_path / "bot")
    covered = {intent.name: intent.seed_name for intent in found.intents if intent.seed_name}
    assert covered == {"track_order": "wismo", "reset_password": "forgot_password", "greet": "greet"}
    assert ("cancel_subscription" in [intent.name for intent in found.intents], found.unseen_intents) == (
        True,
        ("book_flight",),
    )
