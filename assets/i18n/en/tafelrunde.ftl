# English. The compiler checks the code against this file.

## General

language-name = English
thousands-mark = ,
decimal-mark = .
list-and = { $first } and { $last }
game-sold = Sold
game-settlers = Duck Isle
game-bluff = Bluff
table-older = older version: they must update
table-newer = newer version: you must update
table-running = running
table-private = private, { $state }
table-full = full
table-free = { $free ->
    [one] 1 seat free
    *[other] { $free } seats free
    }
news-dropped = Connection lost: { $names }.
news-returned = Back at the table: { $names }.
news-redraw = Rolled or shuffled again, without { $names }.
news-cheating = Caught cheating with a modified program: { $names }.
news-newcomer = { $names } has taken over a bot's seat.
news-taken-over = { $name } has taken over from { $bot }.
news-own-seat = You are in! You play on with the token and all the belongings of { $bot }.
news-split = The match at “{ $table }” has split. While you were apart, you went on without { $names }, and they went on without you. The two cannot be joined, and each result holds only for its own side. To play together again, open a new table.
someone = Someone
hold-up-title = Waiting for { $names }
hold-up-gone-on = { $names } { $count ->
    [one] has
   *[other] have
} gone on without you
hold-up-gone-on-text = You can go on without them too, and then there are two matches. If you do not, their result counts for you as well.
disk-stalled = This computer pauses, and goes on by itself once it can save the match again. The others wait only as long as for any lost player.
disk-full = The disk is full. Delete something to make room.
match-damaged = The match's file was damaged, but the match goes on: what cannot be read any more comes from the other players. The damaged file is kept here:
match-unreadable = An unfinished match's file cannot be read ({ $cause }): { $file }. If the others are still playing, the match is fetched from them.
match-not-found = Nobody on this network is playing that match now. If the others still have it, ask them to resume it first, and then try again.
match-never-began = That match was interrupted while it started, and nobody on this network is playing it. Nothing had been played yet, so it is taken off the list.
desync-text = After round { $round } the computers disagree about the state of the game. That is a bug in this program. Please send us this report from each of them: { $file }

## Errors

error-port = Cannot listen on port { $port }: { $cause }
error-network = Cannot start the network: { $cause }
error-unresolved = No computer is known as { $name }.
error-panic = A bug has stopped the program. A match that was running is saved, and can be resumed. Please tell us this: { $cause }
error-no-home = there is no home folder; name a folder with --data-dir
error-crowded = too many copies of the program are using this folder
error-too-large = the file is larger than { $megabytes } MB
error-newer = a later version of the program has written this file; please update
error-no-key = the file is damaged, and holds no key. Restore it from a backup, or move it away to start as a new player.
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
fault-rules-version = the match has rules version { $found }, and this program plays up to { $ours }; please update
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
cli-unknown-game = There is no game { $game }. There are: { $known }.
cli-unknown-level = This game has no bot { $level }. It has: { $known }.
cli-no-window = This program was built without its window. Its other commands work: see --help.
cli-expected = expected { $form }
cli-expected-seconds = expected a number of seconds
cli-won-by = Won by { $names }.
cli-no-display = There is no display to open a window on. On Wayland, XWayland is needed. The commands in --help work without one.
tables-none = No table was heard.
verify-sound = Match { $id }: all { $rounds } rounds are sound.
    State { $state }
verify-branch = From round { $round } this is a branch: it went on without a majority.
verify-redraw = Round { $round } is a redraw: it was rolled or shuffled without { $names }.
verify-unfinished = The match has not ended in this file.
simulate-games = { $games } games, { $finished } of them finished ({ $share }).
simulate-length = Turns in a game: { $mean } on average; half end within { $median }, nine in ten within { $most }.
simulate-wins = Wins, with 95% confidence intervals. The bots change seats from game to game.
simulate-slowest = The slowest decision took { $milliseconds } ms.
cli-unknown-preset = This game has no preset { $preset }. It has: { $known }.
simulate-timing = { $seconds } s, { $rate } turns and { $actions } actions a second
simulate-faults = moves that normal had to make for it: { $count }
outside-cannot-start = The bot “{ $command }” cannot be started. Its first word must be a program, as in run:python3 mine.py. { $cause }
outside-single-quotes = Its answer { $line } is not JSON, which has double quotation marks. In Python, print json.dumps(move).
outside-bad-command = After run: there must be a command, with all its quotation marks closed.
outside-fault = The bot “{ $command }” is at fault, so normal moves for it. { $fault }
outside-enough = Further faults of “{ $command }” are not shown.
outside-exited = It has exited with code { $code } before the end of the match.
outside-ended = It has crashed, or has closed its output, before the end of the match.
outside-slow = It is too slow: it has not answered within { $seconds } s. Does it flush its output after each line?
outside-unasked = It floods its output with more than one line a turn, and is stopped for this match. Notes belong on standard error.
outside-long-line = It floods its output with a line of more than { $kilobytes } kB, and is stopped for this match.
outside-nonsense = Its answer “{ $line }” is neither an index nor a JSON object. Notes belong on standard error.
outside-no-move = Its answer { $line } is no move: { $cause }
outside-no-choice = It has answered { $line }, but the choices count from 0 to { $last }.
outside-refused = The rules refuse its move { $line }. { $why }
bot-name = Bot
bot-table = Bots
bot-started = Playing: { $names }.
bot-no-majority = The rest are no majority, so the table waits.
bot-adjourned = The match is adjourned. Run the same command to resume it.
bot-dropped = The others have dropped this player from the match.
bot-knocking = The table is private. Waiting to be let in.
bot-visitor = { $name } is knocking, and is not named by --admit.
bot-nobody-came = No match has started within { $seconds } s.
bot-gave-up = Gave up after waiting for { $seconds } s. The same command rejoins this match; --fresh starts another.
advice-interfaces = This computer is on a network as { $interfaces }.
advice-discovery = Discovery (mDNS) works on this computer.
advice-port-taken = Another program keeps UDP port 5353 to itself, so others are found only by broadcast. If their tables do not appear, close that program, or connect by address (--join) to any one of them.
advice-blocked = This computer blocks discovery by mDNS, so others are found only by broadcast. If their tables do not appear, let UDP port 5353 through its firewall ({ $firewall }), or connect by address (--join) to any one of them.
advice-ipv6-only = This network gives this computer only an IPv6 address, and Tafelrunde needs IPv4. Switch IPv4 on for this connection, or use another network, such as a phone's hotspot.
advice-firewall-windows = Windows Security, “Allow an app through firewall”, for public networks too; Windows keeps blocking it if its first question was cancelled
advice-firewall-macos = System Settings: the firewall's options, and “Local Network” under Privacy & Security
advice-firewall-linux = such as ufw or firewalld
advice-remedies = Let Tafelrunde through this computer's firewall ({ $firewall }); it uses TCP and UDP ports { $first } to { $last }. Wi-Fi in dormitories, hotels and on campus often keeps its clients apart: then all should join one phone's hotspot, which needs no internet.
advice-nobody = No other computer with Tafelrunde is heard. If one is running it, check that all are on the same network, and not in a VPN. { $remedies } Between two networks, connect by address (--join).
advice-peers = { $count ->
    [one] 1 other player is on this network.
    *[other] { $count } other players are on this network.
    }
advice-unreachable = Players that are heard but cannot be reached: { $count } (at { $addresses }). { $remedies }
advice-twin = The computer at { $address } has a copy of this one's data folder, so the two count as one player and cannot see each other. On one of them, quit and delete the file “identity” from the data folder; “{ $program } doctor” says where that is.
doctor-display = There is a display to open the window on.
doctor-graphics = The graphics driver draws the test scene right: { $driver }.
doctor-bad-graphics = The graphics driver draws the test scene wrong, so the board may stay black: { $driver }. Update the driver. If that does not help, report the fault with this name.
doctor-no-graphics = Nothing could be drawn with OpenGL, which the window needs. Install or update the graphics driver. In a virtual machine or a remote desktop, switch 3D graphics on.
doctor-sound = There is a sound device.
doctor-no-sound = No sound device can be opened, so the games are silent.
doctor-no-sound-linux = On Linux, ALSA's default device must work; with PipeWire or PulseAudio, install their ALSA plug-in.
doctor-data = The data folder is { $path }.
doctor-offline = The network is not checked, because of --offline.
doctor-no-answer = The network could not be checked in time.
doctor-ok = ok
doctor-fault = CHECK

## Controls

ok = OK
back = Back
cancel = Cancel
skip = Skip
close = Close
confirm = Confirm
settings = Settings
quit = Quit
to-start-menu = Start menu
key-space = Space
key-enter = Enter
key-escape = Esc
key-left = left arrow
key-right = right arrow
stepper-more = More
stepper-less = Less
stepper-end = It goes no further.
seconds = { $count } s
notice-title = Please note
stopped-title = Tafelrunde cannot go on
window-failed = The window has failed. It needs OpenGL 2, which comes with the driver of the graphics card. Installing the newest driver may help.
awake-reason = A game is being played.
stopped-retry = Try again
stopped-restart = Start again
stopped-new-player = Start as a new player
stopped-new-player-text = The file that tells the others who you are is damaged. You can start as a new player. You keep your questions, boards and replays, but not your level or your seats in unfinished matches. The damaged file is kept.
stopped-temporary = Play without saving
stopped-temporary-text = The folder for your matches and settings cannot be used. You can play without it, but whatever you play or import is then gone when you quit.
stopped-any-port = Use another port
stopped-any-port-text = The port that was asked for cannot be used. On another one your friends find you as usual, unless they connect by address or a firewall lets only this one through.

## Start menu

start-motto = Board games for friends on one network
start-game = Start game
start-replays = Replays
start-name = Your name
start-quick = At once, against bots
quick-which-way = How do you want to play { $game }?
quick-way-is-kept = Your choice is kept for next time. To change it, open a table under Start game.
start-more-tables = More are under Start game: { $count }
replays-winner = Won by { $names }
replay-turn = { $number } of { $count } turns
replay-hands = Show all hands
replay-speed = { $factor }×
replay-next-moment = To the next marked moment
profile-matches = Matches
profile-tally = { $wins } won of { $matches }
start-questions = Questions
start-profile = Profile
start-magic = Adventure
about-magic = A game for one. Learn five spells from an old master, improve each to level 5 in his drills, and fight monsters for the experience that new spells take.
magic-gentle = New game: the gentle road
magic-hard = New game: the hard road
magic-about-gentle = Practise as often as you succeed. Monsters match your level, and after a defeat you can load your game again.
magic-about-hard = One drill for each victory. A guardian bars the way to each new spell, and monsters grow with every third adventure. You may flee, at a cost. A defeat is final.
magic-replace = A new game replaces the saved one of { $name }.
magic-leave = Leave the tower (the game is saved)
magic-flee = Flee (−{ $experience } experience)
magic-fled = You run, and forget a little on the way: { $experience } experience lost.
magic-nothing-to-lose = Fleeing costs experience, and you have none.
magic-one-drill = “One drill for each victory. Go and win one.”
magic-guarded = “Each spell has a guardian of its own element, of level { $level }. Go rested.”
magic-guardian = The page with { $spell } lies in the wood, and something large is sitting on it.
magic-beats = Double damage:
magic-is-mastered = mastered
magic-fight-first = first an adventure
magic-rest-for = Rest: +100 life, −1 exp.
magic-rest-lowers = This rest takes you back to level { $level }.
magic-rest-anyway = Rest anyway
magic-standing = Level { $level } · { $experience } experience
magic-danger = Monsters near level { $level }
magic-win-first = first a victory
magic-drill-waits = A drill is waiting. Drills cannot be saved up.
magic-is-guardian = Guardian: { $name }
magic-how-scored = 100 for each level of a spell. A grandmaster gets up to 3,000 more, and less with each adventure.
magic-free-place = A spell from level { $level },
    with { $experience } experience
magic-monster-values = { $element } · level { $level } · attack { $attack }, hits { $chance }%
magic-in-danger = The next blow could be the end.
magic-relaxed = Relaxed timer: twice the time
magic-ready = Ready
magic-answer = Type the answer, then Enter
magic-runes-brief = “Start on the golden rune, follow the arrows in your head, and click or type the rune that you end on.”
magic-won = Grandmaster!
magic-lost = A small headstone
magic-score = Score: { $points }
magic-journey = Adventures: { $adventures } ({ $victories } won, { $flights } fled). Spells: { $spells } ({ $mastered } mastered). Failed drills: { $failed }.
magic-best-gentle = The best on the gentle road
magic-best-hard = The best on the hard road
magic-score-won = { $name }, grandmaster in { $adventures } adventures
magic-score-lost = { $name }, fell in adventure { $adventures }
start-rejoin = Resume
start-forget = Give this match up
start-unreadable = Unreadable match file
start-interrupted = interrupted at the start
start-newer = From a later version
start-unreadable-help = The others can resend it.
crash-title = Tafelrunde stopped unexpectedly
crash-text = It crashed or was ended last time. Your matches are saved. If it was a crash, please send us this report:
crash-resume = Resume
crash-copy = Copy the path
crash-ok = Close
replays-none = Every match that you play or watch will be kept here.
replays-watch = Watch
age-minutes = { $count ->
    [0] just now
   *[other] { $count } min ago
    }
