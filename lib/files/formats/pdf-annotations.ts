import type { Piece } from "./pdf-layout";

/** The parts of PDF.js's annotations that hold what a person wrote. */
export interface Annotation {
  subtype: string;
  rect: [number, number, number, number];
  hidden?: boolean;
  contentsObj?: { str: string };
  titleObj?: { str: string };
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  radioButton?: boolean;
  pushButton?: boolean;
  password?: boolean;
  exportValue?: string;
  buttonValue?: string;
}

const FIELD_TEXT_SIZE = 12;

function valueOf({ fieldValue, checkBox, radioButton, exportValue, buttonValue, options }: Annotation): string {
  if (checkBox || radioButton) return fieldValue !== "Off" && fieldValue === (exportValue ?? buttonValue) ? "☒" : "☐";
  const values = [fieldValue ?? []].flat();
  return values
    .map((value) => options?.find((option) => option.exportValue === value)?.displayValue ?? value)
    .join(", ");
}

/** What was filled in, each value at the place of its box. */
export const formValues = (annotations: Annotation[]): Piece[] =>
  annotations
    .filter(({ subtype, hidden, pushButton, password }) => subtype === "Widget" && !hidden && !pushButton && !password)
    .flatMap((widget) => {
      const [left, bottom, right, top] = widget.rect;
      const text = valueOf(widget).replace(/\s+/g, " ").trim();
      const y = Math.max((bottom + top) / 2 - FIELD_TEXT_SIZE / 3, top - 1.5 * FIELD_TEXT_SIZE);
      const field = widget.alternativeText || widget.fieldName || "Field";
      // With no width, a value is always set apart from whatever follows it.
      return text ? { text, x: Math.min(left + 2, right), y, width: 0, size: FIELD_TEXT_SIZE, angle: 0, field } : [];
    });

export const comments = (annotations: Annotation[]): string[] =>
  annotations
    .filter(({ subtype, contentsObj }) => !["Widget", "Popup", "Link"].includes(subtype) && contentsObj?.str.trim())
    .map(
      ({ titleObj, contentsObj }) =>
        `[Comment${titleObj?.str ? ` by ${titleObj.str}` : ""}: ${contentsObj?.str.replace(/\s+/g, " ").trim()}]`,
    );
