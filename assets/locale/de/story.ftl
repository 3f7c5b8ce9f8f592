unit-elder = Großmutter Wen
    .The = Großmutter Wen
    .acc = Großmutter Wen
    .gen = von Großmutter Wen

story-two-strings-1 = An der Furt sind Soldaten, Kind, und sie sind nicht wegen der Fische da. Würdest du einmal nachsehen?
story-two-strings-2 = Kraft dieser Tigermarke sind die Flussdörfer zu durchsuchen und einzuebnen. Warum, wurde mir nicht gesagt. Es ist eine sehr kleine Marke.
story-two-strings-3 = Zwanzig Jahre, Großmutter, und nicht ein einziges Mal hast du mir einfach gesagt, was ich tun soll.
story-two-strings-4 = Und sieh nur, was alles getan wird. Essen gibt es, wenn es dämmert, falls du welches möchtest.
story-two-strings-5 = Ich habe einen gefragt, was er gegen uns hat. Gar nichts, sagte er, und ob ich ihm wohl aus dem Fluss helfen könnte.

story-about-face-1 = Guten Morgen, Brüder. An dieser Tür habe ich zuerst gebettelt.
story-about-face-2 = Zur Seite, Mönch. Meine Männer schlagen zu, wohin man sie auch dreht.
story-about-face-3 = Ach ja? Jahrelang habe ich die Menschen zur Umkehr gemahnt. Es von Hand zu tun, ist mir nie eingefallen.
story-about-face-4 = Die Jägergilde könnte dich brauchen. Wir sind ich und eine Großmutter. Lohn gibt es keinen, aber Reis.
story-about-face-5 = Ich verspüre eine plötzliche Berufung.

story-powder-road-1 = Das ist mein Pulver! Sie haben es aus meinem Feuerwerksladen geholt, und guck, sie lassen es im Feuchten stehen!
story-powder-road-2 = Willst du es zurück?
story-powder-road-3 = Nein, nein, sie können es haben. Alles auf einmal. Halt dir vielleicht die Ohren zu.
story-powder-road-4 = Hast du das gesehen? Das Beste, was ich je gemacht habe! Ich komme mit. Einen Laden habe ich ja nicht mehr.

story-tigers-leap-1 = Sie sind drüben, und es gibt keine Brücke! Warum gibst du mir deinen Bogen?
story-tigers-leap-2 = Es gibt etwas, das ich beim Anwerben auslasse. Lauft möglichst nicht weg. Sie mag es, wenn etwas wegläuft.
story-tigers-leap-3 = Endlich. Ich bekam da drin schon Knitterfalten.
story-tigers-leap-4 = Ich frage grundsätzlich niemanden nach seinen früheren Leben. Aber seit wann?
story-tigers-leap-5 = Schon immer. Großmutter sagt, man habe mich im Regen gefunden. Dann fragt sie, wer noch Suppe will.

story-soft-paws-1 = Ich kundschafte allein, habe ich gesagt. Das ist ruhiger, habe ich gesagt.
story-soft-paws-2 = Du tropfst. Setz die Füße dahin, wo ich meine hinsetzen würde.
story-soft-paws-3 = Der Mann hatte einen kleinen Bronzetiger am Gürtel. Mit meinem Gesicht. Schlecht getroffen.

story-reed-ford-1 = Eine Marke ist ein Tiger in zwei Hälften, eine für den Thron und eine für den General. Soldaten folgen der Bronze. Die Hand sehen sie kaum.
story-reed-ford-2 = Und wenn es meine Hand wäre? Du weißt viel über Heere, für eine Frau, die Enten hält.
story-reed-ford-3 = Enten sind ganz ähnlich.
story-reed-ford-4 = Das ist Blei, mit Bronze überzogen! Alles Fälschungen. Der Mann, der den Thron gestohlen hat, backt die wie Mondkuchen!
story-reed-ford-5 = Und diese Männer haben mir gehorcht, ohne zu blinzeln. Es gefällt mir nicht, wie leicht das war.

