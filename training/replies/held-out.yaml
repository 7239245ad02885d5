# Model-written and model-labelled. Never trained on. A list is keyed by its intent, or by the options that it picks.
- question: Delete the conversation "Tax questions"?
  options: []
  replies:
    YES:
      [
        yup delete,
        "Yes, thanks.",
        "ok, go on",
        "yeah, bin it",
        definitely,
        "yes, that one",
        do it please,
        "sure go ahead and delete it",
      ]
    NO:
      [
        no don't,
        "Nope!",
        "no, leave it there",
        "oh god no",
        "cancel that",
        "actually don't",
        "I'd like to keep it",
        "not that chat",
      ]
    META:
      [
        is it gone for good?,
        what will I lose?,
        which conversation is that,
        "hang on, what does delete do here?",
        can I restore it later?,
      ]
    UNCLEAR: [uhh, the second one, maybe?, sdfsdf]
    NEW_TOPIC: [how much tax do I owe on a bonus?, give me a recipe for dal]
- question: Are you asking about Java, the programming language?
  options: []
  replies:
    YES: [yes the language, "that's right", correct!, ya, "yep, exactly", I am, "mhm", you got it]
    NO: ["no, the island", nah not that, "that isn't it", wrong, "no I'm not"]
    META: [as opposed to what?, what else could it be, "sorry, I don't follow you", could you put that more simply?]
    SKIP: ["I don't care, just answer", whatever you think]
    NEW_TOPIC: [what's a good name for a goldfish, translate cheese into French]
- question: Which Jaguar do you mean?
  options:
    - { label: The animal, description: A large spotted cat of the Americas }
    - { label: The car maker, description: A British brand of luxury vehicles }
    - { label: The NFL team, description: The American football team from Jacksonville }
  replies:
    "0":
      [
        the cat,
        animal pls,
        "the big cat, obviously",
        the one with spots,
        1st,
        I mean the anmial,
        the one that lives in the jungle,
      ]
    "1":
      [the car, cars, the luxury brand, number two, "the British one", "the middle option", "not the animal, the car"]
    "2": [football, the team, last, "3.", nfl, the Jacksonville one, the sports team]
    "0 and 1": [the animal and the car, 1 and 2]
    "0, 1 and 2": [all three, "all of them please"]
    ANSWERED: [the guitar, the Atari console, "none of them, the fighter jet", I meant the operating system]
    NO: [none of em, "nope, none of those", forget about it]
    META:
      [what's NFL?, "which ones are there again?", "I'm confused by the question", "huh??", what do u mean by car maker]
    SKIP: [any of them, you can choose, "don't mind"]
    UNCLEAR: [the fourth, qwerty, "that"]
    NEW_TOPIC: [how fast can a cheetah run?, "ok forget that, what's 12 times 14", write a limerick about Mondays]
- question: Which one — Trip plan 2024 or Trip plan 2025?
  options: [{ label: Trip plan 2024 }, { label: Trip plan 2025 }]
  replies:
    "0": ["2024", the 2024 one, the former, not 2025, first one thanks, the older one]
    "1": ["2025 please", second, "the latter one", "open trip plan 2025", "not the 2024 one", "2"]
    "0 and 1": [open both, both of them]
    NO: [neither of them, "never mind, thanks"]
    META: [how do they differ?, what's in the second one?, "dunno", "can you describe them"]
    UNCLEAR: [trip plan, the third one, "hmmm"]
    SKIP: [either one is ok, pick for me]
- question: How should the letter sound?
  options:
    - { label: Formal, description: Polite and businesslike }
    - { label: Friendly, description: Warm and relaxed }
    - { label: Firm, description: Direct and insistent }
  replies:
    "0": [make it formal, businesslike, formall, "formal I think", "keep it polite", top one]
    "1": [freindly, "warm please", "friendly would be nice", option 2]
    "2": [be firm, direct, "I'd go with firm", the final one]
    "0 and 2": [formal and firm]
    ANSWERED: [sarcastic, "like a pirate"]
    META: [what does firm mean here?, "can I see an example?", which do you suggest?, why does the tone matter]
    SKIP: ["your choice", "whatever's best", "skip this one"]
    NEW_TOPIC: [when does the post office close?, remind me to buy stamps]
- question: Which language do you want it in?
  options: [{ label: C }, { label: C++ }, { label: C# }, { label: Java }]
  replies:
    "0": [just c, "in C please", "C."]
    "1": ["c++ thanks", "let's do C++"]
    "2": ["c#", "I'd prefer C# over Java"]
    "3": ["java 17", "JAVA!", "4th"]
    ANSWERED: [JavaScript, "rust please", "in Swift"]
    META: ["what's C#?", "what's the difference between C and C++?"]
    NEW_TOPIC: ["who invented the transistor?"]
- question: Which country or state is this for?
  type: location_picker
  options: [{ label: United States }, { label: Canada }, { label: South Korea }]
  replies:
    "0": [the usa, "I'm in the US"]
    "1": [canda, "Canada, thanks"]
    ANSWERED: [South Sudan, "I live in Texas", Germany, "Toronto, Canada", new south wales]
    META: [why does my country matter?, "what do you need that for"]
    SKIP: ["I'd rather not say", "skip that"]
    NEW_TOPIC: [how do I make cold brew coffee?]
- question: What would you like me to summarise?
  type: open
  options: []
  replies:
    ANSWERED:
      [
        the French Revolution,
        "chapter 3 of Moby Dick",
        "my meeting notes from today",
        "The committee met on Monday and agreed to delay the launch.",
        Hamlet,
      ]
    META: ["what do you need?", "not sure what you're asking", "like what?"]
    NO: ["nothing, never mind", cancel]
    SKIP: [anything you like]
    NEW_TOPIC: ["actually, what's the time in Lisbon?"]
