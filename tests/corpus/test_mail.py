"""Only what the sender wrote is kept, and none of it is lost."""

import pytest

from slotlab.corpus.options import ReadOptions
from slotlab.corpus.read import read_corpus
from slotlab.corpus.text.mail import own_words
from slotlab.corpus.text.markup import without_markup

from .forms import json_lines, save, skipped, spoken

ASK = "Can you move it to Friday?"


@pytest.mark.parametrize(
    "below",
    [
        "\n\nKind regards,\nJo Marsh\nOffice manager at the Leeds branch of Marsh and Sons",
        "\nThanks, Jo",
        "\n\nCheers\nJo Marsh | Buyer",
        "\n-- \nJo",
        "\n\nJo",
        "\n\nB. K. Roy\nMarsh Ltd\n0113 496 0000",
        "\n\nSent from my Samsung Galaxy smartphone.",
        "\n\nThis email and its attachments are confidential.",
        "\n\nOn 4 May 2026, at 09:00, Ben <ben@example.org> wrote:\n\n> Thursday?\n> Ben",
        "\n\nFrom: Ben <ben@example.org>\nSent: Monday\nSubject: Van\n\nThursday?",
        " Best regards, Jo Marsh Sent from my iPhone",
        " On Mon, 4 May 2026, Ben wrote: Thursday?",
    ],
)
def test_what_stands_below_a_mail_goes(below):
    assert own_words(ASK + below, sender="Jo Marsh") == ASK


@pytest.mark.parametrize(
    "text",
    [
        "Hello\nThanks, but my order is still missing",
        "I need:\n- two vans\n- a trailer",
        "A ticket please\nFrom: Leeds\nTo: York\nDate: Friday",
        "My address is:\n\nJo Marsh\n4 Mill Lane\n0113 496 0000",
        "Jo Marsh\n4 Mill Lane\nLeeds",
        "I need a van.\n\nLeeds",
        "That works\nThanks\nalso can I add a second driver to it",
        "Can you help? Best regards EMAIL No, since I can no longer get into my account",
        "The parcel was\nsent from my office last week",
        "Kind regards",
        "The form says\n--\nand then nothing happens",
        "Hi Tom,\n\nThank you, the lid came. Can I have a seal too?",
    ],
)
def test_what_only_resembles_a_signature_or_a_quotation_stays(text):
    assert own_words(text, sender="Jo Marsh") == text


def test_answers_between_quoted_lines_and_postscripts_stay():
    assert own_words("> Which day?\nFriday\n> Which van?\nThe big one") == "Friday\nThe big one"
    assert own_words(f"{ASK}\n\nRegards\nJo\n\nPS it is the red one") == f"{ASK}\n\nPS it is the red one"


def test_native_lines_lose_a_signature_except_for_decoding(read):
    content = json_lines([{"text": f"{ASK}\n\nRegards\nJo"}])
    assert read("a.jsonl", content).turns[0].text == ASK
    assert read("a.jsonl", content, verbatim=True).turns[0].text.endswith("Jo")


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("<div>a <b>v</b>an<style>p {}</style></div><div>to&nbsp;Leeds</div>", "a van to Leeds"),
        ("<p>I am <name>, on <PHONE_NUMBER></p>", "I am <name>, on <PHONE_NUMBER>"),
        ('see <a href="https://example.org">this</a><!-- x -->', "see this"),
        ('<speak>At <say-as interpret-as="time">9</say-as>?<break time="1s"/>Good</speak>', "At 9? Good"),
        ("3 < 4 and R&D > 2", "3 < 4 and R&D > 2"),
    ],
)
def test_markup_goes_but_redaction_marks_stay(saved, words):
    assert without_markup(saved).split() == words.split()


def test_notices_go_but_people_may_speak_of_leaving(read):
    said = ["I left the chat", "my wife has joined the group", "The photo was omitted"]
    notices = ["<Media omitted>", "Ann Lee has left the chat.", "This message was deleted"]
    corpus = read("a.txt", "".join(f"[09:00] Customer: {text}\n" for text in said + notices))
    assert (spoken(corpus), skipped(corpus)) == (
        [[("user", text) for text in said]],
        {"an automatic notice": 3},
    )


def test_saved_mails_are_gathered_by_thread_and_time(tmp_path):
    def mail(number, sender, references, body):
        return (
            f"From: {sender}\nDate: Mon, 4 May 2026 09:0{number}:00 +0100\nMessage-ID: <{number}@x>\n"
            f"References: {references}\nContent-Transfer-Encoding: quoted-printable\n\n{body}\n"
        )

    envelope = "From jo@example.org Mon May  4 09:00:00 2026\n"
    files = {
        "a.eml": mail(2, "Support <help@example.com>", "<1@x>", "Yes, Friday is fine."),
        "b.mbox": envelope
        + mail(1, "Jo <jo@example.org>", "", "Can you mo=\nve it to Friday?\n\nRegards\nJo")
        + envelope
        + mail(3, "Jo <jo@example.org>", "", "I also need a van."),
    }
    corpus = read_corpus(save(tmp_path, files), options=ReadOptions(customer=("Jo",)))
    assert spoken(corpus) == [
        [("user", ASK), ("agent", "Yes, Friday is fine.")],
        [("user", "I also need a van.")],
    ]
