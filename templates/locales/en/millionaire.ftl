## The game

millionaire-title = First Million
millionaire-money = { $sum }{ "\u00A0" }UAH
millionaire-question-number = Question { $number }
millionaire-start = Start the game
millionaire-leave = Take the money
millionaire-next = Next
millionaire-again = Play again
millionaire-right = That is right!
millionaire-reached = You now have
millionaire-safe = You have reached a safe sum
millionaire-won = Congratulations, you have won!
millionaire-lost = Wrong answer. The game is over
millionaire-left = You have taken the money
millionaire-take = Your prize
millionaire-votes = The audience has voted
millionaire-phone-book = Whom will you call?
millionaire-model-written = The questions were written by a language model.
millionaire-deck-rules =
    Fifteen questions, each with one right answer.
    A wrong answer ends the game, but you keep
    the last safe sum that you have reached:
    { $first } or { $second }.
    Each of the three lifelines helps once.
    Before any answer you may take the money.

## The friends, who are invented

millionaire-teacher-name = Ms Reed, your teacher
millionaire-teacher-reply = We covered this in class. The answer is “{ $answer }”. I am quite sure of it.
millionaire-student-name = Max, a student
millionaire-student-reply = Let me think… I would go for “{ $answer }”, though I would not swear to it.
millionaire-granny-name = Granny Hannah
millionaire-granny-reply = Oh, my dear! My heart tells me it is “{ $answer }”. Have you had your lunch?
millionaire-classmate-name = Danny, a classmate
millionaire-classmate-reply = Easy! It is “{ $answer }”. Trust me, when have I ever been wrong?

## Alternative text

millionaire-backdrop = Backdrop
millionaire-answer = Give the answer { $answer }
millionaire-tick = The right answer
millionaire-cross = A wrong answer
millionaire-spent = { $lifeline }: already used
millionaire-call = Call { $name }

## The criteria

millionaire-questions-title = Questions
millionaire-questions-requirement = The deck asks all fifteen questions from the table, each with its four answers.
millionaire-advance-title = Moving on
millionaire-advance-requirement = A right answer shows the sum reached and leads to the next question. Nothing else leads there: no wrong answer, and no click beside the buttons.
millionaire-wrong-answer-title = Wrong answer
millionaire-wrong-answer-requirement = A wrong answer turns red, the right one is shown, and the game cannot be continued.
millionaire-safe-sums-title = Safe sums
millionaire-safe-sums-requirement = After a wrong answer the deck shows the prize: the last safe sum reached, or 0.
millionaire-walk-away-title = Walking away
millionaire-walk-away-requirement = Before answering, the player can end the game and is shown the prize for the last question answered.
millionaire-win-title = Win
millionaire-win-requirement = A right answer to the fifteenth question announces the top prize.
millionaire-fifty-fifty-title = 50:50
millionaire-fifty-fifty-requirement = On any question this lifeline removes two wrong answers.
millionaire-audience-title = Ask the audience
millionaire-audience-requirement = On any question this lifeline shows a bar chart whose percentages add up to 100, with more than 50 for the right answer. After 50:50 only the two answers left get votes.
millionaire-friend-title = Phone a friend
millionaire-friend-requirement = On any question this lifeline offers several people with six-digit numbers, and the reply depends on who is called. After 50:50 nobody names a removed answer.
millionaire-lifelines-once-title = Each lifeline once
millionaire-lifelines-once-requirement = Each lifeline works once in a game. They can be used in any order, and several on one question.

## What the checker finds

