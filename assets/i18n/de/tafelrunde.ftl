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