age-hours = { $count } h ago
age-days = { $count } days ago

## Tables

browser-title = Tables on this network
browser-open = Open a table
browser-address = Connect by address
browser-join = Join
browser-knock = Knock
browser-watch = Watch
browser-offline = Offline: you can play with bots, and with people at this screen.
browser-searching = No table yet. Open one, and your friends will see it at once.
browser-no-network = This computer is on no network. Connect to the same Wi-Fi or switch as the others. Bots and people at this screen can play without one.
address-help = Enter the address that any one of the others sees here. You will meet the rest through them.
address-calling = Calling { $address }. Its table will appear above.
address-host = Host name or IP address
address-port = Port
address-connect = Connect
address-incomplete = Enter a host, and a port from 1 to 65535.
address-own = This computer: { $addresses }
address-none = This computer has no address.
exit-gone = That table is not there any more.
exit-full = Somebody else got the last seat.
exit-removed = A majority has removed you from that table.
exit-turned-away = The players at that table have not let you in. You can knock again in half a minute.
exit-started = The match had just started. You can watch it.
setup-name = Name
setup-default-name = { $name }'s table
setup-game = Game
setup-seats = Players
setup-open = Open
setting-money = Starting money
setting-round_limit = Turns for each player
setting-round_limit-0 = no limit
setting-decks = Card decks
setting-turn_seconds = Time to think
setting-turn_seconds-0 = no limit
setting-grace_seconds = Wait for a lost player
setting-on_leave = A player who leaves
setting-on_leave-bankrupt = is out
setting-on_leave-bot = gets a bot
setting-access = The table is
setting-access-open = open
setting-access-private = private
setup-preset = Way to play
preset-standard = standard
preset-classic = classic
preset-quick = quick, 30 min
preset-own = your own
about-sold = Buy up the campus, build, trade, and drive the others into bankruptcy. For 2 to 6.
about-settlers = Settle an island that is new in every game. Win by points, or by ducks. For 2 to 6.
about-bluff = Invent a wrong answer, then find the true one among everyone's. With your own questions, if you like. For 2 to 8.
setting-board = Board
setting-auctions = Auction unsold fields
setting-even_building = Build evenly
setting-pot = Fines go into the pot
setting-rules = Rules
setting-rules-original = peaceful
setting-rules-classic = with robber
setting-points = Points to win
setting-ducks = Ducks to win
setting-friendly_robber = Friendly robber and knights
setting-balanced_dice = Balanced dice
setting-redraw = Vote on the island
setting-player_trades = Trades between players
setting-player_trades-auto = as the rules say
setting-player_trades-false = no
setting-player_trades-true = yes
setting-set = Questions
setting-rounds = Rounds
setting-in_order = In the set's order
help-in_order = The questions come as they stand in the set, from the first on, and not at random.
setting-bluffing = Bluffing
help-bluffing = Without it, nobody writes lies: every question that has wrong answers is played with those, as a plain quiz.
lobby-share = Share my whole set
lobby-share-help = Otherwise only this match's questions leave your computer, and the others can keep only those that were played.
setting-double_last = Last round double
help-double_last = All points of the last round count twice, so that those behind can still catch up.
setting-write_seconds = Time to write
setting-room = Room
setting-room-lecture_hall = lecture hall
setting-room-seminar_room = seminar room
setting-room-bar = bar
setting-show_authors = Name the authors after scoring
setting-on = yes
setting-off = no
settings-rare = More settings
settings-usual = Main settings
help-money = What everyone starts with. More money means earlier houses.
help-round_limit = Once everyone has had this many turns, the highest worth wins. With no limit, the last player left wins.
help-decks = With two, the event fields draw from two separate halves of the cards.
help-auctions = A field that is not bought goes to the highest bidder. That makes a match shorter.
help-even_building = The streets of a colour must stay within one building of each other.
help-pot = Fines pile up on the Car Park for whoever lands there. Otherwise the bank gets them.
help-turn_seconds = How long one may take for a decision, before the least is done for them.
help-grace_seconds = How long all wait for a computer that has crashed or lost the Wi-Fi.
help-on_leave = Whether one who goes is out at once, or a bot plays on until they are back.
help-access = At a private table, newcomers and watchers must knock.
help-rules = The two ways to play. The line below tells of the one that is chosen.
help-rules-original = No robber and no harbours: every roll pays.
help-rules-classic = Two first settlements, harbours, trading, and a robber on a 7.
help-friendly_robber = Nobody with 2 points or fewer is blocked or stolen from.
help-balanced_dice = Each of the 36 throws comes once, in a shuffled order, before any comes again.
help-redraw = Before the set-up, a majority can ask for another island.
help-points = Whoever has this many in their own turn wins.
help-ducks = This many ducks, in hand and pond together, win too.
help-player_trades = Whether players may trade with each other, or only with the bank.
help-rounds = How many questions are asked.
help-write_seconds = How long everyone has to write a false answer.
help-room = Where the cards lie. It changes only the picture.
help-show_authors = Whether all learn who wrote which answer.
setup-rest = The game's own settings come in the lobby.
rules-this-table = At this table

## Lobby

lobby-guest = Guest
lobby-bot-names = Private Byte,Major Minor,General Error,Colonel Panic,Sergeant Pixel,Corporal Cog,Captain Cache
lobby-bot = Bot, { $level }
lobby-here = at this screen
lobby-elsewhere = on the network
lobby-votes = votes to remove: { $votes }
lobby-is-ready = ready
lobby-not-ready = not ready
lobby-free = Free seat
lobby-full = All seats are taken.
lobby-name = Name
lobby-name-taken = That name is taken.
lobby-taken = { $name } has this one.
lobby-take-away = Take off the table
lobby-vote-out = Vote to remove this player
lobby-withdraw-vote = Withdraw your vote
lobby-let-back = Let removed players back in
lobby-no-majority = Removing someone takes a majority, so at least three computers.
lobby-add-bot = Add a bot
lobby-add-player = Add a player at this screen
lobby-settings = This table's settings
lobby-settings-note = Anyone at the table can change these. After a change, everyone gets ready again.
lobby-ready = Ready
lobby-unready = Not ready
lobby-start = Start
lobby-too-few = It takes { $least } players. Wait for friends, or add a bot.
lobby-too-many = This game is for { $most } players at most.
lobby-get-ready = Press Ready when all suits you.
lobby-starting = Starting …
lobby-all-ready = All are ready. Anyone can start.
lobby-fetching = The board or the questions are on their way: { $percent }%
level-normal = normal
level-random = random
level-passive = passive
level-easy = easy
level-hard = hard
lobby-unusable = This board or these questions cannot be played. Choose others.
lobby-connecting = Connecting everyone …
lobby-gap = { $one } and { $other } cannot reach each other{ $more ->
        [0] {""}
        [one] , nor can one more pair
       *[other] , nor can { $more } more pairs
    }. Check their firewalls, or all join one phone's hotspot.
waiting-title = On the way to the table
waiting-answer = Asking the others …
waiting-knocked-title = You have knocked
waiting-knocked = This table is private. Any of its players can let you in.
knock-title = { $name } is knocking
knock-lobby = Would like to sit down at this table.
knock-match = Would like to watch, and would see the game and the chat.
knock-yes = Let in
knock-no = Turn away
watchers = Watching: { $names }
seat-ask = Play along
seat-choice-text = You take over a bot's seat with all that it has. Beside each is its score so far. Every player must agree.
seat-request-text = They would take over from the bot that plays as { $bot }, for the rest of the match. Every player must agree.
seat-asked-waiting = { $names } { $count ->
        [one] has
       *[other] have
    } yet to agree.
seat-refused-title = The bot keeps its seat
seat-asked-refused = { $names } { $count ->
        [one] has
       *[other] have
    } said no.
seat-choice-title = Whose seat?
seat-request-title = { $name } would like to play
seat-request-yes = Agree
seat-request-no = No, the bot plays on
seat-asked-title = You have asked for the seat of { $bot }
seat-asked-agreed = The seat is being handed over …
token-helmet = Helmet
token-boot = Boot
token-mug = Coffee mug
token-duck = Rubber duck
token-plane = Trainer aircraft
token-jeep = Staff car
token-boat = Tugboat
token-mortarboard = Mortarboard
colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
colour-purple = Purple
colour-orange = Orange
colour-teal = Turquoise
colour-pink = Pink

## Game menu

menu-effects = Effects
menu-music = Music
menu-language = Language
menu-animation = Animation speed
menu-text-size = Size of text and controls
menu-board-turns = Turn the board to each player
menu-reduced-motion = Reduce motion
menu-full-screen = Full screen
menu-bot-remarks = Bots' remarks
menu-anti-aliasing = Anti-aliasing
menu-rules = Rules
menu-save = Save and quit
menu-adjourn = Adjourn
menu-leave = Leave the table
menu-lobby = Back to the lobby
menu-not-playing = You are not playing in this match.
animation-slow = slow
animation-normal = normal
animation-fast = fast
animation-fastest = very fast
leave-title = Leave the match?
leave-out = You will be out of the game, and the others play on without you.
leave-bot = A bot takes your seat. You get it back by watching this table again.
leave-choice = A bot can take your seat, and you get it back by watching this table again. Otherwise you will be out of the game.
leave-to-bot = Hand over to a bot
leave-solo = You cannot resume the match afterwards.
leave-class = You cannot resume the class afterwards, and its report is thrown away. To keep the report, end the class instead.
leave-saved = You cannot resume the match afterwards. If it is a class, its report is thrown away too.
act-not-open = A move came too late, and did not count.
act-not-allowed = The table has refused that move. Try another.
settings-unreadable = The settings cannot be read. The file is left as it is, and changes are not kept until it is mended or deleted. { $cause }

## Any match

news-stand-in = A bot is playing for { $names }.
remark-cheerful-proud =
    Oh, look at that! It all fits together.
    This is my favourite evening so far!
    I could hug the whole table.
remark-cheerful-gleeful =
    For me? You shouldn't have!
    Thank you! Do come again.
    It's like having a birthday.
remark-cheerful-hurt =
    Ouch! Well, it's less to carry.
    Never mind, the next roll is mine.
    That stung, but I'm still smiling.
remark-cheerful-beaten =
    That was fun! I'll cheer for the rest of you.
    All gone! Who wants tea?
remark-grumpy-proud =
    About time.
    Finally something goes right here.
    Hands off. That's mine.
remark-grumpy-gleeful =
    Hand it over, and no complaints.
    Serves you right.
    Is that all? It will have to do.
remark-grumpy-hurt =
    Daylight robbery.
    Who brought these dice?
    I shall remember this.
remark-grumpy-beaten =
    I never liked this game anyway.
    Keep it all, then. I'm going home.
remark-dry-proud =
    As calculated.
    One might call that a plan.
    I shall try to stay modest.
remark-dry-gleeful =
    Your contribution is noted.
    Would you like a receipt?
    A pleasure doing business.
remark-dry-hurt =
    Statistically, that had to happen to somebody.
    I shall book that under experience.
    How instructive.
remark-dry-beaten =
    My accounts are now very easy to read.
    I am retiring from business.
hold-up-drop = The connection is interrupted. When the countdown ends, play goes on without them.
hold-up-bot = The connection is interrupted. When the countdown ends, a bot plays for them until they are back.
hold-up-no-majority = Too few are left to go on by themselves, and it may be you who is cut off. Check your network. After the countdown you can choose to go on anyway.
hold-up-no-majority-bot = It may be you who is cut off, so check your network. After the countdown you can go on, and a bot plays for them until they are back.
hold-up-go-on-with-bot = Go on with a bot
hold-up-may-claim = You can keep waiting, save the match for another day, or claim the win.
hold-up-may-branch = You can keep waiting, save the match for another day, or go on without them if all who are here agree. They are then out for good, and may play on by themselves.
hold-up-may-branch-bot = You can keep waiting, save the match for another day, or go on without them if all who are here agree. Bots then take their seats, and they may play on by themselves.
news-branch = Those who are here have chosen to go on by themselves.
hold-up-branching = You have chosen to go on without them. Still to choose: { $names }.
hold-up-unknown = They cannot be heard from here. The match goes on as soon as they can.
hold-up-claim = Claim the win
hold-up-go-on = Go on without them
hold-up-use-bot = Let a bot play
hold-up-no-bot = No bot
adjourn-title = Adjourn the match?
adjourn-proposed = In favour of going on another day: { $names }. Everyone has to agree.
adjourn-waiting = The match is adjourned once everyone has agreed.
adjourn-agree = Adjourn
adjourn-refuse = Play on
menu-finish = Finish early
finish-title = When shall the match end?
finish-text = Whoever leads then wins. Everyone at the table has to agree.
finish-lead-sold = What counts is worth, which is cash, deeds and houses together.
finish-text-alone = Whoever leads then wins.
finish-now = Now
finish-one-round = After one more round
finish-three-rounds = After three more rounds
finish-not-possible = This match cannot be finished early: it began under older rules, or some players may be going on with it elsewhere.
finish-question = { $rounds ->
    [0] Finish the match now?
    [1] Finish after one more round?
   *[other] Finish after { $rounds } more rounds?
    }
