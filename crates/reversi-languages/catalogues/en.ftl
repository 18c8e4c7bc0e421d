### Everything that the games say. To translate it, see docs/languages.md.
###
### A parameter can have an ending, which gives another form of the same value:
###
###   a whole number      $x; $x-size without its sign; $x-kind is negative, zero or positive
###   a loss in discs     $x with one decimal; $x-whole; $x-size, to choose a plural; $x-tenths
###   a list              $x with spaces; $x-list as "a, b and c"; $x-run with no spaces;
###                       $x-count; $x-first; $x-second
###   another message     $x; $x-kind is the end of its id, such as "you" for who-you
###   one that may lack   $x-kind is "none" if it does
###   a yes or a no       $x is "yes" or "no"
###
### NAME($x) translates a colour, a level, a grade, a board or an opening by the name- messages.
### CAPITAL($x) makes the first letter a capital.

language-tag = en
decimal-separator = .
join-sentences = { $first } { $second }
join-comma = { $first }, { $second }
join-and = { $first } and { $second }

## Names. Each is plain text. A catalogue may add openings, with a hyphen between the words:
## name-Tiger, name-No-Kung-Continuation.

name-black = black
name-white = white
name-pass = pass
name-easy = easy
name-medium = medium
name-hard = hard
name-expert = expert
name-master = master
name-imposed = imposed
name-forced = forced
name-best = best
name-good = good
name-inaccuracy = inaccuracy
name-mistake = mistake
name-blunder = blunder
name-octagon = octagon
name-diamond = diamond
name-cross = cross
name-round = round
name-windows = windows
name-harbour = harbour
name-barrel = barrel
name-crab = crab
name-pinwheel = pinwheel
name-kite = kite
name-islands = islands
# Keys.
name-Enter = Enter
name-Esc = Esc
name-Del = Del
name-Shift = Shift

## The rules

how-to-play-moving = Moving
how-to-play-winning = Winning
how-to-play-marks = Marks
how-to-play-corners = Corners
how-to-play-choices = Choices
how-to-play-the-end = The end
how-to-play-other-games = Other games
how-to-play-moving-text = Black starts. Place a disc so that it traps a straight run of the other colour between itself and one of yours. Every trapped run flips, in all eight directions.
how-to-play-winning-text = With no move, you pass automatically. When neither side can move, the one with more discs wins.
how-to-play-marks-text = A dot on an empty square shows a move that you can play. The red mark, or the brackets, show the disc that was placed last.
how-to-play-corners-text = A corner never flips, and makes its neighbours safe. Keep off the squares next to an empty corner: they hand it over.
how-to-play-choices-text = An early lead in discs means little. Flip few, stay in the middle, and leave the other side so few moves that it has to play a bad one.
how-to-play-the-end-text = Try to play last in each group of empty squares.
how-to-play-other-games-text = The settings offer other boards, on which a line ends at a hole. They also offer the reverse game, in which fewer discs win and a corner is a burden.

## The coach's reasons. Each is a phrase whose subject is a move: "g7 gives away the h8 corner".
## $instead is the figure that the best move would have given.

reason-only-winning-move = is the only winning move
reason-takes-corner = takes a corner
reason-forces-pass = leaves the opponent no move
reason-leaves-few-moves = leaves the opponent only { $value ->
        [one] one move
       *[other] { $value } moves
    }
reason-gains-stable-discs = gains { $value } stable discs
reason-takes-last-in-region = gets the last move in its region
reason-gives-corner = gives away the { $value } corner
reason-loses-corner = soon loses the { $value } corner
reason-next-to-empty-corner = plays next to the empty { $value } corner
reason-loses-last-in-region = loses the last move in its region ({ $value })
reason-misses-corner = misses the chance to take the { $value } corner
reason-cedes-diagonal = lets the opponent control the { $first }-{ $second } diagonal
reason-misses-diagonal = misses the chance to control the { $first }-{ $second } diagonal
reason-allows-wedge = lets the opponent wedge at { $value }
reason-unbalanced-edge = leads to an unbalanced edge ({ $first }-{ $second })
reason-allows-stoner-trap = walks into a Stoner trap on the { $value } corner
reason-concedes-stable-discs = gives the opponent { $count } stable discs instead of { $instead ->
        [0] none
       *[other] { $instead }
    }
reason-loses-edge = ends with { $count ->
        [0] no discs
        [one] 1 disc
       *[other] { $count } discs
    } on the { $corners-first }-{ $corners-second } edge instead of { $instead }
reason-allows-wipeout = lets the opponent take every disc
reason-runs-out-of-moves = forces { NAME($value) } to pass
reason-misses-forced-pass = misses the chance to force a pass
reason-fewer-moves = leaves { NAME($color) } with { $count ->
        [0] no moves
        [one] 1 move
       *[other] { $count } moves
    } instead of { $instead }
reason-few-safe-moves = { $count ->
        [0] leaves { NAME($color) } only moves that are next to an empty corner
        [one] leaves { NAME($color) } with 1 move away from the empty corners instead of { $instead }
       *[other] leaves { NAME($color) } with { $count } moves away from the empty corners instead of { $instead }
    }
reason-more-replies = gives the opponent { $count } moves instead of { $instead ->
        [0] none
       *[other] { $instead }
    }
reason-larger-frontier = leaves { NAME($color) } with { $count } frontier discs instead of { $instead ->
        [0] none
       *[other] { $instead }
    }
reason-builds-wall = builds a wall of { $value } discs
reason-not-quiet = flips { $value ->
        [0] no frontier discs
        [one] 1 frontier disc
       *[other] { $value } frontier discs
    } when there is a quiet move
reason-allows-quiet-move = allows the quiet reply { $value }
reason-gives-access = gives the opponent access to { $value }
reason-loses-access = loses access to { $value }
reason-yields-square = lets the opponent get to { $value } first
reason-spends-free-move = uses up a free move that could have waited
reason-gives-free-move = gives the opponent a free move at { $value }
reason-loses-tempo = loses a tempo, as the opponent gets the last move on that edge ({ $value })
reason-loses-region = gives the opponent the last move in the region around { $value }
reason-loses-last-move = gives up parity: the opponent gets the last move ({ $value })
reason-misses-stoner-trap = misses a Stoner trap on the { $value } corner
reason-poisoned = is poisoned: it flips { $value ->
        [0] no frontier discs
        [one] 1 frontier disc
       *[other] { $value } frontier discs
    } in another direction
reason-breaks-wall = breaks through the opponent's wall of { $value } discs
reason-flips-more-frontier = flips { $count } frontier discs when { $instead } would do
reason-spoils-own-move = spoils a good move of its own at { $value }
reason-enters-even-region = opens an even region of { $value } squares when there is an odd one
# "For good" means that the discs are never flipped back.
reason-allows-sweep = lets { $square } flip { $count } discs for good
reason-keeps-fewer-discs = flips { $count ->
        [0] no discs
        [one] 1 disc
       *[other] { $count } discs
    } for good instead of { $instead }
