chapter-4 = Kapitel IV · Die Salzstraße
chapter-4-summary = Ein Korps hat nie davon erfahren und marschiert noch immer.
chapter-5 = Kapitel V · Die zwei Banner
chapter-5-summary = Zwei Erben, zwei Heere und anderer Leute Reis.
chapter-6 = Kapitel VI · Der stille Palast
chapter-6-summary = Die Wachen schlafen, und noch immer erteilt jemand Befehle. Tritt leise auf.

plate-magistrate = Die Sitzung ist geschlossen
plate-magistrate-text = Als dem Gesetz das Personal ausging, spürte es endlich etwas. Vorwiegend Nässe.
plate-puppeteer = Vorhang
plate-puppeteer-text = Sie hatte immer gesagt, die Männer hielten die Fäden selbst. Dass sie loslassen könnten, war ihr nicht in den Sinn gekommen.
plate-usurper = Ein Schreiber im Schnee
plate-usurper-text = Ohne die Bronze war er ein eher kleiner Mann mit dem Hut eines anderen. Zehntausend Soldaten sahen sich nach der Hand um, die sie nun hielt.
plate-marshal = Empfang bestätigt
plate-marshal-text = Nach elf Monaten und zweitausend Meilen wurde der Marschall herausgefischt und kam zum Stehen. Seine Beine wurden später unterrichtet. Die Post wurde am Mittag zugestellt.
plate-heirs = Totes Rennen
plate-heirs-text = Der Krieg endete in irgendjemandes Reis. Gefragt, wer zuerst gefallen sei, ließ jeder Prinz zum ersten Mal im Leben seinem Bruder den Vortritt.
plate-emperor = Keine weiteren Punkte
plate-emperor-text = Zum ersten Mal seit dreihundert Jahren hörte der Kaiser auf zu reden. Er sah aus wie jemand, der gleich zuhören wird.
plate-book-one = Essen gibt es, wenn es dämmert
plate-book-one-text = So ging die Kunde hinaus, dass es keine Befehle mehr gebe, und sie erreichte beinahe alle. Weit weg, auf der Salzstraße, staubte es ein wenig.
plate-book-two = Wenn du schon fragst
plate-book-two-text = Nun sagt ihnen niemand mehr, was zu tun ist, also streiten sie, und die Dächer werden spät geflickt. Die Jägerin sagt oft, was sie denkt. Meist wird sie überstimmt, und die Tigerin ist klatschnass.

story-forward-march-1 = Ein Jahr Frieden, und vor unserem Tor stehen sie Schlange, um zu hören, was sie pflanzen sollen. Und nun staubt es auf der Salzstraße. Würdest du einmal nachsehen?
story-forward-march-2 = Gern. Gestern habe ich gesagt, es sehe nach Regen aus, und vierzig Leute sind ins Haus gegangen.
story-forward-march-3 = Platz da! Der Befehl lautet marschieren. Wir sind schon durch zwei Scheunen und eine Hochzeit.
story-forward-march-4 = Ich stehe nie jemandem im Weg, Bruder. Ich schlage nur einen anderen vor.
story-forward-march-5 = Der Krieg ist aus, sagt ihr? Seit letztem Frühjahr? Dem Neunten Korps hat das keiner gesagt. Wir sind dreitausend, und der Marschall geht vorneweg.

story-red-ink-1 = Post! Ist einer von Ihnen der Marschall? Ich habe ihm diesen Brief in elf Ausfertigungen geschickt, und die zwölfte bringe ich selbst.
story-red-ink-2 = Es muss ein großer Trost sein, sich einer Sache so sicher zu sein. Was steht darin?
story-red-ink-3 = Dass es keine Befehle mehr gibt. Zurücktreten, bitte. Diese Männer sind falsch einsortiert, und ich habe rote Tusche.
story-red-ink-4 = Ich begleite Sie bis zum Empfänger. Bewahren Sie bitte keine Dampfklöße in meiner Aktentasche auf.

story-fair-copy-1 = Ein Befehl, ein Stempel, beliebig viele Abschriften. Eine Abschrift prüft niemand. Darauf beruht der Staat.
story-fair-copy-2 = Wofür ist das Kästchen unten auf dem Formular?
story-fair-copy-3 = Das ist nicht bekannt. Es wird seit dreihundert Jahren frei gelassen. Ich ziehe es sehr gerade.
story-fair-copy-4 = Ich habe einmal einen Jungen ausgebildet, der ein Dorf falsch abschrieb. Ich sagte, aus dem wird nichts.
story-fair-copy-5 = Er war eine Weile Kaiser. Jetzt hat er unsere Enten.
story-fair-copy-6 = Ich würde sie nachzählen.

