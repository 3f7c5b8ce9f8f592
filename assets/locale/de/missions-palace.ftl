light-sleepers = Leichter Schlaf
light-sleepers-summary = Ein Wächter hat die Brücke im Auge. Der andere schläft und hat etwa die richtige Größe.
light-sleepers-wary = Ein stutziger Posten wird alarmiert, wenn du am Rundenende in gerader Linie vor ihm stehst. Alarmierst du einen Wächter, ist der Kampf verloren.
light-sleepers-shove = Ein Posten sieht nur bis zum Ersten in der Linie. Eine Wunde alarmiert einen Schläfer, Ziehen oder Stoßen aber nicht.
light-sleepers-heard = Hört dich ein Schläfer im Umkreis von 2 Feldern, wird er stutzig und dreht sich zu dir. Wer pirscht, wird weder gehört noch gesehen.

pass-it-on = Weitersagen
pass-it-on-summary = Der Mönch kommt an den Wächter nicht heran. Der Hakenmann schon.
pass-it-on-chain = Ein Alarm läuft die Befehlskette hinauf und hinab, ein Glied pro Runde. Der Hund ist wach und zwei Glieder von der Glocke entfernt.
pass-it-on-hook = Du brauchst diesen Hakenmann wach, und er ist zu weit weg, um dich zu hören. Jemand unter seinem Hauptmann könnte es weitersagen.
pass-it-on-bait = Sobald er wach ist, zielt der Hakenmann auf dich. Es kommt darauf an, wo du stehst.

stones-throw = Ein Steinwurf
stones-throw-summary = Bleibt einer seiner Leute wach, weckt er den Wächter. Die Diebin hat Kiesel und Mohn.
stones-throw-pebble = Ein Kiesel landet 3 Felder entfernt. Jeder Gegner im Umkreis von 2 Feldern dreht sich samt Befehl zu ihm, und Schläfer werden stutzig.
stones-throw-poppy = Der Mohn schläfert den Gegner auf dem Nachbarfeld ein. Er verliert seinen Befehl und gibt keinen Alarm weiter.

singing-floor = Der singende Boden
singing-floor-summary = Der Oberwächter muss wegsehen. Der Mönch wollte schon immer ein Publikum.
singing-floor-heard = Jeder Posten hört einen Helden, der die Runde auf dem singenden Boden beendet, ob er pirscht oder nicht, und dreht sich nach ihm um.
singing-floor-nearest = Hört ein Posten zwei Helden, blickt er zum näheren. Bei diesem hier zeigt der Schild dann in dieselbe Richtung.

fox-hours = Fuchsstunde
fox-hours-summary = Die Hunde haben sie umzingelt. So muss sie nicht zu jedem einzeln.
fox-hours-form = Drück { $form } für die Füchsin. Sie geht 4 Felder, auch durch Gegner, kann aber weder stürmen noch Marken erbeuten.
fox-hours-tail = Ihr Schweif fegt alle vier Nachbarn ein Feld im Uhrzeigersinn. Schau, wo sie dann stünden.
fox-hours-pounce = Beim Beutesatz rennt sie auf das Erste in der Linie zu: 1 Schaden und ein Stoß. Das ist der Angriff der Füchsin und kostet nicht ihren Zug.

after-me = Mir nach
after-me-summary = Der Hauptmann steht hinter Mauer und Teich. Der Mann mit der Maske ist für Vorschläge offen.
after-me-echo = Der Befehl eines Echos ist das Letzte, was du in der Runde tust: Gehen, Sprung, Ansturm oder Angriff, samt Richtung. Das Fass steht ihm im Weg.
after-me-last = Es kopiert nur deine letzte Aktion. Greif zuerst an, dann kopiert es den Zug.

hall-of-mirrors = Spiegelsaal
hall-of-mirrors-summary = Sechs Echos, eine Aktion und ein Teich hinter den Kulissen. Reih sie erst einmal auf.
hall-of-mirrors-line = Ein Echo springt so bereitwillig ins Wasser wie an Land, wenn es im richtigen Abstand steht.

changing-the-guard = Wachablösung
changing-the-guard-summary = Drei Pikeniere achten nicht auf ihren Weg. Drei Wächter schlafen auf ebendiesem Weg.
changing-the-guard-prick = Eine Wunde alarmiert einen Wächter, egal wer sie schlägt.

long-gallery = Der Wandelgang
long-gallery-summary = Die Jägerin fährt im Karren, um die Beine der Tigerin zu schonen. Roll sie an der Warteschlange vorbei zur letzten Tür.
long-gallery-push = Der Ansturm eines Echos stößt einen Karren so gut wie deiner. Beleidige es, und es wartet nicht bis zum Rundenende.

first-tally = Die erste Marke
first-tally-summary = Seit dreihundert Jahren erteilt er Befehle. Erhebe einen Einwand.
first-tally-forms = Jede Wunde ändert die Gestalt des Kaisers und damit seinen Befehl. Der Tiger springt und muss nicht als Letzter handeln.
first-tally-count = Zähl die Treffer. Der nächste verwandelt ihn wieder, egal von wem er kommt.
