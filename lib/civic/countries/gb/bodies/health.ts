import type { AreaTable } from "./by-area";
import * as regions from "./regions";

/** The boards often merge and move their sites, so each links to the NHS's own list. */
const LIST_OF_BOARDS = "www.nhs.uk/nhs-services/find-your-local-integrated-care-board/";

/** England's integrated care boards, after the mergers of April 2026. */
export const CARE_BOARDS: AreaTable = [
  [["NHS Greater Manchester Integrated Care Board", LIST_OF_BOARDS], regions.GREATER_MANCHESTER],
  [["NHS Cheshire and Merseyside Integrated Care Board", LIST_OF_BOARDS], `${regions.CHESHIRE}, ${regions.MERSEYSIDE}`],
  [
    ["NHS Lancashire and South Cumbria Integrated Care Board", LIST_OF_BOARDS],
    `${regions.LANCASHIRE}, Westmorland and Furness`,
  ],
  [
    ["NHS North East and North Cumbria Integrated Care Board", LIST_OF_BOARDS],
    `${regions.TYNE_AND_WEAR}, ${regions.TEESSIDE}, Northumberland, County Durham,
    Darlington, Cumberland`,
  ],
  [["NHS West Yorkshire Integrated Care Board", LIST_OF_BOARDS], regions.WEST_YORKSHIRE],
  [["NHS South Yorkshire Integrated Care Board", LIST_OF_BOARDS], regions.SOUTH_YORKSHIRE],
  [
    ["NHS Humber and North Yorkshire Integrated Care Board", LIST_OF_BOARDS],
    `${regions.NORTH_YORKSHIRE}, ${regions.EAST_YORKSHIRE}, ${regions.NORTH_LINCOLNSHIRE}`,
  ],
  [["NHS Birmingham and Solihull Integrated Care Board", LIST_OF_BOARDS], "Birmingham, Solihull"],
  [["NHS Black Country Integrated Care Board", LIST_OF_BOARDS], "Dudley, Sandwell, Walsall, Wolverhampton"],
  [["NHS Coventry and Warwickshire Integrated Care Board", LIST_OF_BOARDS], "Coventry, Warwickshire"],
  [["NHS Herefordshire and Worcestershire Integrated Care Board", LIST_OF_BOARDS], "Herefordshire, Worcestershire"],
  [["NHS Shropshire, Telford and Wrekin Integrated Care Board", LIST_OF_BOARDS], "Shropshire, Telford and Wrekin"],
  [["NHS Staffordshire and Stoke-on-Trent Integrated Care Board", LIST_OF_BOARDS], "Staffordshire, Stoke-on-Trent"],
  [["NHS Derby and Derbyshire Integrated Care Board", LIST_OF_BOARDS], "Derby, Derbyshire"],
  [["NHS Nottingham and Nottinghamshire Integrated Care Board", LIST_OF_BOARDS], "Nottingham, Nottinghamshire"],
  [
    ["NHS Leicester, Leicestershire and Rutland Integrated Care Board", LIST_OF_BOARDS],
    "Leicester, Leicestershire, Rutland",
  ],
  [["NHS Lincolnshire Integrated Care Board", LIST_OF_BOARDS], "Lincolnshire"],
  [["NHS Northamptonshire Integrated Care Board", LIST_OF_BOARDS], regions.NORTHAMPTONSHIRE],
  [
    ["NHS Central East Integrated Care Board", LIST_OF_BOARDS],
    `${regions.BEDFORDSHIRE}, Milton Keynes, Cambridgeshire, Peterborough, Hertfordshire`,
  ],
  [["NHS Norfolk and Suffolk Integrated Care Board", LIST_OF_BOARDS], "Norfolk, Suffolk"],
  [["NHS Essex Integrated Care Board", LIST_OF_BOARDS], regions.ESSEX],
  [["NHS Thames Valley Integrated Care Board", LIST_OF_BOARDS], `${regions.BERKSHIRE}, Buckinghamshire, Oxfordshire`],
  [["NHS Surrey and Sussex Integrated Care Board", LIST_OF_BOARDS], `${regions.SUSSEX}, Surrey`],
  [["NHS Kent and Medway Integrated Care Board", LIST_OF_BOARDS], "Kent, Medway"],
  [["NHS Hampshire and Isle of Wight Integrated Care Board", LIST_OF_BOARDS], regions.HAMPSHIRE],
  [["NHS Dorset Integrated Care Board", LIST_OF_BOARDS], regions.DORSET],
  [["NHS Devon Integrated Care Board", LIST_OF_BOARDS], regions.DEVON],
  [["NHS Cornwall and the Isles of Scilly Integrated Care Board", LIST_OF_BOARDS], "Cornwall, Isles of Scilly"],
  [["NHS Somerset Integrated Care Board", LIST_OF_BOARDS], "Somerset"],
  [["NHS Gloucestershire Integrated Care Board", LIST_OF_BOARDS], "Gloucestershire"],
  [
    ["NHS Bristol, North Somerset and South Gloucestershire Integrated Care Board", LIST_OF_BOARDS],
    "Bristol, North Somerset, South Gloucestershire",
  ],
  [
    ["NHS Bath and North East Somerset, Swindon and Wiltshire Integrated Care Board", LIST_OF_BOARDS],
    "Bath and North East Somerset, Swindon, Wiltshire",
  ],
  [
    ["NHS West and North London Integrated Care Board", LIST_OF_BOARDS],
    `Barnet, Brent, Camden, Ealing, Enfield, Hammersmith and Fulham, Haringey, Harrow,
    Hillingdon, Hounslow, Islington, Kensington and Chelsea, Westminster`,
  ],
  [
    ["NHS North East London Integrated Care Board", LIST_OF_BOARDS],
    `Barking and Dagenham, City of London, Hackney, Havering, Newham, Redbridge,
    Tower Hamlets, Waltham Forest`,
  ],
  [
    ["NHS South East London Integrated Care Board", LIST_OF_BOARDS],
    "Bexley, Bromley, Greenwich, Lambeth, Lewisham, Southwark",
  ],
  [
    ["NHS South West London Integrated Care Board", LIST_OF_BOARDS],
    "Croydon, Kingston upon Thames, Merton, Richmond upon Thames, Sutton, Wandsworth",
  ],
];