millionaire-fault-at = question { $number } (slide { $slide }): { $fault }
millionaire-on-slide = slide { $slide }: { $fault }
millionaire-maybe-animated = { $fault }, unless an animation of that answer shows it
millionaire-maybe-pictured = { $fault }, unless a picture shows it
millionaire-maybe-icon = { $fault }, unless it is a button whose caption the checker does not know
millionaire-no-questions = none of the given questions is shown on a slide
millionaire-never-seen = the game never got far enough to show this
millionaire-unread = the checker could not tell where the questions are, or what to click to answer them
millionaire-activex = the deck has ActiveX controls, which the checker cannot operate
millionaire-too-few = the deck holds only { $count } of the 15 questions; it lacks, for example, “{ $question }”
millionaire-answer-absent = the answer “{ $answer }” is not shown
millionaire-reworded = its answers are shown, but not the question “{ $question }”
millionaire-other-level = this question belongs to level { $level }
millionaire-no-start = nothing leads from the start of the show to the first question
millionaire-no-next = the right answer does not lead to the next question
millionaire-other-question = the right answer leads to a question that is not the next one
millionaire-skipped = a later question can be reached without answering
millionaire-no-sum-reached = after the right answer the sum reached, { $sum }, is not shown
millionaire-no-win = the right answer does not announce the top prize, { $sum }
millionaire-dead-answer = a click on the wrong answer “{ $answer }” does nothing
millionaire-wrong-moves-on = the wrong answer “{ $answer }” leads on to a later question
millionaire-second-try = after the wrong answer “{ $answer }” the player can answer again and go on
millionaire-not-red = the wrong answer “{ $answer }” does not turn red
millionaire-right-unshown = after the wrong answer “{ $answer }” the right one is not shown
millionaire-other-sum = the prize should be { $sum }, but the deck shows { $seen }
millionaire-no-sum = the prize, { $sum }, is not shown
millionaire-many-sums = the prize should be { $sum }, and the deck shows several sums at once
millionaire-left-and-plays = the game can be continued after taking the money
millionaire-no-button = there is no working button “{ $caption }”
millionaire-no-fifty-fifty = 50:50 removes no answers
millionaire-no-audience = the audience’s vote is not shown
millionaire-no-friend = no telephone numbers are offered
millionaire-no-way-back = after “{ $lifeline }” the question cannot be answered
millionaire-right-removed = 50:50 removes the right answer
millionaire-not-two-left = 50:50 should leave two answers, but leaves { $count }
millionaire-votes-unread = the checker could not read each answer’s share of the vote
millionaire-votes-total = the audience’s percentages add up to { $total }, not to 100
millionaire-votes-right = the right answer gets { $percent }% of the vote, and it needs more than 50%
millionaire-no-bars = the audience's vote has numbers, but no bars whose lengths show them
millionaire-names-removed = the hint names “{ $answer }”, which 50:50 has removed
millionaire-not-six-digits = “{ $number }” is not a six-digit number
millionaire-one-friend = only one person can be called: “{ $number }”
millionaire-no-reply = a call to “{ $number }” gets no reply
millionaire-same-reply = everybody gives the same reply
millionaire-reply-unread = the checker could not tell which answer the friends advise
millionaire-used-twice = “{ $lifeline }” has been used, but works again
millionaire-lifeline-lost = “{ $lifeline }” has not been used, but is gone after another lifeline
millionaire-no-lifelines = no lifeline works

## What `verify` finds besides

millionaire-unshown = “{ $text }” should be in sight
millionaire-still-shown = “{ $text }” should not be in sight
millionaire-other-colour = “{ $text }” should be { $colour }
millionaire-rung-unmarked = rung { $number } of the ladder is not marked
millionaire-silent = the wrong answer makes no sound
millionaire-stray-move = a click that the rules do not allow here leaves the slide

## The pack

millionaire-starter-note = Build the quiz in this file. The questions are in the statement and in questions.txt.
millionaire-handout-key = ANSWER: { $letter }
millionaire-statement-story = For Science Week your school is staging the quiz “First Million” in the assembly hall. The host has a laptop, a projector and a mouse, and no time to remember who has used which lifeline. Make a presentation that runs the whole game by itself.
millionaire-statement-rules-heading = Rules of the game
millionaire-statement-rules =
    The player is asked fifteen questions in turn. Each has four answers, of which one is right.
    After a right answer the player sees the sum reached, and goes on to the next question. The fifteenth right answer wins the top prize.
    A wrong answer turns red, the right one is shown, and the game ends. The player keeps the last safe sum reached ({ $first } or { $second }), or nothing if there is none yet.
    Before answering, the player may walk away with the prize for the last question answered.
millionaire-statement-lifelines-intro = There are three lifelines. Each helps once in a game, in any order, and none changes the prize:
millionaire-statement-lifelines =
    “50:50” removes two wrong answers. After it, the audience and the friend choose only between the two that are left.
    “Ask the audience” shows a bar chart of the vote, with each answer’s letter and percentage.
    “Phone a friend” offers several people with six-digit numbers. The advice depends on who is called.
