after-you = Nach Ihnen
after-you-summary = Zwei Heere wollen das Dorf. Keines hat das andere bemerkt.
after-you-meet = Ein Gegner, der das andere Heer erreichen kann, zielt darauf und vergisst Häuser und Helden. Diese beiden kennen sich noch nicht.
after-you-alive = Die Weißen sind nur beschäftigt, solange es einen Roten gibt, mit dem sie sich beschäftigen können.

change-of-colours = Farbwechsel
change-of-colours-summary = Zum Krieg gehören zwei Heere. Die Mäntel lassen sich wenden.
change-of-colours-over = Steht einer aus einem übernommenen Trupp am Rundenende neben dem Offizier des anderen Heeres, laufen alle über. Ihr Hauptmann nicht.
change-of-colours-truce = Für eine Waffenruhe darf nur ein Heer übrig sein. Das andere muss nicht fallen: Ein übernommener Trupp lässt sich übergeben.
change-of-colours-self = Es zählt auch, wenn der Held, der den Trupp befehligt, selbst neben dem Offizier steht.

a-small-gift = Eine kleine Gabe
a-small-gift-summary = Der Gesandte trägt keine Waffe. Die Leute des Hauptmanns mehrere.
a-small-gift-purse = Der Geldbeutel ({ $switch }) lässt den Soldaten auf dem Nachbarfeld zum anderen Heer überlaufen. Seinen Befehl behält er, seine Freunde nicht.
a-small-gift-officer = Ein Offizier ist nicht käuflich. Nicht, solange er seine Marke hat.

fighting-words = Reizworte
fighting-words-summary = Jeder wartet, bis er dran ist. Bis jemand seinen Helm erwähnt.
fighting-words-insult = Eine Beleidigung lässt den ersten Gegner in der Linie seinen Befehl sofort ausführen. Der Fall eines Offiziers hebt auf, was noch aussteht.
fighting-words-step = Die Beleidigung muss nicht zuletzt kommen. Der Gesandte kann sich danach noch bewegen, von dort, wo er dann steht.

wet-feet = Nasse Füße
wet-feet-summary = Hier ist nichts tief genug zum Ertrinken. Das muss es auch nicht sein.
wet-feet-paddy = Aus einem Reisfeld kann niemand hinausgehen oder -marschieren, angreifen aber schon. Hinaus hilft nur Sprung, Ansturm oder Schieben.
wet-feet-hook = Der Bootshaken setzt einen Mann dort ab, wo der Fährmann stand. Es lohnt sich, im Schlamm zu stehen.

highest-bidder = Meistbietend
highest-bidder-summary = Drei Armbrüste zu mieten. Das nächstliegende Angebot ist immer das beste.
highest-bidder-hire = Am Rundenende, vor allen Befehlen, schließt sich ein Söldner dem nächststehenden Offizier an. Fällt dieser Offizier, entfällt auch der Befehl.
highest-bidder-drum = Ein Trommler zahlt nicht besser, aber wer für ihn arbeitet, greift zweimal an.

point-of-honour = Ehrensache
point-of-honour-summary = Er erwidert jede Kränkung. Richte es so ein, dass jemand im Weg steht.
point-of-honour-proud = Wird ein Duellant verwundet, dreht er sich zum Täter, mit dem Befehl, die zwei Felder voraus anzugreifen.
point-of-honour-duel = Zwei Duellanten antworten einander, bis einer fällt. Dazwischen steht man schlecht.

tea-caravan = Die Teekarawane
tea-caravan-summary = Niemand zielt auf den Tee. Das wird ihm kein Trost sein.
tea-caravan-lanes = Die Schützen schießen quer über die Straße aufeinander. Achte darauf, wo der Karren hält.
tea-caravan-idle = Wer niemanden mehr zu bekämpfen hat, bemerkt den Karren.

no-mans-land = Niemandsland
no-mans-land-summary = Das Dorf hat fürs Bleiben gestimmt. Beide Heere auch.
no-mans-land-busy = Die Häuser verbergen die Heere voreinander. Ein Geldbeutel kann das andere Heer viel näher bringen.

heirs-apparent = Die Thronerben
heirs-apparent-summary = Keine gemeine Hand darf sie berühren. Bleibt die Familie.
heirs-apparent-royal = Nur das andere Heer kann einen Erben verwunden, und nichts bewegt ihn vom Fleck. Drehen lässt er sich trotzdem.
heirs-apparent-last = Ein Bruder wird den anderen überdauern. Jemand von der anderen Farbe muss übrig bleiben, um sich seiner anzunehmen.
