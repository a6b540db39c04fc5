# German. A test checks that it has the same messages as the English file.

## General

language-name = Deutsch
thousands-mark = .
decimal-mark = ,
list-and = { $first } und { $last }
game-sold = Sold
game-settlers = Enteninsel
game-bluff = Bluff
table-older = ältere Version: sie müssen aktualisieren
table-newer = neuere Version: du musst aktualisieren
table-running = läuft
table-private = privat, { $state }
table-full = voll
table-free = { $free ->
    [one] 1 Platz frei
    *[other] { $free } Plätze frei
    }
news-dropped = Verbindung verloren: { $names }.
news-returned = Zurück am Tisch: { $names }.
news-redraw = Neu gewürfelt oder gemischt, ohne { $names }.
news-cheating = Beim Schummeln mit einem veränderten Programm erwischt: { $names }.
news-newcomer = { $names } hat den Platz eines Bots übernommen.
news-taken-over = { $name } hat den Platz von { $bot } übernommen.
news-own-seat = Du bist dabei! Du spielst mit der Figur und dem ganzen Besitz von { $bot } weiter.
news-split = Die Partie an „{ $table }“ hat sich geteilt. Während ihr getrennt wart, ging es hier ohne { $names } weiter und dort ohne dich. Das lässt sich nicht mehr zusammenführen, und jedes Ergebnis gilt nur für die eigene Seite. Um wieder gemeinsam zu spielen, eröffnet einen neuen Tisch.
someone = Jemand
hold-up-title = Warten auf { $names }
hold-up-gone-on = { $names } { $count ->
    [one] hat
   *[other] haben
} ohne dich weitergespielt
hold-up-gone-on-text = Du kannst auch ohne sie weiterspielen; dann gibt es zwei Partien. Sonst gilt ihr Ergebnis auch für dich.
disk-stalled = Dieser Rechner pausiert und macht von selbst weiter, sobald er wieder speichern kann. Die anderen warten nur so lange wie bei jedem Abbruch.
disk-full = Die Festplatte ist voll. Lösch etwas, um Platz zu schaffen.
match-damaged = Die Partiedatei war beschädigt, aber die Partie geht weiter: Was nicht mehr lesbar ist, kommt von den anderen. Die beschädigte Datei liegt jetzt hier:
match-unreadable = Die Datei einer offenen Partie ist nicht lesbar ({ $cause }): { $file }. Wenn die anderen noch spielen, wird die Partie von ihnen geholt.
match-not-found = In diesem Netz spielt gerade niemand diese Partie. Wenn die anderen sie noch haben, sollen sie sie zuerst fortsetzen. Versuch es dann noch einmal.
match-never-began = Diese Partie wurde beim Start unterbrochen, und niemand in diesem Netz spielt sie. Da noch nichts gespielt war, verschwindet sie aus der Liste.
desync-text = Nach Runde { $round } sind sich die Rechner über den Spielstand uneins. Das ist ein Fehler in diesem Programm. Bitte schick uns von jedem Rechner diesen Bericht: { $file }

## Errors

error-port = Port { $port } lässt sich nicht öffnen: { $cause }
error-network = Das Netzwerk lässt sich nicht starten: { $cause }
error-unresolved = Unter { $name } ist kein Rechner bekannt.
error-panic = Ein Fehler im Programm hat es angehalten. Eine laufende Partie ist gespeichert und lässt sich fortsetzen. Bitte melde uns dies: { $cause }
error-no-home = es gibt keinen Benutzerordner; gib mit --data-dir einen Ordner an
error-crowded = zu viele Kopien des Programms benutzen diesen Ordner
error-too-large = die Datei ist größer als { $megabytes } MB
error-newer = eine neuere Version des Programms hat diese Datei geschrieben; bitte aktualisieren
error-no-key = die Datei ist beschädigt und enthält keinen Schlüssel. Hol sie aus einer Sicherung zurück, oder verschiebe sie, um als neuer Spieler anzufangen.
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
fault-rules-version = die Partie hat Regelversion { $found }, dieses Programm spielt bis { $ours }; bitte aktualisieren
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
cli-unknown-game = Es gibt kein Spiel { $game }. Es gibt: { $known }.
cli-unknown-level = Dieses Spiel hat keinen Bot { $level }. Es hat: { $known }.
cli-no-window = Dieses Programm wurde ohne Fenster gebaut. Die übrigen Befehle funktionieren: siehe --help.
cli-expected = erwartet wird { $form }
cli-expected-seconds = erwartet wird eine Anzahl Sekunden
cli-won-by = Sieg für { $names }.
cli-no-display = Es gibt keinen Bildschirm für ein Fenster. Unter Wayland wird XWayland gebraucht. Die Befehle aus --help gehen auch ohne.
tables-none = Kein Tisch gefunden.
verify-sound = Partie { $id }: alle { $rounds } Runden sind in Ordnung.
    Spielstand { $state }
verify-branch = Ab Runde { $round } ist das eine Abzweigung: Es ging ohne Mehrheit weiter.
verify-redraw = Runde { $round } ist eine Wiederholung: Gewürfelt oder gemischt wurde ohne { $names }.
verify-unfinished = Die Partie ist in dieser Datei nicht zu Ende.
simulate-games = { $games } Partien, davon { $finished } beendet ({ $share }).
simulate-length = Züge je Partie: im Mittel { $mean }; die Hälfte endet binnen { $median }, neun von zehn binnen { $most }.
simulate-wins = Siege, mit 95-%-Konfidenzintervallen. Die Bots wechseln von Partie zu Partie die Plätze.
simulate-slowest = Die langsamste Entscheidung dauerte { $milliseconds } ms.
cli-unknown-preset = Dieses Spiel hat keine Vorlage { $preset }. Es hat: { $known }.
simulate-timing = { $seconds } s, { $rate } Züge und { $actions } Aktionen je Sekunde
simulate-faults = Züge, die normal für ihn machen musste: { $count }
outside-cannot-start = Der Bot „{ $command }“ lässt sich nicht starten. Sein erstes Wort muss ein Programm sein, wie in run:python3 mine.py. { $cause }
outside-single-quotes = Seine Antwort { $line } ist kein JSON, denn das hat doppelte Anführungszeichen. Gib in Python json.dumps(move) aus.
outside-bad-command = Nach run: muss ein Befehl stehen, in dem alle Anführungszeichen geschlossen sind.
outside-fault = Der Bot „{ $command }“ macht einen Fehler, daher zieht normal für ihn. { $fault }
outside-enough = Weitere Fehler von „{ $command }“ werden nicht gezeigt.
outside-exited = Er hat sich vor dem Ende der Partie mit Code { $code } beendet.
outside-ended = Er ist vor dem Ende der Partie abgestürzt oder hat seine Ausgabe geschlossen.
outside-slow = Er ist zu langsam: Er hat nicht binnen { $seconds } s geantwortet. Leert er nach jeder Zeile seinen Ausgabepuffer (flush)?
outside-unasked = Er flutet seine Ausgabe mit mehr als einer Zeile je Zug und wird für diese Partie beendet. Notizen gehören auf die Standardfehlerausgabe.
outside-long-line = Er flutet seine Ausgabe mit einer Zeile von mehr als { $kilobytes } kB und wird für diese Partie beendet.
outside-nonsense = Seine Antwort „{ $line }“ ist weder ein Index noch ein JSON-Objekt. Notizen gehören auf die Standardfehlerausgabe.
outside-no-move = Seine Antwort { $line } ist kein Zug: { $cause }
outside-no-choice = Er hat { $line } geantwortet, aber die Auswahl zählt von 0 bis { $last }.
outside-refused = Die Regeln lehnen seinen Zug { $line } ab. { $why }
bot-name = Bot
bot-table = Bots
bot-started = Es spielen: { $names }.
bot-no-majority = Die Übrigen sind keine Mehrheit, daher wartet der Tisch.
bot-adjourned = Die Partie ist vertagt. Derselbe Befehl setzt sie fort.
bot-dropped = Die anderen haben ohne diesen Spieler weitergespielt.
bot-knocking = Der Tisch ist privat. Es wird auf Einlass gewartet.
bot-visitor = { $name } klopft an und ist nicht mit --admit genannt.
bot-nobody-came = In { $seconds } s hat keine Partie begonnen.
bot-gave-up = Nach { $seconds } s Warten aufgegeben. Derselbe Befehl steigt wieder in diese Partie ein; --fresh beginnt eine neue.
advice-interfaces = Dieser Computer ist als { $interfaces } im Netz.
advice-discovery = Die Suche (mDNS) funktioniert auf diesem Computer.
advice-port-taken = Ein anderes Programm belegt den UDP-Port 5353 allein, darum werden andere nur per Broadcast gefunden. Wenn ihre Tische nicht erscheinen, beende jenes Programm oder verbinde dich per Adresse (--join) mit einem von ihnen.
advice-blocked = Dieser Computer blockiert die Suche per mDNS, darum werden andere nur per Broadcast gefunden. Wenn ihre Tische nicht erscheinen, lass den UDP-Port 5353 durch seine Firewall ({ $firewall }) oder verbinde dich per Adresse (--join) mit einem von ihnen.
advice-ipv6-only = Dieses Netz gibt dem Computer nur eine IPv6-Adresse, Tafelrunde braucht aber IPv4. Schalte IPv4 für diese Verbindung ein oder nimm ein anderes Netz, etwa den Hotspot eines Handys.
advice-firewall-windows = Windows-Sicherheit, „Zugriff von App durch Firewall zulassen“, auch für öffentliche Netzwerke; wurde die erste Nachfrage abgebrochen, sperrt Windows es weiter
advice-firewall-macos = Systemeinstellungen: die Optionen der Firewall und „Lokales Netzwerk“ unter Datenschutz & Sicherheit
advice-firewall-linux = etwa ufw oder firewalld
advice-remedies = Lass Tafelrunde durch die Firewall dieses Computers ({ $firewall }); es nutzt die TCP- und UDP-Ports { $first } bis { $last }. Das WLAN in Wohnheimen, Hotels und Hochschulen trennt seine Geräte oft voneinander: Dann gehen am besten alle in den Hotspot eines Handys, der kein Internet braucht.
advice-nobody = Kein anderer Computer mit Tafelrunde ist zu hören. Falls es auf einem läuft, prüfe, ob alle im selben Netz sind und keiner in einem VPN. { $remedies } Zwischen zwei Netzen verbindet ihr euch per Adresse (--join).
advice-peers = { $count ->
    [one] 1 anderer Spieler ist in diesem Netz.
    *[other] { $count } andere Spieler sind in diesem Netz.
    }
advice-unreachable = Spieler, die zu hören, aber nicht zu erreichen sind: { $count } (unter { $addresses }). { $remedies }
advice-twin = Der Computer { $address } hat eine Kopie dieses Datenordners. Beide gelten darum als ein Spieler und sehen einander nicht. Beende das Programm auf einem und lösche dort die Datei „identity“ im Datenordner; „{ $program } doctor“ sagt, wo der liegt.
doctor-display = Es gibt einen Bildschirm für das Fenster.
doctor-graphics = Der Grafiktreiber zeichnet die Testszene richtig: { $driver }.
doctor-bad-graphics = Der Grafiktreiber zeichnet die Testszene falsch, das Spielbrett bleibt also vielleicht schwarz: { $driver }. Aktualisiere den Treiber. Wenn das nicht hilft, melde den Fehler mit diesem Namen.
doctor-no-graphics = Mit OpenGL ließ sich nichts zeichnen, das Fenster braucht es aber. Installiere oder aktualisiere den Grafiktreiber. Schalte in einer virtuellen Maschine oder einem Remotedesktop die 3D-Grafik ein.
doctor-sound = Es gibt ein Audiogerät.
doctor-no-sound = Kein Audiogerät lässt sich öffnen, die Spiele bleiben also stumm.
doctor-no-sound-linux = Unter Linux muss das Standardgerät von ALSA funktionieren; installiere bei PipeWire oder PulseAudio deren ALSA-Erweiterung.
doctor-data = Der Datenordner ist { $path }.
doctor-offline = Das Netz wird wegen --offline nicht geprüft.
doctor-no-answer = Das Netz ließ sich nicht rechtzeitig prüfen.
doctor-ok = gut
doctor-fault = PRÜFEN

## Controls

ok = OK
back = Zurück
cancel = Abbrechen
skip = Überspringen
close = Schließen
confirm = Bestätigen
settings = Einstellungen
quit = Spiel beenden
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
stopped-title = Tafelrunde kommt nicht weiter
window-failed = Das Fenster ist ausgefallen. Es braucht OpenGL 2, das zum Treiber der Grafikkarte gehört. Vielleicht hilft es, den neuesten Treiber zu installieren.
awake-reason = Es wird gerade gespielt.
stopped-retry = Nochmal
stopped-restart = Neu starten
stopped-new-player = Als neuer Spieler starten
stopped-new-player-text = Die Datei, an der die anderen dich erkennen, ist beschädigt. Du kannst als neuer Spieler starten. Fragen, Spielbretter und Aufzeichnungen behältst du, deine Stufe und deine Plätze in offenen Partien nicht. Die beschädigte Datei bleibt erhalten.
stopped-temporary = Ohne Speichern spielen
stopped-temporary-text = Der Ordner für deine Partien und Einstellungen lässt sich nicht benutzen. Du kannst ohne ihn spielen, aber was du spielst oder importierst, ist dann nach dem Beenden weg.
stopped-any-port = Anderen Port nehmen
stopped-any-port-text = Der gewünschte Port lässt sich nicht benutzen. Auf einem anderen finden dich die anderen wie gewohnt, außer sie verbinden sich per Adresse oder eine Firewall lässt nur diesen durch.

## Start menu

start-motto = Brettspiele für Freunde im selben Netz
start-game = Spiel starten
start-replays = Aufzeichnungen
start-name = Dein Name
start-quick = Sofort, gegen Bots
quick-which-way = Wie möchtest du { $game } spielen?
quick-way-is-kept = Deine Wahl gilt auch beim nächsten Mal. Ändern kannst du sie, wenn du selbst einen Tisch eröffnest.
start-more-tables = Weitere unter Spiel starten: { $count }
replays-winner = Sieg für { $names }
replay-turn = { $number } von { $count } Zügen
replay-hands = Alle Karten zeigen
replay-speed = { $factor }×
replay-next-moment = Zum nächsten markierten Moment
profile-matches = Partien
profile-tally = { $wins } von { $matches } gewonnen
start-questions = Fragen
start-profile = Profil
start-magic = Abenteuer
about-magic = Ein Spiel für eine Person. Lerne bei einem alten Meister fünf Zauber, bring jeden in seinen Übungen auf Stufe 5 und kämpfe gegen Monster um die Erfahrung, die neue Zauber brauchen.
magic-gentle = Neues Spiel: der sanfte Weg
magic-hard = Neues Spiel: der harte Weg
magic-about-gentle = Übe, solange es dir gelingt. Die Monster passen zu deiner Stufe, und nach einer Niederlage kannst du den Spielstand wieder laden.
magic-about-hard = Eine Übung für jeden Sieg. Vor jedem neuen Zauber steht ein Wächter, und die Monster wachsen mit jedem dritten Abenteuer. Fliehen geht, kostet aber. Eine Niederlage ist endgültig.
magic-replace = Ein neues Spiel ersetzt den Spielstand von { $name }.
magic-leave = Den Turm verlassen (das Spiel ist gespeichert)
magic-flee = Fliehen (−{ $experience } Erfahrung)
magic-fled = Du rennst und vergisst unterwegs einiges: { $experience } Erfahrung verloren.
magic-nothing-to-lose = Fliehen kostet Erfahrung, und du hast keine.
magic-one-drill = „Eine Übung für jeden Sieg. Geh und hol dir einen.“
magic-guarded = „Jeder Zauber hat einen Wächter seines eigenen Elements, auf Stufe { $level }. Geh ausgeruht.“
magic-guardian = Die Seite mit { $spell } liegt im Wald, und etwas Großes sitzt darauf.
magic-beats = Doppelter Schaden:
magic-is-mastered = gemeistert
magic-fight-first = erst ein Abenteuer
magic-rest-for = Rast: +100 Leben, −1 Erf.
magic-rest-lowers = Diese Rast wirft dich auf Stufe { $level } zurück.
magic-rest-anyway = Trotzdem ausruhen
magic-standing = Stufe { $level } · { $experience } Erfahrung
magic-danger = Monster um Stufe { $level }
magic-win-first = erst ein Sieg
magic-drill-waits = Eine Übung wartet. Übungen lassen sich nicht aufsparen.
magic-is-guardian = Wächter: { $name }
magic-how-scored = 100 für jede Stufe eines Zaubers. Großmeister bekommen bis zu 3.000 dazu, mit jedem Abenteuer weniger.
magic-free-place = Ein Zauber ab Stufe { $level },
    mit { $experience } Erfahrung
