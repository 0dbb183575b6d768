scenario-none = there is no scenario in the file
scenario-too-many = there are more than { $limit } scenarios
scenario-heading = the heading cannot be read
scenario-heading-hint = a scenario begins with its title in square brackets and its points: [A new game] 3
scenario-headless = a step stands before the first heading
scenario-manual-steps = a criterion marked `manual` can have no steps
scenario-repeat = `repeat` needs a whole number from 1 to { $limit }
scenario-end = `end` closes no `repeat`
scenario-no-end = this `repeat` has no `end`
scenario-too-long = with its repeats, the scenario has more than { $limit } steps
scenario-draw = cannot draw from `{ $draw }`
scenario-draw-hint = in braces write cells (C5:K13), numbers (1..9) or words (left|right); double a brace that is plain text
scenario-compare = cannot compare `{ $word }`
scenario-compare-hint = after `compare` write text, colours, refusals, changes, charts, or a colour such as red
scenario-idle = the scenario compares nothing
scenario-idle-hint = add a `show` step
scenario-hidden = { $place } is hidden in the solution
scenario-hidden-hint = a scenario may use only what a player sees
scenario-phrase-hint = on a slide, write `show` alone or with a phrase in quotes
scenario-no-chart = the solution has no chart in sight
scenario-no-starter = a task with scenarios needs its `starter`
scenario-chance = what the solution shows here depends on chance
scenario-chance-hint = a right work would draw other numbers; look only at what follows from the steps
scenario-in-starter = the starter already passes this scenario
scenario-in-starter-hint = add a step after which the solution and the starter differ
scenario-quoted = “{ $text }”
scenario-nothing = nothing
scenario-in-cell = in { $place }
scenario-in-table = in the table
scenario-in-chart = in the chart
scenario-in-phrase = at “{ $phrase }”
scenario-text = { $place } there should be { $expected }, but there is { $seen }
scenario-phrase = { $wanted ->
    [1] “{ $phrase }” should be in sight, but it is not
   *[other] “{ $phrase }” is in sight when it should not be
}
scenario-colour = { $wanted ->
    [1] there should be { $colour } { $place }, but there is none
   *[other] there is { $colour } { $place }, where there should be none
}
scenario-change = { $wanted ->
    [1] the look { $place } should have changed, but it has not
   *[other] the look { $place } has changed when it should not
}
scenario-refusal = { $wanted ->
    [1] the file refuses what it should accept: { $step }
   *[other] the file accepts what it should refuse: { $step }
}
scenario-no-control = there is nothing to click with the caption “{ $caption }”
scenario-other-controls = no control has the caption “{ $caption }”, but one of these may do its job: { $others }
scenario-control-locked = the sheet’s protection stops a click on “{ $caption }”
scenario-macro = “{ $caption }” runs a macro or a program
scenario-stray-click = a click on an empty place leaves the slide
scenario-show-ended = the show has ended too early
scenario-doubt-point = the click { $x } % from the left and { $y } % from the top met something else than in the solution
scenario-doubt-moved = the starter’s labels stand in other cells
scenario-doubt-tables = the work has another number of tables than the solution
scenario-doubt-activex = the work has ActiveX controls or objects, which are not played
scenario-statement = Your file will be checked by using it, with these and other data. Keep the places and captions that the task names; how it works inside is up to you.
scenario-examples = Examples
scenario-figure = { $title }. { $steps }
scenario-figure-next = Next. { $steps }
scenario-answers = The file
scenario-answer = { $accepted ->
    [1] accepts
   *[other] refuses
}
scenario-walkthrough = Each work is played beside the solution through these scenarios.
scenario-task-file-note = `story` opens the statement. A criterion of the kind "scenario" is played in the solution and in each work; its `script` can be edited.
scenario-figure-skipped = The last steps
scenario-figure-repeated = { $step } (×{ $count })
