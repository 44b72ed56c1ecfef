"""What slotlab knows of English: a few word lists, and which models read it."""
