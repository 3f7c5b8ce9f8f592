verb-jump = Sprung
verb-dash = Ansturm
verb-fire = Angriff
verb-switch = Wechsel
verb-form = Gestalt
verb-prowl = Pirsch
verb-unprowl = Zeigen
help-jump = Ein Zug: Spring { $lengths ->
        [0] geradeaus
        [1] genau { $jump } Felder weit
       *[other] { $jump } Felder weit
    }, über alles hinweg. Übersprungene Gegner drehen sich samt Befehl in deine Sprungrichtung.
help-dash = Ein Zug: Renn { $dash ->
        [0] geradeaus
        [one] ein Feld weit
       *[other] bis zu { $dash } Felder
    } und stoße, was im Weg steht.{ $seizes ->
        [1] {" "}Triff einen Offizier seitlich oder von hinten: Du erbeutest seine Marke und befehligst diese Runde seinen Trupp.
       *[0] {" "}Prallt es auf etwas, nehmen beide 1 Schaden; im Wasser ertrinkt es.
    }
help-fire = Einmal pro Runde: Nutze die Waffe in der Hand.
help-switch = Gratis: Nimm die andere Waffe, auch beim Zielen.
help-form = Gratis, einmal pro Runde: Nimm die Gestalt { FORM($form, "gen") } an{ $armed ->
        [0] , unbewaffnet
       *[other] . Waffen: { $weapons }
    }.{ $lengths ->
        [0] {" "}Springt nicht.
       *[other] {" "}Springt { $jump }.
    }{ $seizes ->
        [0] {" "}Erbeutet keine Marken.
       *[1] {" "}Kann Marken erbeuten.
    }
help-form-none = Ein Held mit zwei Gestalten wechselt von einer zur anderen.
help-prowl = Statt Angriff: Versteck dich. Du gehst { $walk }, auch durch Gegner; niemand zielt auf dich; dein nächster Angriff macht ×{ $times } Schaden. Erteilte Befehle treffen trotzdem.

card-move = Zug
card-strike = Angriff
card-prowling = Pirscht
card-seized = Diese Runde unter deinem Kommando
about-friend = Leben { $health } von { $full }. Geht { $walk }.
about-kind = Leben { $health }. Geht { $walk }.
about-rank = Ein Offizier: Er befehligt einen Trupp und hat eine Marke zum Erbeuten.
about-drummed = Die Trommel verdoppelt diesen Befehl.
about-enemy = Leben { $health } von { $full }. Geht { $walk }. Blickt nach { $facing ->
        [North] oben
        [East] rechts
        [South] unten
       *[West] links
    }.
about-weapon = { $name }: { $help }
about-order-hits = Befehl { $number } trifft: { $victims }.
about-order-misses = Befehl { $number } trifft nichts.
about-order-drowns = Befehl { $number } führt ihn ins tiefe Wasser.
about-order-cancelled = Befehl { $number } wird entfallen.
list-separator = {", "}
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
unit-lettered = { $name } { $letter }
about-no-order = Diese Runde kein Befehl.
about-drill = Sein Befehl: { $deeds }.
deed-march = Marsch { $tiles }
deed-leap = Sprung { $tiles }
deed-dash = Ansturm { $tiles }
deed-fire = Angriff
list-then = { $others }, dann { $last }
about-asleep = Schläft. Hört am Rundenende Helden im Umkreis von 2 Feldern, sofern sie nicht pirschen.
about-wary = Stutzig. Sieht er am Rundenende einen Helden, ist er alarmiert.
about-army-Red = Vom Roten Heer.
about-army-White = Vom Weißen Heer.
about-officer = Offizier über { $troop } Mann. Fällt er oder verliert er seine Marke, entfallen die Befehle seines Trupps.
about-prowling = Pirscht: Kein Gegner zielt hierher.

turn = Runde { $turn }/{ $turns }
turn-orders = Befehle laufen
turn-enemy = Gegner am Zug
goal = Ziel
goal-hold = Halte { $turns ->
        [1] diese Runde
       *[other] { $turns } Runden
    } durch
