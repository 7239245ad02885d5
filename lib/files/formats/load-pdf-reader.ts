/** unpdf, with the two things that its PDF.js expects on the way to a page's text and that Node 20 lacks. */
export async function loadPdfReader() {
  if (!("Iterator" in globalThis)) {
    const prototype: unknown = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
    Object.assign(globalThis, { Iterator: { prototype } });
  }
  if (!Object.hasOwn(ArrayBuffer.prototype, "transferToFixedLength")) {
    ArrayBuffer.prototype.transferToFixedLength = function (this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    };
  }
  const { getDocumentProxy, getResolvedPDFJS } = await import("unpdf");
  // Loaded now, so that a failure to load is not blamed on the file.
  await getResolvedPDFJS();
  return getDocumentProxy;
}