story-mill-race-1 = In der letzten Mühle haben sie jeden Sack aufgeschlitzt und kein Mehl mitgenommen. Würdest du dich um diese hier kümmern?
story-mill-race-2 = Der Bach ist heute flink. Es tut einem Soldaten gut, sich einmal mitreißen zu lassen.
story-mill-race-3 = Sie hatten Siebe im Gepäck. Was für ein Heer bringt Siebe mit?

story-shield-wall-1 = Die haben ihre eigene Mauer dabei! Das ist geschummelt. Ist das geschummelt?
story-shield-wall-2 = Jeder Mensch zeigt der Welt seine harte Seite. Mitgefühl heißt, hintenherum zu gehen.
story-shield-wall-3 = Hier ist ihr Befehl. Jedes Haus nach einem halben Tiger durchsuchen. Einem halben! Was soll man mit einem halben?
story-shield-wall-4 = Es wird kalt. Wer will noch Suppe?

story-old-ferryman-1 = Hinter uns ein Heer und vor uns tiefes Wasser. Alter, wo ist dein Boot?
story-old-ferryman-2 = Hat das Heer. Hab's nie groß gebraucht. War mehr für die Fahrgäste.
story-old-ferryman-3 = Hab dich schon mal übergesetzt, Mädchen. Regennacht, zwanzig Jahre her. Dich und wen in Offiziersrüstung, beide am Heulen. Bezahlt hat keiner.
story-old-ferryman-4 = Ich komm mit, bis es einer tut.

story-iron-magistrate-1 = Die Dörfer sind angeklagt, die linke Hälfte der echten Marke zu verbergen. Das Urteil ist vollstreckt. Die Verhandlung kann beginnen.
story-iron-magistrate-2 = Wir haben keine Marke. Und Ihre Männer bluten für Sie.
story-iron-magistrate-3 = Das Gesetz kennt keinen Schmerz. Dafür hat es Personal.
story-iron-magistrate-4 = Er starrt mich an. Futter starrt sonst nicht.
story-iron-magistrate-5 = Diese Streifen sind Schrift. Zu Protokoll: Die fehlende Hälfte ist gefunden. Es ist die Tigerin. Mein Bote ist bereits unterwegs.
story-iron-magistrate-6 = In jedem Haus, das sie zerschlagen haben, haben sie mich gesucht. Wir gehen heute Nacht, durch den Sumpf.

story-dry-reeds-1 = Ich bin hergekommen, um sie von den Dörfern wegzulocken. Niemand hat mir gesagt, dass es im Sumpf auch Dörfer gibt.
story-dry-reeds-2 = Gibt's überall. Wind von Ost, Schilf ist trocken. Die wollen dich ausräuchern.
story-dry-reeds-3 = Ich hätte nie gedacht, dass ich das mal sage, aber macht das Feuer aus!
story-dry-reeds-4 = Hast du gewusst, was du bist?
story-dry-reeds-5 = Ich wusste, dass mir auf einer Seite immer kalt war. Ich dachte, es liegt an deiner Decke.

story-fan-dance-1 = Bitte hinten anstellen, meine Lieben. Diese Herren folgen mir schon seit dem Palast.
story-fan-dance-2 = Verehrer?
story-fan-dance-3 = Kritiker. Ich ging mitten im Bankett des Thronräubers ab, und seine Vorhänge gingen auf. In Flammen. Seht zu, wie ich ein paar Köpfe verdrehe.
story-fan-dance-4 = Er hat übrigens die echte rechte Hälfte. Er nimmt sie mit ins Bett. Sie schnurrt, wenn er sie in deine Richtung hält. Ich muss einfach sehen, wie das ausgeht.

