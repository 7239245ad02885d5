import { compileText } from "@/app/text/compile-text";
import { addText } from "@/lib/client/text/current-text";
import { PARTS } from "@/lib/client/text/screen-text";

// Importing this gives screen code the messages that a page would bring.
for (const part of [undefined, ...PARTS]) addText(await compileText("en", part));
