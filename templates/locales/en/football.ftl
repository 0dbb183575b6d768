# The football draw.

football-title = Football draw
football-sample-teams = Otters, Falcons, Badgers, Comets, Millers, Wolves, Herons, Foxes, Mariners, Lynxes, Ravens, Bisons, Hornets, Kestrels, Stags, Pioneers

## The workbook

football-sheet-teams = Teams
football-sheet-draw = Draw
football-group = Group { $letter }
football-pot = Pot { $number }
football-column-number = No.
football-column-team = Team
football-column-rating = Rating
football-column-place = Place
football-column-played = P
football-column-wins = W
football-column-draws = D
football-column-losses = L
football-column-scored = GF
football-column-conceded = GA
football-column-difference = GD
football-column-points = Pts
football-column-extra = Extra match
football-column-remark = Note
football-column-round = Round
football-column-home = Home
football-column-score = Score
football-column-away = Away
football-column-extra-score = Extra match
football-legend = P played, W won, D drawn, L lost, GF goals for, GA goals against, GD goal difference, Pts points.
football-note-teams = Change the names and the ratings in the yellow cells. Places, pots and groups follow from them.
football-note-draw = Places 1–4, 5–8, 9–12 and 13–16 form the pots. Each group gets one team from each pot.
football-note-group = Type the scores in the yellow cells. A win is 3 points and a draw is 1. Equal points are split by goal difference, then wins, then goals scored, then an extra match. The first two teams go through.
football-button-draw = New draw
football-button-fix = Fix the draw
football-status-drawing = The draw is running: F9 shuffles again. Choose “Fix the draw” to keep it.
football-status-fixed = The draw is fixed. Open a group to type its scores.
football-status-numbered = Type any number, such as the one offered. The same number always gives the same groups.
football-number = Draw number
football-number-offered = A random number
football-switch-by-hand = If the buttons are missing or do nothing, type 2 in cell { $cell } for a new draw, and 1 to fix it.
football-link-onward = Go to the draw →
football-link-teams = ← Teams
football-link-back = ← Back to the draw
football-link-group = { $group } →
football-warning-ratings = Every team needs a rating, and no two may be equal.
football-warning-new-ratings = Scores are typed: new ratings may give them to other teams.
football-warning-new-draw = Scores are already typed. A new draw would give them to other teams, so delete them first.
football-warning-drawing = The draw is not fixed, so the teams change at every entry. Fix it before you type scores.
football-warning-iteration = Iterative calculation is off, so a new draw cannot be kept. Switch it on in File → Options → Formulas, or close all workbooks and open this one first.
football-refusal-name = Another team already has this name.
football-refusal-rating = A rating is a number that no other team has.
football-refusal-number = Type a whole number from 1 to 999999.
football-refusal-goals = Goals are a whole number, 0 or more.
football-remark-extra = Needs an extra match
football-remark-through = Goes through
football-prompt-extra = ← play an extra match
football-progress = { $played } of 24 matches played

## The statement

football-story = Sixteen teams have entered the schools’ football cup. The organisers are tired of drawing paper lots and adding up tables by hand, and have asked you for a workbook that does both. The starter file lists the teams with their rating points, and has empty tables for the rest.
football-statement-draw-heading = The pots and the draw
football-statement-pots = The more points a team has, the higher its place in the ranking. Places 1–4 form pot 1, places 5–8 pot 2, places 9–12 pot 3, and places 13–16 pot 4.
football-statement-draw = The draw deals the teams at random into groups A, B, C and D, so that each group gets exactly one team from each pot. A team’s number in its group is the number of its pot.
football-statement-groups-heading = The groups
football-statement-calendar = Each group has its own sheet. Its teams play each other once, in three rounds. The organisers type only the goals of each match.
football-statement-table = A win earns 3 points, a draw 1 and a loss 0. More points give a higher place. Among teams with equal points, the higher place goes to the one with:
football-statement-by-difference = the better goal difference (goals for minus goals against);
football-statement-by-wins = if that is equal, more wins;
football-statement-by-scored = if that is equal too, more goals scored.
football-statement-extra = Teams that are level on all of these need an extra match, and may share a place. Beside each of them, or once on their sheet, show words such as “Extra match needed”. Taking that match’s score, in the starter’s last columns, is optional and earns no points.
football-statement-checking = Your workbook will be tried with other ratings and other scores. You may add workings and move the tables, but keep their headings. If you cannot automate a step, type its result by hand: that step earns nothing, but the later ones still count.
football-figure-pots = The pots, for the ratings in your starter
football-figure-groups = One possible draw, under a switch that makes it and fixes it
football-figure-calendar = A group’s calendar: each team’s goals have a cell of their own
football-figure-table = The table after these matches: two teams are level