finish-proposed = In favour: { $names }. If everyone agrees, whoever leads then wins.
finish-waiting = { $rounds ->
    [0] The match ends as soon as everyone has agreed.
    [1] If everyone agrees, the match ends after one more round.
   *[other] If everyone agrees, the match ends after { $rounds } more rounds.
    }
finish-agree = Agree
news-finish = { $rounds ->
    [1] It is agreed: the match ends after one more round.
   *[other] It is agreed: the match ends after { $rounds } more rounds.
    }
news-finish-refused = The proposal to finish early is off.
lobby-length = about { $minutes } min
adjourned-title = The match is adjourned
adjourned-text = To go on, all start Tafelrunde on the same network and choose Resume in the start menu.
resume-text = The match was adjourned, and goes on once everyone has chosen Resume. If most of you choose to go on, the rest get the usual time to turn up.
returning-title = Welcome back
returning-text = A bot has kept your seat. You get it back in a moment.
returning-needs-consent = Your computer dropped out in the middle of a roll or shuffle, which was then done without it. After that, everyone must agree to your return. Waiting for a yes from { $names }.
returning-refused = A no to your return came from { $names }. A bot plays for you, unless that changes.
consent-title = Let { $names } back in?
consent-text = Their computer dropped out in the middle of a roll or shuffle, which was then done without it. That is mostly bad luck, but a modified program could dodge a bad roll this way. { $count ->
    [one] It is the first time in this match.
    *[other] It has happened { $count } times in this match.
    }
consent-yes = Let back in
consent-no = No, the bot plays on
consent-refused = A no to the return of { $returner } came from { $names }.
consent-we-refused = The bot plays on for { $returner }. You can change your mind under “Fair dice” (F).
consent-waiting = { $returner } may come back once these agree too: { $names }.
disk-title = The match cannot be saved
repair-title = Getting the match back
repair-text = This computer's file has lost some moves, and the others are sending them.
repair-waiting = This computer's file has lost some moves. To be sure that it has them all again, it must hear from { $names }.
repair-risk = If you go on now, you may contradict a move that you have already made, and be taken for a cheat.
repair-go-on = Go on anyway
desync-title = The table has stopped
game-over-title = Game over
game-over-out = You are out of the game. You can stay, watch and chat.
game-over-shared = { $name } is out of the game. The others at this screen play on.
game-over-dropped = Your connection was gone for too long, and the others have played on. You can stay, watch and chat.
game-over-stay = Keep watching
results-title = { $count ->
    [one] { $names } wins!
    *[other] { $names } win!
    }
results-you-win = You win!
over-last-one = Everyone else is out.
over-richest = The match has reached its agreed end, and the greatest worth wins.
over-points = The first to reach { $count } points.
over-ducks = The first to gather { $count } ducks, which wins whatever the points.
over-leading = You agreed to finish, and the most points win. Among equal leaders the ducks decide, and then the later place in the order.
results-first-turn = Start
results-last-turn = End
buy-no-auction = Auction it
statistic-score = Score
results-chart = Everyone's points over the match
cover-title = Over to { $name }
cover-text = Everyone else, please look away.
points = { $count ->
    [one] 1 point
    *[other] { $count } points
    }
results-chart-sold = Everyone's worth over the match
results-board-bluff = Go through the questions
results-rematch = Rematch
results-replay = Replay
results-board = See the board
results-show = Results
results-jump = Jump to the result
results-course = Chart
results-statistics = Statistics
statistic-rent-earned = Rent charged
statistic-rent-paid = Rent incurred
statistic-dearest-rent = Highest rent incurred
statistic-best-deed = Best deed
statistic-bought = Deeds bought
statistic-trades = Trades
statistic-arrests = Times in the Gulag
statistic-settlements = Points: settlements
statistic-cities = Points: cities
statistic-awards = Points: road and army
statistic-monuments = Points: monuments
statistic-harvested = Harvested: { $resource }
statistic-blocked = Blocked by the robber
statistic-lost = Cards lost
statistic-ducks = Ducks
statistic-scoring-rounds = Rounds with points
statistic-best-round = Most points in a round
results-not-final = The other computers have not confirmed the end yet.
results-dropped = Your connection was gone for too long, and the match was decided without you.
replay-checking = Checking the match …
replay-not-here = To watch that match, drop its file on the start menu.
replay-play = Play
replay-pause = Pause
replay-back = One step back
replay-step = One step on
replay-close = Close the replay
replay-at-start = This is the beginning.
replay-at-end = This is the end.
side-log = What has happened
side-chat = Chat
side-dice = Fair dice
side-pause = Pause the timers
pause-text = No timer runs until one of the players goes on.
pause-go-on = Go on
coach-title = A hint
coach-ok = Got it
coach-sold-buy = Buying is nearly always good early on. With all streets of one colour you can build.
coach-sold-limit = After the last turn the greatest worth wins: cash, deeds and houses. The crown shows who leads.
coach-sold-look = Point at a field to see its deed. Overview (O) shows who owns what, even out of turn.
coach-sold-trade = You lack one street of a colour. Click it in Overview (O) to make its owner an offer.
coach-sold-build = You own a whole colour, so you can build under Property (P). The third house raises the rent most.
coach-sold-debt = Do not end your turn in debt. Mortgage loose deeds before you demolish.
coach-isle-settle = Click a lit corner; pointing at one shows what it pays. B reaches them by keyboard.
coach-isle-build = Whatever you can afford lights up on the island. Trade (T) swaps cards with the bank.
coach-isle-robber = The robber's tile pays nothing, and you steal from one who has built beside it.
coach-isle-undo = A slip? Undo (U) takes back building, bank trades and ducks in the pond.
coach-isle-wish = Switch on Build between turns (W), and you are asked after every turn in which you can pay for something.
coach-bluff-write = Write a wrong answer that sounds right. Everyone who falls for it earns you a point.
coach-bluff-propose = Is another card true as well? Click it to propose that. Otherwise just go on.
log-turn = { $you ->
    [name] Your turn
   *[neither] { $name }
    }
pause-title = { $you ->
    [name] You have paused the match
   *[neither] { $name } has paused the match
    }
chat-hint = Say something …
chat-read-only = Watchers read along once a player lets them.
chat-reading = As a watcher you can only read.
chat-let-in = Let { $name } read along
dice-explained = Every computer adds a secret to each roll. One honest player is enough to keep it fair.
dice-count = Rolls: { $count }. The lines show the average.
dice-latest = Rolls, and who added to them
dice-redraws = Done again: { $count }
dice-redraws-none = No roll had to be done again.
dice-redraw = Roll or shuffle { $number }, without { $names }
dice-let-back-in = Let { $names } back in

## Sold

sold-money = €{ $amount }
turn-roll = Roll
sold-property = Property
turn-trade = Trade
turn-draft = Draft
turn-end = End turn
is-out = out
watching = Watching
one-moment = One moment …
nothing = nothing
sold-holdings-hint = { $you ->
    [name] Worth { $worth }. See what you own ({ $key })
   *[neither] Worth { $worth }. See what { $name } owns ({ $key })
    }
sold-own-purse = Your money. Release cards: { $count }
sold-deeds = { $count ->
    [one] 1 deed
    *[other] { $count } deeds
    }
sold-release-cards = { $count ->
    [one] 1 release card
    *[other] { $count } release cards
    }
board-to-gulag = Off to the Gulag!
hint-order = Rolling for the turn order
hint-order-roll = { $name }, roll for the turn order!
hint-order-waiting = Still to roll for the order: { $names }
hint-others-roll = { $name } is about to roll
hint-others-buy = { $name } is deciding whether to buy { $field }
hint-others-bid = { $name } is deciding on a bid
hint-others-debt = { $name } must raise money
hint-others-end = { $name } may build or trade
hint-turn = { $you ->
    [name] It is your turn
   *[neither] { $name } is playing
    }
hint-offer = { $name } has an offer to answer
hint-your-offer = { $name }, you have an offer
hint-roll = { $name }, roll the dice!
hint-roll-again = A double! Roll again, { $name }
hint-buy = { $name }, do you want to buy?
hint-debt = { $name }, you need money
hint-end = { $name }: build, trade or end your turn
hint-circuit = turn { $number } of { $limit }
hint-last-circuit = the last turn!
idle-turn = Still there? In { $seconds } s your turn is played out for you.
idle-offer = Still there? In { $seconds } s the offer is declined.
idle-own-offer = Still there? In { $seconds } s your offer is withdrawn.
idle-settle = Still there? In { $seconds } s a good corner is picked for you.
deed-rent = Rent
deed-price = Price
tile-rent = Rent { $amount }
tile-rent-change = Rent { $now } › { $then }
tile-demolished = { $count } demolished
tile-repayment = To repay: { $amount }
deed-whole-group = whole group
deed-houses = { $count ->
    [one] with 1 house
    *[other] with { $count } houses
    }
deed-with-hotel = with a hotel
deed-turnstiles = { $count ->
    [one] Rent, 1 turnstile
    *[other] with { $count } turnstiles
    }
deed-utilities = { $count ->
    [one] Rent, 1 utility
    *[other] with { $count } utilities
    }
deed-times-roll = { $factor } × roll
deed-house = A house costs
deed-hotel = A hotel costs
deed-mortgage = Mortgage
deed-mortgaged = Mortgaged: no rent
deed-repayment = Mortgaged. To repay: { $amount }
deed-costs-now = Rent now: { $amount }
deed-for-sale = For sale: { $amount }
field-start = Whoever lands here or passes is paid { $amount }.
field-fine = Whoever lands here pays { $amount }.
field-gulag = Landing here is only a visit. A prisoner gets out with a double, a release card or { $amount }, or else with the third roll.
field-pot = Fines and bail pile up here. Whoever lands here takes it all.
field-pot-holds = In the pot: { $amount }
pot-label = Pot { $amount }
field-guardhouse = Whoever lands here goes to the Gulag, with no pay on the way.
field-event = Whoever lands here draws a card.
card-advance = Move on to: { $field }.
card-turnstile = On to the next turnstile. Its owner gets twice the rent.
card-utility = On to the next utility. Its owner gets ten times a fresh roll.
card-back = { $steps } fields back.
card-gulag = Off to the Gulag!
card-release = This card lets you out of the Gulag once.
card-receive = You get { $amount }.
card-pay = Pay { $amount }.
card-pay-each = Pay every other player { $amount }.
card-take-from-each = Every other player pays you { $amount }.
card-repairs = Pay { $house } a house and { $hotel } a hotel.
notice-salary = Payday!
notice-pot = The pot!
notice-rent = Rent
notice-ruinous-rent = A ruinous rent!
notice-whole-group = A whole group!
own-token = You
notice-fine = A fine
notice-bought = Bought
notice-not-bought = Not bought
notice-gulag = Off to the Gulag!
notice-stays = Still in the Gulag
notice-released = Free again
notice-accepted = Offer accepted
notice-declined = Offer declined
notice-offered = An offer
notice-withdrawn = Offer withdrawn
notice-timed-out = Time is up
notice-out = Out of the game
event-rolled = { $you ->
    [name] You roll { $first } and { $second }.
   *[neither] { $name } rolls { $first } and { $second }.
    }
event-moved = { $you ->
    [name] You reach { $field }.
   *[neither] { $name } reaches { $field }.
    }
event-visits = { $you ->
    [name] You reach { $field }, as a visitor.
   *[neither] { $name } reaches { $field }, as a visitor.
    }
event-third-double = The third double in a row!
event-new-rent = { $field } { $buildings }: rent { $amount }
event-bare = without houses
event-card = { $you ->
    [name] You draw a card: { $effect }
   *[neither] { $name } draws a card: “{ $effect }”
    }
event-pays = { $you ->
    [name] You pay { $amount } for the card.
   *[neither] { $name } pays { $amount } for the card.
    }
event-pays-to = { $you ->
    [name] You pay { $other } { $amount }.
    [other] { $name } pays you { $amount }.
   *[neither] { $name } pays { $other } { $amount }.
    }
event-receives = { $you ->
    [name] You get { $amount } from the bank.
   *[neither] { $name } gets { $amount } from the bank.
    }