magic-monster-values = { $element } · Stufe { $level } · Angriff { $attack }, trifft zu { $chance } %
magic-in-danger = Der nächste Schlag kann das Ende sein.
magic-relaxed = Ohne Eile: doppelte Zeit
magic-ready = Bereit
magic-answer = Antwort tippen, dann Enter
magic-runes-brief = „Beginn auf der goldenen Rune, folge im Kopf den Pfeilen und klick oder tipp die Rune, auf der du ankommst.“
magic-won = Großmeister!
magic-lost = Ein kleiner Grabstein
magic-score = Punkte: { $points }
magic-journey = Abenteuer: { $adventures } ({ $victories } gewonnen, { $flights } geflohen). Zauber: { $spells } ({ $mastered } gemeistert). Missglückte Übungen: { $failed }.
magic-best-gentle = Die Besten auf dem sanften Weg
magic-best-hard = Die Besten auf dem harten Weg
magic-score-won = { $name }, Großmeister in { $adventures } Abenteuern
magic-score-lost = { $name }, gefallen in Abenteuer { $adventures }
start-rejoin = Fortsetzen
start-forget = Diese Partie aufgeben
start-unreadable = Unlesbare Partiedatei
start-interrupted = beim Start unterbrochen
start-newer = Von einer neueren Version
start-unreadable-help = Andere haben sie noch.
crash-title = Tafelrunde wurde unterbrochen
crash-text = Das Programm ist beim letzten Mal abgestürzt oder wurde abgebrochen. Deine Partien sind gespeichert. War es ein Absturz, schick uns bitte diesen Bericht:
crash-resume = Fortsetzen
crash-copy = Pfad kopieren
crash-ok = Schließen
replays-none = Hier landet jede Partie, die du spielst oder anschaust.
replays-watch = Ansehen
age-minutes = { $count ->
    [0] gerade eben
   *[other] vor { $count } Min.
    }
age-hours = vor { $count } Std.
age-days = vor { $count } Tagen

## Tables

browser-title = Tische in diesem Netz
browser-open = Tisch eröffnen
browser-address = Über Adresse verbinden
browser-join = Mitspielen
browser-knock = Anklopfen
browser-watch = Zuschauen
browser-offline = Offline: Du kannst mit Bots spielen, und mit Leuten an diesem Bildschirm.
browser-searching = Noch kein Tisch. Eröffne einen, und die anderen sehen ihn sofort.
browser-no-network = Dieser Rechner ist in keinem Netz. Verbinde dich mit demselben WLAN oder Switch wie die anderen. Mit Bots und an diesem Bildschirm geht es auch ohne.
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
exit-turned-away = Die Spieler an diesem Tisch haben dich nicht hereingelassen. In einer halben Minute kannst du wieder anklopfen.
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
setting-access = Der Tisch ist
setting-access-open = offen
setting-access-private = privat
setup-preset = Spielart
preset-standard = Standard
preset-classic = klassisch
preset-quick = kurz, 30 min
preset-own = eigene
about-sold = Kauf den Campus auf, bau, handle und treib die anderen in den Bankrott. Für 2 bis 6.
about-settlers = Besiedle eine Insel, die in jeder Partie neu entsteht. Gewinne nach Punkten oder mit Enten. Für 2 bis 6.
about-bluff = Erfinde eine falsche Antwort und finde dann unter allen die wahre. Gern mit eigenen Fragen. Für 2 bis 8.
setting-board = Spielplan
setting-auctions = Felder versteigern
setting-even_building = Gleichmäßig bauen
setting-pot = Strafen in den Topf
setting-rules = Regeln
setting-rules-original = friedlich
setting-rules-classic = mit Räuber
setting-points = Punkte zum Sieg
setting-ducks = Enten zum Sieg
setting-friendly_robber = Milde Räuber und Ritter
setting-balanced_dice = Ausgeglichene Würfel
setting-redraw = Über die Insel abstimmen
setting-player_trades = Handel untereinander
setting-player_trades-auto = je nach Regeln
setting-player_trades-false = nein
setting-player_trades-true = ja
setting-set = Fragen
setting-rounds = Runden
setting-in_order = Der Reihe nach
help-in_order = Die Fragen kommen so, wie sie im Fragensatz stehen, von der ersten an, und nicht zufällig.
setting-bluffing = Bluffen
help-bluffing = Ohne schreibt niemand Lügen: Jede Frage mit falschen Antworten wird mit diesen gespielt, als einfaches Quiz.
lobby-share = Ganzen Satz teilen
lobby-share-help = Sonst verlassen nur die Fragen dieser Partie deinen Rechner, und die anderen können nur die gespielten behalten.
setting-double_last = Letzte Runde doppelt
help-double_last = Alle Punkte der letzten Runde zählen doppelt, sodass man noch aufholen kann.
setting-write_seconds = Zeit zum Schreiben
setting-room = Raum
setting-room-lecture_hall = Hörsaal
setting-room-seminar_room = Seminarraum
setting-room-bar = Kneipe
setting-show_authors = Nach der Wertung Autoren nennen
setting-on = ja
setting-off = nein
settings-rare = Weitere Optionen
settings-usual = Hauptoptionen
help-money = Damit beginnt jeder. Mit mehr Geld stehen früher Häuser.
help-round_limit = Hatten alle so viele Züge, gewinnt das größte Vermögen. Ohne Limit gewinnt, wer übrig bleibt.
help-decks = Bei zwei Stapeln ziehen die Ereignisfelder aus zwei getrennten Hälften der Karten.
help-auctions = Ein nicht gekauftes Feld geht an das höchste Gebot. Das macht die Partie kürzer.
help-even_building = Die Straßen einer Farbe dürfen sich um höchstens ein Gebäude unterscheiden.
help-pot = Strafen sammeln sich auf dem Parkplatz für den, der dort landet. Sonst bekommt sie die Bank.
help-turn_seconds = So lange darf eine Entscheidung dauern, dann geschieht das Nötigste von selbst.
help-grace_seconds = So lange warten alle auf einen Rechner, der abgestürzt ist oder das WLAN verloren hat.
help-on_leave = Wer den Tisch verlässt, scheidet sofort aus, oder ein Bot spielt bis zur Rückkehr weiter.
help-access = An einem privaten Tisch müssen Neue und Zuschauer anklopfen.
help-rules = Die zwei Spielweisen. Die Zeile darunter beschreibt die gewählte.
help-rules-original = Ohne Räuber und Häfen: Jeder Wurf bringt Ertrag.
help-rules-classic = Zwei Startsiedlungen, Häfen, Handel und bei einer 7 der Räuber.
help-friendly_robber = Wer höchstens 2 Punkte hat, wird weder gesperrt noch bestohlen.
help-balanced_dice = Jeder der 36 Würfe kommt in gemischter Folge einmal, bevor einer wiederkommt.
help-redraw = Vor dem Aufbau kann die Mehrheit eine andere Insel verlangen.
help-points = Wer im eigenen Zug so viele hat, gewinnt.
help-ducks = So viele Enten, in Hand und Teich zusammen, gewinnen ebenfalls.
help-player_trades = Ob man untereinander handeln darf oder nur mit der Bank.
help-rounds = So viele Fragen werden gestellt.
help-write_seconds = So lange haben alle, um eine falsche Antwort zu schreiben.
help-room = Wo die Karten liegen. Das ändert nur das Bild.
help-show_authors = Ob alle erfahren, wer welche Antwort geschrieben hat.
setup-rest = Die Einstellungen des Spiels folgen in der Lobby.
rules-this-table = An diesem Tisch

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
lobby-too-many = Dieses Spiel ist für höchstens { $most } Personen.
lobby-get-ready = Melde dich bereit, wenn alles passt.
lobby-starting = Es geht los …
lobby-all-ready = Alle sind bereit. Jeder kann starten.
lobby-fetching = Das Brett oder die Fragen sind unterwegs: { $percent } %
level-normal = normal
level-random = planlos
level-passive = untätig
level-easy = leicht
level-hard = schwer
lobby-unusable = Dieser Spielplan oder diese Fragen sind nicht spielbar. Wählt andere.
lobby-connecting = Alle werden verbunden …
lobby-gap = { $one } und { $other } erreichen einander nicht{ $more ->
        [0] {""}
        [one] , ebenso ein weiteres Paar
       *[other] , ebenso { $more } weitere Paare
    }. Prüft ihre Firewalls oder geht alle in den Hotspot eines Handys.
waiting-title = Auf dem Weg zum Tisch
waiting-answer = Die anderen werden gefragt …
waiting-knocked-title = Du hast angeklopft
waiting-knocked = Dieser Tisch ist privat. Wer dort mitspielt, kann dich hereinlassen.
knock-title = { $name } klopft an
knock-lobby = Möchte sich an diesen Tisch setzen.
knock-match = Möchte zuschauen und sähe dann das Spiel und den Chat.
knock-yes = Hereinlassen
knock-no = Abweisen
watchers = Zuschauer: { $names }
seat-ask = Mitspielen
seat-choice-text = Du übernimmst den Platz eines Bots mit allem, was er hat. Daneben steht seine bisherige Wertung. Alle Spieler müssen zustimmen.
seat-request-text = Es geht um den Platz des Bots, der als { $bot } spielt, und zwar für den Rest der Partie. Alle Spieler müssen zustimmen.
seat-asked-waiting = { $names } { $count ->
        [one] muss
       *[other] müssen
    } noch zustimmen.
seat-refused-title = Der Bot behält seinen Platz
seat-asked-refused = { $names } { $count ->
        [one] hat
       *[other] haben
    } abgelehnt.
seat-choice-title = Welcher Platz?
seat-request-title = { $name } möchte mitspielen
seat-request-yes = Zustimmen
seat-request-no = Nein, der Bot spielt weiter
seat-asked-title = Du hast um den Platz von { $bot } gebeten
seat-asked-agreed = Der Platz wird übergeben …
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
menu-text-size = Größe von Text und Knöpfen
menu-board-turns = Brett zu jedem Spieler drehen
menu-reduced-motion = Weniger Bewegung
menu-full-screen = Vollbild
menu-bot-remarks = Kommentare der Bots
menu-anti-aliasing = Kantenglättung
menu-rules = Regeln
menu-save = Speichern und gehen
menu-adjourn = Vertagen
menu-leave = Tisch verlassen
menu-lobby = Zurück zur Lobby
menu-not-playing = Du spielst in dieser Partie nicht mit.
animation-slow = langsam
animation-normal = normal
animation-fast = schnell
animation-fastest = sehr schnell
leave-title = Partie verlassen?
leave-out = Du scheidest aus, und die anderen spielen ohne dich weiter.
leave-bot = Ein Bot übernimmt deinen Platz. Du bekommst ihn zurück, wenn du diesem Tisch wieder zuschaust.
leave-choice = Ein Bot kann deinen Platz übernehmen, und du bekommst ihn zurück, wenn du diesem Tisch wieder zuschaust. Sonst scheidest du aus.
leave-to-bot = An einen Bot übergeben
leave-solo = Du kannst die Partie danach nicht mehr fortsetzen.
leave-class = Du kannst den Kurs danach nicht fortsetzen, und sein Bericht wird verworfen. Um den Bericht zu behalten, beende den Kurs stattdessen.
leave-saved = Du kannst die Partie danach nicht mehr fortsetzen. Bei einem Kurs wird auch sein Bericht verworfen.
act-not-open = Ein Zug kam zu spät und zählt nicht.
act-not-allowed = Der Tisch hat diesen Zug abgelehnt. Versuch einen anderen.
settings-unreadable = Die Einstellungen lassen sich nicht lesen. Die Datei bleibt, wie sie ist, und Änderungen werden erst wieder gespeichert, wenn sie repariert oder gelöscht ist. { $cause }

## Any match

news-stand-in = Ein Bot spielt für { $names }.
remark-cheerful-proud =
    Oh, schaut mal! Alles passt zusammen.
    Das ist bisher mein Lieblingsabend!
    Ich könnte den ganzen Tisch umarmen.
remark-cheerful-gleeful =
    Für mich? Das wäre doch nicht nötig gewesen!
    Danke schön! Gerne wieder.
    Das ist ja wie Geburtstag.
remark-cheerful-hurt =
    Autsch! Na, dann muss ich weniger tragen.
    Macht nichts, der nächste Wurf gehört mir.
    Das saß, aber ich lächle noch.
remark-cheerful-beaten =
    Das hat Spaß gemacht! Ich feuere euch an.
    Alles weg! Wer möchte Tee?
remark-grumpy-proud =
    Wurde auch Zeit.
    Endlich klappt hier mal etwas.
    Finger weg. Das ist meins.
remark-grumpy-gleeful =
    Her damit, und keine Widerrede.
    Geschieht dir recht.
    Mehr nicht? Dann muss das reichen.
remark-grumpy-hurt =
    Das ist Wegelagerei.
    Wer hat diese Würfel mitgebracht?
    Das merke ich mir.
remark-grumpy-beaten =
    Ich mochte dieses Spiel sowieso nie.
    Dann behaltet doch alles. Ich gehe heim.
remark-dry-proud =
    Wie berechnet.
    Man könnte es einen Plan nennen.
    Ich bemühe mich, bescheiden zu bleiben.
remark-dry-gleeful =
    Dein Beitrag ist vermerkt.
    Möchtest du eine Quittung?
    Es war mir ein Geschäft.
remark-dry-hurt =
    Statistisch musste das irgendwem passieren.
    Das verbuche ich unter Erfahrung.
    Wie lehrreich.
remark-dry-beaten =
    Meine Buchhaltung ist jetzt sehr übersichtlich.
    Ich ziehe mich aus dem Geschäft zurück.
hold-up-drop = Die Verbindung ist unterbrochen. Nach dem Countdown geht es trotzdem weiter.
hold-up-bot = Die Verbindung ist unterbrochen. Nach dem Countdown springt bis zur Rückkehr ein Bot ein.
hold-up-no-majority = Es sind zu wenige übrig, um allein weiterzumachen, und vielleicht bist du es, der abgeschnitten ist. Prüfe dein Netz. Nach dem Countdown kannst du trotzdem weiterspielen.
hold-up-no-majority-bot = Vielleicht bist du selbst abgeschnitten, also prüfe dein Netz. Nach dem Countdown kannst du weiterspielen, und ein Bot vertritt die Fehlenden, bis sie zurück sind.
hold-up-go-on-with-bot = Mit Bot weiterspielen
hold-up-may-claim = Du kannst weiter warten, die Partie für später speichern oder den Sieg beanspruchen.
hold-up-may-branch = Du kannst weiter warten, die Partie für später speichern oder ohne die Fehlenden weiterspielen, wenn alle Anwesenden das wollen. Sie scheiden dann endgültig aus und spielen vielleicht für sich weiter.
hold-up-may-branch-bot = Du kannst weiter warten, die Partie für später speichern oder ohne die Fehlenden weiterspielen, wenn alle Anwesenden das wollen. Bots übernehmen dann ihre Plätze, und sie spielen vielleicht für sich weiter.
news-branch = Die Anwesenden spielen jetzt unter sich weiter.
hold-up-branching = Du willst ohne sie weiterspielen. Noch nicht entschieden: { $names }.
hold-up-unknown = Von hier aus sind sie nicht zu erreichen. Sobald sie es sind, geht es weiter.
hold-up-claim = Sieg beanspruchen
hold-up-go-on = Ohne sie weiterspielen
hold-up-use-bot = Bot spielen lassen
hold-up-no-bot = Doch kein Bot
adjourn-title = Partie vertagen?
adjourn-proposed = Dafür, ein andermal weiterzuspielen: { $names }. Alle müssen zustimmen.
adjourn-waiting = Die Partie wird vertagt, sobald alle zugestimmt haben.
adjourn-agree = Vertagen
adjourn-refuse = Weiterspielen
menu-finish = Früher beenden
finish-title = Wann soll die Partie enden?
finish-text = Wer dann vorn liegt, gewinnt. Alle am Tisch müssen zustimmen.
finish-lead-sold = Es zählt das Vermögen, also Bargeld, Grundstücke und Häuser zusammen.
finish-text-alone = Wer dann vorn liegt, gewinnt.
finish-now = Jetzt
finish-one-round = Nach einer weiteren Runde
finish-three-rounds = Nach drei weiteren Runden
finish-not-possible = Diese Partie lässt sich nicht früher beenden: Sie begann mit älteren Regeln, oder andere spielen sie vielleicht getrennt weiter.
finish-question = { $rounds ->
    [0] Die Partie jetzt beenden?
    [1] Nach einer weiteren Runde aufhören?
   *[other] Nach { $rounds } weiteren Runden aufhören?
    }