## The criteria

football-ranking-title = Ranking
football-ranking-requirement = On the first sheet, the place of each of the 16 teams follows from its rating points.
football-distinct-ratings-title = Different ratings
football-distinct-ratings-requirement = The sheet refuses a rating that another team already has.
football-pots-title = Pots
football-pots-requirement = Places 1–4, 5–8, 9–12 and 13–16 form pots 1 to 4, which change with the ratings.
football-draw-title = Draw
football-draw-requirement = Groups A, B, C and D each get exactly one team from each pot.
football-draw-random-title = Random draw
football-draw-random-requirement = The draw uses a random-number function, and repeated draws differ.
football-draw-stays-title = The draw stays
football-draw-stays-requirement = A draw that has been made does not change while scores are typed.
football-buttons-title = Controls
football-buttons-requirement = A control makes the draw, and buttons or links lead to each group’s sheet and back.
football-calendar-title = Calendar
football-calendar-requirement = Each group’s sheet fills in the teams of its matches. Round I: 1–4, 2–3; round II: 1–3, 2–4; round III: 1–2, 3–4.
football-table-title = Table
football-table-requirement = Games, wins, draws, losses, goals for and against, and points follow from the scores. A match counts only when both teams’ goals are typed; 0:0 is a result.
football-places-title = Places
football-places-requirement = In each group, a team with more points has a higher place.
football-tie-breaks-title = Equal points
football-tie-breaks-requirement = Equal points are split by goal difference, then wins, then goals scored.
football-extra-match-title = Extra match
football-extra-match-requirement = Teams that are level on all of these are shown as needing an extra match.
football-top-two-red-title = First two in red
football-top-two-red-requirement = The cells that hold places 1 and 2 turn red.

## The walk-through

football-walk-opening = The workings stand in hidden columns to the right of each table. To see them, unprotect the sheet (there is no password) and unhide the columns. Teams are always found by position, never by name.
football-walk-place = A place is the rank of the rating. COUNTIF keeps places different even if equal ratings are pasted past the validation:
football-walk-pots = Each cell of a pot fetches the team with its place:
football-walk-lots = Each place gets a random lot while the switch is on “New draw”. Once the draw is fixed, the cell refers to itself and keeps the lot; this needs iterative calculation:
football-walk-order = The rank of a lot within its pot is the number of the team’s group:
football-walk-groups = A group takes from each pot the team that drew its number:
football-walk-calendar = The calendar refers to the teams by their numbers in the group:
football-walk-goals = Goals that are not typed become −1, so that 0:0 differs from an empty score:
football-walk-counts = A match counts when both teams’ goals are in:
football-walk-table = Each figure is a sum over the team’s matches at home and away. Here are the wins:
football-walk-rank = A team’s place is 1 plus the number of teams ahead of it by points, goal difference, wins and goals scored:
football-walk-final = The solution goes beyond the task: it takes the scores of extra matches and settles the places with them:
football-walk-extra = Teams that still share a place after all six matches need an extra match:
football-walk-closing = A formatting rule turns places 1 and 2 red. Data validation refuses equal ratings, and links lead to the groups and back. Wins can never decide in a group of four, so the checker does not test that rule.

## Why a criterion did not pass

football-nothing = nothing
football-quoted = “{ $text }”
football-in-doubt = { $seen }; a person must check this, because { $doubt }
football-has-macros = the workbook has macros or ActiveX controls, which the checker never runs
football-no-list = no list of 16 teams with their ratings was found
football-no-ranking = the teams on the sheet “{ $sheet }” have no places that follow from their ratings
football-wrong-rank = { $cell } shows { $seen }, but by its rating { $team } has place { $wanted }
football-not-a-team = { $cell } shows { $seen } instead of a team
football-equal-ratings = { $cell } accepted { $seen }, which is the rating of { $team }
football-rating-refused = { $cell } refused { $rating }, though no team has that rating
football-no-pots = no pots with teams in them were found
football-wrong-pot = { $team } has place { $place } and belongs in pot { $wanted }, but { $cell } puts it in pot { $pot }
football-team-twice = { $cell } shows { $seen }, a team that is already listed
football-no-draw = no groups with teams in them were found
football-same-pot = { $team } ({ $cell }) and { $other } are in one group, but both are from pot { $pot }
football-no-rand = no formula uses a random-number function
football-same-draw = neither F9 nor any control gives another draw on the sheet “{ $sheet }”
football-draw-typed = the groups on the sheet “{ $sheet }” are typed in, so the workbook makes no draw that could stay
football-draw-moved = the draw changed after an entry: { $cell } now shows { $seen }
football-draw-copied = the groups also stand elsewhere as pasted values, which may be how the pupil keeps a draw
football-manual-calculation = the workbook is set to manual calculation, which may be how the pupil keeps a draw
football-no-iteration = { $cell } refers to itself while iterative calculation is off; check in Excel whether the draw stays
football-groups-missing = { $count ->
        [0] no sheet was found for any group
       *[other] only { $count } of the four groups were found (sheets: { $sheets })
    }
