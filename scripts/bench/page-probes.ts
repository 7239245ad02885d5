// These run in the page, so that the time is the page's own and has no round trip to the driver in it.

/** A function of a text and a selector. It gives the time of the first frame in which the last match holds the text. */
export const WHEN_SHOWN = `(text, selector) => new Promise((resolve) => {
  const look = () => {
    const all = document.querySelectorAll(selector);
    if (all[all.length - 1]?.textContent.includes(text)) resolve(performance.now());
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})`;
