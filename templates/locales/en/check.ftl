# Why a file was not marked, or not trusted.

check-not-read = the file cannot be read ({ $cause })
check-not-unpacked = the file cannot be taken out of its archive ({ $cause }); pack it again as an ordinary .zip
check-archive-empty = the archive holds no files; send it again
check-archive-too-deep = archives are nested deeper than the limit of { $limit }; unpack them
check-handout = the file is a part of the statement, not the work; send the work itself
check-no-progress = a file of this kind does not keep how far the game got
check-not-converted = { $refusal } ({ $cause })
check-no-libreoffice = LibreOffice would convert it, but is not installed
check-conversion-failed = LibreOffice could not convert it
check-conversion-slow = converting it took longer than the limit of { $limit } s
check-converted-macros = the original seems to hold macros, which conversion drops; look at the original
check-doubt-converted = the file was converted from another format, which can lose controls, rules and animations
check-doubt-task = it is not certain that the file answers this task
check-doubt-variant = the pupil's variant is unknown
check-doubt = Failures are left to a person: { $doubt }.
check-doubted = { $reason } (a person must confirm this: { $doubt })
check-not-work = not a work
check-superseded = another file of { $pupil } was marked instead

# Notes for the jury.

check-latest = The latest of { $count } versions was marked.
check-namesakes = Several pupils bear this name. Their files were given out in order: make sure that this one is the right pupil's.
check-unlisted = The file matches nobody in the roster.
check-unlisted-like = The file could not be given to a pupil of the roster; its name is like { $names }.
check-foreign-variant = The file carries the variant { $id }, which is not in this task file.
check-copy-variant = Possibly a copy: the file carries the variant of { $pupil }, and was marked against it.
check-copy-file = Possibly a copy: the very same file came from { $others }.
check-copy-formulas = Possibly a copy: the same unusual formulas are in the work of { $others }.
check-names = { $more ->
    [0] { $names }
   *[other] { $names } and { $more } more
}

# The protocol.

check-protocol = Protocol
check-protocol-hint = { $judge ->
    [teacher] Type your points over any cell; “?” awaits a decision. Corrections survive the next check. Clear a cell to undo one.
   *[jury] Type the jury's points over any cell; “?” awaits a decision. Corrections survive the next check. Clear a cell to undo one.
}
check-totals = Totals
check-totals-hint = Type corrections on the tasks' sheets; the totals here follow.
check-scale = Scale
check-scale-hint = The thresholds are set in task.toml.
check-least-percent = From, %
check-least-points = From, points
check-points-range = Type a number from 0 to { $most }.
check-number = No.
check-pupil = Pupil
check-most = Maximum
check-total = Total
check-pending = For review
check-rank = Rank
check-mark = Mark
check-status = Status
check-provisional = provisional
check-no-work = no work
check-comment = { $judge ->
    [teacher] Teacher's comment
   *[jury] Jury's comment
}
check-notes = Checker's notes
check-file = File
check-yes = yes
check-no = no
check-solved = Solved
check-mistakes = Mistakes
check-tampered = Givens changed
check-progress = Progress

# The report and the feedback pages.

check-report = Results of the check
check-handed-in = handed in
check-median = median total
check-awaiting = { $judge ->
    [teacher] await the teacher
   *[jury] await the jury
}
check-attention = Needs attention
check-list-provisional = { $judge ->
    [teacher] Awaiting the teacher
   *[jury] Awaiting the jury
}
check-list-missing = No work
check-list-unlisted = Files with no pupil
check-list-noted = With notes
check-results = The class
check-hardest = The hardest criteria
check-chart-lost = works that lost points
check-chart-pending = works for review
check-details = Each pupil's work
check-has-notes = notes
check-skipped = Files that were not marked
check-points = points
check-final-mark = mark
check-provisional-mark = provisional mark
check-pending-points = { $judge ->
    [teacher] points await the teacher
   *[jury] points await the jury
}
check-nothing-received = No work was received.
check-left-to-jury = The teacher will look at this work.
check-total-by-jury = { $judge ->
    [teacher] The total was set by the teacher.
   *[jury] The total was set by the jury.
}
check-by-jury = { $judge ->
    [teacher] decided by the teacher
   *[jury] decided by the jury
}
check-state-pass = met
check-state-fail = not met
check-state-part = partly met
check-state-review = for review
check-state-none = no work
check-steps = How to see it
check-expected = Expected
check-seen = In the work
check-step-type = Type “{ $text }” in { $place }
check-step-paste = Paste “{ $text }” into { $place }
check-step-clear = Select { $place } and press Delete
check-step-click = Click “{ $label }”
check-step-click-at = Click { $x }% from the slide's left edge and { $y }% from its top
check-step-update = Press F9 (in Word, Ctrl+A first)
check-step-wait = Wait { $seconds } s
check-step-reopen = Save the file, close it and open it again
check-step-unprotect = Take the sheet's protection off
check-step-show = Look at the result
check-step-show-place = Look at { $place }
check-provisional-ranks = Ranks and marks are provisional while protocol.xlsx has a “?” or a note that asks for a decision.
check-state-moot = { $judge ->
    [teacher] the teacher set the total
   *[jury] the jury set the total
}
check-appeal = Appeal: { $before } → { $after }.
check-row-id = Row's id
check-changed = The file has changed since this row was corrected. The corrections are kept: review them, and delete this note.
check-above-most = The points typed for “{ $criterion }” are above the maximum of { $most }.
check-rescaled = { $points } of { $former } was typed for “{ $criterion }”, which is now out of { $most }. Retype the points, or delete this note to keep them.