goal-rout = Besiege alle Gegner bis Runde { $turns }
goal-fell = Besiege { FORM($target, "acc") } (roter Ring) bis Runde { $turns }
goal-seize = Erbeute die Marke { FORM($target, "gen") } (roter Ring) bis Runde { $turns }
goal-escape = Erreiche den Ausgang bis Runde { $turns }: { $heroes }
goal-deliver = Bring den Karren bis Runde { $turns } zum Ausgang
goal-truce = Lass bis Runde { $turns } nur ein Heer übrig
goal-with-houses = { $goal }; verliere { $spare ->
        [0] kein Haus
        [1] höchstens ein Haus
       *[other] höchstens { $spare } Häuser
    }
challenge = Bonusziel
challenges = Bonusziele
challenge-unhurt = Kein Held verwundet
challenge-houses = Bewahre alle Häuser
challenge-spare = Kein Gegner fällt
challenge-quick = Siege bis Runde { $number }
challenge-without-jump = Kein Sprung
challenge-without-dash = Kein Ansturm
challenge-without-switch = Kein Waffenwechsel
challenge-without-form = Kein Gestaltwechsel
challenge-without-prowl = Keine Pirsch
challenge-without-tally = Erbeute keine Marke
challenge-fell = { $number ->
        [1] Besiege einen Gegner
       *[other] Besiege { $number } Gegner
    }
challenge-drown = { $number ->
        [1] Ertränke einen Gegner
       *[other] Ertränke { $number } Gegner
    }
challenge-crossfire = { $number ->
        [1] Ein Gegner besiegt einen anderen
       *[other] { $number } fallen durch eigene Leute
    }
challenge-seize = { $number ->
        [1] Erbeute eine Marke
       *[other] Erbeute { $number } Marken
    }
challenge-burst = { $number ->
        [1] Sprenge ein Fass
       *[other] Sprenge { $number } Fässer
    }
challenge-burn = { $number ->
        [1] Besiege einen Gegner mit Flammen
       *[other] Besiege { $number } Gegner mit Flammen
    }
challenge-defect = { $number ->
        [1] Lass einen Gegner überlaufen
       *[other] Lass { $number } Gegner überlaufen
    }
challenge-unseen = Kein Posten alarmiert
challenge-counted = { $task } ({ $done }/{ $number })
challenge-open = Freiwillig: Erfülle dies und siege für ein Siegel.
challenge-met = Auf Kurs: Siegst du so, gibt es ein Siegel.
challenge-earned = Dieses Siegel ist deins.
seal-earned = Verdient
seal-hinted = Mit Tipp verdient
seal-open = Nicht verdient
challenge-unsealed = Erfüllt, doch dieser Sieg bringt kein Siegel dafür.
challenge-failed = Vorerst verfehlt. Nutze „Rückgängig“; Siegel aus mehreren Siegen zählen zusammen.

chain = Befehlskette
chain-no-order = untätig
chain-yours = deiner
chain-asleep = schläft
chain-wary = stutzig
chain-at-once = sofort
chain-misses = verfehlt
chain-drowns = ertrinkt
chain-cancelled = entfällt
chain-several = { $count } Ziele
chain-more = { $count ->
        [one] 1 weiterer ohne Befehl
       *[other] { $count } weitere ohne Befehl
    }
chain-coming = { $count ->
        [one] 1 kommt nach dieser Runde
       *[other] { $count } kommen nach dieser Runde
    }

forecast-now = Wenn die Runde jetzt endet
forecast-after = Wenn du das tust und die Runde beendest
forecast-this = Wenn du das tust
forecast-unfolding = Du hast die Runde beendet
forecast-over = Der Kampf ist vorbei
forecast-safe = Du würdest nichts verlieren
forecast-costly = Du hättest Verluste
forecast-loses = Du würdest den Kampf verlieren
forecast-wins = Du würdest den Kampf gewinnen
forecast-lost = Du hast den Kampf verloren
forecast-won = Du hast den Kampf gewonnen
forecast-separator = {". "}
forecast-houses = { $count ->
        [1] Ein Haus würde fallen
       *[other] { $count } Häuser würden fallen
    }
forecast-enemies = { $count ->
        [1] Ein Gegner würde fallen
       *[other] { $count } Gegner würden fallen
    }
