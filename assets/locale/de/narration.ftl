told-placed = { $name } auf { $tile }
told-walk = { FORM($unit, "The") } geht nach { $tile }.
told-jump = { FORM($unit, "The") } springt nach { $tile }.
told-dash = { FORM($unit, "The") } stürmt nach { $tile }.
told-fire = { FORM($unit, "The") } zielt nach { $way ->
        [North] oben
        [East] rechts
        [South] unten
       *[West] links
    } und nutzt { FORM($weapon, "acc") }.
told-lands = Einschlag auf { $tile }.
told-miss = Nichts wird getroffen.
told-switch = { FORM($unit, "The") } wechselt auf { FORM($weapon, "acc") }.
told-form = { FORM($unit, "The") } nimmt die Gestalt { FORM($form, "gen") } an.
told-prowl = { FORM($unit, "The") } geht auf die Pirsch.
told-unprowl = { FORM($unit, "The") } beendet die Pirsch.
told-pushed = { FORM($unit, "The") } wird nach { $tile } bewegt.
told-collides = { FORM($unit, "The") } prallt gegen { FORM($other, "acc") }.
told-stopped = { FORM($unit, "The") } wird geschoben, kommt aber nicht vom Fleck.
told-seize = { $count ->
        [0] { FORM($unit, "The") } erbeutet die Marke { FORM($other, "gen") }.
        [one] { FORM($unit, "The") } erbeutet die Marke { FORM($other, "gen") } und befehligt diese Runde einen Soldaten.
       *[other] { FORM($unit, "The") } erbeutet die Marke { FORM($other, "gen") } und befehligt diese Runde { $count } Soldaten.
    }
told-wound = { FORM($unit, "The") } nimmt { $damage } Schaden und hat noch { $health } Leben.
told-falls = { FORM($unit, "The") } fällt.
told-drowns = { FORM($unit, "The") } ertrinkt.
told-destroyed = { FORM($unit, "The") } wird zerstört.
told-sinks = { FORM($unit, "The") } versinkt.
told-burst = Auf { $tile } gibt es eine Explosion.
told-parried = { FORM($unit, "The") } wehrt es mit dem Schild ab.
told-turned = { FORM($unit, "The") } dreht sich nach { $way ->
        [North] oben
        [East] rechts
        [South] unten
       *[West] links
    }.
told-obey = { FORM($unit, "The") } führt einen Befehl aus.
told-rewritten = { FORM($unit, "The") } erhält einen anderen Befehl.
told-renumbered = { FORM($unit, "The") } hat jetzt Befehl { $number }.
told-cancelled = { FORM($unit, "The") } verliert Befehl { $number }.
told-enlists = { FORM($unit, "The") } untersteht jetzt einem anderen Offizier.
told-defects = { FORM($unit, "The") } läuft zum anderen Heer über.
told-asleep = { FORM($unit, "The") } schläft ein.
told-wary = { FORM($unit, "The") } wird stutzig.
told-alarmed = { FORM($unit, "The") } ist alarmiert.
told-charm = Es wirkt: { $name }.
told-ring = Der Gong auf { $tile } ertönt.
told-flames = Flammen lodern auf: { $tiles }.
told-release = Die übernommenen Soldaten kehren zu ihrem Heer zurück.
told-arrive = { FORM($unit, "The") } trifft auf { $tile } ein.
told-blocked = { FORM($unit, "The") } kann nicht auf { $tile } eintreffen: Das Feld ist besetzt.
told-aim = { FORM($unit, "The") } erhält Befehl { $number } und blickt nach { $way ->
        [North] oben
        [East] rechts
        [South] unten
       *[West] links
    }.
told-turn = Runde { $turn } von { $turns } beginnt.
told-victory = Der Kampf ist gewonnen.
told-defeat = Der Kampf ist verloren. { $reason }.

log-title = Kampfprotokoll
log-about = Der neueste Schritt steht oben. Spalten tragen von links an Buchstaben, Reihen von oben an Nummern.
log-empty = Noch ist nichts geschehen.

read-keys = Bewege den Cursor mit { $directions }. { $read-board } liest das Brett vor, { $next-threat } die nächste Gefahr, { $read-forecast } die Prognose und { $describe } alles über das, was unter dem Cursor liegt. { $battle-log } öffnet das Protokoll.
read-size = Das Brett reicht von a1 oben links bis { $tile } unten rechts.
read-group = { $name }: { $tiles }.
read-open-ground = Freies Gelände
read-current = Strömung, fließt nach { $way ->
        [North] oben
        [East] rechts
        [South] unten
       *[West] links
    }
read-waymark = Wegpfeil, zeigt nach { $way ->
        [North] oben
        [East] rechts
        [South] unten
       *[West] links
    }
read-health = Leben { $health } von { $full }.
read-faces = Blickt nach { $way ->
        [North] oben
        [East] rechts
        [South] unten
       *[West] links
    }.
read-officer = Ein Offizier mit Marke.
read-under = Im Trupp { FORM($other, "gen") }.
read-target = Um diese Einheit geht es beim Ziel.
read-holds = In der Hand: { $weapon }.
read-can-both = Kann sich noch bewegen und angreifen.
read-can-move = Kann sich noch bewegen.
read-can-fire = Kann noch angreifen.
read-can-neither = Hat sich bewegt und angegriffen.
read-arrival = { FORM($unit, "The") } trifft am Rundenende auf { $tile } ein.
read-danger = { $count ->
        [one] Befehl { $numbers } wird dieses Feld treffen.
       *[other] Die Befehle { $numbers } werden dieses Feld treffen.
    }
read-cursor = Der Cursor steht auf { $tile }.
read-marked = Das markierte Feld ist { $tile }.
read-selected = Gewählt: { $unit }.
read-armed = { $verb }: Wähle eine Richtung.
read-disarmed = Du zielst auf nichts.
read-outcome = Wenn du bestätigst:
read-threat = Befehl { $number }, Gefahr { $place } von { $count }: { $unit }.
read-no-threat = Kein Gegner hat einen Befehl.
read-undone = Zurückgenommen. { $step }.
read-travelled = Jetzt bei: { $step }.
read-challenge-met = Bonusziel, auf Kurs: { $task }.
read-challenge-open = Bonusziel, noch offen: { $task }.
read-challenge-failed = Bonusziel, verfehlt: { $task }.
read-point = Schritt { $number }

touch-again = Zum Ausführen erneut tippen
