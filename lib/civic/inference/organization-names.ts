import type { Scope, TargetType } from "@/lib/protocol/civic";

interface OrganizationGroup {
  kind: TargetType;
  scope: Scope;
  country?: string;
  /** Entries are "Name=alias=alias@Place". "!" marks a name that is also an ordinary word. */
  names: string;
}

export const ORGANIZATION_GROUPS: OrganizationGroup[] = [
  {
    kind: "corporate",
    scope: "national",
    names: `
    Amazon, Google, !Apple, Microsoft, !Meta, Facebook, Instagram, WhatsApp, YouTube, TikTok, Twitter, Snapchat, Reddit,
    LinkedIn, Netflix, Spotify, Disney, Uber=uber eats, Lyft, Airbnb, Tesla, OpenAI, Adobe, !Oracle, IBM, Intel, Samsung,
    Sony, Nintendo, PlayStation, Xbox, !EA=electronic arts, Ubisoft, Activision, Roblox, PayPal, eBay, Etsy, Shein, Temu,
    Ticketmaster, Live Nation, StubHub, McDonald's=mcdonald, Starbucks, Burger King, KFC, Domino's, Pizza Hut, Coca-Cola,
    Pepsi=pepsico, Nestlé, Unilever, Kellogg's, Cadbury, Nike, Adidas, H&M, Zara, IKEA, Aldi, Lidl, !Shell, BP,
    ExxonMobil=exxon, Chevron, Monsanto, Bayer, DuPont, Pfizer, Moderna, Johnson & Johnson, Eli Lilly, Novo Nordisk,
    Boeing, Airbus, !Ford, General Motors=!GM, Toyota, Honda, Volkswagen=vw, Hyundai, Kia, Nissan, BMW, John Deere,
    Mastercard, FedEx, !UPS, DHL, Ryanair, Lufthansa, Hertz, Marriott, Hilton, Expedia, Equifax, Experian, BlackRock,
    Blackstone, Goldman Sachs, HSBC, Santander, Vodafone, SeaWorld, Dell, !HP, Peloton,
    Lego, Mattel, Hasbro, Warner Bros, HBO, Sega, Capcom, Yahoo, Tumblr, Pinterest, Heinz, Kraft, Nabisco,
    GlaxoSmithKline=gsk, AstraZeneca, Roche, Novartis, Merck, Dow Chemical, Halliburton, Tata Steel, General Electric`,
  },
  {
    kind: "corporate",
    scope: "national",
    country: "US",
    names: `
    Walmart=wal mart, !Target, Costco, Kroger, Safeway, Albertsons, Publix, Whole Foods, Trader Joe's, Home Depot, Lowe's,
    Best Buy, Dollar General, Dollar Tree, Macy's, CVS, Walgreens, Chipotle, Chick-fil-A, Wendy's, Taco Bell, Dunkin,
    DoorDash, Instacart, Grubhub, Venmo, Zelle, Robinhood, Coinbase, TurboTax=intuit, Zillow, Hulu, Comcast=xfinity,
    Verizon, AT&T=att, T-Mobile=tmobile, !Spectrum, CenturyLink, Time Warner, DirecTV, Wells Fargo, Bank of America=bofa,
    JPMorgan Chase=!Chase=jpmorgan=chase bank, Citibank=citi, Capital One, American Express=amex, Sallie Mae, Navient,
    Nelnet, MOHELA, State Farm, Allstate, GEICO, UnitedHealthcare=unitedhealth=united healthcare, Aetna, Cigna, Humana,
    !Anthem, Blue Cross, Delta Air Lines=!Delta=delta airlines, United Airlines, American Airlines,
    Southwest Airlines, Spirit Airlines, Frontier Airlines, Alaska Airlines, JetBlue, Greyhound, Amtrak, Norfolk Southern,
    Union Pacific, Tyson Foods, Greystar, Invitation Homes, Fox News, CNN, NBC, ESPN, New York Times, Washington Post,
    NFL, NBA, MLB, Planet Fitness, U-Haul, NHL, NASCAR, WWE, UFC, CBS, MSNBC, MTV, Nickelodeon, Cartoon Network, Hobby Lobby, Sears,
    Kmart, JCPenney, Petco, PetSmart, Chewy, Papa John's, Applebee's, Olive Garden, Cox Communications, Fannie Mae, Freddie Mac`,
  },
  {
    kind: "corporate",
    scope: "state",
    country: "US",
    names: `
    PG&E=pge=pacific gas@California, Southern California Edison@California, Con Edison=coned=con ed@New York State,
    ComEd@Illinois, Georgia Power@state:US.GA, FPL=florida power@Florida, DTE@Michigan, CenterPoint@Texas, Duke Energy,
    Dominion Energy, Xcel, Eversource, Entergy`,
  },
  {
    kind: "corporate",
    scope: "national",
    country: "GB",
    names: `
    Tesco, Sainsbury's=sainsbury, Asda, Morrisons, Waitrose, Marks & Spencer=m&s=marks and spencer, John Lewis, Primark,
    Greggs, Wetherspoons, Sports Direct, Currys, Argos, !Boots, BT, Openreach, !Sky, Virgin Media, TalkTalk, !EE, O2,
    British Gas, Octopus Energy, OVO, EDF, Scottish Power, Thames Water, Southern Water, Yorkshire Water, Severn Trent,
    United Utilities, Anglian Water, South West Water, Royal Mail, Evri, Barclays, Lloyds, NatWest, RBS, British Airways,
    easyJet, Avanti, Southern Rail, Northern Rail, Thameslink, GWR, Stagecoach, Arriva, First Bus, Deliveroo, Serco,
    Capita, G4S, Persimmon, ITV, Daily Mail, Premier League, Virgin Trains, Virgin Atlantic, Southeastern, Govia, ScotRail,
    Greater Anglia, South West Trains, TransPennine, National Express, Npower, !SSE, Centrica, Atos, Carillion, Debenhams,
    B&Q, Poundland, Ladbrokes, William Hill, Camelot, Thomas Cook, TUI, Sky Sports, Plusnet, Yodel, Taylor Wimpey`,
  },
  {
    kind: "corporate",
    scope: "national",
    country: "CA",
    names: "Loblaws, Air Canada, WestJet, Telus, Bell Canada, Tim Hortons",
  },
  {
    kind: "corporate",
    scope: "national",
    country: "AU",
    names: "Qantas, Telstra, Optus, Coles, Woolworths=woolies, Bunnings",
  },
  { kind: "corporate", scope: "national", country: "DE", names: "Deutsche Bahn, Deutsche Telekom" },
  { kind: "corporate", scope: "national", country: "ZA", names: "Eskom" },
  {
    kind: "institutional",
    scope: "local",
    country: "US",
    names: `
    UCLA@Los Angeles, USC@Los Angeles, UC Berkeley@Berkeley, UCSD@San Diego, UCSF@San Francisco, UC Davis@Davis,
    Stanford@Stanford, Caltech@Pasadena CA, Harvard@Cambridge MA, !MIT@Cambridge MA, Yale@New Haven CT, NYU@NYC, CUNY@NYC,
    Columbia University@NYC, Cornell@Ithaca NY, UPenn@Philadelphia, Penn State@State College, Rutgers@New Brunswick NJ,
    Ohio State@Columbus OH, Michigan State@East Lansing, Georgia Tech@Atlanta, Virginia Tech@Blacksburg VA,
    Texas A&M@College Station TX, UT Austin@Austin, Arizona State=!ASU@Tempe, Florida State=fsu@Tallahassee, LSU@Baton Rouge,
    UNC@Chapel Hill, Purdue@West Lafayette, Vanderbilt@Nashville, Notre Dame@South Bend, Johns Hopkins@Baltimore,
    Mayo Clinic@Rochester MN, Cleveland Clinic@Cleveland, Cedars-Sinai@Los Angeles, Mount Sinai@NYC,
    Massachusetts General Hospital=mass general@Boston, LAUSD@Los Angeles, SFUSD@San Francisco`,
  },
  {
    kind: "institutional",
    scope: "state",
    country: "US",
    names: "SUNY@New York State, Cal State@California, University of California@California",
  },
  {
    kind: "institutional",
    scope: "national",
    country: "US",
    names: "College Board, Kaiser Permanente=kaiser, Smithsonian, NPR, PBS, NCAA",
  },
  {
    kind: "institutional",
    scope: "local",
    country: "GB",
    names: "UCL@London, LSE@London, Imperial College@London, British Museum@London, Great Ormond Street@London",
  },
  {
    kind: "institutional",
    scope: "national",
    country: "GB",
    names: "BBC, Open University, Church of England, UCAS, AQA",
  },
  { kind: "institutional", scope: "local", country: "CA", names: "McGill@Montreal, UBC@Vancouver BC" },
  {
    kind: "other",
    scope: "international",
    names: "FIFA, UEFA, International Olympic Committee=ioc, Greenpeace, Wikipedia, Oxfam",
  },
  {
    kind: "other",
    scope: "national",
    names: "Red Cross, Salvation Army, !Goodwill, YMCA, PETA, Boy Scouts, Girl Scouts",
  },
  {
    kind: "other",
    scope: "national",
    country: "US",
    names: "NRA, ACLU, AARP, Teamsters, UAW, SEIU, United Way, Planned Parenthood",
  },
  {
    kind: "other",
    scope: "national",
    country: "GB",
    names: "National Trust, RSPCA, !Unison, !RMT, Football Association=!FA",
  },
  {
    kind: "government",
    scope: "international",
    names: `
    United Nations=!UN=the un, NATO, World Health Organization=!WHO, World Bank, IMF, World Trade Organization=wto,
    UNESCO, UNICEF, International Criminal Court, European Commission, European Parliament, European Union=eu`,
  },
  {
    kind: "government",
    scope: "national",
    country: "US",
    names: `
    IRS, FDA, EPA, FCC, FAA, FTC, FBI, CIA, NSA, TSA, DEA, ATF, CDC, NIH, FEMA, NASA, USDA, OSHA, USCIS, CFPB, !SEC, !ICE,
    !HUD, !BLM, NOAA, NHTSA, FMCSA, FDIC, NLRB, EEOC, USCG, USPTO, !CBP, Fish and Wildlife Service=usfws, Secret Service, US Postal Service=usps, Department of Veterans Affairs=the va=veterans affairs, Department of Justice=doj=justice department,
    Department of Homeland Security=dhs=homeland security, Department of Defense=pentagon=dod, State Department,
    Federal Reserve=the fed, National Park Service=park service, Forest Service, Border Patrol, Bureau of Land Management`,
  },
  {
    kind: "government",
    scope: "national",
    country: "GB",
    names: `
    Department for Work and Pensions=dwp, HMRC, DVLA, DVSA, Defra, !Home Office=the home office, Ministry of Defence=!MoD, Ofsted, Ofcom,
    Ofgem, Ofwat, Environment Agency, Bank of England, Network Rail, National Highways, Passport Office, NHS England,
    Student Loans Company, HS2, Highways England, !NICE, MHRA, Ofqual, Electoral Commission, Crown Prosecution Service,
    Child Support Agency=!CSA, Child Maintenance Service, Financial Conduct Authority=fca, Border Force, GCHQ, Natural England`,
  },
  {
    kind: "government",
    scope: "national",
    country: "CA",
    names: "Canada Revenue Agency=!CRA, RCMP, IRCC, CRTC, Canada Post",
  },
  {
    kind: "government",
    scope: "national",
    country: "AU",
    names: "Centrelink, Australian Taxation Office=!ATO, Australia Post",
  },
  { kind: "government", scope: "national", country: "IE", names: "HSE" },
  {
    kind: "government",
    scope: "state",
    country: "US",
    names: `
    Caltrans@California, !EDD@California, TxDOT@Texas, ERCOT@Texas, PennDOT@Pennsylvania, NJ Transit@New Jersey`,
  },
  {
    kind: "government",
    scope: "local",
    country: "US",
    names: `
    NYPD@NYC, NYCHA@NYC, MTA@NYC, LAPD@Los Angeles, LADWP@Los Angeles, SFPD@San Francisco, SFMTA=muni@San Francisco,
    !BART@San Francisco, CTA@Chicago, MBTA@Boston, SEPTA@Philadelphia, WMATA@DC, !MARTA@Atlanta, TriMet@Portland OR`,
  },
  {
    kind: "government",
    scope: "local",
    country: "GB",
    names: "Transport for London=tfl@London, Metropolitan Police=met police@London",
  },
  { kind: "government", scope: "local", country: "CA", names: "TTC@Toronto" },
];

/** A capitalised name that ends in one of these is an organisation of that kind. */
export const NAME_ENDINGS: [TargetType, string][] = [
  [
    "corporate",
    `inc, corp, corporation, company, co, llc, ltd, plc, airlines, airways, bank, insurance, energy, electric,
    motors, foods, properties, realty, apartments, management, holdings, industries, pharmaceuticals, logistics,
    communications, wireless, rail, trains, stores, supermarket, mining, steel, chemical, water`,
  ],
  [
    "institutional",
    `university, college, hospital, infirmary, medical center, medical centre, clinic, school district,
    school board, public schools, high school, middle school, primary school, elementary, academy, school, isd, unified,
    nhs trust, health board, museum, institute, polytechnic`,
  ],
  ["other", "hoa, homeowners association, association, foundation, charity, club, league, church, society, union"],
];
