/** A civic result's notice. The page knows it, since it offers the download in its place. */
export const NO_ROSTERS = "To see who holds these offices and how to reach them, download the rosters.";
