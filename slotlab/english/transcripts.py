"""The English of exports: what they call speakers, how they write dates, and what nobody said."""

import re

_CUSTOMERS = """customer user caller visitor client enduser inbound incoming human patient guest member
    shopper buyer passenger traveller traveler consumer requester cust usr patron subscriber"""
_AGENTS = """agent csr rep representative operator advisor adviser assistant bot chatbot voicebot outbound
    outgoing support supervisor staff system sys ivr gpt chatgpt ai model doctor nurse clinician receptionist
    wizard clerk helpdesk"""
CUSTOMER_WORDS = frozenset(_CUSTOMERS.split())
AGENT_WORDS = frozenset(_AGENTS.split())
CUSTOMER_LABELS = CUSTOMER_WORDS | {
    "contact",
    "external",
    "lead",
    "prospect",
    "appuser",
    "received",
    "reporter",
}
"""With the words that name a side only if they are the whole label."""
AGENT_LABELS = AGENT_WORDS | {
    *("customerservice", "customercare", "customersuccess", "clientservices"),
    *("admin", "business", "internal", "teammate", "technician", "appmaker", "assignee", "responder"),
}
MESSAGE_WORDS = frozenset({"message", "msg", "text", "reply", "input", "utterance", "sent", "from", "by"})
"""What stands beside the side in a label such as "user_message"."""
MACHINE_WORDS = frozenset({"bot", "chatbot", "voicebot", "system", "sys", "ivr"})
NAME_PARTICLES = frozenset({"de", "van", "von", "der", "da", "del", "la", "bin", "al", "from"})
AROUND_SENDER = re.compile(
    r"""^(?:message\ )?from:?\s+(.+?)(?:\s+to\s.*)?$
      | ^(.+?)\s+(?:says|said|wrote|replied|commented|\(?to\ (?:everyone|all)\b.*|\(to\ .*)$""",
    re.IGNORECASE | re.VERBOSE,
)
"""The sender in "From Ann to Everyone" or "Ann wrote"."""

_OF_THE_CALL = """duration subject title topic summary channel language status queue participants attendees
    started ended start end transcript source exported tags rating origin"""
_IN_A_MESSAGE = """date time id number name note notes email phone mobile address postcode zip birth dob code
    reference ref order account total price error question ps"""
CALL_DETAILS = frozenset(_OF_THE_CALL.split())
"""The last word of a label such as "Call duration:", which is no speaker's."""
MESSAGE_DETAILS = frozenset(_IN_A_MESSAGE.split())
HEADING = re.compile(
    r"[-=#* \[]*(?:conversation|dialogue|dialog|call|chat|session|transcript)"
    r"(?: ?(?:id|no\.?|number)\b[ :#]*\S+|[ _:#-]*[\w-]*\d[\w-]*| started(?::| on| at) .*\d.*)[-=#*: \]]*",
    re.IGNORECASE,
)
FOOTER = re.compile(
    r"(?:Transcribed|Exported|Generated|Powered) (?:by|from|on|with) |End of (?:chat|transcript)"
)

