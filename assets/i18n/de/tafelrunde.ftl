# German. A test checks that it has the same messages as the English file.

## General

language-name = Deutsch
thousands-mark = .
list-and = { $first } und { $last }
game-sold = Sold
table-older = ältere Version: sie müssen aktualisieren
table-newer = neuere Version: du musst aktualisieren
table-running = läuft
table-full = voll
table-free = { $free ->
    [one] 1 Platz frei
    *[other] { $free } Plätze frei
    }
news-dropped = Verbindung verloren: { $names }.
news-returned = Zurück am Tisch: { $names }.
news-cheating = Beim Schummeln mit einem veränderten Programm erwischt: { $names }.
hold-up-title = Warten auf { $names }
disk-stalled = Die Partiedatei lässt sich nicht schreiben. Das Spiel ruht hier, bis es wieder geht. { $cause }
desync-text = Nach Runde { $round } sind sich die Rechner über den Spielstand uneins. Das ist ein Fehler in diesem Programm. Bitte schick uns von jedem Rechner diesen Bericht: { $file }

## Errors

error-port = Port { $port } lässt sich nicht öffnen: { $cause }
error-network = Das Netzwerk lässt sich nicht starten: { $cause }
error-unresolved = Unter { $name } ist kein Rechner bekannt.
error-no-home = es gibt keinen Benutzerordner; gib mit --data-dir einen Ordner an
error-crowded = zu viele Kopien des Programms benutzen diesen Ordner
error-too-large = die Datei ist größer als { $megabytes } MB
error-newer = eine neuere Version des Programms hat diese Datei geschrieben; bitte aktualisieren
error-damaged = die Datei ist beschädigt ({ $cause })
error-seats = Das Spiel ist für { $least } bis { $most } Spieler, nicht für { $given }.
error-content = Brett oder Fragen des Spiels sind fehlerhaft: { $cause }
error-unknown-setting = Die Einstellung { $key } gibt es nicht. Es gibt: { $known }.
error-setting-number = { $key } muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $value }.
error-setting-word = { $key } kann nicht { $value } sein. Möglich sind: { $known }.
error-label-empty = Der Name ist leer.
error-label-long = Der Name ist länger als { $most } Zeichen.
error-label-control = Der Name enthält ein Steuerzeichen.
fault-in-round = Runde { $round }: { $cause }
fault-not-a-match = das ist keine Partiedatei
fault-torn = die Datei endet mitten in einem Eintrag
fault-checksum = ein Eintrag passt nicht zu seiner Prüfsumme
fault-unknown-game = dieses Programm kennt das Spiel { $game } nicht
fault-rules-version = die Partie hat Regelversion { $found }, dieses Programm hat { $ours }
fault-members = Teilnehmer und Plätze passen nicht zusammen
fault-signature = eine Unterschrift ist falsch
fault-misplaced = sie schließt nicht an die Runde davor an
fault-state = ihre Teilnehmer hatten einen anderen Spielstand, als die Züge ergeben
fault-quorum = sie ist nicht von einer Mehrheit unterschrieben
fault-votes = ein Teilnehmer fehlt ohne die Stimmen einer Mehrheit
fault-payload = ein Schritt ist zu groß, oder sein Würfelanteil fehlt
fault-reveal = ein Würfelanteil passt nicht zu seiner Festlegung

## Command line

cli-offline-conflict = --offline öffnet keine Verbindung und passt daher nicht zu --port oder --join.
cli-unknown-game = Das Spiel { $game } gibt es nicht. Es gibt: { $known }.
cli-unknown-level = Dieses Spiel hat keinen Bot { $level }. Es hat: { $known }.
cli-expected = erwartet wird { $form }
cli-expected-seconds = erwartet wird eine Anzahl Sekunden
cli-won-by = Sieg für { $names }.
cli-no-display = Es gibt keinen Bildschirm für ein Fenster. Unter Wayland wird XWayland gebraucht. Die Befehle aus --help gehen auch ohne.
tables-none = Kein Tisch gefunden.
verify-sound = Partie { $id }: alle { $rounds } Runden sind in Ordnung.
    Spielstand { $state }
