import type { NameGroup } from "../pack";

export const NAMES: NameGroup[] = [
  {
    kind: "seat",
    scope: "national",
    names:
      "Congress=capitol hill=us senate=house of representatives=congressman=congresswoman, White House=potus, US Supreme Court=scotus",
  },
  {
    kind: "scheme",
    scope: "national",
    names: `Medicare, Social Security=ssdi=ssi, Affordable Care Act=obamacare, FAFSA, DACA, H-1B=h1b, Pell Grant=pell grants, TRICARE,
    GI Bill, Electoral College, Second Amendment=2nd amendment, First Amendment=1st amendment, Title IX, 401k`,
  },
  {
    kind: "scheme",
    scope: "state",
    names: "Medicaid, !SNAP=food stamps, !EBT, DMV, Medi-Cal@California, MassHealth@Massachusetts, TennCare@Tennessee",
  },
  { kind: "scheme", scope: "local", names: "Section 8" },
  {
    kind: "corporate",
    scope: "national",
    names: `
    Amazon, Google, !Apple, Microsoft, !Meta, Facebook, Instagram, YouTube, Netflix, Disney, Uber, Lyft, Airbnb, Tesla, PayPal,
    eBay, Ticketmaster, McDonald's, Starbucks, Nike, ExxonMobil=exxon, Chevron, Monsanto, Pfizer, Boeing, FedEx, !UPS, Hertz,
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
    names: `
    PG&E=pge=pacific gas@California, Southern California Edison@California, Con Edison=coned=con ed@New York State,
    ComEd@Illinois, Georgia Power@state:US.GA, FPL=florida power@Florida, DTE@Michigan, CenterPoint@Texas, Duke Energy,
    Dominion Energy, Xcel, Eversource, Entergy`,
  },
  {
    kind: "institutional",
    scope: "local",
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
    names: "SUNY@New York State, Cal State@California, University of California@California",
  },
  {
    kind: "institutional",
    scope: "national",
    names: "College Board, Kaiser Permanente=kaiser, Smithsonian, NPR, PBS, NCAA",
  },
  {
    kind: "other",
    scope: "national",
    names: "NRA, ACLU, AARP, Teamsters, UAW, SEIU, United Way, Planned Parenthood",
  },
  {
    kind: "government",
    scope: "national",
    names: `
    IRS, FDA, EPA, FCC, FAA, FTC, FBI, CIA, NSA, TSA, DEA, ATF, CDC, NIH, FEMA, NASA, USDA, OSHA, USCIS, CFPB, !SEC, !ICE,
    !HUD, !BLM, NOAA, NHTSA, FMCSA, FDIC, NLRB, EEOC, USCG, USPTO, !CBP, Fish and Wildlife Service=usfws, Secret Service, US Postal Service=usps, Department of Veterans Affairs=the va=veterans affairs, Department of Justice=doj=justice department,
    Department of Homeland Security=dhs=homeland security, Department of Defense=pentagon=dod, State Department,
    Federal Reserve=the fed, National Park Service=park service, Forest Service, Border Patrol, Bureau of Land Management`,
  },
  {
    kind: "government",
    scope: "state",
    names: `
    Caltrans@California, !EDD@California, TxDOT@Texas, ERCOT@Texas, PennDOT@Pennsylvania, NJ Transit@New Jersey,
    TCEQ@Texas, !TWC@Texas, CPUC@California, MassDOT@Massachusetts, MnDOT@Minnesota, WSDOT@Washington State, NCDOT@North Carolina`,
  },
  {
    kind: "government",
    scope: "local",
    names: `
    NYPD@NYC, NYCHA@NYC, MTA@NYC, LAPD@Los Angeles, LADWP@Los Angeles, SFPD@San Francisco, SFMTA=muni@San Francisco,
    !BART@San Francisco, CTA@Chicago, MBTA@Boston, SEPTA@Philadelphia, WMATA@DC, !MARTA@Atlanta, TriMet@Portland OR,
    LA Metro@Los Angeles, CapMetro@Austin, IndyGo@Indianapolis, Valley Metro@Phoenix, King County Metro@Seattle,
    Sound Transit@Seattle, AC Transit@Oakland, Metra@Chicago, LIRR@New York State, Metro-North@New York State, DSNY@NYC`,
  },
];