reason-is-quiet = is quiet: it flips no frontier disc
reason-keeps-quiet-move = keeps a quiet move in hand at { $value }
reason-gains-access = gains access to { $value }
reason-gets-there-first = takes a square that the opponent wants too
reason-denies-access = denies the opponent access to { $value }
reason-poisons-reply = poisons the reply { $value }
reason-gains-tempo = gains a tempo, by getting the last move on that edge ({ $value })
reason-wedges = gets a wedge at { $value }
reason-keeps-discs = flips { $value ->
        [0] no discs
        [one] 1 disc
       *[other] { $value } discs
    } for good
# These three are for the reverse game, in which fewer discs win.
reason-stuck-with-corner = ends up with the { $value } corner, which can never be flipped
reason-stuck-with-stable-discs = leaves { NAME($color) } with { $count } stable discs instead of { $instead ->
        [0] none
       *[other] { $instead }
    }
reason-spares-corner = misses the chance to make the opponent take the { $value } corner
phrase-c-square = plays the C-square next to the empty { $value } corner
phrase-x-square = plays the X-square next to the empty { $value } corner
phrase-poisoned-by = is poisoned: it would be quiet if it did not also flip { $value-list }
phrase-passes-up-corner = passes up the { $value } corner
# $line is the moves that would have taken the chance that was missed.
phrase-with = { $reason } with { $line }
# $line is the moves that follow the one that is explained.
phrase-after = { $reason } after { $line }

## Hints, puzzles and comments

advice = { $reasons-count ->
        [0] { NAME($suggested) }
        [1] { NAME($suggested) } { $reasons-first }
       *[other] { NAME($suggested) } { $reasons-first } and { $reasons-second }
    }
judgement-fails = { $margin ->
        [0] { $tried } only draws
       *[other] { $tried } loses by { $margin-size }
    }{ $refutation-count ->
        [0] { "" }
       *[other] : { $refutation }
    }
judgement-keeps-win = { $tried } keeps the win; { $replies-count ->
        [0] { NAME($defender) } must pass
       *[other] { NAME($defender) } answers { $replies-list }
    }
judgement-wins = { $replies-count ->
        [0] { $tried } wins by { $margin }
       *[other] { $tried } wins by { $margin } after { $replies-list }
    }
comment-in-book = Book move.
comment-graded = { CAPITAL(NAME($grade)) }{ $grade ->
        [imposed] .
        [forced] .
        [best] .
       *[other] : { $is_exact ->
            [yes] loses { $loss-whole } discs.
           *[no] { $loss-tenths ->
                [0] as good as the best.
               *[other] loses about { $loss } discs.
            }
        }
    }
comment-throws-away = { CAPITAL(NAME($grade)) }: loses { $loss } discs and the { $was_win ->
        [yes] win
       *[no] draw
    }.
comment-merits = { $reasons-count ->
        [1] { $played } { $reasons-first }.
       *[other] { $played } { $reasons-first } and { $reasons-second }.
    }
comment-fault = { $played } { $explanation }.
comment-other-fault = It also { $value }.
comment-punishment = The punishing line is { $value }.
comment-best = Best was { $square }{ $is_only_win ->
        [yes] , the only winning move
       *[no] { "" }
    }{ $merit-kind ->
        [none] .
       *[other] , which { $merit }.
    }
comment-usual = A usual book move: { $percent }% of players choose it, although the engine prefers { $best }.
comment-same-as = The same chance was missed at move { $value }.
comment-harmless = It hardly changes the chance of winning.
comment-moment = Move { $number }: { $played } takes { NAME($color) }'s chance of winning from { $chances-first }% to { $chances-second }%.
comment-remark = { $remark }: { $percent ->
        [0] under 1%
       *[other] { $percent }%
    } of players rated { $rating } would { $remark-kind ->
        [hard-to-find] play { $best }
       *[other] make it
    }.
comment-left-book = This move left the book.
remark-natural-slip = A natural slip
remark-careless-slip = A careless slip
remark-hard-to-find = Hard to find
idea-corners = corners
idea-diagonals = diagonals
idea-edges = traps on the edges
idea-stability = stable discs
idea-mobility = mobility
idea-frontier = walls and quiet moves
idea-access = access
idea-tempo = tempo
idea-parity = parity
idea-counting = counting the endgame
phase-opening = the opening
phase-midgame = the midgame
phase-endgame = the endgame

## The status line

who-you = You
who-computer = The computer
who-side = { CAPITAL(NAME($value)) }
status-played = { $who } played { $squares-list }{ $you_passed ->
        [yes] , as you had to pass.
       *[no] .
    }
status-passes = { $value-kind ->
        [you] You have no move and pass.
       *[other] { $value } has no move and passes.
    }
status-to-move = { $value-kind ->
        [you] Your move.
        [computer] The computer is thinking...
       *[other] { $value } to move.
    }
status-looking-for-hint = Looking for a hint...
status-hint = Hint: { $value }.
status-game-over = Game over. { $value }.
status-to-play-and-win = { CAPITAL(NAME($value)) } to play and win.
status-checking = Checking { $value }...
status-judged = { $value }.
status-refuted = Step through it, or undo to try again.
status-solved = Solved!
verdict-wins = { $who-kind ->
        [you] You win { $black }-{ $white }
       *[other] { $who } wins { $black }-{ $white }
    }
verdict-draw = A draw, { $each }-{ $each }
verdict-resigned = { $value } resigned
verdict-wins-on-time = { $value-kind ->
        [you] You win on time
       *[other] { $value } wins on time
    }
outcome-win = { NAME($value) } wins
outcome-draw = draw
tally-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $losses } { $losses ->
        [one] loss
       *[other] losses
    }, { $draws } { $draws ->
        [one] draw
       *[other] draws
    }
tally-black = black { $black }, white { $white }, { $draws } { $draws ->
        [one] draw
       *[other] draws
    }

## The settings, as phrases with commas between them

fact-computer = you play { NAME($color) } against the computer ({ $strength }{ $adapts ->
        [yes] , auto
       *[no] { "" }
    })
fact-two-players = two players
fact-board = { NAME($value) } board
fact-fewest-win = fewest discs win
fact-xot = XOT start
fact-handicap = handicap of { $value } { $value ->
        [one] corner
       *[other] corners
    }
fact-custom-start = custom start
# $value is a time control, such as 5m+2s.
fact-clock = { $value } each
strength-rating = rating { $value }

## Notices

notice-place = Move { $at } of { $length }.
notice-solving = Solving...
notice-solution = { $margin-kind ->
        [zero] { $line } draws.
        [positive] { $line } wins by { $margin }.
       *[negative] { $line } loses by { $margin-size }.
    }
notice-looking-for-puzzle = Looking for a puzzle...
notice-no-puzzle-in-game = This game's ending has no puzzle in it.
notice-no-puzzle-in-history = Your latest games have no puzzle in them.
notice-no-puzzle-on-board = No such puzzle turns up on this board.
notice-cannot-win = This is no puzzle, since { NAME($value) } cannot win.
notice-editing = It is { NAME($value) }'s turn. Each square goes from empty to black, to white, to a hole, to empty.
notice-not-playable = Not yet a position to play from: { $value }.
notice-missed-before = You missed this position before.
notice-slip = { $tried } loses about { $loss } discs{ $better-kind ->
        [none] { "" }
       *[other] , and { $better } is better
    }. Try again.