verify-branch = Ab Runde { $round } ist das eine Abzweigung: Es ging ohne Mehrheit weiter.
verify-unfinished = Die Partie ist in dieser Datei nicht zu Ende.
simulate-games = { $games } Partien, davon { $finished } beendet, im Mittel { $turns } Züge. Siege:
simulate-timing = { $seconds } s, { $rate } Züge pro Sekunde
bot-name = Bot
bot-table = Bots
bot-started = Es spielen: { $names }.
bot-no-majority = Die Übrigen sind keine Mehrheit, daher wartet der Tisch.
bot-adjourned = Die Partie ist vertagt. Derselbe Befehl setzt sie fort.
bot-dropped = Die anderen haben ohne diesen Spieler weitergespielt.
bot-nobody-came = In { $seconds } s hat keine Partie begonnen.
bot-gave-up = Nach { $seconds } s Warten aufgegeben. Derselbe Befehl steigt wieder in diese Partie ein; --fresh beginnt eine neue.

## Controls

ok = OK
back = Zurück
cancel = Abbrechen
close = Schließen
confirm = Bestätigen
settings = Einstellungen
quit = Spiel beenden
skip = Weiter
to-start-menu = Startmenü
key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-left = Pfeil links
key-right = Pfeil rechts
stepper-more = Mehr
stepper-less = Weniger
stepper-end = Weiter geht es nicht.
seconds = { $count } s
notice-title = Hinweis

## Start menu

start-motto = Brettspiele für Freunde im selben Netz
start-game = Spiel starten
start-replays = Aufzeichnungen
start-rejoin = Fortsetzen
start-forget = Diese Partie aufgeben
replays-none = Hier landet jede Partie, die du spielst oder anschaust.
replays-watch = Ansehen
age-minutes = vor { $count } Min.
age-hours = vor { $count } Std.
age-days = vor { $count } Tagen

## Tables

browser-title = Tische in diesem Netz
browser-open = Tisch eröffnen
browser-address = Über Adresse verbinden
browser-join = Mitspielen
browser-watch = Zuschauen
browser-offline = Offline: Du kannst mit Bots spielen, und mit Leuten an diesem Bildschirm.
browser-searching = Noch kein Tisch. Eröffne einen, und die anderen sehen ihn sofort.
browser-no-network = Dieser Rechner ist in keinem Netz. Verbinde dich mit demselben WLAN oder Switch wie die anderen. Mit Bots und an diesem Bildschirm geht es auch ohne.
browser-advice = Müsste einer da sein? Prüfe, ob alle im selben Netz sind, nicht im Gäste-WLAN oder VPN, und ob die Firewall (am Mac: die Freigabe fürs lokale Netzwerk) Tafelrunde durchlässt. Manche Router blockieren die Suche: Dann hilft „Über Adresse verbinden“.
address-help = Gib die Adresse ein, die einer der anderen hier sieht. Über ihn triffst du alle übrigen.
address-calling = { $address } wird angerufen. Der Tisch erscheint dann oben.
address-host = Rechnername oder IP-Adresse
address-port = Port
address-connect = Verbinden
address-incomplete = Gib einen Rechner ein und einen Port von 1 bis 65535.
address-own = Dieser Rechner: { $addresses }
address-none = Dieser Rechner hat keine Adresse.
exit-gone = Diesen Tisch gibt es nicht mehr.
exit-full = Jemand anderes hat den letzten Platz bekommen.
exit-removed = Eine Mehrheit hat dich von diesem Tisch entfernt.
exit-started = Die Partie hatte gerade begonnen. Du kannst zuschauen.
setup-name = Name
setup-default-name = Tisch von { $name }
setup-game = Spiel
setup-seats = Spieler
setup-open = Eröffnen
setting-money = Startkapital
setting-round_limit = Züge pro Spieler
setting-round_limit-0 = unbegrenzt
setting-decks = Kartenstapel
setting-turn_seconds = Bedenkzeit
setting-turn_seconds-0 = unbegrenzt
setting-grace_seconds = Warten bei Abbruch
setting-on_leave = Wer geht,
setting-on_leave-bankrupt = scheidet aus
setting-on_leave-bot = wird zum Bot

