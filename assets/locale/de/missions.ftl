chapter-1 = Kapitel I · Die Flussdörfer
chapter-1-summary = Gefälschte Marken und Soldaten vor der Tür. Vorsicht, Strömung.
chapter-2 = Kapitel II · Der brennende Sumpf
chapter-2-summary = Dürres Schilf, aufkommender Wind und jemand, der die Fäden zieht.
chapter-3 = Kapitel III · Der eisige Pass
chapter-3-summary = Eis unter den Füßen, und hinter dem letzten Tor der Thronräuber.

two-strings = Pfeil und Seil
two-strings-summary = Die Jägerin trägt Bogen und Seilpfeil. Den Rest erledigt der Fluss.
two-strings-walk = Der rote Pfeil ist sein Befehl: auf das Haus schießen. Klick auf das markierte Feld, um dorthin zu gehen, oder nutze { $directions } und { $confirm }.
two-strings-shoot = Ein Pfeil trifft das Erste in der Linie. Zum Schießen drück { $fire } oder klick auf Angriff, ziele, dann noch einmal { $fire } oder ein Klick.
two-strings-clear = Die Prognose zeigt, was das Rundenende kosten würde: nichts. Beende die Runde mit { $end-turn }. { $undo } nimmt jeden Schritt zurück, auch diesen.
two-strings-missed = Er steht noch, und sein Befehl auch. Nimm den Schuss mit { $undo } zurück.
two-strings-astray = Du hast einen Zug pro Runde, und dies ist die falsche Stelle. Nimm ihn mit { $undo } zurück: Das kostet nichts.
two-strings-switch = Ein Speerträger, zu zäh für einen Pfeil. Doch die Jägerin trägt zwei Waffen: Mit { $switch } wechselst du zwischen ihnen.
two-strings-pull = Der Seilpfeil zieht das Erste in der Linie ein Feld heran. Was in tiefem Wasser landet, ertrinkt.
two-strings-safe = Diese Runde sind die Häuser sicher. Der nächste Gegner wird auf dem Feld angekündigt, auf dem er eintrifft.
two-strings-too-many = Der erste Schütze ist noch da, und das macht es schwer. Geh mit { $undo } zurück zu Runde 1 und schieß auf ihn.
two-strings-last = Letzte Runde, und die gehört dir. Bewahre die Häuser: Es gibt mehr als einen Weg.
two-strings-undo = So verlierst du am Rundenende. Drück { $undo } und versuch etwas anderes.

about-face = Kehrt marsch
about-face-summary = Ein Mönch, drei Befehle. Spring über den Speerträger und lass ihn die Arbeit tun.
about-face-jump = Ein übersprungener Gegner dreht sich in deine Sprungrichtung. Drück { $jump }, ziele auf das markierte Feld, dann noch einmal { $jump }.
about-face-throw = Er hat sich gedreht, sein Befehl auch. Bleiben zwei Schützen. Wen der Mönch wirft, der landet hinter ihm und behält seine Blickrichtung.
about-face-watch = Befehle werden nach ihren Nummern ausgeführt und treffen Freund wie Feind. Der Speerträger hat Nummer 1.
about-face-again = Wieder drei Befehle. Ein Speer durchbohrt zwei hintereinander, und der Mönch verträgt einen Kratzer.
about-face-last = Letzte Runde. Kein Haus darf getroffen werden. Wie, liegt bei dir.
about-face-undo = So verlierst du am Rundenende. Drück { $undo } und versuch etwas anderes.

powder-road = Pulverstraße
powder-road-summary = Die Plünderer ließen ihr Pulver auf der Straße. Die Kanonierin möchte es zurückgeben.
powder-road-dash = Ein Ansturm geht bis zu 4 Felder weit und stößt, was im Weg steht. Drück { $dash }, ziele die Straße entlang aufs Fass, dann noch einmal { $dash }.
powder-road-blast = Ein Fass explodiert, wenn es Schaden nimmt oder gegen etwas prallt. Dieses hier ist in schlechter Gesellschaft.
powder-road-boom = Eine Explosion verwundet und stößt alle vier Nachbarn: in den Fluss oder gegen einen Felsen.
powder-road-slow = Die Häuser sind sicher, doch es sind zu viele Plünderer übrig, um sie bis Runde 3 zu besiegen. Drück { $undo } und versuch den Ansturm.
powder-road-firework = Besiege alle bis Runde 3. Die Kanonierin hat auch eine Rakete: Sie landet 3 Felder entfernt, macht dort Schaden und stößt alles ringsum.
powder-road-safe = Diese Runde sind die Häuser sicher, doch die nächste ist deine letzte, um alle zu besiegen.
powder-road-last = Letzte Runde: Alle Plünderer müssen fallen, durch deine Hand oder ihre eigene. Siehst du keinen Weg, führt { $undo } zurück zu Runde 2.
powder-road-undo = So verlierst du am Rundenende. Drück { $undo } und versuch etwas anderes.

