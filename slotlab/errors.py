"""Failures that a user can put right. Each message gives a place, a cause and a remedy."""


class SlotlabError(Exception):
    """Base of every error that slotlab reports as a message rather than a traceback."""


class SettingsError(SlotlabError, ValueError):
    """A setting does not exist, or cannot have the value given."""


class CorpusError(SlotlabError):
    """Transcripts cannot be read, or are too few to induce from."""


class ModelError(SlotlabError):
    """A pretrained model is missing and cannot be fetched."""


class ProjectError(SlotlabError):
    """A project folder cannot be opened or written."""


class EditError(SlotlabError):
    """An edit makes no sense for the ontology as it stands."""


class ExportError(SlotlabError):
    """An export cannot be written, or one cannot be read back."""
