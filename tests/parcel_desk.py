"""Model-written chats of a parcel desk whose agents follow a known design.

To redirect a parcel they ask for its tracking number; failing that, for the postcode; failing that, they
refuse. To book a collection they ask for a day, and offer a price, which the customer may turn down.
"""

from random import Random

from slotlab.corpus.model import Corpus, Turn

LINES = {
    "tracking": ["What is the tracking number?", "Could you give me the tracking number, please?"],
    "postcode": ["Then what is the postcode of the delivery address?"],
    "refuse": ["I'm sorry, I cannot change a parcel that I am unable to identify."],
    "redirected": ["Done, {name}, the parcel has been redirected to the locker."],
    "day": ["Which day should the driver come?", "On what day would you like our driver to come?"],
    "price": ["A collection on {day} costs £{price}. Shall I book it?"],
    "booked": ["Your collection is now booked."],
    "bye": ["Thanks for getting in touch, goodbye!", "Goodbye, have a nice day."],
}
NAMES = ["Marta", "Oluwaseun", "Declan", "Priyanka", "Tobias", "Ingrid", "Rashid", "Noemi", "Callum", "Yuki"]
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
REDIRECTS, COLLECTIONS = 40, 24
NO_TRACKING, NO_POSTCODE, DECLINED = 16, 6, 6
"""Of those: how many lack the tracking number, lack the postcode too, and turn the price down."""


def parcel_desk(seed: int = 0) -> tuple[Corpus, dict[str, str]]:
    """The corpus, and the key in `LINES` of each agent's turn, by its id."""
    random, turns, keys = Random(seed), [], {}
    for number in range(REDIRECTS + COLLECTIONS):
        dialogue, values = f"{seed}-{number}", _values(random)
        script = _redirect(number, random) if number < REDIRECTS else _collection(number - REDIRECTS, random)
        for place, part in enumerate(script):
            id = f"{dialogue}-{place}"
            if part in LINES:
                keys[id] = part
                turns.append(Turn(id, dialogue, "agent", random.choice(LINES[part]).format(**values)))
            else:
                intent = None if place else "redirect_parcel" if number < REDIRECTS else "book_collection"
                turns.append(Turn(id, dialogue, "user", part.format(**values), intent=intent))
    return Corpus(tuple(turns)), keys


def _values(random: Random) -> dict[str, object]:
    return {
        "name": random.choice(NAMES),
        "tracking": f"PD{random.randrange(10**8, 10**9)}",
        "postcode": f"LS{random.randrange(1, 29)} {random.randrange(1, 9)}{random.choice(['AB', 'HJ'])}",
        "day": random.choice(DAYS),
        "price": random.randrange(6, 40),
    }


def _redirect(number: int, random: Random) -> list[str]:
    wish = random.choice(["I want to redirect my parcel", "Please send my parcel to a locker instead"])
    lacking = random.choice(["I don't have it, sorry.", "I don't know, I lost the receipt."])
    if number < NO_POSTCODE:
        return [
            wish,
            "tracking",
            lacking,
            "postcode",
            "I don't know that either.",
            "refuse",
            "Oh well.",
            "bye",
        ]
    way = [lacking, "postcode", "It's {postcode}"] if number < NO_TRACKING else ["It is {tracking}"]
    return [wish, "tracking", *way, "redirected", "Thank you!", "bye"]


def _collection(number: int, random: Random) -> list[str]:
    wish = random.choice(["I need to book a collection", "Can you pick up a parcel from my house?"])
    ending = ["No, thanks."] if number < DECLINED else ["Yes please.", "booked", "Thanks."]
    return [wish, "day", "{day} please", "price", *ending, "bye"]
