"""From unlabelled transcripts to a draft dialogue ontology."""