MONTH = (
    r"(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
WEEKDAY = r"(?i:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|today|yesterday)\b\.?"
AGO = r"(?:\d+|an?) (?:second|minute|min|hour|day|week|month|year)s? ago\b|[Jj]ust now\b"
ORDINAL = "(?:st|nd|rd|th)"

_MEDIA = (
    "(?:view once )?(?:media|image|photo|picture|video|audio|voice message|sticker"
    "|gif|document|file|contact card|attachment)"
)
_SOMEONE = r"(?!(?:I|We|You|He|She|They|It)\b)(?:[^\sa-z]\S* ){1,4}"
_CHAT = "(?:the |this )?(?:chat|conversation|channel|room|session|meeting|group|call)"
_NOTICES = (
    rf"(?:<|\S+ \u2022 .*)?{_MEDIA} omitted>?|\[{_MEDIA}\]|<attached: .+>|\S+ \(file attached\)",
    "this message (?:was|has been) deleted|you deleted this message",
    r"missed (?:voice|video) call|(?:missed )?(?:voice|video) call[.,] .{1,25}|reacted to \".*\" with \S+",
    "messages .* end-to-end encrypt.*|waiting for this message.*",
    r"live location shared|location: https://maps\.\S+",
    "(?:chat|conversation) (?:started|ended|closed|(?:transferred|assigned|status changed) (?:to|from) .+)",
    rf"(?-i:{_SOMEONE})(?:(?:has )?(?:joined|left|entered|ended|closed) {_CHAT}|has joined|is typing"
    rf"|is a contact|(?:started|stopped) (?:transcription|recording)"
    rf"|(?:successfully )?transferred {_CHAT} .+)",
    r"\*{3} .* (?:joined|left)\b.* \*{3}",
)
NOTICE = re.compile(rf"(?:{'|'.join(_NOTICES)})\.*", re.IGNORECASE)
"""What a program wrote in a speaker's name."""
EVENT = re.compile(r" (?:uploaded|shared|sent|changed|added|removed|rated|joined|left)$")
"""How the start of a notice ends, where it could pass for a sender: "Ann uploaded: a.png"."""
NOTICE_LABELS = frozenset({"system", "info"})
NO_TEXT = "null"
"""What WhatsApp's log has for a call, or for a message that can be seen only once."""
AFTER_A_MESSAGE = re.compile(
    r"<This message was edited>$|\n(?:\(edited\)|:[\w+-]+:\s?\d*|\{Reactions\}\n.*)$"
)
"""What programs put below a message: that it was edited, and who liked it."""

_AGENT_PHRASE = re.compile(
    r"\b(?:(?:how|what) (?:else )?(?:can|may) (?:i|we) (?:help|assist|do for)|anything else (?:i|we|you)\b"
    r"|you(?:'re| are) welcome|my pleasure|sorry (?:to hear|about that|for the)"
    r"|(?:would|do) you (?:like|want|need|prefer)|you(?:'ll| will) (?:get|receive)|(?:for|help|assist) you\b"
    r"|(?:what(?: is|'s)|i have|confirm|provide|give me|tell me|share) your|let me (?:check|look|see|pull)"
    r"|for (?:calling|contacting|reaching out|waiting|your patience))"
)
_CUSTOMER_PHRASE = re.compile(
    r"\b(?:my (?!name|pleasure|apolog|colleague|team)|i(?:'d| would) like|i (?:need|want|ordered|forgot|lost)"
    r"|i(?:'m| am) looking|(?:can|could|do) i (?!help|assist|(?:have|get|take) your)|help me)"
)
SPOKEN_PHRASE = re.compile(
    rf"\b(?:i(?:'[a-z]+)?|my|your?(?=[a-z ]{{0,80}}\?)) [a-z]+(?: [a-z]+)?|{_AGENT_PHRASE.pattern}"
)
"""In lower case, a few words of someone who asks or speaks of themselves, as summaries and prompts do not."""
GREETING = re.compile(r"(?:hi|hello|hey|dear|welcome|good (?:morning|afternoon|evening))\b", re.IGNORECASE)
FAREWELL = re.compile(r"\b(?:(?:good)?bye|you're welcome|my pleasure|have a \w+ day)\b", re.IGNORECASE)


def sounds_like_agent(text: str) -> bool:
    return bool(_AGENT_PHRASE.search(text.lower())) and not sounds_like_customer(text)


def sounds_like_customer(text: str) -> bool:
    return bool(_CUSTOMER_PHRASE.search(text.lower()))


SALUTATION = re.compile(r"(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b[\w .]{0,30}[,!]?", re.I)
_FORMAL = (
    r"(?:(?:with |thanks (?:and|&) )?(?:kind(?:est)?|best|warm(?:est)?) |thanks (?:and|&) )?regards"
    r"|best wishes|(?:yours )?(?:sincerely|faithfully)|yours truly|respectfully(?: yours)?"
)
FORMAL_CLOSING = re.compile(rf"(?:{_FORMAL})\b", re.IGNORECASE)
CLOSING = re.compile(
    rf"(?:{_FORMAL}|(?:many )?thanks(?: again| in advance| a lot| so much)?"
    r"|thank you(?: very much| in advance)?"
    r"|all the best|best|cheers|warmly|yours|br|rgds|thx|take care)\b[\s,.!-]*",
    re.IGNORECASE,
)
MAIL_FOOTER = re.compile(
    r"sent (?:from|via|with) (?:my .{0,30}(?:phone|pad|android|galaxy|device|mobile|blackberry)"
    r"|\w* ?mail|outlook)"
    r"|get outlook for |please consider the environment|(?:confidentiality notice|disclaimer)\b"
    r"|(?:this|the (?:information|contents?) .{0,25}this) (?:e-?mail|message|communication)\b.{0,120}"
    r"(?:confidential|privileged|intended (?:only|solely)|virus)",
    re.IGNORECASE,
)
"""How the lines begin that mail programs and companies add."""
RUN_ON_MAIL = re.compile(
    r" (?=(?:Kind|Best|Warm) [Rr]egards|Regards,|Yours sincerely|Sent from my "
    r"|This e-?mail (?:is|and) |On .{10,120} wrote:|-+ ?Original M)"
    r"|(?<= wrote:) |(?<=Message-----) "
)
"""Where line breaks stood in a mail that has lost them."""
RUN_ON_CUES = ("egards", "sincerely", "Sent from my ", " wrote:", "Original Message")
TEAM = re.compile(r"(?:[A-Z]\S* ){1,4}(?i:team|support)")
POSTSCRIPT = re.compile(r"P\.? ?S\b")
