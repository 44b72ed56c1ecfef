"""Episodes, charts and forms, from turns whose steps and slots are known."""

from slotlab.english.steps import verdict
from slotlab.induction.flows.episodes import Deed, Move, Said, find_episodes
from slotlab.induction.flows.forms import Field, derive_form, find_stand_ins
from slotlab.induction.flows.losses import Plan, losses
from slotlab.induction.flows.transitions import DETAILS, END, START, draw_chart, find_customs
from slotlab.induction.flows.walk import Walk

ACTS = {
    "quote": "offer",
    "why": "ask",
    "greet": "greet",
    "finish": "done",
    "refuse": "refuse",
    "more": "anything_else",
    "bye": "bye",
}


def episodes(*scripts):
    """Words are `?slot` (a question), `+slot` (a value), `!intent`, `=act` (a user's) or a step."""
    return find_episodes({at: map(turn, range(99), script.split()) for at, script in enumerate(scripts)})


def turn(row, word):
    sign, rest = word[0], word[1:]
    users = {"+": ("answer", frozenset([rest])), "!": ("request", frozenset(), rest), "=": (rest,)}
    if sign in users:
        return Said(row, *users[sign])
    return Deed(row, word, "ask", (rest,)) if sign == "?" else Deed(row, word, ACTS.get(word, "inform"))


def test_only_a_request_after_the_matter_is_settled_starts_an_episode():
    found = episodes("greet !pay ?card !complain finish more !cancel ?card =cannot_answer refuse =thanks bye")
    assert [(one.intent, len(one.moves), one.outcome) for one in found] == [
        ("pay", 4, "completed"),
        ("cancel", 3, "refused"),
    ]


def test_a_question_left_hanging_is_an_abandoned_request():
    assert [one.outcome for one in episodes("!pay explain ?card", "!pay explain ?card =no bye")] == [
        "abandoned",
        "completed",
    ]


def test_the_answer_to_an_offer_decides_how_a_closed_request_ended():
    found = episodes("!pay explain quote =yes more =no bye", "!pay explain quote =no bye")
    assert [one.outcome for one in found] == ["completed", "abandoned"]


def test_a_yes_to_an_offer_counts_whatever_the_user_goes_on_to_say():
    texts = ("Yes, please. It is for a wedding.", "No, thanks. I want a refund.", "No problem, I want two.")
    moves = [Move(Deed(0, "quote", "offer"), [Said(1, "request", verdict=verdict(text))]) for text in texts]
    assert [move.reply for move in moves] == ["yes", "no", "request"]


def test_a_slot_that_agents_mostly_finish_without_is_optional():
    found = episodes(*["!pay finish"] * 8, *["!pay ?card +card finish"] * 2)
    assert derive_form(found, {}) == [Field("card", False)]


def test_a_rare_step_is_passed_over_until_more_detail_is_asked_for():
    found = episodes(*["!pay ?card +card finish"] * 99, "!pay ?card +card joke =yes finish")
    assert draw_chart(found).counts["?card", "finish", "value"] == 100
    assert ("joke", "finish", "yes") in draw_chart(found, max(DETAILS)).main


def test_the_questions_keep_their_order_although_users_mostly_answer_ahead():
    usual = ["!pay +card ?name +name ?amount +amount finish"] * 50 + [
        "!pay +name +amount ?card +card finish"
    ] * 50
    chart = draw_chart(episodes(*usual, "!pay ?name +name ?card +card ?amount +amount finish"))
    assert {("?name", "?card"), ("?card", "?amount")} <= {edge[:2] for edge in chart.main}


def test_a_rare_intent_keeps_the_ways_that_are_usual_with_the_others():
    usual = episodes(*["!pay ?card =cannot_answer refuse"] * 5)
    rare = episodes(
        *["!stop ?card +card finish", "!stop refuse", "!stop explain refuse"] * 3,
        "!stop ?card =cannot_answer refuse",
    )
    way = ("?card", "refuse", "cannot_answer")
    assert way not in draw_chart(rare).main
    assert way in draw_chart(rare, customs=find_customs(usual + rare)).main


def test_a_tangle_is_cut_to_a_chart_in_which_every_step_can_be_reached_and_left():
    scripts = [f"!pay s{n % 40} =yes s{n * 7 % 31} =no s{n * 3 % 23} =yes s{n % 11}" for n in range(400)]
    chart = draw_chart(episodes(*scripts))
    pairs = {edge[:2] for edge in chart.main}
    assert len(chart.steps) == DETAILS[0].most_steps
    assert (
        len(pairs)
        <= DETAILS[0].edges_a_step * (len(chart.steps) + 1)
        < len({edge[:2] for edge in chart.counts})
    )
    assert {source for source, _ in pairs} == {START, *chart.steps}
    assert {target for _, target in pairs} == {END, *chart.steps}


