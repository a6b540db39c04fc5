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

## Controls

ok = OK
back = Back
cancel = Cancel
close = Close
confirm = Confirm
settings = Settings
quit = Quit
skip = Skip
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

## Start menu

start-motto = Board games for friends on one network
start-game = Start game
start-replays = Replays
start-rejoin = Resume
start-forget = Give this match up
replays-none = Every match that you play or watch will be kept here.
replays-watch = Watch
age-minutes = { $count } min ago
age-hours = { $count } h ago
age-days = { $count } days ago

## Tables

browser-title = Tables on this network
browser-open = Open a table
browser-address = Connect by address
browser-join = Join
browser-watch = Watch
browser-offline = Offline: you can play with bots, and with people at this screen.
browser-searching = No table yet. Open one, and your friends will see it at once.
browser-no-network = This computer is on no network. Connect to the same Wi-Fi or switch as the others. Bots and people at this screen can play without one.
browser-advice = Should there be one? Check that all are on the same network, not a guest Wi-Fi or a VPN, and that the firewall (on a Mac: the local network permission) lets Tafelrunde through. Some routers block discovery: then use “Connect by address”.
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
lobby-get-ready = Press Ready when all suits you.
lobby-starting = Starting …
lobby-all-ready = All are ready. Anyone can start.
level-normal = normal
level-random = random
level-passive = passive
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
menu-full-screen = Full screen
menu-anti-aliasing = Anti-aliasing
menu-rules = Rules
menu-save = Save and quit
menu-adjourn = Adjourn
menu-leave = Leave the table
menu-not-playing = You are not playing in this match.
animation-slow = slow
animation-normal = normal
animation-fast = fast
animation-fastest = very fast
leave-title = Leave the match?
leave-out = You will be out of the game, and the others play on without you.
leave-bot = A bot takes your seat. You get it back by watching this table again.
leave-solo = You cannot resume the match afterwards.
settings-unreadable = The settings cannot be read. The file is left as it is, and changes are not kept until it is mended or deleted. { $cause }

## Any match

news-branch = The match goes on as a branch, without a majority.
news-stand-in = A bot is playing for { $names }.
hold-up-drop = The connection is interrupted. When the countdown ends, play goes on without them.
hold-up-bot = The connection is interrupted. When the countdown ends, a bot plays for them until they are back.
hold-up-no-majority = Too few are left to go on by themselves, and it may be you who is cut off. Check your network. After the countdown you can choose to go on anyway.
hold-up-may-claim = You can keep waiting, save the match for another day, or claim the win.
hold-up-may-branch = You can keep waiting, save the match for another day, or go on without them if all who are here agree. The match file will show that as a branch.
hold-up-branching = You have chosen to go on without them. Still to choose: { $names }.
hold-up-unknown = They cannot be heard from here. The match goes on as soon as they can.
hold-up-claim = Claim the win
hold-up-go-on = Go on without them
adjourn-title = Adjourn the match?
adjourn-proposed = In favour of going on another day: { $names }. Everyone has to agree.
adjourn-waiting = The match is adjourned once everyone has agreed.
adjourn-agree = Adjourn
adjourn-refuse = Play on
adjourned-title = The match is adjourned
adjourned-text = To go on, all start Tafelrunde on the same network and choose Resume in the start menu.
resume-text = The match was adjourned, and goes on once everyone has chosen Resume. If most of you choose to go on, the rest get the usual time to turn up.
returning-title = Welcome back
returning-text = A bot has kept your seat. You get it back in a moment.
disk-title = The match cannot be saved
desync-title = The table has stopped
game-over-title = Game over
game-over-out = You are out of the game. You can stay, watch and chat.
game-over-dropped = Your connection was gone for too long, and the others have played on. You can stay, watch and chat.
game-over-stay = Keep watching
results-title = { $count ->
    [one] { $names } wins!
    *[other] { $names } win!
    }
