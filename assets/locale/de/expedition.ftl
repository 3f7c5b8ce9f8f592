expedition-title = Expedition
expedition-locked = Schließe erst Kapitel I ab.
expedition-set-out = Aufbrechen
expedition-best = Bestenliste
expedition-no-best = Noch leer.
expedition-result = { $score } von 24 Siegeln, { $battles } von 8 Kämpfen, Seed { $seed }
expedition-complete = Die Expedition ist gewonnen
expedition-over = Die Expedition ist zu Ende
expedition-stage = Expedition · Kampf { $battle } von { $battles }
expedition-stage-sworn = Unter dem Eid · Kampf { $battle } von { $battles }
expedition-standing = Punkte { $score } · Seed { $seed }
expedition-onward = Ins Lager
expedition-give-up = Aufgeben
expedition-give-up-question = Diese Expedition beenden? Die bisherigen Punkte bleiben in deinen Ergebnissen.
seed-numbered = Seed { $seed }
seed-of-today = Seed { $seed }, von heute
seed-random = Zufall
seed-daily = Heute
seed-type = Eingeben…
seed-title = Seed eingeben
seed-erase = Löschen
oath = Der Eid
oath-sworn = Geschworen
oath-unsworn = Ohne Eid
oath-help = Unter dem Eid gibt es keine Tipps, und „Rückgängig“ wirkt nur innerhalb der Runde. Endet eine Runde mit einer Niederlage, endet die Expedition.
complaint-oath-hints = Der Eid erlaubt keine Tipps
complaint-oath-undo = Der Eid erlaubt „Rückgängig“ nur in dieser Runde
result-lost-for-good = { $reason }.
    Unter dem Eid endet damit die Expedition.
result-hinted = Du hast einen Tipp genommen: Nur davor verdiente Siegel zählen als Punkte.
route-River = Die Flussstraße
route-Marsh = Die Sumpfstraße
route-Pass = Die Bergstraße
route-scouting = Die Späher sind los…
route-take = Diesen Weg nehmen
route-resume = Zurück zum Kampf
route-reward = Belohnung
guild-title = Die Gilde
guild-has-banner = Ein Banner wartet auf ein Amt
rank-master = Gildenleitung
rank-warden = Aufsicht
rank-hunter = Jagdvolk
guild-goes = Kämpft
guild-rests = Ruht
guild-move = Umsetzen
guild-put-under = Unterstellen
guild-spares = Reserve
guild-relief-help = In jeden Kampf ziehen drei. Wähle dies, und du schickst { FORM($comes, "acc") } anstelle { FORM($leaves, "gen") }.
guild-no-relief-help = In jeden Kampf ziehen drei, und sonst ist niemand da.
banner-none = Kein Banner
expedition-about = Acht Kämpfe auf einem Weg deiner Wahl, jeder nachweislich zu gewinnen. Talismane ändern die Regeln, Wunden und verlorene Häuser bleiben, und als Punkte zählen die Siegel, die du ohne Tipps verdienst.
expedition-coins = { $count ->
        [1] 1 Münze
       *[other] { $count } Münzen
    }
expedition-houses = { $count ->
        [0] Kein Haus in Reserve
        [1] 1 Haus in Reserve
       *[other] { $count } Häuser in Reserve
    }
expedition-terms = Für dieselben Wege: Seed { $seed }, { $squad }, Rang { $rank }, Kapitel 1 bis { $chapters }.
expedition-opened = Rang { $rank } steht jetzt offen, mit neuer Regel: { $rule }
expedition-best-turn = Deine beste Runde war Runde { $turn } in Kampf { $battle }: { $felled } gefallen{ $crossfire ->
        [0] {""}
       *[other] , { $crossfire } durch eigene Leute
    }{ $drowned ->
        [0] {""}
       *[other] , { $drowned } im Wasser
    }.
outset-rank = Rang
outset-rank-of = { $rank } von { $ranks }
outset-reach = Gegner
outset-chapters = { $count ->
        [1] Kapitel 1
       *[other] Kapitel 1–{ $count }
    }
outset-locked-squad = { $about }
    Freischalten, in einem Sieg: { $task }
