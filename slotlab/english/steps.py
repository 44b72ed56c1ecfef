"""How agents' steps are named and worded in English."""

import re

from slotlab.english.function_words import FILLERS, FUNCTION_WORDS, LIGHT_VERBS, LINKS
from slotlab.english.words import sentences

FORMULA_NAMES = {
    "greet": "greet",
    "hold": "ask_to_wait",
    "apologise": "apologise",
    "handoff": "hand_over",
    "anything_else": "ask_anything_else",
    "bye": "say_goodbye",
    "other": "acknowledge",
}
"""Acts that are one step however they are put. The others differ by what they are about."""
VERBS = {"done": "report"}
"""What a step's name opens with, where that is not its act."""
_CUSTOMARY = {
    "ask": "what_happened more_details preference proof photos error_message steps_tried still_there",
    "confirm": "details item order booking address payment total change cancellation",
    "offer": """options alternative booking appointment replacement refund partial_refund discount voucher
        credit upgrade callback payment_plan repair return cancellation quote""",
    "inform": """details price result status cause policy timeline availability no_availability no_results
        not_found out_of_stock balance fee no_charge refund_timeline refund_amount delivery_date delay
        opening_hours address phone_number reference warranty outage next_steps""",
    "instruct": """troubleshooting open_link read_article contact_support send_email send_photos
        send_documents fill_in_form open_ticket restart_device reset_device reinstall_app update_app
        clear_cache check_spam change_setting sign_in sign_out reset_password recover_account try_again
        return_item""",
    "done": """done booked changed cancelled submitted escalated follow_up refund_issued replacement_sent
        order_placed order_changed order_cancelled booking_changed booking_cancelled appointment_booked
        payment_taken credit_applied fee_waived email_sent link_sent details_updated address_changed
        plan_changed account_restored password_reset card_blocked claim_opened complaint_logged
        return_arranged callback_booked""",
    "refuse": """unverified not_account_holder not_possible not_understood not_found
        unavailable no_availability out_of_stock too_late not_covered non_refundable failed""",
}
CUSTOMARY_TOPICS = {act: topics.split() for act, topics in _CUSTOMARY.items()}
"""By act: what the steps of many businesses are about."""
ABSTRACT_WORDS = frozenset(
    """
    what happened more details preference proof steps tried still there item options alternative price result
    results status cause policy timeline unavailable no not found next troubleshooting open read fill in out
    of done follow up issued placed taken applied logged opened arranged unverified possible too late non
    """.split()  # noqa: SIM905
)
"""The words of those topics that describe a step, and that agents need not say."""
FILLER_WORDS = frozenset(
    """
    able afraid afternoon again ahead already alright also apologies appreciate both can't cannot certainly
    course currently done evening everything fine glad good got great happy having here hey i'll just kindly
    let's may mmhmm more morning much now once one only out perfect provide provided quite really right seems
    soon still takes then today too unfortunately using very way we'd we'll we've welcome well whenever won't
    you'd you'll you've
    """.split()  # noqa: SIM905
).union(FUNCTION_WORDS, LIGHT_VERBS)
"""Words that say nothing of what a step is about."""

BLANK = "[...]"
TITLE = r"(?<=\b[DM][rs]\. )|(?<=\bMrs\. )"
"""Matches after one, whose full stop ends no sentence."""
_PERSON = rf"(?:M(?:rs?|s|iss)\.? )?{re.escape(BLANK)}"
_GREETINGS = ("hi", "hey", "hello", "dear", "thanks", "thank you", "morning", "afternoon", "evening")
_GREETED = "|".join(rf"(?<=\b{words})" for words in _GREETINGS)
ADDRESSEE = re.compile(rf"(?:{_GREETED}),? {_PERSON}|, {_PERSON}(?=[,.!?]|$)|^{_PERSON}, ", re.IGNORECASE)
"""A blank that only stands for the customer's name, which a wording can do without."""
CONTINUATION = re.compile(r"(?:and|or|also|plus)\b", re.IGNORECASE)
"""How a sentence opens that leans on the one before."""

_NOISES = "|".join(sorted(FILLERS | {"ok", "okay", "alright", "all right", "mmhmm", "yeah"}))
_REACTIONS = "yes|no|right|so|sure|great|perfect|thanks|thank you|of course|no problem|ah|oh|well"
REACTION = re.compile(rf"^(?:(?:{_NOISES})\b[ ,.!-]+|(?:{_REACTIONS}) ?[,.!-]+ +)+(?=\w)", re.IGNORECASE)
"""The words with which an agent takes up what a customer has just said."""
_ASSENT = rf"{_NOISES}|{_REACTIONS}|(?:that(?:'s| is) )?(?:correct|right|fine)|exactly|i see|no worries"
FORMULAS = {
    "hold": r"\b(?:(?:one|(?:just|wait) a|(?:allow|give) me a(?: few| couple of)?)"
    r" (?:moment|second|sec|minute)s?|bear with|hold on(?! to)|hold the line)\b",
    "bye": r"\b(?:(?:good ?)?bye|take care(?! of)|have an? \w+ (?:day|evening|night|weekend)|hesitate to"
    r"|(?:if|should) you (?:have|need) any(?:thing)? (?:other|further|more|else))\b",
    "other": rf"^(?:(?:{_ASSENT})\b\W*)+$",
}
"""By act: the set phrases that do it, in a turn that asks nothing."""
_OPENERS = "|".join(
    sorted(word.capitalize() for word in FILLER_WORDS - LIGHT_VERBS if not re.match(r"i\b", word))
)
_UNFINISHED = "".join(rf"(?<!\b(?i:{word}))" for word in sorted(LINKS | {"our", "your", "then"}))
_NEXT_MESSAGE = re.compile(rf"(?<=[a-z#)]){_UNFINISHED} (?=(?:{_OPENERS})\b(?! [A-Z][a-z]))")
"""Messages that were sent in a row have no full stop between them, but a capital on a word such as "The"."""
_ENDING, _STEM_LENGTH = re.compile(r"(?<=...)(?:ing|ed|s|e)$"), 6
_VERDICT = re.compile(r"\W*(?:(?P<yes>yes|yeah|yep|yup)\b|(?P<no>nope\b|no(?:[,.!]| thank)))", re.IGNORECASE)


def verdict(text: str) -> str | None:
    """The "yes" or "no" with which a customer's turn opens, whatever else it goes on to say."""
    found = _VERDICT.match(text)
    return found.lastgroup if found else None


def remarks(text: str) -> list[str]:
    """The sentences of a turn, also where it joins several messages."""
    return [part for sentence in sentences(text) for part in _NEXT_MESSAGE.split(sentence)]


def stem(word: str) -> str:
    """The same for "booked" and "booking", or "available" and "availability"."""
    return _ENDING.sub("", word)[:_STEM_LENGTH]


def is_telling(word: str) -> bool:
    """Whether a word in lower case can go into a step's name."""
    is_adverb = word.endswith("ly") and not word.endswith(("ply", "family"))
    return len(word) > 2 and word not in FILLER_WORDS and not is_adverb