story-leapfrog-1 = Die fliegen! An Stöcken! Ganz ohne Pulver! Ich weiß nicht, ob ich beleidigt sein soll.
story-leapfrog-2 = Da war eine Mauer, Fräulein, im Herbst. Von Außenrumgehen stand nichts im Befehl, also haben sich ein paar von den Jungs spezialisiert.
story-leapfrog-3 = Sie schauen nicht, wo sie landen werden. Ich habe unter mehreren solchen Männern gearbeitet.
story-leapfrog-4 = Ich hab einen gefragt, wo sie hinwollen. Vorwärts, sagt er. Ja, aber wohin, sag ich, und da fing er an zu weinen.

story-this-way-1 = Salzleute haben Pfeile auf die Straße gelegt. Heer läuft ihnen nach. Neun Tage um einen Brunnen rum.
story-this-way-2 = Das ist schlau. Wer hat ihnen das aufgetragen?
story-this-way-3 = Keiner. Haben aufgehört, als es hieß, du kommst. Warten jetzt, was du davon hältst.
story-this-way-4 = Ich habe dem Dorfältesten gesagt, er soll kurz stehen bleiben. Das war am Mittag. Er steht noch.
story-this-way-5 = Eine meiner Krallen ist gelb geworden. Sie klimpert. Es wird nichts sein.

story-ox-and-cart-1 = Sie haben jedes Feld an der Straße kahl gegessen, und es gibt einen Karren Hirse. Ob er sich wohl zu den Salzdörfern bringen ließe?
story-ox-and-cart-2 = Diese Ochsen stehen in der Stammrolle des Neunten Korps. Der große ist Korporal.
story-ox-and-cart-3 = Ich war einmal Zweitbesetzung für einen Ochsen, Liebes. Ich wusste immer, dass ich in die Regie gehöre.
story-ox-and-cart-4 = Halb verhungert, die Ärmsten, und keiner wollte essen, ehe unsere Jägerin nickte. Ich hatte Verehrer. Das hier ist etwas anderes.

story-parade-ground-1 = Nachhut! Sie halten zur Hebung der Stimmung eine Parade ab. Anschließend halten Sie sie noch einmal ab.
story-parade-ground-2 = Die haben keine Sohlen an den Stiefeln! Die haben sich die Füße schwarz angemalt, für den Appell!
story-parade-ground-3 = Immer im Kreis, unter großem Leid, ohne Grund. Darüber haben wir eine ganze heilige Schrift.
story-parade-ground-4 = Ich habe das Original gesehen. Da steht „Marsch nach“, und dann kommt ein Klecks. Ich kenne diesen Klecks. Ich habe ihn ausgebildet.

story-salt-pans-1 = Die Dämme sind einen Mann breit und vollständig belegt. Der Stab des Marschalls ist auf der anderen Seite.
story-salt-pans-2 = Dann gehen wir dazwischen hindurch. Tigerin, du hinkst.
story-salt-pans-3 = Es sind jetzt drei Krallen. Geh. Ich wünsche nicht darüber zu sprechen.
story-salt-pans-4 = Eine Reihe Jungen marschierte ins tiefe Becken, und ich habe Halt gerufen. Sie hielten. Ich hatte gar keine Bronze bei mir.
story-salt-pans-5 = Jetzt schon. Das war die ganze Pfote.

story-dead-letter-1 = Elf Briefe, Herr Hauptmann, alle quittiert. Sie sitzen vier Zoll höher, als Ihr Rang erlaubt.
story-dead-letter-2 = Den ersten habe ich gelesen. Aber wenn wir anhalten, müssen wir uns umdrehen und sehen, worüber wir gelaufen sind.
story-dead-letter-3 = Ist da, ob man hinsieht oder nicht. Hol seine Marke, Mädchen. Lass genug von ihm übrig zum Hinsehen.
story-dead-letter-4 = Ich habe hingesehen. Es ist eine sehr gerade Linie, und es liegen Stücke von anderer Leute Küchen darin.
story-dead-letter-5 = Ich kenne eine, die sich umgedreht hat. Sie hat zwanzig Jahre dafür gebraucht, und sie kocht gute Suppe.

