# English. The compiler checks the code against this file.

## General

language-name = English
thousands-mark = ,
list-and = { $first } and { $last }
game-sold = Sold
table-older = older version: they must update
table-newer = newer version: you must update
table-running = running
table-full = full
table-free = { $free ->
    [one] 1 seat free
    *[other] { $free } seats free
    }
news-dropped = Connection lost: { $names }.
news-returned = Back at the table: { $names }.
news-cheating = Caught cheating with a modified program: { $names }.
hold-up-title = Waiting for { $names }
disk-stalled = The match file cannot be written, so the game is paused here until it can. { $cause }
desync-text = After round { $round } the computers disagree about the state of the game. That is a bug in this program. Please send us this report from each of them: { $file }

## Errors

error-port = Cannot listen on port { $port }: { $cause }
error-network = Cannot start the network: { $cause }
error-unresolved = No computer is known as { $name }.
error-no-home = there is no home folder; name a folder with --data-dir
error-crowded = too many copies of the program are using this folder
error-too-large = the file is larger than { $megabytes } MB
error-newer = a later version of the program has written this file; please update
error-damaged = the file is damaged ({ $cause })
error-seats = The game is for { $least } to { $most } players, not { $given }.
error-content = The game's board or questions are wrong: { $cause }
error-unknown-setting = There is no setting { $key }. There are: { $known }.
error-setting-number = { $key } must be a whole number from { $least } to { $most }, not { $value }.
error-setting-word = { $key } cannot be { $value }. It can be: { $known }.
error-label-empty = The name is empty.
error-label-long = The name is longer than { $most } characters.
error-label-control = The name contains a control character.
fault-in-round = round { $round }: { $cause }
fault-not-a-match = this is not a match file
fault-torn = the file ends in the middle of a record
fault-checksum = a record does not match its checksum
fault-unknown-game = this program does not have the game { $game }
fault-rules-version = the match has rules version { $found }, and this program has { $ours }
fault-members = the members and the seats do not fit together
fault-signature = a signature is wrong
fault-misplaced = it does not follow from the round before
fault-state = its members had another game state than the moves lead to
fault-quorum = it is not signed by a majority
fault-votes = a member is left out without the votes of a majority
fault-payload = a step is too large, or lacks its share of the dice
fault-reveal = a share of the dice does not fit its commitment

## Command line

cli-offline-conflict = --offline opens no socket, so it cannot go with --port or --join.
cli-unknown-game = There is no game { $game }. There is: { $known }.
cli-unknown-level = This game has no bot { $level }. It has: { $known }.
cli-expected = expected { $form }
cli-expected-seconds = expected a number of seconds
cli-won-by = Won by { $names }.
cli-no-display = There is no display to open a window on. On Wayland, XWayland is needed. The commands in --help work without one.
tables-none = No table was heard.
verify-sound = Match { $id }: all { $rounds } rounds are sound.
    State { $state }
verify-branch = From round { $round } this is a branch: it went on without a majority.
verify-unfinished = The match has not ended in this file.
simulate-games = { $games } games, { $finished } of them finished, { $turns } turns on average. Wins:
simulate-timing = { $seconds } s, { $rate } turns a second
bot-name = Bot
bot-table = Bots
bot-started = Playing: { $names }.
bot-no-majority = The rest are no majority, so the table waits.
bot-adjourned = The match is adjourned. Run the same command to resume it.
bot-dropped = The others have dropped this player from the match.
bot-nobody-came = No match has started within { $seconds } s.
bot-gave-up = Gave up after waiting for { $seconds } s. The same command rejoins this match; --fresh starts another.