forecast-alarmed = { $count ->
        [1] Ein Posten würde alarmiert
       *[other] { $count } Posten würden alarmiert
    }
forecast-defectors = { $count ->
        [one] Einer würde überlaufen
       *[other] { $count } würden überlaufen
    }
forecast-bell = Die Glocke würde läuten
forecast-hero-hurt = { FORM($hero, "The") } würde { $damage } Schaden nehmen
forecast-hero-falls = { FORM($hero, "The") } würde fallen
forecast-hero-slain = { FORM($hero, "The") } würde durch { FORM($cause, "acc") } fallen
forecast-hero-drowns = { FORM($hero, "The") } würde ertrinken
forecast-hero-burns = { FORM($hero, "The") } würde verbrennen
forecast-cart-sinks = { FORM($hero, "The") } würde versinken
forecast-tally-lost = Der markierte Offizier würde fallen, seine Marke wäre verloren
forecast-out-of-time = Die Zeit wäre um, das Ziel verfehlt
defeat-hero = { FORM($hero, "The") } ist gefallen
defeat-houses = { $count ->
        [1] Ein Haus ist zerstört
       *[other] { $count } Häuser sind zerstört
    }
defeat-tally = Die Marke ist mit ihrem Offizier verloren
defeat-cart = Der Karren ist dahin
defeat-bell = Die Glocke hat geläutet
defeat-time = Die Zeit ist um

callout-seize = { $count ->
        [0] Marke erbeuten
        [1] 1 Mann übernehmen
       *[other] { $count } Mann übernehmen
    }
callout-shield = Sein Schild wehrt das ab
callout-hand-over = { $count ->
        [one] 1 läuft zu ihm über
       *[other] { $count } laufen zu ihm über
    }
complaint-out-of-reach = Diese Waffe kann das von hier aus nicht treffen
complaint-no-direction = Erst zielen: zeigen oder eine Richtung drücken
complaint-no-undo = Nichts zurückzunehmen
complaint-no-redo = Nichts zu wiederholen
complaint-all-spent = Alle haben gehandelt: Beende die Runde
refusal-battle-over = Der Kampf ist vorbei
refusal-not-yours = Nicht unter deinem Kommando
refusal-withheld = Nicht in dieser Mission: Das lernst du später
refusal-unable = Das kann diese Einheit nicht
refusal-prowling = Wer pirscht, springt und stürmt nicht
refusal-stuck = Aus dem Reisfeld geht niemand: Spring oder stürme
refusal-already-moved = Diese Runde schon bewegt
refusal-already-struck = Diese Runde schon angegriffen
refusal-already-changed = Diese Runde schon Gestalt gewechselt
refusal-just-left-prowl = Neue Pirsch erst in der nächsten Runde
refusal-off-board = Das liegt neben dem Brett
refusal-occupied = Das Feld ist besetzt
refusal-water = Das ist tiefes Wasser
refusal-too-far = Zu weit zum Gehen
refusal-not-a-jump = Gesprungen wird in gerader Linie
refusal-no-room = Kein Platz zum Rennen, nichts zum Stoßen

hint-thinking = Ein Weg wird gesucht… { $cancel } bricht ab.
hint-priced = Nach einem Tipp bringt der Sieg hier keine Punkte. { $hint } holt einen, { $cancel } nicht.
hint-who = { $reason } Nimm { FORM($unit, "acc") }: { $hint } zeigt, wie.
hint-averts = Befehl { $order } trifft { FORM($victim, "acc") }; { $remedy }.
hint-averts-house = Befehl { $order } trifft { $which ->
        [only] das Haus
        [north] das Haus im Norden
        [south] das Haus im Süden
        [west] das Haus im Westen
        [east] das Haus im Osten
       *[other] ein Haus
    }; { $remedy }.