story-the-marshal-1 = Vierzig Dienstjahre, gnädige Frau, und nicht ein einziges Mal habe ich nach dem Grund gefragt. Es steht auf meinem Orden.
story-the-marshal-2 = Ich habe einen Brief für Sie. Vor Ihnen liegt eine Stadt und hinter der Stadt das Meer.
story-the-marshal-3 = Briefe werden beim Halt gelesen. Die Stadt wird bis Mittag durchquert, das Meer baldmöglichst.
story-the-marshal-4 = Dreitausend Mann und ein einziger Verstand. Wie schade, dass ihn gerade keiner benutzt.
story-the-marshal-5 = „Keine Befehle mehr.“ Verstehe. Und Sie sind die Jägerin, der alle gehorchen. Korps! Auf, und ihre Befehle erwarten!
story-the-marshal-6 = Nein. Nicht ich. Ach, setzt euch hin, alle!
story-the-marshal-7 = Dreitausend auf einmal. Das war das Bein. Und ich rieche das Salz nicht mehr.
story-the-marshal-8 = Eine Marke ist alles, dem man gehorcht, ohne zu fragen. Jedes Mal, wenn man Ihnen so gehorcht, wird die Tigerin ein wenig mehr zu Bronze. Es tut mir leid. Ich habe es zweimal geprüft.
story-the-marshal-9 = Dann sage ich nie wieder irgendwem irgendwas.

story-after-you-1 = Als älterer Sohn des seligen Kaisers beanspruche ich dieses Dorf für das Rote Heer. Achtet nicht auf den Mann mit meinem Gesicht.
story-after-you-2 = Als der um eine Viertelstunde Ältere beanspruche ich es für das Weiße. Brennt es nieder, bevor er es tut.
story-after-you-3 = Den gibt's zweimal! Jägerin, was machen wir? Jägerin? Oh. Stimmt. Dann stell ich sie einander einfach mal vor, ja?
story-after-you-4 = Die haben das Dorf ganz vergessen! Das hab ich mir selbst ausgedacht. Es ist schrecklich. Ist das immer so, Denken?

story-change-of-colours-1 = Man hat uns heimgeschickt, und dort hat uns auch niemand etwas gesagt. Dann kam einer mit einer Fahne vorbei. Es war eine solche Erleichterung.
story-change-of-colours-2 = Ist es euch wichtig, welche Fahne?
story-change-of-colours-3 = Die Mäntel sind außen rot und innen weiß. Man versprach sich davon eine Ersparnis.
story-change-of-colours-4 = Alle auf einer Seite und niemand mehr zu bekämpfen. Ich bin Ihnen seit dem Salz gefolgt, gnädige Frau, falls Sie etwas erledigt wünschen.
story-change-of-colours-5 = Das wird sie nicht, Marschall. Möchten Sie stattdessen ein Wort lernen? Es heißt „warum“. Es eilt nicht.

story-a-small-gift-1 = Guten Tag. Ich hatte die Ehre, von beiden Prinzen am selben Tag entlassen zu werden, weil ich ein Mittagessen anregte.
story-a-small-gift-2 = Ein Märtyrer. Aber diese Männer haben Speere, mein Herr, und Sie haben einen Geldbeutel.
story-a-small-gift-3 = Beide Seiten haben mich abgefunden. Es fiele mir im Traum nicht ein, jemanden zu bestechen. Ich denke lediglich an Geburtstage.
story-a-small-gift-4 = So viele Geburtstage. Dürfte ich mich anschließen? Ich sähe vor dem Ruhestand gern einmal einen Frieden. Sie sollen reizend sein.

story-fighting-words-1 = Vierzig Jahre Diplomatie lehren einen genau, was man niemals sagen darf. Es wäre doch schade, das verkommen zu lassen.
story-fighting-words-2 = Ruhig, Männer. Keiner schießt, bevor er dran ist, was der alte Herr auch sagt.
story-fighting-words-3 = Welch prächtiger Helm, Herr Hauptmann. Und wie mutig, ihn zu diesem Kopf zu tragen.
story-fighting-words-4 = Ich habe gelobt, harte Worte zu meiden. Würden Sie das mit der Rübe noch einmal sagen, damit ich weiß, was ich meiden muss?