tigers-leap = Der Tigersprung
tigers-leap-summary = Der Fluss ist zu breit für eine Frau, aber nicht für eine Tigerin.
tigers-leap-form = Drei Schützen, über ihnen ein Hauptmann, und ein Fluss, zu breit zum Springen. Drück { $form }, um zur Tigerin zu werden.
tigers-leap-leap = Die Tigerin springt 2 oder 3 Felder weit und hat eigene Waffen.
tigers-leap-claws = Drei Befehle, und ein Schlag hält sie auf. Fällt ein Hauptmann, verliert sein ganzer Trupp die Befehle.
tigers-leap-cancelled = Alle drei Befehle sind fort, aber nur für diese Runde.
tigers-leap-surrounded = Sie zielen schon wieder, und Krallen halten nur einen auf. Eine Tigerin ist mehr als ihre Krallen.
tigers-leap-last = Ein neuer Hauptmann, zu zäh für Krallen allein. Die letzte Runde gehört dir.
tigers-leap-undo = So verlierst du am Rundenende. Drück { $undo } und versuch etwas anderes.

soft-paws = Samtpfoten
soft-paws-summary = Verwundet und umstellt, hat die Jägerin nur einen Ausweg: mitten hindurch.
soft-paws-prowl = Umstellt, und ein Treffer wäre ihr Ende. Geh mit { $prowl } auf die Pirsch: Wer pirscht, geht nur 2 Felder, aber durch Gegner hindurch.
soft-paws-through = Sie haben sie aus den Augen verloren, doch schon erteilte Befehle treffen auch Pirschende.
soft-paws-hidden = Ihre Befehle gelten weiter, doch du bist nicht mehr dort, und auf Pirschende zielt niemand neu.
soft-paws-seen = Vorerst bist du sicher, aber gut zu sehen, und sie werden näher rücken. Drück { $undo } und bleib verborgen.
soft-paws-far = Von hier erreicht nichts den Hauptmann. Drück { $undo }, und denk daran: Wachen können dich nicht aufhalten.
soft-paws-late = Eine neue Pirsch kostet den Angriff, und dafür ist jetzt keine Zeit. Drück { $undo }.
soft-paws-double = Letzte Runde, und der Hauptmann muss fallen. Ein Angriff aus der Pirsch macht doppelten Schaden.
soft-paws-open = Du bist gut zu sehen, und der Hauptmann muss diese Runde fallen. Siehst du keinen Weg, geh mit { $undo } zurück.
soft-paws-undo = So verlierst du am Rundenende. Drück { $undo } und versuch etwas anderes.

reed-ford = Schilffurt
reed-ford-summary = Nimm einem Hauptmann die Marke, befehlige seine Leute, dann hol die des Kommandanten.
reed-ford-dash = Stürme einem Offizier in Seite oder Rücken, um seine Marke zu erbeuten. Drück mit der Jägerin { $dash }, ziele auf seine Seite, dann noch einmal { $dash }.
reed-ford-command = Sein Trupp ist diese Runde deiner! Wähle den markierten Schützen (Klick oder { $next-unit }) und schieß mit { $fire } auf den Kameraden unter ihm.
reed-ford-second = Jeder von ihnen darf einmal gehen und einmal schießen. Wähle den markierten Schützen und lass ihn auf den Mann in der Mitte schießen.
reed-ford-monk = Am Rundenende kehren sie zum Gegner zurück, also lichte ihre Reihen. Wähle den Mönch und spring auf das markierte Feld.
reed-ford-staff = Drück { $fire } und stoße den markierten Schützen mit dem Stab in den Fluss.
reed-ford-thinned = Gut gemacht. Den Sieg bringt die Marke dieses Hauptmanns, ihres Kommandanten. Setz noch ein, wen du magst, und drück dann { $end-turn }.
reed-ford-thin = Diese Soldaten kehren am Rundenende zum Gegner zurück. Besiege vorher so viele wie möglich, mit ihnen und mit deinen Helden.
reed-ford-no-hands = Eine Tigerin hat keine Hände, um eine Marke zu erbeuten. Drück { $undo }, bis die Jägerin wieder sie selbst ist.
reed-ford-undo = Nur die Marke des Hauptmanns stoppt alle drei Bolzen. Drück { $undo }, bis die Jägerin auf der Straße freie Bahn für einen Ansturm auf ihn hat.
reed-ford-safe = Diese Runde sind die Häuser sicher. Drück { $end-turn }, wenn du so weit bist.
reed-ford-danger = Sorg für eine sichere Prognose und bring einen Helden in Linie mit Seite oder Rücken des Kommandanten. Besiege ihn nicht: Du brauchst seine Marke.
reed-ford-line-up = Vorerst sicher. Für den Sieg stürme dem Kommandanten in Seite oder Rücken. Stoße oder wirf ihn in die Linie, oder rück für die nächste Runde näher.
reed-ford-second-troop = Ein zweiter Trupp, mit eigener Marke. Erbeute die des Kommandanten, und du siegst sofort. Steckst du fest, führt { $undo } zurück.
reed-ford-yours = Dieser Trupp ist bis zum Rundenende deiner. Nutze ihn gut: Den Sieg bringt nach wie vor die Marke des Kommandanten.
reed-ford-last = Letzte Runde: Stürme dem Kommandanten in Seite oder Rücken. Wen der Mönch wirft, der landet womöglich mit dem Rücken zu ihm. Oder { $undo }.