hardship-0 = Jede gewonnene Expedition öffnet den nächsten Rang, und jeder Rang bringt eine Regel.
hardship-1 = Du brichst mit nur einem Haus in Reserve auf.
hardship-2 = Zudem sind Offiziere unverrückbar.
hardship-3 = Zudem dreht sich jeder Soldat zu dem, der ihn verwundet.
hardship-4 = Zudem bietet ein Sieg zwei Dinge statt drei.
hardship-5 = Zudem hat jeder Offizier einen Schild.
route-Salt = Die Salzstraße
route-Terraces = Die Terrassenstraße
route-Palace = Die Palaststraße
route-hard = Schwer
stop-rest = Ein Nachtlager
stop-rest-help = Heile alle Wunden, bau zwei Häuser auf oder verdiene drei Münzen.
stop-trade = Ein Hausierer
stop-trade-help = Gib Münzen für Talismane, ein Banner, eine Waffe oder Salbe aus.
stop-event = Etwas am Wegesrand
stop-event-help = Hier gibt es etwas zu holen, meist nicht umsonst.
stop-battle-help = { $road }. { $goal }. Lohn: Talisman.
stop-hard-help = { $road }. { $goal }. Schwer. Lohn: Banner.
stop-boss-help = { $road }. Der letzte Kampf: { $boss }.
spoils-usual = Beute
spoils-usual-help = Ein Talisman nach Wahl
spoils-hard = Reiche Beute
spoils-hard-help = Ein Banner nach Wahl und 2 Münzen
help-breather = Eine Atempause: Für diesen Kampf sind alle Wunden geheilt.
help-volunteer = Diesmal hilft jemand freiwillig mit, und alle sind geheilt.
help-deserters = Jemand hilft freiwillig mit, alle sind geheilt, und der Gegner hat { $count } Mann weniger.
choice-spoils = Die Beute
choice-spoils-text = Im Gepäck ist Platz für eins davon.
choice-rest = Ein Nachtlager
choice-rest-text = Niemand schießt auf irgendetwas. Das wird nicht so bleiben, also nutze die Zeit.
choice-trade = Ein Hausierer
choice-trade-text = Jedes Stück ist von einem anderen Karren gefallen. Jedes gewertete Siegel bringt eine Münze.
choice-take = Nehmen
choice-pass = Weiterziehen
sort-charm = Talisman für einen Helden
sort-banner = Banner für alle darunter
sort-weapon = Waffe
sort-recruit = Neuzugang
reward-joins = Tritt der Gilde bei. Waffen: { $weapons }. Wer einen Kampf lang ruht, wird geheilt.
term-coins = Münzen
term-houses = Häuser
term-health = Eine Salbe
term-coins-gained = { $count ->
        [1] +1 Münze
       *[other] +{ $count } Münzen
    }
term-coins-lost = { $count ->
        [1] Kostet 1 Münze
       *[other] Kostet { $count } Münzen
    }
term-houses-gained = { $count ->
        [1] +1 Haus in Reserve
       *[other] +{ $count } Häuser in Reserve
    }
term-houses-lost = { $count ->
        [1] Kostet ein Haus
       *[other] Kostet { $count } Häuser
    }
term-health-gained = Heilt alle Wunden
term-health-lost = 1 Schaden für jeden in der Schar, doch niemand fällt
result-toll = Münzen verdient: { $coins }. Bleibende Wunden: { $wounds }. Häuser verloren: { $houses }.
guild-about = Zieh ein Mitglied, eine Waffe, einen Talisman oder ein Banner; oder wähle erst, was, und dann, wohin. Ein Banner wirkt auf sein Amt und alle darunter.
guild-news = Neu: { $name }{ $more ->
        [0] {""}
       *[other] {" "}und { $more } mehr
    }
guild-unused = { $count } ungenutzt im Gepäck
guild-put-back = Zurücklegen
guild-exchange = Ämter tauschen
guild-exchange-help = Die beiden tauschen die Ämter. Banner bleiben, wo sie hängen.
guild-member-help = Unterstellst du ein Mitglied einem anderen, kommen seine Untergebenen mit.
guild-moving-help = Wähle den neuen Vorgesetzten.
guild-not-under-help = Das ist der jetzige Vorgesetzte.
guild-baggage = Gepäck
guild-baggage-help = Leg hier Talismane oder Banner ab, um sie abzunehmen.
charm-none = Kein Talisman
charm-none-help = Ein Held kann zwei tragen.
banner-none-help = Ein Banner an diesem Amt würde auf alle wirken, die leuchten.
feats-title = Großtaten
feats-about = Jede verdienst du durch einen Sieg ohne Tipp, in der Kampagne oder auf einer Expedition.
feats-count = { $earned } von { $total }
feat-opens-squad = Neue Schar: { $name }
feat-opens-charm = Gibt frei: { $name }
expedition-houses-help = Pro Kampf darfst du ein Haus verlieren, solange du eins in Reserve hast. Sonst müssen alle stehen bleiben.
expedition-squads = Weitere Scharen, mit denen du aufbrechen kannst: { $squads }.
choice-too-dear = Zu teuer für dich
boss-help = Der letzte Kampf: Für ihn hast du alles gesammelt.