story-wet-feet-1 = Die Terrassendörfer fragen, ob sie den Reis jetzt schneiden oder warten sollen. Sie haben dreimal gefragt, Kind. Sie rühren sich nicht, ehe du etwas sagst.
story-wet-feet-2 = Ich habe keine Meinung.
story-wet-feet-3 = Die Heere schon. Da kommen sie. Guter Schlamm, das. Nimmt den Stiefel und behält den Mann.
story-wet-feet-4 = Das hier ist gerettet. Nächstes Tal ist platt getrampelt, samt Reis. Die haben noch gewartet.
story-wet-feet-5 = Ich wusste, dass sie ihn schneiden sollten. Ich wusste es am ersten Tag.

story-highest-bidder-1 = Nichts Persönliches. Ich arbeite für den, der am nächsten steht. Das spart Wege.
story-highest-bidder-2 = Frei von jeder Bindung. Dafür habe ich elf Jahre in einer Höhle gesessen.
story-highest-bidder-3 = Der einzige Mann in diesem Krieg, der seinen Vertrag gelesen hat. Sorgen wir doch dafür, dass er herumkommt.
story-highest-bidder-4 = Ein kostenloser Rat, den anderen könnt ihr euch nicht leisten: Beide Prinzen kriegen Briefe. Dasselbe Siegel, dieselbe Nacht, und keiner bringt sie.

story-point-of-honour-1 = Ich nehme keine Befehle an. Ich erwidere lediglich jede Kränkung, sofort, von jedem. Ich bin hier der einzige freie Mann.
story-point-of-honour-2 = Ganz recht. Man braucht ihn nur anzustupsen, und er ist frei in jede gewünschte Richtung.
story-point-of-honour-3 = Und da ist die berühmte Jägerin, die lieber ein Tal hungern ließ, als den Mund aufzutun. Haben Sie nichts zu erwidern?
story-point-of-honour-4 = Er hatte recht, Großmutter. Aber wenn ich rede, verliere ich sie, und wenn nicht, verlieren die Leute alles.
story-point-of-honour-5 = Ich habe immer nur gefragt, Kind, weil ich Angst vor meiner eigenen Stimme hatte. Es war besser als Befehlen. Dass es genügt, habe ich nie gesagt.

story-tea-caravan-1 = Von diesem Tee kann das zertrampelte Tal Reis für den Winter kaufen. Beide Prinzen gewähren der Ladung freies Geleit, jeweils auf der Straßenseite des anderen.
story-tea-caravan-2 = Sag den Fuhrleuten, wo es langgeht. Ich habe noch andere Beine.
story-tea-caravan-3 = Nehmt die untere Straße und haltet für nichts an. Es tut mir leid, Tigerin.
story-tea-caravan-4 = Er ist durch! Jedes Blatt! Warum jubelt keiner? Was ist das für ein Geräusch, wenn sie sich hinsetzt?
story-tea-caravan-5 = Man sagt mir, Tee habe einen Geruch. Es war eine gute Straße. Ich würde den Preis wieder zahlen.

story-no-mans-land-1 = Rot von links, meine Lieben, Weiß von rechts, und das Dorf hat diesen Augenblick gewählt, um eine Versammlung abzuhalten.
story-no-mans-land-2 = Ich habe ihnen gesagt, ich finde, sie sollten fliehen. Ich habe gesagt, dass ich mich schon geirrt habe, und Beispiele genannt.
story-no-mans-land-3 = Man hat mit einunddreißig zu dreißig beschlossen zu bleiben. Eine Frau nannte Sie eine Gans. Ich habe es protokolliert.
story-no-mans-land-4 = Sie haben die ganze Nacht gestritten, das Gegenteil von dem getan, was ich sagte, und es hat geklappt. Ich war noch nie so glücklich.
story-no-mans-land-5 = Eine Zehe ist wieder da. Such diese Frau. Sie soll dich noch etwas anderes nennen.

story-heirs-apparent-1 = Ich habe es schriftlich. „Du bist der Erbe. Besteige den Thron.“ Keine gemeine Hand darf mich berühren.
story-heirs-apparent-2 = Ich habe es in derselben Schrift. Er hat mir schon immer alles nachgemacht. Mit der Geburt fing es an.
story-heirs-apparent-3 = Ich halte euch beide für Narren. Ihr dürft gern anderer Meinung sein.
story-heirs-apparent-4 = Sie hören niemandem zu außer einander. Arrangieren wir einen offenen Meinungsaustausch.
story-heirs-apparent-5 = Ich wollte den Thron nie. Ich mag Nachtfalter. Aber dann kam der Brief, und ich dachte: Er hat bestimmt auch einen bekommen.
story-heirs-apparent-6 = Die Hebamme sagt mir, sie habe Sie beide kurz abgelegt, um ihre Brille zu suchen. Nun, was jenes Mittagessen betrifft …
story-heirs-apparent-7 = Die Briefe sind adressiert „An alle, die es angeht“, aus dem alten Palast, unter dem Siegel des ersten Kaisers. Die Tusche ist frisch. Er nicht.
story-heirs-apparent-8 = Ich kenne den Ort. Dort wurde ich gegossen. Er hat angefangen, mich heimzurufen, und meine Bronzebeine wollen hin.