finish-proposed = Dafür: { $names }. Stimmen alle zu, gewinnt, wer dann vorn liegt.
finish-waiting = { $rounds ->
    [0] Die Partie endet, sobald alle zugestimmt haben.
    [1] Stimmen alle zu, endet die Partie nach einer weiteren Runde.
   *[other] Stimmen alle zu, endet die Partie nach { $rounds } weiteren Runden.
    }
finish-agree = Einverstanden
news-finish = { $rounds ->
    [1] Abgemacht: Die Partie endet nach einer weiteren Runde.
   *[other] Abgemacht: Die Partie endet nach { $rounds } weiteren Runden.
    }
news-finish-refused = Der Vorschlag, früher aufzuhören, ist vom Tisch.
lobby-length = etwa { $minutes } Min.
adjourned-title = Die Partie ist vertagt
adjourned-text = Zum Weiterspielen starten alle Tafelrunde im selben Netz und wählen im Startmenü „Fortsetzen“.
resume-text = Die Partie ist vertagt und geht weiter, sobald alle „Fortsetzen“ gewählt haben. Wollen die meisten weiterspielen, bleibt den Übrigen noch die übliche Wartezeit.
returning-title = Willkommen zurück
returning-text = Ein Bot hat deinen Platz gehalten. Gleich bekommst du ihn zurück.
returning-needs-consent = Dein Rechner fiel mitten im Würfeln oder Mischen aus, also wurde es ohne ihn wiederholt. Danach müssen alle deiner Rückkehr zustimmen. Es fehlt noch das Ja von { $names }.
returning-refused = Zu deiner Rückkehr kam ein Nein von { $names }. Solange es dabei bleibt, spielt ein Bot für dich.
consent-title = { $names } wieder hereinlassen?
consent-text = Der Rechner fiel mitten im Würfeln oder Mischen aus, also wurde es ohne ihn wiederholt. Meist ist das Pech, aber ein verändertes Programm könnte so einem schlechten Wurf entgehen. { $count ->
    [one] Es ist das erste Mal in dieser Partie.
    *[other] Das ist in dieser Partie { $count }-mal passiert.
    }
consent-yes = Hereinlassen
consent-no = Nein, der Bot spielt
consent-refused = Zur Rückkehr von { $returner } kam ein Nein von { $names }.
consent-we-refused = Der Bot spielt weiter für { $returner }. Unter „Faire Würfel“ (F) kannst du es dir anders überlegen.
consent-waiting = { $returner } darf zurück, sobald auch diese zustimmen: { $names }.
disk-title = Die Partie lässt sich nicht speichern
repair-title = Die Partie wird zurückgeholt
repair-text = Der Datei auf diesem Rechner fehlen Züge. Die anderen schicken sie gerade.
repair-waiting = Der Datei auf diesem Rechner fehlen Züge. Ob wieder alle da sind, weiß er erst, wenn er von { $names } hört.
repair-risk = Wenn du jetzt weiterspielst, widersprichst du vielleicht einem eigenen Zug und giltst als Schummler.
repair-go-on = Trotzdem weiterspielen
desync-title = Der Tisch wurde angehalten
game-over-title = Spiel vorbei
game-over-out = Du bist ausgeschieden. Du kannst bleiben, zuschauen und chatten.
game-over-shared = { $name } ist ausgeschieden. Die anderen an diesem Bildschirm spielen weiter.
game-over-dropped = Deine Verbindung war zu lange weg, und die anderen haben weitergespielt. Du kannst bleiben, zuschauen und chatten.
game-over-stay = Weiter zuschauen
results-title = { $count ->
    [one] { $names } gewinnt!
    *[other] { $names } gewinnen!
    }
results-you-win = Du gewinnst!
over-last-one = Alle anderen sind ausgeschieden.
over-richest = Das vereinbarte Ende ist erreicht, und das größte Vermögen gewinnt.
over-points = { $count } Punkte sind erreicht.
over-ducks = { $count } Enten sind beisammen. Das gewinnt, egal wie die Punkte stehen.
over-leading = Ihr wolltet aufhören, und die meisten Punkte gewinnen. Bei Gleichstand an der Spitze entscheiden die Enten, dann der spätere Platz in der Reihenfolge.
results-first-turn = Anfang
results-last-turn = Ende
buy-no-auction = Versteigern
statistic-score = Ergebnis
results-chart = Die Punkte im Lauf der Partie
cover-title = Jetzt ist { $name } dran
cover-text = Alle anderen bitte wegschauen.
points = { $count ->
    [one] 1 Punkt
    *[other] { $count } Punkte
    }
results-chart-sold = Das Vermögen im Lauf der Partie
results-board-bluff = Fragen durchgehen
results-rematch = Revanche
results-replay = Aufzeichnung
results-board = Brett ansehen
results-show = Ergebnis
results-jump = Zum Ergebnis
results-course = Verlauf
results-statistics = Statistik
statistic-rent-earned = Miete gefordert
statistic-rent-paid = Miete angefallen
statistic-dearest-rent = Teuerster Besuch
statistic-best-deed = Bestes Grundstück
statistic-bought = Grundstücke gekauft
statistic-trades = Geschäfte
statistic-arrests = Verhaftungen
statistic-settlements = Punkte: Siedlungen
statistic-cities = Punkte: Städte
statistic-awards = Punkte: Straße und Heer
statistic-monuments = Punkte: Denkmäler
statistic-harvested = Geerntet: { $resource }
statistic-blocked = Vom Räuber gesperrt
statistic-lost = Karten verloren
statistic-ducks = Enten
statistic-scoring-rounds = Runden mit Punkten
statistic-best-round = Meiste Punkte in einer Runde
results-not-final = Die anderen Rechner haben das Ende noch nicht bestätigt.
results-dropped = Deine Verbindung war zu lange weg, und die Partie wurde ohne dich entschieden.
replay-checking = Die Partie wird geprüft …
replay-not-here = Um diese Partie anzusehen, zieh ihre Datei auf das Startmenü.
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
side-pause = Die Uhren anhalten
pause-text = Keine Uhr läuft, bis jemand am Tisch weitermacht.
pause-go-on = Weiter
coach-title = Ein Tipp
coach-ok = Verstanden
coach-sold-buy = Am Anfang lohnt sich fast jeder Kauf. Mit allen Straßen einer Farbe darfst du bauen.
coach-sold-limit = Nach dem letzten Zug gewinnt das größte Vermögen: Geld, Grundstücke und Häuser. Die Krone zeigt, wer führt.
coach-sold-look = Zeig auf ein Feld, um seine Karte zu sehen. Die Übersicht (O) zeigt jederzeit, wem was gehört.
coach-sold-trade = Dir fehlt nur eine Straße einer Farbe. Klick sie in der Übersicht (O) an und mach ein Angebot.
coach-sold-build = Dir gehört eine ganze Farbe, also kannst du unter Grundstücke (P) bauen. Das dritte Haus hebt die Miete am meisten.
coach-sold-debt = Beende deinen Zug nicht mit Schulden. Beleih erst unbebaute Grundstücke, bevor du abreißt.
coach-isle-settle = Klick eine helle Ecke an. Zeigst du auf eine, siehst du ihren Ertrag. Mit der Taste B geht es auch ohne Maus.
coach-isle-build = Was du dir leisten kannst, leuchtet auf der Insel. Unter Handeln (T) tauschst du mit der Bank.
coach-isle-robber = Das Feld des Räubers bringt nichts, und du bestiehlst jemanden, der daran gebaut hat.
coach-isle-undo = Verklickt? Rückgängig (U) nimmt Bauten, Tausch mit der Bank und Enten im Teich zurück.
coach-isle-wish = Schalte „Zwischendurch bauen“ (W) ein, dann wirst du nach jedem Zug gefragt, wenn du etwas bezahlen kannst.
coach-bluff-write = Schreib eine falsche Antwort, die richtig klingt. Wer darauf hereinfällt, bringt dir einen Punkt.
coach-bluff-propose = Stimmt noch eine andere Karte? Klick sie an, um das vorzuschlagen. Sonst geh einfach weiter.
log-turn = { $you ->
    [name] Dein Zug
   *[neither] { $name }
    }
pause-title = { $you ->
    [name] Du hast die Partie angehalten
   *[neither] { $name } hat die Partie angehalten
    }
chat-hint = Sag etwas …
chat-read-only = Zuschauer lesen mit, sobald ein Spieler es erlaubt.
chat-reading = Als Zuschauer kannst du nur mitlesen.
chat-let-in = { $name } mitlesen lassen
dice-explained = Jeder Rechner mischt ein Geheimnis in jeden Wurf. Ein ehrlicher Spieler genügt, damit er fair ist.
dice-count = Würfe: { $count }. Die Striche zeigen den Schnitt.
dice-latest = Würfe, und wer mitmischte
dice-redraws = Wiederholt: { $count }
dice-redraws-none = Kein Wurf musste wiederholt werden.
dice-redraw = Würfeln oder Mischen Nr. { $number }, ohne { $names }
dice-let-back-in = { $names } hereinlassen

## Sold

sold-money = { $amount } €
turn-roll = Würfeln
sold-property = Grundstücke
turn-trade = Handeln
turn-draft = Entwurf
turn-end = Runde beenden
is-out = ausgeschieden
watching = Du schaust zu
one-moment = Einen Moment …
nothing = nichts
sold-holdings-hint = { $you ->
    [name] Vermögen { $worth }. Deinen Besitz ansehen ({ $key })
   *[neither] Vermögen { $worth }. Besitz von { $name } ansehen ({ $key })
    }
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
hint-order = Die Reihenfolge wird ausgewürfelt
hint-order-roll = { $name }, würfle um die Reihenfolge!
hint-order-waiting = Um die Reihenfolge würfeln noch: { $names }
hint-others-roll = { $name } würfelt gleich
hint-others-buy = { $name } überlegt, { $field } zu kaufen
hint-others-bid = { $name } überlegt ein Gebot
hint-others-debt = { $name } muss Geld beschaffen
hint-others-end = { $name } darf bauen oder handeln
hint-turn = { $you ->
    [name] Du bist am Zug
   *[neither] { $name } ist am Zug
    }
hint-offer = { $name } hat ein Angebot erhalten
hint-your-offer = { $name }, du hast ein Angebot
hint-roll = { $name }, du darfst würfeln!
hint-roll-again = Pasch! Würfle noch einmal, { $name }
hint-buy = { $name }, willst du kaufen?
hint-debt = { $name }, du brauchst Geld
hint-end = { $name }: bauen, handeln oder Runde beenden
hint-circuit = Zug { $number } von { $limit }
hint-last-circuit = letzter Zug!
idle-turn = Noch da? In { $seconds } s wird dein Zug für dich zu Ende gespielt.
idle-offer = Noch da? In { $seconds } s wird das Angebot abgelehnt.
idle-own-offer = Noch da? In { $seconds } s wird dein Angebot zurückgezogen.
idle-settle = Noch da? In { $seconds } s wird eine gute Ecke für dich gewählt.
deed-rent = Miete
deed-price = Kaufpreis
tile-rent = Miete { $amount }
tile-rent-change = Miete { $now } › { $then }
tile-demolished = { $count } abgerissen
tile-repayment = Ablöse: { $amount }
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
    [one] Miete
    *[other] mit beiden
    }
deed-times-roll = { $factor } × Wurf
deed-house = Ein Haus kostet
deed-hotel = Ein Hotel kostet
deed-mortgage = Hypothek
deed-mortgaged = Hypothek: keine Miete
deed-repayment = Beliehen. Ablöse: { $amount }
deed-costs-now = Miete jetzt: { $amount }
deed-for-sale = Zu kaufen: { $amount }
field-start = Wer hier landet oder vorbeikommt, erhält { $amount }.
field-fine = Wer hier landet, zahlt { $amount }.
field-gulag = Wer hier landet, ist nur zu Besuch. Gefangene kommen mit Pasch, Freikarte oder { $amount } frei, sonst mit dem dritten Wurf.
field-pot = Hier sammeln sich Strafen und Kautionen. Wer hier landet, bekommt alles.
field-pot-holds = Im Topf: { $amount }
pot-label = Topf { $amount }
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
notice-ruinous-rent = Eine ruinöse Miete!
notice-whole-group = Eine ganze Gruppe!
own-token = Du
notice-fine = Strafe
notice-bought = Gekauft
notice-not-bought = Nicht gekauft
notice-gulag = Ab in den Gulag!
notice-stays = Noch im Gulag
notice-released = Wieder frei
notice-accepted = Angebot angenommen
notice-declined = Angebot abgelehnt
notice-offered = Ein Angebot
notice-withdrawn = Angebot zurückgezogen
notice-timed-out = Die Zeit ist um
notice-out = Ausgeschieden
event-rolled = { $you ->
    [name] Du würfelst { $first } und { $second }.
   *[neither] { $name } würfelt { $first } und { $second }.
    }
event-moved = { $you ->
    [name] Du ziehst auf „{ $field }“.
   *[neither] { $name } zieht auf „{ $field }“.
    }
event-visits = { $you ->
    [name] Du ziehst auf „{ $field }“, nur zu Besuch.
   *[neither] { $name } zieht auf „{ $field }“, nur zu Besuch.
    }
event-third-double = Der dritte Pasch in Folge!
event-new-rent = { $field } { $buildings }: Miete { $amount }
event-bare = ohne Häuser
event-card = { $you ->
    [name] Du ziehst eine Karte: { $effect }
   *[neither] { $name } zieht eine Karte: „{ $effect }“
    }
event-pays = { $you ->
    [name] Du zahlst wegen der Karte { $amount }.
   *[neither] { $name } zahlt wegen der Karte { $amount }.
    }
event-pays-to = { $you ->
    [name] Du zahlst { $amount } an { $other }.
    [other] { $name } zahlt dir { $amount }.
   *[neither] { $name } zahlt { $amount } an { $other }.
    }
event-receives = { $you ->
    [name] Du erhältst { $amount } von der Bank.
   *[neither] { $name } erhält { $amount } von der Bank.
    }
event-salary = { $you ->
    [name] Du erhältst { $amount } Sold.
   *[neither] { $name } erhält { $amount } Sold.
    }
event-pot = { $you ->
    [name] Du nimmst { $amount } aus dem Topf.
   *[neither] { $name } nimmt { $amount } aus dem Topf.
    }
event-rent = { $you ->
    [name] Du zahlst { $other } { $amount } Miete für { $field }.
    [other] { $name } zahlt dir { $amount } Miete für { $field }.
   *[neither] { $name } zahlt { $other } { $amount } Miete für { $field }.
    }
event-rent-due = { $you ->
    [name] Du schuldest { $other } { $amount } Miete für { $field }.
    [other] { $name } schuldet dir { $amount } Miete für { $field }.
   *[neither] { $name } schuldet { $other } { $amount } Miete für { $field }.
    }
event-fine = { $you ->
    [name] { $field }: Du zahlst { $amount }.
   *[neither] { $field }: { $name } zahlt { $amount }.
    }
event-owes = In bar sind nur { $paid } da, { $amount } bleiben offen.
event-debt-paid = { $you ->
    [name] Du tilgst { $amount } Schulden.
   *[neither] { $name } tilgt { $amount } Schulden.
    }
event-debt-paid-to = { $you ->
    [name] Du zahlst { $amount } Schulden an { $other }.
    [other] { $name } zahlt dir { $amount } Schulden.
   *[neither] { $name } zahlt { $amount } Schulden an { $other }.
    }
event-bought = { $you ->
    [name] Du kaufst { $field } für { $amount }.
   *[neither] { $name } kauft { $field } für { $amount }.
    }
event-not-bought = { $you ->
    [name] Du kaufst { $field } nicht.
   *[neither] { $name } kauft { $field } nicht.
    }
