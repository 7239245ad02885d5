/**
 * The composer can be typed in before React has started. This notes an Enter from that time as `data-send`, in place
 * of a line break, and the composer sends the text as soon as it can.
 */
export const EARLY_ENTER_SCRIPT = `addEventListener("keydown", (event) => {
  const field = event.target;
  if (field.id !== "composer" || "ready" in field.dataset) return;
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  field.dataset.send = "";
});`;