story-light-sleepers-1 = Dritte Nachtwache, und alles ist ruhig. Sechzig Jahre, und alles ist ruhig. Wenn mal nicht, hab ich eine Glocke.
story-light-sleepers-2 = Man hat ihnen gesagt, sie sollen Wache stehen, bis sie abgelöst werden. Eine Glocke würde neuntausend wecken. Könntet ihr leise gehen?
story-light-sleepers-3 = Ich war das Leiseste auf der Welt. Jetzt klinge ich wie eine Küche. Binde mir ein paar Lappen um.
story-light-sleepers-4 = Die Bronze reicht ihr bis zu den Schultern, und ich habe kein Wort gesagt. Sie gehorchen Dingen, die ich gesagt haben könnte.

story-pass-it-on-1 = Hm? Wenn was ist, weckt mich, dann wecke ich den Mann über mir. Weitersagen.
story-pass-it-on-2 = Einer weckt den Nächsten, bis alle erwacht sind. Mein Orden versucht das seit tausend Jahren.
story-pass-it-on-3 = Heute Nacht hätte ich sie gern unerleuchtet.
story-pass-it-on-4 = Jemand hat meinen Dampfkloß genommen. Aus meinem Ärmel. Aus meiner Hand.

story-stones-throw-1 = Sucht ihr den? Er war altbacken. Ihr seid die lautesten Einbrecher, die ich je gesehen habe, und das ist mein Palast. Ich stehle ihn seit Jahren.
story-stones-throw-2 = Wir müssen in den Thronsaal. Ich finde, du solltest uns helfen.
story-stones-throw-3 = Findest du? Nein. Aber ich zeig euch, wie es geht. Ein Kiesel für die Neugierigen, Mohn für die Eifrigen.
story-stones-throw-4 = Sie hat Nein gesagt, ohne auch nur nachzudenken. Ich habe es im Ohr gespürt. Behalte sie.
story-stones-throw-5 = Mich behält keiner. Ich habe zufällig denselben Weg, und zwar vor euch.

story-singing-floor-1 = Der Boden singt, wenn man drauftritt. Der erste Kaiser hat ihn legen lassen. Es heißt, er wusste gern, dass jemand kommt.
story-singing-floor-2 = Dann muss einer von uns leicht sein wie ein Gedanke und der andere sehr auffällig.
story-singing-floor-3 = Ich wollte es nicht sagen. Ich wollte dich nur so lange ansehen, bis du es sagst.
story-singing-floor-4 = Ich wollte schon immer musikalisch sein. Nur seltsam, so etwas zu bauen, wenn man die Leute fernhalten will.

story-fox-hours-1 = Der Mond ist da. Es gibt etwas, das ich beim Kennenlernen auslasse. Besitzt möglichst keine Hühner.
story-fox-hours-2 = Sie erzählt allen, sie verwandle sich in eine Füchsin. Es ist umgekehrt. Ich halte sie mir für Türen.
story-fox-hours-3 = Klein. Selbstgefällig. Vermutlich riecht es, und ich bin fast froh, dass mir das entgeht.
story-fox-hours-4 = Du und deine, ihr seid sehr höflich, Base. Meine und ich streiten über alles. Daran merken wir, dass wir zwei sind.
story-fox-hours-5 = Ich will Regen, und sie hat es gern trocken. Ich hielt das nicht für erwähnenswert. Ich werde es erwähnen.

story-after-me-1 = Wer ist das mit der Maske? Hallo! Warum steht der da wie ich? Ich steh doch nicht so da!
story-after-me-2 = Steh doch nicht so da.
story-after-me-3 = Der Rat des Kaisers, meine Liebe. Sie haben ihm so lange zugestimmt, bis der Rest abgewetzt war. Geben Sie bitte acht, was Sie vorschlagen.
story-after-me-4 = Er hat alles gemacht, was ich gemacht habe, und ich fand es grässlich. Ist das so, Jägerin? Du zu sein? Ist das nicht einsam?
story-after-me-5 = Einsam.