## Lobby

lobby-guest = Gast
lobby-bot-names = Gefreiter Byte,Major Moll,General Probe,Oberst Kernel,Maat Matrix,Fähnrich Funk,Leutnant Lötzinn
lobby-bot = Bot, { $level }
lobby-here = an diesem Bildschirm
lobby-elsewhere = im Netz
lobby-votes = Stimmen fürs Entfernen: { $votes }
lobby-is-ready = bereit
lobby-not-ready = nicht bereit
lobby-free = Freier Platz
lobby-full = Alle Plätze sind besetzt.
lobby-name = Name
lobby-name-taken = Der Name ist vergeben.
lobby-taken = Hat schon { $name }.
lobby-take-away = Vom Tisch nehmen
lobby-vote-out = Fürs Entfernen stimmen
lobby-withdraw-vote = Stimme zurückziehen
lobby-let-back = Entfernte wieder zulassen
lobby-no-majority = Zum Entfernen braucht es eine Mehrheit, also mindestens drei Rechner.
lobby-add-bot = Bot hinzufügen
lobby-add-player = Spieler an diesem Bildschirm
lobby-settings = Einstellungen des Tisches
lobby-settings-note = Alle am Tisch können das ändern. Danach melden sich alle neu bereit.
lobby-ready = Bereit
lobby-unready = Nicht bereit
lobby-start = Starten
lobby-too-few = Es braucht { $least } Spieler. Warte auf Freunde oder nimm einen Bot.
lobby-get-ready = Melde dich bereit, wenn alles passt.
lobby-starting = Es geht los …
lobby-all-ready = Alle sind bereit. Jeder kann starten.
level-normal = normal
level-random = planlos
level-passive = untätig
token-helmet = Helm
token-boot = Stiefel
token-mug = Kaffeebecher
token-duck = Quietscheente
token-plane = Schulflugzeug
token-jeep = Geländewagen
token-boat = Schlepper
token-mortarboard = Doktorhut
colour-red = Rot
colour-blue = Blau
colour-yellow = Gelb
colour-green = Grün
colour-purple = Lila
colour-orange = Orange
colour-teal = Türkis
colour-pink = Rosa

## Game menu

menu-effects = Effekte
menu-music = Musik
menu-language = Sprache
menu-animation = Tempo der Animationen
menu-full-screen = Vollbild
menu-anti-aliasing = Kantenglättung
menu-rules = Regeln
menu-save = Speichern und gehen
menu-adjourn = Vertagen
menu-leave = Tisch verlassen
menu-not-playing = Du spielst in dieser Partie nicht mit.
animation-slow = langsam
animation-normal = normal
animation-fast = schnell
animation-fastest = sehr schnell
leave-title = Partie verlassen?
leave-out = Du scheidest aus, und die anderen spielen ohne dich weiter.
leave-bot = Ein Bot übernimmt deinen Platz. Du bekommst ihn zurück, wenn du diesem Tisch wieder zuschaust.
leave-solo = Du kannst die Partie danach nicht mehr fortsetzen.
settings-unreadable = Die Einstellungen lassen sich nicht lesen. Die Datei bleibt, wie sie ist, und Änderungen werden erst wieder gespeichert, wenn sie repariert oder gelöscht ist. { $cause }

## Any match

