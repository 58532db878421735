// Built without its address, the 404 page points at the top of the host.
// The site's real root is the nearest folder above that holds its icon.
const icon = document.querySelector("link[rel=icon]")?.getAttribute("href");
const folders = location.pathname.split("/").slice(1, -1);
for (; folders.length > 0; folders.pop()) {
  const root = `${location.origin}/${folders.join("/")}`;
  const response = await fetch(root + icon, { method: "HEAD" }).catch(() => null);
  if (response?.ok && response.headers.get("content-type")?.includes("svg")) {
    for (const link of document.querySelectorAll(
      "a[href^='/'], link[rel=stylesheet], link[rel=icon]",
    )) {
      link.setAttribute("href", root + link.getAttribute("href"));
    }
    break;
  }
}

export {};