event-salary = { $you ->
    [name] Payday: you get { $amount }.
   *[neither] Payday: { $name } gets { $amount }.
    }
event-pot = { $you ->
    [name] You take { $amount } from the pot.
   *[neither] { $name } takes { $amount } from the pot.
    }
event-rent = { $you ->
    [name] You pay { $other } { $amount } rent for { $field }.
    [other] { $name } pays you { $amount } rent for { $field }.
   *[neither] { $name } pays { $other } { $amount } rent for { $field }.
    }
event-rent-due = { $you ->
    [name] You owe { $other } { $amount } rent for { $field }.
    [other] { $name } owes you { $amount } rent for { $field }.
   *[neither] { $name } owes { $other } { $amount } rent for { $field }.
    }
event-fine = { $you ->
    [name] { $field }: you pay { $amount }.
   *[neither] { $field }: { $name } pays { $amount }.
    }
event-owes = Only { $paid } is there in cash, and { $amount } is still owed.
event-debt-paid = { $you ->
    [name] You pay off { $amount } of debt.
   *[neither] { $name } pays off { $amount } of debt.
    }
event-debt-paid-to = { $you ->
    [name] You pay { $other } { $amount } of your debt.
    [other] { $name } pays you { $amount } of the debt.
   *[neither] { $name } pays { $other } { $amount } of the debt.
    }
event-bought = { $you ->
    [name] You buy { $field } for { $amount }.
   *[neither] { $name } buys { $field } for { $amount }.
    }
event-not-bought = { $you ->
    [name] You do not buy { $field }.
   *[neither] { $name } does not buy { $field }.
    }
event-built = { $you ->
    [name] You build on { $fields }.
   *[neither] { $name } builds on { $fields }.
    }
event-demolished = { $you ->
    [name] You demolish on { $fields }.
   *[neither] { $name } demolishes on { $fields }.
    }
event-mortgaged = { $you ->
    [name] You mortgage { $fields }.
   *[neither] { $name } mortgages { $fields }.
    }
event-repaid = { $you ->
    [name] You repay the mortgage on { $fields }.
   *[neither] { $name } repays the mortgage on { $fields }.
    }
event-arrested = { $you ->
    [name] You are locked up.
   *[neither] { $name } is locked up.
    }
event-stays = { $you ->
    [name] No double for you.
   *[neither] No double for { $name }.
    }
event-bailed = { $you ->
    [name] You pay { $amount } bail.
   *[neither] { $name } pays { $amount } bail.
    }
event-released-by-card = { $you ->
    [name] You play a release card.
   *[neither] { $name } plays a release card.
    }
event-released-by-double = { $you ->
    [name] A double frees you.
   *[neither] A double frees { $name }.
    }
event-served = { $you ->
    [name] Your time is up, and you are free.
   *[neither] { $name }'s time is up, and they are free.
    }
event-offered = { $you ->
    [name] You offer { $other } { $gives } for { $gets }.
    [other] { $name } offers you { $gives } for { $gets }.
   *[neither] { $name } offers { $other } { $gives } for { $gets }.
    }
event-traded = { $you ->
    [name] You give { $other } { $gives }, and get { $gets }.
    [other] { $name } gives you { $gives }, and gets { $gets }.
   *[neither] { $name } gives { $other } { $gives }, and gets { $gets }.
    }
event-declined = { $you ->
    [name] You decline the offer from { $other }.
    [other] { $name } declines your offer.
   *[neither] { $name } declines the offer from { $other }.
    }
event-withdrawn = { $you ->
    [name] You withdraw your offer.
   *[neither] { $name } withdraws the offer.
    }
event-lapsed = { $you ->
    [name] Your offer has lapsed.
   *[neither] The offer from { $name } has lapsed.
    }
event-timed-out = { $you ->
    [name] You have not answered in time.
   *[neither] { $name } has not answered in time.
    }
event-bankrupt = { $you ->
    [name] You are bankrupt.
   *[neither] { $name } is bankrupt.
    }
event-left = { $you ->
    [name] You have left the table.
   *[neither] { $name } has left the table.
    }
event-lost = { $you ->
    [name] You have lost the connection.
   *[neither] { $name } has lost the connection.
    }
event-to-bank = The deeds go back to the bank.
event-to-heir = { $you ->
    [name] All that is left goes to you.
   *[neither] All that is left goes to { $name }.
    }
event-deeds-left = Deeds: { $fields }.
event-tie = A tie!
trade-completes = { $you ->
    [name] It completes a group for you: { $fields }.
   *[neither] It completes a group for { $name }: { $fields }.
    }
trade-adds = { $you ->
    [name] You add { $things }.
   *[neither] { $name } adds { $things }.
    }
trade-pays-instead = { $you ->
    [name] You pay { $now } instead of { $before }.
   *[neither] { $name } pays { $now } instead of { $before }.
    }
trade-repeated = It is the same offer as before.
trade-keeps = { $you ->
    [name] You keep { $things }.
   *[neither] { $name } keeps { $things }.
    }
buy-group = You own { $owned } of { $all } in this group.
buy-rival = { $name } owns { $owned }.
buy-completes = This completes your group.
buy-leaves = Buying leaves you { $amount }.
buy-raise-first = Raising money or a trade may help.
buy-yes = Buy: { $amount }
buy-no = Don't buy
gulag-title = You are in the Gulag
gulag-text = { $count ->
    [one] This roll frees you for nothing, whatever it shows. You need no bail.
    *[other] A double frees you. After { $count } more rolls you are free for nothing. Until then you collect rent as usual.
    }
gulag-roll = Roll
gulag-bail = Pay { $amount } bail
gulag-card = Play a release card
debt-title = You owe { $amount }
debt-line = { $amount } to { $creditor }, for { $cause }
debt-to-bank = the bank
debt-to-pot = the pot
debt-for-rent = rent on { $field }
debt-for-fine = the fine on { $field }
debt-for-card = an event card
debt-payable = Pay it off before your turn ends. Mortgages and demolition would bring up to { $amount }, and you can also trade.
debt-hopeless = Mortgages and demolition would bring only { $amount }. A trade could still save you.
debt-raise = Raise money
debt-offer-deeds = Offer deeds instead
raise-suggest = Suggest
raise-short = { $amount } is still lacking.
raise-how = A click demolishes a building, or mortgages a bare deed.
work-level = { $level ->
    [1] One house
    [5] A hotel
   *[other] { $level } houses
    } on each of { $fields }
work-level-reached = Nothing can be built up to this level.
trade-clears-debt = The price clears the debt of { $debt }.
trade-lowers-debt = The price is set off against the debt of { $debt }, which leaves { $left }.
trade-send-later = Send after this turn
trade-waiting = Your offer goes to { $name } when this turn ends.
refusal-own-turn = It is your turn, so you can make the offer at once.
event-set-off = { $you ->
    [name] { $amount } is set off against your debt to { $other }.
    [other] { $amount } is set off against { $name }'s debt to you.
   *[neither] { $amount } is set off against { $name }'s debt to { $other }.
    }
debt-nothing-left = You have nothing left to mortgage or demolish.
debt-give-up = Declare bankruptcy
bankrupt-title = This is bankruptcy
bankrupt-text = You still owe { $amount }. If you go on, you are out of the game.
bankrupt-avoidable = You could still raise enough money.
bankrupt-confirm = Go bankrupt
property-title = Your property
holdings-title = { $you ->
    [name] What you own
   *[neither] What { $name } owns
    }
holdings-none = No deeds
holdings-summary = Money { $cash }  ·  worth { $worth }
work-overview = Overview
work-build = Build
work-demolish = Demolish
work-mortgage = Take out mortgages
work-repay = Repay mortgages
work-build-none = To build, you need all streets of one colour, none of them mortgaged, and the bank must have a building left.
work-build-lacks = Beside { $owned } you need { $lacking }.
work-build-unsold = { $field } (still for sale)
work-demolish-none = You have no buildings.
work-mortgage-none = You have no deed that is free of buildings and of a mortgage.
work-repay-none = You have no mortgages.
work-costs = Total cost { $amount }, which leaves you { $after }
work-brings = You get { $amount }, and then have { $after }
work-stock = One click is one building. Left in the bank: houses { $houses }, hotels { $hotels }
work-pick = Click deeds to pick them.
work-repay-first = To build in its group, first repay: { $fields }
work-stops-building = A mortgage stops all building in its group: { $fields }
work-undo = One fewer
trade-partner = Trade with whom?
trade-choose-first = Choose a player first.
trade-title = Make an offer
trade-counter-title = Make a counter-offer
trade-offer-title = { $you ->
    [other] An offer for you from { $name }
   *[neither] An offer from { $name } to { $other }
    }
trade-gives = { $you ->
    [name] You give
   *[neither] { $name } gives
    }
trade-has = cash: { $amount }
trade-money = Money
trade-cards = Release cards
trade-negotiate = Negotiate
trade-decline = Decline
trade-total = Worth { $amount } in all
trade-worth = Your worth: { $before } now, { $after } after this.
trade-leaves = That leaves you { $amount } in cash.
trade-changed = Changed: { $changes }
trade-not-yet = You can send it in your turn, with Trade.
trade-keep = Keep for my turn
offer-withdraw = Withdraw
offer-edit = Change it
kept-earlier = Earlier: { $what }
kept-trade = A trade
objection-too-little = “That is too little for me.”
objection-too-dear = “That is too dear for me.”
objection-completes-group = “That would complete your group, and you cannot pay what it is worth.”
objection-breaks-group = “I will not break up my group.”
objection-needs-cash = “I need my money for what lies ahead.”
objection-too-late = “So near the end, that no longer pays.”
sold-overview = Overview
overview-title = Who owns what
overview-worth = worth { $amount }
overview-stock = In the bank: houses { $houses }, hotels { $hotels }
overview-help = Click another player's deed to draft an offer for it, even out of turn.
refusal-not-asked = It is not your turn.
refusal-answer-offer = Answer the offer first.
refusal-must-roll = You have to roll first.
refusal-decide = First decide whether to buy.
refusal-rolled = You have rolled already.
refusal-not-for-sale = Nothing is for sale here.
refusal-not-in-gulag = You are not in the Gulag.
refusal-no-card = There is no release card to use.
refusal-in-debt = Not while you are in debt.
refusal-not-in-debt = You have no debts.
refusal-afford = { $you ->
    [name] You are { $amount } short.
   *[neither] { $name } is { $amount } short.
    }
refusal-nothing-chosen = Nothing is chosen yet.
refusal-not-owner = { $field } belongs to somebody else.
refusal-not-a-street = Only streets can be built on.
refusal-group-incomplete = You need all streets of this colour.
refusal-group-mortgaged = A street of this colour is mortgaged.
refusal-fully-built = A hotel is the most that fits.
refusal-no-house = The bank has no house left.
refusal-no-hotel = The bank has no hotel left.
refusal-no-buildings = Nothing is left to demolish here.
refusal-has-buildings = Demolish its buildings first.
refusal-mortgaged = It is mortgaged already.
refusal-not-mortgaged = It is not mortgaged.
refusal-no-partner = That player is not in the game.
refusal-no-offer = That offer no longer stands.
refusal-too-many-offers = There have been enough offers in this turn.
refusal-amount = Enter money as a whole number.
refusal-debt-not-cleared = { $you ->
    [name] You are in debt, and may trade only if that clears it.
   *[neither] { $name } is in debt, and may trade only if that clears it.
    }
refusal-debt-out-of-reach = { $you ->
    [name] After this trade, you could not clear your debt even by selling and mortgaging.
   *[neither] After this trade, { $name } could not clear the debt even by selling and mortgaging.
    }
refusal-older-rules = This match began under older rules, which do not have that.
auction-title = Auction
auction-price = Auction, list price { $amount }
auction-no-bid = No bid yet
auction-best = { $you ->
    [name] You bid { $amount }
   *[neither] { $name } bids { $amount }
    }
auction-bid = Bid
auction-pass = Pass
auction-cash-only = Bids are in cash, and you have { $amount }.
auction-bidders = Still in
hint-bid = { $name }, bid or pass
idle-auction = Still there? In { $seconds } s you pass.
event-auction = { $field } goes to the highest bidder.
event-unsold = Nobody bids, so { $field } stays with the bank.
event-bid = { $you ->
    [name] You bid { $amount }.
   *[neither] { $name } bids { $amount }.
    }
event-passed = { $you ->
    [name] You pass.
   *[neither] { $name } passes.
    }
field-no-pot = A place to rest. This table plays without the pot.
debt-penniless = You have nothing left to mortgage or demolish. A trade could still save you.
refusal-must-bid = The auction comes first.
refusal-bid-too-low = Bid at least { $amount }.
refusal-uneven = The streets of a colour must stay within one building of each other.
refusal-group-built-on = Demolish all buildings of this colour first.