event-built = { $you ->
    [name] Du bebaust { $fields }.
   *[neither] { $name } bebaut { $fields }.
    }
event-demolished = { $you ->
    [name] Du reißt ab: { $fields }.
   *[neither] { $name } reißt ab: { $fields }.
    }
event-mortgaged = { $you ->
    [name] Du beleihst { $fields }.
   *[neither] { $name } beleiht { $fields }.
    }
event-repaid = { $you ->
    [name] Du zahlst die Hypothek auf { $fields } ab.
   *[neither] { $name } zahlt die Hypothek auf { $fields } ab.
    }
event-arrested = { $you ->
    [name] Du wirst eingesperrt.
   *[neither] { $name } wird eingesperrt.
    }
event-stays = { $you ->
    [name] Kein Pasch für dich.
   *[neither] Kein Pasch für { $name }.
    }
event-bailed = { $you ->
    [name] Du zahlst { $amount } Kaution.
   *[neither] { $name } zahlt { $amount } Kaution.
    }
event-released-by-card = { $you ->
    [name] Du spielst eine Freikarte aus.
   *[neither] { $name } spielt eine Freikarte aus.
    }
event-released-by-double = { $you ->
    [name] Ein Pasch befreit dich.
   *[neither] Ein Pasch befreit { $name }.
    }
event-served = { $you ->
    [name] Du hast die Zeit abgesessen.
   *[neither] { $name } hat die Zeit abgesessen.
    }
event-offered = { $you ->
    [name] Du bietest { $other } { $gives } für { $gets }.
    [other] { $name } bietet dir { $gives } für { $gets }.
   *[neither] { $name } bietet { $other } { $gives } für { $gets }.
    }
event-traded = { $you ->
    [name] Du gibst { $other } { $gives } und erhältst { $gets }.
    [other] { $name } gibt dir { $gives } und erhält { $gets }.
   *[neither] { $name } gibt { $other } { $gives } und erhält { $gets }.
    }
event-declined = { $you ->
    [name] Du lehnst das Angebot von { $other } ab.
    [other] { $name } lehnt dein Angebot ab.
   *[neither] { $name } lehnt das Angebot von { $other } ab.
    }
event-withdrawn = { $you ->
    [name] Du ziehst dein Angebot zurück.
   *[neither] { $name } zieht das Angebot zurück.
    }
event-lapsed = { $you ->
    [name] Dein Angebot ist hinfällig.
   *[neither] Das Angebot von { $name } ist hinfällig.
    }
event-timed-out = { $you ->
    [name] Du hast nicht rechtzeitig geantwortet.
   *[neither] { $name } hat nicht rechtzeitig geantwortet.
    }
event-bankrupt = { $you ->
    [name] Du bist bankrott.
   *[neither] { $name } ist bankrott.
    }
event-left = { $you ->
    [name] Du hast den Tisch verlassen.
   *[neither] { $name } hat den Tisch verlassen.
    }
event-lost = { $you ->
    [name] Du hast die Verbindung verloren.
   *[neither] { $name } hat die Verbindung verloren.
    }
event-to-bank = Die Grundstücke fallen an die Bank.
event-to-heir = { $you ->
    [name] Alles Übrige fällt an dich.
   *[neither] Alles Übrige fällt an { $name }.
    }
event-deeds-left = Grundstücke: { $fields }.
event-tie = Gleichstand!
trade-completes = { $you ->
    [name] Das vervollständigt eine Gruppe für dich: { $fields }.
   *[neither] Das vervollständigt eine Gruppe für { $name }: { $fields }.
    }
trade-adds = { $you ->
    [name] Du legst { $things } dazu.
   *[neither] { $name } legt { $things } dazu.
    }
trade-pays-instead = { $you ->
    [name] Du zahlst { $now } statt { $before }.
   *[neither] { $name } zahlt { $now } statt { $before }.
    }
trade-repeated = Es ist dasselbe Angebot wie zuvor.
trade-keeps = { $you ->
    [name] Du behältst { $things }.
   *[neither] { $name } behält { $things }.
    }
buy-group = Du hast { $owned } von { $all } dieser Art.
buy-rival = { $name } besitzt { $owned }.
buy-completes = Damit ist deine Gruppe komplett.
buy-leaves = Nach dem Kauf bleiben dir { $amount }.
buy-raise-first = Eine Hypothek oder ein Handel kann helfen.
buy-yes = Kaufen: { $amount }
buy-no = Nicht kaufen
gulag-title = Du sitzt im Gulag
gulag-text = { $count ->
    [one] Dieser Wurf befreit dich kostenlos, egal was er zeigt. Du brauchst keine Kaution.
    *[other] Ein Pasch befreit dich. Nach { $count } weiteren Würfen bist du kostenlos frei. Miete bekommst du weiterhin.
    }
gulag-roll = Würfeln
gulag-bail = { $amount } Kaution zahlen
gulag-card = Freikarte ausspielen
debt-title = Du schuldest { $amount }
debt-line = { $amount } an { $creditor }, für { $cause }
debt-to-bank = die Bank
debt-to-pot = den Topf
debt-for-rent = die Miete von „{ $field }“
debt-for-fine = die Strafe auf { $field }
debt-for-card = eine Ereigniskarte
debt-payable = Zahle das ab, bevor dein Zug endet. Hypotheken und Abriss brächten bis zu { $amount }, und du kannst auch handeln.
debt-hopeless = Hypotheken und Abriss brächten nur { $amount }. Ein Handel könnte dich noch retten.
debt-raise = Geld beschaffen
debt-offer-deeds = Grundstücke anbieten
raise-suggest = Vorschlag
raise-short = Es fehlen noch { $amount }.
raise-how = Ein Klick reißt ein Gebäude ab oder beleiht ein leeres Grundstück.
work-level = { $level ->
    [1] Je ein Haus
    [5] Je ein Hotel
   *[other] Je { $level } Häuser
    } auf { $fields }
work-level-reached = Bis zu dieser Stufe lässt sich nichts bauen.
trade-clears-debt = Der Preis tilgt die Schuld von { $debt }.
trade-lowers-debt = Der Preis wird mit der Schuld von { $debt } verrechnet, es bleiben { $left }.
trade-send-later = Nach dem Zug senden
trade-waiting = Dein Angebot geht an { $name }, wenn dieser Zug endet.
refusal-own-turn = Du bist am Zug und kannst das Angebot sofort machen.
event-set-off = { $you ->
    [name] { $amount } werden mit deiner Schuld bei { $other } verrechnet.
    [other] { $amount } werden mit der Schuld von { $name } bei dir verrechnet.
   *[neither] { $amount } werden mit der Schuld von { $name } bei { $other } verrechnet.
    }
debt-nothing-left = Du hast nichts mehr zu beleihen oder abzureißen.
debt-give-up = Bankrott erklären
bankrupt-title = Das ist der Bankrott
bankrupt-text = Du schuldest noch { $amount }. Wenn du fortfährst, scheidest du aus.
bankrupt-avoidable = Du könntest noch genug Geld beschaffen.
bankrupt-confirm = Bankrott gehen
property-title = Grundstücksverwaltung
holdings-title = { $you ->
    [name] Dein Besitz
   *[neither] Besitz von { $name }
    }
holdings-none = Keine Grundstücke
holdings-summary = Geld { $cash }  ·  Vermögen { $worth }
work-overview = Gebäudeübersicht
work-build = Bauen
work-demolish = Abreißen
work-mortgage = Hypotheken aufnehmen
work-repay = Hypotheken abbezahlen
work-build-none = Zum Bauen brauchst du alle Straßen einer Farbe, keine davon beliehen, und die Bank muss noch ein Gebäude haben.
work-build-lacks = Neben { $owned } brauchst du { $lacking }.
work-build-unsold = { $field } (noch zu haben)
work-demolish-none = Du hast keine Gebäude.
work-mortgage-none = Du hast kein Grundstück, das unbebaut und nicht beliehen ist.
work-repay-none = Du hast keine Hypotheken.
work-costs = Kostet zusammen { $amount }, dir bleiben { $after }
work-brings = Bringt zusammen { $amount }, du hast dann { $after }
work-stock = Ein Klick ist ein Gebäude. Noch in der Bank: Häuser { $houses }, Hotels { $hotels }
work-pick = Klicke Grundstücke an, um sie zu wählen.
work-repay-first = Um in der Gruppe zu bauen, löse erst ab: { $fields }
work-stops-building = Eine Hypothek sperrt ihre Gruppe fürs Bauen: { $fields }
work-undo = Eins weniger
trade-partner = Mit wem handeln?
trade-choose-first = Wähle zuerst einen Spieler.
trade-title = Ein Angebot machen
trade-counter-title = Ein Gegenangebot machen
trade-offer-title = { $you ->
    [other] Ein Angebot von { $name } an dich
   *[neither] Ein Angebot von { $name } an { $other }
    }
trade-gives = { $you ->
    [name] Du gibst
   *[neither] { $name } gibt
    }
trade-has = bar: { $amount }
trade-money = Geld
trade-cards = Freikarten
trade-negotiate = Verhandeln
trade-decline = Ablehnen
trade-total = Insgesamt { $amount } wert
trade-worth = Dein Vermögen: jetzt { $before }, danach { $after }.
trade-leaves = Danach hast du { $amount } in bar.
trade-changed = Geändert: { $changes }
trade-not-yet = Du kannst es in deinem Zug mit Handeln abschicken.
trade-keep = Für meinen Zug merken
offer-withdraw = Zurückziehen
offer-edit = Ändern
kept-earlier = Vorhin: { $what }
kept-trade = Ein Handel
objection-too-little = „Das ist mir zu wenig.“
objection-too-dear = „Das ist mir zu teuer.“
objection-completes-group = „Damit hättest du die ganze Gruppe, und was das wert ist, kannst du nicht zahlen.“
objection-breaks-group = „Meine Gruppe reiße ich nicht auseinander.“
objection-needs-cash = „Ich brauche mein Geld für das, was noch kommt.“
objection-too-late = „So kurz vor Schluss lohnt sich das nicht mehr.“
sold-overview = Übersicht
overview-title = Wem was gehört
overview-worth = Vermögen { $amount }
overview-stock = In der Bank: Häuser { $houses }, Hotels { $hotels }
overview-help = Klick ein fremdes Grundstück an, um ein Angebot dafür zu entwerfen, auch außerhalb deines Zugs.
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
refusal-afford = { $you ->
    [name] Dir fehlen { $amount }.
   *[neither] { $name } fehlen { $amount }.
    }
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
refusal-debt-not-cleared = { $you ->
    [name] Du hast Schulden und darfst nur handeln, wenn das sie tilgt.
   *[neither] { $name } hat Schulden und darf nur handeln, wenn das sie tilgt.
    }
refusal-debt-out-of-reach = { $you ->
    [name] Nach diesem Handel könntest du deine Schulden auch mit Abriss und Hypotheken nicht tilgen.
   *[neither] Nach diesem Handel könnte { $name } die Schulden auch mit Abriss und Hypotheken nicht tilgen.
    }
refusal-older-rules = Diese Partie hat unter älteren Regeln begonnen, die das nicht kennen.
auction-title = Versteigerung
auction-price = Auktion, Listenpreis { $amount }
auction-no-bid = Noch kein Gebot
auction-best = { $you ->
    [name] Du bietest { $amount }
   *[neither] { $name } bietet { $amount }
    }
auction-bid = Bieten
auction-pass = Passen
auction-cash-only = Geboten wird bar, und du hast { $amount }.
auction-bidders = Noch dabei
hint-bid = { $name }, bieten oder passen?
idle-auction = Noch da? In { $seconds } s passt du.
event-auction = { $field } geht an das höchste Gebot.
event-unsold = Niemand bietet, also bleibt { $field } bei der Bank.
event-bid = { $you ->
    [name] Du bietest { $amount }.
   *[neither] { $name } bietet { $amount }.
    }
event-passed = { $you ->
    [name] Du passt.
   *[neither] { $name } passt.
    }
field-no-pot = Ein Platz zum Ausruhen. Dieser Tisch spielt ohne Topf.
debt-penniless = Du hast nichts mehr zu beleihen oder abzureißen. Ein Handel könnte dich noch retten.
refusal-must-bid = Erst wird versteigert.
refusal-bid-too-low = Biete mindestens { $amount }.
refusal-uneven = Die Straßen einer Farbe dürfen sich um höchstens ein Gebäude unterscheiden.
refusal-group-built-on = Reiß erst alle Gebäude dieser Farbe ab.

## Sold's rules. A line that starts with # is a caption

rules-sold = # Sold: das Ziel
    Kauf den Campus auf und treib alle anderen in den Bankrott. Wer übrig bleibt, gewinnt. Hat der Tisch ein Zuglimit, gewinnt an dessen Ende das größte Vermögen. Alle würfeln um die Reihenfolge; der höchste Wurf beginnt.
    # Ein Zug
    Wirf beide Würfel und zieh. Nach einem Pasch würfelst du noch einmal, doch der dritte in Folge bringt dich in den Gulag. Wer am Feld Sold vorbeikommt, erhält 200 €.
    Ein Feld, das noch der Bank gehört, darfst du kaufen. Auf dem Feld eines anderen zahlst du Miete, auf einer unbebauten Straße die doppelte, wenn ihm die ganze Farbe gehört.
    # Bauen
    Mit allen Straßen einer Farbe, keine davon beliehen, baust du auf jeder bis zu vier Häuser, und danach ein Hotel. Die Bank hat 32 Häuser und 12 Hotels. Ein Abriss bringt den halben Preis zurück.
    # Hypotheken
    Auf ein unbebautes Grundstück leiht dir die Bank den halben Preis. Es bringt keine Miete, bis du das und ein Zehntel mehr zurückzahlst.
    # Handeln
    In deinem Zug kannst du jedem Geld, Grundstücke und Freikarten zum Tausch anbieten. Der andere bestätigt, lehnt ab oder verhandelt. Gebäude und Hypotheken wandern mit. Ein Angebot kannst du zurückziehen, bis es beantwortet ist. Außerhalb deines Zugs entwirfst du eines in der Übersicht: Es wird vorgelegt, sobald der laufende Zug endet.
    # Der Gulag
    Zahle vor dem Wurf 50 € oder spiele eine Freikarte aus, oder wirf einen Pasch. Der dritte Wurf befreit dich ohnehin. Gefangene kassieren weiter Miete, bauen und handeln.
    @pot=true # Der Topf
    @pot=true Strafen, Kautionen und was Karten kosten, kommen in den Topf. Wer auf dem Parkplatz landet, bekommt alles.
    # Schulden
    Kannst du nicht zahlen, schuldest du den Rest, und jede Einnahme tilgt ihn. Beendest du deinen Zug mit Schulden, bist du bankrott, und dein Gläubiger erhält deinen Besitz. Mit Schulden darfst du jeden Handel eingehen, nach dem Abriss und Hypotheken sie tilgen könnten. Dein Gläubiger kann statt des Geldes Grundstücke annehmen.
    @auctions=true # Versteigerungen
    @auctions=true Ein Feld, das du nicht kaufst, geht an das höchste Gebot; wer passt, ist aus dieser Versteigerung draußen.
    @even_building=true # Gleichmäßig bauen
    @even_building=true Die Straßen einer Farbe dürfen sich um höchstens ein Gebäude unterscheiden, und keine lässt sich handeln oder beleihen, solange eine bebaut ist.
controls-sold = # Bedienung
    Die Leertaste würfelt und beendet den Zug. Jede andere Taste steht auf ihrem Knopf, und Tab wechselt zwischen den Knöpfen. Zeig auf ein Feld, um seine Karte zu sehen, und klick auf einen Spieler für seinen Besitz. Ziehen oder die Pfeiltasten drehen das Brett, Mausrad oder Bildtasten zoomen, Pos1 setzt die Ansicht zurück.

## Boards and question files

