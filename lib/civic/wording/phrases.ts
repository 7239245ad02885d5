/** The fixed words around the writer's own. They greet and ask, and state no fact. */
interface Phrases {
  salutation: string;
  concerns: (place: string) => string;
  request: string;
  signOff: string;
  /** Openings for another subject line. */
  openings: [string, ...string[]];
}

const ENGLISH: Phrases = {
  salutation: "To whom it may concern,",
  concerns: (place) => `This concerns ${place}.`,
  request: "Please look into this, and let me know what will be done and when.",
  signOff: "Thank you.",
  openings: ["Please act", "Action needed", "For your attention", "A request for help", "Please look into this"],
};

const PHRASES: Record<string, Phrases> = {
  en: ENGLISH,
  fr: {
    salutation: "Madame, Monsieur,",
    concerns: (place) => `Lieu concerné : ${place}.`,
    request: "Je vous prie d’examiner la situation et de m’indiquer ce qui sera fait, et dans quel délai.",
    signOff: "Je vous remercie.",
    openings: ["Demande d’intervention", "À votre attention", "Signalement"],
  },
  es: {
    salutation: "A quien corresponda:",
    concerns: (place) => `Lugar afectado: ${place}.`,
    request: "Les ruego que revisen este asunto y me indiquen qué se hará y cuándo.",
    signOff: "Muchas gracias.",
    openings: ["Solicitud de intervención", "Para su atención", "Queja"],
  },
  de: {
    salutation: "Sehr geehrte Damen und Herren,",
    concerns: (place) => `Betroffener Ort: ${place}.`,
    request: "Bitte prüfen Sie die Angelegenheit und teilen Sie mir mit, was wann unternommen wird.",
    signOff: "Vielen Dank.",
    openings: ["Bitte um Abhilfe", "Zur Kenntnis", "Beschwerde"],
  },
};

export const phrasesIn = (language = "en"): Phrases => PHRASES[language] ?? ENGLISH;
