import path from "node:path/posix";
import { DomUtils, ElementType, parseDocument } from "htmlparser2";
import type { Zip } from "./zip";

export type Element = ReturnType<typeof DomUtils.findAll>[number];
export type Parent = Element | ReturnType<typeof parseDocument>;
export type Node = Parent["children"][number];

export const parseXml = (xml: string) => parseDocument(xml, { xmlMode: true });
export const readXml = async (zip: Zip, part = "") => parseXml(await zip.text(part));

/** A file may give a namespace any prefix, so names are compared without one. */
const local = (name: string) => name.slice(name.indexOf(":") + 1);
export const nameOf = (element: Element) => local(element.name);
export const isElement = (node: Node): node is Element => node.type === ElementType.Tag;

export const childrenOf = (parent: Parent | undefined, name?: string) =>
  (parent?.children ?? []).filter(isElement).filter((child) => !name || nameOf(child) === name);
export const childOf = (parent: Parent | undefined, ...names: string[]) =>
  names.reduce((found, name) => childrenOf(found, name)[0], parent) as Element | undefined;
export const findAll = (parent: Parent | undefined, name: string) =>
  DomUtils.findAll((element) => nameOf(element) === name, parent?.children ?? []);
export const attributeOf = (element: Element | undefined, name: string) =>
  Object.entries(element?.attribs ?? {}).findLast(([key]) => local(key) === name)?.[1];

/** The parts that an Office Open XML part refers to. `type` is the last word of the relationship's own. */
export async function linksOf(zip: Zip, part: string) {
  const folder = path.dirname(part);
  const rels = await readXml(zip, path.join(folder, "_rels", `${path.basename(part)}.rels`));
  return findAll(rels, "Relationship").map(({ attribs: { Id: id, Type = "", Target = "" } }) => ({
    id,
    type: path.basename(Type),
    part: path.resolve("/", folder, Target).slice(1),
  }));
}