notice-off-line = { $tried } is not in your lines, which have { $expected } here. Try again.
notice-find-better = In the game, { NAME($color) } played { $played } here. Find a better move.
notice-good-move = { $is_clean ->
        [yes] That is a good move.
       *[no] That is a good move. This position will come back.
    }
notice-good-after-all = A deeper search than the review's finds that this move is good after all.
notice-reply-loses = That loses about { $value } discs.
notice-weak-move = After { $after }, { NAME($color) }'s { $played } ({ $games } games) is about { $loss } discs worse than { $better }.
notice-all-practised = That was the last position to practise.
notice-would-go-on = Play would go on { $value }.
notice-reply-is-coming = The reply is coming...
notice-line-ends = { $is_clean ->
        [yes] The line ends here, with no miss.
       *[no] The line ends here. What you missed will come back.
    }
notice-side-game-does-not-count = A side game does not count.
notice-start-does-not-count = A game from this start does not count.
notice-already-counted = This game was already counted.
notice-new-rating = Your rating is now { $value-whole }{ $value-kind ->
        [provisional] { " " }(provisional).
       *[settled] .
    }
notice-rated = { $is_over ->
        [yes] This game was rated.
       *[no] This game is rated.
    }
notice-not-rated = Not rated: { $value }.
notice-only-loss-is-rated = Only a loss is rated: { $value-kind ->
        [undo] a move was undone
       *[other] { $value } was used
    }.
notice-would-be-aided = If you use { $value }, this game is rated only if you lose.
notice-caveat = { $value }.
notice-only-this-line = This is only the line on the board. Choose SGF or PGN for the whole study, with its names, comments and other lines.
notice-leaves-out = This format leaves out { $value }.
notice-games-left-out = { $others ->
        [0] Game { $first } is left out: { $cause }.
       *[other] Game { $first } and { $others } more are left out: { $cause }.
    }
aid-undo = undo
aid-hint = a hint
aid-analysis = the analysis
aid-review = the review
aid-puzzles = the search for puzzles
aid-editor = the board editor
aid-openings = the opening book
unrated-opponent = the opponent does not adapt to your rating
unrated-variant = only the usual board and goal are rated
unrated-start = the start is not the usual one
unrated-aided = { $value-kind ->
        [undo] a move was undone
       *[other] { $value } was used
    }
news-followed = Following the game in another window.
news-ours-replaced = Following the game in another window. Yours can be restored.
news-theirs-replaced = Another window has also moved. Its game can be restored.

## Titles and captions

heading = { $title } ({ $detail })
caption-players = { $black-kind ->
        [none] ?
       *[other] { $black }
    } vs { $white-kind ->
        [none] ?
       *[other] { $white }
    }
caption-first-moves = { $squares-count ->
        [0] Position
       *[other] { $squares-run }{ $has_more ->
            [yes] ...
           *[no] { "" }
        }
    }
caption-facts = { $event-kind ->
        [none] { "" }
       *[other] { $event },{ " " }
    }{ $date-kind ->
        [none] { "" }
       *[other] { $date },{ " " }
    }{ $extent }
caption-name = { $value }
caption-copy-of-your-game = A copy of your game
caption-close-it-to-play-on = Close it to play on.
caption-unfinished = { $moves } { $moves ->
        [one] move
       *[other] moves
    }, { $settings }
caption-editor = Board editor
caption-set-up-any-position = Set up any position.
caption-puzzle = Puzzle
caption-win-against-perfect-defence = Win against perfect defence.
# $more counts puzzles.
caption-from-this-game = { $more ->
        [0] From this game.
       *[other] From this game, which has { $more } more.
    }
caption-from-your-games = { $more ->
        [0] From your own games.
       *[other] From your own games, which have { $more } more.
    }
caption-drill = { $opening-kind ->
        [none] Any opening
       *[other] { NAME($opening) }
    } as { NAME($color) }
caption-against = Against { $name }, as { NAME($color) }
caption-your-lines = Your lines as { NAME($value) }
caption-opened-lines = The opened game as { NAME($value) }
caption-your-errors = Your errors
caption-to-repeat = { $value } { $value ->
        [one] position
       *[other] positions
    } to repeat
caption-more-positions = { $value ->
        [0] the last position
        [one] 1 more position
       *[other] { $value } more positions
    }
# A line is clean if it was played with no miss.
caption-drill-progress = { $lines ->
        [0] no lines yet
        [one] { $clean } of 1 line clean
       *[other] { $clean } of { $lines } lines clean
    }{ $to_repeat ->
        [0] { "" }
       *[other] , { $to_repeat } to repeat
    }
caption-depth = depth { $value }
caption-exact = exact
caption-rating = { $value-kind ->
        [none] unrated
       *[other] { $value }
    }
extent-discs = { $black }-{ $white }
extent-empties = { $value } empty
extent-moves = { $value } { $value ->
        [one] move
       *[other] moves
    }

## Why something cannot be done. These have no capital and no full stop.

illegal-move-occupied = { $value } is already taken
illegal-move-hole = { $value } is not on the board
illegal-move-no-flips = { $value } flips no discs
illegal-move-pass-not-forced = a player who can move may not pass
illegal-move-game-over = the game is over
refusal-computers-turn = it is the computer's turn
refusal-nothing-to-undo = there is nothing to undo
refusal-nothing-to-redo = there is nothing to redo
refusal-void-ticket = the answer does not belong to the current request
refusal-nothing-to-restore = there is no game to restore
refusal-out-of-turn = it is not { NAME($value) }'s turn
refusal-in-side-game = your own game is not on the board: go back to it first
refusal-nothing-open = no game is open
refusal-no-such-move = there is no such move to go to
refusal-cannot-open-there = the game cannot be turned to open there
refusal-nothing-to-review = there are no moves to review
refusal-spoils-puzzle = the scores would give the puzzle away
refusal-no-puzzle = no puzzle is waiting for a move
refusal-puzzle-too-large = a puzzle can have at most { $value } empty squares
refusal-changed-elsewhere = the game was changed in another running copy of the program
refusal-no-such-game = there is no such game in the history
refusal-no-such-study = there is no such study
refusal-on-main-line = this is the main line, and not a variation
refusal-no-move-yet = no move has been played yet
refusal-record-full = the record has no room for another move
refusal-nothing-to-reopen = there is no closed study to reopen
refusal-too-large-to-solve = only a position with at most { $value } empty squares can be solved here
refusal-in-editor = the board is being edited: use the position or go back first
refusal-nobody-can-move = neither side can move: a move must enclose discs of the other colour
refusal-cannot-move = { NAME($value) } has no move here, so it must be the other side's turn
refusal-in-drill = that cannot be done during a drill
refusal-no-drill = no drill is waiting for a move
refusal-nothing-to-practise = there is nothing there to practise
refusal-too-many-lines = a drill can have at most { $value } lines
refusal-no-player = choose a player in the explorer first
refusal-no-such-opening = there is no opening of that name
export-error-unknown-extension = end the name in .txt, .ggf, .sgf, .pgn, .wtb, .obf or .svg
export-error-history-as-picture = a picture holds only one position: end the name in .txt, .ggf, .sgf, .pgn or .wtb
export-error-not-a-diagram = end the name in .svg for a picture, or in .txt for text
export-error-exists = "{ $value }" exists already: choose another name
export-error-history = cannot read the history: { $value }
save-error-newer = the save is from a newer version (format { $value }; this version reads up to 3)
save-error-damaged = the save is damaged ({ $value })
save-error-newer-backup = the backup is from a newer version (format { $value }; this version reads up to 3)
save-error-not-a-backup = this is not a backup, or it is damaged ({ $value })
save-warning-set-aside = { $cause }; it is kept as { $name }
save-warning-left-untouched = { $value }; it is left untouched, and this game is not being saved
save-warning-storage = this game is not being saved: { $value }
save-warning-unlocked = saving goes on without a lock, so keep only one copy open: { $value }
save-warning-history = finished games are kept in the save until the history can be written: { $value }
save-warning-damaged-history = { $others ->
        [0] line { $line } of the history is damaged, and is left out
       *[other] line { $line } of the history and { $others } more are damaged, and are left out
    }

