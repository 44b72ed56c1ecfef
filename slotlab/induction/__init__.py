"""From turns to candidate slots and intents."""