## Sold's rules. A line that starts with # is a caption

rules-sold = # Sold: the aim
    Buy up the campus and drive everyone else into bankruptcy. The last player left wins. If the table has a turn limit, the highest worth wins when it is reached. Everyone rolls for the turn order; the highest begins.
    # A turn
    Roll both dice and move. After a double you roll again, but the third double in a row sends you to the Gulag. Passing Payday pays €200.
    You may buy a field that the bank still owns. On another player's field you pay rent, twice as much on a bare street if they own its whole colour.
    # Building
    With all streets of a colour, none of them mortgaged, you can build up to four houses on each, and then a hotel. The bank has 32 houses and 12 hotels. Demolishing refunds half the price.
    # Mortgages
    The bank lends half the price of a deed that has no buildings. It earns no rent until you repay that, plus a tenth.
    # Trading
    In your turn you can offer anyone money, deeds and release cards for theirs. They accept, decline or negotiate. Buildings and mortgages go with a deed. You can withdraw an offer until it is answered. Out of turn, draft one in the Overview: it is put to its partner when the running turn ends.
    # The Gulag
    Pay €50 or play a release card before you roll, or roll a double. The third roll frees you anyway. Prisoners still collect rent, build and trade.
    @pot=true # The pot
    @pot=true Fines, bail and what cards cost go into the pot. Whoever lands on the Car Park takes it all.
    # Debt
    If you cannot pay, you owe the rest, and whatever you earn pays it off. If you end your turn in debt you are bankrupt, and your creditor gets what you own. In debt you may make any trade after which selling and mortgaging could clear it. Your creditor can take deeds in place of the money.
    @auctions=true # Auctions
    @auctions=true A field that you do not buy goes to the highest bidder; whoever passes is out of that auction.
    @even_building=true # Even building
    @even_building=true The streets of a colour must stay within one building of each other, and none can be traded or mortgaged while any is built on.
controls-sold = # Controls
    Space rolls and ends the turn. Every other key stands on its button, and Tab moves between buttons. Point at a field to see its deed, and click a player to see what they own. Drag or use the arrow keys to turn the board; the wheel or the page keys zoom; Home resets the view.

## Boards and question files

at-line = line { $line }: { $cause }
error-no-set = There is no question set { $title }. There are: { $known }.
error-built-in = “{ $title }” is a built-in set, which cannot be replaced or removed.
error-title-taken = There is a set “{ $title }” already.
error-empty-set = “{ $title }” has no question that can be played yet.
error-set-full = A set can have { $most } questions at most.
toml-syntax = this cannot be read; look for a missing quotation mark, bracket, comma or equals sign
toml-number = a whole number belongs here, without quotation marks
toml-text = a text in quotation marks belongs here
toml-list = a list in square brackets belongs here
toml-switch = true or false belongs here
toml-other-value = this is not the kind of value that belongs here; compare it with the built-in board
toml-twice = this entry is there twice
toml-unknown-word = “{ $word }” is not known here; there are { $known }
toml-unknown-key = there is no entry “{ $key }”; there are { $known }
board-missing = { $key } is missing
board-needless = { $key } has no meaning for this kind
board-number = { $found } is not within { $least } to { $most }
board-count = the number of { $things } is { $found }, and must be { $allowed }
board-count-fields = fields
board-count-turnstiles = turnstiles
board-count-utilities = utilities
board-count-streets = streets in one group
board-count-cards = cards
board-count-first-half = cards in the first half
board-count-releases = release cards
board-count-numbers = values in this list
board-count-bytes = bytes
board-text = a text is one line of 1 to { $most } characters
board-layout = field { $field } is of the wrong kind: the corners and the event fields have fixed places
board-endless = a card cannot lead to an event field
board-sound = { $file } is a sound board.
import-too-many = it has more than { $most } questions; split it
import-unpacks = it unpacks to far more than any set of questions needs
import-not-text = this is no text file, workbook or Anki deck; export the questions as CSV or text
import-damaged-json = this JSON file is damaged; look for a missing or extra comma, bracket or quotation mark
import-damaged-xml = this XML file is damaged or cut off; export it again
import-damaged-archive = the file is damaged or cut off; save or download it again
import-damaged-workbook = the workbook is damaged; open it and save it again
import-damaged-deck = the deck is damaged; export it from Anki again
import-foreign-json = this is JSON, but it has no list of questions with their answers
import-foreign-xml = this is XML or a web page, but no quiz from Moodle; export the questions as CSV
import-markdown = this is Markdown, but it has no table, lettered choices, Q: and A: lines or :: cards
import-skipped-text = { $why }: “{ $text }”
quoted = “{ $text }”
separator-tab = tab
doubt-separator = it is unclear whether { $one } or { $other } separates the columns
doubt-open-quote = a quotation mark is opened and not closed
doubt-quoted-rows = a quotation mark joins several lines that look like rows of their own
doubt-column = it is unclear what column { $column } holds
doubt-no-column = the header has no column that is known as “{ $role }”
doubt-key = it is unclear whether the right choice is named by its { $one } or by its { $other }
doubt-misfits = { $count } rows do not fit the others, the first in line { $line }
doubt-sides = { $count } answers are too long for a card, and would fit as questions
flag-separator = say which with --separator
flag-quotes = use --quotes text if the marks are part of the text, or --quotes enclose
flag-columns = name each column with --columns, such as question,answer,wrong or question,choice,choice,answer
flag-title = Choose another title with --title, or add --replace to overwrite that set and its edits.
flag-key = say which with --key number, letter, text or from-zero
flag-misfits = try --separator, --row-separator or --columns, or leave them out with --skip-misfits
flag-sides = use --swap-sides, or leave them out with --skip-misfits
warning-header = Line { $line } was read as a question. It may be a header.
warning-swap = Answers that are too long for bluffing, and would fit with the sides swapped: { $count }.
warning-borrowed = Long answers that are offered beside those of other cards, in a round with no lies: { $count }.
warning-flaw = Line { $line } ({ $count } in all): { $flaw }
flaw-needs-choices = The question needs its choices, which players do not see while they write.
flaw-long-truth = The truth stands out by its length.
flaw-bracketed-truth = The truth stands out by its brackets.
flaw-no-wrong-answers = With no wrong answers, bots and small tables have few lies.
role-question = question
role-answer = answer or key
role-wrong = wrong answer
role-choice = choice
role-also = also right
role-explanation = explanation
role-seconds = seconds
role-kind = question type
role-picture = picture
role-needs-choices = needs its choices
role-ignored = not used
key-by-number = number
key-by-from-zero = number from 0
key-by-letter = letter
key-by-text = text
key-by-star = mark
import-old-workbook = this is an old xls workbook, or one with a password; save it as xlsx or CSV
import-garbled = its accents are garbled, as in “{ $word }”; save it again from its source, as UTF-8
import-nothing = no usable question was found
import-unshowable = The window's font lacks { $count } of the characters ({ $examples }), the first in question { $first }. They are shown as boxes.
import-done = Saved as “{ $title }”: { $questions }, { $skipped } skipped.
question-count = { $count ->
    [one] 1 question
    *[other] { $count } questions
    }
set-built-in = built in
set-removed = “{ $title }” is removed.
profile-line = level { $level }, { $experience } experience
profiles-none = Nobody has played a round of Bluff here yet.
boards-title = Boards
boards-help = For a board of your own, save the built-in one and change its names, prices and cards in a text editor. Then choose the file. The others get it by themselves.
boards-built-in = The campus (built in)
boards-new-name = My board
sets-title = Question sets for Bluff
sets-help = Write a set here, or bring the file that you already have: CSV, Excel, LibreOffice, Markdown, Kahoot, Quizizz, Anki, Quizlet, Moodle (GIFT, Aiken, XML) or Open Trivia DB.
shelf-file = Choose a file
shelf-drop = You can also drop a file on this window.
shelf-use = Play
shelf-new = New set
shelf-edit = Edit
shelf-copy = Edit a copy
set-new-name = My questions
shelf-export = Save as a file
shelf-remove = Remove
shelf-not-here = That is a board for Sold. Choose it when you open a table, or in Sold's lobby.
set-kept = “{ $title }” is among your question sets.
set-remove-title = Remove this set?
set-remove-text = “{ $title }” will be deleted from this computer. The file that it came from stays.
files-open = Choose a file
files-save = Where shall “{ $name }” go?
files-up = One folder up
files-none = Nothing to choose in this folder.
files-outside = Choose in the window that your system has opened. It may lie behind this one.
files-save-here = Save here
files-saved = Saved as { $path }
import-title = Import questions
import-name = Name of the set
import-skipped = Skipped: { $count }. The editor can mend them
import-separator = Between the columns
import-own-separator = or your own
import-header = Header
import-no-header = none
import-header-line = line { $line }
import-key = The right choice's
import-swap = Swap the sides
import-quotes = Quotation marks are text
import-doubt = Please check the result below: { $doubt }.
import-is-right = It is right like this
import-skip-them = Leave them out
import-settle-first = First settle what is unclear.
import-is-empty = There is no question that can be played.
editor-title = Edit questions
editor-search = Search
editor-only-remarks = Only those with a remark ({ $count })
editor-empty = This set has no question.
editor-question = Question
editor-answer = True answer
editor-wrong = Wrong answers
editor-needs-choices = Play it with its own choices
editor-needs-choices-help = Nobody writes a lie for it. True or false, "all of the above" and long answers are always played so.
editor-needs-choices-bound = This stays on, since its answers are no good for bluffing.
editor-explanation = Explanation, shown with the truth
editor-also = Other spellings that count as true
editor-seconds = Time to write
editor-table-time = the table's
editor-not-played = Not played for now: { $reason }.
editor-take = It is right like this
editor-earlier = Earlier
editor-later = Later
editor-remove = Remove
editor-restore = Bring it back
editor-add = New question
editor-done = Done
editor-status = All is saved. Playable: { $count }.
practice-open = Practise missed questions
practice-title = Practice
practice-left = { $count ->
    [0] Nothing is left. The questions that you miss in Bluff gather here.
    [one] 1 question is left. Think of its answer, then look.
   *[other] { $count } questions are left. Think of the answer, then look.
    }
practice-reveal = Show the answer
practice-known = I knew it
practice-again = Again later
import-save = Save
import-taken-text = You can keep both, and the new one gets a number. Replacing it erases the old one, with your edits.
import-keep-both = Keep both
import-replace = Replace it
import-with-choices = no bluffing; wrong answers
import-play = Save and play
profile-level = Level { $level }
profile-progress = You have { $experience } experience, and the next level takes { $next }. Each round of Bluff brings 1, and so does each point.
profile-backs = Your card back
reason-true-or-false = a true-or-false question
reason-essay = an essay question
reason-matching = a matching question
reason-several-right = several answers are right
reason-none-right = no answer is marked as fully right
reason-range = the answer is a range or a pattern
reason-other-kind = not a question with one answer
reason-repeated = the question is already in the set
reason-empty-side = the question or the answer is empty
reason-long-question = the question has more than 1,000 characters
reason-long-answer = the answer is too long: 80 characters fit, or 300 if there are wrong answers
reason-one-choice = there is only one choice
reason-other-answer = the same question stands earlier, with another answer
reason-needs-choices = the question needs its choices, and has none or too many
reason-formula = a formula cannot be written as plain text
reason-one-cell = the line has no separator
reason-continued = the answer seems to go on in the next line
reason-needs-picture = the question needs a picture
reason-needs-sound = the question needs a sound or a video
reason-garbled = the answer’s accents are garbled
reason-needs-mask = the question is a mask over a picture
reason-extra-cells = more cells than columns; a text with a separator in it needs quotation marks
reason-above-header = it stands above the header
reason-other-sheet = a further sheet, with no header
reason-malformed = the entry is incomplete, or its brackets do not match

## Duck Isle

resource-wood = wood
resource-stone = stone
resource-brick = brick
resource-grain = grain
resource-duck = ducks
amount-duck = { $count ->
    [one] 1 duck
    *[other] { $count } ducks
    }
