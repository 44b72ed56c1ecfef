"""Starting from what exists: an earlier ontology or a Rasa domain, and what the transcripts add to it."""

from slotlab.importers.seeds.compare import Additions, KnownSlot, additions, seed_edits
from slotlab.importers.seeds.read import Seed, read_seed
from slotlab.importers.seeds.trace import traced

__all__ = ["Additions", "KnownSlot", "Seed", "additions", "read_seed", "seed_edits", "traced"]
