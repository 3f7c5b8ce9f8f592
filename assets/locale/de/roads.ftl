squad-hunters = Die Jäger
squad-hunters-help = Schießen, stoßen, werfen. Anfangs keine Talismane, aber auf fast alles eine Antwort.
squad-boatmen = Die Schiffer
squad-boatmen-help = Geh übers Wasser, bring den Gegner darunter, und beweg dich erneut, wenn er ertrinkt.
squad-powder = Die Pulvermacher
squad-powder-help = Setz den Boden in Brand und stoße die Gegner dann reihenweise hinein.
squad-tumblers = Die Akrobaten
squad-tumblers-help = Spring weit in die Menge. Jede Landung dreht die Gegner um oder treibt sie auseinander.
squad-clerks = Die Kanzlei
squad-clerks-help = Schreib Befehle um, löse sie vorzeitig aus, behalte übernommene Trupps. Die Arbeit macht der Gegner.
squad-night = Die Nachtschicht
squad-night-help = Pirsche, beweg dich erneut und triff doppelt hart. Besiege einen und verschwinde.

piece-bridge = Die Brücke
piece-bridge-help = Sie sollte die Menschen zusammenbringen. Das tut sie.
piece-ambush = Der Hinterhalt
piece-ambush-help = Die Straße war auch auffallend ruhig.
piece-convoy = Der Geleitzug
piece-convoy-help = Ein Karren, kein Ochse und reges Interesse.
piece-siege = Die Belagerung
piece-siege-help = Besuch von allen Seiten, und keiner hat etwas mitgebracht.
piece-ford = Die Furt
piece-ford-help = Stellenweise ist sie seicht. Eher selten.
piece-camp = Das Lager
piece-camp-help = Sie fühlen sich wie zu Hause. Es ist nur nicht ihres.
piece-islands = Die Inseln
piece-islands-help = Das Land reicht nicht ganz für alle.
piece-pass = Der Pass
piece-pass-help = Links Fels, rechts Fels, dazwischen eine Warteschlange.
piece-crossroads = Die Kreuzung
piece-crossroads-help = Vier Straßen, und jeder hat Vorfahrt.
piece-magazine = Das Magazin
piece-magazine-help = So viel Pulver und so wenig Aufsicht.
piece-breakout = Der Ausbruch
piece-breakout-help = Deine Gastgeber sähen es sehr gern, wenn du bliebest.
piece-towpath = Der Treidelpfad
piece-towpath-help = Der Karren kann nicht schwimmen. Bitte denk daran.

event-shrine = Der Schrein am Weg
event-shrine-text = Der Gott hat eine Kleinigkeit für jeden, der mit offenem Beutel betet. Er hat auch ein schönes Banner, sehr hoch oben an einem morschen Balken.
event-shrine-pray = Beten und zahlen
event-shrine-borrow = Das Banner ausleihen

event-deserter = Fahnenflucht
event-deserter-text = Im Graben sitzt jemand, der das Heer verlassen hat und für den ausstehenden Sold zu dir käme. Andernfalls gibt es eine gestohlene Waffe, und du wirst dafür bezahlt, das Beweisstück fortzuschaffen.
event-deserter-hire = Den Sold nachzahlen
event-deserter-buy = Das Beweisstück nehmen

event-fire = Der Brand
event-fire-text = Eine Straße brennt und wäre um den Preis von etwas Haut zu retten. Im letzten Haus glitzert etwas, falls du lieber das einreißen und nachsehen möchtest.
event-fire-run = Mit Eimern hinein
event-fire-salvage = Das letzte Haus einreißen

event-wedding = Die Hochzeit
event-wedding-text = Wer tanzt, bekommt Suppe, ein Bett und einen roten Umschlag. Wer singt, bekommt ein Andenken, doch die Tanten der Braut sind musikalisch und werfen gut.
event-wedding-dance = Mittanzen
event-wedding-sing = Ein Lied wagen

event-tax = Der Steuereintreiber
event-tax-text = Er pfändet zwei Häuser, wenn niemand ihre Schulden zahlt. Er bietet auch ein hübsches Honorar für Hilfe beim Rechnen, wobei herauskommen wird, dass ein drittes noch mehr schuldet.
event-tax-pay = Den Rückstand zahlen
event-tax-count = Beim Rechnen helfen

event-weaver = Die Weberin
event-weaver-text = Sie macht die besten Banner der Provinz, und ihre Preise haben davon gehört. Sie zahlt auch jedem Stundenlohn, der das Garn und den Mund halten kann.
event-weaver-commission = Ein Banner bestellen
event-weaver-thread = Das Garn halten

event-heron = Der Reiher
event-heron-text = Ein Reiher trägt glänzende Dinge in ein Nest tief in den Dornen. Gerade steht er auf einem Bein und tut nichts, und es bekommt ihm sichtlich gut.
event-heron-follow = Den Dornen trotzen
event-heron-watch = Es dem Reiher gleichtun

event-armoury = Das alte Zeughaus
event-armoury-text = Hinein geht es nur durch einen Spalt voll rostiger Spitzen. Die Familie nebenan schliefe ruhiger, wenn er für immer zu wäre, und hat dafür gesammelt.
event-armoury-crawl = Hineinkriechen
event-armoury-lock = Für immer verschließen

event-ducks = Die Enten
event-ducks-text = Dreihundert Enten haben gemeutert, und ihr Besitzer zahlt gut, wenn er sie wiederbekommt. Die Rädelsführerin gibt er billig ab, samt dem, was sie da um den Hals trägt.
event-ducks-herd = Die Meuterei beenden
event-ducks-adopt = Rädelsführerin kaufen

event-widow = Die Witwe
event-widow-text = Sie hat Bett und Brühe für jeden, der Ziegel kauft und ihr Dach flickt. Sie hat auch einen Kostgänger, der isst wie ein Soldat und ebenso gut einer sein könnte.
event-widow-roof = Das Dach flicken
event-widow-son = Kostgänger mitnehmen

rest-sleep = Bis Mittag schlafen
rest-build = Beim Aufbau helfen
rest-work = Für Lohn anpacken