results-chart = Everyone's worth over the match
results-rematch = Rematch
results-replay = Replay
results-board = See the board
results-show = Results
results-not-final = The other computers have not confirmed the end yet.
replay-checking = Checking the match …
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
chat-hint = Say something …
chat-read-only = Watchers can only read.
dice-explained = Every computer adds a secret to each roll. One honest player is enough to keep it fair.
dice-count = Rolls: { $count }. The lines show the average.
dice-latest = Rolls, and who added to them

## Sold

sold-money = €{ $amount }
sold-roll = Roll
sold-property = Property
sold-trade = Trade
sold-end-turn = End turn
sold-is-out = out
sold-watching = Watching
sold-one-moment = One moment …
sold-nothing = nothing
sold-holdings-hint = See what { $name } owns ({ $key })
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
board-visiting = Visitors
hint-order = Rolling for the turn order
hint-turn = { $name } is playing
hint-offer = { $name } has an offer to answer
hint-roll = { $name }, roll the dice!
hint-roll-again = A double! Roll again, { $name }
hint-buy = { $name }, do you want to buy?
hint-debt = { $name }, you need money
hint-end = { $name }: build, trade or end your turn
hint-circuit = turn { $number } of { $limit }
idle-turn = Still there? In { $seconds } s your turn is played out for you.
idle-offer = Still there? In { $seconds } s the offer is declined.
deed-rent = Rent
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
deed-costs-now = Rent now: { $amount }
deed-for-sale = For sale: { $amount }
field-start = Whoever lands here or passes is paid { $amount }.
field-fine = Whoever lands here pays { $amount } into the pot.
field-gulag = Landing here is only a visit. A prisoner gets out with a double, a release card or { $amount }, or else with the third roll.
field-pot = Fines and bail pile up here. Whoever lands here takes it all.
field-pot-holds = In the pot: { $amount }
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
notice-fine = A fine
notice-bought = Bought
notice-not-bought = Not bought
notice-gulag = Off to the Gulag!
notice-stays = Still in the Gulag
notice-released = Free again
notice-accepted = Offer accepted
notice-declined = Offer declined
notice-timed-out = Time is up
notice-out = Out of the game
event-rolled = { $name } rolls { $first } and { $second }.
event-card = { $name } draws a card: { $effect }
event-salary = { $name } is paid { $amount }.
event-pot = { $name } takes { $amount } from the pot.
event-rent = { $field }: { $name } pays { $amount } to { $other }.
event-fine = { $field }: { $name } pays { $amount } into the pot.
event-owes = Of that, { $amount } is still owed.
event-debt-paid = { $name } pays off { $amount } of debt.
event-bought = { $name } buys { $field } for { $amount }.
event-not-bought = { $name } leaves { $field } with the bank.
event-built = { $name } builds on { $fields }.
event-demolished = { $name } demolishes on { $fields }.
event-mortgaged = { $name } mortgages { $fields }.
event-repaid = { $name } repays the mortgage on { $fields }.
event-arrested = { $name } is locked up.
event-stays = No double for { $name }.
event-bailed = { $name } pays { $amount } bail.
event-released-by-card = { $name } plays a release card.
event-released-by-double = A double frees { $name }.
event-served = { $name } has served the time.
event-offered = { $name } makes { $other } an offer.
event-traded = { $name } gives { $other } { $gives }, and gets { $gets }.
event-declined = { $name } declines the offer from { $other }.
event-lapsed = The offer from { $name } has lapsed.
event-timed-out = { $name } has not answered in time.
event-bankrupt = { $name } is bankrupt.
event-left = { $name } has left the table.
event-lost = { $name } has lost the connection.
event-to-bank = The deeds go back to the bank.
event-to-heir = All that is left goes to { $name }.
buy-group = You own { $owned } of { $all } in this group.
buy-raise-first = You can mortgage or trade first.
buy-yes = Buy: { $amount }
buy-no = Don't buy
gulag-title = You are in the Gulag
gulag-text = { $count ->
    [one] This roll frees you, whatever it shows.
    *[other] A double frees you. After { $count } more rolls you are free anyway.
    }
