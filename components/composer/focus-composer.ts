/** On a touch screen this would bring up the keyboard over the answer, so it does nothing there. */
export function focusComposer() {
  if (!matchMedia("(pointer: coarse)").matches) document.getElementById("composer")?.focus();
}
