"""From files to turns.

`reading` hands each file to its reader in `formats`, which fills a `Transcript` with the help of `logs`,
`tables` or `nested`. `assembly` vets the transcripts, decides who is who and counts each dialogue once.
"""