## Files. "There" is the device that a backup came from.

imported = Imported { $games } { $games ->
        [one] finished game
       *[other] finished games
    }{ $unfinished_games ->
        [0] { "" }
       *[other] { " " }and { $unfinished_games } unfinished
    }{ $known_games ->
        [0] .
        [one] ; 1 was here already.
       *[other] ; { $known_games } were here already.
    }{ $studies ->
        [0] { "" }
       *[other] { " " }New or changed studies: { $studies }.
    }{ $deleted_games ->
        [0] { "" }
       *[other] { " " }Games that had been deleted there: { $deleted_games }.
    }{ $deleted_studies ->
        [0] { "" }
       *[other] { " " }Studies that had been deleted there: { $deleted_studies }.
    }{ $drills ->
        [0] { "" }
       *[other] { " " }Drills with new progress: { $drills }.
    }{ $reset_results ->
        [0] { "" }
       *[other] { " " }Results that had left the tally there: { $reset_results }.
    }{ $left_out_games ->
        [0] { "" }
       *[other] { " " }Unfinished games for which there is no room: { $left_out_games }.
    }
# What a format leaves out.
losses = { $value-count ->
        [0] nothing
       *[other] { $value-list }
    }
loss-variations = variations
loss-names = names
loss-events = events
loss-rounds = rounds
loss-places = places
loss-dates = dates
loss-years = years
loss-times-of-day = times of day
loss-ratings = ratings
loss-time-controls = time controls
loss-imposed-moves = which moves were imposed
loss-comments = comments
loss-moves = moves
loss-scores = scores
loss-theoretical-scores = theoretical scores
loss-results = results
loss-differing-results = results that differ from the board
loss-endings = the reasons why games stopped
loss-evaluations = evaluations
loss-thinking-times = thinking times
loss-marks = marks on moves
loss-notes-on-moves = notes on moves
loss-notes-on-passes = notes on passes
loss-repeated-tags = repeated tags
loss-variation-details = what variations say besides their moves
loss-unreadable-variations = the parts of variations that could not be read
loss-app-fields = the app's other fields
loss-escaped-lines = lines that start with % or #
loss-logistello-numbers = the number after Logistello's results
loss-missing-names = references to names that are missing from the name files
loss-text-between-games = text between the games
loss-invalid-bytes = bytes that are invalid in the text encoding
loss-other-games = the other games
loss-later-moves = the later moves
loss-tag = the tag { $value }
loss-unnamed-tags = tags or columns that have no name
loss-parts-of = parts of { $value }
loss-more = more
caveat-names-elsewhere = WTHOR keeps names in other files, so they are left out
caveat-open-result = WTHOR cannot leave a result open, so other programs will treat the disc count as final
caveat-win-without-score = WTHOR needs a score, so a win that has none is written as 64-0

## Written reviews

report-page-title = Reversi game review
report-game = Game { $value }
report-heading = Game { $number }: { $title }, { $result }
report-no-names = Black vs White
report-no-moves = There are no moves to review.
report-finished = { $outcome } { $black }-{ $white }
report-finished-with-fewest = { $outcome } { $black }-{ $white } with the fewest discs
report-resigned = { $value } by resignation
report-on-time = { $value } on time
report-stopped = { $outcome }, stopped at { $black }-{ $white }
report-unfinished = unfinished at { $black }-{ $white }
report-opening = Opening: { $value }.
report-left-book = The game left the book at move { $number }, { NAME($color) }'s { $played }.
report-turned = The game turned at move { $number }, { NAME($color) }'s { $played }.
report-exact = Scores are exact from move { $number }, with { $empties } of the squares empty.
report-play = { $side }: accuracy { $accuracy }; { $errors }.
report-worst = { $side }'s worst: { $moves }.
report-loses = { $played } at move { $number } loses { $loss }
report-and-worst = { $earlier }; { NAME($color) }'s { $worst }
report-game-column = game
report-turned-column = turned
report-players-column = players, result and worst moves
report-side-column = side
report-move-column = move
report-score-column = score
report-best-column = best
report-loss-column = loss
report-grade-column = grade
report-in-book = book, { $value }
report-harmless = { $value } (harmless)
report-usual = book, a usual move
report-repeats = { $grade }: misses the same chance as move { $number }
report-graded = { $grade }: { $reasons }
report-also = and { $value }
report-reason = { $played } { $reason }
report-sentence = { $value }.
report-punishment = punishing line: { $value }
report-moments = The moments that decided it
report-other-mistakes = Other mistakes
report-every-move = Every move
report-graph-label = Evaluation after each move
report-graph-caption = The lead in discs after each move. Each dot links to an error.
report-board-label = Reversi board, { NAME($value) } to move
report-move = Move { $number }: { NAME($color) } { $played }
report-where-it-turned = { $value }, where the game turned
report-best = Best: { $best }, { $score }
report-best-mark = (blue)
report-played = Played: { $played }, { $score }
report-played-mark = (red on the first board)
report-before = Before { $value }
report-after = After { $value }
errors-inaccuracies = { $value } { $value ->
        [one] inaccuracy
       *[other] inaccuracies
    }
errors-mistakes = { $value } { $value ->
        [one] mistake
       *[other] mistakes
    }
errors-blunders = { $value } { $value ->
        [one] blunder
       *[other] blunders
    }

## The controls of both games

