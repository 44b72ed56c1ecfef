"""A model-written shop whose customers' reasons are known."""

from itertools import cycle

from slotlab.corpus.model import Corpus, Turn

REASONS = {
    "track": [
        "Where is my order?",
        "Hi, can you tell me where my parcel is?",
        "I'd like to track my order please",
        "My order hasn't arrived yet, can you track it?",
        "@Bramblewick any update on where my order is?",
        "Good morning, this is Dana Whitlock. Sorry to bother you on a Monday, but I need to track my order.",
        "Could you check the status of my order?",
        "Has my order been shipped yet? I can't find the tracking.",
        "I want to know when my order will arrive",
        "Still waiting for my order, where has it got to?",
    ],
    "password": [
        "I need to reset my password",
        "I forgot my password, can you help?",
        "@Bramblewick how do I reset my password?",
        "Hello, Dana Whitlock here. It has been one of those days, and now I can't remember my password.",
        "Please send me a link to reset my password",
        "My password doesn't work any more and I want a new one",
        "Can you reset the password on my account?",
        "I've lost my password",
        "How can I get a new password? I forgot mine.",
        "Need a password reset please",
    ],
    "cancel": [
        "I want to cancel my subscription",
        "Please cancel my subscription",
        "@Bramblewick how do I cancel my subscription?",
        "Hi, I'm Dana Whitlock. We are moving abroad next month, so I would like to cancel my subscription.",
        "I'd like to end my subscription",
        "Can you stop my subscription from next month?",
        "I don't want the subscription any more, cancel it please",
        "How can I cancel my monthly subscription?",
        "Cancel my subscription today",
        "I need to terminate my subscription",
    ],
    "damaged": [
        "My lamp arrived damaged",
        "The vase I ordered arrived broken",
        "@Bramblewick the mirror you sent arrived cracked",
        "Hello, my table was delivered damaged, there is a deep scratch",
        "The plates arrived smashed",
        "I just opened the box and the teapot is broken",
        "My chair came damaged, one leg is snapped",
        "The picture frame arrived with broken glass",
        "I received a damaged clock",
        "The bowl was chipped when it arrived",
    ],
}
INVOICES = [
    "Can you send me a copy of my invoice?",
    "I need an invoice for my purchase",
    "Please email me the VAT invoice",
    "Where can I download my invoice?",
    "I'd like a copy of last month's invoice",
    "Could I have the invoice sent again?",
]
STRAYS = [
    "I would like to apply for a job in your warehouse",
    "I want to apply for a job with you, do you have vacancies?",
    "Can my dog come into the showroom with me?",
]


def dialogues(requests, name="shop"):
    """Each request with a greeting before it, and an answer, a yes or a no, and thanks after it."""
    turns = []
    for number, (request, answer) in enumerate(zip(requests, cycle(["Yes please", "No"]))):
        said = [
            "Hello",
            "Welcome to the shop. How can I help?",
            request,
            "What is your order number?",
            f"It is {48210 + 37 * number}",
            "Shall I text you a confirmation?",
            answer,
            "That is done.",
            "Thanks, bye",
        ]
        for at, (text, speaker) in enumerate(zip(said, cycle(["user", "agent"]))):
            turns.append(Turn(f"{name}-{number}-{at}", f"{name}-{number}", speaker, text))
    return Corpus(tuple(turns))


SHOP = dialogues([*(text for texts in REASONS.values() for text in texts), *STRAYS])


def intents_of(project, texts):
    """What `decode` makes of each text as the request of a new dialogue."""
    return [turn.intent for turn in project.decode(dialogues(texts, "new")) if turn.id.endswith("-2")]


def named(project, reason):
    """The name of the intent that has a reason's first request."""
    evidence = project.intent_evidence()
    found = evidence.search(REASONS[reason][:1])
    return next(request.intent for request in found if request.text == REASONS[reason][0])


def counts(project):
    return {intent.name: intent.count for intent in project.intent_evidence().intents if not intent.general}
