// Runs before the checks, whose tools `npm start` leaves out.
import { ensureInstalled } from "./setup/ensure-installed.mjs";

ensureInstalled();