news-branch = Die Partie geht als Abzweigung weiter, ohne Mehrheit.
news-stand-in = Ein Bot spielt für { $names }.
hold-up-drop = Die Verbindung ist unterbrochen. Nach dem Countdown geht es ohne sie weiter.
hold-up-bot = Die Verbindung ist unterbrochen. Nach dem Countdown spielt ein Bot, bis sie zurück sind.
hold-up-no-majority = Es sind zu wenige übrig, um allein weiterzumachen, und vielleicht bist du es, der abgeschnitten ist. Prüfe dein Netz. Nach dem Countdown kannst du trotzdem weiterspielen.
hold-up-may-claim = Du kannst weiter warten, die Partie für später speichern oder den Sieg beanspruchen.
hold-up-may-branch = Du kannst weiter warten, die Partie für später speichern oder ohne sie weiterspielen, wenn alle Anwesenden das wollen. Die Partiedatei zeigt das als Abzweigung.
hold-up-branching = Du willst ohne sie weiterspielen. Noch nicht entschieden: { $names }.
hold-up-unknown = Von hier aus sind sie nicht zu erreichen. Sobald sie es sind, geht es weiter.
hold-up-claim = Sieg beanspruchen
hold-up-go-on = Ohne sie weiterspielen
adjourn-title = Partie vertagen?
adjourn-proposed = Dafür, ein andermal weiterzuspielen: { $names }. Alle müssen zustimmen.
adjourn-waiting = Die Partie wird vertagt, sobald alle zugestimmt haben.
adjourn-agree = Vertagen
adjourn-refuse = Weiterspielen
adjourned-title = Die Partie ist vertagt
adjourned-text = Zum Weiterspielen starten alle Tafelrunde im selben Netz und wählen im Startmenü „Fortsetzen“.
resume-text = Die Partie ist vertagt und geht weiter, sobald alle „Fortsetzen“ gewählt haben. Wollen die meisten weiterspielen, bleibt den Übrigen noch die übliche Wartezeit.
returning-title = Willkommen zurück
returning-text = Ein Bot hat deinen Platz gehalten. Gleich bekommst du ihn zurück.
disk-title = Die Partie lässt sich nicht speichern
desync-title = Der Tisch wurde angehalten
game-over-title = Spiel vorbei
game-over-out = Du bist ausgeschieden. Du kannst bleiben, zuschauen und chatten.
game-over-dropped = Deine Verbindung war zu lange weg, und die anderen haben weitergespielt. Du kannst bleiben, zuschauen und chatten.
game-over-stay = Weiter zuschauen
results-title = { $count ->
    [one] { $names } gewinnt!
    *[other] { $names } gewinnen!
    }
results-chart = Vermögen im Verlauf der Partie
results-rematch = Revanche
results-replay = Aufzeichnung
results-board = Brett ansehen
results-show = Ergebnis
results-not-final = Die anderen Rechner haben das Ende noch nicht bestätigt.
replay-checking = Die Partie wird geprüft …
replay-play = Abspielen
replay-pause = Anhalten
replay-back = Ein Schritt zurück
replay-step = Ein Schritt vor
replay-close = Aufzeichnung schließen
replay-at-start = Das ist der Anfang.
replay-at-end = Das ist das Ende.
side-log = Was bisher geschah
side-chat = Chat
side-dice = Faire Würfel
chat-hint = Sag etwas …
chat-read-only = Zuschauer lesen nur mit.
dice-explained = Jeder Rechner mischt ein Geheimnis in jeden Wurf. Ein ehrlicher Spieler genügt, damit er fair ist.
dice-count = Würfe: { $count }. Die Striche zeigen den Schnitt.
dice-latest = Würfe, und wer mitmischte

## Sold

sold-money = { $amount } €
sold-roll = Würfeln
sold-property = Grundstücke
sold-trade = Handeln
sold-end-turn = Runde beenden
sold-is-out = ausgeschieden
sold-watching = Du schaust zu
sold-one-moment = Einen Moment …
sold-nothing = nichts
sold-holdings-hint = Besitz von { $name } ansehen ({ $key })
sold-own-purse = Dein Geld. Freikarten: { $count }
sold-deeds = { $count ->
    [one] 1 Grundstück
    *[other] { $count } Grundstücke
    }
sold-release-cards = { $count ->
    [one] 1 Freikarte
    *[other] { $count } Freikarten
    }
