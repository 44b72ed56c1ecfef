"""The papers' candidates, FrameNet frames, and their decoders."""