millionaire-statement-captions = Give the buttons the captions “50:50”, “Ask the audience”, “Phone a friend” and “Take the money”. Type the questions, answers, captions and sums as text, not as pictures. The design is up to you.
millionaire-statement-questions-heading = Questions and prizes
millionaire-statement-questions-intro = Safe sums are marked with an asterisk:
millionaire-statement-columns =
    No.
    Prize
    Question
    Answers
    Right
millionaire-figure-asked = The answers to question 1
millionaire-figure-halved = After 50:50
millionaire-figure-right = { $right } was chosen: green
millionaire-figure-wrong = { $wrong } was chosen: red, and { $right } is green
millionaire-walkthrough-idea = A slide show has no variables, so the slide on the screen has to remember everything: which question is being asked and which lifelines are left. The solution has a slide for each such state, and every button is a link to the state that its move leads to.
millionaire-walkthrough-slides-intro = Each question has these slides:
millionaire-walkthrough-slides =
    The question, once for each of the eight sets of lifelines left. A used lifeline is crossed out and has no link.
    Copies with two answers, with the audience’s chart, and with the phone book. In the phone book a trigger on each person shows their reply and hides the others.
    The right answer, again once for each set of lifelines, so that “Next” keeps that set.
    One slide for each wrong answer, with a sound in its transition and the safe sum, and one for walking away.
millionaire-walkthrough-settings = The ladder and the panels lie on a layout for each question. The show runs in kiosk mode, advancing on a click is switched off, and a clear shape at the back of each slide catches stray clicks.
millionaire-walkthrough-others = A pupil can manage with far fewer slides. With triggers the whole game fits on one slide: each right answer hides its question and shows the next, and each lifeline hides its own buttons. Any construction that behaves by the rules earns full marks.
millionaire-walkthrough-marking = The checker plays every question with every set of lifelines. It does not judge the design, the sound, the mark on the ladder or the words about a safe sum.

## The workbook

millionaire-sheet-rules = Play in the row marked ►. Under “Move” choose an answer’s letter, or “Leave” to take the money: the choice is final. For a lifeline choose “Yes” or a friend’s number. Each lifeline helps once. Another game number gives other questions.
millionaire-sheet-game = Game No.
millionaire-sheet-restart = Restart: click here, then Delete
millionaire-sheet-columns =
    No.
    Prize, UAH
    Move
    50:50
    Audience
    Friend
millionaire-sheet-leave = Leave
millionaire-sheet-yes = Yes
millionaire-sheet-heading = Question { $number } for { $sum }
millionaire-sheet-first = Choose your answer in the first row of the table.
millionaire-sheet-right = That is right! You now have { $sum }.
millionaire-sheet-safe = That is right! You now have { $sum }, which is a safe sum.
millionaire-sheet-lost = Wrong answer. The game is over. Your prize: { $sum }.
millionaire-sheet-left = You have taken the money. Your prize: { $sum }.
millionaire-sheet-won = Congratulations, you have won { $sum }!
millionaire-sheet-refusal-answer = Choose from the list, in the row marked ►. An answer cannot be changed. When the game is over, start again.
millionaire-sheet-refusal-lifeline = Choose from the list, in the row marked ►. Each lifeline helps once in a game.
millionaire-sheet-refusal-game = The game number is a whole number from 1 to { $last }. It can be changed only before the first move, so start again first.
millionaire-sheet-iteration = If you can read this, the game cannot remember your moves. Choose “Enable Editing”, then switch on File → Options → Formulas → Enable iterative calculation.
millionaire-sheet-refused = { $cell } refuses “{ $text }”, which the rules allow
millionaire-sheet-accepted = { $cell } takes “{ $text }”, which the rules forbid
millionaire-sheet-other-text = { $cell } should show “{ $wanted }”, but shows “{ $seen }”
millionaire-sheet-bank-shown = the sheet with the answers is visible
millionaire-progress = { $count } of 15 right; { $state ->
        [won] won
        [lost] gave a wrong answer and kept
        [left] left with
       *[playing] still playing, with
    } { $sum }
millionaire-win-unread = a person must decide whether “{ $text }” tells of the top prize
millionaire-other-chart = the audience's vote is a chart, but not a bar chart
millionaire-bars-unread = the checker cannot tell whether these shapes make a bar chart
millionaire-statement-optional = These are optional, and earn no points: a ladder of prizes with the current rung marked, a sound for a wrong answer, a word when a safe sum is reached, and a manner of speaking for each friend.
millionaire-figure-buttons = The buttons beside each question
