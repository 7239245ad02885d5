# Askback's questions, in English. The text is model-written. docs/asking.md explains each field.
frames:
  depends_on: Depends on {missing}
  without_knowing: Answering in general, without knowing {missing}
  number_question: What would you like to know about {number}?
  number_plain: What does {number} refer to?
  number_why: A number by itself can stand for several things, and each has a different answer.
  number_assumed: Assuming you mean the number {number}
  year_assumed: Assuming you mean the year {number}
  as_mathematics: Mathematics = The number {number} and its properties
  as_year: The year = What happened in {number}
  as_symbol: Its symbolism = What {number} stands for in culture
  as_postal_code: A postal code = The place with the code {number}

gaps:
  fragment:
    missing: the rest of your message
    question: What would you like to ask about?
    plain: What is the subject, or the rest of your sentence?
    why: Your message seems to stop before it names a subject.
    how: A few words on the subject are enough.
  task:
    missing: what you need help with
    question: What would you like help with?
    plain: What is the task or the problem?
    why: I don't know yet what you are working on.
    how: Describe it as you would to a friend, in a sentence or two.
    options:
      - Writing
      - Code
      - Study
      - Money or work
      - Something personal
  code:
    missing: the code
    question: Could you paste the code?
    plain: Can you copy the code into your next message?
    why: I can only see what is in this chat, and no code came with your message.
    how: Copy the function or script in question, with any error that it gives. You can also attach the file to a new message.
  query:
    missing: the query
    question: Could you paste the SQL query, and name its tables and columns?
    plain: Can you copy the query into your next message?
    why: The answer lies in how the query and its tables are written.
    how: Copy it from your editor or database tool. The table schema or a few sample rows help too.
  formula:
    missing: the formula and the sheet's layout
    question: Could you paste the formula or sheet, or say which columns hold what?
    plain: What is in the cell, and how is the sheet laid out?
    why: The right formula depends on where your data sits.
    how: Click the cell and copy what the formula bar shows, then list your column headings.
  error:
    missing: the error message
    question: What does the error message say? Paste it, or the log, if you can.
    plain: Which exact words or error code do you see?
    why: The exact wording usually points straight at the cause.
    how: Copy the text from the window, terminal or log, or type out the code that it shows.
  text:
    missing: the text
    question: Could you paste the text?
    plain: Can you copy the passage into your next message?
    why: I can only see what is in this chat, and the text did not come with your message.
    how: Copy the paragraph, essay or article, or attach it to a new message.
  message:
    missing: what the message says
    question: Could you paste the message or email, or tell me what was said?
    plain: What exactly does it say?
    why: The wording and the tone decide what I would suggest.
    how: Copy its text, and leave out any names that you want to keep private.
  document:
    missing: the document's wording
    question: Could you paste the wording of the document, or the clause in question?
    plain: What exactly does the contract, letter or policy say?
    why: The answer turns on its exact terms.
    how: Copy or type the part that matters, or attach the file to a new message. Leave out account numbers.
  data:
    missing: the data
    question: Could you paste the data or results?
    plain: Can you copy the table or numbers into your next message?
    why: I need to see the values to say anything about them.
    how: The headings and a few rows are often enough. You can also attach a CSV file to a new message.
  resume:
    missing: your CV
    question: Could you paste your CV or résumé?
    plain: Can you copy its text into your next message?
    why: I need to see what it says now.
    how: Copy its text or attach the file to a new message. You can leave out your contact details.
  problem:
    missing: the question itself
    question: Could you paste the full question or problem?
    plain: What does the exercise say, word for word?
    why: I can't work on it without seeing how it is set.
    how: Type it out with all its numbers and any answer choices, and add your own attempt if you have one.
  image:
    missing: the picture or file
    question: I can't see an attachment. Could you attach the photo or file, or describe it?
    plain: Can you send it again, or tell me what it shows?
    why: Nothing was attached to your message.
    how: Attach it to a new message, or type out what it shows.
  recipe:
    missing: the recipe
    question: Could you paste the recipe, with its ingredients and amounts?
    plain: What goes into it, and how much of each?
    why: Any change starts from the original quantities.
    how: Copy the list of ingredients, and say how many it serves.
  list:
    missing: what is on your list
    question: Could you paste the list?
    plain: Which items should I work with?
    why: I can't see the list, and I need what is on it.
    how: Type the items one after another, in any order.
  results:
    missing: the test and its result
    question: Which test was it, and what were the results?
    plain: What numbers or readings did you get?
    why: A result can only be read with its name, value and unit.
    how: Copy each line from the report or the device, with its unit and its normal range.
  word:
    missing: the word or phrase
    question: Which word, phrase or name do you mean?
    plain: Can you type it out?
    why: It isn't in your message.
    how: Type it as you saw or heard it, with the sentence around it if you can.
  person:
    missing: who you mean
    question: Who do you mean?
    plain: What is the person's name?
    why: Nothing in this chat says who that is.
    how: Give a name, or say what they are known for.
    quoting:
      question: Who do you mean by "{word}"?
      words: [he, him, his, she, her, they, them, their]
  thing:
    missing: what you are referring to
    question: What are you referring to?
    plain: What is the name of the thing you're asking about?
    why: You seem to have something in mind, and nothing in this chat says what.
    how: Name it, or describe it in a few words.
    quoting:
      question: What does "{word}" refer to?
      words: [it, its, they, them, their, these, those, this, that]
  title:
    missing: the title
    question: Which book, film, show or song do you mean? The title is enough.
    plain: What is it called?
    why: You seem to have a particular one in mind, and nothing in this chat names it.
    how: If you don't know the title, give the author, an actor or what it is about.
  event:
    missing: which event you mean
    question: Which event do you mean? Name it, or tell me what happened.
    plain: What happened, and roughly when?
    why: Many events could fit, and nothing in this chat says which.
    how: Its name, or a year and a place, will do.
  choices:
    missing: the options you are weighing
    question: Which options or items do you mean? Name each one.
    plain: What are the things that I should compare?
    why: I can't compare them without knowing what they are.
    how: Name each one, with its price or main details if you have them.
  listed:
    missing: which one you mean
    question: Which one do you mean?
    plain: Which of the ones I listed are you asking about?
    why: I mentioned several, and the answer differs for each.
    how: Give its name or its place in the list.
  earlier:
    missing: what was said before
    question: I can't see that earlier conversation. Could you paste or sum up the part you mean?
    plain: What did we say or decide before?
    why: Each chat starts afresh, so I don't have what came before it.
    how: Find the earlier chat in the sidebar and copy the part that matters.
  company:
    missing: the company
    question: Which company, provider or organisation is it?
    plain: What is its name?
    why: Each has its own rules and ways of doing things.
    how: The name is on your bill, booking, card or receipt.
  team:
    missing: the team or sport
    question: Which team or sport do you mean?
    plain: Who is playing, and in which league?
    why: Nothing in this chat says which one you follow.
    how: Name the team, or the sport and the competition.
    options:
      - Football (soccer)
      - American football
      - Basketball
      - Cricket
      - Baseball
  there:
    missing: the place you mean
    question: Which place do you mean?
    plain: What is the name of the city, country or venue?
    why: Nothing in this chat says where that is.
    how: Give its name, or the nearest town.
    quoting:
      question: Which place do you mean by "{word}"?
      words: [there]
  jurisdiction:
    missing: your country or state
    question: Which country or state are you asking about?
    plain: Which country, state or city do you have in mind?
    why: The answer differs from one place to another.
    how: Give the place where you live or work, or where the matter arises. The country alone is a start.
  nearby:
    missing: your location
    question: Where are you? A city or area is enough.
    plain: Which town or city should I go by?
    why: The answer depends on your location, which I can't see.
    how: Name your town or the nearest city. I don't need your address.
  destination:
    missing: your destination
    question: Where are you going? The destination country or city is enough.
    plain: Which country or city is the destination?
    why: The answer differs from one destination to another.
    how: Name the country or city, and any stops on the way.
  route:
    missing: your route
    question: Where are you travelling from, and to?
    plain: Which city or airport does the journey start at, and where does it end?
    why: Times and costs depend on both ends of the route.
    how: Name the two cities, stations or airports.
  nationality:
    missing: your passport and destination
    question: Which country's passport do you hold? Add your destination if you haven't named it.
    plain: What is your nationality, and which country do you want to enter?
    why: Visa and entry rules depend on your citizenship and your destination.
    how: Go by the passport that you will travel on. If you have two, name both.
    options:
      - United States
      - United Kingdom
      - An EU country
      - India
      - Canada
      - Australia
  timezone:
    missing: the time zones
    question: Which time zones or cities are involved?
    plain: Where is each person or event?
    why: The same moment has a different clock time in each place.
    how: Naming the cities is enough.
    options:
      - US Eastern
      - US Pacific
      - UK
      - Central Europe
      - India
  os:
    missing: your system
    question: Which operating system is your computer running?
    plain: Is it a Windows PC, a Mac or something else?
    why: The steps differ on each system.
    how: A Mac has an Apple logo at the top left of the screen, and Windows has a Start button at the bottom.
    options:
      - Windows
      - macOS
      - Linux
      - ChromeOS
  device:
    missing: your device
    question: Which device are you using?
    plain: Is it a phone or a computer, and which kind?
    why: The steps differ on each device.
    how: Look for the logo on the device, or under About in its settings.
    options:
      - iPhone or iPad
      - Android phone
      - Windows PC
      - Mac
  phone:
    missing: your phone
    question: Which phone do you have?
    plain: What make and model is the phone?
    why: Menus and features differ from phone to phone.
    how: Open Settings and look under About phone, or under General and then About on an iPhone.
    options:
      - iPhone
      - Samsung Galaxy
      - Google Pixel
      - Another Android
  model:
    missing: the make and model
    question: Which device or appliance is it? Give its brand and model.
    plain: Who makes the device, and what is its model number?
    why: Buttons, parts and codes differ from model to model.
    how: Look for a label on the back, underneath or inside the door, or on the manual.
  specs:
    missing: your hardware
    question: What are your hardware's specs, such as its CPU, GPU and RAM?
    plain: Which computer or parts do you have?
    why: The answer depends on what your hardware can do.
    how: On Windows open Settings, System, About. On a Mac choose About This Mac. The model name will do too.
  vehicle:
    missing: your vehicle
    question: What is the vehicle's make, model and year?
    plain: Which car or bike do you have?
    why: Parts, fluids and steps differ from one vehicle to another.
    how: They are on the registration papers, the owner's manual and the sticker inside the driver's door.
  app:
    missing: the app you use
    question: Which app, program or service are you using?
    plain: What is the software or website called?
    why: Each has its own menus and features.
    how: Its name is under its icon, or at the top of its window.
    options:
      - Excel
      - Word
      - Google Docs or Sheets
      - WhatsApp
      - Zoom
      - Instagram
  mailapp:
    missing: your email app
    question: Which email or calendar app do you use?
    plain: Where do you read your email?
    why: The steps differ in each app.
    how: Look at the name under the icon, or at the address of the website.
    options:
      - Gmail
      - Outlook
      - Apple Mail
      - Yahoo Mail
      - Thunderbird
  proglang:
    missing: the programming language
    question: Which programming language are you using?
    plain: What language should the code be written in?
    why: The code is different in each language.
    how: "The file's ending tells you: .py is Python, .js is JavaScript, .java is Java and .cs is C#."
    options:
      - Python = Scripts, data and back ends
      - JavaScript = Browsers and Node.js
      - Java = Back ends and Android
      - C# = .NET and Unity
      - C++ = Systems and games
  stack:
    missing: your framework or platform
    question: Which framework, library or platform are you using?
    plain: What is the project built with, and where does it run?
    why: The steps and the code differ for each stack.
    how: Look in the project's README, or its list of dependencies, such as package.json.
    options:
      - React
      - Node.js
      - Django or Flask
      - Spring
      - .NET
      - AWS
  database:
    missing: your database
    question: Which database are you using?
    plain: Which system holds your data?
    why: Syntax and features differ between databases.
    how: The start of the connection string usually names it.
    options:
      - PostgreSQL
      - MySQL
      - SQL Server
      - SQLite
      - Oracle
      - MongoDB
  game:
    missing: the game
    question: Which game are you playing?
    plain: What is the game called?
    why: Each game has its own rules and controls.
    how: Give its title, and the platform if that matters.
    options:
      - Minecraft
      - Fortnite
      - Roblox
      - Call of Duty
      - The Sims
  language:
    missing: the language
    question: Which language do you want?
    plain: Which language should it be in?
    why: Your message doesn't name a language.
    how: Pick the one that your reader uses, or type any other.
    options:
      - English
      - Spanish
      - French
      - German
      - Chinese
      - Japanese
  currency:
    missing: the currency
    question: Which currency are you converting from?
    plain: What kind of money is the amount in now?
    why: The result depends on the currency you start with.
    how: Look for a sign or a three-letter code beside the price, or say which country it is from.
    options:
      - US dollars = USD
      - Euros = EUR
      - British pounds = GBP
      - Japanese yen = JPY
      - Canadian dollars = CAD
  tocurrency:
    missing: the currency you want
    question: Which currency should I convert it to?
    plain: What kind of money do you want the amount in?
    why: The result depends on the currency you want.
    how: Name the currency, or the country where you will spend it.
    options:
      - US dollars = USD
      - Euros = EUR
      - British pounds = GBP
      - Japanese yen = JPY
      - Canadian dollars = CAD
  unit:
    missing: the units
    question: Which units do you mean?
    plain: What is the number measured in, and what should it become?
    why: The same number means very different things in different units.
    how: Look for letters after the number, such as cm, oz or °F, and type them.
    options:
      - Metric = Such as kg, cm and °C
      - US or imperial = Such as lb, inches and °F
  citation:
    missing: the citation style
    question: Which citation style do you need?
    plain: Which format should the references follow?
    why: Each style orders and punctuates a reference differently.
    how: Your assignment brief or the journal's guide for authors names it.
    options:
      - APA = Psychology and social sciences
      - MLA = Literature and languages
      - Chicago = History and publishing
      - Harvard = Common in the UK and Australia
      - IEEE = Engineering
  format:
    missing: the format
    question: Which file format do you need?
    plain: What type of file is it, or should it be?
    why: The steps depend on the format.
    how: The ending of a file's name tells you, such as .pdf or .csv.
    options:
      - PDF
      - Word
      - Excel or CSV
      - JSON
      - An image
  amount:
    missing: the amount
    question: What is the amount or quantity?
    plain: How much, or how many?
    why: I need the number to work this out.
    how: Give the number with its unit.
  figures:
    missing: the figures
    question: Which numbers should I work with? Give the amounts or values, with their units.
    plain: What are the values, with their units?
    why: I need the actual figures to work this out.
    how: List the values that you have, and say what each one is.
  loan:
    missing: the amount, rate and term
    question: What are the amount, the interest rate and the term?
    plain: How much money is it, at what rate, and for how long?
    why: Payments and interest follow from those three figures.
    how: They are on your statement or the lender's offer. The rate may be called APR.
  income:
    missing: your income
    question: What is your salary or hourly pay, and how many hours do you work?
    plain: How much do you earn, before tax?
    why: The result is worked out from your income.
    how: It is on your payslip or contract. Say whether it is by the hour, month or year.
  price:
    missing: the price
    question: What is the price or amount, and what is it for?
    plain: How much is being asked or offered?
    why: I can't judge or work with a cost without the figure.
    how: Take it from the quote, offer or bill, and say what it includes.
  budget:
    missing: your budget
    question: What is your budget?
    plain: About how much do you want to spend?
    why: The best choice differs a lot by price.
    how: Type a figure or a range, or pick the closest.
    options:
      - As cheap as possible
      - Mid-range
      - The best, at any price
  measurements:
    missing: the measurements
    question: What are the measurements?
    plain: "What size is it: how long, wide and high?"
    why: The result is worked out from its dimensions.
    how: Measure the length and width, and the height if it matters, and give the unit.
  grades:
    missing: your grades
    question: What are your grades or scores, and how is each weighted?
    plain: Which marks do you have, and how much does each count?
    why: The result depends on each mark and its weight or credits.
    how: Marks are in your course portal, and weights in the syllabus.
  date:
    missing: the date
    question: Which date or time period do you mean?
    plain: When is it, or how long does it last?
    why: The answer depends on when it is.
    how: Give the day, the year or the number of days.
  schedule:
    missing: who is free when
    question: What is the schedule, and who is available when?
    plain: Which days and times are free?
    why: I can't fit things in without knowing the times.
    how: List each person or activity with its days and hours.
  age:
    missing: the age
    question: How old is the person?
    plain: What is their age, or their year of birth?
    why: The answer changes with age.
    how: Give it in years, or in months for a baby.
    options:
      - Under 2
      - 2 to 12
      - 13 to 17
      - 18 to 64
      - 65 or over
  child:
    missing: the child's age and weight
    question: How old is the child, and what do they weigh?
    plain: What are the child's age and weight?
    why: What is safe for a child depends on age and weight.
    how: "Weigh them if you can: hold them on a scale, then take off your own weight. Don't guess a weight for a dose: a pharmacist can advise you by age."
  body:
    missing: your height, weight and age
    question: What are your height, weight, age and sex?
    plain: How tall are you, and what do you weigh?
    why: The result is worked out from those figures.
    how: Any units will do. Add how active you are, if it is about food or exercise.
  medicine:
    missing: the medicine
    question: Which medicine is it?
    plain: What is the name of the drug or supplement?
    why: Doses, side effects and interactions differ for every medication.
    how: The name and strength are on the box or the pharmacy label.
    options:
      - Paracetamol (acetaminophen)
      - Ibuprofen
      - Aspirin
      - An antihistamine
      - An antibiotic
  symptoms:
    missing: the symptoms
    question: What are the symptoms, and how long have they lasted?
    plain: What feels wrong, and since when?
    why: What to do depends on the symptoms.
    how: Say where it is, how bad it is and when it began. If it is sudden or severe, call emergency services.
  condition:
    missing: the condition
    question: Which condition, injury or operation is it?
    plain: What was the diagnosis?
    why: Advice and recovery differ for each.
    how: The name is in the doctor's letter or your patient portal. Your own description will do too.
  pet:
    missing: the kind of animal
    question: What kind of animal is your pet?
    plain: Which species is it?
    why: What suits one animal can harm another.
    how: Name the species, and the breed if you know it.
    options:
      - Dog
      - Cat
      - Rabbit
      - Bird
      - Fish
      - Reptile
  petsize:
    missing: your pet's size and age
    question: What are your pet's breed, weight and age?
    plain: How big and how old is the animal?
    why: Safe amounts depend on an animal's size and age.
    how: The weight is on the vet's last record. Or hold your pet on a scale, then take off your own weight.
    options:
      - Under 5 kg (11 lb)
      - 5 to 10 kg
      - 10 to 25 kg
      - Over 25 kg (55 lb)
  plant:
    missing: the plant
    question: Which plant is it?
    plain: What kind of plant or tree do you have?
    why: Each plant needs different care.
    how: Look for a label in the pot, or describe its leaves and flowers.
    options:
      - A houseplant
      - A succulent or cactus
      - An orchid
      - Tomatoes
      - Roses
      - A lawn
  food:
    missing: the food
    question: Which food or dish is it?
    plain: What are you cooking or eating?
    why: Times, temperatures and storage differ for each food.
    how: Name the dish or the cut, with its weight if you know it.
    options:
      - Chicken
      - Beef
      - Pork
      - Fish
      - Rice or pasta
      - A cake or bread
  ingredient:
    missing: the ingredient
    question: Which ingredient do you need to replace, and in what dish?
    plain: What have you run out of?
    why: A good substitute depends on what it stands in for.
    how: Name the ingredient and the recipe that it is for.
    options:
      - Eggs
      - Butter
      - Milk or cream
      - Flour
      - Sugar
  pantry:
    missing: what you have on hand
    question: Which ingredients or supplies do you have?
    plain: What is in your fridge or cupboard?
    why: I can only suggest something if I know what you have.
    how: List the main things. I'll assume basics such as oil and salt.
  diet:
    missing: the allergy or diet
    question: Which allergy or diet should I allow for?
    plain: Which foods have to be left out?
    why: What is safe depends on what must be avoided.
    how: Pick one, or type all that apply.
    options:
      - Nuts
      - Gluten
      - Dairy
      - Vegetarian
      - Vegan
  surface:
    missing: the material
    question: What material, fabric or surface is it?
    plain: What is it made of?
    why: What works on one material can damage another.
    how: Clothes have a care label. For anything else, describe how it looks and feels.
    options:
      - Fabric or carpet
      - Wood
      - Metal
      - Stone or tile
      - Plastic or glass
  item:
    missing: the item
    question: Which item or product is it?
    plain: What is the thing, and which brand if you know?
    why: The answer depends on what it is.
    how: Name it, or copy its name from the box or the listing.
  fault:
    missing: what goes wrong
    question: What exactly goes wrong, and with what?
    plain: What happens when you try it?
    why: Different problems have different causes.
    how: Say what you did, what you expected and what happened, with any message or noise.
  job:
    missing: the job
    question: Which job or role is it, and at what company?
    plain: What is the position called?
    why: A good answer has to fit the role.
    how: Give the job title, or paste the posting.
    options:
      - Software and IT
      - Healthcare
      - Teaching
      - Sales or marketing
      - Retail or hospitality
      - Office and admin
  background:
    missing: your background
    question: What are your background, experience and skills? You can paste your bio or CV.
    plain: What have you done so far, in work or study?
    why: This has to be built on your own experience.
    how: Give your recent roles and one or two achievements, or paste your CV.
  topic:
    missing: the topic
    question: What topic should it be about?
    plain: What is the subject?
    why: I can't start without knowing the subject.
    how: A few words will do, or paste the brief that you were given.
  recipient:
    missing: who it is for
    question: Who is it for, and what do they like?
    plain: Who is the person, and how old are they?
    why: The best choice depends on the person.
    how: Pick one, or describe their age and interests.
    options:
      - My partner
      - A parent
      - A friend
      - A child
      - A colleague
  about:
    missing: details about the person
    question: Who is the person, and which details or memories should I include?
    plain: What is their name, and what should people hear about them?
    why: It will only ring true with real details.
    how: Give their name, how you know them, and a story or two.
  content:
    missing: what it should say
    question: What should it say, and who is it to?
    plain: What is the main point, and who will read it?
    why: I need the point and the reader to get it right.
    how: Give the main facts in rough words, and I'll do the wording.
  situation:
    missing: what happened
    question: What happened? Tell me the situation in a few lines.
    plain: What is going on, and who is involved?
    why: Any advice depends on the facts.
    how: Say who did what and when, and what you would like to happen.
  business:
    missing: your business
    question: What does your business or product do?
    plain: What do you sell, and to whom?
    why: The answer has to fit your type of business.
    how: A sentence on what you offer and who buys it is enough.
    options:
      - A shop
      - A café or restaurant
      - A trade or local service
      - Software
      - Freelance work
  exam:
    missing: the exam or subject
    question: Which exam, course or subject is it?
    plain: What are you studying, and at what level?
    why: Each has its own content and marking.
    how: Its name is on your syllabus or your registration.
    options:
      - School exams
      - A university course
      - SAT or ACT
      - IELTS or TOEFL
      - A driving test
  use:
    missing: what it is for
    question: What will you use it for?
    plain: What is your main goal?
    why: The best choice depends on the purpose.
    how: Name the one or two things that matter most, and a budget if you have one.
    options:
      - Work or study
      - Gaming
      - Photos and video
      - Travel
      - Everyday use
  account:
    missing: the type of account
    question: Which type of account or investment is it?
    plain: What is the account or fund called?
    why: Rules, fees and taxes differ for each type.
    how: The name is at the top of your statement, or in your provider's app.
    options:
      - Bank or savings account
      - Retirement or pension
      - Shares or funds
      - Credit card
  insurance:
    missing: the insurance policy
    question: Which type of insurance is it, and which plan?
    plain: What does the policy cover?
    why: Cover and claims differ for each policy.
    how: The name is on your insurance card, or the first page of the policy.
    options:
      - Health
      - Car
      - Home or renters
      - Travel
      - Life
  form:
    missing: the form or permit
    question: Which form, visa or permit is it, and for which country?
    plain: What are you applying for?
    why: Each application has its own rules.
    how: Its name or number is at the top of the form or letter.
    options:
      - Tourist visa
      - Work visa
      - Student visa
      - Passport
      - Tax return
      - Building permit
  activity:
    missing: the activity
    question: Which activity, sport or instrument is it?
    plain: What are you practising or training for?
    why: The advice differs for each.
    how: Name it, and say how long you have been doing it.
    options:
      - Running
      - Weight training
      - Cycling
      - Swimming
      - Guitar
      - Piano
  other:
    missing: a few more details
    question: What exactly is this about?
    plain: Which particular thing do you have in mind?
    why: The answer depends on something that your message doesn't say.
    how: Name the thing, the place or the figures involved.