# Makes a sentence of a phrase.
ui-sentence = { $text }.
ui-cannot-open = cannot open { $path }: { $cause }
# The player's colour, and the computer's level or rating. At most 15 columns.
ui-side-against = { NAME($color) } vs { $strength }
ui-undo = Undo
ui-redo = Redo
ui-hint = Hint
ui-new-game = New game
ui-resign = Resign
ui-restore = Restore
ui-edit-board = Edit board
ui-history = History
ui-studies = Studies
ui-settings = Settings
ui-analysis = Analysis
ui-review = Review
ui-openings = Openings
ui-drill = Drill
ui-open-a-game = Open a game
ui-export = Export
ui-how-to-play = How to play
ui-keys = Keys
ui-open = Open
ui-rename = Rename
ui-delete = Delete
ui-import-a-backup = Import a backup
ui-opponent = Opponent
ui-level = Level
ui-rating = Rating
ui-you-play = You play
ui-board = Board
ui-goal = Goal
# Where games begin.
ui-starting-position = Start
ui-clock = Clock
ui-most-discs = Most discs
ui-fewest-discs = Fewest discs
ui-custom = custom
ui-clear-the-board = Clear the board
ui-edit-the-board = Edit the board
ui-reopen-the-last-study = Reopen the last study
ui-reversi = Reversi
ui-main-line = Main line
ui-back = Back
ui-side-to-move = Side to move
ui-next-position = Next position
ui-next-line = Next line
# A verb.
ui-play = Play
ui-play-on = Play on
ui-next-puzzle = Next puzzle
# The opening book. At most 6 columns.
ui-in-book = book
ui-accuracy = Accuracy
# Whose turn it is. This, "Discs", "Goal", "Clock" and "Score" are labels: keep them very short.
ui-whose-turn = Turn
ui-discs = Discs
# The count of wins, losses and draws.
ui-tally = Score
ui-game-over = Game over
ui-cancel = Cancel
ui-close = Close
ui-go-on = Go on
ui-reset = Reset
ui-puzzles = Puzzles
ui-what-costs-me-most = What costs me most
ui-export-all = Export all
ui-what-costs-you-most = What costs you most
ui-what-costs-them = What costs { $player } most
ui-player = Player
ui-years = Years
ui-comment = Comment
# What a comment is on, if it is not on a move.
ui-the-game = the game

## The page

