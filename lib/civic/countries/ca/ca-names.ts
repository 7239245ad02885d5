import type { NameGroup } from "../pack";

export const NAMES: NameGroup[] = [
  {
    kind: "seat",
    scope: "national",
    names:
      "Parliament=House of Commons, Parliament Hill, Government of Canada=gouvernement du canada, Chambre des communes",
  },
  { kind: "seat", scope: "state", names: "Gouvernement du Québec=gouvernement du quebec@state:CA.10" },
  {
    kind: "scheme",
    scope: "national",
    names: "Canada Pension Plan=!CPP, Old Age Security, Employment Insurance=assurance emploi",
  },
  {
    kind: "scheme",
    scope: "state",
    names: "OHIP@Ontario, ODSP@Ontario, OSAP@Ontario, AISH@Alberta, CLSC@state:CA.10, CHSLD@state:CA.10",
  },
  {
    kind: "government",
    scope: "national",
    names: `Canada Revenue Agency=!CRA=agence du revenu du canada, RCMP, IRCC, CRTC, Canada Post=postes canada, Service Canada,
    Health Canada=sante canada, Transport Canada, VIA Rail`,
  },
  {
    kind: "government",
    scope: "state",
    names: `Hydro-Québec@state:CA.10, SAAQ@state:CA.10, RAMQ@state:CA.10, CNESST@state:CA.10, Santé Québec@state:CA.10,
    ServiceOntario@Ontario, Metrolinx=go transit@Ontario, BC Hydro@state:CA.02, ICBC@state:CA.02, BC Transit@state:CA.02,
    Alberta Health Services@Alberta, Manitoba Hydro@Manitoba, SaskPower@Saskatchewan`,
  },
  {
    kind: "government",
    scope: "local",
    names: "TTC@Toronto, OC Transpo@Ottawa, !STM@Montreal, SPVM@Montreal, SkyTrain@Vancouver BC",
  },
  {
    kind: "corporate",
    scope: "national",
    names: `Air Canada, WestJet, Bell Canada, Rogers Communications, Telus, Vidéotron, Loblaws, Sobeys, Canadian Tire,
    Shoppers Drug Mart, Tim Hortons, Scotiabank, CIBC, Desjardins`,
  },
  { kind: "corporate", scope: "state", names: "Hydro One@Ontario, Nova Scotia Power@Nova Scotia" },
  { kind: "institutional", scope: "local", names: "McGill@Montreal, UQAM@Montreal, UBC@Vancouver BC, TDSB@Toronto" },
];
