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
    kind: "government",
    scope: "international",
    names: `
    United Nations=!UN=the un, NATO, World Health Organization=!WHO, World Bank, IMF, World Trade Organization=wto,
    UNESCO, UNICEF, International Criminal Court, European Commission, European Parliament, European Union=eu`,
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