at-line = Zeile { $line }: { $cause }
error-no-set = Es gibt keinen Fragensatz { $title }. Es gibt: { $known }.
error-built-in = „{ $title }“ ist ein eingebauter Fragensatz und lässt sich weder ersetzen noch entfernen.
error-title-taken = Einen Fragensatz „{ $title }“ gibt es schon.
error-empty-set = „{ $title }“ hat noch keine spielbare Frage.
error-set-full = Ein Fragensatz kann höchstens { $most } Fragen haben.
toml-syntax = das lässt sich nicht lesen; vielleicht fehlt ein Anführungszeichen, eine Klammer, ein Komma oder ein Gleichheitszeichen
toml-number = hier gehört eine ganze Zahl hin, ohne Anführungszeichen
toml-text = hier gehört ein Text in Anführungszeichen hin
toml-list = hier gehört eine Liste in eckigen Klammern hin
toml-switch = hier gehört true oder false hin
toml-other-value = so ein Wert gehört hier nicht hin; vergleich ihn mit dem eingebauten Brett
toml-twice = diesen Eintrag gibt es zweimal
toml-unknown-word = „{ $word }“ ist hier unbekannt; es gibt { $known }
toml-unknown-key = einen Eintrag „{ $key }“ gibt es nicht; es gibt { $known }
board-missing = { $key } fehlt
board-needless = { $key } hat bei dieser Art keine Bedeutung
board-number = { $found } liegt nicht zwischen { $least } und { $most }
board-count = die Zahl der { $things } ist { $found }, muss aber { $allowed } sein
board-count-fields = Felder
board-count-turnstiles = Drehkreuze
board-count-utilities = Versorgungsbetriebe
board-count-streets = Straßen einer Gruppe
board-count-cards = Karten
board-count-first-half = Karten in der ersten Hälfte
board-count-releases = Freikarten
board-count-numbers = Werte in dieser Liste
board-count-bytes = Bytes
board-text = ein Text ist eine Zeile mit 1 bis { $most } Zeichen
board-layout = Feld { $field } hat die falsche Art: Ecken und Ereignisfelder haben feste Plätze
board-endless = eine Karte darf nicht auf ein Ereignisfeld führen
board-sound = { $file } ist ein gültiger Spielplan.
import-too-many = sie enthält mehr als { $most } Fragen; bitte aufteilen
import-unpacks = sie ist entpackt weit größer, als ein Fragensatz sein kann
import-not-text = das ist weder Text noch eine Tabelle oder ein Anki-Stapel; exportier die Fragen als CSV oder Text
import-damaged-json = diese JSON-Datei ist beschädigt; vielleicht ist ein Komma, eine Klammer oder ein Anführungszeichen zu viel oder zu wenig
import-damaged-xml = diese XML-Datei ist beschädigt oder abgeschnitten; exportier sie noch einmal
import-damaged-archive = die Datei ist beschädigt oder abgeschnitten; speicher oder lade sie noch einmal
import-damaged-workbook = die Tabelle ist beschädigt; öffne sie und speicher sie neu
import-damaged-deck = der Stapel ist beschädigt; exportier ihn noch einmal aus Anki
import-foreign-json = das ist JSON, aber ohne eine Liste von Fragen mit ihren Antworten
import-foreign-xml = das ist XML oder eine Webseite, aber kein Moodle-Test; exportier die Fragen als CSV
import-markdown = das ist Markdown, aber ohne Tabelle, Antworten mit Buchstaben, Zeilen mit F: und A: oder Karten mit ::
import-skipped-text = { $why }: „{ $text }“
quoted = „{ $text }“
separator-tab = Tabulator
doubt-separator = es ist unklar, ob { $one } oder { $other } die Spalten trennt
doubt-open-quote = ein Anführungszeichen wird geöffnet und nicht geschlossen
doubt-quoted-rows = ein Anführungszeichen verbindet mehrere Zeilen, die wie eigene Einträge aussehen
doubt-column = es ist unklar, was in Spalte { $column } steht
doubt-no-column = in der Kopfzeile ist keine Spalte als „{ $role }“ zu erkennen
doubt-key = es ist unklar, wie die richtige Option genannt wird: { $one } oder { $other }
doubt-misfits = { $count } Zeilen passen nicht zu den anderen, die erste ist Zeile { $line }
doubt-sides = { $count } Antworten sind zu lang für eine Karte und würden als Fragen passen
flag-separator = gib es mit --separator an
flag-quotes = nimm --quotes text, wenn die Zeichen zum Text gehören, sonst --quotes enclose
flag-columns = benenn jede Spalte mit --columns, etwa question,answer,wrong oder question,choice,choice,answer
flag-title = Wähl mit --title einen anderen Titel, oder überschreib den Satz samt Änderungen mit --replace.
flag-key = gib es mit --key number, letter, text oder from-zero an
flag-misfits = versuch --separator, --row-separator oder --columns, oder lass sie mit --skip-misfits weg
flag-sides = nimm --swap-sides, oder lass sie mit --skip-misfits weg
warning-header = Zeile { $line } wurde als Frage gelesen. Vielleicht ist sie eine Kopfzeile.
warning-swap = Antworten, die zum Bluffen zu lang sind und mit getauschten Seiten passen würden: { $count }.
warning-borrowed = Lange Antworten, die in einer Runde ohne Lügen neben denen anderer Karten zur Wahl stehen: { $count }.
warning-flaw = Zeile { $line } (insgesamt { $count }): { $flaw }
flaw-needs-choices = Die Frage braucht ihre Optionen, die beim Schreiben niemand sieht.
flaw-long-truth = Die Wahrheit fällt durch ihre Länge auf.
flaw-bracketed-truth = Die Wahrheit fällt durch ihre Klammern auf.
flaw-no-wrong-answers = Es fehlen falsche Antworten, mit denen Bots lügen und kleine Runden aufgefüllt werden.
role-question = Frage
role-answer = Antwort, Lösung
role-wrong = falsche Antwort
role-choice = Option
role-also = auch richtig
role-explanation = Erklärung
role-seconds = Sekunden
role-kind = Fragetyp
role-picture = Bild
role-needs-choices = braucht ihre Auswahl
role-ignored = nicht benutzt
key-by-number = Nummer
key-by-from-zero = Nummer ab 0
key-by-letter = Buchstabe
key-by-text = Text
key-by-star = Markierung
import-old-workbook = das ist eine alte xls-Tabelle oder eine mit Kennwort; bitte als xlsx oder CSV speichern
import-garbled = ihre Umlaute sind verstümmelt, wie in „{ $word }“; speichere sie aus ihrer Quelle neu, als UTF-8
import-nothing = es wurde keine brauchbare Frage gefunden
import-unshowable = Der Schrift des Fensters fehlen { $count } der Zeichen ({ $examples }), zuerst in Frage { $first }. Sie erscheinen als Kästchen.
import-done = Gespeichert als „{ $title }“: { $questions }, { $skipped } übersprungen.
question-count = { $count ->
    [one] 1 Frage
    *[other] { $count } Fragen
    }
set-built-in = eingebaut
set-removed = „{ $title }“ ist entfernt.
profile-line = Stufe { $level }, { $experience } Erfahrung
profiles-none = Hier hat noch niemand eine Runde Bluff gespielt.
boards-title = Spielpläne
boards-help = Für einen eigenen Spielplan speicherst du den eingebauten und änderst Namen, Preise und Karten im Texteditor. Wähl dann die Datei aus. Die anderen erhalten sie von selbst.
boards-built-in = Der Campus (eingebaut)
boards-new-name = Mein Spielplan
sets-title = Fragensätze für Bluff
sets-help = Schreib hier einen Fragensatz, oder bring die Datei mit, die du schon hast: CSV, Excel, LibreOffice, Markdown, Kahoot, Quizizz, Anki, Quizlet, Moodle (GIFT, Aiken, XML) oder Open Trivia DB.
shelf-file = Datei wählen
shelf-drop = Du kannst eine Datei auch in dieses Fenster ziehen.
shelf-use = Spielen
shelf-new = Neuer Fragensatz
shelf-edit = Bearbeiten
shelf-copy = Eine Kopie bearbeiten
set-new-name = Meine Fragen
shelf-export = Als Datei speichern
shelf-remove = Entfernen
shelf-not-here = Das ist ein Spielplan für Sold. Wähl ihn beim Eröffnen eines Tisches oder in der Lobby von Sold.
set-kept = „{ $title }“ liegt bei deinen Fragensätzen.
set-remove-title = Fragensatz entfernen?
set-remove-text = „{ $title }“ wird von diesem Computer gelöscht. Die Datei, aus der er stammt, bleibt.
files-open = Datei wählen
files-save = Wohin mit „{ $name }“?
files-up = Einen Ordner höher
files-none = In diesem Ordner gibt es nichts zu wählen.
files-outside = Wähl in dem Fenster, das dein System geöffnet hat. Es kann hinter diesem liegen.
files-save-here = Hier speichern
files-saved = Gespeichert als { $path }
import-title = Fragen importieren
import-name = Name des Fragensatzes
import-skipped = Übersprungen: { $count }. Im Editor zu reparieren
import-separator = Zwischen den Spalten
import-own-separator = oder eigenes
import-header = Kopfzeile
import-no-header = keine
import-header-line = Zeile { $line }
import-key = Richtige Option als
import-swap = Frage und Antwort tauschen
import-quotes = Anführungszeichen sind Text
import-doubt = Bitte prüf das Ergebnis unten: { $doubt }.
import-is-right = So stimmt es
import-skip-them = Weglassen
import-settle-first = Klär zuerst, was unklar ist.
import-is-empty = Es gibt keine spielbare Frage.
editor-title = Fragen bearbeiten
editor-search = Suchen
editor-only-remarks = Nur die mit Hinweis ({ $count })
editor-empty = Dieser Fragensatz hat keine Frage.
editor-question = Frage
editor-answer = Wahre Antwort
editor-wrong = Falsche Antworten
editor-needs-choices = Nur mit diesen Antworten spielen, ohne Bluffen
editor-needs-choices-help = Niemand schreibt dazu eine Lüge. Wahr oder falsch, „alle genannten“ und lange Antworten werden immer so gespielt.
editor-needs-choices-bound = Das bleibt an, weil sich mit diesen Antworten nicht bluffen lässt.
editor-explanation = Erklärung, erscheint mit der Wahrheit
editor-also = Andere Schreibweisen, die auch zählen
editor-seconds = Zeit zum Schreiben
editor-table-time = wie am Tisch
editor-not-played = Wird noch nicht gespielt: { $reason }.
editor-take = So stimmt es
editor-earlier = Nach oben
editor-later = Nach unten
editor-remove = Entfernen
editor-restore = Zurückholen
editor-add = Neue Frage
editor-done = Fertig
editor-status = Alles ist gespeichert. Spielbar: { $count }.
practice-open = Nicht Gewusstes üben
practice-title = Üben
practice-left = { $count ->
    [0] Nichts ist übrig. Hier sammeln sich die Fragen, die du in Bluff nicht wusstest.
    [one] 1 Frage ist übrig. Überleg dir die Antwort und sieh dann nach.
   *[other] { $count } Fragen sind übrig. Überleg dir die Antwort und sieh dann nach.
    }
practice-reveal = Antwort zeigen
practice-known = Gewusst
practice-again = Später noch mal
import-save = Speichern
import-taken-text = Du kannst beide behalten, dann bekommt der neue eine Nummer. Ersetzen löscht den alten samt deinen Änderungen.
import-keep-both = Beide behalten
import-replace = Ersetzen
import-with-choices = ohne Bluffen; falsche Antworten
import-play = Speichern und spielen
profile-level = Stufe { $level }
profile-progress = Du hast { $experience } Erfahrungspunkte, die nächste Stufe braucht { $next }. Jede Runde Bluff bringt 1, jeder Punkt ebenso.
profile-backs = Deine Kartenrückseite
reason-true-or-false = eine Wahr-oder-falsch-Frage
reason-essay = eine Freitextfrage
reason-matching = eine Zuordnungsfrage
reason-several-right = mehrere Antworten sind richtig
reason-none-right = keine Antwort ist als ganz richtig markiert
reason-range = die Antwort ist ein Bereich oder ein Muster
reason-other-kind = keine Frage mit genau einer Antwort
reason-repeated = die Frage steht schon im Satz
reason-empty-side = Frage oder Antwort ist leer
reason-long-question = die Frage hat mehr als 1.000 Zeichen
reason-long-answer = die Antwort ist zu lang: Es passen 80 Zeichen, mit falschen Antworten 300
reason-one-choice = es gibt nur eine Option
reason-other-answer = dieselbe Frage steht schon weiter oben, mit anderer Antwort
reason-needs-choices = die Frage braucht ihre Auswahl und hat keine oder zu viele
reason-formula = eine Formel lässt sich nicht als einfacher Text schreiben
reason-one-cell = die Zeile hat kein Trennzeichen
reason-continued = die Antwort scheint in der nächsten Zeile weiterzugehen
reason-needs-picture = die Frage braucht ein Bild
reason-needs-sound = die Frage braucht einen Ton oder ein Video
reason-garbled = die Umlaute oder Akzente der Antwort sind verstümmelt
reason-needs-mask = die Frage ist eine Abdeckung auf einem Bild
reason-extra-cells = mehr Zellen als Spalten; ein Text mit Trennzeichen braucht Anführungszeichen
reason-above-header = steht über der Kopfzeile
reason-other-sheet = ein weiteres Blatt ohne Kopfzeile
reason-malformed = der Eintrag ist unvollständig, oder seine Klammern passen nicht

## Duck Isle

resource-wood = Holz
resource-stone = Stein
resource-brick = Ziegel
resource-grain = Getreide
resource-duck = Enten
amount-duck = { $count ->
    [one] 1 Ente
    *[other] { $count } Enten
    }
purchase-road = Straße
purchase-settlement = Siedlung
purchase-city = Stadt
purchase-card = Entwicklung
award-longest-road = Längste Straße
award-largest-army = Größtes Heer
development-knight = Ritter
development-point = Denkmal
development-roads = Bautrupp
development-plenty = Gutes Jahr
development-monopoly = Alleinhandel
about-knight = Stiehl jemandem eine Karte. Zählt für das größte Heer.
about-knight-with-robber = Versetz den Räuber und stiehl. Zählt für das größte Heer.
about-point = Es ist einen Punkt wert.
about-roads = Bau kostenlos zwei Straßen.
about-plenty = Nimm zwei beliebige Rohstoffe von der Bank.
about-monopoly = Alle geben dir alles von einer Sorte.
isle-cards = Karten: { $count }
isle-cards-title = Entwicklungskarten
isle-ask-whom = An wen
isle-counter-title = Gegenangebot
isle-own-offer = Dein Angebot
isle-offer-title = { $name } bietet an
isle-gives = Gibt
isle-wants = Möchte
isle-withdraw = Zurückziehen
isle-trade-with = Mit { $name } tauschen
isle-answer-none = überlegt …
isle-answer-yes = ist einverstanden
isle-answer-no = lehnt ab
isle-answer-counter = gibt { $gives } für { $gets }
isle-answer-gives = gibt
isle-answer-for = für
isle-cannot-pay = Das hast du nicht: Absage in { $seconds } s
isle-play-later = Im nächsten Zug
isle-city-doubles = Stadt: bringt das doppelt
isle-in-interlude = Zwischen den Zügen: { $what }
isle-robber-blocks = Er sperrt { $names }.
isle-hint-no-taker = Niemand will diesen Tausch
isle-hint-free-roads = { $name }, wähl eine Kante. Kostenlose Straßen: { $count }
isle-play = Ausspielen
isle-pond = Teich
isle-pond-title = Dein Teich
isle-pond-text = Enten im Teich kann niemand stehlen, du kannst sie aber nicht mehr ausgeben. Jetzt im Teich: { $count }. Mit { $goal } in Teich und Hand zusammen gewinnst du.
isle-pond-confirm = Schwimmen lassen
isle-uncover = Meine Karten zeigen
isle-cover-roll = Würfle vor aller Augen. Willst du vorher eine Karte spielen, deck deine Hand auf, während die anderen wegschauen.
isle-turn-end = Zug beenden
isle-done = Fertig gebaut
isle-undo = Rückgängig
isle-wish = Zwischendurch bauen
isle-step-pond = Enten im Teich
isle-step-bank = Tausch mit der Bank
isle-ballot-title = Gefällt dir die Insel?
isle-ballot-text = Würfle, um sie zu behalten, oder wünsch dir eine andere. Die Mehrheit entscheidet, Bots enthalten sich.
isle-ballot-against = Für eine andere: { $names }
isle-redraw = Andere Insel
isle-knight-text = Klick das neue Feld des Räubers. Bis dahin sieht niemand deinen Ritter.
isle-desert = die Wüste
isle-yield = Karten in 36 Würfen: { $count }
isle-harbour = Hafen: 2:1 für { $resource }
isle-harbour-any = Hafen: 3:1 für alles
isle-bank-has = Die Bank hat { $cards }.
isle-award-from = ab { $count }
isle-award-held = { $you ->
    [name] { $award }: Du hast die 2 Punkte.
   *[neither] { $award }: { $name } hat die 2 Punkte.
    }
