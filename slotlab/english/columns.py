"""What English exports call their columns and keys, in lower case without spaces."""

TEXT = (
    *("content", "text", "utterance", "message", "body"),
    *("transcript", "transcription", "msg", "sentence", "parts"),
)
"""Likeliest first."""
PERHAPS_TEXT = {
    *("dialogue", "dialog", "conversation", "chat"),
    *("query", "question", "input", "value", "comment"),
}
PROBLEM = {"description", "details", "issue", "complaint", "enquiry", "inquiry", "narrative", "display"}
TITLE = {"subject", "title", "topic", "summary"}
ASIDE = TITLE | {
    *("note", "notes", "feedback", "survey", "csat", "rating", "resolution", "translation", "signature"),
    *("system", "goal", "instructions", "persona", "personas", "scenario", "template", "examples"),
    *("suggestions", "suggested", "quick", "buttons", "options", "choices", "alternatives", "rejected"),
    *("analysis", "evaluation", "rationale", "reasoning", "thinking", "thought", "tools", "functions"),
}
"""Sentences that neither side said to the other."""
INPUT = {"input", "request", "query"}
REPLY = {"response", "reply", "answer", "output"}
SAID = {*TEXT, *PERHAPS_TEXT, *REPLY, "prompt", "says", "said", "turn"}
RECIPIENT = {"to", "recipient", "recipients", "receiver", "assignee"}
KEY = {"ref", "number", "key", "email", "phone"}
ABOUT_A_PERSON = {"by", "name", "user", "username", "nick", "nickname", "person", "channel"}
NOT_IN_HEADERS = {"a", "the", "my", "your", "this", "that", "no", "me", "by", "is", "has"}
ANSWERS = {True: ("true", "yes", "y", "1"), False: ("false", "no", "n", "0")}

DIALOGUE = (
    "(conversation|conv|convo|dialogue|dialog|session|chat|call|interaction|thread|ticket|case|contact)"
)
SENDER = "(author|sender|from|participant|actor|who|party|side|(sent|posted|created|written)by)"
LATER = "(update|modif|edit|end|read|seen|last)"
# In order of preference, for a header in lower case without spaces.
NAMES = {
    "speaker_column": [
        f"(speaker|user|{SENDER})?role|(speaker|{SENDER})(id)?(type|purpose)",
        "speaker(name|label|id|tag)?",
        "(is)?(inbound|incoming|outbound|outgoing)|(is|from|(sent)?by)(customer|user|agent|bot)|direction",
        f"{SENDER}(id|user)?(display|full|user|nick)?name|{SENDER}",
        f"{SENDER}(user)?(id|e?mail|emailaddress|address)",
    ],
    "dialogue_column": [
        "(conversation|conv|convo|dialogue|dialog)(s?id|uuid|key|number|no)",
        f"{DIALOGUE}(s?id|uuid|key)|transcriptid",
        f"(?!contact){DIALOGUE}(number|no|ref|reference)?|conversationname|file(name)?",
    ],
    "order_column": [
        "(turn|seq|sequence)(number|num|no|index|idx|id|order|position)?|(message|utterance)(number|no|index|order)",
        "(start|entry|sent|message|created?|request)?(timestamp|datetime|time)(usec|ms|utc)?"
        "|(created?|sent)(at|on|date)?|date(sent|created)",
        "(utterance|segment|phrase)?(start|begin)(time|offset)?(ms)?|order|position|index|date|ts|offset(ms|inticks)",
        f"(?!.*{LATER}).*timestamp",
    ],
    "intent_column": ["intent(name|label)?"],
    "id_column": ["id|(turn|utterance|message)id"],
}
PERSON = f"{SENDER}|user|contact|agent"
PARENT = "(reply|response|replied)to|parent"

# What the cells of a column such as "type" or "private" call a row.
MESSAGE_KINDS = {
    *("message", "msg", "comment", "comments", "chat", "text", "reply", "transcript", "speak"),
    *("normal", "regular", "public"),
}
UNSPOKEN_KINDS = {
    *("note", "notes", "private", "whisper"),
    *("system", "event", "trace", "activity", "debug", "log", "moment", "notification", "tool"),
}
NOT_SPEAKERS = {"developer", "tool", "function", "action", "observation"}
PRIVATE_IF = {"private": True, "internal": True, "public": False, "visible": False}

# The keys of lists in JSON, and of what lies beside them.
MESSAGES = {
    *("messages", "utterances", "turns", "log", "original"),
    *("conversation", "conversations", "conversationitems"),
}
PEOPLE = {"users", "participants", "members", "authors", "parties", "speakers", "people"}
RIVALS = {"alternatives", "nbest", "hypotheses", "candidates", "choices"}
"""Lists of which only the first counts."""
WORDS = {"words", "tokens"}
OPENING = {"source", "firstmessage", "initialmessage"}
REQUEST = {"descriptiontext", "description"}
ASKING = {"instruction", "prompt", "question", "query", "input"}
ANSWERING = {"output", "response", "answer", "completion"}
