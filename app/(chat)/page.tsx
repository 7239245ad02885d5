/** The layout draws the screen, so that it lasts from one address to the next. */
export default function Page() {
  return null;
}