football-groups-share-sheets = the groups have no sheets of their own; check where the links lead
football-link-astray = “{ $label }” leads to the sheet “{ $sheet }”
football-no-link-to = no button or link leads to the sheet “{ $sheet }”
football-no-link-back = no button or link leads back from the sheet “{ $sheet }”
football-no-draw-control = no control or input cell makes the draw
football-no-calendar = the sheet “{ $sheet }” has no list of its teams’ six matches
football-calendar-of-numbers = the sheet “{ $sheet }” lists its matches by numbers, without the teams’ names
football-calendar-typed = { $cell } is typed in, so the calendar does not follow the draw
football-calendar-strangers = the calendar that starts at { $cell } does not list the four teams of one group
football-wrong-round = round { $round } should be { $first } and { $second }, but the match at { $cell } is not one of them or is repeated
football-no-table = nothing on the sheet “{ $sheet }” follows from the scores
football-no-entries = the table on the sheet “{ $sheet }” has formulas, but the checker did not find where its scores are typed
football-no-figure = the table on the sheet “{ $sheet }” does not show { $figure }
football-wrong-figure = { $cell } shows { $seen }, but { $figure } of { $team } should be { $wanted }
football-figure-played = the number of games
football-figure-wins = the number of wins
football-figure-draws = the number of draws
football-figure-losses = the number of losses
football-figure-scored = the number of goals for
football-figure-conceded = the number of goals against
football-figure-points = the number of points
football-no-standings = no group has a table
football-no-places = the table on the sheet “{ $sheet }” gives no places
football-wrong-place = { $team } (points: { $points }) should have place { $wanted }, but { $cell } shows { $seen }
football-wrong-by-difference = { $team } should be above { $other }, with equal points and the better goal difference, but { $cell } shows { $seen }
football-wrong-by-scored = { $team } should be above { $other }, with equal points and goal difference and more goals scored, but { $cell } shows { $seen }
football-untestable = the matches on the sheet “{ $sheet }” are not the usual six, so no set of scores isolates this rule
football-extra-missing = { $teams } are level on everything, but the sheet “{ $sheet }” does not call for an extra match
football-extra-unworded = the sheet “{ $sheet }” marks level teams, but not with the words “extra match”; check whether the mark is clear
football-extra-needless = { $cell } shows { $seen }, though no teams are level on everything
football-extra-astray = { $cell } shows { $seen }, though no team is level with { $team }
football-not-red = { $cell } holds place { $place } and is not red
football-wrongly-red = { $cell } holds place { $place } and is red
football-names-red = on the sheet “{ $sheet }” the names of the first two teams turn red, but not the cells that hold their places

## What only our own workbook promises

football-differs = { $cell } holds “{ $seen }” instead of “{ $wanted }”
football-extra-misjudged = { $cell } is wrong about the extra match
football-goals-misjudged = { $cell } must take whole numbers from 0 and nothing else
football-name-lost = the name in { $cell } does not reach its group as it was typed
football-warning-missing = { $cell } does not warn that scores are already typed
football-protection-misplaced = { $cell } must be editable if it is an input, and locked if it is not
football-iteration-off = iterative calculation is off, or { $cell } says that it is
football-iteration-on = a draw by the number in { $cell } needs no iterative calculation, but it is on
football-statement-control = A control makes the draw: option buttons, a check box, a spinner, a drop-down list, a button, or a labelled cell into which a word or a number is typed. The F9 key alone is not a control.
football-statement-iteration = Random numbers change with every entry, but the groups must not. One way to keep them is a formula that refers to its own cell. It needs iterative calculation (File → Options → Formulas → Enable iterative calculation), which is saved with the workbook.
football-sheet-waits = the formulas on the sheet “{ $sheet }” get no teams from an earlier step, so type the teams in and try them
football-left-blank = this step was left blank: later formulas read { $cell }, which shows { $seen }
