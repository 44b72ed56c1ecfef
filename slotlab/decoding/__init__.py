"""From new utterances to slots and values."""