ui-blacks-clock = Black’s clock
ui-whites-clock = White’s clock
ui-first-move = First move
ui-previous-move = Previous move
ui-next-move = Next move
ui-last-move = Last move
ui-back-to-the-main-line = Back to the main line
ui-show-on-the-board = Show on the board
ui-step-through-the-line-that = Step through the line that punishes it
ui-step-through-the-line-of = Step through the line of the better move
ui-the-books-score-in-discs = The book’s score, in discs
ui-count-only-some-games = Count only some games
ui-that-players-colour = That player’s colour
ui-players-whose-name-fits = Players whose name fits
ui-where-this-player-goes-wrong = Where this player goes wrong
ui-games-that-reach-this-position = Games that reach this position
ui-choose-any-number-of-files = Choose any number of files. For WTHOR, add its .JOU and .TRN files of names.
ui-back-to-my-game = Back to my game
# A noun.
ui-move = Move
ui-in-place-of-the-last = In place of the last move
ui-next-moves = Next moves
ui-comment-on-this-move-or = Comment on this move, or mark it
ui-lay-out-perfect-play-from = Lay out perfect play from this position
ui-make-this-position-the-start = Make this position the start of each new game
ui-live-analysis = Live analysis
ui-review-this-game = Review this game
ui-the-book-and-the-games = The book, and the games in your files
ui-practise-an-opening-or-repeat = Practise an opening, or repeat what you missed
ui-positions-to-repeat = Positions to repeat
ui-endgame-puzzles = Endgame puzzles
ui-your-finished-games = Your finished games
ui-export-or-share-this-game = Export or share this game
ui-best-lines = Best lines
ui-set-up-any-position = Set up any position
ui-the-games-that-you-have = The games that you have changed
ui-language = Language
ui-dark-theme = Dark theme
ui-light-or-dark = Light or dark
ui-fullscreen = Fullscreen
ui-dismiss = Dismiss
ui-new-to-reversi-read-how = New to Reversi? Read how to play
ui-analyse = Analyse
# Shows perfect play to the end.
ui-solve = Solve
ui-play-from-here = Play from here
ui-your-rating = Your rating:
ui-reason-1 = Reason 1
ui-reason-2 = Reason 2
ui-punishment = Punishment
ui-better-line = Better line
ui-previous-error = Previous error
ui-next-error = Next error
ui-book = Book
# How often a move is played.
ui-played = Played
ui-no-move-is-known-from = No move is known from this position.
ui-either-colour = Either colour
ui-as-black = As black
ui-as-white = As white
ui-what-costs-them-most = What costs them most
ui-show-more = Show more
ui-count-the-games-in-your = Count the games in your files
ui-game = Game
ui-reviewing = Reviewing…
ui-make-main-line = Make main line
ui-delete-variation = Delete variation
ui-hide-errors-that-changed-nothing = Hide errors that changed nothing
ui-puzzles-from-this-game = Puzzles from this game
ui-usual-start = Usual start
ui-start-my-games-from-here = Start my games from here
ui-difficulty = Difficulty
ui-winning-chance = Winning chance
ui-vs-computer = vs Computer
ui-2-players = 2 players
ui-moves-first = moves first
ui-moves-second = moves second
ui-board-and-goal = Board and goal
ui-start-and-clock = Start and clock
ui-show-legal-moves = Show legal moves
ui-unfinished-games = Unfinished games
ui-your-data = Your data
ui-sound = Sound
ui-download-it = Download it
ui-black-plays-at-the-end = Black plays at the end of two white discs with a black one behind them, and all four are black.
ui-game-or-board = Game or board
ui-find-a-game = Find a game
ui-player-event-or-game-number = Player, event or game number
ui-games = Games
ui-exported-game = Exported game
ui-your-comment = Your comment
ui-the-levels-from-the-weakest = The levels, from the weakest
ui-usual-title = Usual
ui-1-corner = 1 corner
ui-2-corners = 2 corners
ui-3-corners = 3 corners
ui-4-corners = 4 corners
ui-moves-or-board-to-start = Moves or board to start from
ui-time-for-each-side = Time for each side
ui-drills-with-positions-to-repeat = Drills with positions to repeat
ui-lines-to-practise = Lines to practise
ui-by-phase = By phase
ui-by-idea = By idea
ui-games-to-restore = Games to restore
ui-finished-games = Finished games
ui-export-all-games-as = Export all games as
ui-find-a-study = Find a study
ui-name-player-or-comment = Name, player or comment
ui-export-these-studies-as = Export these studies as
ui-name = Name
ui-to-the-board = To the board
ui-arrows = Arrows
# What the arrow keys do.
ui-move-the-cursor = Move
ui-space = Space
ui-undo-redo = Undo, redo
ui-an-errors-reasons = An error’s reasons
ui-punishment-better-line = Punishment, better line
ui-openings-drill = Openings, drill
ui-history-studies = History, studies
ui-open-export = Open, export
ui-paste-moves-a-board-or = Paste moves, a board or a link, or choose a file: GGF, SGF, PGN, WTHOR, or an app’s export. Your own game is kept.
ui-choose-a-file = Choose a file
ui-add-names-from-jou-and = Add names from .JOU and .TRN files
ui-export-this-game = Export this game
ui-link = Link
ui-copy-link = Copy link
ui-format = Format
# The moves as f5d6c3.
ui-transcript = Transcript
ui-picture-svg = Picture (SVG)
ui-picture-with-numbered-moves = Picture with numbered moves
ui-text-with-numbered-moves = Text with numbered moves
# Rotates or mirrors the game.
ui-rotate = Turn
ui-open-a-turned-copy = Open a turned copy…
ui-to-begin-on-f5 = To begin on f5
ui-to-begin-on-e6 = To begin on e6
ui-to-begin-on-d3 = To begin on d3
ui-to-begin-on-c4 = To begin on c4
ui-by-90-clockwise = By 90°, clockwise
ui-mirrored-left-to-right = Mirrored, left to right
ui-copy = Copy
ui-download = Download
# A noun: a sign such as ?! or !!.
ui-mark = Mark
ui-no-mark = No mark
ui-mark-brilliant = Brilliant
ui-mark-good = Good
ui-mark-interesting = Interesting
ui-mark-doubtful = Doubtful
ui-mark-mistake = Mistake
ui-mark-blunder = Blunder
ui-save = Save
ui-play-a-rating = Play a rating
ui-a-rated-opponent-chooses-its = A rated opponent chooses its moves, and makes its mistakes, much as people do. The scale is this game’s own, with Hard at 1800. It is not a federation’s rating.
ui-opponents-rating = Opponent’s rating
ui-adapt-to-me = Adapt to me
ui-you-then-get-a-rating = You then get a rating of your own, and each opponent is chosen to give you an even game. After undo, a hint or other help, only a loss is rated. A game from an unusual start is not rated.
ui-start-a-new-game = Start a new game
ui-most-discs-win = Most discs win
ui-fewest-discs-win = Fewest discs win
ui-each-board-and-each-goal = Each board and each goal has a score of its own. Only the usual game is rated.
ui-xot-eight-random-even-moves = XOT: eight random, even moves on 8×8
ui-handicap-of-1-corner = Handicap of 1 corner
ui-handicap-of-2-corners = Handicap of 2 corners
ui-handicap-of-3-corners = Handicap of 3 corners
ui-handicap-of-4-corners = Handicap of 4 corners
ui-moves-or-a-board = Moves or a board…
ui-no-clock = No clock
ui-another-time = Another time…
ui-both-hold-for-every-new = Both hold for every new game. A handicap’s corners help you, or black with two players. Games from a handicap or from your own position stay out of the score.
ui-to-repeat = To repeat
ui-a-move-that-loses-too = A move that loses too much, or leaves your own lines, is stopped. Its position comes back until you know it.
ui-practise = Practise
ui-your-side = Your side
ui-stop-a-move-that-loses = Stop a move that loses more than
ui-1-disc = 1 disc
ui-2-discs = 2 discs
ui-4-discs = 4 discs
ui-start-the-drill = Start the drill
ui-a-game-that-a-new = A game that a new one has replaced waits here, the latest first. Choose one to go on with it.
ui-there-are-none-now = There are none now.
ui-each-game-that-you-finish = Each game that you finish is kept here, to review, to search for puzzles and to export.
ui-your-rating-title = Your rating
ui-accuracy-over-time = Accuracy over time
ui-puzzles-from-my-games = Puzzles from my games
ui-transcripts = Transcripts
ui-last-boards = Last boards
ui-each-game-that-you-comment = Each game that you comment on or try a move in is kept here, until you delete it.
ui-no-study-has-those-words = No study has those words.
ui-export-these = Export these
ui-rename-the-study = Rename the study
ui-your-games-studies-settings-and = Your games, studies, settings and score live only in this browser. Nothing is sent anywhere.
ui-the-browser-keeps-them-for = The browser keeps them for:
ui-at-present-they-are-not = At present they are not being saved.
ui-the-browser-has-agreed-to = The browser has agreed to keep them until you clear its site data.
ui-the-browser-has-not-agreed = The browser has not agreed to keep them, and may clear them when it is short of room or after a long absence.
ui-ask-it-to-keep-them = Ask it to keep them
ui-backup = Backup
ui-one-file-holds-everything-and = One file holds everything, and the terminal game reads it too. An import adds what is new, and counts no game twice.
ui-download-a-backup = Download a backup
ui-damaged-saves = Damaged saves
ui-reset-the-score = Reset the score…
ui-resign-this-game = Resign this game?
ui-resign-for = Resign for { NAME($color) }?
ui-the-game-ends-as-a = The game ends as a loss.
ui-back-to-the-opened-game = Back to the opened game
ui-nothing-was-resigned = nothing was resigned: { $cause }
ui-restore-the-unfinished-game = Restore the unfinished game: { $game }
ui-engine-stopped = the engine has stopped, so only two players can play: { $cause }
ui-this-game-is-rated = This game is rated
ui-not-played = Not played: { $cause }.
# A screen reader says these of a square.
ui-square-hole = hole
ui-square-empty = empty
ui-square-last-move = last move
ui-square-legal-move = legal move
ui-square-suggested = suggested
ui-square-the-error = the error
ui-square-shows-the-reason = shows the reason
ui-square-best = best
ui-square-exactly = exactly { $score }
ui-square-about = about { $score }
# The game is over. This and the next few are in boxes that hold about 10 letters.
ui-over = Over
ui-fewest-win = Fewest win
# One letter each for black, white and draws.
ui-initials-of-sides = BWD
# One letter each for wins, losses and draws.
ui-initials-of-results = WLD
# All rated opponents together.
ui-ratings = Ratings
ui-reason = Reason
ui-show-how = Show how { $played } { $reason }
ui-move-to-come = { CAPITAL(NAME($color)) }’s { $played } is to come
# $played is like "12. f5?".
ui-move-of-side = { CAPITAL(NAME($color)) }’s { $played }
ui-comment-on = Comment on { $subject }
ui-the-comment-was-not-saved = the comment was not saved: { $cause }
ui-download-named = Download { $name }
ui-files-on-this-device = files on this device
ui-the-browser-has-agreed = The browser has agreed.
ui-the-browser-has-declined-for = The browser has declined for now.
ui-every-score-goes-back-to = Every score goes back to zero for good. The history keeps its games.
ui-reset-the-score-sentence = Reset the score?
ui-the-score-is-reset = The score is reset.
ui-the-backup-is-named = The backup is named { $name }.
ui-the-browser-cannot-be-asked = the browser cannot be asked: { $cause }
ui-no-backup-was-made = no backup was made: { $cause }
ui-the-score-was-not-reset = the score was not reset: { $cause }
ui-nothing-was-imported = nothing was imported: { $cause }
ui-date-unknown = Date unknown
ui-lines-that-i-type = Lines that I type…
ui-write-one-line-to-a = Write one line to a row, or paste a game with variations.
ui-the-browser-refused-to-start = the browser refused to start it
ui-it-is-missing-from-this = it is missing from this copy of the page, or was refused
ui-reading-games = Reading: { $games-grouped } { $games ->
        [one] game
       *[other] games
    } so far…
