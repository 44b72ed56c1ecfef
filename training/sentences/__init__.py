"""The sentence encoder, which places requests by what they want and agents' turns by what they do."""