SMOOTH = "!pay ?card +card ?code +code ?amount +amount finish"
NO_CARD = "!pay ?card =cannot_answer ?town +town ?school +school ?amount +amount finish"
NO_CODE = "!pay ?card +card ?code =cannot_answer ?town =cannot_answer ?school +school ?amount +amount finish"


def test_several_questions_stand_in_for_several_slots():
    found = episodes(*[SMOOTH] * 20, *[NO_CARD, NO_CODE] * 5, *[f"{SMOOTH} +note"] * 10)
    assert derive_form(found, {}) == [
        Field("card"),
        Field("code"),
        Field("town", False, ("card", "code")),
        Field("school", False, ("card", "code")),
        Field("amount"),
        Field("note", False),
    ]


def test_a_rare_intent_borrows_the_stand_ins_of_the_others():
    customary, rare = (
        find_stand_ins(episodes(*[SMOOTH] * 20, *[NO_CARD] * 5)),
        episodes(SMOOTH, SMOOTH, NO_CARD),
    )
    assert Field("town", False, ("card",)) in derive_form(rare, customary)
    assert "town" not in [field.slot for field in derive_form(rare, {})]


def test_stand_ins_come_together_although_a_rare_intent_needed_only_one():
    customary = find_stand_ins(episodes(*[SMOOTH] * 20, *[NO_CARD] * 5))
    rare = episodes(SMOOTH, SMOOTH, "!pay ?amount +amount ?card =cannot_answer ?town =cannot_answer refuse")
    assert [(field.slot, field.instead_of) for field in derive_form(rare, customary)] == [
        ("card", ()),
        ("town", ("card",)),
        ("school", ("card",)),
        ("code", ()),
        ("amount", ()),
    ]


def test_a_slot_that_no_agent_asks_for_is_required_only_if_requests_state_it():
    found = episodes(*["!pay +payee ?card +card +remark finish"] * 9, "!pay +payee ?card +card +rare finish")
    assert set(derive_form(found, {})) == {Field("payee"), Field("card"), Field("remark", False)}


def test_steps_for_which_the_chart_has_no_room_still_belong_to_the_design():
    room = DETAILS[0].most_steps
    found = episodes(*[f"!pay ?card +card =question answer{n % room} finish" for n in range(3 * room)])
    chart = draw_chart(found)
    assert (len(chart.steps), list(chart.asides.values())) == (room, [3, 3])
    assert not [loss for episode in found for loss in losses(episode, Plan(chart, [Field("card")]))]


def test_the_way_from_a_result_to_anything_else_is_shown_however_rare():
    chart = draw_chart(episodes(*["!pay finish bye", "!pay explain more bye"] * 30, "!pay finish more bye"))
    assert ("finish", "more", None) in chart.main


def test_a_walk_skips_the_rest_of_what_the_stand_ins_replace_and_needs_them_all():
    found = episodes(*[SMOOTH] * 20, *[NO_CARD, NO_CODE] * 5, *["!pay ?card =cannot_answer refuse"] * 2)
    deeds = {move.deed.step: move.deed for episode in found for move in episode.moves}
    walk = Walk(Plan(draw_chart(found), derive_form(found, {})), deeds)
    replies = [(None, ()), ("cannot_answer", ()), ("value", ["town"]), ("cannot_answer", ())]
    steps = [deed.step for reply, gives in replies for deed in walk.answer(reply, frozenset(gives))]
    assert steps == ["?card", "?town", "?school", "refuse"]


def test_a_walk_puts_an_open_question_although_agents_mostly_skip_it():
    found = episodes(*["!pay ?card +card finish"] * 6, *["!pay ?card +card why =other finish"] * 4)
    deeds = {move.deed.step: move.deed for one in found for move in one.moves}
    walk = Walk(Plan(draw_chart(found), [Field("card")]), deeds, ["why"])
    replies = [(None, ()), ("value", ["card"]), ("other", ())]
    steps = [[deed.step for deed in walk.answer(reply, frozenset(gives))] for reply, gives in replies]
    assert steps == [["?card"], ["why"], ["finish"]]


def test_each_way_to_lose_a_customer():
    plan = Plan(draw_chart(episodes(*[SMOOTH] * 9)), [Field("card"), Field("code", False)])

    def lost(script):
        return [(loss.row, loss.cause) for loss in losses(episodes(script)[0], plan)]

    assert lost("greet !pay ?code =cannot_answer ?card +card finish bye") == []
    assert lost("!pay ?card +card finish =cannot_answer bye") == []
    assert lost("!pay ?card =cannot_answer finish") == [(2, "no_branch")]
    assert lost("!pay ?card =cannot_answer refuse") == [(3, "no_step")]
    assert not list(losses(episodes("!pay ?town +town")[0], Plan(plan.chart, [Field("town")])))
    assert lost("!pay ?amount +amount finish") == [(2, "no_slot")]
    assert [loss.cause for loss in losses(episodes("greet ! explain")[0], None)] == ["no_intent"]
