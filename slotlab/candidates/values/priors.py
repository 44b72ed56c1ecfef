"""What holds of slots in general, but is too rare in the judges' training corpora for them to have learned."""

import numpy as np

from slotlab.candidates.values.groups import Groups


def prior_odds(groups: Groups, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Log odds that two groups are one slot, to add to the judge's."""

    def cosine(name: str) -> np.ndarray:
        return groups.cosine(name, one, other)

    def both(trait: str) -> np.ndarray:
        return np.minimum(groups.mean(trait)[one], groups.mean(trait)[other])

    asked, number, wordy = both("asked"), both("number"), both("wordy")
    meetings = groups.meetings(one, other)
    ends = groups.mean("end") - groups.mean("start")
    # What the tagger tells apart is apart, and so are the two ends of a journey or a period.
    odds = 3 * (cosine("use") - 0.8).clip(max=0) + 15 * (ends[one] * ends[other]).clip(max=0)
    # The same values, never said together, are one slot put in two ways. Not so numbers, which all slots share.
    shared = (cosine("phrase") - 0.3).clip(0) * wordy + (cosine("phrase") - 0.6).clip(0) * (
        1 - wordy - number
    ).clip(0)
    odds += 4 * shared * (1 - meetings / 0.05).clip(0)
    # Nobody asks for one thing twice in a breath, and two requests for one thing get like answers.
    odds -= 8 * asked * (1 - cosine("words")) * meetings.clip(max=0.25)
    odds += 2 * asked * both("prompted") * (cosine("reply") - 0.6)
    # A number's slot is what it counts.
    odds += 4 * number * groups.settled("after", one, other) * (cosine("after") - 0.7)
    # Groups that meet each other in a turn, but not themselves, are two slots. Lists may well do both.
    apart = (meetings - 2 * groups.repeats(one, other) - 0.03).clip(0, 0.15)
    return odds - 10 * (1 - wordy) * apart
