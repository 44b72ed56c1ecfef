"""What a drafted bot says, and is taught to understand, where the transcripts offer nothing."""

GENERAL_EXAMPLES = {
    "greet": ("hello", "hi", "hello there", "hey", "good morning", "good afternoon", "good evening"),
    "thanks": ("thanks", "thank you", "thanks a lot", "many thanks", "bye", "goodbye", "that is all, thanks"),
    "yes": ("yes", "yes please", "yeah", "correct", "that is right", "sure", "go ahead"),
    "no": ("no", "nope", "no thanks", "that is wrong", "that is not right", "not really", "not now"),
    "cannot_answer": (
        *("I don't know", "I don't have it", "I can't remember", "I forgot it", "no idea", "I can't find it"),
        *("I do not have that with me", "I don't remember it", "sorry, I have lost it", "I am not sure"),
    ),
    "human": (
        *("I want to talk to a person", "can I speak to a human", "agent please", "operator"),
        *("put me through to someone", "get me a real person", "let me speak to an adviser"),
    ),
}
"""By the user's act."""
SAMPLE_YES, SAMPLE_CANNOT_ANSWER = "Yes, please.", "Sorry, I don't know."
SAMPLE_REPLY = "(the customer's own words)"

GREETING = "Hello! How can I help?"
INVITATION = "What can I do for you?"
ANYTHING_ELSE = "Is there anything else I can help with?"
GOODBYE = "Thank you for getting in touch. Goodbye!"
HANDOVER = "I will pass you to a colleague."
CLOSING = "Thank you. I have all that I need for your request: {intent}."
CANNOT_GO_ON = f"I am sorry, I cannot go on without that. {HANDOVER}"
DECLINED = "All right, I have not gone ahead."
NOT_UNDERSTOOD = "Sorry, I did not get that. Could you put it another way?"
CONFIRMATION = "To confirm: {details}. Is that right?"
BARE_CONFIRMATION = "Shall I go ahead?"
QUESTION, PERSONAL_QUESTION = "What is the {slot}?", "What is your {slot}?"

GIVING = ("{value}", "the {slot} is {value}", "{value} please", "my {slot} is {value}")
ASKING = ("what is the {value}", "can I have the {value} please", "tell me the {value}")
LACKING = ("I don't know my {slot}", "I forgot my {slot}", "I can't remember the {slot}", "I have no {slot}")
REQUESTING = ("{intent}", "{intent} please", "I need help with {intent}")

GIVEN_NAME_WORDS = frozenset({"first", "given", "forename", "firstname"})
FAMILY_NAME_WORDS = frozenset({"last", "family", "surname", "maiden", "lastname"})
"""In the name of a slot, these say that it holds only a part of a person's name."""