isle-duck-warning = { $name } hat { $ducks } von { $goal } Enten!
isle-duck-warning-doubt = { $name } hat mindestens { $ducks } von { $goal } Enten!
isle-duck-doubt = Das + heißt mindestens: Nicht alle haben gesehen, was gestohlen wurde.
isle-figures = Punkte: { $points }
    Enten: { $ducks }, davon { $pond } im Teich
    Rohstoffkarten: { $hand }
    Entwicklungskarten: { $held }
    Längste Straße: { $road }
    Ausgespielte Ritter: { $army }
isle-goals = { $points } Punkte oder { $ducks } Enten gewinnen.
isle-left = noch { $count }
isle-with-bank = Bank
isle-with-players = Spieler
isle-you-give = Du gibst
isle-you-get = Du bekommst
isle-send-offer = Anbieten
isle-accept = Annehmen
isle-discard-title = Der Räuber kommt
isle-discard-text = Du hast mehr als 7 Karten. Klick die { $count } an, die du abgibst.
isle-discard = { $picked } von { $due } abgeben
isle-victim-title = Wen bestehlen?
isle-victim = { $count ->
    [one] { $name }: 1 Karte
    *[other] { $name }: { $count } Karten
    }
isle-hint-map = Land in Sicht!
isle-hint-settle = { $name }, wähl eine Ecke zum Siedeln
isle-hint-road = { $name }, wähl eine Kante für die Straße
isle-hint-robber = { $name }, wähl das neue Feld des Räubers
isle-hint-discard = { $names } { $count ->
    [one] muss
   *[other] müssen
    } Karten abgeben
isle-call-discard = { $name }, gib { $count } Karten ab
isle-call-choose = { $name }, mit wem tauschst du?
isle-call-interlude = { $name }, du darfst zwischen den Zügen bauen
isle-hint-end = { $name }: bauen, handeln oder Zug beenden
isle-hint-choose = { $name } wählt unter den Antworten
isle-hint-answers = Antwort steht aus: { $names }
isle-hint-interlude = { $name } darf zwischen den Zügen bauen
isle-notice-blocked = Gesperrt!
isle-notice-took = Reiche Beute
isle-notice-stolen = Gestohlen!
isle-notice-won = Sieg!
isle-rolled = { $you ->
    [name] Du würfelst { $sum } ({ $first } und { $second }).
   *[neither] { $name } würfelt { $sum } ({ $first } und { $second }).
    }
isle-gets = { $you ->
    [name] Du erhältst { $cards }.
   *[neither] { $name } erhält { $cards }.
    }
isle-blocked = { $you ->
    [name] Der Räuber bringt dich um { $cards }.
   *[neither] Der Räuber bringt { $name } um { $cards }.
    }
isle-surrendered = { $you ->
    [name] Du gibst { $other } { $cards }.
    [other] { $name } gibt dir { $cards }.
   *[neither] { $name } gibt { $other } { $cards }.
    }
isle-loss = { $name } hat dir { $cards } abgenommen.
isle-settled = { $you ->
    [name] Du gründest eine Siedlung.
   *[neither] { $name } gründet eine Siedlung.
    }
isle-built-city = { $you ->
    [name] Du baust eine Stadt.
   *[neither] { $name } baut eine Stadt.
    }
isle-built-road = { $you ->
    [name] Du baust eine Straße.
   *[neither] { $name } baut eine Straße.
    }
isle-bought-card = { $name } kauft eine Entwicklungskarte.
isle-drew = Du ziehst: { $card }.
isle-played = { $you ->
    [name] Du spielst eine Karte: { $card }.
   *[neither] { $name } spielt eine Karte: { $card }.
    }
isle-discarded = { $you ->
    [name] Du gibst { $cards } ab.
   *[neither] { $name } gibt { $cards } ab.
    }
isle-moved-robber = { $you ->
    [name] Du versetzt den Räuber: { $tile }.
   *[neither] { $name } versetzt den Räuber: { $tile }.
    }
isle-a-card = eine Karte
isle-stole = { $you ->
    [name] Du stiehlst { $other } { $cards }.
    [other] { $name } stiehlt dir { $cards }.
   *[neither] { $name } stiehlt { $other } { $cards }.
    }
isle-banked = { $you ->
    [name] Du gibst der Bank { $gives } für { $gets }.
   *[neither] { $name } gibt der Bank { $gives } für { $gets }.
    }
isle-ponded = { $you ->
    [name] Du setzt { $cards } in den Teich.
   *[neither] { $name } setzt { $cards } in den Teich.
    }
isle-offered = { $you ->
    [name] Du bietest { $gives } für { $gets }.
   *[neither] { $name } bietet { $gives } für { $gets }.
    }
isle-agreed = { $you ->
    [name] Du wärst einverstanden.
   *[neither] { $name } wäre einverstanden.
    }
isle-countered = { $you ->
    [name] Du gäbst { $gives } für { $gets }.
   *[neither] { $name } gäbe { $gives } für { $gets }.
    }
isle-declined = { $you ->
    [name] Du lehnst ab.
   *[neither] { $name } lehnt ab.
    }
isle-any-cards = irgendeine Karte
isle-talks-yes = Ja: { $names }.
isle-talks-no = Nein: { $names }.
isle-talks-withdrawn = Zurückgezogen.
isle-no-taker = Niemand will tauschen.
isle-open-side = Die leere Seite schlagen die anderen vor.
isle-name-cards = Karten vorschlagen
isle-decline-turn = Alle in diesem Zug ablehnen
isle-decline-bot = Keine Angebote von { $name }
isle-hear-bots = { $names } wieder anhören
isle-hear-bots-tip = Du lehnst alle Angebote von { $names } ab.
isle-cover-agree = Einverstanden
isle-cover-lacking = Diese Karten hast du nicht.
isle-hide-hand = Karten verdecken
isle-hands-title = Alle Karten
isle-undid = { $you ->
    [name] Du nimmst zurück: { $step }.
   *[neither] { $name } nimmt zurück: { $step }.
    }
isle-asks-redraw = { $you ->
    [name] Du wünschst dir eine andere Insel.
   *[neither] { $name } wünscht sich eine andere Insel.
    }
isle-awarded = { $you ->
    [name] { $award }: Die 2 Punkte gehen an dich.
   *[neither] { $award }: Die 2 Punkte gehen an { $name }.
    }
isle-award-lost = { $award }: noch nicht vergeben.
isle-won-points = { $you ->
    [name] Du hast die Punkte und damit die Insel.
   *[neither] { $name } hat die Punkte und damit die Insel.
    }
isle-won-ducks = { $you ->
    [name] Du hast alle Enten beisammen.
   *[neither] { $name } hat alle Enten beisammen.
    }
isle-won-alone = { $you ->
    [name] Nur du bist noch auf der Insel.
   *[neither] Nur { $name } ist noch auf der Insel.
    }
isle-won-leading = { $you ->
    [name] Du liegst am vereinbarten Ende vorn und gewinnst.
   *[neither] { $name } liegt am vereinbarten Ende vorn und gewinnt.
    }
isle-won-with = { $points }: { $parts }.
isle-won-settlements = { $count ->
    [one] 1 Siedlung
   *[other] { $count } Siedlungen
    }
isle-won-cities = { $count ->
    [one] 1 Stadt
   *[other] { $count } Städte
    }
isle-won-monuments = { $count ->
    [one] 1 Denkmal
   *[other] { $count } Denkmäler
    }
isle-rounds-left = { $count ->
    [one] letzte Runde
   *[other] noch { $count } Runden
    }
refusal-discard-first = Erst werden Karten abgegeben.
refusal-place-first = Klick erst einen hellen Platz auf der Insel an.
refusal-lacking = Dir fehlt: { $cards }.
refusal-no-piece = Davon hast du keine Figur mehr.
refusal-no-place = Dafür gibt es keinen Platz.
refusal-deck-empty = Die Entwicklungskarten sind ausverkauft.
refusal-no-such-card = Du hast keine Entwicklungskarte.
refusal-card-is-new = Eine Karte darf nicht in dem Zug gespielt werden, in dem sie gekauft wurde.
refusal-one-card = Du hast in diesem Zug schon eine Karte gespielt.
refusal-counts-by-itself = Sie zählt schon und bleibt geheim.
refusal-bank-lacks = Die Bank hat nichts mehr davon.
refusal-exactly = Wähl genau { $count }.
refusal-robber-must-move = Der Räuber muss weiterziehen.
refusal-friendly-robber = Der Räuber verschont alle mit höchstens 2 Punkten.
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen. Nach einem Wurf, einer Karte oder einer Antwort gilt, was davor war.
refusal-too-many-changes = Du hast dich in diesem Zug oft genug umentschieden.
refusal-only-building = Zwischen den Zügen darfst du nur bauen und kaufen.
refusal-not-in-rules = Das gibt es in den Regeln dieser Partie nicht.
refusal-offer-open = Ein Angebot ist noch offen.
refusal-both-sides = Wähl, was du gibst und was du bekommst.
refusal-pick-cards = Wähle zuerst die Karten.
refusal-same-kind = Eine Sorte kann nicht auf beiden Seiten stehen.
refusal-no-trades = Dieser Tisch spielt ohne Handel untereinander.
refusal-not-in-this-phase = Das geht in diesem Teil der Runde nicht.
refusal-answer-length = Eine Antwort hat 1 bis { $most } Zeichen.
refusal-no-such-choice = So eine Karte oder so ein Antrag steht nicht zur Wahl.
rules-settlers = # Enteninsel: das Ziel
    Wer im eigenen Zug zuerst die Punkte (meist 10) oder die Enten (meist 30) hat, die der Tisch verlangt, gewinnt. Eine Siedlung zählt 1 Punkt, eine Stadt 2. Die längste Straße (ab 5 Stücken) und das größte Heer (ab 3 Rittern) zählen je 2; wer sie will, muss den Inhaber übertreffen.
    # Der Anfang
    Alle setzen eine Siedlung und eine Straße, der Letzte zuerst. Die Siedlung bringt eine Karte für jedes Feld, an dem sie liegt.
    # Ein Zug
    Würfle. Jedes Feld mit dieser Zahl gibt jeder Siedlung an seinen Ecken 1 Karte und jeder Stadt 2. Die Punkte unter einer Zahl zeigen, wie oft sie fällt. Danach baust, handelst und spielst du Karten, so oft du willst.
    @rules=original Ohne Räuber bringt die 7 Ertrag wie jede Zahl, und du darfst beliebig viele Karten halten.
    # Bauen
    Eine Straße kostet Holz und Ziegel, eine Siedlung dazu Getreide und eine Ente, eine Stadt 2 Getreide und 3 Stein.
    Eine Straße schließt an deine Straße oder dein Gebäude an und führt nicht durch fremde Gebäude. Eine Siedlung braucht deine Straße und freie Nachbarecken. Eine Stadt ersetzt eine Siedlung. Du hast 15 Straßen, 5 Siedlungen und 4 Städte.
    # Handeln
    Die Bank gibt 1 Karte für 4 einer Sorte. Wenn der Tisch es erlaubt, kannst du den anderen ein Angebot machen. Sie stimmen zu, lehnen ab oder nennen eigene Bedingungen, und du wählst eine Antwort oder ziehst zurück. Lässt du eine Seite leer, schlagen die anderen dafür Karten vor.
    # Zurücknehmen
    Rückgängig nimmt Bauten, Tausch mit der Bank und Enten im Teich zurück, bis zum letzten Wurf, zur letzten Karte oder zur letzten Antwort eines anderen.
    # Zu fünft und zu sechst
    Die Insel ist größer, und es gibt mehr Karten. Wer in der Partie „Zwischendurch bauen“ einschaltet, darf nach jedem Zug bauen und kaufen, aber nicht handeln.
    @friendly_robber=true # Der milde Räuber
    @friendly_robber=true Wer höchstens 2 Punkte hat, wird weder gesperrt noch bestohlen.
    @balanced_dice=true # Ausgeglichene Würfel
    @balanced_dice=true Die Würfe kommen aus einem gemischten Stapel aller 36 Möglichkeiten.
    # Entwicklungskarten
    Eine kostet Getreide, Stein und eine Ente. Die meisten sind Ritter, die stehlen; die anderen bringen einen Punkt, zwei Straßen, zwei Karten von der Bank oder alle Karten einer Sorte.
    Du darfst eine je Zug spielen, auch vor dem Würfeln, aber nicht im Zug des Kaufs. Ein ausgespieltes Denkmal ist ein Punkt und zählt nicht als Karte des Zuges.
    # Enten
    Enten auf der Hand und im Teich zählen zusammen. Die im Teich kann niemand stehlen, du kannst sie aber auch nicht ausgeben.
    @rules=classic # Mit Räuber
    @rules=classic Hier beginnen alle mit zwei Siedlungen, von denen die zweite Karten bringt. Bei einer 7 gibt die Hälfte ab, wer mehr als 7 Karten hat. Dann zieht der Räuber, sperrt sein Feld und bestiehlt einen Anlieger; auch ein Ritter versetzt ihn. Häfen tauschen 3:1 oder 2:1, die Bank hat nur 19 Karten je Sorte (zu fünft und zu sechst 24), und Denkmäler zählen sofort.
controls-settlers = # Bedienung
    Was du dir leisten kannst, leuchtet auf der Insel, und ein Klick baut es. Die Leertaste würfelt und beendet den Zug, B führt zu den hellen Plätzen, die Pfeile gehen weiter, und Enter baut. Ziehen dreht die Insel, das Mausrad zoomt, Pos1 setzt die Ansicht zurück.

## Bluff

bluff-round = Runde { $number } von { $rounds }
bluff-gains = { $you ->
    [name] Du erhältst { $points }.
   *[neither] { $name } erhält { $points }.
    }
bluff-uncover = Ich bin's
bluff-write = { $name }, tipp eine falsche Antwort, die richtig klingt
bluff-pick = { $name }, welche Karte ist die Wahrheit?
bluff-propose = { $name }: Ist noch eine Karte wahr, oder meinen zwei dasselbe? Dann klick sie an.
bluff-propose-choice = { $name }: Ist noch eine Antwort richtig? Dann klicke sie an.
bluff-seen-truth = { $name }, mach weiter, wenn du die Lösung gesehen hast.
bluff-propose-chosen = { $name }, darüber stimmt ihr ab.
bluff-vote = { $name }, hak an, wofür du stimmst.
bluff-hand-in = Abgeben
bluff-no-idea = Nichts schreiben
bluff-borrow = Lüge leihen (½ Punkte)
bluff-is-truth = Psst: Das ist die Wahrheit. Behalt sie für dich und schreib stattdessen eine Lüge.
bluff-double = Die letzte Runde zählt doppelt!
bluff-go-on = Alles in Ordnung
bluff-true = Antrag: Sie ist auch wahr
bluff-same = Antrag: Sie meinen dasselbe
bluff-ballot = Anträge. Über die Wahrheit der eigenen Karte stimmt niemand ab
bluff-ballot-choices = Anträge
bluff-waiting = Warten auf { $count } Spieler
bluff-waiting-votes = Warten auf die Stimmen
bluff-pick-unseen = { $name }, tipp die Zahl der wahren Karte. Niemand sieht sie.
bluff-picked-unseen = { $name }, du hast gewählt. Gib ab, oder tipp eine andere Zahl.
bluff-found = Die Wahrheit gefunden: { $found } von { $all }.
bluff-carried = Angenommen: { $claim }
bluff-yours = deine
bluff-truth = die Wahrheit
bluff-picks = { $count }× gewählt
claim-truth = „{ $answer }“ ist auch wahr.
claim-same = „{ $one }“ und „{ $other }“ meinen dasselbe.
afterword-missed = Nicht gewusst
afterword-answer = Richtig: { $answer }
afterword-known = Gewusst
afterword-nobody = Wusste niemand
afterword-somebody = Wusste jemand
afterword-keep = Fragensatz behalten
afterword-keep-played = Diese Fragen behalten
afterword-save = Ergebnisse als CSV speichern
afterword-file = Ergebnisse { $title }
rules-bluff = # Bluff: das Ziel
    Jede Runde stellt eine Frage. Punkte gibt es, wenn du die wahre Antwort findest und wenn andere auf deine falsche hereinfallen. Die meisten Punkte gewinnen.
    # Schreiben
    Alle schreiben eine falsche Antwort, die richtig klingt. Antworten, die sich nur in Großschreibung, Leerzeichen, Akzenten oder einem Artikel davor unterscheiden, teilen sich eine Karte. Gibst du die Wahrheit ab, erfährst du das und darfst neu schreiben. Fällt dir nichts ein, leih dir eine Lüge für die halben Punkte. Kein Computer sieht eine fremde Antwort, bevor alle abgegeben sind.
    # Wählen
    Die Karten werden mit der Wahrheit ausgelegt, bei weniger als vier auch mit vorbereiteten Lügen. Wähl die, der du glaubst. Wer was gewählt hat, bleibt geheim. Manche Fragen, etwa wahr oder falsch, bringen ihre Auswahl mit: Dann schreibt niemand, und du wählst nur.
    # Anträge und Abstimmung
    Ist die Wahrheit gezeigt, darf jeder beantragen, dass eine weitere Karte wahr ist oder zwei dasselbe meinen. Mehr als die Hälfte muss zustimmen, Schweigen ist ein Nein. Über die Wahrheit der eigenen Karte stimmt niemand ab.
    # Punkte
    Die Wahrheit zu wählen bringt 2 Punkte. Deine Lüge bringt 1 Punkt für jeden anderen, der sie oder eine gleichbedeutende Karte gewählt hat. Eine Karte, die sich als wahr erweist, täuscht niemanden, und wer sie gewählt hat, bekommt 2.
    # Danach
    Geh die Fragen durch, die du nicht wusstest, behalte die gespielten oder speichere die Ergebnisse. Jede Runde und jeder Punkt bringt Erfahrung, und höhere Stufen schalten im Profil Kartenrückseiten frei.
