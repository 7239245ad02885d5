# Askback's questions, in German. The text is model-written.
frames:
  depends_on: Das hängt von deiner Angabe ab ({missing})
  without_knowing: "Ich antworte allgemein, denn mir fehlt eine Angabe: {missing}"
  number_question: Was möchtest du über {number} wissen?
  number_plain: Worauf bezieht sich {number}?
  number_why: Eine Zahl allein kann vieles bedeuten, und die Antwort ist jeweils eine andere.
  number_assumed: Ich nehme an, du meinst die Zahl {number}
  year_assumed: Ich nehme an, du meinst das Jahr {number}
  as_mathematics: Mathematik = Die Zahl {number} und ihre Eigenschaften
  as_year: Das Jahr = Was {number} geschah
  as_symbol: Die Symbolik = Wofür {number} in der Kultur steht
  as_postal_code: Eine Postleitzahl = Der Ort mit der Postleitzahl {number}

gaps:
  fragment:
    missing: der Rest deiner Nachricht
    question: Was möchtest du fragen?
    plain: Worum geht es, oder wie geht dein Satz weiter?
    why: Deine Nachricht scheint abzubrechen, bevor sie ein Thema nennt.
    how: Ein paar Worte zum Thema genügen.
  task:
    missing: dein Anliegen
    question: Wobei kann ich dir helfen?
    plain: Was ist die Aufgabe oder das Problem?
    why: Ich weiß noch nicht, woran du arbeitest.
    how: Beschreib es wie einem Freund, in ein, zwei Sätzen.
    options:
      - Schreiben
      - Code
      - Lernen
      - Geld oder Arbeit
      - Etwas Persönliches
  code:
    missing: der Code
    question: Kannst du den Code einfügen?
    plain: Kannst du den Code in deine nächste Nachricht kopieren?
    why: Ich sehe nur, was in diesem Chat steht, und deine Nachricht enthielt keinen Code.
    how: Kopiere die Funktion oder das Skript, gegebenenfalls mit Fehlermeldung. Du kannst auch die Datei an eine neue Nachricht anhängen.
  query:
    missing: die Abfrage
    question: Kannst du die SQL-Abfrage einfügen und ihre Tabellen und Spalten nennen?
    plain: Kannst du die Abfrage in deine nächste Nachricht kopieren?
    why: Die Antwort steckt im Aufbau der Abfrage und ihrer Tabellen.
    how: Kopiere sie aus deinem Editor oder Datenbanktool. Auch das Schema oder ein paar Beispielzeilen helfen.
  formula:
    missing: die Formel und der Tabellenaufbau
    question: Kannst du die Formel einfügen oder sagen, was in welcher Spalte steht?
    plain: Was steht in der Zelle, und wie ist die Tabelle aufgebaut?
    why: Die richtige Formel hängt davon ab, wo deine Daten stehen.
    how: Klick auf die Zelle, kopiere den Inhalt der Formelleiste und nenne deine Spaltenüberschriften.
  error:
    missing: die Fehlermeldung
    question: Wie lautet die Fehlermeldung? Füge sie oder das Log ein, wenn du kannst.
    plain: Welchen Text oder Fehlercode siehst du genau?
    why: Der genaue Wortlaut führt meist direkt zur Ursache.
    how: Kopiere den Text aus dem Fenster, Terminal oder Log, oder tippe den angezeigten Code ab.
  text:
    missing: der Text
    question: Kannst du den Text einfügen?
    plain: Kannst du die Passage in deine nächste Nachricht kopieren?
    why: Ich sehe nur, was in diesem Chat steht, und der Text war nicht dabei.
    how: Kopiere den Absatz, Aufsatz oder Artikel, oder häng ihn als Datei an eine neue Nachricht an.
  message:
    missing: der Inhalt der Nachricht
    question: Kannst du die Nachricht oder E-Mail einfügen?
    plain: Was steht genau darin?
    why: Mein Vorschlag hängt von Wortlaut und Ton ab.
    how: Kopiere den Text und lass Namen weg, die privat bleiben sollen.
  document:
    missing: der Wortlaut des Dokuments
    question: Kannst du den Text des Dokuments oder die betreffende Klausel einfügen?
    plain: Was steht genau im Vertrag, im Brief oder in der Police?
    why: Es kommt auf den genauen Wortlaut an.
    how: Kopiere oder tippe die wichtige Stelle, oder häng die Datei an eine neue Nachricht an. Lass Kontonummern weg.
  data:
    missing: die Daten
    question: Kannst du die Daten oder Ergebnisse einfügen?
    plain: Kannst du die Tabelle oder die Zahlen in deine nächste Nachricht kopieren?
    why: Ich muss die Werte sehen, um etwas dazu zu sagen.
    how: Oft reichen die Überschriften und ein paar Zeilen. Du kannst auch eine CSV-Datei an eine neue Nachricht anhängen.
  resume:
    missing: dein Lebenslauf
    question: Kannst du deinen Lebenslauf einfügen?
    plain: Kannst du den Text in deine nächste Nachricht kopieren?
    why: Ich muss sehen, was bisher darin steht.
    how: Kopiere den Text oder häng die Datei an eine neue Nachricht an. Deine Kontaktdaten kannst du weglassen.
  problem:
    missing: die Aufgabenstellung
    question: Kannst du die vollständige Frage oder Aufgabe einfügen?
    plain: Wie lautet die Aufgabe wörtlich?
    why: Ohne die Aufgabenstellung kann ich sie nicht bearbeiten.
    how: Tippe sie mit allen Zahlen und Antwortmöglichkeiten ab, gern auch mit deinem eigenen Ansatz.
  image:
    missing: das Bild oder die Datei
    question: Ich sehe keinen Anhang. Kannst du das Foto oder die Datei anhängen oder beschreiben?
    plain: Kannst du es noch einmal senden oder sagen, was darauf zu sehen ist?
    why: An deine Nachricht war nichts angehängt.
    how: Häng die Datei an eine neue Nachricht an, oder beschreib den Inhalt.
  recipe:
    missing: das Rezept
    question: Kannst du das Rezept mit Zutaten und Mengen einfügen?
    plain: Was kommt hinein, und wie viel jeweils?
    why: Jede Änderung geht von den ursprünglichen Mengen aus.
    how: Kopiere die Zutatenliste und sag, für wie viele Portionen sie ist.
  list:
    missing: der Inhalt deiner Liste
    question: Kannst du die Liste einfügen?
    plain: Mit welchen Einträgen soll ich arbeiten?
    why: Ich sehe die Liste nicht und brauche ihren Inhalt.
    how: Tippe die Einträge nacheinander ein, die Reihenfolge ist egal.
  results:
    missing: der Test und sein Ergebnis
    question: Welcher Test war es, und was kam heraus?
    plain: Welche Zahlen oder Messwerte hast du bekommen?
    why: Ein Ergebnis lässt sich nur mit Name, Wert und Einheit deuten.
    how: Übernimm jede Zeile vom Befund oder Gerät, mit Einheit und Normbereich.
  word:
    missing: das Wort oder der Ausdruck
    question: Welches Wort, welchen Ausdruck oder Namen meinst du?
    plain: Kannst du es aufschreiben?
    why: Es steht nicht in deiner Nachricht.
    how: Schreib es so, wie du es gesehen oder gehört hast, möglichst mit dem ganzen Satz.
  person:
    missing: wen du meinst
    question: Wen meinst du?
    plain: Wie heißt die Person?
    why: Aus diesem Chat geht nicht hervor, wer das ist.
    how: Nenne einen Namen oder sag, wofür die Person bekannt ist.
    quoting:
      question: Wen meinst du mit „{word}“?
      words:
        - er
        - ihn
        - ihm
        - sie
  thing:
    missing: was du meinst
    question: Was meinst du genau?
    plain: Wie heißt die Sache, nach der du fragst?
    why: Du denkst offenbar an etwas Bestimmtes, aber aus diesem Chat geht nicht hervor, woran.
    how: Nenne es oder beschreib es in ein paar Worten.
  title:
    missing: der Titel
    question: Welches Buch, welchen Film, welche Serie oder welches Lied meinst du? Der Titel genügt.
    plain: Wie heißt es?
    why: Du denkst offenbar an ein bestimmtes Werk, aber es wird hier nicht genannt.
    how: Wenn du den Titel nicht weißt, sag, von wem es ist, wer mitspielt oder worum es geht.
  event:
    missing: welches Ereignis du meinst
    question: Welches Ereignis meinst du?
    plain: Was ist passiert, und ungefähr wann?
    why: Viele Ereignisse kämen infrage, und hier steht nicht, welches.
    how: Der Name oder ein Jahr und ein Ort genügen.
  choices:
    missing: deine Optionen
    question: Zwischen welchen Optionen schwankst du?
    plain: Was soll ich vergleichen?
    why: Ich kann sie nur vergleichen, wenn ich sie kenne.
    how: Nenne jede einzeln, wenn möglich mit Preis oder Eckdaten.
  listed:
    missing: was davon du meinst
    question: Was davon meinst du?
    plain: Um welchen Punkt aus meiner Liste geht es?
    why: Ich habe mehrere genannt, und die Antwort ist jeweils eine andere.
    how: Nenne den Namen oder die Position in der Liste.
  earlier:
    missing: das frühere Gespräch
    question: Das frühere Gespräch kann ich nicht sehen. Kannst du die Stelle einfügen oder zusammenfassen?
    plain: Was hatten wir besprochen oder entschieden?
    why: Jeder Chat beginnt von vorn, daher kenne ich das Vorherige nicht.
    how: Such den früheren Chat in der Seitenleiste und kopiere die wichtige Stelle.
  company:
    missing: das Unternehmen
    question: Um welches Unternehmen, welchen Anbieter oder welche Organisation geht es?
    plain: Wie lautet der Name?
    why: Überall gelten eigene Regeln und Abläufe.
    how: Der Name steht auf deiner Rechnung, Buchung, Karte oder Quittung.
  team:
    missing: das Team oder die Sportart
    question: Welches Team oder welche Sportart meinst du?
    plain: Wer spielt, und in welcher Liga?
    why: Aus diesem Chat geht nicht hervor, was du verfolgst.
    how: Nenne das Team oder die Sportart und den Wettbewerb.
    options:
      - Fußball
      - Handball
      - Basketball
      - Eishockey
      - Tennis
  there:
    missing: welchen Ort du meinst
    question: Welchen Ort meinst du?
    plain: Wie heißt die Stadt, das Land oder der Ort?
    why: Aus diesem Chat geht nicht hervor, wo das ist.
    how: Nenne den Namen oder die nächste Stadt.
    quoting:
      question: Welchen Ort meinst du mit „{word}“?
      words:
        - dort
        - dorthin
  jurisdiction:
    missing: dein Land oder deine Region
    question: Um welches Land oder welche Region geht es?
    plain: An welches Land, Bundesland oder welche Stadt denkst du?
    why: Die Antwort ist von Ort zu Ort verschieden.
    how: Sag, wo du lebst oder arbeitest oder wo sich die Sache abspielt. Das Land reicht für den Anfang.
  nearby:
    missing: dein Standort
    question: Wo bist du? Die Stadt oder Gegend genügt.
    plain: Von welchem Ort soll ich ausgehen?
    why: Die Antwort hängt von deinem Standort ab, den ich nicht sehe.
    how: Nenne deinen Ort oder die nächste Stadt. Deine Adresse brauche ich nicht.
  destination:
    missing: dein Reiseziel
    question: Wohin geht es? Das Land oder die Stadt genügt.
    plain: Welches Land oder welche Stadt ist das Ziel?
    why: Die Antwort ist je nach Ziel verschieden.
    how: Nenne das Land oder die Stadt und etwaige Zwischenstopps.
  route:
    missing: deine Strecke
    question: Von wo nach wo reist du?
    plain: In welcher Stadt oder an welchem Flughafen beginnt die Reise, und wo endet sie?
    why: Dauer und Kosten hängen von Start und Ziel ab.
    how: Nenne die beiden Städte, Bahnhöfe oder Flughäfen.
  nationality:
    missing: dein Pass und dein Reiseziel
    question: Welchen Pass hast du? Nenne auch dein Reiseziel, falls es noch fehlt.
    plain: Welche Staatsangehörigkeit hast du, und in welches Land willst du einreisen?
    why: Visa- und Einreiseregeln hängen von Staatsangehörigkeit und Ziel ab.
    how: Es zählt der Pass, mit dem du reist. Wenn du zwei hast, nenne beide.
    options:
      - Deutschland
      - Österreich
      - Schweiz
      - Ein anderes EU-Land
      - Türkei
      - Ukraine
  timezone:
    missing: die Zeitzonen
    question: Um welche Zeitzonen oder Städte geht es?
    plain: Wo sind die Personen oder Termine jeweils?
    why: Im selben Moment zeigt die Uhr je nach Ort eine andere Zeit.
    how: Es genügt, die Städte zu nennen.
    options:
      - Mitteleuropa
      - Großbritannien
      - US-Ostküste
      - US-Westküste
      - Indien
  os:
    missing: dein System
    question: Welches Betriebssystem hat dein Computer?
    plain: Ist es ein Windows-PC, ein Mac oder etwas anderes?
    why: Die Schritte sind je nach System verschieden.
    how: Ein Mac zeigt oben links auf dem Bildschirm ein Apple-Logo, Windows hat unten eine Start-Schaltfläche.
    options:
      - Windows
      - macOS
      - Linux
      - ChromeOS
  device:
    missing: dein Gerät
    question: Welches Gerät nutzt du?
    plain: Ist es ein Handy oder ein Computer, und was für eins?
    why: Die Schritte sind je nach Gerät verschieden.
    how: Such das Logo auf dem Gerät oder schau in den Einstellungen unter Info.
    options:
      - iPhone oder iPad
      - Android-Handy
      - Windows-PC
      - Mac
  phone:
    missing: dein Handy
    question: Welches Handy hast du?
    plain: Welche Marke und welches Modell ist es?
    why: Menüs und Funktionen sind von Handy zu Handy verschieden.
    how: Schau in den Einstellungen unter Über das Telefon, beim iPhone unter Allgemein und dann Info.
    options:
      - iPhone
      - Samsung Galaxy
      - Google Pixel
      - Ein anderes Android-Handy
  model:
    missing: Marke und Modell
    question: Welche Marke und welches Modell ist es?
    plain: Wer stellt das Gerät her, und wie lautet die Modellnummer?
    why: Tasten, Teile und Codes sind je nach Modell verschieden.
    how: Such ein Typenschild hinten, unten oder innen an der Tür, oder schau in die Anleitung.
  specs:
    missing: deine Hardware
    question: Welche Hardware hast du, etwa CPU, GPU und RAM?
    plain: Welchen Computer oder welche Komponenten hast du?
    why: Die Antwort hängt davon ab, was deine Hardware leistet.
    how: Öffne unter Windows Einstellungen, System, Info. Wähle am Mac Über diesen Mac. Der Modellname reicht auch.
  vehicle:
    missing: dein Fahrzeug
    question: Welche Marke, welches Modell und welches Baujahr hat das Fahrzeug?
    plain: Welches Auto oder Motorrad hast du?
    why: Teile, Flüssigkeiten und Schritte sind je nach Fahrzeug verschieden.
    how: Das steht im Fahrzeugschein, im Handbuch und auf dem Aufkleber an der Fahrertür.
  app:
    missing: deine App
    question: Welche App, welches Programm oder welchen Dienst nutzt du?
    plain: Wie heißt die Software oder Website?
    why: Menüs und Funktionen sind überall anders.
    how: Der Name steht unter dem Symbol oder oben im Fenster.
    options:
      - Excel
      - Word
      - Google Docs oder Sheets
      - WhatsApp
      - Zoom
      - Instagram
  mailapp:
    missing: deine E-Mail-App
    question: Welche E-Mail- oder Kalender-App nutzt du?
    plain: Wo liest du deine E-Mails?
    why: Die Schritte sind je nach App verschieden.
    how: Schau auf den Namen unter dem Symbol oder auf die Adresse der Website.
    options:
      - Gmail
      - Outlook
      - Apple Mail
      - Yahoo Mail
      - Thunderbird
  proglang:
    missing: die Programmiersprache
    question: Welche Programmiersprache nutzt du?
    plain: In welcher Sprache soll der Code sein?
    why: Der Code sieht in jeder Sprache anders aus.
    how: "Die Dateiendung verrät es: .py ist Python, .js ist JavaScript, .java ist Java und .cs ist C#."
    options:
      - Python = Skripte, Daten und Backends
      - JavaScript = Browser und Node.js
      - Java = Backends und Android
      - C# = .NET und Unity
      - C++ = Systeme und Spiele
  stack:
    missing: dein Framework oder deine Plattform
    question: Welches Framework, welche Bibliothek oder Plattform nutzt du?
    plain: Womit ist das Projekt gebaut, und wo läuft es?
    why: Schritte und Code sind je nach Stack verschieden.
    how: Schau in die README des Projekts oder in die Liste der Abhängigkeiten, etwa package.json.
    options:
      - React
      - Node.js
      - Django oder Flask
      - Spring
      - .NET
      - AWS
  database:
    missing: deine Datenbank
    question: Welche Datenbank nutzt du?
    plain: In welchem System liegen deine Daten?
    why: Syntax und Funktionen sind je nach Datenbank verschieden.
    how: Meist steht es am Anfang des Connection-Strings.
    options:
      - PostgreSQL
      - MySQL
      - SQL Server
      - SQLite
      - Oracle
      - MongoDB
  game:
    missing: das Spiel
    question: Welches Spiel spielst du?
    plain: Wie heißt das Spiel?
    why: Jedes Spiel hat eigene Regeln und eine eigene Steuerung.
    how: Nenne den Titel und, falls wichtig, die Plattform.
    options:
      - Minecraft
      - Fortnite
      - Roblox
      - Call of Duty
      - The Sims
  language:
    missing: die Sprache
    question: Welche Sprache möchtest du?
    plain: In welcher Sprache soll es sein?
    why: Deine Nachricht nennt keine Sprache.
    how: Wähle die Sprache der Person, die es liest, oder tippe eine andere ein.
    options:
      - Englisch
      - Spanisch
      - Französisch
      - Deutsch
      - Chinesisch
      - Japanisch
  currency:
    missing: die Währung
    question: Aus welcher Währung möchtest du umrechnen?
    plain: In welcher Währung ist der Betrag jetzt?
    why: Das Ergebnis hängt von der Ausgangswährung ab.
    how: Such neben dem Preis ein Zeichen oder ein Kürzel aus drei Buchstaben, oder nenne das Land.
    options:
      - US-Dollar = USD
      - Euro = EUR
      - Britische Pfund = GBP
      - Japanische Yen = JPY
      - Kanadische Dollar = CAD
  tocurrency:
    missing: die Zielwährung
    question: In welche Währung soll ich umrechnen?
    plain: In welcher Währung möchtest du den Betrag?
    why: Das Ergebnis hängt von der Zielwährung ab.
    how: Nenne die Währung oder das Land, in dem du das Geld ausgibst.
    options:
      - US-Dollar = USD
      - Euro = EUR
      - Britische Pfund = GBP
      - Japanische Yen = JPY
      - Kanadische Dollar = CAD
  unit:
    missing: die Einheiten
    question: Welche Einheiten meinst du?
    plain: In welcher Einheit ist die Zahl, und welche soll es werden?
    why: Dieselbe Zahl bedeutet je nach Einheit etwas ganz anderes.
    how: Such nach Buchstaben hinter der Zahl, etwa cm, oz oder °F, und tippe sie ein.
    options:
      - Metrisch = Etwa kg, cm und °C
      - US oder imperial = Etwa lb, Zoll und °F
  citation:
    missing: der Zitierstil
    question: Welchen Zitierstil brauchst du?
    plain: Welches Format sollen die Quellenangaben haben?
    why: Jeder Stil hat eine eigene Reihenfolge und Zeichensetzung.
    how: Er steht in den Vorgaben zu deiner Arbeit oder in den Autorenhinweisen der Zeitschrift.
    options:
      - APA = Psychologie und Sozialwissenschaften
      - MLA = Literatur und Sprachen
      - Chicago = Geschichte und Verlagswesen
      - Harvard = An vielen Hochschulen üblich
      - IEEE = Ingenieurwesen
  format:
    missing: das Format
    question: Welches Dateiformat brauchst du?
    plain: Welcher Dateityp ist es, oder soll es werden?
    why: Die Schritte hängen vom Format ab.
    how: Die Endung des Dateinamens verrät es, etwa .pdf oder .csv.
    options:
      - PDF
      - Word
      - Excel oder CSV
      - JSON
      - Ein Bild
  amount:
    missing: der Betrag oder die Menge
    question: Um welchen Betrag oder welche Menge geht es?
    plain: Wie viel oder wie viele?
    why: Ich brauche die Zahl, um das auszurechnen.
    how: Nenne die Zahl mit ihrer Einheit.
  figures:
    missing: die Zahlen
    question: Mit welchen Zahlen soll ich rechnen?
    plain: Wie lauten die Werte samt Einheiten?
    why: Ich brauche die konkreten Zahlen, um das auszurechnen.
    how: Nenne deine Werte und sag, wofür jeder steht.
  loan:
    missing: Betrag, Zinssatz und Laufzeit
    question: Wie sind Betrag, Zinssatz und Laufzeit?
    plain: Um wie viel Geld geht es, zu welchem Zins und für wie lange?
    why: Raten und Zinsen ergeben sich aus diesen drei Zahlen.
    how: Sie stehen im Kontoauszug oder Kreditangebot. Der Zins heißt dort oft Sollzins oder effektiver Jahreszins.
  income:
    missing: dein Einkommen
    question: Wie hoch ist dein Gehalt oder Stundenlohn, und wie viele Stunden arbeitest du?
    plain: Wie viel verdienst du brutto?
    why: Das Ergebnis wird aus deinem Einkommen berechnet.
    how: Es steht in der Gehaltsabrechnung oder im Vertrag. Sag dazu, ob pro Stunde, Monat oder Jahr.
  price:
    missing: der Preis
    question: Wie hoch ist der Preis oder Betrag, und wofür?
    plain: Wie viel wird verlangt oder geboten?
    why: Ohne die Zahl kann ich Kosten weder einschätzen noch damit rechnen.
    how: Nimm ihn aus dem Kostenvoranschlag, dem Angebot oder der Rechnung und sag, was enthalten ist.
  budget:
    missing: dein Budget
    question: Wie hoch ist dein Budget?
    plain: Wie viel möchtest du ungefähr ausgeben?
    why: Die beste Wahl hängt stark vom Preis ab.
    how: Tippe einen Betrag oder eine Spanne ein, oder wähle, was am ehesten passt.
    options:
      - So günstig wie möglich
      - Mittelklasse
      - Das Beste, egal zu welchem Preis
  measurements:
    missing: die Maße
    question: Wie sind die Maße?
    plain: Wie lang, breit und hoch ist es?
    why: Das Ergebnis wird aus den Maßen berechnet.
    how: Miss Länge und Breite, bei Bedarf auch die Höhe, und nenne die Einheit.
  grades:
    missing: deine Noten
    question: Welche Noten oder Punkte hast du, und wie sind sie gewichtet?
    plain: Welche Noten hast du, und wie viel zählt jede?
    why: Das Ergebnis hängt von jeder Note und ihrer Gewichtung oder ihren Credits ab.
    how: Die Noten stehen im Kursportal, die Gewichtung im Lehrplan oder in der Prüfungsordnung.
  date:
    missing: das Datum
    question: Welches Datum oder welchen Zeitraum meinst du?
    plain: Wann ist es, oder wie lange dauert es?
    why: Die Antwort hängt vom Zeitpunkt ab.
    how: Nenne den Tag, das Jahr oder die Anzahl der Tage.
  schedule:
    missing: wer wann Zeit hat
    question: Wie sieht der Zeitplan aus, und wer kann wann?
    plain: Welche Tage und Uhrzeiten sind frei?
    why: Ohne die Zeiten kann ich nichts einplanen.
    how: Nenne jede Person oder Aktivität mit Tagen und Uhrzeiten.
  age:
    missing: das Alter
    question: Wie alt ist die Person?
    plain: Wie ist ihr Alter oder Geburtsjahr?
    why: Die Antwort ändert sich mit dem Alter.
    how: Gib es in Jahren an, bei einem Baby in Monaten.
    options:
      - Unter 2 Jahre
      - 2 bis 12 Jahre
      - 13 bis 17 Jahre
      - 18 bis 64 Jahre
      - 65 oder älter
  child:
    missing: Alter und Gewicht des Kindes
    question: Wie alt ist das Kind, und wie viel wiegt es?
    plain: Wie sind Alter und Gewicht des Kindes?
    why: Was für ein Kind sicher ist, hängt von Alter und Gewicht ab.
    how: "Wieg es, wenn möglich: Stell dich mit ihm auf die Waage und zieh dein Gewicht ab. Schätze das Gewicht für eine Dosis nicht: Die Apotheke kann dich anhand des Alters beraten."
  body:
    missing: deine Größe, dein Gewicht und Alter
    question: Wie sind deine Größe, dein Gewicht, Alter und Geschlecht?
    plain: Wie groß bist du, und wie viel wiegst du?
    why: Das Ergebnis wird aus diesen Werten berechnet.
    how: Die Einheiten sind egal. Sag auch, wie aktiv du bist, wenn es um Ernährung oder Sport geht.
  medicine:
    missing: das Medikament
    question: Um welches Medikament geht es?
    plain: Wie heißt das Arznei- oder Nahrungsergänzungsmittel?
    why: Dosis, Neben- und Wechselwirkungen sind bei jedem Medikament anders.
    how: Name und Wirkstärke stehen auf der Packung oder dem Beipackzettel.
    options:
      - Paracetamol
      - Ibuprofen
      - Aspirin
      - Ein Antihistaminikum
      - Ein Antibiotikum
  symptoms:
    missing: die Symptome
    question: Welche Symptome sind es, und wie lange bestehen sie schon?
    plain: Welche Beschwerden gibt es, und seit wann?
    why: Was zu tun ist, hängt von den Symptomen ab.
    how: Sag, wo und wie stark es ist und wann es anfing. Wenn es plötzlich auftritt oder heftig ist, wähle den Notruf.
  condition:
    missing: die Erkrankung
    question: Um welche Erkrankung, Verletzung oder Operation geht es?
    plain: Wie lautete die Diagnose?
    why: Empfehlungen und Heilungsverlauf sind jeweils verschieden.
    how: Die Bezeichnung steht im Arztbrief oder in deiner Patientenakte. Deine eigene Beschreibung reicht auch.
  pet:
    missing: die Tierart
    question: Was für ein Haustier hast du?
    plain: Welche Tierart ist es?
    why: Was einem Tier guttut, kann einem anderen schaden.
    how: Nenne die Tierart und, wenn du sie kennst, die Rasse.
    options:
      - Hund
      - Katze
      - Kaninchen
      - Vogel
      - Fisch
      - Reptil
  petsize:
    missing: Größe und Alter deines Tieres
    question: Wie sind Rasse, Gewicht und Alter deines Tieres?
    plain: Wie groß und wie alt ist das Tier?
    why: Sichere Mengen hängen von Größe und Alter des Tieres ab.
    how: Das Gewicht steht im letzten Tierarztbericht. Oder stell dich mit dem Tier auf die Waage und zieh dein Gewicht ab.
    options:
      - Unter 5 kg
      - 5 bis 10 kg
      - 10 bis 25 kg
      - Über 25 kg
  plant:
    missing: die Pflanze
    question: Um welche Pflanze geht es?
    plain: Was für eine Pflanze oder einen Baum hast du?
    why: Jede Pflanze braucht andere Pflege.
    how: Such ein Schild im Topf oder beschreib Blätter und Blüten.
    options:
      - Eine Zimmerpflanze
      - Eine Sukkulente oder ein Kaktus
      - Eine Orchidee
      - Tomaten
      - Rosen
      - Rasen
  food:
    missing: das Lebensmittel
    question: Um welches Lebensmittel oder Gericht geht es?
    plain: Was kochst oder isst du?
    why: Zeiten, Temperaturen und Lagerung sind je nach Lebensmittel verschieden.
    how: Nenne das Gericht oder das Stück, wenn möglich mit Gewicht.
    options:
      - Hähnchen
      - Rindfleisch
      - Schweinefleisch
      - Fisch
      - Reis oder Nudeln
      - Kuchen oder Brot
  ingredient:
    missing: die Zutat
    question: Welche Zutat möchtest du ersetzen, und in welchem Gericht?
    plain: Was ist dir ausgegangen?
    why: Ein guter Ersatz hängt davon ab, was er ersetzen soll.
    how: Nenne die Zutat und das Rezept.
    options:
      - Eier
      - Butter
      - Milch oder Sahne
      - Mehl
      - Zucker
  pantry:
    missing: deine Vorräte
    question: Welche Zutaten oder Materialien hast du da?
    plain: Was ist in deinem Kühl- oder Vorratsschrank?
    why: Ich kann nur etwas vorschlagen, wenn ich weiß, was du hast.
    how: Nenne das Wichtigste. Grundzutaten wie Öl und Salz setze ich voraus.
  diet:
    missing: die Allergie oder Ernährungsform
    question: Welche Allergie oder Ernährungsform soll ich berücksichtigen?
    plain: Welche Lebensmittel müssen wegbleiben?
    why: Was sicher ist, hängt davon ab, was gemieden werden muss.
    how: Wähle eine Option oder tippe alles ein, was zutrifft.
    options:
      - Nüsse
      - Gluten
      - Milchprodukte
      - Vegetarisch
      - Vegan
  surface:
    missing: das Material
    question: Um welches Material, welchen Stoff oder welche Oberfläche geht es?
    plain: Woraus besteht es?
    why: Was bei einem Material hilft, kann ein anderes beschädigen.
    how: Kleidung hat ein Pflegeetikett. Beschreib sonst, wie es aussieht und sich anfühlt.
    options:
      - Stoff oder Teppich
      - Holz
      - Metall
      - Stein oder Fliesen
      - Kunststoff oder Glas
  item:
    missing: der Gegenstand
    question: Um welchen Gegenstand oder welches Produkt geht es?
    plain: Was ist es, und von welcher Marke, falls du es weißt?
    why: Die Antwort hängt davon ab, was es ist.
    how: Nenne es oder übernimm den Namen von der Verpackung oder aus dem Angebot.
  fault:
    missing: was nicht funktioniert
    question: Was genau funktioniert nicht, und wobei?
    plain: Was passiert, wenn du es versuchst?
    why: Verschiedene Probleme haben verschiedene Ursachen.
    how: Sag, was du getan und erwartet hast und was passiert ist, samt Meldungen oder Geräuschen.
  job:
    missing: die Stelle
    question: Um welche Stelle geht es, und bei welchem Unternehmen?
    plain: Wie heißt die Position?
    why: Eine gute Antwort muss zur Stelle passen.
    how: Nenne die Stellenbezeichnung oder füge die Anzeige ein.
    options:
      - Software und IT
      - Gesundheitswesen
      - Schule und Lehre
      - Vertrieb oder Marketing
      - Einzelhandel oder Gastgewerbe
      - Büro und Verwaltung
  background:
    missing: dein Werdegang
    question: Wie ist dein Werdegang, und welche Erfahrungen und Stärken hast du?
    plain: Was hast du bisher in Beruf oder Ausbildung gemacht?
    why: Das muss auf deiner eigenen Erfahrung aufbauen.
    how: Nenne deine letzten Stationen und ein, zwei Erfolge, oder füge deinen Lebenslauf ein.
  topic:
    missing: das Thema
    question: Um welches Thema soll es gehen?
    plain: Was ist das Thema?
    why: Ohne das Thema kann ich nicht anfangen.
    how: Ein paar Worte genügen, oder füge die Aufgabenstellung ein.
  recipient:
    missing: für wen es ist
    question: Für wen ist es, und was mag die Person?
    plain: Wer ist die Person, und wie alt ist sie?
    why: Die beste Wahl hängt von der Person ab.
    how: Wähle eine Option oder nenne Alter und Interessen.
    options:
      - Partner oder Partnerin
      - Mutter oder Vater
      - Freund oder Freundin
      - Ein Kind
      - Kollege oder Kollegin
  about:
    missing: Details zur Person
    question: Wer ist die Person, und welche Details oder Erinnerungen sollen hinein?
    plain: Wie heißt sie, und was sollen andere über sie erfahren?
    why: Nur mit echten Details klingt es glaubwürdig.
    how: Nenne den Namen, woher ihr euch kennt, und ein, zwei Geschichten.
  content:
    missing: der gewünschte Inhalt
    question: Was soll darin stehen, und an wen geht es?
    plain: Was ist die Kernaussage, und wer liest es?
    why: Damit es passt, muss ich Anliegen und Empfänger kennen.
    how: Gib mir das Wichtigste in Stichworten, ich formuliere es aus.
  situation:
    missing: was passiert ist
    question: Was ist passiert? Schildere mir die Lage in ein paar Zeilen.
    plain: Was ist los, und wer ist beteiligt?
    why: Jeder Rat hängt von den Umständen ab.
    how: Sag, wer wann was getan hat und was du dir wünschst.
  business:
    missing: dein Unternehmen
    question: Was macht dein Unternehmen oder Produkt?
    plain: Was verkaufst du, und an wen?
    why: Die Antwort muss zu deinem Geschäft passen.
    how: Ein Satz zu deinem Angebot und deiner Kundschaft genügt.
    options:
      - Ein Laden
      - Ein Café oder Restaurant
      - Handwerk oder lokale Dienstleistung
      - Software
      - Freiberufliche Arbeit
  exam:
    missing: die Prüfung oder das Fach
    question: Um welche Prüfung, welchen Kurs oder welches Fach geht es?
    plain: Was lernst du, und auf welchem Niveau?
    why: Inhalte und Bewertung sind jeweils verschieden.
    how: Der Name steht im Lehrplan oder auf deiner Anmeldung.
    options:
      - Schulprüfungen
      - Ein Kurs an der Uni
      - Abitur oder Matura
      - IELTS oder TOEFL
      - Die Führerscheinprüfung
  use:
    missing: der Zweck
    question: Wofür möchtest du es nutzen?
    plain: Was ist dein wichtigstes Ziel?
    why: Die beste Wahl hängt vom Zweck ab.
    how: Nenne die ein, zwei wichtigsten Punkte und gegebenenfalls dein Budget.
    options:
      - Arbeit oder Studium
      - Gaming
      - Foto und Video
      - Reisen
      - Alltag
  account:
    missing: die Kontoart
    question: Um welche Art von Konto oder Geldanlage geht es?
    plain: Wie heißt das Konto oder der Fonds?
    why: Regeln, Gebühren und Steuern sind je nach Art verschieden.
    how: Der Name steht oben auf dem Auszug oder in der App deines Anbieters.
    options:
      - Giro- oder Sparkonto
      - Altersvorsorge oder Rente
      - Aktien oder Fonds
      - Kreditkarte
  insurance:
    missing: die Versicherung
    question: Um welche Versicherung geht es, und um welchen Tarif?
    plain: Was deckt die Versicherung ab?
    why: Leistungen und Schadenabwicklung sind je nach Vertrag verschieden.
    how: Der Name steht auf deiner Versichertenkarte oder der ersten Seite der Police.
    options:
      - Krankenversicherung
      - Kfz
      - Wohngebäude oder Hausrat
      - Reise
      - Leben
  form:
    missing: das Formular oder die Genehmigung
    question: Um welches Formular, Visum oder welche Genehmigung geht es, und für welches Land?
    plain: Was beantragst du?
    why: Für jeden Antrag gelten eigene Regeln.
    how: Name oder Nummer stehen oben auf dem Formular oder Schreiben.
    options:
      - Touristenvisum
      - Arbeitsvisum
      - Studentenvisum
      - Reisepass
      - Steuererklärung
      - Baugenehmigung
  activity:
    missing: die Aktivität
    question: Um welche Aktivität, Sportart oder welches Instrument geht es?
    plain: Was übst du, oder wofür trainierst du?
    why: Die Tipps sind jeweils andere.
    how: Sag, was es ist und wie lange du es schon machst.
    options:
      - Laufen
      - Krafttraining
      - Radfahren
      - Schwimmen
      - Gitarre
      - Klavier
  other:
    missing: ein paar weitere Details
    question: Worum geht es genau?
    plain: Woran denkst du konkret?
    why: Die Antwort hängt von etwas ab, das nicht in deiner Nachricht steht.
    how: Nenne die Sache, den Ort oder die Zahlen, um die es geht.