mill-race = Der Mühlbach
mill-race-summary = Der Bach, der die Mühle treibt, trägt ebenso gut einen Speerträger.
mill-race-current = Eine Strömung trägt jeden darin ein Feld weiter, bevor ein Befehl ausgeführt wird. Diese hier mündet in den tiefen Mühlteich.
mill-race-aim = Wer abgetrieben wird, greift weiter in Blickrichtung an. Setz hier einen hinein: Wer stünde dann vor seinem Speer?
mill-race-wade = Gegner steigen aus dem Bach, wenn sie können, also befördere sie zurück. Auch du kannst hineinwaten, aber er trägt dich mit.

shield-wall = Schildwall
shield-wall-summary = Drei Schilde sperren den Damm. Auf dem Rücken trägt keiner einen.
shield-wall-front = Schilde wehren Schläge von vorn ab, aber keinen Sprung ({ $jump }). Setz über den Wall und kümmere dich um den Schützen.
shield-wall-back = Ein übersprungener Schildmann dreht sich in deine Sprungrichtung und kehrt deinem anderen Helden den Rücken zu.
shield-wall-bash = Ein Schildstoß stößt Freund wie Feind. Sorg dafür, dass nicht du den Fluss im Rücken hast, sondern sie.

old-ferryman = Der alte Fährmann
old-ferryman-summary = Zwei Flussarme, kein Boot und ein Mönch, der nicht schwimmen kann.
old-ferryman-hook = Nur der Fährmann kann durch tiefes Wasser. Nimm mit { $switch } seinen Bootshaken: Er tauscht den Platz mit dem, den er damit erwischt.
old-ferryman-swim = Auf den Angriff darf ein Zug folgen, und für ihn ist der Fluss eine Straße. Der Mönch muss noch ein zweites Mal hinüber.
old-ferryman-bank = Wer am Haken hängt, landet dort, wo der Fährmann stand. Angle Freunde vom anderen Ufer aus und Feinde vom Wasser aus.

iron-magistrate = Der Eiserne Richter
iron-magistrate-summary = Er hat im Leben noch keinen Schlag gespürt. Dafür hat er Leute.
iron-magistrate-wounds = Die Schützen sind außer Reichweite, er aber nicht. Jede Wunde, die du ihm schlägst, erleidet der Nächststehende seiner Leute.
iron-magistrate-ford = Vor ihm kann immer nur ein Held stehen. Ein Stoß macht den Platz für den nächsten frei.
iron-magistrate-alone = Er blutet erst, wenn keiner seiner Leute mehr auf dem Brett ist. Hüte dich vor seinem Hammer: Die Furt trägt dich darauf zu.

dry-reeds = Dürres Schilf
dry-reeds-summary = Ein Feuer, zwei Richtungen: zum Dorf und zum Pulver der Plünderer.
dry-reeds-spread = Am Rundenende machen Flammen 1 Schaden, greifen auf Schilf daneben über und erlöschen. Kümmere dich um die Speere und sieh dem Feuer zu.
dry-reeds-stamp = Wer in den Flammen steht, nimmt 1 Schaden und tritt sie aus, ob Freund oder Feind. Nur eines dieser beiden Feuer hat das nötig.
dry-reeds-keg = Flammen brennen, bevor ein Befehl ausgeführt wird, und sie sprengen Fässer. Lass dem Feuer seinen Teil und kümmere dich um den Rest.