board-to-gulag = Ab in den Gulag!
board-visiting = Besucher
hint-order = Die Reihenfolge wird ausgewürfelt
hint-turn = { $name } ist am Zug
hint-offer = { $name } hat ein Angebot erhalten
hint-roll = { $name }, du darfst würfeln!
hint-roll-again = Pasch! Würfle noch einmal, { $name }
hint-buy = { $name }, willst du kaufen?
hint-debt = { $name }, du brauchst Geld
hint-end = { $name }: bauen, handeln oder Runde beenden
hint-circuit = Zug { $number } von { $limit }
idle-turn = Noch da? In { $seconds } s wird dein Zug für dich zu Ende gespielt.
idle-offer = Noch da? In { $seconds } s wird das Angebot abgelehnt.
deed-rent = Miete
deed-whole-group = ganze Gruppe
deed-houses = { $count ->
    [one] mit 1 Haus
    *[other] mit { $count } Häusern
    }
deed-with-hotel = mit Hotel
deed-turnstiles = { $count ->
    [one] Miete, 1 Drehkreuz
    *[other] mit { $count } Drehkreuzen
    }
deed-utilities = { $count ->
    [one] Miete, 1 Grundstück
    *[other] mit { $count } Grundstücken
    }
deed-times-roll = { $factor } × Wurf
deed-house = Ein Haus kostet
deed-hotel = Ein Hotel kostet
deed-mortgage = Hypothek
deed-mortgaged = Hypothek: keine Miete
deed-costs-now = Miete jetzt: { $amount }
deed-for-sale = Zu kaufen: { $amount }
field-start = Wer hier landet oder vorbeikommt, erhält { $amount }.
field-fine = Wer hier landet, zahlt { $amount } in den Topf.
field-gulag = Wer hier landet, ist nur zu Besuch. Gefangene kommen mit Pasch, Freikarte oder { $amount } frei, sonst mit dem dritten Wurf.
field-pot = Hier sammeln sich Strafen und Kautionen. Wer hier landet, bekommt alles.
field-pot-holds = Im Topf: { $amount }
field-guardhouse = Wer hier landet, muss in den Gulag und bekommt unterwegs keinen Sold.
field-event = Wer hier landet, zieht eine Karte.
card-advance = Weiter zum Feld { $field }.
card-turnstile = Weiter zum nächsten Drehkreuz. Sein Besitzer erhält doppelte Miete.
card-utility = Weiter zum nächsten Sondergrundstück. Sein Besitzer erhält das Zehnfache eines neuen Wurfs.
card-back = { $steps } Felder zurück.
card-gulag = Ab in den Gulag!
card-release = Du kommst aus dem Gulag frei.
card-receive = Du erhältst { $amount }.
card-pay = Zahle { $amount }.
card-pay-each = Zahle jedem Mitspieler { $amount }.
card-take-from-each = Jeder Mitspieler zahlt dir { $amount }.
card-repairs = Zahle { $house } je Haus und { $hotel } je Hotel.
notice-salary = Sold!
notice-pot = Der Topf!
notice-rent = Miete
notice-fine = Strafe
notice-bought = Gekauft
notice-not-bought = Nicht gekauft
notice-gulag = Ab in den Gulag!
notice-stays = Noch im Gulag
notice-released = Wieder frei
notice-accepted = Angebot angenommen
notice-declined = Angebot abgelehnt
notice-timed-out = Die Zeit ist um
notice-out = Ausgeschieden
event-rolled = { $name } würfelt { $first } und { $second }.
event-card = { $name } zieht eine Karte: { $effect }
event-salary = { $name } erhält { $amount } Sold.
event-pot = { $name } nimmt { $amount } aus dem Topf.
event-rent = { $field }: { $name } zahlt { $amount } an { $other }.
event-fine = { $field }: { $name } zahlt { $amount } in den Topf.
event-owes = Davon bleiben { $amount } offen.
event-debt-paid = { $name } tilgt { $amount } Schulden.
event-bought = { $name } kauft { $field } für { $amount }.
event-not-bought = { $name } lässt { $field } bei der Bank.
event-built = { $name } bebaut { $fields }.
event-demolished = { $name } reißt ab: { $fields }.
event-mortgaged = { $name } beleiht { $fields }.
event-repaid = { $name } zahlt die Hypothek auf { $fields } ab.
event-arrested = { $name } wird eingesperrt.
event-stays = Kein Pasch für { $name }.
event-bailed = { $name } zahlt { $amount } Kaution.
event-released-by-card = { $name } spielt eine Freikarte aus.
event-released-by-double = Ein Pasch befreit { $name }.
event-served = { $name } hat die Zeit abgesessen.
event-offered = { $name } macht { $other } ein Angebot.
event-traded = { $name } gibt { $other } { $gives } und erhält { $gets }.
event-declined = { $name } lehnt das Angebot von { $other } ab.
event-lapsed = Das Angebot von { $name } ist hinfällig.
event-timed-out = { $name } hat nicht rechtzeitig geantwortet.
event-bankrupt = { $name } ist bankrott.
event-left = { $name } hat den Tisch verlassen.
event-lost = { $name } hat die Verbindung verloren.
event-to-bank = Die Grundstücke fallen an die Bank.
event-to-heir = Aller Besitz geht an { $name }.
buy-group = Du hast { $owned } von { $all } dieser Art.
buy-raise-first = Du kannst vorher beleihen oder handeln.
buy-yes = Kaufen: { $amount }
buy-no = Nicht kaufen
gulag-title = Du sitzt im Gulag
gulag-text = { $count ->
    [one] Dieser Wurf befreit dich, egal was er zeigt.
    *[other] Ein Pasch befreit dich. Nach { $count } weiteren Würfen bist du ohnehin frei.
    }
