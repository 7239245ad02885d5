import type { Listing } from "../../jurisdictions/body";

const TRANSLINK: Listing = ["TransLink", "www.translink.ca"];
const BC_TRANSIT: Listing = ["BC Transit", "www.bctransit.com"];
const YORK_REGION: Listing = ["York Region Transit (YRT)", "www.yrt.ca"];
const GRAND_RIVER: Listing = ["Grand River Transit (GRT)", "www.grt.ca"];

export const TRANSIT: Record<string, Listing> = {
  "Toronto, ON": ["Toronto Transit Commission (TTC)", "www.ttc.ca"],
  "Ottawa, ON": ["OC Transpo", "www.octranspo.com"],
  "Mississauga, ON": ["MiWay", "www.mississauga.ca"],
  "Brampton, ON": ["Brampton Transit", "www.brampton.ca"],
  "Hamilton, ON": ["Hamilton Street Railway (HSR)", "www.hamilton.ca"],
  "London, ON": ["London Transit Commission (LTC)", "www.londontransit.ca"],
  "Markham, ON": YORK_REGION,
  "Vaughan, ON": YORK_REGION,
  "Kitchener, ON": GRAND_RIVER,
  "Waterloo, ON": GRAND_RIVER,
  "Montréal, QC": ["Société de transport de Montréal (STM)", "www.stm.info"],
  "Québec, QC": ["Réseau de transport de la Capitale (RTC)", "www.rtcquebec.ca"],
  "Laval, QC": ["Société de transport de Laval (STL)", "stlaval.ca"],
  "Gatineau, QC": ["Société de transport de l'Outaouais (STO)", "www.sto.ca"],
  "Longueuil, QC": ["Réseau de transport de Longueuil (RTL)", "www.rtl-longueuil.qc.ca"],
  "Vancouver, BC": TRANSLINK,
  "Surrey, BC": TRANSLINK,
  "Burnaby, BC": TRANSLINK,
  "Richmond, BC": TRANSLINK,
  "Victoria, BC": BC_TRANSIT,
  "Kelowna, BC": BC_TRANSIT,
  "Calgary, AB": ["Calgary Transit", "www.calgarytransit.com"],
  "Edmonton, AB": ["Edmonton Transit Service (ETS)", "www.edmonton.ca"],
  "Winnipeg, MB": ["Winnipeg Transit", "winnipegtransit.com"],
  "Saskatoon, SK": ["Saskatoon Transit", "www.saskatoon.ca"],
  "Regina, SK": ["Regina Transit", "www.regina.ca"],
  "Halifax, NS": ["Halifax Transit", "www.halifax.ca"],
};
