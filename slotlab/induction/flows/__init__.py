"""What agents do. `steps.py` groups their turns, `episodes.py` strings them together, and the rest counts."""