story-fire-arrows-1 = Brandpfeile! Auf Strohdächer! Feuer ist zum Hochgucken und Ooh-Sagen da. Wer hat denen das beigebracht?
story-fire-arrows-2 = Es steht im Exerzierbuch, Seite neun. Man beginnt auf der Windseite, beim Kornspeicher. Habe ich gehört.
story-fire-arrows-3 = Die Stimme kenn ich irgendwoher, Großmutter. War jünger und hatte einen Helm auf.
story-fire-arrows-4 = Ich habe eine Allerweltsstimme.

story-headlong-1 = Reiter! Der Befehl lautet: Attacke in gerader Linie!
story-headlong-2 = Auf der Linie liegt ein See.
story-headlong-3 = Von einem See steht nichts im Befehl.
story-headlong-4 = Die Pferde sind alle heimgeschwommen. Keinem von ihnen hatte man die Marke gezeigt.

story-grain-cart-1 = Drei Weiler haben nichts mehr zu essen, und wir haben einen Karren. Ob er sich wohl durchbringen ließe, was meint ihr?
story-grain-cart-2 = Ich habe vor zwei Kaisern getanzt, und nun bin ich die Zweitbesetzung für einen Ochsen.
story-grain-cart-3 = Ich habe die Ladung ein wenig erleichtert, aus Güte.
story-grain-cart-4 = Vierzig Leute sind zum Abladen gekommen. Niemand hat ihnen auch nur einen Krümel Bronze gezeigt.

story-double-time-1 = Aufstellung, Jungs, Aufstellung! Einmal für den Befehl und einmal fürs Glück! Einmal fürs Glück!
story-double-time-2 = Oh, er ist gut. Schade um das Orchester.
story-double-time-3 = Ich hab auf Hochzeiten gespielt, wisst ihr. Auf Hochzeiten. Dann hielt einer einen Tiger hoch, und nie hat wer Halt gesagt.
story-double-time-4 = Möchtest du aufhören? Lass dir Zeit. Es gibt Suppe, während du überlegst.

story-short-fuse-1 = Die haben die Fässer an die Männer geschnallt. An die Männer! Der da ist jünger als ich.
story-short-fuse-2 = Keiner hat sie gefragt, Fräulein. Keiner hat gefragt. Man sieht die Marke, und die Beine sagen Ja.
story-short-fuse-3 = Passt auf, wo sie fallen. Wütend sein können wir hinterher.
story-short-fuse-4 = Den Knall mochte ich nicht. Ich wusste nicht, dass es eine Sorte gibt, die ich nicht mag.
story-short-fuse-5 = Setz dich zu mir, kleine Schwester. Ich habe diesen Dampfkloß aufgehoben, und jetzt weiß ich, wofür.

story-the-hounds-1 = Hunde. Er schickt Hunde. Ich bin ein Staatsschatz.
story-the-hounds-2 = Verstecken bringt nichts. Dem Hund ist egal, was du bist. Nur nicht, wo.
story-the-hounds-3 = Wenn ich mich stelle, hört das auf.
story-the-hounds-4 = Es ginge auf Tournee, Liebes. Mit der ganzen Marke hat er jedes Heer im Land, und ich habe seine Karte gesehen.

story-hook-and-line-1 = Neue Befehle! Die Tigerin ist lebend zu fangen, mit Haken. Ich bitte zu vermerken, dass man mich nicht gefragt hat.
story-hook-and-line-2 = Fünfzig Jahre fisch ich. Das Erste, was man lernt: Eine Leine hat zwei Enden.
story-hook-and-line-3 = Ohne die Marke weiß ich nicht, wohin mit den Händen. Die Puppenfrau erwartet euch. Sie sagt, sie habe euch ein Stück geschrieben.