hint-remedy-felled = besiege den Gegner
hint-remedy-drowned = ertränke den Gegner vorher
hint-remedy-seized = Marke erbeuten, und er entfällt
hint-remedy-turned = dreh den Gegner weg
hint-remedy-turned-on = gedreht träfe der Gegner { FORM($other, "acc") }
hint-remedy-moved = schieb den Gegner aus der Linie
hint-remedy-moved-on = versetzt träfe der Gegner { FORM($other, "acc") }
hint-remedy-dodged = noch ist Zeit auszuweichen
hint-remedy-rewritten = der Befehl lässt sich umschreiben
hint-remedy-lulled = schläfere den Gegner ein
hint-remedy-provoked = der Befehl lässt sich vorzeitig auslösen
hint-remedy-blocked = der Treffer lässt sich verhindern
hint-wins = Der Kampf ist diese Runde zu gewinnen.
hint-seizes = Die Marke { FORM($enemy, "gen") } ist diese Runde zu erbeuten.
hint-fells = { FORM($enemy, "The") } ist diese Runde zu besiegen.
hint-prepares = Diese Runde dient dazu, die nächste vorzubereiten.
hint-moves = { FORM($enemy, "The") } wäre anderswo nützlicher.
hint-keeps-quiet = Wenn es so bleibt, läutet die Glocke.
hint-wins-over = { FORM($enemy, "The") } lässt sich zum Überlaufen bringen.
hint-what = { $unit }: { $deed }. { $hint } führt es aus.
hint-end-turn = Mehr ist diese Runde nicht nötig. Beende sie mit { $end-turn }.
hint-impossible = { $goal ->
        [win] Der Kampf ist so nicht zu gewinnen
       *[seal] Das ist so nicht zu verdienen
    }. { $hint } geht { $steps ->
        [1] einen Schritt
       *[other] { $steps } Schritte
    } zurück, dorthin, wo ein Weg bekannt ist.
hint-not-found = Von hier wurde kein Weg gefunden. { $hint } geht { $steps ->
        [1] einen Schritt
       *[other] { $steps } Schritte
    } zurück, dorthin, wo einer bekannt ist.
hint-stumped = Kein Weg gefunden, weder von hier noch von früheren Schritten aus.
hint-walk = Geh zum markierten Feld
hint-jump = Spring wie gezeigt
hint-dash = Stürme wie gezeigt
hint-fire = Nutze { FORM($weapon, "acc") } wie gezeigt
hint-switch = Wechsle auf { FORM($weapon, "acc") }
hint-form = Gestalt wechseln
hint-prowl = Pirsche
hint-unprowl = Beende die Pirsch
hint-goal-win = Tipps helfen zum Sieg
hint-goal-challenge = Tipps helfen bei Bonusziel { $number }
hint-goal-all = Tipps helfen bei allen Siegeln

step-start = Der Beginn des Kampfes
step-numbered = Schritt { $number }: { $deed }
step-walk = { $unit } geht
step-jump = { $unit } springt
step-dash = { $unit } stürmt
step-seize = { $unit } erbeutet eine Marke
step-fire = { $unit } nutzt { FORM($weapon, "acc") }
step-switch = { $unit } wechselt die Waffe
step-form = Gestaltwechsel
step-prowl = { $unit } beginnt oder beendet Pirsch
step-end-turn = Rundenende
tree-won = Sieg nach { $steps }
tree-lost = Verloren
tree-open = Offen
tree-place = Zweig { $branch } von { $branches }
tree-close = Ab hier spielen
tree-travel = Navigieren
replay-title = Replay
replay-watch = Besten Sieg ansehen
replay-take-over = Übernehmen
replay-save = Datei speichern
replay-leave = Verlassen
replay-altered = { $name } (verändert)
replay-differs = Dies weicht von deiner Mission ab und bringt keine Siegel. { $differences }{ $more ->
    [0] {""}
    [one] {" "}Und 1 weitere Abweichung.
   *[other] {" "}Und { $more } weitere.
}
differs-damage = { $name }: { $own } Schaden statt { $original }.
differs-health = { $name }: { $own } Leben statt { $original }.
differs-weapon = { $name }: andere Wirkung.
differs-unit = { $name }: andere Züge, Eigenschaften oder Waffen.
differs-turns = Die letzte Runde ist { $own } statt { $original }.
differs-prowl = Die Pirsch wirkt anders.
differs-ground = Das Gelände ist anders.
differs-start = Die Aufstellung ist anders.
differs-goal = Das Ziel ist anders.
differs-challenges = Die Bonusziele sind anders.
differs-verbs = Andere Aktionen sind gesperrt.
