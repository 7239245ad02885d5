import type { KeyboardEvent } from "react";

/** Safari reports the Enter that ends an IME composition after it has ended, with the key code 229. */
export const isSendKey = ({ key, shiftKey, nativeEvent, keyCode }: KeyboardEvent) =>
  key === "Enter" && !shiftKey && !nativeEvent.isComposing && keyCode !== 229;
