game-name = Tiger Tally

loading = Lädt…
failure-title = Das Spiel konnte eine Datei nicht laden
failure-missing = Die Datei { $path } fehlt.
failure-outside = Ein Bildpfad führt aus den Spieldaten hinaus.
failure-back = Zurück

title-tagline = Verdreh ihre Befehle. Stiehl ihr Kommando.
title-play = Spielen
title-continue = Fortsetzen
title-missions = Missionen
title-settings = Optionen
title-quit = Beenden
menu-choose = Wählen
menu-confirm = Bestätigen
menu-back = Zurück
missions-in-progress = Begonnen
missions-locked = Gewinne noch { $wins ->
        [1] eine
       *[other] { $wins }
    } der Missionen davor, um diese freizuschalten.
missions-is-locked = Gesperrt
missions-opens-next = Als Nächstes
missions-seals = { $earned } von { $total } Siegeln
missions-campaign = Kampagne
missions-teaches = lehrt: { $verb }

pause-title = Pause
pause-resume = Weiter
pause-unplugged = Ein Gamepad wurde getrennt.
pause-saved = Jeder Schritt wird sofort gespeichert.
pause-unsaved = Die letzten Schritte sind ungespeichert.
pause-afresh = Für neue Version aufgeben
pause-missions = Kampf verlassen
pause-quit = Spiel beenden
result-victory = Sieg
result-defeat = Niederlage
result-lost =
    { $reason }.
    Jeder Schritt ist umkehrbar.
result-next = Nächste Mission
result-steps = { $steps ->
        [1] In einem Schritt
       *[other] In { $steps } Schritten
    }
result-undo = Schritt zurücknehmen
result-under-par = { $by } unter Par ({ $par })
result-on-par = Genau Par
result-over-par = { $by } über Par ({ $par })
result-pale = Ein blasses Siegel wurde mit Tipp verdient. Schaffst du es ohne, wird es rot.
result-unsealed = Der Kampf in diesem Replay ist keine deiner Missionen und bringt keine Siegel.
record-steps = { $count ->
        [1] Schritt
       *[other] Schritte
    }
record-felled = Gegner besiegt
record-crossfire = durch eigene Leute
record-drowned = ertrunken
record-seized = { $count ->
        [1] Marke erbeutet
       *[other] Marken erbeutet
    }
record-defected = übergelaufen
record-undone = { $count ->
        [1] Schritt lieber doch nicht
       *[other] Schritte lieber doch nicht
    }
record-won = Missionen gewonnen
record-seals = Siegel
record-unaided = davon ohne Tipp

warning-title = Runde beenden?
warning-loses = Damit wäre der Kampf verloren. { $reason }.
warning-loses-all = Damit wäre der Kampf verloren und, unter dem Eid, die Expedition zu Ende. { $reason }.
warning-unused = Zug oder Angriff noch übrig: { $units }.
warning-back = Weiterspielen
quit-title = Ohne Speichern beenden?
quit-text = Deine letzten Änderungen ließen sich nicht speichern und gingen verloren. Das Spiel versucht es weiter und schließt sich, sobald es gelingt.
quit-anyway = Trotzdem beenden

notice-title = Hinweis
notice-dismiss = OK
notice-unsaved = Nicht gespeichert, aber du kannst weiterspielen, während das Spiel es weiter versucht. { $cause }
notice-unusable = Eine Datei war nicht verwendbar. { $cause }
notice-newer = { $path } stammt aus einer neueren Version des Spiels.
notice-set-aside = Sie liegt nun unter { $path }, falls du sie reparieren und umbenennen möchtest.
notice-left-alone = Sie ließ sich nicht beiseitelegen und wird nicht überschrieben.
notice-fallback = Das Spiel macht mit der letzten intakten Kopie weiter.
notice-no-fallback = Es gab keine intakte Kopie, also macht das Spiel ohne sie weiter.
notice-binding = Eine Zeile der Optionen wurde übergangen; der Rest gilt. { $cause }
notice-shared = Das Replay ist als { $path } gespeichert. Schick die Datei an Freunde: Zum Ansehen geben sie den Dateinamen hinter „tiger-tally replay“ an.
notice-not-shared = Das Replay ließ sich nicht speichern. { $cause }
notice-not-opened = Auf diesem System gibt es nichts, was einen Ordner öffnen kann. Er liegt hier: { $path }
notice-no-chinese-font = Diesem System fehlt eine Schrift für die Sprache { $language }, daher bleibt das Spiel auf Englisch. Installiere Noto Sans CJK und starte das Spiel neu. Das Paket heißt fonts-noto-cjk unter Debian und Ubuntu, google-noto-sans-cjk-fonts unter Fedora und noto-fonts-cjk unter Arch.

story-next = Weiter
story-skip = Überspringen
credits-title = Abspann
credits-thanks = Danke fürs Spielen.
credits-made = Regeln, Missionen, Geschichte, Bilder, Musik und Code wurden von Sprachmodellen für dieses Spiel geschaffen; alle Sprachen außer Englisch sind von Modellen übersetzt.
credits-built = Gebaut in Rust auf Bevy, mit leafwing-input-manager, serde, ron, Fluent und resvg.
credits-fonts = Gesetzt in Noto Sans und DejaVu Serif.
credits-licence = Freie Software unter der MIT- oder der Apache-2.0-Lizenz.