gulag-roll = Würfeln
gulag-bail = { $amount } Kaution zahlen
gulag-card = Freikarte ausspielen
debt-title = Du schuldest { $amount }
debt-payable = Zahle das ab, bevor dein Zug endet. Hypotheken und Abriss brächten bis zu { $amount }, und du kannst auch handeln.
debt-hopeless = Hypotheken und Abriss brächten nur { $amount }. Ein Handel könnte dich noch retten.
debt-raise = Geld beschaffen
debt-nothing-left = Du hast nichts mehr zu beleihen oder abzureißen.
debt-give-up = Bankrott erklären
bankrupt-title = Das ist der Bankrott
bankrupt-text = Du schuldest noch { $amount }. Wenn du fortfährst, scheidest du aus.
bankrupt-avoidable = Du könntest noch genug Geld beschaffen.
bankrupt-confirm = Bankrott gehen
property-title = Grundstücksverwaltung
holdings-title = Besitz von { $name }
holdings-none = Keine Grundstücke
holdings-summary = Geld { $cash }  ·  Vermögen { $worth }
work-overview = Gebäudeübersicht
work-build = Bauen
work-demolish = Abreißen
work-mortgage = Hypotheken aufnehmen
work-repay = Hypotheken abbezahlen
work-build-none = Zum Bauen brauchst du alle Straßen einer Farbe, keine davon beliehen, und die Bank muss noch ein Gebäude haben.
work-demolish-none = Du hast keine Gebäude.
work-mortgage-none = Du hast kein Grundstück, das unbebaut und nicht beliehen ist.
work-repay-none = Du hast keine Hypotheken.
work-costs = Kostet zusammen { $amount }, dir bleiben { $after }
work-brings = Bringt zusammen { $amount }, du hast dann { $after }
work-stock = Ein Klick ist ein Gebäude. Noch in der Bank: Häuser { $houses }, Hotels { $hotels }
work-pick = Klicke Grundstücke an, um sie zu wählen.
work-undo = Eins weniger
trade-partner = Mit wem handeln?
trade-choose-first = Wähle zuerst einen Spieler.
trade-title = Ein Angebot machen
trade-counter-title = Ein Gegenangebot machen
trade-offer-title = Ein Angebot von { $name } an { $other }
trade-gives = { $name } gibt
trade-has = hat { $amount }
trade-money = Geld
trade-cards = Freikarten
trade-negotiate = Verhandeln
trade-decline = Ablehnen
refusal-not-asked = Du bist nicht an der Reihe.
refusal-answer-offer = Beantworte zuerst das Angebot.
refusal-must-roll = Du musst erst würfeln.
refusal-decide = Entscheide zuerst, ob du kaufst.
refusal-rolled = Du hast schon gewürfelt.
refusal-not-for-sale = Hier gibt es nichts zu kaufen.
refusal-not-in-gulag = Du bist nicht im Gulag.
refusal-no-card = Es ist keine Freikarte da.
refusal-in-debt = Nicht, solange du Schulden hast.
refusal-not-in-debt = Du hast keine Schulden.
refusal-afford = { $name } fehlen { $amount }.
refusal-nothing-chosen = Es ist noch nichts gewählt.
refusal-not-owner = { $field } gehört jemand anderem.
refusal-not-a-street = Bauen geht nur auf Straßen.
refusal-group-incomplete = Du brauchst alle Straßen dieser Farbe.
refusal-group-mortgaged = Eine Straße dieser Farbe ist beliehen.
refusal-fully-built = Mehr als ein Hotel geht nicht.
refusal-no-house = Die Bank hat kein Haus mehr.
refusal-no-hotel = Die Bank hat kein Hotel mehr.
refusal-no-buildings = Hier ist nichts mehr abzureißen.
refusal-has-buildings = Reiß zuerst die Gebäude ab.
refusal-mortgaged = Es ist schon beliehen.
refusal-not-mortgaged = Es ist nicht beliehen.
refusal-no-partner = Dieser Spieler ist nicht im Spiel.
refusal-no-offer = Dieses Angebot gilt nicht mehr.
refusal-too-many-offers = In diesem Zug gab es genug Angebote.
refusal-amount = Gib Geld als ganze Zahl ein.
refusal-debt-not-cleared = { $name } hat Schulden und darf nur handeln, wenn das sie tilgt.

