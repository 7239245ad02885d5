import "@testing-library/jest-dom/vitest";
import { cleanup, configure } from "@testing-library/react";
import { afterEach, beforeEach, vi } from "vitest";
import { discardTexts } from "@/lib/client/saving/open-texts";
import { toasts } from "@/lib/client/toasts";
import "./english-text";

// Code that is loaded on demand is compiled on demand too, which is slow on a busy machine.
configure({ asyncUtilTimeout: 20_000 });

// jsdom has no layout, so it lacks these.
class IdleObserver {
  observe() {}
  unobserve() {}
  disconnect() {}
}
Object.assign(globalThis, {
  ResizeObserver: IdleObserver,
  IntersectionObserver: IdleObserver,
  matchMedia: () => ({ matches: false, addEventListener() {}, removeEventListener() {} }),
  // Node's own would carry news from one test file to another.
  BroadcastChannel: class {
    postMessage() {}
    close() {}
  },
});
Element.prototype.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};

beforeEach(() => void Object.assign(document.documentElement.dataset, { account: "local", auth: "accounts" }));

afterEach(() => {
  cleanup();
  discardTexts();
  vi.unstubAllGlobals();
  localStorage.clear();
  toasts.set([]);
  history.replaceState(null, "", "/");
});