/** The health boards of Wales and Scotland, and Northern Ireland's trusts. */
export const HEALTH_BOARDS: AreaTable = [
  [["Aneurin Bevan University Health Board", "abuhb.nhs.wales"], regions.GWENT],
  [["Betsi Cadwaladr University Health Board", "bcuhb.nhs.wales"], regions.NORTH_WALES],
  [["Cardiff and Vale University Health Board", "cavuhb.nhs.wales"], "Cardiff, Vale of Glamorgan"],
  [["Cwm Taf Morgannwg University Health Board", "ctmuhb.nhs.wales"], "Bridgend, Merthyr Tydfil, Rhondda Cynon Taf"],
  [["Hywel Dda University Health Board", "hduhb.nhs.wales"], "Carmarthenshire, Ceredigion, Pembrokeshire"],
  [["Powys Teaching Health Board", "pthb.nhs.wales"], "Powys"],
  [["Swansea Bay University Health Board", "sbuhb.nhs.wales"], "Swansea, Neath Port Talbot"],
  [["NHS Ayrshire and Arran", "www.nhsaaa.net"], "East Ayrshire, North Ayrshire, South Ayrshire"],
  [["NHS Borders", "www.nhsborders.scot.nhs.uk"], "Scottish Borders"],
  [["NHS Dumfries and Galloway", "www.nhsdg.co.uk"], "Dumfries and Galloway"],
  [["NHS Fife", "www.nhsfife.org"], "Fife"],
  [["NHS Forth Valley", "nhsforthvalley.com"], "Clackmannanshire, Falkirk, Stirling"],
  [["NHS Grampian", "www.nhsgrampian.org"], "Aberdeen City, Aberdeenshire, Moray"],
  [
    ["NHS Greater Glasgow and Clyde", "www.nhsggc.scot"],
    `Glasgow City, East Dunbartonshire, West Dunbartonshire, East Renfrewshire,
    Renfrewshire, Inverclyde`,
  ],
  [["NHS Highland", "www.nhshighland.scot.nhs.uk"], "Highland, Argyll and Bute"],
  [["NHS Lanarkshire", "www.nhslanarkshire.scot.nhs.uk"], "North Lanarkshire, South Lanarkshire"],
  [["NHS Lothian", "www.nhslothian.scot"], "Edinburgh, East Lothian, Midlothian, West Lothian"],
  [["NHS Orkney", "www.ohb.scot.nhs.uk"], "Orkney Islands"],
  [["NHS Shetland", "www.nhsshetland.scot"], "Shetland Islands"],
  [["NHS Tayside", "www.nhstayside.scot.nhs.uk"], "Angus, Dundee City, Perth and Kinross"],
  [["NHS Western Isles", "www.wihb.scot.nhs.uk"], "Eilean Siar"],
  [["Belfast Health and Social Care Trust", "belfasttrust.hscni.net"], "Belfast"],
  [
    ["Northern Health and Social Care Trust", "www.northerntrust.hscni.net"],
    `Antrim and Newtownabbey, Causeway Coast and Glens, Mid and East Antrim, Cookstown,
    Magherafelt, Maghera`,
  ],
  [
    ["South Eastern Health and Social Care Trust", "setrust.hscni.net"],
    "Ards and North Down, Lisburn and Castlereagh, Downpatrick, Ballynahinch",
  ],
  [
    ["Southern Health and Social Care Trust", "southerntrust.hscni.net"],
    `Armagh City Banbridge and Craigavon, Newry, Warrenpoint, Kilkeel, Dungannon,
    Coalisland`,
  ],
  [
    ["Western Health and Social Care Trust", "westerntrust.hscni.net"],
    "Derry City and Strabane, Fermanagh and Omagh, Limavady",
  ],
];