story-the-puppeteer-1 = Herein, kleine Hälfte. Heute geben wir „Die gehorsame Generalin“. Man zeigt ihr eine Marke, und sie brennt ein Dorf nieder. Nur ein Säugling bleibt übrig.
story-the-puppeteer-2 = Lass diese Männer von deinen Fäden.
story-the-puppeteer-3 = Sie halten die Fäden selbst, Püppchen. Aber frag doch, wer in meinem Stück vorkommt. Sie kocht dir seit zwanzig Jahren die Suppe.
story-the-puppeteer-4 = Das Stück ist wahr, Kind. Das Ende erzähle ich dir selbst, wenn du lebend wiederkommen würdest, um es zu hören.
story-the-puppeteer-5 = Die Hälften passten, also brannte ich das Dorf nieder. Ich fand dich in der Asche, du hast kaum geatmet. Ich legte dir meine Hälfte auf die Brust und flehte sie an. Sie sank hinein.
story-the-puppeteer-6 = Der Thronräuber ist am Pass, also gehe ich zum Pass. Nein, Generalin. Ich will keine Suppe.

story-black-ice-1 = Drei Tage, und sie hat kein Wort gesagt. Ich habe einmal ein Schweigegelübde abgelegt, und da ging es gesprächiger zu.
story-black-ice-2 = Eis ist bloß Fluss, der den Mund hält. Drunter bewegt sich's noch. Kleiner Schubs bringt einen weit.
story-black-ice-3 = Gut. Mir ist danach, etwas zu schubsen.
story-black-ice-4 = Die Alte folgt uns immer noch, eine Meile zurück, mit dem Topf. Ich erwähne es nur wegen des Topfes.

story-falling-stars-1 = Katapulte! Guckt euch den Bogen an, der ist wunderschön, ich hasse ihn! Da wohnen Leute drunter!
story-falling-stars-2 = Sie können nicht kürzer werfen. Ich habe sie bauen lassen. Du musst nicht mit mir reden, aber vielleicht nützt dir das.
story-falling-stars-3 = Sie hat mit bloßen Händen die Tür eines Hirten freigegraben, Liebes. Ich erkenne Theater, wenn ich es sehe. Das war keins.

story-temple-gong-1 = Mein alter Tempel. Man bat mich zu gehen. Es ging um den Essensgong und darum, wie oft man ihn schlagen darf.
story-temple-gong-2 = Die drehen sich alle um, wenn er tönt. Alle um. Ein Soldat hofft immer, es gibt Essen.
story-temple-gong-3 = Der Abt hat deine Streifen gelesen. Füge die Hälften zusammen, und jeder lebende Soldat muss dir gehorchen. Doch die Tigerin wird wieder zu Bronze.
story-temple-gong-4 = Ich erinnere mich an Bronze. Keine Gerüche.

story-sledge-run-1 = Letztes Korn für die Dörfer am Tor. Kein Kiel, kein Steuer, kein Halten. Hatte mal so eine Ehe.
story-sledge-run-2 = Ich könnte eine Rakete dranmachen! Nur eine kleine. Warum stellen sich alle vor den Karren?
story-sledge-run-3 = Mit der ganzen Marke könnte ich sie alle nach Hause befehlen. Ein Wort, und kein Dach brennt mehr.
story-sledge-run-4 = Ja. Das ist ein guter Plan. Ich würde vorher gern sehr viel fressen.

story-cold-steel-1 = Du bist also meine andere Hälfte. Ich war der Schreiber, der deiner Generalin die Marke brachte. Ich war ein Niemand, und sie kniete vor mir.
story-cold-steel-2 = Ich hatte den Befehl selbst abgeschrieben und das falsche Dorf eingesetzt. Niemand fragte nach. In jener Nacht begriff ich, wie die Welt regiert wird.
story-cold-steel-3 = Schick deine Pferde. Ich komme hinauf.
story-cold-steel-4 = Das falsche Dorf. Es kam mir ja seltsam vor. Ich hatte den Mund schon offen, um zu fragen, und dann sah ich auf die Bronze.

