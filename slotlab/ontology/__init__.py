"""The result: slots, values, relations, hierarchy and intents."""