## Sold's rules. A line that starts with # is a caption

rules-sold = # Sold: das Ziel
    Kauf den Campus auf und treib alle anderen in den Bankrott. Wer übrig bleibt, gewinnt. Hat der Tisch ein Zuglimit, gewinnt an dessen Ende das größte Vermögen.
    # Ein Zug
    Wirf beide Würfel und zieh. Nach einem Pasch würfelst du noch einmal, doch der dritte in Folge bringt dich in den Gulag. Wer am Feld Sold vorbeikommt, erhält 200 €.
    Ein Feld, das noch der Bank gehört, darfst du kaufen. Auf dem Feld eines anderen zahlst du Miete, auf einer unbebauten Straße die doppelte, wenn ihm die ganze Farbe gehört.
    # Bauen
    Mit allen Straßen einer Farbe, keine davon beliehen, baust du auf jeder bis zu vier Häuser, in beliebiger Reihenfolge, und danach ein Hotel. Die Bank hat 32 Häuser und 12 Hotels. Ein Abriss bringt den halben Preis zurück.
    # Hypotheken
    Auf ein unbebautes Grundstück leiht dir die Bank den halben Preis. Es bringt keine Miete, bis du das und ein Zehntel mehr zurückzahlst.
    # Handeln
    In deinem Zug kannst du jedem Geld, Grundstücke und Freikarten zum Tausch anbieten. Der andere bestätigt, lehnt ab oder verhandelt. Gebäude und Hypotheken wandern mit.
    # Der Gulag
    Zahle vor dem Wurf 50 € oder spiele eine Freikarte aus, oder wirf einen Pasch. Der dritte Wurf befreit dich ohnehin. Gefangene kassieren weiter Miete, bauen und handeln.
    # Der Topf
    Strafen, Kautionen und was Karten kosten, kommen in den Topf. Wer auf dem Parkplatz landet, bekommt alles.
    # Schulden
    Kannst du nicht zahlen, schuldest du den Rest, und jede Einnahme tilgt ihn. Beendest du deinen Zug mit Schulden, bist du bankrott, und dein Gläubiger erhält deinen Besitz.
    # Bedienung
    Die Leertaste würfelt und beendet den Zug. Jede andere Taste steht auf ihrem Knopf, und Tab wechselt zwischen den Knöpfen. Zeig auf ein Feld, um seine Karte zu sehen, und klick auf einen Spieler für seinen Besitz. Ziehen oder die Pfeiltasten drehen das Brett, Mausrad oder Bildtasten zoomen, Pos1 setzt die Ansicht zurück.
