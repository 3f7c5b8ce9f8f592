forward-march = Vorwärts marsch
forward-march-summary = Sie gehen, wohin man sie dreht, und sehen nicht nach unten.
forward-march-drill = Der Befehl eines Pikeniers ist ein Drill: 2 Felder marschieren, dann zustechen. Nur ein Hindernis hält ihn auf. Tiefes Wasser nicht.
forward-march-spear = Bewegst du einen Pikenier, wandert sein ganzer Drill mit. Wer könnte sonst an dessen Ende stehen?

red-ink = Rote Tusche
red-ink-summary = An diesen Befehlen ist nichts falsch außer der Reihenfolge.
red-ink-brush = Der Pinsel tauscht Befehlsnummern: die eines Gegners mit der 1 oder, wenn er die 1 hat, mit der letzten. Wer sollte zuerst dran sein?
red-ink-march = Einen Bolzen abfangen kann jeder, und die Kanzlistin hat noch eine zweite Waffe. Gibt es keinen Weg, geh mit { $undo } zurück und stell dich anders.

fair-copy = Reinschrift
fair-copy-summary = Jeder kann jedermanns Befehl bekommen. Niemand prüft das.
fair-copy-stamp = Per Stempel kopiert der nächststehende Gegner in der Linie Bewegungen und Richtung von Befehl 1. Seine Waffe behält er. { $switch } wechselt deine.
fair-copy-again = Jede Runde hat einen neuen Befehl 1. Schau, wohin er zeigt und wer ihn braucht. Gibt es keinen Weg, geh mit { $undo } zurück und stell dich anders.

leapfrog = Bockspringen
leapfrog-summary = Ein Springer dreht, wen er überspringt, und keiner von beiden schaut, wo er landet.
leapfrog-leap = Ein Springer springt 2 Felder, auch ins Wasser, dreht übersprungene Gegner und drischt dann um sich. Ohne Platz zum Landen drischt er im Stehen.
leapfrog-first = Bewegst du einen Springer, wandert sein Landeplatz mit, ob nass oder trocken. Gibt es keinen Weg, geh mit { $undo } zurück und stell dich anders.

this-way = Hier entlang
this-way-summary = Das Heer folgt Pfeilen. Es hat nie gefragt, wer sie gelegt hat.
this-way-mark = Ein Gegner, der auf einen Wegpfeil geschoben wird oder auf einen marschiert, dreht sich in Pfeilrichtung. Der Rest seines Drills folgt.
this-way-lap = Nutze den Pikenier noch einmal: Jeder Wegpfeil schickt ihn an einer anderen Seite des Brunnens entlang, Speer voran.

ox-and-cart = Ochs und Karren
ox-and-cart-summary = Der Karren ist schwer, und der Gegner hat vier Ochsen dabei.
ox-and-cart-dash = Ein Ochse stürmt bis zu 4 Felder, stößt, was im Weg steht, und nimmt es auf die Hörner, wenn es noch da ist. Ein Stoß kann den nächsten vorbereiten.
ox-and-cart-next = Die Ochsen laufen nacheinander. Überleg, wo der Karren jeweils steht, wenn einer an die Reihe kommt.

parade-ground = Exerzierplatz
parade-ground-summary = Jeder Drill läuft zweimal ab, egal wer im Weg steht.
parade-ground-twice = Unter der Trommel läuft ein Drill zweimal ab: Marsch, Stich, Marsch, Stich. Sie stehen hübsch in einer Reihe.
parade-ground-stand = Auch der Trommler muss fallen. Er hat noch nie einen Befehl bekommen, aber dem ließe sich abhelfen.

salt-pans = Die Salzbecken
salt-pans-summary = Die Dämme sind einen Mann breit, und auf jedem steht einer.
salt-pans-across = Ein Befehl, der auf dem einen Damm entlangführt, führt vom anderen seitlich hinunter. Der Stempel reicht übers Wasser.

dead-letter = Unzustellbar
dead-letter-summary = Der Hauptmann holt seine Post nicht ab. Lass ihn nachsenden.
dead-letter-post = Kein Ansturm erreicht den Hauptmann, und ein Marsch würde ihn ertränken. Welche Befehle gibt es sonst zu kopieren?
dead-letter-first = Der Stempel kopiert den frühesten Befehl, der noch übrig ist. Ist das der falsche, sorg dafür, dass er nicht übrig ist.

the-marshal = Der Marschall
the-marshal-summary = Dreitausend Mann mit einem Befehl. Vor ihnen liegt eine Stadt und hinter der Stadt das Meer.
the-marshal-lockstep = Ein Befehl, den du dem Marschall aufstempelst, gilt für seinen ganzen Trupp. Sie wollen die Stadt queren. Müssen sie sie dazu berühren?
the-marshal-wait = Der nächste Springer kommt in einer Runde. Gib dem Korps bis dahin etwas zu tun, das es nahe an den Mauern hält.
