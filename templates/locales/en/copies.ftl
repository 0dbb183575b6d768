# Works that are likely to be copies.

check-copy-shapes = Possibly a copy: its shapes stand in the same places as in the work of { $others }.
check-copy-text = Possibly a copy: it has the same unusual text, fields or macros as the work of { $others }.
check-copy-ours = This looks like the finished game that ludoffice makes, or the jury's solution, and not the pupil's own work. Decide on its points, and delete this note.
