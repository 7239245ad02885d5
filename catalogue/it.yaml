# Askback's questions, in Italian. The text is model-written.
frames:
  depends_on: Dipende da ciò che mi indichi ({missing})
  without_knowing: "Rispondo in generale, perché mi manca un’informazione: {missing}"
  number_question: Che cosa vorresti sapere su {number}?
  number_plain: A che cosa si riferisce {number}?
  number_why: Un numero da solo può indicare più cose, ognuna con una risposta diversa.
  number_assumed: Presumo che tu intenda il numero {number}
  year_assumed: Presumo che tu intenda l’anno {number}
  as_mathematics: Matematica = Il numero {number} e le sue proprietà
  as_year: L’anno = Che cosa accadde nell’anno {number}
  as_symbol: Il simbolismo = Che cosa rappresenta {number} nella cultura
  as_postal_code: Un codice postale = Il luogo con il codice {number}

gaps:
  fragment:
    missing: il resto del messaggio
    question: Che cosa vorresti chiedere?
    plain: Qual è l’argomento, o il resto della frase?
    why: Il tuo messaggio sembra interrompersi prima di dire l’argomento.
    how: Bastano poche parole sull’argomento.
  task:
    missing: ciò di cui hai bisogno
    question: In che cosa posso aiutarti?
    plain: Qual è il compito o il problema?
    why: Non so ancora a cosa stai lavorando.
    how: Descrivilo come faresti con un amico, in una o due frasi.
    options:
      - Scrittura
      - Codice
      - Studio
      - Soldi o lavoro
      - Qualcosa di personale
  code:
    missing: il codice
    question: Puoi incollare il codice?
    plain: Puoi copiare il codice nel prossimo messaggio?
    why: Vedo solo ciò che c’è in questa chat, e nel tuo messaggio non c’era codice.
    how: Copia la funzione o lo script, con l’eventuale errore. Puoi anche allegare il file a un nuovo messaggio.
  query:
    missing: la query
    question: Puoi incollare la query SQL e indicarne tabelle e colonne?
    plain: Puoi copiare la query nel prossimo messaggio?
    why: La risposta sta in come sono scritte la query e le tabelle.
    how: Copiala dall’editor o dallo strumento per il database. Aiutano anche lo schema o qualche riga di esempio.
  formula:
    missing: la formula e la struttura del foglio
    question: Puoi incollare la formula o dirmi cosa contiene ogni colonna?
    plain: Cosa c’è nella cella e com’è organizzato il foglio?
    why: La formula giusta dipende da dove si trovano i dati.
    how: Fai clic sulla cella, copia ciò che appare nella barra della formula ed elenca le intestazioni delle colonne.
  error:
    missing: il messaggio di errore
    question: Cosa dice il messaggio di errore? Se puoi, incollalo, oppure incolla il log.
    plain: Quali parole o quale codice di errore vedi esattamente?
    why: Il testo esatto di solito porta dritto alla causa.
    how: Copia il testo dalla finestra, dal terminale o dal log, oppure scrivi il codice che compare.
  text:
    missing: il testo
    question: Puoi incollare il testo?
    plain: Puoi copiare il brano nel prossimo messaggio?
    why: Vedo solo ciò che c’è in questa chat, e il testo non era nel tuo messaggio.
    how: Copia il paragrafo, il tema o l’articolo, oppure allegalo a un nuovo messaggio.
  message:
    missing: il contenuto del messaggio
    question: Puoi incollare il messaggio o l’email?
    plain: Cosa dice esattamente?
    why: Il mio suggerimento dipende dalle parole e dal tono.
    how: Copia il testo e togli i nomi che vuoi tenere riservati.
  document:
    missing: il testo del documento
    question: Puoi incollare il testo del documento o la clausola in questione?
    plain: Cosa dice esattamente il contratto, la lettera o la polizza?
    why: La risposta dipende dai termini esatti.
    how: Copia o scrivi la parte che conta, oppure allega il file a un nuovo messaggio. Ometti i numeri di conto.
  data:
    missing: i dati
    question: Puoi incollare i dati o i risultati?
    plain: Puoi copiare la tabella o i numeri nel prossimo messaggio?
    why: Devo vedere i valori per poterli commentare.
    how: Spesso bastano le intestazioni e qualche riga. Puoi anche allegare un file CSV a un nuovo messaggio.
  resume:
    missing: il tuo CV
    question: Puoi incollare il tuo curriculum?
    plain: Puoi copiarne il testo nel prossimo messaggio?
    why: Devo vedere com’è adesso.
    how: Copia il testo o allega il file a un nuovo messaggio. Puoi omettere i tuoi recapiti.
  problem:
    missing: il testo dell’esercizio
    question: Puoi incollare la domanda o il problema per intero?
    plain: Cosa dice l’esercizio, parola per parola?
    why: Non posso lavorarci senza vedere la traccia.
    how: Scrivilo con tutti i numeri e le eventuali risposte possibili, e aggiungi il tuo tentativo se ne hai uno.
  image:
    missing: l’immagine o il file
    question: Non vedo allegati. Puoi allegare la foto o il file, o descriverne il contenuto?
    plain: Puoi inviarlo di nuovo o dirmi cosa mostra?
    why: Al tuo messaggio non era allegato nulla.
    how: Allega il file a un nuovo messaggio, o scrivi cosa mostra.
  recipe:
    missing: la ricetta
    question: Puoi incollare la ricetta, con ingredienti e dosi?
    plain: Cosa ci va, e in che quantità?
    why: Ogni modifica parte dalle dosi originali.
    how: Copia l’elenco degli ingredienti e dimmi per quante persone è.
  list:
    missing: il contenuto della lista
    question: Puoi incollare la lista?
    plain: Con quali elementi devo lavorare?
    why: Non vedo la lista e mi serve sapere cosa contiene.
    how: Scrivi gli elementi uno dopo l’altro, in qualsiasi ordine.
  results:
    missing: l’esame e il suo esito
    question: Che esame era, e quali sono i risultati?
    plain: Quali numeri o valori hai ottenuto?
    why: Un risultato si può leggere solo con nome, valore e unità.
    how: Copia ogni riga dal referto o dall’apparecchio, con l’unità e i valori di riferimento.
  word:
    missing: la parola o l’espressione
    question: Quale parola, espressione o nome intendi?
    plain: Puoi scriverla?
    why: Non è nel tuo messaggio.
    how: Scrivila come l’hai vista o sentita, se puoi con tutta la frase.
  person:
    missing: chi intendi
    question: Chi intendi?
    plain: Come si chiama questa persona?
    why: In questa chat non si dice chi sia.
    how: Dimmi il nome o per cosa è nota.
    quoting:
      question: Chi intendi con «{word}»?
      words:
        - lui
        - lei
        - loro
  thing:
    missing: a cosa ti riferisci
    question: A cosa ti riferisci?
    plain: Come si chiama la cosa di cui chiedi?
    why: Sembra che tu abbia in mente qualcosa, ma in questa chat non si dice cosa.
    how: Dimmi il nome o descrivila in poche parole.
  title:
    missing: il titolo
    question: Quale libro, film, serie o canzone intendi? Basta il titolo.
    plain: Come si intitola?
    why: Sembra che tu pensi a un’opera precisa, ma in questa chat non è nominata.
    how: Se non sai il titolo, dimmi l’autore, un attore o di cosa parla.
  event:
    missing: quale evento intendi
    question: Quale evento intendi?
    plain: Cos’è successo, e più o meno quando?
    why: Potrebbero essere tanti, e in questa chat non si dice quale.
    how: Basta il nome, oppure un anno e un luogo.
  choices:
    missing: le opzioni che stai valutando
    question: Tra quali opzioni stai scegliendo?
    plain: Che cosa devo confrontare?
    why: Non posso confrontarle senza sapere quali sono.
    how: Elencale, con il prezzo o i dettagli principali se li hai.
  listed:
    missing: quale intendi
    question: Quale intendi?
    plain: A quale di quelli che ho elencato ti riferisci?
    why: Ne ho citati diversi, e la risposta cambia per ognuno.
    how: Dimmi il nome o la posizione nell’elenco.
  earlier:
    missing: ciò che è stato detto prima
    question: Non vedo quella conversazione. Puoi incollare o riassumere la parte che intendi?
    plain: Cosa avevamo detto o deciso?
    why: Ogni chat riparte da zero, quindi non ho ciò che c’era prima.
    how: Cerca la chat precedente nella barra laterale e copia la parte che conta.
  company:
    missing: l’azienda
    question: Di quale azienda, fornitore o ente si tratta?
    plain: Come si chiama?
    why: Ognuno ha le sue regole e procedure.
    how: Il nome è sulla bolletta, sulla prenotazione, sulla carta o sulla ricevuta.
  team:
    missing: la squadra o lo sport
    question: Quale squadra o sport intendi?
    plain: Chi gioca, e in quale campionato?
    why: In questa chat non si dice quale segui.
    how: Dimmi la squadra, oppure lo sport e la competizione.
    options:
      - Calcio
      - Pallavolo
      - Basket
      - Tennis
      - Formula 1
  there:
    missing: il luogo che intendi
    question: Quale luogo intendi?
    plain: Come si chiama la città, il paese o il posto?
    why: In questa chat non si dice dove sia.
    how: Dimmi il nome o la città più vicina.
    quoting:
      question: Quale luogo intendi con «{word}»?
      words:
        - lì
        - là
        - laggiù
  jurisdiction:
    missing: il tuo paese o la tua regione
    question: Quale paese o regione ti interessa?
    plain: Quale paese, regione o città hai in mente?
    why: La risposta cambia da un luogo all’altro.
    how: Dimmi dove vivi o lavori, o dove si pone la questione. Il paese è già un inizio.
  nearby:
    missing: la tua posizione
    question: Dove ti trovi? Basta la città o la zona.
    plain: Quale città devo considerare?
    why: La risposta dipende dalla tua posizione, che non vedo.
    how: Dimmi il tuo comune o la città più vicina. Non mi serve l’indirizzo.
  destination:
    missing: la tua destinazione
    question: Dove vai? Basta il paese o la città.
    plain: Qual è il paese o la città di destinazione?
    why: La risposta cambia in base alla destinazione.
    how: Dimmi il paese o la città, e le eventuali tappe.
  route:
    missing: il tuo tragitto
    question: Da dove parti e dove vai?
    plain: Da quale città o aeroporto parte il viaggio, e dove finisce?
    why: Tempi e costi dipendono da partenza e arrivo.
    how: Dimmi le due città, stazioni o aeroporti.
  nationality:
    missing: il tuo passaporto e la destinazione
    question: Di quale paese è il tuo passaporto? Aggiungi la destinazione, se non l’hai già indicata.
    plain: Qual è la tua cittadinanza, e in quale paese vuoi entrare?
    why: Le regole su visti e ingresso dipendono da cittadinanza e destinazione.
    how: Conta il passaporto con cui viaggerai. Se ne hai due, indicali entrambi.
    options:
      - Italia
      - Svizzera
      - Un altro paese UE
      - Albania
      - Marocco
      - Stati Uniti
  timezone:
    missing: i fusi orari
    question: Di quali fusi orari o città si tratta?
    plain: Dove si trova ogni persona o evento?
    why: Nello stesso momento l’ora cambia da un luogo all’altro.
    how: Basta indicare le città.
    options:
      - Italia ed Europa centrale
      - Regno Unito
      - Costa est degli USA
      - Costa ovest degli USA
      - India
  os:
    missing: il tuo sistema
    question: Quale sistema operativo ha il tuo computer?
    plain: È un PC Windows, un Mac o altro?
    why: I passaggi cambiano in base al sistema.
    how: Un Mac ha il logo Apple in alto a sinistra sullo schermo, Windows ha il pulsante Start in basso.
    options:
      - Windows
      - macOS
      - Linux
      - ChromeOS
  device:
    missing: il tuo dispositivo
    question: Quale dispositivo usi?
    plain: È un telefono o un computer, e di che tipo?
    why: I passaggi cambiano in base al dispositivo.
    how: Cerca il logo sul dispositivo, o la voce Info nelle impostazioni.
    options:
      - iPhone o iPad
      - Telefono Android
      - PC Windows
      - Mac
  phone:
    missing: il tuo telefono
    question: Che telefono hai?
    plain: Di che marca e modello è?
    why: Menu e funzioni cambiano da un telefono all’altro.
    how: Apri Impostazioni e cerca Informazioni sul telefono, oppure Generali e poi Info su iPhone.
    options:
      - iPhone
      - Samsung Galaxy
      - Google Pixel
      - Un altro Android
  model:
    missing: la marca e il modello
    question: Di che marca e modello è?
    plain: Chi produce l’apparecchio, e qual è il codice del modello?
    why: Tasti, ricambi e codici cambiano da un modello all’altro.
    how: Cerca un’etichetta sul retro, sotto o dentro lo sportello, oppure guarda il manuale.
  specs:
    missing: il tuo hardware
    question: Quali sono le specifiche del tuo hardware, come CPU, GPU e RAM?
    plain: Che computer o componenti hai?
    why: La risposta dipende dalle capacità del tuo hardware.
    how: Su Windows apri Impostazioni, Sistema, Informazioni. Su Mac scegli Informazioni su questo Mac. Va bene anche il nome del modello.
  vehicle:
    missing: il tuo veicolo
    question: Quali sono marca, modello e anno del veicolo?
    plain: Che auto o moto hai?
    why: Ricambi, liquidi e passaggi cambiano da un veicolo all’altro.
    how: Sono sul libretto di circolazione, sul manuale e sull’etichetta nella portiera del guidatore.
  app:
    missing: l’app che usi
    question: Quale app, programma o servizio usi?
    plain: Come si chiama il software o il sito?
    why: Ognuno ha i suoi menu e le sue funzioni.
    how: Il nome è sotto l’icona o in cima alla finestra.
    options:
      - Excel
      - Word
      - Google Docs o Sheets
      - WhatsApp
      - Zoom
      - Instagram
  mailapp:
    missing: la tua app di posta
    question: Quale app di posta o calendario usi?
    plain: Dove leggi le email?
    why: I passaggi cambiano in base all’app.
    how: Guarda il nome sotto l’icona o l’indirizzo del sito.
    options:
      - Gmail
      - Outlook
      - Apple Mail
      - Yahoo Mail
      - Thunderbird
  proglang:
    missing: il linguaggio di programmazione
    question: Quale linguaggio di programmazione usi?
    plain: In che linguaggio va scritto il codice?
    why: Il codice è diverso in ogni linguaggio.
    how: "Lo dice l’estensione del file: .py è Python, .js è JavaScript, .java è Java e .cs è C#."
    options:
      - Python = Script, dati e back-end
      - JavaScript = Browser e Node.js
      - Java = Back-end e Android
      - C# = .NET e Unity
      - C++ = Sistemi e giochi
  stack:
    missing: il framework o la piattaforma
    question: Quale framework, libreria o piattaforma usi?
    plain: Con cosa è realizzato il progetto, e dove gira?
    why: Passaggi e codice cambiano in base allo stack.
    how: Guarda il README del progetto o l’elenco delle dipendenze, come package.json.
    options:
      - React
      - Node.js
      - Django o Flask
      - Spring
      - .NET
      - AWS
  database:
    missing: il tuo database
    question: Quale database usi?
    plain: In quale sistema sono i tuoi dati?
    why: Sintassi e funzioni cambiano da un database all’altro.
    how: Di solito è indicato all’inizio della stringa di connessione.
    options:
      - PostgreSQL
      - MySQL
      - SQL Server
      - SQLite
      - Oracle
      - MongoDB
  game:
    missing: il gioco
    question: A che gioco stai giocando?
    plain: Come si chiama il gioco?
    why: Ogni gioco ha le sue regole e i suoi comandi.
    how: Dimmi il titolo, e la piattaforma se conta.
    options:
      - Minecraft
      - Fortnite
      - Roblox
      - Call of Duty
      - The Sims
  language:
    missing: la lingua
    question: Quale lingua vuoi?
    plain: In che lingua deve essere?
    why: Il tuo messaggio non indica una lingua.
    how: Scegli quella di chi leggerà, o scrivine un’altra.
    options:
      - Inglese
      - Spagnolo
      - Francese
      - Tedesco
      - Cinese
      - Giapponese
  currency:
    missing: la valuta
    question: Da quale valuta vuoi convertire?
    plain: In che moneta è ora l’importo?
    why: Il risultato dipende dalla valuta di partenza.
    how: Cerca un simbolo o un codice di tre lettere accanto al prezzo, o dimmi di che paese è.
    options:
      - Dollari USA = USD
      - Euro = EUR
      - Sterline britanniche = GBP
      - Yen giapponesi = JPY
      - Dollari canadesi = CAD
  tocurrency:
    missing: la valuta che vuoi
    question: In quale valuta devo convertire?
    plain: In che moneta vuoi l’importo?
    why: Il risultato dipende dalla valuta che vuoi.
    how: Dimmi la valuta o il paese in cui spenderai.
    options:
      - Dollari USA = USD
      - Euro = EUR
      - Sterline britanniche = GBP
      - Yen giapponesi = JPY
      - Dollari canadesi = CAD
  unit:
    missing: le unità di misura
    question: Quali unità di misura intendi?
    plain: In che unità è il numero, e in quale va convertito?
    why: Lo stesso numero significa cose molto diverse a seconda dell’unità.
    how: Cerca delle lettere dopo il numero, come cm, oz o °F, e scrivile.
    options:
      - Metriche = Come kg, cm e °C
      - Americane o imperiali = Come lb, pollici e °F
  citation:
    missing: lo stile di citazione
    question: Quale stile di citazione ti serve?
    plain: Che formato devono seguire i riferimenti?
    why: Ogni stile ha un suo ordine e una sua punteggiatura.
    how: È indicato nella consegna o nelle norme per gli autori della rivista.
    options:
      - APA = Psicologia e scienze sociali
      - MLA = Letteratura e lingue
      - Chicago = Storia ed editoria
      - Harvard = Diffuso nel Regno Unito e in Australia
      - IEEE = Ingegneria
  format:
    missing: il formato
    question: Quale formato di file ti serve?
    plain: Che tipo di file è, o deve essere?
    why: I passaggi dipendono dal formato.
    how: Lo dice la fine del nome del file, come .pdf o .csv.
    options:
      - PDF
      - Word
      - Excel o CSV
      - JSON
      - Un’immagine
  amount:
    missing: l’importo o la quantità
    question: Qual è l’importo o la quantità?
    plain: Quanto, o quanti?
    why: Mi serve il numero per fare il calcolo.
    how: Dimmi il numero con la sua unità.
  figures:
    missing: le cifre
    question: Con quali numeri devo lavorare?
    plain: Quali sono i valori, con le loro unità?
    why: Mi servono le cifre reali per fare il calcolo.
    how: Elenca i valori che hai e di’ cosa rappresenta ognuno.
  loan:
    missing: importo, tasso e durata
    question: Quali sono l’importo, il tasso di interesse e la durata?
    plain: Quanti soldi sono, a che tasso e per quanto tempo?
    why: Rate e interessi derivano da queste tre cifre.
    how: Sono sull’estratto conto o sull’offerta della banca. Il tasso può chiamarsi TAN o TAEG.
  income:
    missing: il tuo reddito
    question: Qual è il tuo stipendio o la tua paga oraria, e quante ore lavori?
    plain: Quanto guadagni al lordo?
    why: Il risultato si calcola dal tuo reddito.
    how: È in busta paga o nel contratto. Specifica se è all’ora, al mese o all’anno.
  price:
    missing: il prezzo
    question: Qual è il prezzo o l’importo, e per che cosa?
    plain: Quanto viene chiesto o offerto?
    why: Senza la cifra non posso valutare un costo né fare conti.
    how: Prendilo dal preventivo, dall’offerta o dalla fattura, e dimmi cosa comprende.
  budget:
    missing: il tuo budget
    question: Qual è il tuo budget?
    plain: Quanto vuoi spendere, più o meno?
    why: La scelta migliore cambia molto con il prezzo.
    how: Scrivi una cifra o una fascia, o scegli l’opzione più vicina.
    options:
      - Il più economico possibile
      - Fascia media
      - Il meglio, a qualsiasi prezzo
  measurements:
    missing: le misure
    question: Quali sono le misure?
    plain: Quanto è lungo, largo e alto?
    why: Il risultato si calcola dalle dimensioni.
    how: Misura lunghezza e larghezza, e l’altezza se serve, e indica l’unità.
  grades:
    missing: i tuoi voti
    question: Quali sono i tuoi voti, e che peso ha ciascuno?
    plain: Che voti hai, e quanto conta ognuno?
    why: Il risultato dipende da ogni voto e dal suo peso o dai crediti.
    how: I voti sono sul registro o sul libretto online, i pesi nel programma del corso.
  date:
    missing: la data
    question: Quale data o periodo intendi?
    plain: Quand’è, o quanto dura?
    why: La risposta dipende da quando è.
    how: Dimmi il giorno, l’anno o il numero di giorni.
  schedule:
    missing: le disponibilità
    question: Qual è il programma, e chi è disponibile quando?
    plain: Quali giorni e orari sono liberi?
    why: Non posso organizzare nulla senza sapere gli orari.
    how: Elenca ogni persona o attività con giorni e orari.
  age:
    missing: l’età
    question: Quanti anni ha la persona?
    plain: Qual è la sua età o l’anno di nascita?
    why: La risposta cambia con l’età.
    how: Indicala in anni, o in mesi per un bebè.
    options:
      - Meno di 2 anni
      - Da 2 a 12 anni
      - Da 13 a 17 anni
      - Da 18 a 64 anni
      - 65 anni o più
  child:
    missing: l’età e il peso del bambino
    question: Che età ha il bambino o la bambina, e quanto pesa?
    plain: Quali sono la sua età e il suo peso?
    why: Ciò che è sicuro per un bambino dipende da età e peso.
    how: "Se puoi, pesalo: sali sulla bilancia tenendolo in braccio e sottrai il tuo peso. Non stimare il peso per una dose: il farmacista può consigliarti in base all’età."
  body:
    missing: la tua altezza, il peso e l’età
    question: Quali sono la tua altezza, il peso, l’età e il sesso?
    plain: Qual è la tua altezza e quanto pesi?
    why: Il risultato si calcola da questi dati.
    how: Va bene qualsiasi unità. Aggiungi quanta attività fai, se si tratta di alimentazione o esercizio.
  medicine:
    missing: il farmaco
    question: Di quale farmaco si tratta?
    plain: Come si chiama il medicinale o l’integratore?
    why: Dosi, effetti collaterali e interazioni cambiano per ogni farmaco.
    how: Nome e dosaggio sono sulla confezione o sul foglietto illustrativo.
    options:
      - Paracetamolo
      - Ibuprofene
      - Aspirina
      - Un antistaminico
      - Un antibiotico
  symptoms:
    missing: i sintomi
    question: Quali sono i sintomi, e da quanto durano?
    plain: Cosa non va, e da quando?
    why: Il da farsi dipende dai sintomi.
    how: Dimmi dove, quanto è forte e quando è iniziato. Se è improvviso o grave, chiama il numero di emergenza.
  condition:
    missing: il problema di salute
    question: Di quale malattia, infortunio o intervento si tratta?
    plain: Qual è stata la diagnosi?
    why: Consigli e recupero cambiano caso per caso.
    how: Il nome è sul referto o nel fascicolo sanitario. Va bene anche una tua descrizione.
  pet:
    missing: il tipo di animale
    question: Che animale hai?
    plain: Di che specie è?
    why: Ciò che va bene per un animale può nuocere a un altro.
    how: Dimmi la specie, e la razza se la conosci.
    options:
      - Cane
      - Gatto
      - Coniglio
      - Uccello
      - Pesce
      - Rettile
  petsize:
    missing: la taglia e l’età del tuo animale
    question: Quali sono razza, peso ed età del tuo animale?
    plain: Quanto è grande e che età ha?
    why: Le quantità sicure dipendono dalla taglia e dall’età.
    how: Il peso è sull’ultima scheda del veterinario. Oppure sali sulla bilancia con lui e sottrai il tuo peso.
    options:
      - Meno di 5 kg
      - Da 5 a 10 kg
      - Da 10 a 25 kg
      - Più di 25 kg
  plant:
    missing: la pianta
    question: Di quale pianta si tratta?
    plain: Che tipo di pianta o albero hai?
    why: Ogni pianta richiede cure diverse.
    how: Cerca un’etichetta nel vaso, o descrivi foglie e fiori.
    options:
      - Una pianta da appartamento
      - Una pianta grassa o un cactus
      - Un’orchidea
      - Pomodori
      - Rose
      - Un prato
  food:
    missing: l’alimento
    question: Di quale alimento o piatto si tratta?
    plain: Cosa stai cucinando o mangiando?
    why: Tempi, temperature e conservazione cambiano per ogni alimento.
    how: Dimmi il piatto o il taglio, con il peso se lo sai.
    options:
      - Pollo
      - Manzo
      - Maiale
      - Pesce
      - Riso o pasta
      - Una torta o del pane
  ingredient:
    missing: l’ingrediente
    question: Quale ingrediente devi sostituire, e in che piatto?
    plain: Che cosa ti manca?
    why: Un buon sostituto dipende da ciò che rimpiazza.
    how: Dimmi l’ingrediente e per quale ricetta serve.
    options:
      - Uova
      - Burro
      - Latte o panna
      - Farina
      - Zucchero
  pantry:
    missing: ciò che hai in casa
    question: Quali ingredienti o materiali hai?
    plain: Cosa c’è in frigo o in dispensa?
    why: Posso suggerirti qualcosa solo se so cos’hai.
    how: Elenca le cose principali. Darò per scontate le basi, come olio e sale.
  diet:
    missing: l’allergia o la dieta
    question: Di quale allergia o dieta devo tenere conto?
    plain: Quali alimenti vanno esclusi?
    why: Ciò che è sicuro dipende da cosa va evitato.
    how: Scegline una o scrivi tutte quelle che valgono.
    options:
      - Frutta a guscio
      - Glutine
      - Latticini
      - Vegetariana
      - Vegana
  surface:
    missing: il materiale
    question: Di che materiale, tessuto o superficie si tratta?
    plain: Di cosa è fatto?
    why: Ciò che funziona su un materiale può rovinarne un altro.
    how: I vestiti hanno l’etichetta di lavaggio. Per il resto, descrivi com’è alla vista e al tatto.
    options:
      - Tessuto o tappeto
      - Legno
      - Metallo
      - Pietra o piastrelle
      - Plastica o vetro
  item:
    missing: l’oggetto
    question: Di quale oggetto o prodotto si tratta?
    plain: Che cos’è, e di che marca se lo sai?
    why: La risposta dipende da che cos’è.
    how: Dimmi il nome, o copialo dalla scatola o dall’annuncio.
  fault:
    missing: che cosa non va
    question: Che cosa non va esattamente, e con cosa?
    plain: Cosa succede quando ci provi?
    why: Problemi diversi hanno cause diverse.
    how: Dimmi cos’hai fatto, cosa ti aspettavi e cos’è successo, con eventuali messaggi o rumori.
  job:
    missing: il ruolo
    question: Di quale lavoro o ruolo si tratta, e in che azienda?
    plain: Come si chiama la posizione?
    why: Una buona risposta deve adattarsi al ruolo.
    how: Dimmi il nome della posizione o incolla l’annuncio.
    options:
      - Software e informatica
      - Sanità
      - Insegnamento
      - Vendite o marketing
      - Commercio o ristorazione
      - Ufficio e amministrazione
  background:
    missing: il tuo percorso
    question: Quali sono il tuo percorso, la tua esperienza e le competenze principali?
    plain: Cos’hai fatto finora, nel lavoro o nello studio?
    why: Bisogna partire dalla tua esperienza.
    how: Indica gli ultimi ruoli e uno o due risultati, o incolla il CV.
  topic:
    missing: l’argomento
    question: Di quale argomento deve trattare?
    plain: Qual è il tema?
    why: Non posso iniziare senza sapere l’argomento.
    how: Bastano poche parole, o incolla la consegna che hai ricevuto.
  recipient:
    missing: per chi è
    question: Per chi è, e quali sono i suoi gusti?
    plain: Chi è la persona, e quanti anni ha?
    why: La scelta migliore dipende dalla persona.
    how: Scegli un’opzione o descrivi età e interessi.
    options:
      - Il mio o la mia partner
      - Un genitore
      - Un amico o un’amica
      - Un bambino o una bambina
      - Un o una collega
  about:
    missing: dettagli sulla persona
    question: Chi è la persona, e quali dettagli o ricordi devo includere?
    plain: Come si chiama, e cosa vuoi che si sappia di lei?
    why: Suonerà sincero solo con dettagli veri.
    how: Dimmi il nome, come la conosci e uno o due aneddoti.
  content:
    missing: cosa deve dire
    question: Cosa deve dire, e a chi è rivolto?
    plain: Qual è il punto principale, e chi lo leggerà?
    why: Per scriverlo bene mi servono il punto e il destinatario.
    how: Dammi i fatti principali così come vengono, alla forma penso io.
  situation:
    missing: cos’è successo
    question: Cos’è successo? Raccontami la situazione in poche righe.
    plain: Cosa sta succedendo, e chi è coinvolto?
    why: Ogni consiglio dipende dai fatti.
    how: Dimmi chi ha fatto cosa e quando, e cosa vorresti che succedesse.
  business:
    missing: la tua attività
    question: Di cosa si occupa la tua attività, o cosa fa il tuo prodotto?
    plain: Cosa vendi, e a chi?
    why: La risposta deve adattarsi al tuo tipo di attività.
    how: Basta una frase su cosa offri e chi lo compra.
    options:
      - Un negozio
      - Un bar o un ristorante
      - Artigianato o servizi locali
      - Software
      - Lavoro freelance
  exam:
    missing: l’esame o la materia
    question: Di quale esame, corso o materia si tratta?
    plain: Cosa studi, e a che livello?
    why: Ognuno ha il suo programma e i suoi criteri di valutazione.
    how: Il nome è sul programma o sulla tua iscrizione.
    options:
      - Verifiche scolastiche
      - Un esame universitario
      - La maturità
      - IELTS o TOEFL
      - L’esame per la patente
  use:
    missing: l’uso previsto
    question: Per cosa lo userai?
    plain: Qual è il tuo obiettivo principale?
    why: La scelta migliore dipende dallo scopo.
    how: Indica una o due priorità, e il budget se ne hai uno.
    options:
      - Lavoro o studio
      - Videogiochi
      - Foto e video
      - Viaggi
      - Uso quotidiano
  account:
    missing: il tipo di conto
    question: Di che tipo di conto o investimento si tratta?
    plain: Come si chiama il conto o il fondo?
    why: Regole, costi e tasse cambiano in base al tipo.
    how: Il nome è in cima all’estratto conto o nell’app del tuo istituto.
    options:
      - Conto corrente o di risparmio
      - Pensione o previdenza
      - Azioni o fondi
      - Carta di credito
  insurance:
    missing: la polizza
    question: Di che tipo di assicurazione si tratta, e con quale piano?
    plain: Cosa copre la polizza?
    why: Coperture e rimborsi cambiano per ogni polizza.
    how: Il nome è sulla tessera assicurativa o sulla prima pagina della polizza.
    options:
      - Salute
      - Auto
      - Casa
      - Viaggio
      - Vita
  form:
    missing: il modulo o il permesso
    question: Di quale modulo, visto o permesso si tratta, e per quale paese?
    plain: Che cosa stai richiedendo?
    why: Ogni domanda ha le sue regole.
    how: Il nome o il numero è in cima al modulo o alla lettera.
    options:
      - Visto turistico
      - Visto di lavoro
      - Visto di studio
      - Passaporto
      - Dichiarazione dei redditi
      - Permesso di costruire
  activity:
    missing: l’attività
    question: Di quale attività, sport o strumento si tratta?
    plain: Cosa pratichi, o per cosa ti alleni?
    why: I consigli cambiano caso per caso.
    how: Dimmi qual è e da quanto tempo ti ci dedichi.
    options:
      - Corsa
      - Pesi
      - Ciclismo
      - Nuoto
      - Chitarra
      - Pianoforte
  other:
    missing: qualche dettaglio in più
    question: Di che cosa si tratta esattamente?
    plain: Che cosa hai in mente di preciso?
    why: La risposta dipende da qualcosa che il tuo messaggio non dice.
    how: Indica la cosa, il luogo o le cifre in questione.
