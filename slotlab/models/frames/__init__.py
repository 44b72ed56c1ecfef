"""The FrameNet frame tagger."""