purchase-road = Road
purchase-settlement = Settlement
purchase-city = City
purchase-card = Development
award-longest-road = Longest road
award-largest-army = Largest army
development-knight = Knight
development-point = Monument
development-roads = Road gang
development-plenty = Good year
development-monopoly = Sole trader
about-knight = Steal a card from anyone. Counts for the largest army.
about-knight-with-robber = Move the robber and steal. Counts for the largest army.
about-point = It is worth one point.
about-roads = Build two roads for free.
about-plenty = Take any two resources from the bank.
about-monopoly = Everyone gives you all they have of one kind.
isle-cards = Cards: { $count }
isle-cards-title = Development cards
isle-ask-whom = Ask
isle-counter-title = Counter-offer
isle-own-offer = Your offer
isle-offer-title = { $name } offers
isle-gives = Gives
isle-wants = Wants
isle-withdraw = Withdraw
isle-trade-with = Trade with { $name }
isle-answer-none = is thinking …
isle-answer-yes = would take it
isle-answer-no = declines
isle-answer-counter = gives { $gives } for { $gets }
isle-answer-gives = gives
isle-answer-for = for
isle-cannot-pay = You can't pay: declining in { $seconds } s
isle-play-later = Next turn
isle-city-doubles = City: pays this twice
isle-in-interlude = Between turns: { $what }
isle-robber-blocks = He blocks { $names }.
isle-hint-no-taker = Nobody wants this trade
isle-hint-free-roads = { $name }, choose an edge. Free roads left: { $count }
isle-play = Play
isle-pond = Pond
isle-pond-title = Your pond
isle-pond-text = Ducks in the pond are safe from theft, but can no longer be spent. In the pond now: { $count }. With { $goal } in pond and hand together, you win.
isle-pond-confirm = Let them swim
isle-uncover = Show my hand
isle-cover-roll = Roll for all to see. To play a card first, show your hand while the others look away.
isle-turn-end = End turn
isle-done = Done building
isle-undo = Undo
isle-wish = Build between turns
isle-step-pond = ducks in the pond
isle-step-bank = a trade with the bank
isle-ballot-title = Like this island?
isle-ballot-text = Roll to keep it, or ask for another. The majority decides, and bots abstain.
isle-ballot-against = For another: { $names }
isle-redraw = Another island
isle-knight-text = Click the robber's new tile. Until then, nobody sees your knight.
isle-desert = the desert
isle-yield = Cards in 36 rolls: { $count }
isle-harbour = Harbour: 2:1 for { $resource }
isle-harbour-any = Harbour: 3:1 for anything
isle-bank-has = The bank has { $cards }.
isle-award-from = from { $count }
isle-award-held = { $you ->
    [name] { $award }: you have its 2 points.
   *[neither] { $award }: { $name } has its 2 points.
    }
isle-duck-warning = { $name } has { $ducks } of { $goal } ducks!
isle-duck-warning-doubt = { $name } has at least { $ducks } of { $goal } ducks!
isle-duck-doubt = The + means at least: not everyone has seen what was stolen.
isle-figures = Points: { $points }
    Ducks: { $ducks }, of which { $pond } in the pond
    Resource cards: { $hand }
    Development cards: { $held }
    Longest road: { $road }
    Knights played: { $army }
isle-goals = { $points } points or { $ducks } ducks win.
isle-left = { $count } left
isle-with-bank = Bank
isle-with-players = Players
isle-you-give = You give
isle-you-get = You get
isle-send-offer = Make the offer
isle-accept = Accept
isle-discard-title = The robber is coming
isle-discard-text = You hold more than 7 cards. Click the { $count } that you give up.
isle-discard = Give up { $picked } of { $due }
isle-victim-title = Steal from whom?
isle-victim = { $count ->
    [one] { $name }: 1 card
    *[other] { $name }: { $count } cards
    }
isle-hint-map = Land ahoy!
isle-hint-settle = { $name }, choose a corner to settle
isle-hint-road = { $name }, choose an edge for a road
isle-hint-robber = { $name }, choose the robber's new tile
isle-hint-discard = { $names } { $count ->
    [one] has
   *[other] have
    } to give up cards
isle-call-discard = { $name }, give up { $count } cards
isle-call-choose = { $name }, choose whom to trade with
isle-call-interlude = { $name }, you may build between the turns
isle-hint-end = { $name }: build, trade or end your turn
isle-hint-choose = { $name } chooses among the answers
isle-hint-answers = Still to answer: { $names }
isle-hint-interlude = { $name } may build between the turns
isle-notice-blocked = Blocked!
isle-notice-took = A windfall
isle-notice-stolen = Stolen!
isle-notice-won = Victory!
isle-rolled = { $you ->
    [name] You roll { $sum } ({ $first } and { $second }).
   *[neither] { $name } rolls { $sum } ({ $first } and { $second }).
    }
isle-gets = { $you ->
    [name] You get { $cards }.
   *[neither] { $name } gets { $cards }.
    }
isle-blocked = { $you ->
    [name] The robber keeps { $cards } from you.
   *[neither] The robber keeps { $cards } from { $name }.
    }
isle-surrendered = { $you ->
    [name] You hand { $other } { $cards }.
    [other] { $name } hands you { $cards }.
   *[neither] { $name } hands { $other } { $cards }.
    }
isle-loss = { $name } has taken { $cards } from you.
isle-settled = { $you ->
    [name] You build a settlement.
   *[neither] { $name } builds a settlement.
    }
isle-built-city = { $you ->
    [name] You build a city.
   *[neither] { $name } builds a city.
    }
isle-built-road = { $you ->
    [name] You build a road.
   *[neither] { $name } builds a road.
    }
isle-bought-card = { $name } buys a development card.
isle-drew = You draw: { $card }.
isle-played = { $you ->
    [name] You play a card: { $card }.
   *[neither] { $name } plays a card: { $card }.
    }
isle-discarded = { $you ->
    [name] You give up { $cards }.
   *[neither] { $name } gives up { $cards }.
    }
isle-moved-robber = { $you ->
    [name] You move the robber: { $tile }.
   *[neither] { $name } moves the robber: { $tile }.
    }
isle-a-card = a card
isle-stole = { $you ->
    [name] You steal { $cards } from { $other }.
    [other] { $name } steals { $cards } from you.
   *[neither] { $name } steals { $cards } from { $other }.
    }
isle-banked = { $you ->
    [name] You give the bank { $gives } for { $gets }.
   *[neither] { $name } gives the bank { $gives } for { $gets }.
    }
isle-ponded = { $you ->
    [name] You put { $cards } into the pond.
   *[neither] { $name } puts { $cards } into the pond.
    }
isle-offered = { $you ->
    [name] You offer { $gives } for { $gets }.
   *[neither] { $name } offers { $gives } for { $gets }.
    }
isle-agreed = { $you ->
    [name] You would take it.
   *[neither] { $name } would take it.
    }
isle-countered = { $you ->
    [name] You would give { $gives } for { $gets }.
   *[neither] { $name } would give { $gives } for { $gets }.
    }
isle-declined = { $you ->
    [name] You decline.
   *[neither] { $name } declines.
    }
isle-any-cards = any card
isle-talks-yes = Yes: { $names }.
isle-talks-no = No: { $names }.
isle-talks-withdrawn = Withdrawn.
isle-no-taker = Nobody takes it.
isle-open-side = The empty side is for the others to name.
isle-name-cards = Name your cards
isle-decline-turn = Decline all this turn
isle-decline-bot = Always decline { $name }
isle-hear-bots = Hear { $names } again
isle-hear-bots-tip = You decline all offers from { $names }.
isle-cover-agree = Agree
isle-cover-lacking = You do not have those cards.
isle-hide-hand = Hide my hand
isle-hands-title = All hands
isle-undid = { $you ->
    [name] You take back: { $step }.
   *[neither] { $name } takes back: { $step }.
    }
isle-asks-redraw = { $you ->
    [name] You ask for another island.
   *[neither] { $name } asks for another island.
    }
isle-awarded = { $you ->
    [name] { $award }: its 2 points go to you.
   *[neither] { $award }: its 2 points go to { $name }.
    }
isle-award-lost = { $award }: nobody has it now.
isle-won-points = { $you ->
    [name] You have the points, and the island.
   *[neither] { $name } has the points, and the island.
    }
isle-won-ducks = { $you ->
    [name] You have all the ducks that anyone needs.
   *[neither] { $name } has all the ducks that anyone needs.
    }
isle-won-alone = { $you ->
    [name] You are the last one on the island.
   *[neither] { $name } is the last one on the island.
    }
isle-won-leading = { $you ->
    [name] You lead at the agreed end, and win.
   *[neither] { $name } leads at the agreed end, and wins.
    }
isle-won-with = { $points }: { $parts }.
isle-won-settlements = { $count ->
    [one] 1 settlement
   *[other] { $count } settlements
    }
isle-won-cities = { $count ->
    [one] 1 city
   *[other] { $count } cities
    }
isle-won-monuments = { $count ->
    [one] 1 monument
   *[other] { $count } monuments
    }
isle-rounds-left = { $count ->
    [one] last round
   *[other] { $count } rounds left
    }
refusal-discard-first = The cards have to be given up first.
refusal-place-first = First click a lit place on the island.
refusal-lacking = You lack { $cards }.
refusal-no-piece = You have no such piece left.
refusal-no-place = There is no place for it.
refusal-deck-empty = The development cards are sold out.
refusal-no-such-card = You have no development card.
refusal-card-is-new = A card cannot be played in the turn in which it was bought.
refusal-one-card = You have played a card in this turn already.
refusal-counts-by-itself = It counts already, and stays secret.
refusal-bank-lacks = The bank has none left.
refusal-exactly = Pick exactly { $count }.
refusal-robber-must-move = The robber has to move.
refusal-friendly-robber = The robber spares those with 2 points or fewer.
refusal-nothing-to-undo = There is nothing to take back. A roll, a card or an answer makes the steps before it final.
refusal-too-many-changes = You have changed your mind often enough in this turn.
refusal-only-building = Between turns you can only build and buy.
refusal-not-in-rules = This match's rules do not have that.
refusal-offer-open = An offer is still open.
refusal-both-sides = Choose what you give and what you get.
refusal-pick-cards = Pick the cards first.
refusal-same-kind = One kind cannot be on both sides.
refusal-no-trades = This table plays without trades between players.
refusal-not-in-this-phase = That cannot be done in this part of the round.
refusal-answer-length = An answer has 1 to { $most } characters.
refusal-no-such-choice = There is no such card or proposal to choose.
rules-settlers = # Duck Isle: the aim
    Whoever first has the table's number of points (usually 10) or of ducks (usually 30) in their own turn wins. A settlement is 1 point and a city 2. The longest road (5 pieces or more) and the largest army (3 knights or more) are 2 each; to take one, you have to beat its holder.
    # The start
    Everyone places a settlement and a road, the last player first. It pays one card for each tile that it touches.
    # A turn
    Roll. Each tile with that number pays 1 card to every settlement on its corners, and 2 to every city. The dots under a number show how often it comes up. Then build, trade and play cards as you like.
    @rules=original Without the robber, a 7 pays like any number, and you may hold any number of cards.
    # Building
    A road costs wood and brick; a settlement those, grain and a duck; a city 2 grain and 3 stone.
    A road joins your own road or building, and cannot pass an opponent's building. A settlement needs your road, and no building on the next corners. A city replaces a settlement. You have 15 roads, 5 settlements and 4 cities.
    # Trading
    The bank gives 1 card for 4 of one kind. If the table allows it, you can make the others an offer. They accept, decline or name their own terms, and you pick one of the answers or withdraw. Leave one side empty to ask what they would give or want.
    # Taking back
    Undo takes back building, bank trades and ducks put in the pond, as far as the last roll, card or answer of another player.
    # Five and six players
    The island is larger and there are more cards. Whoever switches on “Build between turns” may build and buy after every turn, but not trade.
    @friendly_robber=true # The friendly robber
    @friendly_robber=true Nobody with 2 points or fewer is blocked or stolen from.
    @balanced_dice=true # Balanced dice
    @balanced_dice=true The dice come from a shuffled deck of all 36 throws.
    # Development cards
    One costs grain, stone and a duck. Most are knights, who steal; the others give a point, two roads, two cards from the bank, or all cards of one kind.
    You can play one in a turn, even before you roll, but not in the turn in which you bought it. A monument is a point once played, and does not use up the turn's card.
    # Ducks
    Ducks in your hand and in your pond count together. Those in the pond cannot be stolen, and cannot be spent.
    @rules=classic # With the robber
    @rules=classic Here you start with two settlements each, of which the second pays. On a 7, whoever holds more than 7 cards gives up half. Then the robber moves, blocks his tile and steals from a neighbour; a knight moves him too. Harbours trade at 3:1 or 2:1, the bank has only 19 cards of a kind (24 with five or six players), and monuments count at once.
controls-settlers = # Controls
    Whatever you can afford lights up on the island, and a click builds it. Space rolls and ends the turn, B goes to the lit places, the arrows move on and Enter builds. Drag to turn the island; the wheel zooms; Home resets the view.

## Bluff

bluff-round = Round { $number } of { $rounds }
bluff-gains = { $you ->
    [name] You get { $points }.
   *[neither] { $name } gets { $points }.
    }
