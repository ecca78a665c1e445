chat-pip = { $chat_line ->
    [hello] Hallo! Wollen wir Freunde sein?
    [hello-2] Oh, Steine! Ich liebe Steine.
    [foiled] Huch! War das meiner?
    [foiled-2] Menno, den Platz wollte ich doch.
    [blocked] Ich hab geblockt! Hast du’s gesehen?
    [blocked-2] Warte, hab ich dich etwa gestoppt?
    [pressed] Hilfe! Du gewinnst dauernd fast!
    [lucky] Ui, ich glaub, du hast was verpasst!
    [won] Gewonnen? Ich? ICH!
    [won-2] Ist es aus? Hab ich’s geschafft?
    [lost] Boah, kannst du das gut!
    [lost-2] Das war lustig! Noch mal, noch mal!
    [draw] Wir gewinnen beide! Irgendwie.
    [why] Das sah nach einem netten Plätzchen für einen Stein aus!
   *[why-block] Da hättest du vier gehabt, und ich hab’s echt gemerkt!
}
chat-stax = { $chat_line ->
    [hello] Helm auf, wir bauen!
    [hello-2] Ich will hoch hinaus!
    [foiled] He, da wollte ich bauen!
    [foiled-2] Das ist meine Baustelle!
    [blocked] Baustopp, tut mir leid!
    [blocked-2] Dafür fehlt dir die Baugenehmigung.
    [pressed] Hier wackelt ja das ganze Gerüst!
    [lucky] Puh. Da fehlte nur dein Schlussstein.
    [won] Das hält ewig!
    [won-2] Dach drauf, Richtfest!
    [lost] Achtung, Einsturz!
    [lost-2] Da hab ich wohl auf Sand gebaut.
    [draw] Alles zugebaut.
    [why] Das sah nach gutem Baugrund aus.
   *[why-block] Da hättest du vier gehabt. Also: Baustelle gesperrt!
}
chat-dash = { $chat_line ->
    [hello] Auf die Plätze, fertig, los, los, los!
    [hello-2] Wer zuerst bei vier ist!
    [foiled] Huch, Vollsperrung!
    [foiled-2] He, das ist meine Spur!
    [blocked] Ausgebremst!
    [blocked-2] Ich war schneller!
    [pressed] Bremsen! Bremsen!
    [lucky] Ausfahrt verpasst!
    [won] Und als Erstes im Ziel!
    [won-2] Wrumm! Zu schnell für dich.
    [lost] Kurz vorm Ziel überholt!
    [lost-2] Mist, den Schulterblick vergessen.
    [draw] Fotofinish!
    [why] Keine Zeit zum Denken. Sah schnell aus!
   *[why-block] Da hättest du vier gehabt, also hab ich dich ausgebremst.
}
chat-brick = { $chat_line ->
    [hello] An mir kommst du nicht vorbei.
    [hello-2] Ich mauere. Versuch’s doch.
    [foiled] Hmpf. Blocken ist mein Job.
    [foiled-2] Hmpf. Guter Block.
    [blocked] Nö.
    [blocked-2] Kein Durchgang.
    [pressed] Der Putz bröckelt.
    [lucky] Da war eine Lücke. War.
    [won] Mauer gewinnt.
    [won-2] Sag ich doch. Massiv.
    [lost] Du hast den Riss gefunden.
    [lost-2] Nur noch Schutt. Gut gespielt.
    [draw] Niemand kam durch. Gut so.
    [why] Sah stabil aus. Stein drauf. Fertig.
   *[why-block] Da hattest du fast vier. Jetzt nicht mehr.
}
chat-echo = { $chat_line ->
    [hello] Hallo! Hallo! Hallo …
    [hello-2] Nach dir, dir, dir …
    [foiled] Geblockt, blockt, blockt …
    [foiled-2] Oh nein, nein, nein …
    [blocked] Ich war zuerst da, da, da!
    [blocked-2] Das hab ich kommen hören, hören …
    [pressed] Schon wieder? Wieder? Wieder?
    [lucky] Verpasst, passt, passt …
    [won] Gewonnen! Wonnen! Wonnen …
    [won-2] Zugabe, Zugabe!
    [lost] Gut gespielt, spielt, spielt …
    [lost-2] Und ich verhalle, halle, alle …
    [draw] Gleichstand, Stand, Stand.
    [why] Das klang einfach richtig, richtig, richtig.
   *[why-block] Da hättest du vier gehabt, gehabt, gehabt.
}
chat-ziggy = { $chat_line ->
    [hello] Geradeaus ist so was von öde.
    [hello-2] Jetzt wird’s schräg!
    [foiled] Das hast du gesehen? Frechheit!
    [foiled-2] Ey! Das war mein bester Trick.
    [blocked] Schlau. Aber ich bin schlauer.
    [blocked-2] Netter Versuch!
    [pressed] Ist ja gut, ist ja gut!
    [lucky] Ha! Du hattest mich und hast gepennt.
    [won] Zick, zack, zappenduster!
    [won-2] Damit hast du nicht gerechnet, was?
    [lost] Zick gemacht. Zack wär’s gewesen.
    [lost-2] Ausgetrickst. Respekt!
    [draw] Remis? Wie spießig.
    [why] Das war so schön schräg, also rein damit.
   *[why-block] Da hättest du vier gehabt. Nicht mit mir!
}
chat-spark = { $chat_line ->
    [hello] Akku voll. Los geht’s!
    [hello-2] Gleich sprühen die Funken!
    [foiled] Bzzt! Du hast mein Kabel gekappt.
    [foiled-2] Argh, da war Saft drauf!
    [blocked] Britzel! Heute nicht.
    [blocked-2] Kurzschluss für dich!
    [pressed] He, Angreifen ist MEIN Ding!
    [lucky] Puh, fast wär ich durchgeschmort!
    [won] Kawumm!
    [won-2] Na, wie vom Blitz getroffen?
    [lost] Akku … fast … leer …
    [lost-2] Da fliegt mir die Sicherung raus!
    [draw] Bei uns beiden ist der Saft alle.
    [why] Ich bin ein paar Züge durchgegangen, und bei dem hat’s gefunkt.
   *[why-block] Da hättest du vier gehabt, also hab ich den Stecker gezogen.
}
chat-moss = { $chat_line ->
    [hello] Nur die Ruhe. Setz dich ins Gras.
    [hello-2] Mmh. Mal sehen, was so wächst.
    [foiled] Ach. Den hast du ausgerupft.
    [foiled-2] Hm. Den hatte ich so schön gegossen.
    [blocked] Nur ein bisschen Unkraut jäten.
    [blocked-2] Nicht in meinem Beet, Herzchen.
    [pressed] Herrje, was für eine Hektik.
    [lucky] Der war reif, weißt du.
    [won] Gut Ding will Weile haben.
    [won-2] Ohne Moos nix los.
    [lost] Du hast einen grünen Daumen.
    [lost-2] Na ja. Zeit für ein Nickerchen.
    [draw] Ein friedliches Ende.
    [why] Ich habe lange gegrübelt, und das Fleckchen gefiel mir.
   *[why-block] Da hättest du vier gehabt, also habe ich gejätet.
}
chat-vector = { $chat_line ->
    [hello] Ziel erfasst.
    [hello-2] Systeme bereit. Beginnen.
    [foiled] Angriff abgefangen. Vermerkt.
    [foiled-2] Block erkannt. Berechne Route neu.
    [blocked] Drohung neutralisiert.
    [blocked-2] Zugriff verweigert.
    [pressed] Warnung: Druck steigt.
    [lucky] Dein Sieg lag vor. Frist abgelaufen.
    [won] Auftrag ausgeführt.
    [won-2] Ergebnis: wie berechnet.
    [lost] Fehler. Fehler. Gut gespielt.
    [lost-2] Niederlage erfasst. Beeindruckend.
    [draw] Gleichstand bestätigt.
    [why] Neun Züge vorausberechnet. Keine Spalte mit höherem Wert.
   *[why-block] Möglicher Vierer erkannt. Neutralisiert.
}
chat-zenith = { $chat_line ->
    [hello] Willkommen auf dem Gipfel.
    [hello-2] Wenige steigen so hoch. Beginne.
    [foiled] Du wagst es, die Krone zu blocken?
    [foiled-2] Eine würdige Verteidigung.
    [blocked] Das gestatten Wir nicht.
    [blocked-2] Die Krone sieht alles.
    [pressed] Welch Kühnheit an Unserem Hofe!
    [lucky] Einen Moment lang war der Thron dein.
    [won] Die Krone bleibt bei Uns.
    [won-2] Wacker gekämpft. Steig erneut herauf.
    [lost] Wir verneigen Uns vor dir.
    [lost-2] Die Krone ist dein. Trag sie mit Würde.
    [draw] So teilen wir denn den Thron.
    [why] Wir blickten zwölf Züge voraus und sahen keinen edleren.
   *[why-block] Dort hättest du vier gehabt. Das konnten Wir nicht dulden.
}
chat-classic = { $chat_line ->
    [hello] Zum Spielen bitte Stein einwerfen!
    [hello-2] Level eins, mach dich bereit!
    [foiled] Blubb. Geblockt!
    [foiled-2] Tröt! Gut gerettet.
    [blocked] Piep! Regel zwei: blocken.
    [blocked-2] Düdelü. Hab ich gesehen!
    [pressed] Piep, piep! Zu viele Drohungen!
    [lucky] Blubb! Sieg verpasst.
    [won] Game over. Noch eine Runde?
    [won-2] Neuer Highscore!
    [lost] Du gewinnst! Bonusrunde?
    [lost-2] Fiep … mein Code ist geknackt.
    [draw] Brett voll. Unentschieden!
    [why] Nichts zu gewinnen, nichts zu blocken. Also ab Richtung Mitte.
   *[why-block] Da hättest du vier gehabt, und meine Regel sagt: blocken.
}
chat-easy = { $chat_line ->
    [hello] Ich hab fleißig geübt. Bereit?
    [hello-2] Ich kann drei Steine vorausdenken!
    [foiled] Oh, das hast du auch gefunden!
    [foiled-2] Guter Block! Ich schreib mit.
    [blocked] Das hab ich kommen sehen!
    [blocked-2] Das hatten wir als Hausaufgabe.
    [pressed] Das steht nicht in meinem Heft!
    [lucky] Oh! Eben hättest du gewinnen können.
    [won] Das Büffeln hat sich gelohnt!
    [won-2] Eine Eins mit Sternchen für mich!
    [lost] Du hast weiter gedacht als ich!
    [lost-2] Zurück an die Bücher.
    [draw] Gleiche Note für uns beide.
    [why] Ich hab drei Steine vorausgedacht, und nichts war besser.
   *[why-block] Da hättest du vier gehabt, also hab ich geblockt.
}
chat-hard = { $chat_line ->
    [hello] Geschenkt kriegst du hier nichts.
    [hello-2] Zeig, was du draufhast.
    [foiled] Richtig. Weiter so.
    [foiled-2] Gut. Du passt auf.
    [blocked] Zu durchsichtig.
    [blocked-2] Da muss mehr kommen.
    [pressed] Jetzt bringst du mich ins Schwitzen.
    [lucky] Das war dein Sieg. Konzentration!
    [won] Denk nächstes Mal weiter voraus.
    [won-2] So wird das gemacht.
    [lost] Das hast du dir verdient.
    [lost-2] Überspielt. Starke Leistung.
    [draw] Punkteteilung. Nehm ich mit.
    [why] Fünf Steine vorausgedacht. Besser ging’s nicht.
   *[why-block] Da hättest du vier gehabt. Natürlich blocke ich.
}
chat-expert = { $chat_line ->
    [hello] Ah, eine Herausforderung. Famos.
    [hello-2] Nimm doch Platz. Wollen wir?
    [foiled] Gut erkannt, das muss ich sagen.
    [foiled-2] Ah, wie aus dem Lehrbuch.
    [blocked] Das ist mir nicht ganz neu.
    [blocked-2] Eine hübsche These, aber nein.
    [pressed] Meine Güte, bist du hartnäckig.
    [lucky] Oje, da hättest du gewonnen.
    [won] Damit endet die heutige Vorlesung.
    [won-2] Zur Lektüre empfehle ich den Rückblick.
    [lost] Beachtlich! Summa cum laude.
    [lost-2] Ich muss mein Skript umschreiben.
    [draw] Ein höchst gelehrtes Remis.
    [why] Ich habe neun Züge weit geprüft und nichts Besseres gefunden.
   *[why-block] Da hättest du vier gehabt. Mir blieb also kaum eine Wahl.
}
chat-perfect = { $chat_line ->
    [hello] Ich kenne jedes Ende. Wollen wir?
    [hello-2] Es gibt einen Weg, wenn du beginnst.
    [foiled] Ja. Dieses Feld.
    [foiled-2] Genau so.
    [blocked] Es musste so kommen.
    [blocked-2] Dieser Pfad ist verschlossen.
    [pressed] Du lässt nicht nach. Das bewundere ich.
    [lucky] Das war dein Augenblick.
    [won] Dieses Ende stand längst fest.
    [won-2] Komm wieder. Ich werde hier sein.
    [lost] Makellos. Wahrhaftig.
    [lost-2] Du hast den Weg gefunden.
    [draw] Vollkommenes Gleichgewicht.
    [why] Ich weiß, wie jede Partie endet, und keine Spalte war besser.
   *[why-block] Dort hättest du vier gehabt, also spielte ich dort.
}
chat-stax-tower = Ein Deckel auf meinem Turm? Oh nein!
chat-dash-row = Du sperrst meine Zielgerade!
chat-ziggy-diagonal = Meine Diagonale entdeckt? Gemein!
why-pip-beside = Ich wollte einfach neben dir sitzen!
why-stax-towers = In der Spalte stand schon mein Rohbau, und ich liebe hohe Türme.
why-dash-rows = Gleich neben meinen Stein. Quer geht’s am schnellsten!
why-brick-blocking = Du hast da an einer Linie gebaut. Jetzt nicht mehr.
why-echo-on-top = Du setzt, ich setze drauf, drauf, drauf.
why-ziggy-diagonals = Liegt schräg zu einem von meinen. Ist doch klar!
why-spark-threats = Das ist eine Drohung. Jetzt wird’s spannend!
why-moss-traps = Ich habe eine Drohung für später gesät. Nur die Ruhe.
why-vector-centre = Mittlere Spalten kreuzen die meisten Linien. Optimal.
see-it-in-the-lab = Im Labor ansehen
opponent-says = { $opponent } sagt: { $value }

why-threat = Damit habe ich drei, mir fehlt nur noch einer.
why-spoils-row = Du hattest zwei in der Reihe, also bin ich dazwischen.
why-spoils-column = Du hattest zwei in der Spalte, also Deckel drauf.
why-spoils-diagonal = Du hattest dort zwei auf einer Diagonale. Die ist jetzt zu.
why-centre = Durch die Mitte laufen mehr Vierer als irgendwo sonst.