controls-bluff = # Bedienung
    Tippen und Enter drücken. Eine Karte wählst du per Klick oder mit ihrer Ziffer. Was du getippt oder gewählt hast, wird von selbst abgegeben, wenn die Zeit abläuft.

## Magic Adventure

magic-new = Neues Spiel starten
magic-resume = Spiel fortsetzen
magic-load = Spiel laden
magic-save = Spiel speichern
magic-delete = Spiel löschen
magic-venture = Abenteuer starten
magic-learn = Neuen Zauber lernen
magic-improve = Zauber verbessern
magic-stats = Werte anzeigen
magic-rest = Ausruhen
magic-back = Zurück zum Hauptmenü
magic-yes = Ja
magic-no = Nein
magic-hint = Bitte tipp eine dieser Zahlen und drück Enter: { $numbers }.
magic-unsaved = Das laufende Spiel ist nicht gespeichert und ginge verloren. Trotzdem weiter?
magic-overwrite = Das würde den Spielstand von { $name } ersetzen. Trotzdem speichern?
magic-overwrite-unreadable = Es gibt einen Spielstand, der sich nicht lesen lässt ({ $cause }). Ersetzen?
magic-unreadable = Der Spielstand lässt sich nicht laden und bleibt, wie er ist: { $cause }
magic-implausible = er ist beschädigt: Einen solchen Magier kann es nicht geben
magic-saved = Das Spiel ist gespeichert.
magic-really-delete = Den Spielstand endgültig löschen?
magic-deleted = Der Spielstand ist gelöscht.
magic-farewell = „Mach die Tür hinter dir zu. Die Eule erkältet sich.“
magic-welcome-back = „Ah, { $name }. Dein Tee ist kalt geworden.“
magic-opening = Am Ende eines schlammigen Weges steht ein Turm, der sich jedes Jahr ein wenig mehr neigt. Bevor du klopfen kannst, öffnet Meister Quendel, sehr alt und mit nur einem Pantoffel.
magic-ask-name = „Du bist spät. Ich hatte dich für Dienstag vorhergesehen. Wie heißt du?“
magic-bad-name = Ein Name hat 1 bis { $most } druckbare Zeichen.
magic-greeting = „{ $name }. Das macht sich gut auf der Tür eines Großmeisters, oder auf einem kleinen Grabstein. Lern fünf Zauber und meistere alle, dann wird es die Tür.“
magic-first-spell = Welchen Zauber soll er dich zuerst lehren?
magic-advice = „Üb, bevor du hinausgehst. Und merk dir: Wasser löscht Feuer, Feuer frisst Pflanzen, Wurzeln erden den Sturm, und der Sturm schlägt ins Wasser. Wofür du reif bist, markiere ich mit einem Stern.“
magic-summary = { $name }: Stufe { $level }, { $experience } Erfahrung, { $life } Leben
magic-life = { $life } Leben
magic-spell-values = { $damage } Schaden, trifft zu { $chance } %
magic-spell-level = Stufe { $level } von { $most }, jetzt { $damage } Schaden
magic-cast = Welchen Zauber wirkst du?
magic-monster = { $name } ({ $element }): Stufe { $level }, Angriff { $attack }, trifft zu { $chance } %.
magic-missed = { $spell } geht daneben und erschreckt einen Busch.
magic-hit = { $damage } Schaden ({ $potency }).
magic-dodged = { $name } schlägt zurück und verfehlt dich.
magic-struck = { $name } schlägt zurück. Du verlierst { $damage } Leben.
magic-slew = { $name } fällt. Du erhältst { $experience } Erfahrung.
magic-fell = Dein Leben ist aufgebraucht. In der Ferne seufzt Meister Quendel und bestellt einen kleinen Grabstein. Das Spiel ist verloren.
magic-learned = Der Meister pustet den Staub von einer Seite. Du hast { $spell } gelernt.
magic-improved = { $spell } steigt auf Stufe { $level } und macht jetzt { $damage } Schaden.
magic-mastered = Du hast { $spell } gemeistert. Der Meister nickt beinahe.
magic-late = Richtig, aber zu langsam: Die Magie ist davongeschlendert. Geübt wird erst wieder nach einem Abenteuer.
magic-wrong = Das war falsch, und die Teekanne ist jetzt eine Kröte. Geübt wird erst wieder nach einem Abenteuer.
magic-rested = Du döst am Ofen und vergisst ein wenig: { $life } Leben gewonnen, 1 Erfahrung verloren.
magic-level-up = Du hast Stufe { $level } erreicht!
magic-level-down = Du fällst auf Stufe { $level } zurück.
magic-grandmaster = Fünf Zauber, und alle gemeistert. Meister Quendel sieht dich lange an. Dann holt er seinen zweiten Pantoffel, gibt dir den Schlüssel zum Turm und geht angeln.
    Du bist Großmeister. Du hast gewonnen!
magic-level-too-low = „Noch nicht. Der nächste Zauber braucht Stufe { $level }, also { $experience } Erfahrung.“
magic-head-is-full = „Mehr als fünf Zauber passen in keinen Kopf. Ich habe es einmal mit sechs versucht und die Donnerstage verloren.“
magic-all-mastered = „Was du kennst, hast du gemeistert. Lern einen neuen Zauber.“
magic-exhausted = „Genug für jetzt. Geh erst auf ein Abenteuer, ich kümmere mich um den Schaden.“
magic-no-experience = „Ausruhen? Wovon? Eine Rast kostet 1 Erfahrung, und du hast keine.“
magic-not-now = „Nicht jetzt.“
drill-which = Wie willst du üben?
drill-incantation = Zauberspruch: genau und schnell abtippen
drill-cauldron = Kessel: die Tropfen mitzählen
drill-runes = Runenpfad: den Schritten im Kopf folgen
drill-relaxed-off = Einstellung: gemütliche Uhr, doppelte Zeit (jetzt aus)
drill-relaxed-on = Einstellung: gemütliche Uhr, doppelte Zeit (jetzt an)
drill-incantation-brief = „Tipp dies Buchstabe für Buchstabe ab und drück Enter:“ { $words }
drill-cauldron-brief = „Der Kessel ist leer. Folge dem Rezept von oben und tipp, wie viele Tropfen am Ende darin sind.“
drill-runes-brief = „Beginn auf der Rune in der Mitte, geh die Schritte im Kopf und tipp die Rune, auf der du ankommst.“
drill-ready = Du hast { $seconds } Sekunden. Drück Enter, wenn du bereit bist.
drill-result = Die Antwort war „{ $solution }“, und du hast { $seconds } Sekunden gebraucht.
drill-liquids = Mondtau,Nesseltee,Eulentränen,alten Regen,Krötenmilch,Tinte,Essig
drill-add = gib { $liquid } hinzu
drill-spill = die Katze kostet
drill-double = es schäumt auf
step-up = hoch
step-down = runter
step-left = links
step-right = rechts
element-plain = schlicht
element-fire = Feuer
element-water = Wasser
element-plant = Pflanze
element-storm = Sturm
potency-half = halbe Wirkung
potency-normal = normale Wirkung
potency-double = doppelte Wirkung
spell-ember = Glut
spell-torrent = Sturzbach
spell-bramble = Dornicht
spell-bolt = Blitz
spell-anvil = Amboss
spell-comet = Komet
spell-drizzle = Niesel
casting-ember = Funken springen aus deinem Ärmel.
casting-torrent = Ein Fluss trifft ein, samt Fischen.
casting-bramble = Dornen schießen empor und halten fest.
casting-bolt = Der Himmel räuspert sich und schlägt ein.
casting-anvil = Ein Schatten wächst am Boden. Klonk.
casting-comet = Ausnahmsweise landet der Komet, wohin du zeigst.
casting-drizzle = Feiner Regen kriecht in jede Ritze.
monster-goblin = Der Zollkobold
monster-troll = Der Kellertroll
monster-salamander = Der Ofensalamander
monster-dragon = Der junge Drache
monster-newt = Der Grabenmolch
monster-kelpie = Das Teichpferd
monster-turnip = Die zornige Rübe
monster-willow = Die wandernde Weide
monster-gust = Der Hutdieb
monster-raven = Der Donnerrabe
meeting-goblin = Ein Kobold verlangt Zoll für eine Brücke, die er erst noch bauen will.
meeting-troll = Ein Troll hat die Marmelade des Dorfes gegessen und sieht sich nach dem Brot um.
meeting-salamander = Der Ofen des Bäckers ist aufgestanden und faucht dich an.
meeting-dragon = Ein Drache bewacht einen Hort aus drei Löffeln und nimmt das sehr ernst.
meeting-newt = Etwas steigt aus dem Graben und hört lange nicht damit auf.
meeting-kelpie = Ein triefendes Pferd bietet dir einen Ritt an. Es hat zu viele Zähne.
meeting-turnip = Eine Rübe hat von der Suppe erfahren.
meeting-willow = Diese Weide stand eben noch auf der anderen Seite des Weges.
meeting-gust = Ein Wirbelwind mit elf Hüten hat deinen entdeckt.
meeting-raven = Ein Rabe landet vor dir, und über ihm hält seine eigene kleine Gewitterwolke.

## Handys und Kurse

start-present = Im Kurs spielen
setting-presented = Mit Spielleitung
help-presented = Keine Uhr und keine Abstimmung: Der erste Platz entscheidet und sagt, wann es weitergeht.
phones-play = Mit Handys spielen
phones-count = Handys: { $count }
phones-stop = Handys abschalten
phones-scan = Scannen oder den Link eintippen. Das Handy muss im selben WLAN sein.
phones-other-address = Andere Adresse
phones-trouble = Die Seite geht nicht auf? Vielleicht trennt dieses WLAN die Geräte: Dann hilft ein Hotspot für alle. Oder die Firewall blockiert das Programm.
phones-no-network = Dieser Computer ist in keinem Netz. Geh ins WLAN oder öffne einen Hotspot.
phones-offline = Mit --offline können Handys nur mitspielen, wenn --phones eine Adresse nennt.
phones-cannot-listen = Die Seite für Handys lässt sich unter { $address } nicht anbieten: { $cause }
phones-none = Noch ist niemand da.
phones-table-full = Der Tisch ist voll. Nimm in der Lobby einen Bot weg oder füge einen Platz hinzu, damit ein weiteres Handy dazukommen kann.
phones-remove = Dieses Handy entfernen
phones-remove-name = Namen entfernen
phones-seat-help = Entfernst du jetzt ein Handy, wird sein Platz an diesem Bildschirm gespielt.
phones-own-seat-help = Alle sehen diesen Bildschirm. Wenn auch du am Handy spielst, gib den Platz am Laptop auf. Dann wird er zum Spielbrett für alle.
phones-silent = Das Handy von { $names } antwortet nicht.
phones-stand-in = Solange spielt ein Bot
phones-agree-for-all = Für alle hier zustimmen
room-vote-off = Nicht alle waren dafür. Die Partie geht also weiter.
room-tally = Dafür: { $agreed }. Die Antwort fehlt noch von: { $undecided }.
room-seat-waiting = Am Laptop von { $names } muss noch jemand zustimmen.
room-waiting-for-computer = Der Tisch wartet auf den Laptop von { $names }.
room-you-are-out = Du bist ausgeschieden und kannst weiter zuschauen.
room-you-owe = Du schuldest { $debts }.
room-turn-limit = Zuglimit: { $turns }
room-build = Bauen für { $amount }
room-demolish = Abreißen für { $amount }
room-demolish-warning = Ein Abriss auf { $field } bringt nur den halben Preis zurück.
room-mortgage = Hypothek über { $amount }
room-repay = Ablösen für { $amount }
room-hotel-on-each = Überall bis zum Hotel bauen: { $amount }
room-houses-on-each = Überall bis zu { $count ->
    [one] einem Haus
   *[other] { $count } Häusern
    } bauen: { $amount }
room-raise = { $amount } beschaffen
room-raise-demolish = Auf { $field } { $count ->
    [one] wird ein Gebäude
   *[other] werden { $count } Gebäude
    } abgerissen.
room-raise-mortgage = Eine Hypothek kommt auf: { $fields }.
room-raise-yourself = Unter „Besitz“ kannst du selbst wählen.
room-buy-card = Karte kaufen
room-buy-card-warning = Eine Entwicklungskarte kostet { $cards } und lässt sich nicht zurückgeben.
room-build-road = Straße bauen
room-build-settlement = Siedlung bauen
room-build-city = Stadt bauen
room-move-robber = Räuber hierher
room-blocks-nobody = Er blockiert niemanden.
room-steal-from = { $name } bestehlen ({ $count ->
    [one] 1 Karte
   *[other] { $count } Karten
    })
