// The menu opens without this script, which only closes it when the reader has moved on.
const menu = document.querySelector(".book-menu");
if (menu instanceof HTMLDetailsElement) {
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
