"""What holds of slots in general, but is too rare in the judges' training corpora to be learned there."""

import numpy as np

from slotlab.induction.slots.groups import Groups


def prior_odds(groups: Groups, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Log odds that two groups are one slot, to add to the judge's."""

    def cosine(name: str) -> np.ndarray:
        return groups.cosine(name, one, other)

    def both(trait: str) -> np.ndarray:
        return np.minimum(groups.mean(trait)[one], groups.mean(trait)[other])

    use, asked, number, wordy = cosine("use"), both("asked"), both("number"), both("wordy")
    meetings = groups.meetings(one, other)
    never_meet = (1 - meetings / 0.05).clip(0)
    ends = groups.mean("end") - groups.mean("start")
    has_unit = groups.settled("after", one, other)

    # What the tagger tells apart is apart, and so are the two ends of a journey or a period.
    odds = 0.15 + 6 * (use - 0.85).clip(max=0) + 15 * (ends[one] * ends[other]).clip(max=0)
    # Groups that meet each other in a turn, but not themselves, are two slots. Lists may well do both.
    odds -= 10 * (1 - wordy) * (meetings - 2 * groups.repeats(one, other) - 0.03).clip(0, 0.15)
    # The same values, never said together, are one slot put in two ways; so are lists of like things.
    odds += 4 * never_meet * wordy * (cosine("phrase") - 0.3).clip(0)
    odds += 4 * never_meet * (1 - wordy - number).clip(0) * (cosine("phrase") - 0.6).clip(0)
    odds += (
        15 * never_meet * wordy * (1 - asked) * (np.minimum(use - 0.1, cosine("meaning")) - 0.75).clip(0, 0.1)
    )
    # Nobody asks for one thing twice in a breath, and two requests for one thing get like answers.
    odds -= 8 * asked * (1 - cosine("words")) * meetings.clip(max=0.25)
    odds += 3 * asked * both("prompted") * (cosine("reply") - 0.6)
    # A number's slot is what it counts; where that varies, only its use can tell.
    odds += 4 * number * has_unit * (cosine("after") - 0.7)
    return odds + number * (1 - has_unit) * ((use - 0.8) / 0.15).clip(0, 1)