gulag-roll = Roll
gulag-bail = Pay { $amount } bail
gulag-card = Play a release card
debt-title = You owe { $amount }
debt-payable = Pay it off before your turn ends. Mortgages and demolition would bring up to { $amount }, and you can also trade.
debt-hopeless = Mortgages and demolition would bring only { $amount }. A trade could still save you.
debt-raise = Raise money
debt-nothing-left = You have nothing left to mortgage or demolish.
debt-give-up = Declare bankruptcy
bankrupt-title = This is bankruptcy
bankrupt-text = You still owe { $amount }. If you go on, you are out of the game.
bankrupt-avoidable = You could still raise enough money.
bankrupt-confirm = Go bankrupt
property-title = Your property
holdings-title = What { $name } owns
holdings-none = No deeds
holdings-summary = Money { $cash }  ·  worth { $worth }
work-overview = Overview
work-build = Build
work-demolish = Demolish
work-mortgage = Take out mortgages
work-repay = Repay mortgages
work-build-none = To build, you need all streets of one colour, none of them mortgaged, and the bank must have a building left.
work-demolish-none = You have no buildings.
work-mortgage-none = You have no deed that is free of buildings and of a mortgage.
work-repay-none = You have no mortgages.
work-costs = Total cost { $amount }, which leaves you { $after }
work-brings = Brings { $amount } in all, which gives you { $after }
work-stock = One click is one building. Left in the bank: houses { $houses }, hotels { $hotels }
work-pick = Click deeds to pick them.
work-undo = One fewer
trade-partner = Trade with whom?
trade-choose-first = Choose a player first.
trade-title = Make an offer
trade-counter-title = Make a counter-offer
trade-offer-title = An offer from { $name } to { $other }
trade-gives = { $name } gives
trade-has = has { $amount }
trade-money = Money
trade-cards = Release cards
trade-negotiate = Negotiate
trade-decline = Decline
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
refusal-afford = { $name } is { $amount } short.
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
refusal-debt-not-cleared = { $name } is in debt, and may trade only if that clears it.

## Sold's rules. A line that starts with # is a caption

rules-sold = # Sold: the aim
    Buy up the campus and drive everyone else into bankruptcy. The last player left wins. If the table has a turn limit, the highest worth wins when it is reached.
    # A turn
    Roll both dice and move. After a double you roll again, but the third double in a row sends you to the Gulag. Passing Payday pays €200.
    You may buy a field that the bank still owns. On another player's field you pay rent, twice as much on a bare street if they own its whole colour.
    # Building
    With all streets of a colour, none of them mortgaged, you can build up to four houses on each, in any order, and then a hotel. The bank has 32 houses and 12 hotels. Demolishing refunds half the price.
    # Mortgages
    The bank lends half the price of a deed that has no buildings. It earns no rent until you repay that, plus a tenth.
    # Trading
    In your turn you can offer anyone money, deeds and release cards for theirs. They accept, decline or negotiate. Buildings and mortgages go with a deed.
    # The Gulag
    Pay €50 or play a release card before you roll, or roll a double. The third roll frees you anyway. Prisoners still collect rent, build and trade.
    # The pot
    Fines, bail and what cards cost go into the pot. Whoever lands on the Car Park takes it all.
    # Debt
    If you cannot pay, you owe the rest, and whatever you earn pays it off. If you end your turn in debt you are bankrupt, and your creditor gets what you own.
    # Controls
    Space rolls and ends the turn. Every other key stands on its button, and Tab moves between buttons. Point at a field to see its deed, and click a player to see what they own. Drag or use the arrow keys to turn the board; the wheel or the page keys zoom; Home resets the view.
