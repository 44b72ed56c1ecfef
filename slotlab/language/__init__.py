"""Pretrained parts: the parser, the encoder and the taggers."""
