# Askback's questions, in French. The text is model-written.
frames:
  depends_on: Cela dépend d’une précision ({missing})
  without_knowing: "Je réponds de façon générale, car il me manque une précision : {missing}"
  number_question: Que souhaitez-vous savoir sur {number} ?
  number_plain: À quoi correspond {number} ?
  number_why: Un nombre seul peut désigner plusieurs choses, et la réponse change pour chacune.
  number_assumed: Je suppose que vous parlez du nombre {number}
  year_assumed: Je suppose que vous parlez de l’année {number}
  as_mathematics: Les mathématiques = Le nombre {number} et ses propriétés
  as_year: L’année = Ce qui s’est passé en {number}
  as_symbol: Sa symbolique = Ce que {number} représente dans la culture
  as_postal_code: Un code postal = Le lieu qui a le code {number}

gaps:
  fragment:
    missing: la suite de votre message
    question: Sur quoi porte votre question ?
    plain: Quel est le sujet, ou la suite de votre phrase ?
    why: Votre message semble s’arrêter avant d’indiquer le sujet.
    how: Quelques mots sur le sujet suffisent.
  task:
    missing: votre besoin
    question: En quoi puis-je vous aider ?
    plain: Quelle est la tâche ou le problème ?
    why: Je ne sais pas encore sur quoi vous travaillez.
    how: Expliquez-le comme à un ami, en une ou deux phrases.
    options:
      - Rédaction
      - Code
      - Études
      - Argent ou travail
      - Un sujet personnel
  code:
    missing: le code
    question: Pouvez-vous coller le code ?
    plain: Pouvez-vous copier le code dans votre prochain message ?
    why: Je ne vois que cette conversation, et votre message ne contenait pas de code.
    how: Copiez la fonction ou le script, avec l’erreur éventuelle. Vous pouvez aussi joindre le fichier à un nouveau message.
  query:
    missing: la requête
    question: Pouvez-vous coller la requête SQL et indiquer ses tables et colonnes ?
    plain: Pouvez-vous copier la requête dans votre prochain message ?
    why: La réponse tient à l’écriture de la requête et de ses tables.
    how: Copiez-la depuis votre éditeur ou votre outil de base de données. Le schéma ou quelques lignes d’exemple aident aussi.
  formula:
    missing: la formule et la structure de la feuille
    question: Pouvez-vous coller la formule, ou dire ce que contient chaque colonne ?
    plain: Que contient la cellule, et comment la feuille est-elle organisée ?
    why: La bonne formule dépend de l’emplacement de vos données.
    how: Cliquez sur la cellule, copiez le contenu de la barre de formule, puis listez vos en-têtes de colonnes.
  error:
    missing: le message d’erreur
    question: Que dit le message d’erreur ? Collez-le si possible, ou collez le journal.
    plain: Quels mots ou quel code d’erreur voyez-vous exactement ?
    why: Le texte exact mène souvent droit à la cause.
    how: Copiez le texte de la fenêtre, du terminal ou du journal, ou tapez le code affiché.
  text:
    missing: le texte
    question: Pouvez-vous coller le texte ?
    plain: Pouvez-vous copier le passage dans votre prochain message ?
    why: Je ne vois que cette conversation, et le texte n’était pas dans votre message.
    how: Copiez le paragraphe, la dissertation ou l’article, ou joignez le fichier à un nouveau message.
  message:
    missing: le contenu du message
    question: Pouvez-vous coller le message ou l’e-mail ?
    plain: Que dit-il exactement ?
    why: Ma suggestion dépend des mots et du ton employés.
    how: Copiez son texte, sans les noms que vous préférez garder pour vous.
  document:
    missing: le texte du document
    question: Pouvez-vous coller le texte du document ou la clause concernée ?
    plain: Que dit exactement le contrat, le courrier ou la police ?
    why: La réponse dépend de ses termes exacts.
    how: Copiez ou tapez le passage utile, ou joignez le fichier à un nouveau message. Retirez les numéros de compte.
  data:
    missing: les données
    question: Pouvez-vous coller les données ou les résultats ?
    plain: Pouvez-vous copier le tableau ou les chiffres dans votre prochain message ?
    why: J’ai besoin de voir les valeurs pour les commenter.
    how: Les en-têtes et quelques lignes suffisent souvent. Vous pouvez aussi joindre un fichier CSV à un nouveau message.
  resume:
    missing: votre CV
    question: Pouvez-vous coller votre CV ?
    plain: Pouvez-vous en copier le texte dans votre prochain message ?
    why: J’ai besoin de voir sa version actuelle.
    how: Copiez son texte ou joignez le fichier à un nouveau message. Vous pouvez retirer vos coordonnées.
  problem:
    missing: l’énoncé
    question: Pouvez-vous coller l’énoncé complet ?
    plain: Que dit l’exercice, mot pour mot ?
    why: Je ne peux pas le traiter sans voir l’énoncé.
    how: Recopiez-le avec tous ses nombres et les réponses proposées, et ajoutez votre essai si vous en avez un.
  image:
    missing: l’image ou le fichier
    question: Je ne vois pas de pièce jointe. Pouvez-vous joindre la photo ou le fichier, ou en décrire le contenu ?
    plain: Pouvez-vous refaire l’envoi, ou me dire ce qu’on y voit ?
    why: Rien n’était joint à votre message.
    how: Joignez le fichier à un nouveau message, ou décrivez le contenu.
  recipe:
    missing: la recette
    question: Pouvez-vous coller la recette, avec ses ingrédients et ses quantités ?
    plain: Que contient-elle, et en quelles quantités ?
    why: Toute adaptation part des quantités d’origine.
    how: Copiez la liste des ingrédients et précisez pour combien de personnes.
  list:
    missing: le contenu de votre liste
    question: Pouvez-vous coller la liste ?
    plain: Quels éléments dois-je utiliser ?
    why: Je ne vois pas la liste, et j’ai besoin de son contenu.
    how: Tapez les éléments à la suite, dans n’importe quel ordre.
  results:
    missing: l’examen et son résultat
    question: De quel examen s’agit-il, et quels sont les résultats ?
    plain: Quels chiffres ou mesures avez-vous obtenus ?
    why: Un résultat ne se lit qu’avec son nom, sa valeur et son unité.
    how: Copiez chaque ligne du compte rendu ou de l’appareil, avec l’unité et les valeurs de référence.
  word:
    missing: le mot ou l’expression
    question: De quel mot, expression ou nom parlez-vous ?
    plain: Pouvez-vous l’écrire ?
    why: Il ne figure pas dans votre message.
    how: Écrivez-le comme vous l’avez vu ou entendu, si possible dans sa phrase.
  person:
    missing: la personne dont vous parlez
    question: De qui parlez-vous ?
    plain: Comment s’appelle cette personne ?
    why: Rien dans cette conversation n’indique de qui il s’agit.
    how: Donnez son nom, ou dites ce qui l’a fait connaître.
    quoting:
      question: Qui désignez-vous par « {word} » ?
      words:
        - elle
        - elles
        - ils
        - eux
        - lui
  thing:
    missing: ce dont vous parlez
    question: De quoi parlez-vous ?
    plain: Comment s’appelle la chose en question ?
    why: Vous semblez penser à quelque chose, mais rien ici n’indique à quoi.
    how: Nommez-la, ou décrivez-la en quelques mots.
    quoting:
      question: Qu’entendez-vous par « {word} » ?
      words:
        - ça
        - cela
        - ceci
  title:
    missing: le titre
    question: De quel livre, film, série ou chanson parlez-vous ? Le titre suffit.
    plain: Quel est son titre ?
    why: Vous semblez penser à une œuvre précise, mais elle n’est pas nommée ici.
    how: À défaut du titre, donnez l’auteur, un acteur ou le sujet.
  event:
    missing: l’événement dont vous parlez
    question: De quel événement parlez-vous ?
    plain: Que s’est-il passé, et à peu près quand ?
    why: Beaucoup d’événements pourraient correspondre, et rien ici ne dit lequel.
    how: Son nom, ou une année et un lieu, suffiront.
  choices:
    missing: les options envisagées
    question: Entre quelles options hésitez-vous ?
    plain: Que dois-je comparer ?
    why: Je ne peux pas les comparer sans les connaître.
    how: Nommez chacune, avec son prix ou ses points clés si vous les avez.
  listed:
    missing: l’élément dont vous parlez
    question: Duquel parlez-vous ?
    plain: Sur quel élément de ma liste porte votre question ?
    why: J’en ai cité plusieurs, et la réponse change pour chacun.
    how: Donnez son nom ou sa place dans la liste.
  earlier:
    missing: ce qui a été dit avant
    question: Je ne vois pas cette ancienne conversation. Pouvez-vous coller ou résumer le passage concerné ?
    plain: Qu’avions-nous dit ou décidé ?
    why: Chaque conversation repart de zéro, je n’ai donc pas ce qui précède.
    how: Retrouvez la conversation dans la barre latérale et copiez le passage utile.
  company:
    missing: l’entreprise
    question: De quelle entreprise, quel fournisseur ou quel organisme s’agit-il ?
    plain: Quel est son nom ?
    why: Chacun a ses règles et ses façons de faire.
    how: Le nom figure sur votre facture, réservation, carte ou reçu.
  team:
    missing: l’équipe ou le sport
    question: De quelle équipe ou de quel sport parlez-vous ?
    plain: Qui joue, et dans quel championnat ?
    why: Rien dans cette conversation n’indique ce que vous suivez.
    how: Nommez l’équipe, ou le sport et la compétition.
    options:
      - Football
      - Rugby
      - Basket
      - Tennis
      - Hockey sur glace
  there:
    missing: le lieu dont vous parlez
    question: De quel endroit parlez-vous ?
    plain: Comment s’appelle la ville, le pays ou le lieu ?
    why: Rien dans cette conversation n’indique où c’est.
    how: Donnez son nom, ou la ville la plus proche.
  jurisdiction:
    missing: votre pays ou région
    question: Quel pays ou quelle région votre question concerne-t-elle ?
    plain: À quel pays, région ou ville pensez-vous ?
    why: La réponse varie d’un endroit à l’autre.
    how: Indiquez où vous vivez ou travaillez, ou le lieu concerné. Le pays est déjà un bon début.
  nearby:
    missing: l’endroit où vous êtes
    question: Où êtes-vous ? Une ville ou une région suffit.
    plain: Sur quelle ville dois-je me baser ?
    why: La réponse dépend de votre position, que je ne vois pas.
    how: Nommez votre commune ou la ville la plus proche. Je n’ai pas besoin de votre adresse.
  destination:
    missing: votre destination
    question: Où allez-vous ? Le pays ou la ville suffit.
    plain: Quel est le pays ou la ville de destination ?
    why: La réponse varie selon la destination.
    how: Nommez le pays ou la ville, et les étapes éventuelles.
  route:
    missing: votre trajet
    question: D’où partez-vous, et où allez-vous ?
    plain: De quelle ville ou de quel aéroport part le trajet, et où se termine-t-il ?
    why: Les durées et les prix dépendent du départ et de l’arrivée.
    how: Nommez les deux villes, gares ou aéroports.
  nationality:
    missing: votre passeport et votre destination
    question: De quel pays est votre passeport ? Ajoutez votre destination si vous ne l’avez pas indiquée.
    plain: Quelle est votre nationalité, et dans quel pays voulez-vous entrer ?
    why: Les règles de visa et d’entrée dépendent de votre nationalité et de votre destination.
    how: Indiquez le passeport avec lequel vous voyagerez. Si vous en avez deux, citez les deux.
    options:
      - France
      - Belgique
      - Suisse
      - Canada
      - Maroc
      - Algérie
  timezone:
    missing: les fuseaux horaires
    question: De quels fuseaux horaires ou de quelles villes s’agit-il ?
    plain: Où se trouve chaque personne ou événement ?
    why: Au même instant, l’heure diffère d’un lieu à l’autre.
    how: Il suffit de nommer les villes.
    options:
      - France, Belgique ou Suisse
      - Québec
      - Royaume-Uni
      - Maroc
      - Côte ouest des États-Unis
  os:
    missing: votre système
    question: Quel est le système d’exploitation de votre ordinateur ?
    plain: Est-ce un PC Windows, un Mac ou autre chose ?
    why: Les étapes varient selon le système.
    how: Un Mac affiche le logo Apple en haut à gauche de l’écran, et Windows un bouton Démarrer en bas.
    options:
      - Windows
      - macOS
      - Linux
      - ChromeOS
  device:
    missing: votre appareil
    question: Quel appareil utilisez-vous ?
    plain: Est-ce un téléphone ou un ordinateur, et de quel type ?
    why: Les étapes varient selon l’appareil.
    how: Cherchez le logo sur l’appareil, ou la rubrique À propos dans ses réglages.
    options:
      - iPhone ou iPad
      - Téléphone Android
      - PC Windows
      - Mac
  phone:
    missing: votre téléphone
    question: Quel téléphone avez-vous ?
    plain: Quels sont sa marque et son modèle ?
    why: Les menus et les fonctions varient d’un téléphone à l’autre.
    how: Ouvrez Paramètres puis À propos du téléphone ou, sur iPhone, Réglages, Général, Informations.
    options:
      - iPhone
      - Samsung Galaxy
      - Google Pixel
      - Un autre Android
  model:
    missing: la marque et le modèle
    question: Quels sont la marque et le modèle ?
    plain: Qui fabrique l’appareil, et quelle est sa référence ?
    why: Les boutons, les pièces et les codes varient selon le modèle.
    how: Cherchez une étiquette au dos, dessous ou à l’intérieur de la porte, ou consultez la notice.
  specs:
    missing: votre matériel
    question: Quelle est votre configuration (processeur, carte graphique, RAM) ?
    plain: Quel ordinateur ou quels composants avez-vous ?
    why: La réponse dépend des capacités de votre matériel.
    how: Sous Windows, ouvrez Paramètres, Système, À propos. Sur Mac, choisissez À propos de ce Mac. Le nom du modèle convient aussi.
  vehicle:
    missing: votre véhicule
    question: Quels sont la marque, le modèle et l’année du véhicule ?
    plain: Quelle voiture ou moto avez-vous ?
    why: Les pièces, les liquides et les étapes varient selon le véhicule.
    how: Ils figurent sur la carte grise, le manuel et l’étiquette de la portière conducteur.
  app:
    missing: l’application utilisée
    question: Quelle application, quel logiciel ou quel service utilisez-vous ?
    plain: Comment s’appelle le logiciel ou le site ?
    why: Chacun a ses propres menus et fonctions.
    how: Son nom figure sous son icône ou en haut de sa fenêtre.
    options:
      - Excel
      - Word
      - Google Docs ou Sheets
      - WhatsApp
      - Zoom
      - Instagram
  mailapp:
    missing: votre messagerie
    question: Quelle application de messagerie ou d’agenda utilisez-vous ?
    plain: Où lisez-vous vos e-mails ?
    why: Les étapes varient selon l’application.
    how: Regardez le nom sous l’icône, ou l’adresse du site.
    options:
      - Gmail
      - Outlook
      - Apple Mail
      - Yahoo Mail
      - Thunderbird
  proglang:
    missing: le langage de programmation
    question: Quel langage de programmation utilisez-vous ?
    plain: Dans quel langage faut-il écrire le code ?
    why: Le code diffère d’un langage à l’autre.
    how: "L’extension du fichier l’indique : .py pour Python, .js pour JavaScript, .java pour Java et .cs pour C#."
    options:
      - Python = Scripts, données et back-end
      - JavaScript = Navigateurs et Node.js
      - Java = Back-end et Android
      - C# = .NET et Unity
      - C++ = Systèmes et jeux
  stack:
    missing: votre framework ou plateforme
    question: Quel framework, quelle bibliothèque ou quelle plateforme utilisez-vous ?
    plain: Avec quoi le projet est-il construit, et où tourne-t-il ?
    why: Les étapes et le code varient selon la technologie.
    how: Consultez le README du projet ou sa liste de dépendances, comme package.json.
    options:
      - React
      - Node.js
      - Django ou Flask
      - Spring
      - .NET
      - AWS
  database:
    missing: votre base de données
    question: Quelle base de données utilisez-vous ?
    plain: Quel système stocke vos données ?
    why: La syntaxe et les fonctions varient d’une base à l’autre.
    how: Son nom figure souvent au début de la chaîne de connexion.
    options:
      - PostgreSQL
      - MySQL
      - SQL Server
      - SQLite
      - Oracle
      - MongoDB
  game:
    missing: le jeu
    question: À quel jeu jouez-vous ?
    plain: Comment s’appelle le jeu ?
    why: Chaque jeu a ses règles et ses commandes.
    how: Donnez son titre, et la plateforme si elle compte.
    options:
      - Minecraft
      - Fortnite
      - Roblox
      - Call of Duty
      - The Sims
  language:
    missing: la langue
    question: Quelle langue souhaitez-vous ?
    plain: Dans quelle langue faut-il l’écrire ?
    why: Votre message ne précise pas de langue.
    how: Choisissez celle de votre lecteur, ou tapez-en une autre.
    options:
      - Anglais
      - Espagnol
      - Français
      - Allemand
      - Chinois
      - Japonais
  currency:
    missing: la devise
    question: Quelle est la devise de départ ?
    plain: Dans quelle monnaie est le montant actuel ?
    why: Le résultat dépend de la devise de départ.
    how: Cherchez un symbole ou un code de trois lettres près du prix, ou indiquez le pays.
    options:
      - Dollars américains = USD
      - Euros = EUR
      - Livres sterling = GBP
      - Yens japonais = JPY
      - Dollars canadiens = CAD
  tocurrency:
    missing: la devise souhaitée
    question: Dans quelle devise dois-je convertir ?
    plain: Dans quelle monnaie voulez-vous le montant ?
    why: Le résultat dépend de la devise souhaitée.
    how: Nommez la devise, ou le pays où vous dépenserez cet argent.
    options:
      - Dollars américains = USD
      - Euros = EUR
      - Livres sterling = GBP
      - Yens japonais = JPY
      - Dollars canadiens = CAD
  unit:
    missing: les unités
    question: De quelles unités parlez-vous ?
    plain: Dans quelle unité est ce nombre, et dans laquelle le voulez-vous ?
    why: Un même nombre a un sens très différent selon l’unité.
    how: Cherchez des lettres après le nombre, comme cm, oz ou °F, et tapez-les.
    options:
      - Métriques = Comme kg, cm et °C
      - Américaines ou impériales = Comme lb, pouces et °F
  citation:
    missing: le style de citation
    question: Quel style de citation vous faut-il ?
    plain: Quel format les références doivent-elles suivre ?
    why: Chaque style ordonne et ponctue les références à sa façon.
    how: Il figure dans les consignes du devoir ou les instructions aux auteurs de la revue.
    options:
      - APA = Psychologie et sciences sociales
      - MLA = Lettres et langues
      - Chicago = Histoire et édition
      - Harvard = Courant au Royaume-Uni et en Australie
      - IEEE = Ingénierie
  format:
    missing: le format
    question: Quel format de fichier vous faut-il ?
    plain: De quel type est le fichier, ou doit-il être ?
    why: Les étapes dépendent du format.
    how: La fin du nom du fichier l’indique, par exemple .pdf ou .csv.
    options:
      - PDF
      - Word
      - Excel ou CSV
      - JSON
      - Une image
  amount:
    missing: le montant ou la quantité
    question: Quel est le montant ou la quantité ?
    plain: Combien ?
    why: J’ai besoin du nombre pour faire le calcul.
    how: Donnez le nombre avec son unité.
  figures:
    missing: les chiffres
    question: Quels chiffres dois-je utiliser ?
    plain: Quelles sont les valeurs, avec leurs unités ?
    why: J’ai besoin des chiffres réels pour faire le calcul.
    how: Listez vos valeurs en précisant à quoi chacune correspond.
  loan:
    missing: le montant, le taux et la durée
    question: Quels sont le montant, le taux d’intérêt et la durée ?
    plain: Quelle somme, à quel taux, et sur combien de temps ?
    why: Les mensualités et les intérêts découlent de ces trois chiffres.
    how: Ils figurent sur votre relevé ou l’offre de prêt. Le taux peut s’appeler TAEG.
  income:
    missing: vos revenus
    question: Quel est votre salaire ou taux horaire, et combien d’heures travaillez-vous ?
    plain: Combien gagnez-vous, en brut ?
    why: Le résultat se calcule à partir de vos revenus.
    how: Voyez votre fiche de paie ou votre contrat. Précisez si c’est par heure, par mois ou par an.
  price:
    missing: le prix
    question: Quel est le prix ou le montant, et à quoi correspond-il ?
    plain: Quelle somme est demandée ou proposée ?
    why: Sans le chiffre, je ne peux ni évaluer un coût ni faire de calcul.
    how: Reprenez-le du devis, de l’offre ou de la facture, et dites ce qu’il comprend.
  budget:
    missing: votre budget
    question: Quel est votre budget ?
    plain: Combien voulez-vous dépenser, à peu près ?
    why: Le meilleur choix varie beaucoup selon le prix.
    how: Tapez un montant ou une fourchette, ou choisissez l’option la plus proche.
    options:
      - Le moins cher possible
      - Milieu de gamme
      - Le meilleur, peu importe le prix
  measurements:
    missing: les dimensions
    question: Quelles sont les dimensions ?
    plain: Quelles sont la longueur, la largeur et la hauteur ?
    why: Le résultat se calcule à partir des dimensions.
    how: Mesurez la longueur et la largeur, la hauteur si besoin, et précisez l’unité.
  grades:
    missing: vos notes
    question: Quelles sont vos notes, et leurs coefficients ?
    plain: Quelles notes avez-vous, et combien compte chacune ?
    why: Le résultat dépend de chaque note et de son coefficient ou de ses crédits.
    how: Les notes sont sur votre espace en ligne, et les coefficients dans le programme du cours.
  date:
    missing: la date
    question: De quelle date ou période parlez-vous ?
    plain: Quand est-ce, ou combien de temps cela dure-t-il ?
    why: La réponse dépend du moment.
    how: Donnez le jour, l’année ou le nombre de jours.
  schedule:
    missing: les disponibilités
    question: Quel est le planning, et qui est disponible quand ?
    plain: Quels jours et quelles heures sont libres ?
    why: Je ne peux rien organiser sans connaître les horaires.
    how: Listez chaque personne ou activité avec ses jours et ses heures.
  age:
    missing: l’âge
    question: Quel âge a la personne ?
    plain: Quel est son âge ou son année de naissance ?
    why: La réponse change avec l’âge.
    how: Indiquez-le en années, ou en mois pour un bébé.
    options:
      - Moins de 2 ans
      - De 2 à 12 ans
      - De 13 à 17 ans
      - De 18 à 64 ans
      - 65 ans ou plus
  child:
    missing: l’âge et le poids de l’enfant
    question: Quel âge a l’enfant, et combien pèse-t-il ?
    plain: Quels sont l’âge et le poids de l’enfant ?
    why: Ce qui est sans danger pour un enfant dépend de son âge et de son poids.
    how: "Pesez-le si possible : montez sur la balance avec lui, puis retirez votre poids. N’estimez pas un poids pour une dose : un pharmacien peut vous conseiller selon l’âge."
  body:
    missing: votre taille, votre poids et votre âge
    question: Quels sont votre taille, votre poids, votre âge et votre sexe ?
    plain: Combien mesurez-vous, et combien pesez-vous ?
    why: Le résultat se calcule à partir de ces chiffres.
    how: Toutes les unités conviennent. Ajoutez votre niveau d’activité s’il s’agit d’alimentation ou de sport.
  medicine:
    missing: le médicament
    question: De quel médicament s’agit-il ?
    plain: Quel est le nom du médicament ou du complément ?
    why: Les doses, les effets indésirables et les interactions varient pour chaque médicament.
    how: Le nom et le dosage figurent sur la boîte ou l’ordonnance.
    options:
      - Paracétamol
      - Ibuprofène
      - Aspirine
      - Un antihistaminique
      - Un antibiotique
  symptoms:
    missing: les symptômes
    question: Quels sont les symptômes, et depuis combien de temps durent-ils ?
    plain: Qu’est-ce qui ne va pas, et depuis quand ?
    why: La conduite à tenir dépend des symptômes.
    how: Précisez l’endroit, l’intensité et le début. Si c’est soudain ou grave, appelez les secours.
  condition:
    missing: le problème de santé
    question: De quelle maladie, blessure ou opération s’agit-il ?
    plain: Quel était le diagnostic ?
    why: Les conseils et la convalescence varient selon le cas.
    how: Le nom figure sur le compte rendu médical ou votre espace patient. Votre propre description convient aussi.
  pet:
    missing: le type d’animal
    question: Quel animal avez-vous ?
    plain: De quelle espèce s’agit-il ?
    why: Ce qui convient à un animal peut nuire à un autre.
    how: Indiquez l’espèce, et la race si vous la connaissez.
    options:
      - Chien
      - Chat
      - Lapin
      - Oiseau
      - Poisson
      - Reptile
  petsize:
    missing: la taille et l’âge de votre animal
    question: Quels sont la race, le poids et l’âge de votre animal ?
    plain: Quel est son gabarit, et quel âge a-t-il ?
    why: Les quantités sans danger dépendent de la taille et de l’âge de l’animal.
    how: Le poids figure dans son carnet de santé. Sinon, pesez-vous avec lui, puis retirez votre poids.
    options:
      - Moins de 5 kg
      - De 5 à 10 kg
      - De 10 à 25 kg
      - Plus de 25 kg
  plant:
    missing: la plante
    question: De quelle plante s’agit-il ?
    plain: Quel type de plante ou d’arbre avez-vous ?
    why: Chaque plante demande des soins différents.
    how: Cherchez une étiquette dans le pot, ou décrivez ses feuilles et ses fleurs.
    options:
      - Une plante d’intérieur
      - Une plante grasse ou un cactus
      - Une orchidée
      - Des tomates
      - Des rosiers
      - Une pelouse
  food:
    missing: l’aliment
    question: De quel aliment ou plat s’agit-il ?
    plain: Que cuisinez-vous ou que mangez-vous ?
    why: Les durées, les températures et la conservation varient selon l’aliment.
    how: Nommez le plat ou le morceau, avec son poids si vous le connaissez.
    options:
      - Poulet
      - Bœuf
      - Porc
      - Poisson
      - Riz ou pâtes
      - Un gâteau ou du pain
  ingredient:
    missing: l’ingrédient
    question: Quel ingrédient devez-vous remplacer, et dans quel plat ?
    plain: Que vous manque-t-il ?
    why: Un bon substitut dépend de ce qu’il remplace.
    how: Nommez l’ingrédient et la recette.
    options:
      - Œufs
      - Beurre
      - Lait ou crème
      - Farine
      - Sucre
  pantry:
    missing: ce que vous avez sous la main
    question: Quels ingrédients ou quel matériel avez-vous ?
    plain: Qu’y a-t-il dans votre frigo ou vos placards ?
    why: Pour vous proposer quelque chose, je dois savoir ce que vous avez.
    how: Listez l’essentiel. Je supposerai que vous avez les bases, comme l’huile et le sel.
  diet:
    missing: l’allergie ou le régime
    question: De quelle allergie ou de quel régime dois-je tenir compte ?
    plain: Quels aliments faut-il exclure ?
    why: Ce qui est sans danger dépend de ce qu’il faut éviter.
    how: Choisissez une option, ou tapez toutes celles qui s’appliquent.
    options:
      - Fruits à coque
      - Gluten
      - Produits laitiers
      - Végétarien
      - Végan
  surface:
    missing: le matériau
    question: De quel matériau, tissu ou revêtement s’agit-il ?
    plain: En quoi est-ce fait ?
    why: Ce qui marche sur un matériau peut en abîmer un autre.
    how: Les vêtements ont une étiquette d’entretien. Pour le reste, décrivez l’aspect et le toucher.
    options:
      - Tissu ou moquette
      - Bois
      - Métal
      - Pierre ou carrelage
      - Plastique ou verre
  item:
    missing: l’objet
    question: De quel objet ou produit s’agit-il ?
    plain: Qu’est-ce que c’est, et de quelle marque si vous le savez ?
    why: La réponse dépend de l’objet.
    how: Nommez-le, ou copiez son nom depuis la boîte ou l’annonce.
  fault:
    missing: ce qui ne va pas
    question: Qu’est-ce qui ne va pas exactement, et avec quoi ?
    plain: Que se passe-t-il quand vous essayez ?
    why: Chaque problème a ses propres causes.
    how: Dites ce que vous avez fait, ce que vous attendiez et ce qui s’est passé, avec tout message ou bruit.
  job:
    missing: le poste
    question: De quel poste s’agit-il, et dans quelle entreprise ?
    plain: Quel est l’intitulé du poste ?
    why: Une bonne réponse doit être adaptée au poste.
    how: Donnez l’intitulé, ou collez l’offre d’emploi.
    options:
      - Informatique
      - Santé
      - Enseignement
      - Vente ou marketing
      - Commerce ou hôtellerie-restauration
      - Bureau et administration
  background:
    missing: votre parcours
    question: Quels sont votre parcours, votre expérience et vos principales compétences ?
    plain: Qu’avez-vous fait jusqu’ici, au travail ou en études ?
    why: Il faut partir de votre propre expérience.
    how: Indiquez vos derniers postes et une ou deux réussites, ou collez votre CV.
  topic:
    missing: le sujet
    question: Sur quel sujet cela doit-il porter ?
    plain: Quel est le sujet ?
    why: Je ne peux pas commencer sans connaître le sujet.
    how: Quelques mots suffisent, ou collez la consigne reçue.
  recipient:
    missing: le destinataire
    question: Pour qui est-ce, et qu’aime cette personne ?
    plain: Qui est cette personne, et quel âge a-t-elle ?
    why: Le meilleur choix dépend de la personne.
    how: Choisissez une option, ou indiquez son âge et ses goûts.
    options:
      - Mon ou ma partenaire
      - Mon père ou ma mère
      - Un ami ou une amie
      - Un enfant
      - Un ou une collègue
  about:
    missing: des détails sur la personne
    question: Qui est cette personne, et quels détails ou souvenirs dois-je inclure ?
    plain: Comment s’appelle-t-elle, et que faut-il dire d’elle ?
    why: Cela ne sonnera juste qu’avec de vrais détails.
    how: Donnez son nom, votre lien avec elle et une ou deux anecdotes.
  content:
    missing: ce qu’il faut dire
    question: Que faut-il dire, et à qui ?
    plain: Quelle est l’idée principale, et qui la lira ?
    why: Pour viser juste, il me faut l’idée et le destinataire.
    how: Donnez l’essentiel en vrac, je me charge de la rédaction.
  situation:
    missing: ce qui s’est passé
    question: Que s’est-il passé ? Racontez-moi la situation en quelques lignes.
    plain: Que se passe-t-il, et qui est concerné ?
    why: Tout conseil dépend des faits.
    how: Dites qui a fait quoi et quand, et ce que vous souhaiteriez.
  business:
    missing: votre activité
    question: Que fait votre entreprise ou votre produit ?
    plain: Que vendez-vous, et à qui ?
    why: La réponse doit être adaptée à votre activité.
    how: Une phrase sur votre offre et vos clients suffit.
    options:
      - Un commerce
      - Un café ou un restaurant
      - Artisanat ou service de proximité
      - Des logiciels
      - Une activité en freelance
  exam:
    missing: l’examen ou la matière
    question: De quel examen, cours ou matière s’agit-il ?
    plain: Qu’étudiez-vous, et à quel niveau ?
    why: Chacun a son programme et son barème.
    how: Son nom figure sur votre programme ou votre inscription.
    options:
      - Examens scolaires
      - Un cours universitaire
      - Le bac
      - IELTS ou TOEFL
      - Le permis de conduire
  use:
    missing: l’usage prévu
    question: À quoi cela va-t-il vous servir ?
    plain: Quel est votre objectif principal ?
    why: Le meilleur choix dépend de l’usage.
    how: Citez une ou deux priorités, et votre budget si vous en avez un.
    options:
      - Travail ou études
      - Jeux vidéo
      - Photo et vidéo
      - Voyages
      - Usage quotidien
  account:
    missing: le type de compte
    question: De quel type de compte ou de placement s’agit-il ?
    plain: Comment s’appelle le compte ou le fonds ?
    why: Les règles, les frais et la fiscalité varient selon le type.
    how: Le nom figure en haut de votre relevé ou dans l’application de votre établissement.
    options:
      - Compte courant ou d’épargne
      - Épargne retraite
      - Actions ou fonds
      - Carte de crédit
  insurance:
    missing: le contrat d’assurance
    question: De quel type d’assurance s’agit-il, et de quelle formule ?
    plain: Que couvre le contrat ?
    why: Les garanties et les démarches varient selon le contrat.
    how: Le nom figure sur votre carte d’assuré ou en première page du contrat.
    options:
      - Santé
      - Auto
      - Habitation
      - Voyage
      - Vie
  form:
    missing: le formulaire ou le permis
    question: De quel formulaire, visa ou permis s’agit-il, et pour quel pays ?
    plain: Quelle demande faites-vous ?
    why: Chaque démarche a ses propres règles.
    how: Son nom ou son numéro figure en haut du formulaire ou du courrier.
    options:
      - Visa touristique
      - Visa de travail
      - Visa étudiant
      - Passeport
      - Déclaration de revenus
      - Permis de construire
  activity:
    missing: l’activité
    question: De quelle activité, quel sport ou quel instrument s’agit-il ?
    plain: Que pratiquez-vous, ou que préparez-vous ?
    why: Les conseils varient selon l’activité.
    how: Nommez-la, et dites depuis quand vous la pratiquez.
    options:
      - Course à pied
      - Musculation
      - Vélo
      - Natation
      - Guitare
      - Piano
  other:
    missing: quelques détails de plus
    question: De quoi s’agit-il exactement ?
    plain: À quoi pensez-vous en particulier ?
    why: La réponse dépend d’un élément absent de votre message.
    how: Précisez la chose, le lieu ou les chiffres concernés.
