import { formatOf } from "./file-type";
import type { Outcome } from "./reading";

/** Each format's library is loaded only for a file of that format. */
const READERS = {
  pdf: async () => (await import("./formats/pdf")).loadPdf(),
  zip: async () => (await import("./formats/office")).readOffice,
  compound: async () => (await import("./formats/workbook")).readCompound,
  html: async () => (await import("./formats/html")).readHtml,
  text: async () => (await import("./formats/plain")).readPlain,
};

/** Reads in the calling thread, with no caps. */
export async function readDocument(name: string, data: Uint8Array): Promise<Outcome> {
  // Loaded first, so that a failure to load is not blamed on the file.
  const read = await READERS[formatOf(name, data)]();
  try {
    return await read(data);
  } catch (error) {
    return { failure: error instanceof Error && /password|encrypted/i.test(error.message) ? "encrypted" : "broken" };
  }
}
