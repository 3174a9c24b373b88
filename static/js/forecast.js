// Fetches the GM's forecast after the page has come, so that it never delays an action.
(() => {
  let asked;
  let fetching = null;

  async function foresee() {
    const place = document.getElementById("forecast");
    if (place?.dataset.from === asked) return;
    fetching?.abort();
    asked = place?.dataset.from;
    if (!place) return;
    const { signal } = (fetching = new AbortController());
    place.classList.add("stale");
    // Quick presses need only the last forecast.
    await new Promise((resume) => setTimeout(resume, 250));
    try {
      const response = await fetch(asked, { headers: { "HX-Request": "true" }, cache: "no-store", signal });
      const text = await response.text();
      if (!response.ok) throw new Error(response.statusText);
      const open = place.querySelector("details")?.open ?? false;
      place.innerHTML = text;
      place.querySelector("details").open = open;
      place.classList.remove("stale");
    } catch {
      // Unless a newer forecast has overtaken it, the page was cut off, and asks again once it is back.
      if (!signal.aborted) asked = null;
    }
  }

  document.addEventListener("htmx:after:swap", foresee);
  foresee();
})();
