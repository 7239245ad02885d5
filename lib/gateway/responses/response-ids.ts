import { randomUUID } from "node:crypto";

export const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`;

/** An item's id holds its response's, so a reference to it needs no table of items. */
export const itemId = (prefix: string, responseId: string, index: number) =>
  `${responseId.replace("resp", prefix)}_${index}`;

export const responseIdOf = (item: string) => `resp_${item.split("_")[1]}`;
