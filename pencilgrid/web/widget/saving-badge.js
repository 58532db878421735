// How a save that began on another page is going, in a corner of this one.
import { saver } from "./saver.js";

const LINGER_MS = 6000;
/** @type {Record<string, string>} */
const WORDS = {
  saving: "Saving for offline",
  waiting: "Saving for offline waits for the connection",
  failed: "Saving for offline has stopped. Try again from the home page",
  full: "There is no room to save for offline",
  ready: "Ready offline",
};

const [badge, words, percent] = ["p", "span", "span"].map((name) => document.createElement(name));
badge.className = "pg-saving-badge";
// Only the words are announced, since the figure changes twice a second.
words.setAttribute("role", "status");
badge.append(words, percent);
let timer = 0;

function show() {
  const { state, saved } = saver.standing;
  const isUnderWay = state === "saving" || state === "waiting";
  if (saver.wasAskedHere || !WORDS[state]) return badge.remove();
  if (isUnderWay && !badge.isConnected)
    (document.querySelector("main") ?? document.body).append(badge);
  if (words.textContent !== WORDS[state]) words.textContent = WORDS[state];
  percent.textContent = isUnderWay ? `: ${Math.floor(saved * 100)}%` : ".";
  clearTimeout(timer);
  if (!isUnderWay) timer = window.setTimeout(() => badge.remove(), LINGER_MS);
}

saver.addEventListener("change", show);
