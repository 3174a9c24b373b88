// A page that waits for something, such as to be let in, loads again once the server answers otherwise.
(() => {
  const waiting = document.getElementById("waiting");
  if (!waiting) return;

  async function ask() {
    const response = document.hidden ? null : await fetch(location.href, { signal: AbortSignal.timeout(5000) }).catch(() => null);
    const answered = response?.headers.has("Chamberlain-Version") && response.status !== 429;
    if (answered && response.status !== Number(waiting.dataset.status)) location.reload();
    else setTimeout(ask, 1000);
  }
  setTimeout(ask, 1000);
})();
