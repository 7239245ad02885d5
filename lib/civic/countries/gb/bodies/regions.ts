// Regions that several kinds of body share, each with the council areas in it.

export const GREATER_MANCHESTER = `Greater Manchester, Bolton, Bury, Manchester, Oldham, Rochdale, Salford, Stockport,
  Tameside, Trafford, Wigan`;
export const MERSEYSIDE = "Merseyside, Knowsley, Liverpool, Sefton, St Helens, Wirral";
export const CHESHIRE = "Cheshire, Cheshire East, Cheshire West and Chester, Warrington, Halton";
export const LANCASHIRE = "Lancashire, Blackburn with Darwen, Blackpool";
export const WEST_YORKSHIRE = "West Yorkshire, Bradford, Calderdale, Kirklees, Leeds, Wakefield";
export const SOUTH_YORKSHIRE = "South Yorkshire, Barnsley, Doncaster, Rotherham, Sheffield";
export const NORTH_YORKSHIRE = "North Yorkshire, York";
export const EAST_YORKSHIRE = "East Riding of Yorkshire, Kingston upon Hull";
export const NORTH_LINCOLNSHIRE = "North Lincolnshire, North East Lincolnshire";
export const TYNE_AND_WEAR = `Tyne and Wear, Gateshead, Newcastle upon Tyne, North Tyneside, South Tyneside,
  Sunderland`;
export const TEESSIDE = "Teesside, Hartlepool, Middlesbrough, Redcar and Cleveland, Stockton-on-Tees";
export const WEST_MIDLANDS = `West Midlands, Birmingham, Coventry, Dudley, Sandwell, Solihull, Walsall,
  Wolverhampton`;
export const BERKSHIRE = `Berkshire, Bracknell Forest, Reading, Slough, West Berkshire, Windsor and Maidenhead,
  Wokingham`;
export const SUSSEX = "Sussex, East Sussex, West Sussex, Brighton and Hove";
export const HAMPSHIRE = "Hampshire, Isle of Wight, Portsmouth, Southampton";
export const DEVON = "Devon, Plymouth, Torbay";
export const DORSET = "Dorset, Bournemouth Christchurch and Poole";
export const ESSEX = "Essex, Southend-on-Sea, Thurrock";
export const NORTHAMPTONSHIRE = "Northamptonshire, North Northamptonshire, West Northamptonshire";
export const BEDFORDSHIRE = "Bedfordshire, Bedford, Central Bedfordshire, Luton";
export const NORTH_WALES = "Anglesey, Conwy, Denbighshire, Flintshire, Gwynedd, Wrexham";
export const GWENT = "Blaenau Gwent, Caerphilly, Monmouthshire, Newport, Torfaen";