ui-the-games-that-were-read = { $cause }; the games that were read before are kept
ui-from-the-book = From the book
ui-read-other-files = Read other files
# Heads a column with the share of points won, as does the next.
ui-player-scores = Player scores
ui-side-scores = { CAPITAL(NAME($color)) } scores
ui-practise-against-them-as = Practise against them as { NAME($color) }
ui-many-games-of = { $games-grouped } { $games ->
        [one] game
       *[other] games
    } of { $player }
ui-many-games = { $games-grouped } { $games ->
        [one] game
       *[other] games
    }
ui-won-drawn-lost = { $wins } won, { $draws } drawn, { $losses } lost
ui-a-link-holds-only-moves = A link holds only moves.
ui-link-to-the-puzzle = Link to the puzzle
ui-binary-file = A binary file of { $bytes } bytes, and two with its names.
ui-the-link-is-copied = The link is copied.
ui-the-link-is-selected-for = The link is selected, for you to copy.
ui-the-game-is-copied = The game is copied.
ui-the-game-is-selected-for = The game is selected, for you to copy.
ui-over-the-limit = { $name } is over the limit of { $limit } MB
ui-this-link-cannot-be-opened = this link cannot be opened: { $cause }
ui-matching-games = { $matching-grouped } of { $total-grouped } { $total ->
        [one] game
       *[other] games
    }
ui-delete-this-game = Delete this game?
ui-finished-games-counted = { $games-grouped } { $games ->
        [one] finished game
       *[other] finished games
    }
ui-reviewing-games = Reviewing { $games-grouped } { $games ->
        [one] game
       *[other] games
    }…
ui-delete-game = Delete game { $number }
ui-it-leaves-the-history-and = It leaves the history and the score. Your rating stays.
ui-accuracy-lower = accuracy
ui-rename-named = Rename { $title }
ui-delete-named = Delete { $title }
ui-is-deleted-for-good-with = { $title } is deleted for good, with its comments and variations.
ui-delete-this-study = Delete this study?
ui-choose-one-file-of-games = choose one file of games, with its .JOU and .TRN files if it is WTHOR
ui-this-text = this text
ui-auto-title = Auto
ui-use-this-opponent = Use this opponent
ui-off-title = Off
ui-auto-now = Auto, now { $rating }
ui-what-decided-the-game = What decided the game
ui-worst-moves = { CAPITAL(NAME($color)) }’s worst moves
ui-move-left-the-book = Move { $number } left the book
ui-practise-errors-of = Practise { NAME($color) }’s errors
ui-grade-and-loss = { CAPITAL(NAME($grade)) }: loses { $loss } discs
ui-history-not-stored = the browser has not stored the latest part of the history, so download a backup before you leave
ui-place-in-game = { $at } of { $length }
ui-custom-title = Custom
ui-no-clock-lower = no clock
ui-this-start-cannot-be-used = this start cannot be used: { $cause }
ui-this-clock-cannot-be-used = this clock cannot be used: { $cause }
ui-plus-s-a-move = plus { $seconds } s a move
ui-minutes = { $minutes-grouped } { $minutes ->
        [one] minute
       *[other] minutes
    }
# A graph, for a screen reader. $from and $to are dates.
ui-trend = { $name } in { $games-grouped } { $games ->
        [one] game
       *[other] games
    }: { $first } in the first, { $from }, and { $last } in the last, { $to }. The lowest is { $lowest } and the highest is { $highest }.
ui-now = Now { $rating }
ui-most-discs-lower = most discs
ui-fewest-discs-lower = fewest discs
ui-its-moves-comments-and-branches = Its moves, comments and branches cannot be brought back.
ui-delete-this-variation-sentence = Delete this variation?
# Heads the moves that can follow.
ui-next-moves-caption = Next
ui-has-alternatives = has alternatives
ui-has-a-comment = has a comment
ui-variation-from-move = Variation from move { $number }
ui-instead-of = Instead of { $square }
ui-choose-a-row-to-see = Choose a row to see its example.
ui-there-were-no-errors = There were no errors.
ui-reviewing-the-latest = Reviewing the latest { $games-grouped } { $games ->
        [one] game
       *[other] games
    }: { $reviewed } done…
ui-from-the-latest = From the latest { $games-grouped } { $games ->
        [one] game
       *[other] games
    }.
ui-errors-and-example = { $errors-grouped } { $errors ->
        [one] error
       *[other] errors
    }, as at { $played }, which loses { $loss }
ui-discs-a-game = { $discs } discs a game

## The terminal game. Its window may be 80 columns wide, so keep these short.