bluff-uncover = It's me
bluff-write = { $name }, type a wrong answer that sounds right
bluff-pick = { $name }, which card is the truth?
bluff-propose = { $name }: is another card true too, or do two mean the same? Then click them.
bluff-propose-choice = { $name }: is another choice right too? Then click it.
bluff-seen-truth = { $name }, go on when you have seen the truth.
bluff-propose-chosen = { $name }, the others vote on it.
bluff-vote = { $name }, tick what you agree with.
bluff-hand-in = Hand in
bluff-no-idea = Write nothing
bluff-borrow = Lend me a lie (½ points)
bluff-is-truth = Psst: that is the truth. Keep it to yourself, and write a lie instead.
bluff-double = The last round counts double!
bluff-go-on = All is fine
bluff-true = Propose: it is true too
bluff-same = Propose: they mean the same
bluff-ballot = Proposals. Nobody votes on whether their own card is true
bluff-ballot-choices = Proposals
bluff-waiting = Waiting for { $count } players
bluff-waiting-votes = Waiting for the votes
bluff-pick-unseen = { $name }, type the number of the true card. Nobody sees it.
bluff-picked-unseen = { $name }, you have chosen a card. Hand it in, or type another number.
bluff-found = { $found } of { $all } found the truth.
bluff-carried = Carried: { $claim }
bluff-yours = yours
bluff-truth = the truth
bluff-picks = picked { $count }×
claim-truth = “{ $answer }” is true too.
claim-same = “{ $one }” and “{ $other }” mean the same.
afterword-missed = Missed
afterword-answer = Right: { $answer }
afterword-known = Got right
afterword-nobody = Nobody got these
afterword-somebody = Somebody got these
afterword-keep = Keep this set
afterword-keep-played = Keep these questions
afterword-save = Save the results as CSV
afterword-file = Results { $title }
rules-bluff = # Bluff: the aim
    Each round asks one question. Score by finding its true answer, and by fooling others with a false one. The most points win.
    # Write
    Everyone writes a wrong answer that sounds right. Answers that differ only in case, spacing, accents or a leading article share a card. If you hand in the truth, you are told so and may write again. If you are stuck, borrow a lie for half its points. Nobody's computer sees another's answer until all are in.
    # Pick
    The cards are dealt with the truth among them, and with fitting ready-made lies if there would be fewer than four. Pick the one that you believe. Who picked what stays secret. Some questions, such as true or false, come with their own choices: then nobody writes, and you only pick.
    # Propose and vote
    Once the truth is shown, anyone may propose that another card is true as well, or that two cards mean the same. More than half must agree, and silence is no. Authors do not vote on whether their own card is true.
    # Points
    Picking the truth is 2 points. Your lie earns 1 point for every other player who picked it, or a card that means the same. A card that turns out true fools nobody, and all who picked it get 2.
    # Afterwards
    Go through the questions that you missed, keep those that were played, or save the results. Each round and each point brings experience, and higher levels unlock card backs in your profile.
controls-bluff = # Controls
    Type and press Enter. Click a card, or press its number. What you have typed or picked is handed in by itself when the time runs out.

## Magic Adventure

magic-new = Start new game
magic-resume = Resume game
magic-load = Load game
magic-save = Save game
magic-delete = Delete game
magic-venture = Start adventure
magic-learn = Learn new spell
magic-improve = Improve spell
magic-stats = Show stats
magic-rest = Take a rest
magic-back = Back to main menu
magic-yes = Yes
magic-no = No
magic-hint = Please type one of these numbers, and press Enter: { $numbers }.
magic-unsaved = The running game is not saved, and would be lost. Go on anyway?
magic-overwrite = That would replace the saved game of { $name }. Save anyway?
magic-overwrite-unreadable = There is a saved game that cannot be read ({ $cause }). Replace it?
magic-unreadable = The saved game cannot be loaded, and is left as it is: { $cause }
magic-implausible = it is damaged: it holds no magician that could exist
magic-saved = The game is saved.
magic-really-delete = Delete the saved game for good?
magic-deleted = The saved game is deleted.
magic-farewell = “Shut the door behind you. The owl catches cold.”
magic-welcome-back = “Ah, { $name }. Your tea has gone cold.”
magic-opening = At the end of a muddy lane stands a tower that leans a little more each year. Before you can knock, the door is opened by Master Quendel, who is very old and wears one slipper.
magic-ask-name = “You are late. I foresaw you for Tuesday. What is your name?”
magic-bad-name = A name has 1 to { $most } printable characters.
magic-greeting = “{ $name }. It will look well on a grandmaster's door, or on a small headstone. Learn five spells and master them all, and it shall be the door.”
magic-first-spell = Which spell shall he teach you first?
magic-advice = “Practise before you go out. And remember: water quenches fire, fire burns plants, roots ground the storm, and the storm strikes water. I mark with a star what you are fit for.”
magic-summary = { $name }: level { $level }, { $experience } experience, { $life } life
magic-life = { $life } life
magic-spell-values = { $damage } damage, hits { $chance }%
magic-spell-level = level { $level } of { $most }, now { $damage } damage
magic-cast = Which spell do you cast?
magic-monster = { $name } ({ $element }): level { $level }, attack { $attack }, hits { $chance }%.
magic-missed = { $spell } misses, and startles a bush.
magic-hit = { $damage } damage ({ $potency }).
magic-dodged = { $name } strikes back, and misses.
magic-struck = { $name } strikes back. You lose { $damage } life.
magic-slew = { $name } falls. You gain { $experience } experience.
magic-fell = Your life is spent. Far away, Master Quendel sighs and orders a small headstone. The game is lost.
magic-learned = The master blows the dust off a page. You have learned { $spell }.
magic-improved = { $spell } rises to level { $level }, and now does { $damage } damage.
magic-mastered = You have mastered { $spell }. The master almost nods.
magic-late = Right, but too slow: the magic has wandered off. No more practice until after an adventure.
magic-wrong = That was wrong, and the teapot is now a toad. No more practice until after an adventure.
magic-rested = You doze by the stove and forget a little: { $life } life gained, 1 experience lost.
magic-level-up = You have reached level { $level }!
magic-level-down = You are back at level { $level }.
magic-grandmaster = Five spells, and all of them mastered. Master Quendel looks at you for a long time. Then he fetches his other slipper, hands you the key to the tower, and goes fishing.
    You are a grandmaster. You have won!
magic-level-too-low = “Not yet. The next spell takes level { $level }, which is { $experience } experience.”
magic-head-is-full = “Five spells are all that a head holds. I tried six once, and lost the Thursdays.”
magic-all-mastered = “You have mastered all that you know. Learn another spell.”
magic-exhausted = “Enough for now. Go on an adventure first, while I see to the damage.”
magic-no-experience = “Rest? From what? A rest costs 1 experience, and you have none.”
magic-not-now = “Not now.”
drill-which = How will you practise?
drill-incantation = Incantation: type it, exactly and fast
drill-cauldron = Cauldron: keep count of the drops
drill-runes = Rune path: follow the steps in your head
drill-relaxed-off = Setting: relaxed timer, twice the time (now off)
drill-relaxed-on = Setting: relaxed timer, twice the time (now on)
drill-incantation-brief = “Type this, letter for letter, and press Enter:” { $words }
drill-cauldron-brief = “The cauldron is empty. Follow the recipe from the top, and type how many drops are in it at the end.”
drill-runes-brief = “Start on the rune in the middle, take the steps in your head, and type the rune that you end on.”
drill-ready = You have { $seconds } seconds. Press Enter when you are ready.
drill-result = The answer was “{ $solution }”, and you took { $seconds } seconds.
drill-liquids = moon dew,nettle tea,owl's tears,old rain,toad's milk,ink,vinegar
drill-add = add { $liquid }
drill-spill = the cat has a taste
drill-double = it foams up
step-up = up
step-down = down
step-left = left
step-right = right
element-plain = plain
element-fire = fire
element-water = water
element-plant = plant
element-storm = storm
potency-half = half effect
potency-normal = normal effect
potency-double = double effect
spell-ember = Ember
spell-torrent = Torrent
spell-bramble = Bramble
spell-bolt = Bolt
spell-anvil = Anvil
spell-comet = Comet
spell-drizzle = Drizzle
casting-ember = Sparks leap from your sleeve.
casting-torrent = A river arrives, fish and all.
casting-bramble = Thorns shoot up and hold on.
casting-bolt = The sky clears its throat, and strikes.
casting-anvil = A shadow grows on the ground. Clonk.
casting-comet = For once, the comet lands where you pointed.
casting-drizzle = A fine rain gets in everywhere.
monster-goblin = The toll goblin
monster-troll = The cellar troll
monster-salamander = The oven salamander
monster-dragon = The young dragon
monster-newt = The moat newt
monster-kelpie = The pond horse
monster-turnip = The angry turnip
monster-willow = The walking willow
monster-gust = The hat thief
monster-raven = The thunder raven
meeting-goblin = A goblin wants a toll for a bridge that he has yet to build.
meeting-troll = A troll has eaten the village's jam, and looks around for the bread.
meeting-salamander = The baker's oven has got up and is hissing at you.
meeting-dragon = A dragon guards a hoard of three spoons, and takes it very seriously.
meeting-newt = Something climbs out of the moat, and goes on climbing for quite a while.
meeting-kelpie = A dripping horse offers you a ride. It has too many teeth.
meeting-turnip = A turnip has heard about the soup.
meeting-willow = That willow was on the other side of the lane a moment ago.
meeting-gust = A whirlwind wearing eleven hats has seen yours.
meeting-raven = A raven lands before you, and its own small thundercloud stops above it.

## Phones and classes. Those that begin with "phone-" go to the page, and take no arguments.

start-present = Present to a class
setting-presented = A lecturer presides
help-presented = No timers and no votes: the first seat rules, and says when the match goes on.
phones-play = Play with phones
phones-count = Phones: { $count }
phones-stop = Switch phones off
phones-scan = Scan this, or type the link. The phone must be on the same Wi-Fi.
phones-other-address = Another address
phones-trouble = The page does not open? This Wi-Fi may keep devices apart: put everyone on a hotspot. Or the firewall blocks the program.
phones-no-network = This computer is on no network. Join a Wi-Fi, or open a hotspot.
phones-offline = With --offline, phones can play only if --phones names an address.
phones-cannot-listen = The page for phones cannot be served at { $address }: { $cause }
phones-none = Nobody has joined yet.
phones-table-full = The table is full. Take a bot away or add a seat in the lobby, so that another phone can join.
phones-remove = Remove this phone
phones-remove-name = Remove the name
phones-seat-help = If you remove a phone now, its seat is played at this screen.
phones-own-seat-help = Everyone can see this screen. If you play by phone too, give up the seat at this laptop, and it becomes the board for all.
phones-silent = The phone of { $names } does not answer.
phones-stand-in = Let a bot play meanwhile
phones-agree-for-all = Agree for all here
room-vote-off = Not everyone has agreed, so the match goes on.
room-tally = In favour: { $agreed }. Still to answer: { $undecided }.
room-seat-waiting = Someone has to agree at the laptop of { $names }.
room-waiting-for-computer = The table is waiting for the laptop of { $names }.
room-you-are-out = You are out of the game, and can go on watching.
room-you-owe = You owe { $debts }.
room-turn-limit = Turn limit: { $turns }
room-build = Build for { $amount }
room-demolish = Demolish for { $amount }
room-demolish-warning = Demolishing on { $field } brings back only half of the price.
room-mortgage = Mortgage for { $amount }
room-repay = Repay { $amount }
room-hotel-on-each = Build up to a hotel on each: { $amount }
room-houses-on-each = Build up to { $count ->
    [one] one house
   *[other] { $count } houses
    } on each: { $amount }
room-raise = Raise { $amount }
room-raise-demolish = This demolishes { $count ->
    [one] one building
   *[other] { $count } buildings
    } on { $field }.
room-raise-mortgage = This mortgages { $fields }.
room-raise-yourself = Under Deeds you can choose for yourself.
room-buy-card = Buy a card
room-buy-card-warning = A development card costs { $cards }, and cannot be given back.
room-build-road = Build the road
room-build-settlement = Build the settlement
room-build-city = Build the city
room-move-robber = Move the robber here
room-blocks-nobody = He blocks nobody.
room-steal-from = Steal from { $name } ({ $count ->
    [one] 1 card
   *[other] { $count } cards
    })
