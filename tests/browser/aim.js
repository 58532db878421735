// Brings a control into view, and says whether a press on it now could be taken for a bounce.
// The answer is null for a control that has just left the page.
(control) => {
  const CLEAR_OF_A_BOUNCE_PX = 40;
  if (!control.isConnected) return null;
  // Where a press really landed, whoever made it.
  window.notePress ??= ({ clientX: x, clientY: y, isTrusted, target }) => {
    if (isTrusted && target.closest("button, a[href], summary")) window.lastPress = { x, y };
  };
  addEventListener("click", window.notePress, { capture: true });

  const middle = () => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const isOnTop = () => control.contains(document.elementFromPoint(...middle()));
  const { top, bottom } = control.getBoundingClientRect();
  if (!isOnTop() || top < 0 || bottom > innerHeight) {
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (!isOnTop()) control.scrollIntoView({ block: "center", behavior: "instant" });
  }
  // Playwright scrolls a covered control about, so there is no telling where its press will land.
  if (!isOnTop() || !window.lastPress) return true;
  const [x, y] = middle();
  return Math.hypot(x - window.lastPress.x, y - window.lastPress.y) < CLEAR_OF_A_BOUNCE_PX;
};
