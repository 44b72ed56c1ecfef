"""Builds the frame tagger from FrameNet 1.7."""