story-three-tallies-1 = Das ist mein altes Regiment. Einer gehorcht dem Nächsten und der dem Nächsten, und nicht einer will hier sein. Nicht einer.
story-three-tallies-2 = Drei Hauptdarsteller und kein Autor. Nehmen wir ihnen die Requisiten ab.
story-three-tallies-3 = Ich habe sie heimgeschickt, und sie zogen im Gleichschritt ab. Eine Meile weiter hielt einer eine andere Marke hoch, und sie marschierten zurück.
story-three-tallies-4 = So hält auch ein gütiger Befehl nur bis zum nächsten.

story-the-beacon-1 = Dieses Leuchtfeuer rief einst die Flussdörfer zu den Waffen. Heute kann es ihnen nur noch sagen, wo wir sind.
story-the-beacon-2 = Schilf, Fässer und ein Berg zum Draufstellen. Das hier ist zum Hochgucken. Oh, hoffentlich krieg ich's hin.
story-the-beacon-3 = Lampen, unten im Tal, kommen näher. Hunderte. Hat keiner nach geschickt.
story-the-beacon-4 = Außerdem: ooh.

story-white-silence-1 = Hinter uns Hunde, über uns Steine, und unsere Großmutter hat sich in den Schnee gesetzt. Sie sagt, sie halte nur die Vorstellung auf.
story-white-silence-2 = Es ist ein schöner Ort zum Aufhören, Kind, und mehr, als ich deiner Mutter gelassen habe. Würdest du ohne mich weitergehen?
story-white-silence-3 = Nein. Das ist das Gute daran, gefragt zu werden. Steig auf meinen Rücken.
story-white-silence-4 = Ich habe dir nicht verziehen. Das kann Jahre dauern, du wirst also leben müssen. Gibt es Suppe?
story-white-silence-5 = Es gab jeden Abend welche.

story-last-gate-1 = Jeder Mann, den ich habe, ans Tor. Wenn sie aufgebraucht sind, schickt die Köche.
story-last-gate-2 = Der ganze Fluss ist uns nachgekommen, mit Heugabeln und Teigtaschen! Wenn das Tor fällt, sind sie als Nächste dran!
story-last-gate-3 = Ich habe für keinen von euch eine Marke. Ich frage nur. Bleibt ihr?
story-last-gate-4 = Dumme Frage. Bin immer noch nicht bezahlt.
story-last-gate-5 = Dann muss ich nur noch eine fragen. Tigerin, das habe ich nie getan. Was willst du?

story-true-tally-1 = Füge die Hälften zusammen, und einer von uns herrscht über alles. Die Menschen wollen Befehle, Jägerin. Das erspart ihnen die Schuld.
story-true-tally-2 = Tut es nicht. Ich hatte zwanzig Jahre, um das nachzuprüfen.
story-true-tally-3 = Ich habe die ganze Nacht nachgedacht. Ich will bleiben. Ich will Regen und Enten und diesen Mann beißen.
story-true-tally-4 = Dann bleibst du. Lass mich ihm nur erst die Bronze abnehmen.
story-true-tally-5 = Du hast beide Hälften. Zehntausend Mann knien. Warum fügst du sie nicht zusammen? Irgendjemand muss ihnen doch sagen, was sie tun sollen!
story-true-tally-6 = Steht auf, alle, wenn ihr mögt. Es gibt keine Befehle mehr. Diese Hälfte kommt in den Schmelzofen. Was würdet ihr gern tun?
story-true-tally-7 = Das hat mich noch nie … Ich habe ein Bohnenfeld. Aber wir haben unterwegs ein paar Dächer zerschlagen. Ich glaube, die würde ich gern zuerst flicken.
story-true-tally-8 = Sie ergab eine Münze für den Fährmann und eine recht ordentliche Kelle. Die Dächer sind gedeckt, der Schreiber hütet meine Enten, und es dämmert. Würdet ihr zwei hereinkommen?
story-true-tally-9 = Heiße Suppe, aus meiner anderen Hälfte. Endlich auf beiden Seiten warm. Ja. Wenn du schon fragst.