room-take-all = Nehmen: { $resource }
room-fill-pond = { $ducks } in meinen Teich
room-wish-on = Zwischen den Zügen bauen
room-wish-off = Nicht mehr zwischen den Zügen bauen
phones-restore = Dieses Handy wieder zulassen
phones-keep-out = Auch für spätere Partien sperren
phones-go-on = Weiter
phones-knock = { $name } ist in einem anderen Browser zurück und bittet um Platz und Ergebnisse.
phones-knock-screen = { $name } möchte am Handy spielen und nicht mehr an diesem Bildschirm.
phones-only-board = Am Laptop spielt niemand
phones-is-board = Dieser Laptop ist das Spielbrett für alle. Geh zurück und starte, sobald alle da sind.
phones-only-board-first = Zuerst muss ein Handy dazukommen.
comeback-yes = Platz geben
comeback-no = Ablehnen
standing-playing = spielt
standing-sitting-out = setzt aus
standing-left = ist gegangen
standing-removed = entfernt
standing-kept-out = gesperrt
lobby-by-phone = am Handy
lobby-leave-title = Den Tisch verlassen?
lobby-leave-phones = Die Handys an diesem Laptop verlassen ihn auch und müssen zum Weiterspielen einen neuen Code scannen.
class-title = Bluff mit einem Kurs
class-team = Team { $colour }
class-nameless = Gast { $number }
class-joined = { $count } dabei
class-students = Teilnehmende: { $count }
class-names-show = Namen allen zeigen
class-remote = Vom Handy leiten
class-remote-help = Scann das mit deinem eigenen Handy. Der Link gilt einmal und nur, solange er hier steht. Dein Handy hat dann die Lügen, die Namen und alle Knöpfe.
class-remote-taken = Ein Handy leitet den Kurs. Wenn es nicht deines ist, nimm die Leitung zurück.
class-remote-end = Leitung zurücknehmen
class-end = Kurs beenden
class-end-text = Du bekommst das Ergebnis und den Bericht. Die offene Frage zählt nur, wenn sie schon aufgelöst ist.
class-students-help = Der Beamer zeigt auch diese Liste. Ungesehen prüfst du die Namen, wenn du den Kurs vom Handy leitest.
class-teams = Teams
class-teams-auto = nach Kursgröße
class-alone = Alle spielen für sich. Ab 9 gibt es Teams.
class-in-teams = Der Kurs spielt in { $count } Teams.
class-choose = Teams selbst wählen
class-choose-help = Sonst werden sie gleichmäßig ausgelost.
class-check = Lügen vorher prüfen
class-check-help = Die Karten warten, bis du sie angesehen hast.
class-by-student = Bericht mit Namen
class-by-student-help = Jedes Handy sagt das vor dem Beitritt. Wer schon dabei ist, wird noch einmal gefragt.
class-rejoin-text = Wer schon dabei ist, muss dem zustimmen. Die Handys bitten deshalb, noch einmal beizutreten.
class-too-few = Mindestens zwei Handys müssen beitreten.
class-write = Erfindet eine falsche Antwort, die richtig klingt.
class-answered = { $count } von { $all } haben geantwortet
class-checking = Die Lügen werden geprüft.
class-rule-help = Ist noch eine Karte wahr, oder meinen zwei dasselbe? Klick sie an.
class-paused = Pause
class-pause = Pause
class-resume = Weiter
class-add-time = +30 s
class-lies = Lügen
class-lies-title = Die Lügen, die auf den Tisch kämen
class-lies-help = Für eine entfernte Lüge rückt die nächste des Teams nach. Ungesehen prüfst du sie, wenn du den Kurs vom Handy leitest.
class-lies-show = Lügen allen zeigen
class-no-lies = Es gibt noch keine.
class-strike = Diese Lüge entfernen
class-skip = Frage überspringen
class-skip-text = Niemand bekommt dafür Punkte, und die Partie hat eine Runde weniger.
class-deal = Karten zeigen
class-end-writing = Schreiben beenden
class-reveal = Auflösen
class-score = Punkte vergeben
class-also-true = Auch wahr
class-same = Dasselbe
class-undo = Zurücknehmen
class-same-as = wie { $cards }
class-next = Weiter
class-results = Ergebnis
class-report = Bericht speichern
class-report-file = Kursbericht { $title }
class-close = Kurs schließen
class-close-text = Du hast den Bericht nicht gespeichert. Mit dem Schließen wird er verworfen.
report-question = Frage
report-answer = Antwort
report-picked = haben gewählt
report-found = Wahrheit gefunden
report-share = Anteil in %
report-lie = Lüge { $number }
report-picks = Stimmen { $number }
report-student = Name
report-team = Team
report-points = Punkte
report-date = Datum
report-set = Fragen
report-file = Kursbericht
report-kept = Kursbericht · { $age }
report-save = Speichern
report-discard = Verwerfen
report-discard-text = Dieser Bericht ist nicht gespeichert und lässt sich nicht zurückholen.
present-waiting = Die Partie beginnt, wenn { $count } Handys beigetreten sind.
present-report-exists = { $file } gibt es schon. Nenn für den Bericht eine neue Datei.
present-report-kept = Eine Kopie des Berichts liegt in { $file }.
present-broken-off = Der Kurs wurde vor dem Beginn abgebrochen.
present-other-flags = Es gibt einen unfertigen Kurs, der in { $flags } abweicht. Gib seine Optionen an, um ihn fortzusetzen, oder --fresh, um ihn aufzugeben.
phone-title-join = Bluff
phone-title-removed = Dieses Handy wurde entfernt.
phone-title-lobby = Du bist dabei!
phone-title-write = Schreib eine Lüge
phone-title-pick = Wähl eine Karte
phone-title-truth = Die Wahrheit
phone-title-vote = Abstimmung
phone-title-scored = Die Punkte
phone-title-wait = Einen Moment …
phone-title-over = Das Ergebnis
phone-title-comeback = Willkommen zurück
phone-title-sitting_out = Du setzt diese Partie aus.
phone-title-break = Du machst gerade Pause.
phone-title-desk = Du leitest den Kurs
phone-your-name = Dein Name
phone-join = Mitspielen
phone-how = Erfinde eine falsche Antwort, die richtig klingt, und finde dann unter allen die wahre. Die Wahrheit bringt 2 Punkte, und alle, die auf deine Lüge hereinfallen, je 1.
phone-results-kept = Die Kursleitung erhält einen Bericht, in dem unter deinem Namen steht, welche Fragen du richtig hattest.
phone-waiting-for-start = Gleich geht es los. Dein Handy darf sich so lange sperren.
phone-choose-team = Wähl dein Team
phone-round = Runde
phone-double = zählt doppelt
phone-point = Punkt
phone-points = Punkte
phone-paused = Pause
phone-time-is-short = Noch zehn Sekunden
phone-write = Eine falsche Antwort, die richtig klingt
phone-hand-in = Abgeben
phone-suggest = Dem Team vorschlagen
phone-no-idea = Passen
phone-borrow = Lüge leihen (½ Punkte)
phone-back-one = Tipp die Lüge an, die dein Team spielen soll
phone-backed = deine Wahl
phone-handed-in = Warten auf die anderen …
phone-last-round = Letzte Runde
phone-pick = Welche Karte ist die Wahrheit?
phone-the-truth = die Wahrheit
phone-your-pick = deine Wahl
phone-your-lie = eigene Lüge
phone-found = Du hast die Wahrheit gefunden!
phone-not-found = Du hast die Wahrheit verfehlt.
phone-seat-gains = Diese Runde:
phone-propose = Ist noch eine Karte wahr, oder meinen zwei dasselbe? Dann tipp sie an.
phone-all-fine = Alles in Ordnung
phone-propose-true = Antrag: Sie ist auch wahr
phone-propose-same = Antrag: Sie meinen dasselbe
phone-vote = Hak an, wofür du stimmst
phone-is-true-too = ist auch wahr
phone-mean-the-same = meinen dasselbe
phone-no-say = deine Karte: Du stimmst nicht mit
phone-others-vote = Die anderen stimmen ab …
phone-missed = Fragen, die du verfehlt hast
phone-none-missed = Du hast keine Frage verfehlt.
phone-save-missed = Als Datei speichern
phone-sending = Wird gesendet …
phone-cannot-draw = Der große Bildschirm zeigt ein ? anstelle von:
phone-lacks-place = Alle Plätze sind besetzt. Du bekommst den nächsten freien.
phone-no-seat = Alle Plätze sind besetzt, darum schreibst du keine Lüge. Eine Karte wählst du trotzdem.
phone-last-call = Alle haben geantwortet. Du kannst noch eine andere Lüge wählen.
phone-sit-out = Diese Partie aussetzen
phone-play-again = Doch mitspielen
phone-next-match = Bei der nächsten bist du dabei.
phone-leave = Verlassen
phone-more = Aussetzen oder gehen
phone-cancel = Abbrechen
phone-removed-for-now = Der Laptop kann das zurücknehmen. Bei der nächsten Partie kannst du auch wieder beitreten.
phone-removed-for-good = Nur der Laptop kann das zurücknehmen.
phone-coming-back = Warst du schon in einem anderen Browser dabei? Gib denselben Namen ein, dann bekommst du deinen Platz zurück.
phone-calling = Dieser Name hat einen Platz. Wir prüfen, ob sein Handy noch da ist …
phone-knocking = Am Laptop muss jemand bestätigen, dass das dein Platz ist. Wenn nicht, brich ab und wähl einen anderen Namen.
phone-knocking-unattended = Du bekommst diesen Platz zurück, sobald sein Handy eine Runde lang still war. Wenn es nicht deiner ist, brich ab und wähl einen anderen Namen.
phone-your-number = Der Laptop kennt dich als Nummer
phone-fate-no-lie = Es ging ohne eine Lüge von dir weiter.
phone-fate-no-pick = Es ging ohne deine Wahl weiter.
phone-fate-no-vote = Es ging ohne deine Stimme weiter.
phone-fate-draft-counted = Du hattest noch nicht bestätigt, darum wurde abgegeben, was du getippt hattest.
phone-fate-refused = Der Tisch hat deine Antwort nicht angenommen.
phone-played-lie = Deine Lüge:
phone-team-lie = Die Lüge deines Teams:
phone-fooled = Hereingefallen:
phone-fooled-nobody = Niemand ist hereingefallen.
phone-team-pick = Dein Team wählte:
phone-carried = Angenommen:
phone-team-red = Team Rot
phone-team-blue = Team Blau
phone-team-yellow = Team Gelb
phone-team-green = Team Grün
phone-team-purple = Team Lila
phone-team-orange = Team Orange
phone-team-teal = Team Türkis
phone-team-pink = Team Rosa
phone-lost = Keine Verbindung zum Laptop. Vielleicht ist er aus oder in einem anderen Netz. Neuer Versuch …
phone-offline = Keine Verbindung: Dieses Handy ist nicht im WLAN. Neuer Versuch …
phone-gone = Dieser Link gehört zu einer früheren Partie. Scann den Code noch einmal.
phone-class-closed = Der Kurs ist geschlossen.
phone-laptop-left = Der Laptop hat den Tisch verlassen oder die Handys ausgeschaltet.
phone-put-aside = Die Partie ist unterbrochen. Sie geht hier weiter, wenn der Laptop sie fortsetzt.
phone-wrong-title = Dieser Link geht nicht
phone-wrong-text = Er ist vertippt oder gehört zu einer früheren Partie. Scann den Code am Laptop noch einmal, oder tipp den ganzen Link ab.
phone-desk-start = Starten
phone-desk-end-writing = Schreiben beenden
phone-desk-deal = Karten zeigen
phone-desk-reveal = Auflösen
phone-desk-score = Punkte vergeben
phone-desk-next = Weiter
phone-desk-pause = Pause
phone-desk-resume = Weiter
phone-desk-add-time = +30 s
phone-desk-skip = Frage überspringen
phone-desk-end = Kurs beenden
phone-desk-sure = Zum Bestätigen noch einmal tippen
phone-desk-lies = Die Lügen, die auf den Tisch kämen
phone-desk-no-lies = Es gibt noch keine.
phone-desk-remove = Entfernen
phone-desk-remove-name = Namen entfernen
phone-desk-restore = Zulassen
phone-desk-also-true = Auch wahr
phone-desk-same = Dasselbe
phone-desk-undo = Zurücknehmen
phone-desk-students = Teilnehmende:
phone-desk-awaited = Warten auf:
phone-desk-silent = gesperrt oder weg
phone-desk-sitting_out = setzt aus
phone-desk-left = ist gegangen
phone-desk-removed = entfernt
phone-desk-kept_out = ausgeschlossen
phone-desk-knock = ist in einem anderen Browser zurück.
phone-desk-give-seat = Platz geben
phone-desk-refuse = Ablehnen
phone-desk-over = Speichere den Bericht am Laptop.
phone-refusal-ended = Diese Partie ist zu Ende.
phone-refusal-turned-away = Der Laptop hat dir diesen Platz nicht gegeben.
phone-refusal-moved = Dein Platz ist in einen anderen Browser umgezogen.
phone-refusal-desk-link-used = Der Link der Kursleitung ist schon benutzt. Nimm am Laptop die Leitung zurück und scann einen neuen.
phone-refusal-stranger = Dieses Handy spielt nicht mit.
phone-refusal-bad-name = Gib einen Namen mit bis zu 16 Zeichen ein.
phone-refusal-name-taken = Der Name ist vergeben. Wenn du das bist, schließ erst die Seite im anderen Browser.
phone-refusal-full = Alle Plätze sind besetzt.
phone-refusal-terms-changed = Bitte lies erst den Hinweis unten.
phone-refusal-too-late = Das kam nicht rechtzeitig an.
phone-refusal-not-allowed = Das geht jetzt nicht.
phone-refusal-bad-answer = Gib eine Antwort mit bis zu 80 Zeichen ein.
phone-refusal-is-the-truth = Psst: Das ist die Wahrheit. Behalt sie für dich und schreib stattdessen eine Lüge.
phone-refusal-struck = Die Kursleitung hat diese Lüge entfernt.
phone-make-room = Am Laptop lässt sich ein Platz freigeben oder hinzufügen.
phone-take-seat = Spielen statt
phone-or-take-seat = Oder übernimm jetzt den Platz eines Bots, mit allem, was er hat:
phone-bot-plays = Solange spielt ein Bot für dich.
phone-your-colour = Deine Farbe
phone-your-token = Deine Figur
phone-at-the-table = Am Tisch
phone-you-win = Gut gespielt!
phone-stay-for-more = Lass diese Seite offen, für eine Revanche oder ein anderes Spiel.
phone-log = Verlauf
phone-rules = Regeln
phone-table = Pausieren, beenden oder gehen
phone-go-on = Weiter
phone-agree = Zustimmen
phone-play-on = Weiterspielen
phone-pause-match = Die Uhren anhalten
phone-all-must-agree = Dem müssen alle zustimmen. Wenn ihr beendet, gewinnt, wer dann führt.
phone-finish-0 = Jetzt beenden
phone-finish-1 = Nach einer weiteren Runde beenden
phone-finish-3 = Nach drei weiteren Runden beenden
phone-adjourn = An einem anderen Tag weiterspielen
phone-tap-again = Tipp noch einmal, um es vorzuschlagen
phone-take-break = Eine Weile aussetzen
phone-meanwhile = Während du weg warst
phone-ok = OK
phone-your-move = Zurück zu deinem Zug
phone-tab-play = Spiel
phone-tab-deeds = Besitz
phone-tab-trade = Handel
phone-tab-players = Alle
phone-tab-cards = Karten
phone-held-cards = Entw.-Karten
phone-tab-more = Mehr
phone-out = ausgeschieden
phone-negotiate = Verhandeln
phone-withdraw = Zurückziehen
phone-you-give = Du gibst
phone-you-get = Du bekommst
phone-gives = gibt
phone-has = Kontostand:
phone-send-offer = Anbieten
phone-send-counter = Gegenangebot machen
phone-send-offer_after_turn = Nach diesem Zug anbieten
phone-bid = Bieten:
phone-auction = Versteigerung
phone-for-sale = Zu verkaufen
phone-you-stand-on = Du stehst auf
phone-owner = Gehört:
phone-yours = Gehört dir.
phone-mortgaged = mit Hypothek
phone-buildings-1 = 1 Haus
phone-buildings-2 = 2 Häuser
phone-buildings-3 = 3 Häuser
phone-buildings-4 = 4 Häuser
phone-buildings-5 = Hotel
phone-release-cards = Freikarten
phone-you-own = Deine in dieser Gruppe:
phone-no-deeds = Dir gehört noch nichts.
phone-locked-up = eingesperrt
phone-worth = Vermögen
phone-who-owns-what = Wem was gehört
phone-money = Geld
phone-total = Zusammen
phone-trade-with = Mit wem handeln?
phone-edit-last = Mein letztes Angebot ändern
phone-draft-is-kept = Dieser Entwurf bleibt, bis du ihn abschickst oder verwirfst.
phone-discard-draft = Verwerfen
phone-wood = Holz
phone-stone = Stein
phone-brick = Ziegel
phone-grain = Getreide
phone-duck = Enten
phone-road = Straße
phone-settlement = Siedlung
phone-city = Stadt
phone-any-cards = beliebige Karte
phone-map = Die Insel
phone-tap-the-map = Tipp auf eine helle Stelle der Insel
phone-next-place = Die hellen Stellen durchgehen
phone-robber-comes = Der Räuber kommt, und du hast zu viele Karten. Tipp auf die, die du abgibst.
phone-give-up = Abgeben:
phone-your-offer = Dein Angebot
phone-offers = bietet an
phone-offer-gives = Gibt
phone-offer-wants = Möchte
phone-with-players = Mitspielende
phone-with-bank = Bank
phone-ask-whom = Fragen
phone-open-side = Lass eine Seite leer, dann nennen die anderen ihre Karten.
phone-play-card = Ausspielen
phone-take-these = Diese zwei nehmen
phone-no-cards = Du hast keine Entwicklungskarte.
phone-rates = Deine Kurse bei der Bank
phone-pieces-left = Du hast noch:
phone-hand-size = Hand
phone-card-count = Entwicklung
phone-road-length = Straße
phone-knights = Ritter
phone-longest_road = { award-longest-road }
phone-largest_army = { award-largest-army }
phone-refusal-not-now = Das geht gerade nicht.