ui-exported-to = Exported to { $path }.
ui-backed-up-to = Backed up to { $path }.
ui-there-are-no-games-there = there are no games there
ui-is-not-a-file = { $path } is not a file
ui-no-game-has-been-finished = No game has been finished yet.
ui-no-studies = There are no studies. A game becomes one when you change it.
ui-tally-is-reset = The tally is reset. The history keeps its games.
ui-column-discs-a-game = discs a game
# At most 7 columns.
ui-column-errors = errors
ui-column-example = example
ui-example-move = move { $number }, { $played }, loses { $loss }
ui-start-here = Start here
# A game with the player's own comments and variations, and the menu for it.
ui-study = Study
ui-my-data = My data
# Shows the board alone, as large as it can be.
ui-full-board = Full board
ui-puzzle = Puzzle
ui-quit = Quit
ui-back-up-everything-to-one = Back up everything to one file
ui-export-the-history = Export the history
ui-restore-an-unfinished-game = Restore an unfinished game
ui-reset-the-tally = Reset the tally
ui-not-a-square = { $typed } is not a square from a1 to h8
# All players, or all years.
ui-all = all
ui-practise-against-this-player-as = Practise against this player, as { NAME($color) }
ui-find-what-costs-this-player = Find what costs this player most
ui-list-the-games = List the games
ui-read-files-of-games = Read files of games
ui-hide-the-openings = Hide the openings
ui-player-is = Player: { $player }
ui-years-are = Years: { $years }
ui-either = either
ui-colour-is = Colour: { $color }
ui-computer = computer
# Said of the marks on legal moves, as is the next.
ui-shown = shown
ui-hidden = hidden
ui-legal-moves = Legal moves
ui-off = off
ui-auto = auto
ui-usual = usual
ui-this-game-has-a-tally = This game has a tally of its own, and is not rated.
ui-auto-rates-you-and-picks = Auto rates you, and picks opponents to match.
ui-a-rated-opponent-plays-like = A rated opponent plays like a person. Hard is 1800.
ui-xot-eight-random-moves-that = XOT: eight random moves that leave the game even.
ui-a-handicap-in-corners-the = A handicap in corners; the game is not counted.
ui-a-start-of-your-own = A start of your own; the game is not counted.
ui-make-the-fewest-discs-win = Make the fewest discs win
ui-make-the-most-discs-win = Make the most discs win
ui-analyse-this-position = Analyse this position
ui-solve-it = Solve it
ui-play-from-it = Play from it
ui-make-it-the-start-of = Make it the start of new games
ui-set-up-the-usual-start = Set up the usual start
ui-make-this-line-the-main = Make this line the main line
ui-delete-this-variation = Delete this variation
ui-solve-this-position = Solve this position
ui-list-my-studies = List my studies
ui-turn-by-90-degrees-clockwise = Turn by 90 degrees, clockwise
ui-turn-by-180-degrees = Turn by 180 degrees
ui-turn-by-270-degrees = Turn by 270 degrees
ui-mirror-left-to-right = Mirror left to right
ui-write-a-comment = Write a comment
ui-remove-the-moves-mark = Remove the move's mark
ui-turn-or-mirror-the-game = Turn or mirror the game
ui-export-a-diagram-with-numbered = Export a diagram with numbered moves
# $mark is a sign such as ?! or !!.
ui-mark-the-move = Mark the move { $mark }
ui-practise-errors = Practise { NAME($color) }'s errors
ui-show-the-errors-that-changed = Show the errors that changed nothing
ui-hide-the-errors-that-changed = Hide the errors that changed nothing
ui-begin-on = Begin on { $square }
ui-not-saved = NOT SAVED
ui-title-puzzle = puzzle
ui-title-graded-puzzle = puzzle ({ NAME($difficulty) })
ui-title-editor = board editor
ui-title-drill = drill: { $subject }
# A side game is one that is open beside the player's own.
ui-title-side-game = side game: { $subject }
ui-title-variation = variation: { $subject }
ui-title-review = review: { $subject }
ui-typing = Play { $typed }_  (Enter)
ui-analyse-solve-or-play = Analyse, solve or play
ui-explore = Explore
ui-try-again = Try again
# Goes to the next mistake.
ui-to-mistake = Mistake
ui-prev = Prev
ui-next = Next
ui-that-does-not-win = That does not win.
ui-click-a-square-or-press = Click a square, or press Enter on it, to change it.
ui-analysis-game-over = Analysis, game over
ui-tab-switch-to = Tab: switch to
ui-reviewing-moves = Reviewing: { $done } of { $length } moves
ui-analysis-reach = Analysis, { $reach }
# At most 28 columns.
ui-winning-chance-of = { CAPITAL(NAME($color)) }'s winning chance: { $percent }%
# The moves that decided the game follow.
ui-decided = Decided
# A side's worst moves follow.
ui-worst = Worst
ui-practise-or-hide-errors = Practise or hide errors
# It shows the punishing line. With the next two it shares one short row.
ui-show-line = Line
ui-better = Better
ui-why = Why
# Follows a move that is not on the board yet.
ui-to-come = , to come
ui-no-known-moves-from-here = No known moves from here.
ui-files-filters-and-games = Files, filters and games
# At most 7 columns.
ui-column-games = games
# The share of points won. At most 5 columns.
ui-column-score = score
# How often a move is played. At most 6 columns.
ui-column-played = played
ui-games-counted = { $games } { $games ->
        [one] game
       *[other] games
    }
ui-games-of = { $games } { $games ->
        [one] game
       *[other] games
    } of { $player }
ui-games-of-as = { $games } { $games ->
        [one] game
       *[other] games
    } of { $player } as { NAME($color) }
ui-window-too-small = The window is too small: it is { $size }, and the game needs { $smallest }. Enlarge it, or press Q and run reversi --plain.
ui-moves = Moves
# A label in the panel.
ui-rating-label = Rating
ui-side-of-computer = { $side } (computer)
ui-side-of-player = { $side } (you)
ui-find = Find:
ui-choose = Choose
ui-open-the-example = Open the example
ui-your-data-is-in-and = Your data is in { $file } and the files beside it.
ui-back-up = Back up
# Writes the file.
ui-write = Write
ui-type-a-name-for-the = Type a name for the file, such as reversi.json. It will hold your game, your tally, your history and your studies. The browser game can import it too.
ui-import = Import
ui-type-the-name-of-a = Type the name of a backup. What is new in it is added, and no game is counted twice.
ui-numbered-diagram = Numbered diagram
ui-type-a-name-that-ends = Type a name that ends in .svg for a picture, or in .txt for text.
ui-type-a-name-that-ends-in-txt = Type a name that ends in .txt, .ggf, .sgf, .pgn or .wtb.
ui-delete-this-study-with-its = Delete this study, with its comments and variations?
ui-delete-this-game-from-the = Delete this game from the history and the tally? Your rating stays as it is.
ui-give-up-this-game-it = Give up this game? It counts as a loss.
ui-set-the-tally-to-zero = Set the tally to zero, for every level? The history keeps its games.
ui-reviewing-latest = Reviewing { $reviewed } of the latest { $games } games.
ui-reviewed-latest = Reviewed { $reviewed } of the latest { $games } games.
ui-your-accuracy-game-by-game = Your accuracy, game by game
ui-your-accuracy-still-to-review = Your accuracy ({ $left } still to review)
ui-your-rating-now = Your rating, now { $latest }
ui-type-a-name-for-this = Type a name for this study.
ui-start = Start
ui-files-of-games = Files of games
ui-read = Read
ui-type-the-name-of-a-file-of = Type the name of a file of games, or of a folder of them, such as WTHOR's.
ui-apply = Apply
ui-type-all-or-part-of = Type all or part of a name, or nothing for everyone.
ui-type-years-such-as-2015 = Type years, such as 2015-2020, or nothing for all.
ui-some-games = { $listed } of { $all } games
ui-you-play-side = You play { NAME($color) }
ui-largest-loss = Largest loss that the drill accepts: { $discs } { $discs ->
        [one] disc
       *[other] discs
    }
# The arrow keys.
ui-left-right = (Left, Right)
ui-name-or-moves = Name or moves:
ui-the-nearest-names-are = The nearest names are { $names }.
ui-warning = Warning
ui-paste-a-game-or-type = Paste a game, or type its moves or a file's name. It opens beside your own game, which stays saved.
ui-shift-drag-selects-the-moves = Shift+drag selects the moves. For a file, type a name that ends in .txt, .ggf, .sgf, .pgn or .wtb; or in .obf or .svg for the position.
ui-comment-on-enter-or-esc = Comment on { $subject }. Enter or Esc keeps it.
ui-find-the-one-move-that = Find the one move that wins an endgame.
ui-from-this-game = From this game
ui-two-players = Two players
ui-to-play-click-a-square = To play, click a square, or move with the arrows and press Enter or Space, or type its name, such as d3, and Enter. Ctrl+Z and Ctrl+Y also undo and redo.
ui-press-down-for-more = Press Down for more.
ui-this-starts-a-new-game = This starts a new game.
ui-choose-with-the-arrow-keys = Choose with the arrow keys or the mouse.
ui-against = Against { $strength }
