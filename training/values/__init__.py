"""Training of the value tagger and of the judges that group its mentions."""
