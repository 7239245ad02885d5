import type { NameGroup } from "../pack";

export const NAMES: NameGroup[] = [
  {
    kind: "seat",
    scope: "national",
    names:
      "Parliament=House of Commons, House of Lords, Whitehall, Downing Street, HM Government, HM Treasury, Cabinet Office",
  },
  {
    kind: "seat",
    scope: "state",
    names: `Scottish Government=holyrood=scottish parliament=msp=msps@state:GB.SCT,
    Welsh Government=senedd=welsh assembly=welsh parliament@state:GB.WLS,
    Northern Ireland Executive=stormont=northern ireland assembly@state:GB.NIR`,
  },
  {
    kind: "scheme",
    scope: "national",
    names: `NHS, Universal Credit, Personal Independence Payment=!PIP, National Insurance, Brexit, Pension Credit,
    Winter Fuel Payment, Carer's Allowance, Attendance Allowance, Jobcentre, Stamp Duty, TV Licence, GCSE=gcses, !MOT, A&E, CAMHS`,
  },
  { kind: "scheme", scope: "local", names: "Council Tax, Blue Badge, EHCP, ULEZ@London" },
  {
    kind: "corporate",
    scope: "national",
    names: `
    Tesco, Sainsbury's=sainsbury, Asda, Morrisons, Waitrose, Marks & Spencer=m&s=marks and spencer, John Lewis, Primark,
    Greggs, Wetherspoons, Sports Direct, Currys, Argos, !Boots, BT, Openreach, !Sky, Virgin Media, TalkTalk, !EE, O2,
    British Gas, Octopus Energy, OVO, EDF, Scottish Power, Thames Water, Southern Water, Yorkshire Water, Severn Trent,
    United Utilities, Anglian Water, South West Water,
    Wessex Water, Northumbrian Water, Welsh Water=dwr cymru@state:GB.WLS, Scottish Water@state:GB.SCT,
    Royal Mail, Evri, Barclays, Lloyds, NatWest, RBS, British Airways,
    easyJet, Avanti, Southern Rail, Northern Rail, Thameslink, GWR, Stagecoach, Arriva, First Bus, Deliveroo, Serco,
    Capita, G4S, Persimmon, ITV, Daily Mail, Premier League, Virgin Trains, Virgin Atlantic, Southeastern, Govia, ScotRail,
    Greater Anglia, South West Trains, TransPennine, National Express, Npower, !SSE, Centrica, Atos, Carillion, Debenhams,
    B&Q, Poundland, Ladbrokes, William Hill, Camelot, Thomas Cook, TUI, Sky Sports, Plusnet, Yodel, Taylor Wimpey`,
  },
  {
    kind: "institutional",
    scope: "local",
    names: "UCL@London, LSE@London, Imperial College@London, British Museum@London, Great Ormond Street@London",
  },
  {
    kind: "institutional",
    scope: "national",
    names: "BBC, Open University, Church of England, UCAS, AQA",
  },
  {
    kind: "other",
    scope: "national",
    names: "National Trust, RSPCA, !Unison, !RMT, Football Association=!FA",
  },
  {
    kind: "government",
    scope: "national",
    names: `
    Department for Work and Pensions=dwp, HMRC, DVLA, DVSA, Defra, !Home Office=the home office, Ministry of Defence=!MoD, Ofsted, Ofcom,
    Ofgem, Ofwat, Environment Agency, Bank of England, Network Rail, National Highways, Passport Office, NHS England,
    Student Loans Company, HS2, Highways England, !NICE, MHRA, Ofqual, Electoral Commission, Crown Prosecution Service,
    Child Support Agency=!CSA, Child Maintenance Service, Financial Conduct Authority=fca, Border Force, GCHQ, Natural England`,
  },
  {
    kind: "government",
    scope: "local",
    names:
      "Transport for London=tfl@London, Metropolitan Police=met police@London, TfGM=bee network@Greater Manchester, Merseytravel@Merseyside",
  },
];
