// Keeps the page current when another seat acts. The stream says only that something has changed;
// the page then fetches itself, but never across one of its own actions, whose answer is newer.
(() => {
  const live = document.getElementById("live");
  if (!live) return;
  const banner = document.getElementById("cut-off");
  let acting = false;
  let stale = false;
  let fetching = null;

  async function refresh() {
    stale = true;
    if (acting || fetching) return;
    stale = false;
    fetching = new AbortController();
    try {
      const response = await fetch(live.dataset.page, { headers: { "HX-Request": "true", ...keptHeader() }, signal: fetching.signal });
      const text = await response.text();
      if (response.status === 404) location.reload();
      if (response.ok) await swap(text);
      else setTimeout(refresh, 1000);
    } catch (error) {
      stale ||= error.name === "AbortError";
    }
    fetching = null;
    if (stale && !acting) refresh();
  }

  // Another seat's action should not close what this one has open, or wipe a message it is reading.
  async function swap(text) {
    const notice = document.getElementById("notice").textContent;
    const menuOpen = document.querySelector(".more[open]");
    const target = document.getElementById("screen");
    await htmx.swap({ text, target, sourceElement: target, swap: "outerMorph" });
    document.getElementById("notice").textContent = banner.hidden ? notice : "";
    if (menuOpen) menuOpen.open = true;
    banner.hidden = true;
  }

  const isAction = (event) => event.detail.ctx.sourceElement !== live;
  document.addEventListener("htmx:config:request", (event) => {
    event.detail.ctx.request.headers["Chamberlain-Tab"] = live.dataset.tab;
  });
  document.addEventListener("htmx:before:request", (event) => {
    if (!isAction(event)) return;
    acting = true;
    fetching?.abort();
  });
  document.addEventListener("htmx:finally:request", (event) => {
    if (!isAction(event)) return;
    acting = false;
    if (stale) refresh();
  });

  live.addEventListener("refresh", refresh);
  live.addEventListener("gone", () => location.reload());
  live.addEventListener("htmx:sse:error", (event) => {
    if (event.detail.status === 404) location.reload();
    banner.hidden = false;
  });
  // iOS drops a sleeping tab's stream without a word.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
})();
