"""Finding personal data in transcripts, so that exports can leave it out."""