fan-dance = Fächertanz
fan-dance-summary = Auf ihrem Inselchen kann niemand landen. Die Tänzerin muss es nicht.
fan-dance-fan = Der Fächer dreht den ersten Gegner in der Linie samt Befehl von der Tänzerin weg. Wohin sollte dieser Speer zeigen?
fan-dance-lantern = Wähle die Tänzerin und nimm mit { $switch } ihre Laterne, die das Feld im Abstand 2 entzündet. Flammen brennen, bevor ein Befehl ausgeführt wird.

fire-arrows = Brandpfeile
fire-arrows-summary = Jeder Pfeil legt ein Feuer. Du kannst nur wählen, wo.
fire-arrows-where = Ein Brandpfeil entzündet das Feld, auf dem er landet, auch wenn du ihn abfängst. Kahler Boden brennt aus; Schilf führt zu den Häusern.
fire-arrows-use = Gegner gehen aus den Flammen, doch mit Stoß oder Haken bringst du sie wieder hinein. Wer dort steht, tritt das Feuer aus.

headlong = Hals über Kopf
headlong-summary = Ihre Reiter halten für nichts, nicht für den Sumpf und nicht für den eigenen Hauptmann.
headlong-charge = Ein Reiter galoppiert, bis er etwas trifft, oder ertrinkt, wenn vorher tiefes Wasser kommt. Stößt du ihn, verschiebt sich auch seine Bahn.
headlong-aim = Zwei Lanzenritte würden den Hauptmann besiegen. Ein Reiter hält direkt vor dem, was er trifft, vielleicht in der Bahn eines anderen.
headlong-again = Ein Lanzenritt noch, das sollte reichen. Bring eine Bahn zum Hauptmann oder den Hauptmann in eine Bahn: Sein Fall hebt spätere Befehle auf.

grain-cart = Der Kornkarren
grain-cart-summary = Der Ochse ist auf und davon, die Plünderer nicht. Bring das Korn durch.
grain-cart-push = Der Karren bewegt sich nur gestoßen oder gezogen; ein Ansturm zählt auch. Bring ihn um die Kurve und aus beiden Angriffslinien.
grain-cart-care = Ein Aufprall schadet auch dem Karren. Die Rakete stößt, was neben ihrem Landefeld steht, ohne ihm zu schaden.

double-time = Doppelschlag
double-time-summary = Die Trommel lässt jeden Befehl zweimal ablaufen, egal wer im Weg steht.
double-time-twice = Unter der Trommel wird jeder Befehl zweimal ausgeführt. Zwei Treffer besiegen einen Schützen, also lass sie zueinanderfinden.
double-time-drummer = Besiege den Trommler oder erbeute seine Marke, und das Verdoppeln endet. Doch solange er trommelt, zählen auch ihre Patzer doppelt.

short-fuse = Kurze Lunte
short-fuse-summary = Ein Pfeil besiegt einen Sappeur. Fragt sich nur, wer neben ihm steht.
short-fuse-burst = Ein Sappeur explodiert wie ein Fass, wenn er fällt, und hier nähme er ein Haus mit. Such ihm bessere Nachbarn.
short-fuse-second = Letzte Runde, und noch ein Sappeur. Ein Aufprall besiegt ihn so sicher wie ein Pfeil und verwundet den, auf den er prallt.

the-hounds = Die Hunde
the-hounds-summary = Die Wache auf dem Deich sieht keine Pirschenden. Ihre Hunde haben das nicht nötig.
the-hounds-bend = Ein Schildmann hält die Biegung. Wer pirscht ({ $prowl }), schlüpft ungesehen durch ihn hindurch, doch die Hunde jagen trotzdem hinterher.
the-hounds-scent = Gegen einen Hund hilft kein Verstecken. Aber er hat nur 2 Leben, und ein Angriff aus der Pirsch zählt doppelt.

hook-and-line = Am Haken
hook-and-line-summary = Einem Haken ist es gleich, wen er fängt, und der Hauptmann bleibt auf seinem Felsen.
hook-and-line-pull = Ein Hakenmann zieht das Erste in der Linie ein Feld heran. Über Wasser ertrinkst du dabei; am Ufer entlang ist es ein geschenkter Schritt.
hook-and-line-catch = Der Hauptmann blickt zum nächststehenden Helden, den er sieht. Lass dich ungesehen per Haken zu ihm ziehen, oder dreh einen so, dass er ihn holt.