story-hall-of-mirrors-1 = Ein ganzes Ensemble, das genau tut, was ich tue. Davon habe ich geträumt, meine Lieben, und jetzt fällt mir ein, dass ich schreiend aufgewacht bin.
story-hall-of-mirrors-2 = In dem Saal stehle ich nicht. Man greift nach etwas, und überall sind Ellbogen.
story-hall-of-mirrors-3 = Also von vorn, und dann geradewegs über die Bühnenkante.
story-hall-of-mirrors-4 = Ich habe in einen der Spiegel gesehen. Ich saß auf dem Thron und war sehr gerecht zu allen. Eine Tigerin aus Bronze diente als Türstopper.

story-changing-the-guard-1 = Wir sind die Ablösung. Wir marschieren seit Großvaters Zeiten um diesen Hof. Keiner hat gesagt, welche Tür.
story-changing-the-guard-2 = Das Archiv ist drüben. Nichts drin als Papier. Ich hab es zweimal durchsucht, falls das ein Trick ist.
story-changing-the-guard-3 = Nichts als Papier. Junge Frau, dort liegt der erste Befehl, der je geschrieben wurde. Ich habe mir die Hände gewaschen.
story-changing-the-guard-4 = Befehl Nummer eins. Das Kästchen hat eine Überschrift. Irgendein Kopist hat sie weggelassen, und wir anderen haben von ihm abgeschrieben.
story-changing-the-guard-5 = Wie lautet sie?
story-changing-the-guard-6 = „Antwort.“

story-long-gallery-1 = Die letzten Roten, die letzten Weißen, die Garde und der Rat. Alle, die noch etwas gesagt bekommen möchten, stehen vor einer Tür Schlange.
story-long-gallery-2 = Ich habe das Neunte Korps mitgebracht, gnädige Frau, auf Zehenspitzen. Ich habe mein Wort geübt. Bisher kann ich das „Wa“.
story-long-gallery-3 = Die Bronze steht mir bis zum Kinn. Macht diese Tür auf, solange ich noch etwas zum Beißen habe.
story-long-gallery-4 = Das beste Schloss im Reich, und es war nie abgeschlossen. Jeder hätte reingehen können. Dreihundert Jahre!
story-long-gallery-5 = Falls es schiefgeht, Tigerin: Ich hätte lieber dich behalten als recht.
story-long-gallery-6 = Du irrst dich oft, und ich mag Regen. So. Geh hinein.

story-first-tally-1 = An alle, die es angeht. Baut eine Mauer. Grabt einen Kanal. Besteigt den Thron. Da keine Einwände bestehen, baut noch eine Mauer.
story-first-tally-2 = Komm heim, kleiner Abguss. Man gehorcht ihr ja schon. Lass ihr den Stuhl, und du musst nie wieder frieren oder hungern.
story-first-tally-3 = Ich habe gern Hunger. Daran merke ich, dass es Abendessen gibt.
story-first-tally-4 = Ich habe einen Einwand. Er ist ziemlich lang und besteht zum Teil aus Pfeilen.
story-first-tally-5 = Ein Einwand. Endlich. Ich habe den Tiger geteilt, damit immer zwei zustimmen müssen. Ich habe ein Kästchen gelassen. Ich dachte, sie seien wohl alle zufrieden.
story-first-tally-6 = Er hat das Dach gehalten, und sie ist durch und durch Bronze. Ich kann mich nicht rühren. Raus, alle! Lasst uns hier! Das ist ein Befehl!
story-first-tally-7 = Wa… Warum? Nein. Nein, gnädige Frau, ich denke, das werde ich nicht. Neuntes Korps! Hätte jemand Lust, mit mir eine Tigerin anzuheben?
story-first-tally-8 = Dreitausendundneun Weigerungen, und alle draußen, bevor das Dach kam. Ich habe es ins Kästchen eingetragen. Es passt gerade hinein: „Nein.“
story-first-tally-9 = Es fällt von ihr ab wie Eierschale. Sie streiten alle über den Heimweg, Kind, und es fängt an zu regnen. Würdet ihr unter den Karren kommen?
story-first-tally-10 = Nasser Stein. Fuchs. Dreitausend Paar Füße. Irgendwo Suppe. Nein, danke. Wir bleiben im Regen.