room-take-all = Take all { $resource }
room-fill-pond = Put { $ducks } into my pond
room-wish-on = Ask me to build between turns
room-wish-off = Stop asking me between turns
phones-restore = Let this phone back in
phones-keep-out = Keep it out of later matches too
phones-go-on = Go on
phones-knock = { $name } is back in another browser, and asks for their seat and results.
phones-knock-screen = { $name } wants to play by phone, and no longer at this screen.
phones-only-board = Nobody plays at this laptop
phones-is-board = This laptop is the board for all. Go back and start once everyone is here.
phones-only-board-first = A phone has to join first.
comeback-yes = Give the seat
comeback-no = Refuse
standing-playing = plays
standing-sitting-out = sits out
standing-left = has left
standing-removed = removed
standing-kept-out = kept out
lobby-by-phone = on a phone
lobby-leave-title = Leave the table?
lobby-leave-phones = The phones at this laptop leave it too, and have to scan a new code to play again.
class-title = Bluff with a class
class-team = Team { $colour }
class-nameless = Student { $number }
class-joined = { $count } joined
class-students = Students: { $count }
class-names-show = Show the names to all
class-remote = Lead from my phone
class-remote-help = Scan this with your own phone. The link works once, and only while it is shown here. Your phone then has the lies, the names and all the buttons.
class-remote-taken = A phone is leading the class. If it is not yours, take the lead back.
class-remote-end = Take the lead back
class-end = End the class
class-end-text = You get the results and the report. The open question counts only if its truth has been shown.
class-students-help = The projector shows this list too. To check the names unseen, lead the class from your phone.
class-teams = Teams
class-teams-auto = by class size
class-alone = Everyone plays alone. From 9 on, there are teams.
class-in-teams = The class plays in { $count } teams.
class-choose = Students choose their team
class-choose-help = Otherwise they are dealt evenly.
class-check = Check the lies first
class-check-help = The cards wait until you have looked at them.
class-by-student = Report by student
class-by-student-help = Each phone says so before it joins. Those who have joined are asked again.
class-rejoin-text = Those who have joined must agree to that, so their phones ask them to join again.
class-too-few = At least two phones must join.
class-write = Invent a wrong answer that sounds right.
class-answered = { $count } of { $all } have answered
class-checking = The lies are being checked.
class-rule-help = Is another card true, or do two mean the same? Click them.
class-paused = Paused
class-pause = Pause
class-resume = Go on
class-add-time = +30 s
class-lies = Lies
class-lies-title = The lies that would be dealt
class-lies-help = A removed lie gives way to the team's next. To check them unseen, lead the class from your phone.
class-lies-show = Show the lies to all
class-no-lies = There are none yet.
class-strike = Remove this lie
class-skip = Skip question
class-skip-text = Nobody scores for it, and the match is one round shorter.
class-deal = Show the cards
class-end-writing = End the writing
class-reveal = Show the truth
class-score = Give the points
class-also-true = Also true
class-same = The same
class-undo = Undo
class-same-as = same as { $cards }
class-next = Next
class-results = Results
class-report = Save the report
class-report-file = Class report { $title }
class-close = Close the class
class-close-text = You have not saved the report. Closing the class throws it away.
report-question = question
report-answer = answer
report-picked = picked a card
report-found = found the truth
report-share = share in %
report-lie = lie { $number }
report-picks = picks { $number }
report-student = student
report-team = team
report-points = points
report-date = date
report-set = questions
report-file = Class report
report-kept = Class report · { $age }
report-save = Save
report-discard = Throw away
report-discard-text = This report has not been saved, and cannot be brought back.
present-waiting = The match starts when { $count } phones have joined.
present-report-exists = { $file } is there already. Name a new file for the report.
present-report-kept = A copy of the report is kept in { $file }.
present-broken-off = The class was broken off before it began.
present-other-flags = There is an unfinished class, which differs in { $flags }. Give its own flags to resume it, or add --fresh to give it up.
phone-title-join = Bluff
phone-title-removed = This phone was removed.
phone-title-lobby = You are in!
phone-title-write = Write a lie
phone-title-pick = Pick a card
phone-title-truth = The truth
phone-title-vote = Vote
phone-title-scored = The points
phone-title-wait = One moment…
phone-title-over = The result
phone-title-comeback = Welcome back
phone-title-sitting_out = You are sitting this match out.
phone-title-break = You are taking a break.
phone-title-desk = You lead the class
phone-your-name = Your name
phone-join = Join
phone-how = Invent a wrong answer that sounds right, then find the true one among all. The truth gives 2 points, and everyone whom your lie fools gives 1.
phone-results-kept = The lecturer keeps a report that says, under your name, which questions you got right.
phone-waiting-for-start = The match begins soon. Your phone may lock meanwhile.
phone-choose-team = Choose your team
phone-round = Round
phone-double = counts double
phone-point = point
phone-points = points
phone-paused = Paused
phone-time-is-short = Ten seconds left
phone-write = A wrong answer that sounds right
phone-hand-in = Hand in
phone-suggest = Suggest to my team
phone-no-idea = Pass
phone-borrow = Borrow a lie (½ points)
phone-back-one = Tap the lie that your team should play
phone-backed = your choice
phone-handed-in = Waiting for the others…
phone-last-round = Last round
phone-pick = Which card is the truth?
phone-the-truth = the truth
phone-your-pick = your pick
phone-your-lie = own lie
phone-found = You found the truth!
phone-not-found = You missed the truth.
phone-seat-gains = This round:
phone-propose = Is another card true, or do two mean the same? Then tap them.
phone-all-fine = All is fine
phone-propose-true = Propose: it is true too
phone-propose-same = Propose: they mean the same
phone-vote = Tick what you agree with
phone-is-true-too = is true too
phone-mean-the-same = mean the same
phone-no-say = your own card: you have no say
phone-others-vote = The others are voting…
phone-missed = Questions that you missed
phone-none-missed = You missed no question.
phone-save-missed = Save them as a file
phone-sending = Sending…
phone-cannot-draw = The big screen shows a ? in place of:
phone-lacks-place = All seats are taken. You get the next free one.
phone-no-seat = All seats are taken, so you write no lie. You still pick a card.
phone-last-call = Everyone has answered. You can still back another lie.
phone-sit-out = Sit this match out
phone-play-again = Play after all
phone-next-match = You are in for the next one.
phone-leave = Leave
phone-more = Take a break or leave
phone-cancel = Cancel
phone-removed-for-now = The laptop can undo that. You can also join the next match.
phone-removed-for-good = Only the laptop can undo that.
phone-coming-back = Were you here before, in another browser? Type the same name to get your seat back.
phone-calling = That name has a seat. Checking whether its phone is still there…
phone-knocking = Someone at the laptop has to confirm that this seat is yours. If it is not, cancel and choose another name.
phone-knocking-unattended = You get this seat back once its phone has been silent for a round. If it is not yours, cancel and choose another name.
phone-your-number = The laptop knows you as number
phone-fate-no-lie = It went on without a lie from you.
phone-fate-no-pick = It went on without your pick.
phone-fate-no-vote = It went on without your vote.
phone-fate-draft-counted = You had not confirmed yet, so what you had typed or tapped was handed in.
phone-fate-refused = The table did not take your answer.
phone-played-lie = Your lie:
phone-team-lie = Your team's lie:
phone-fooled = It fooled:
phone-fooled-nobody = It fooled nobody.
phone-team-pick = Your team picked:
phone-carried = Accepted:
phone-team-red = Team Red
phone-team-blue = Team Blue
phone-team-yellow = Team Yellow
phone-team-green = Team Green
phone-team-purple = Team Purple
phone-team-orange = Team Orange
phone-team-teal = Team Teal
phone-team-pink = Team Pink
phone-lost = No connection to the laptop. It may be off, or on another network. Trying again…
phone-offline = No connection: this phone is not on the Wi-Fi. Trying again…
phone-gone = This link is from an earlier match. Scan the code again.
phone-class-closed = The class is closed.
phone-laptop-left = The laptop has left the table, or has switched phones off.
phone-put-aside = The match has been put aside. It goes on here when the laptop resumes it.
phone-wrong-title = This link does not work
phone-wrong-text = It is mistyped, or from an earlier match. Scan the code on the laptop's screen again, or type all of its link.
phone-desk-start = Start
phone-desk-end-writing = End the writing
phone-desk-deal = Show the cards
phone-desk-reveal = Show the truth
phone-desk-score = Give the points
phone-desk-next = Next
phone-desk-pause = Pause
phone-desk-resume = Go on
phone-desk-add-time = +30 s
phone-desk-skip = Skip question
phone-desk-end = End the class
phone-desk-sure = Tap again to confirm
phone-desk-lies = The lies that would be dealt
phone-desk-no-lies = There are none yet.
phone-desk-remove = Remove
phone-desk-remove-name = Remove name
phone-desk-restore = Let in
phone-desk-also-true = Also true
phone-desk-same = The same
phone-desk-undo = Undo
phone-desk-students = Students:
phone-desk-awaited = Waiting for:
phone-desk-silent = locked or away
phone-desk-sitting_out = sits out
phone-desk-left = has left
phone-desk-removed = removed
phone-desk-kept_out = kept out
phone-desk-knock = is back in another browser.
phone-desk-give-seat = Give the seat
phone-desk-refuse = Refuse
phone-desk-over = Save the report at the laptop.
phone-refusal-ended = This match has ended.
phone-refusal-turned-away = The laptop has not given you that seat.
phone-refusal-moved = Your seat has moved to another browser.
phone-refusal-desk-link-used = The lecturer's link has been used already. At the laptop, take the lead back and scan a new one.
phone-refusal-stranger = This phone is not in the match.
phone-refusal-bad-name = Type a name of up to 16 characters.
phone-refusal-name-taken = That name is taken. If it is you, close the page in your other browser first.
phone-refusal-full = All seats are taken.
phone-refusal-terms-changed = Please read the note below first.
phone-refusal-too-late = That did not arrive in time.
phone-refusal-not-allowed = That cannot be done now.
phone-refusal-bad-answer = Type an answer of up to 80 characters.
phone-refusal-is-the-truth = Psst: that is the truth. Keep it to yourself, and write a lie instead.
phone-refusal-struck = The lecturer has removed that lie.
phone-make-room = At the laptop, a seat can be given up or added.
phone-take-seat = Play in place of
phone-or-take-seat = Or take a bot's seat now, with all that it has:
phone-bot-plays = A bot plays for you meanwhile.
phone-your-colour = Your colour
phone-your-token = Your token
phone-at-the-table = At the table
phone-you-win = Well played!
phone-stay-for-more = Keep this page open for a rematch or another game.
phone-log = Log
phone-rules = Rules
phone-table = Pause, finish or leave
phone-go-on = Go on
phone-agree = Agree
phone-play-on = Play on
phone-pause-match = Pause the timers
phone-all-must-agree = Everyone has to agree to these. If you finish, whoever leads then wins.
phone-finish-0 = Finish now
phone-finish-1 = Finish after one more round
phone-finish-3 = Finish after three more rounds
phone-adjourn = Go on another day
phone-tap-again = Tap again to propose it
phone-take-break = Take a break
phone-meanwhile = While you were away
phone-ok = OK
phone-your-move = Back to your move
phone-tab-play = Play
phone-tab-deeds = Deeds
phone-tab-trade = Trade
phone-tab-players = Players
phone-tab-cards = Cards
phone-held-cards = Dev. cards
phone-tab-more = More
phone-out = out
phone-negotiate = Negotiate
phone-withdraw = Withdraw
phone-you-give = You give
phone-you-get = You get
phone-gives = gives
phone-has = cash in hand:
phone-send-offer = Make the offer
phone-send-counter = Make the counter-offer
phone-send-offer_after_turn = Offer after this turn
phone-bid = Bid
phone-auction = Auction
phone-for-sale = For sale
phone-you-stand-on = You are on
phone-owner = Owner:
phone-yours = It is yours.
phone-mortgaged = mortgaged
phone-buildings-1 = 1 house
phone-buildings-2 = 2 houses
phone-buildings-3 = 3 houses
phone-buildings-4 = 4 houses
phone-buildings-5 = hotel
phone-release-cards = Release cards
phone-you-own = Your deeds in this group:
phone-no-deeds = You own no deed yet.
phone-locked-up = locked up
phone-worth = Worth
phone-who-owns-what = Who owns what
phone-money = Money
phone-total = In all
phone-trade-with = Trade with whom?
phone-edit-last = Change my last offer
phone-draft-is-kept = This draft is kept until you send or clear it.
phone-discard-draft = Clear
phone-wood = Wood
phone-stone = Stone
phone-brick = Brick
phone-grain = Grain
phone-duck = Ducks
phone-road = Road
phone-settlement = Settlement
phone-city = City
phone-any-cards = any card
phone-map = The island
phone-tap-the-map = Tap a lit place on the map
phone-next-place = Go through the lit places
phone-robber-comes = The robber is coming, and you hold too many cards. Tap those that you give up.
phone-give-up = Give up
phone-your-offer = Your offer
phone-offers = offers
phone-offer-gives = Gives
phone-offer-wants = Wants
phone-with-players = Players
phone-with-bank = Bank
phone-ask-whom = Ask
phone-open-side = Leave one side empty, and the others name their cards.
phone-play-card = Play
phone-take-these = Take these two
phone-no-cards = You hold no development card.
phone-rates = Your rates at the bank
phone-pieces-left = You have left:
phone-hand-size = Hand
phone-card-count = Development
phone-road-length = Road
phone-knights = Knights
phone-longest_road = { award-longest-road }
phone-largest_army = { award-largest-army }
phone-refusal-not-now = That cannot be done now.
