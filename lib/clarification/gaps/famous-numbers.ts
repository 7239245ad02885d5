export type NumberReading = [label: string, description: string];

/** Numbers that are famous for something. */
export const FAMOUS_NUMBERS = new Map<string, NumberReading[]>([
  ["7", [["The lucky number", "Its place in culture and religion"]]],
  ["13", [["The unlucky number", "Where the superstition comes from"]]],
  ["23", [["Michael Jordan", "The number on his jersey"]]],
  [
    "42",
    [
      ["The Hitchhiker's Guide", "The answer to life, the universe and everything"],
      ["Jackie Robinson", "His retired baseball number, and the film"],
    ],
  ],
  ["101", [["An introductory course", "As in Economics 101"]]],
  ["300", [["The film", "About the Spartans at Thermopylae"]]],
  [
    "360",
    [
      ["A full circle", "The degrees in one turn"],
      ["The Xbox 360", "Microsoft's games console"],
    ],
  ],
  [
    "401",
    [
      ["The HTTP error", "Unauthorized"],
      ["The 401(k)", "The US retirement plan"],
    ],
  ],
  ["403", [["The HTTP error", "Forbidden"]]],
  ["404", [["The HTTP error", "Page not found"]]],
  ["500", [["The HTTP error", "Internal server error"]]],
  ["502", [["The HTTP error", "Bad gateway"]]],
  ["503", [["The HTTP error", "Service unavailable"]]],
  ["666", [["The number of the beast", "From the Book of Revelation"]]],
  ["747", [["The aircraft", "Boeing's jumbo jet"]]],
  ["007", [["James Bond", "His code number"]]],
  ["1984", [["The novel", "George Orwell's dystopia"]]],
  ["2001", [["The film", "2001: A Space Odyssey"]]],
  ["2048", [["The game", "The sliding-tile puzzle"]]],
  ["3.14", [["Pi", "The ratio of a circle's circumference to its diameter"]]],
]);
