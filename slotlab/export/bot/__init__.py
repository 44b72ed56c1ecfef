"""What the bot platforms have in common: entity types, slots and intents, within limits."""