the-puppeteer = Die Puppenfrau
the-puppeteer-summary = Ein ganzer Trupp hängt an ihren Fäden. Zupf einmal daran.
the-puppeteer-strings = Dreh oder stoße die Puppenfrau, und ihr ganzer Trupp macht es nach, selbst wenn ein Fels sie aufhält. Achte aufs Wasser.
the-puppeteer-last = Alle Gegner müssen fallen, und fällt sie, hängen die Fäden schlaff. Vielleicht hebst du sie dir für den letzten Akt auf.

black-ice = Glatteis
black-ice-summary = Auf dem gefrorenen Bergsee bringt einen ein kleiner Stoß weit.
black-ice-slide = Was aufs Eis gestoßen wird, rutscht, bis es das Eis verlässt oder aufprallt. Gehen ist sicher. Wo sollte wer landen?
black-ice-stop = Endet die Rutschpartie an einem anderen Mann, verwundet das beide. Endet sie im offenen Wasser, braucht es keinen zweiten Schlag.

falling-stars = Sternschnuppen
falling-stars-summary = Nichts hält einen Felsbrocken auf, doch er fliegt immer genau vier Felder weit.
falling-stars-range = Ein Felsbrocken landet genau 4 Felder entfernt, über alles hinweg. Bewegst du das Katapult, wandert der Einschlag mit. Wer sollte darunter stehen?

temple-gong = Der Tempelgong
temple-gong-summary = Ertönt der Gong, drehen sich alle Köpfe. Sorg dafür, dass sie in einer Reihe stehen.
temple-gong-ring = Triff den Gong, und jeder Gegner in seiner Reihe oder Spalte dreht sich samt Befehl zu ihm. Reih sie vorher auf.
temple-gong-first = Kein Angriff mehr übrig? Alles, was den Gong trifft, lässt ihn ertönen, auch der Bolzen eines Gegners. Schau, wer zuerst dran ist.

sledge-run = Die Schlittenfahrt
sledge-run-summary = Das Korn muss über den See, und der Karren hat keine Bremse.
sledge-run-stopper = Fester Boden stoppt den Karren ohne Schaden. Wer im Weg steht, stoppt ihn auch, doch so einen Aufprall verträgt er nur einmal.

cold-steel = Kalter Stahl
cold-steel-summary = Vorn Schilde, hinten Lanzen und unter allen Eis.
cold-steel-backs = Auf dem Damm endet das Rutschen, und kein Schild schützt vor einer Lanze von hinten.

three-tallies = Drei Marken
three-tallies-summary = Drei Offiziere, einer über dem anderen. Jeder Trupp ist der Schlüssel zum nächsten.
three-tallies-keys = An diesen Schilden kommt kein Ansturm vorbei, doch die Männer am anderen Ufer erreichen sie. Fang unten in der Kette an.

the-beacon = Das Leuchtfeuer
the-beacon-summary = Zum Sims des Hauptmanns klettert niemand, nur das Feuer. Leg erst die Ladung.
the-beacon-plan = Feuer läuft unter dem Gong hindurch, doch ein Fass allein besiegt den Hauptmann nicht. Der Sappeur gehorcht der Marke des Hauptmanns auf der Straße.

white-silence = Weiße Stille
white-silence-summary = Zwei gefrorene Seen und zu wenig Zeit. Überlass das Schleppen den Hakenmännern.
white-silence-ride = Um den Grat herum ist es weit. Auf dem Eis trägt dich jedes Ziehen oder Stoßen ans andere Ufer, auch das eines Gegners.

last-gate = Das letzte Tor
last-gate-summary = Vier Wellen. Heb dir den Trommler für die letzte auf: Ihre Katapulte unterstehen ihm.
last-gate-drummer = Nächste Runde besetzen zwei Katapulte den Sims. Fällt der Trommler oder verliert er die Marke, entfallen nur schon erteilte Befehle: Warte noch!

true-tally = Die echte Marke
true-tally-summary = Nimm dem Thronräuber seine Offiziere und hol dann zurück, was er stahl.
true-tally-tower = Die Marke des Thronräubers ist sicher, solange ein Offizier noch eine hat. Diesen Trommler erreicht kein Held, ein Felsbrocken aber schon.
true-tally-orders = Unter dem Thronräuber hebt der Fall eines Offiziers keine Befehle auf. Erbeutest du die Marke dieses Offiziers, entfallen sie aber weiterhin.
true-tally-officers = Mehr Offiziere folgen seinem Ruf. Nimm jedem die Marke oder besiege ihn. Dann stürme dem Thronräuber in Seite oder Rücken, aber besiege ihn nicht!
true-tally-no-catapult = Ohne das Katapult erreicht nichts den Trommler. Geh mit { $undo } zurück oder hol dir mit { $hint } einen Tipp.
