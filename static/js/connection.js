// The one owner of "am I live, is a press in flight, did it happen".
//
// The stream says only that something has changed, and the page then fetches itself; with no stream,
// it fetches itself every second. It never does so across one of its own presses, whose answer is
// newer. A press that gets no answer is in doubt until the server has said what became of it.
//
// It sends the document "press:end" when a press is settled, and "page:changing" before a
// change that no press of this page's has brought.
const connection = (() => {
  const live = document.getElementById("live");
  if (!live) return null;
  const second = 1000;
  const lull = 1.5 * second; // the stream beats every second, so after this it is not relied on
  const silence = 5 * second; // and after this it is given up
  const patience = 10 * second;

  let tab = live.dataset.tab;
  let stream = null; // {stop, heard, open}
  let press = null; // {form, label, once, timer, slow, lost}
  let fetches = []; // {stop, began}, oldest first
  let stirs = 0; // times that the page may have fallen behind
  let caught = 0; // how many of those it has caught up with
  let digest = "";

  const byID = (id) => document.getElementById(id);
  const ours = (response) => response?.headers.has("Chamberlain-Version");
  const hearing = () => stream?.open && Date.now() - stream.heard < lull;
  const headers = () => ({
    "Chamberlain-Tab": tab,
    // The answer leaves out the journal lines, pictures and parts that the page has already.
    "Chamberlain-Kept": [...document.querySelectorAll("#screen :is(.line, .picture)")].map(({ id }) => id).join(" "),
  });

  function tell(text, good = false) {
    byID("notice").textContent = text;
    byID("notice").classList.toggle("good", good);
  }

  function showCutOff(cutOff) {
    const banner = byID("cut-off");
    const text = `Cut off from the server. ${press?.lost ? `Finding out whether “${press.label}” was done…` : "Trying again…"}`;
    if (banner.textContent !== text) banner.textContent = text;
    banner.hidden = !cutOff;
  }

  function showBusy(busy) {
    byID("busy").hidden = !busy;
    if (busy) byID("screen").setAttribute("aria-busy", true);
    else byID("screen").removeAttribute("aria-busy");
  }

  async function listen() {
    const own = (stream = { stop: new AbortController(), heard: Date.now(), open: false });
    try {
      const request = { headers: { "Chamberlain-Tab": tab }, cache: "no-store", signal: own.stop.signal };
      const response = await fetch(live.getAttribute("hx-sse:connect"), request);
      if (!ours(response) || response.status !== 200) return;
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = "", read; !(read = await reader.read()).done; ) {
        Object.assign(own, { heard: Date.now(), open: true });
        const lines = (rest + read.value).split("\n");
        rest = lines.pop();
        if (lines.some((line) => line.startsWith("event:"))) stir();
      }
    } catch {
      // The next tick finds that there is no stream.
    } finally {
      if (stream === own) hangUp();
    }
  }

  function hangUp() {
    stream?.stop.abort();
    stream = null;
  }

  function stir() {
    stirs++;
    if (!fetches.length) catchUp();
  }

  function stopFetching() {
    for (const { stop } of fetches.splice(0)) stop.abort();
  }

  function ask(signal) {
    const request = { headers: { "HX-Request": "true", ...headers() }, cache: "no-store", signal };
    if (press) return fetch(`${live.dataset.page}/withdraw`, { ...request, method: "POST", body: new URLSearchParams({ _once: press.once }) });
    if (!hearing()) request.headers["Chamberlain-Digest"] = digest || "none";
    return fetch(live.dataset.page, request);
  }

  async function catchUp() {
    if (press && !press.lost) return;
    const [own, asOf] = [{ stop: new AbortController(), began: Date.now() }, stirs];
    fetches.push(own);
    const response = await ask(own.stop.signal).catch(() => null);
    const text = await response?.text().catch(() => null);
    if (!fetches.includes(own)) return;
    fetches = fetches.filter((other) => other !== own);
    if (ours(response) && [403, 404].includes(response.status)) return location.reload();
    if (!ours(response) || !response.ok || text === null) return showCutOff(true);
    if (!press && response.headers.get("Chamberlain-Version") !== live.dataset.version) return location.reload();

    stopFetching();
    caught = asOf;
    const settling = press;
    if (response.status !== 204) {
      digest = response.headers.get("Chamberlain-Digest") ?? "";
      await draw(text);
    }
    if (settling && press === settling) {
      const done = response.headers.get("Chamberlain-Done") === "true";
      const fate = done ? "was done, though its answer was lost." : "was not done. Press it again if you still mean to.";
      tell(`“${press.label}” ${fate}`, done);
      end(done);
    }
    showCutOff(false);
    if (caught < stirs && !fetches.length) catchUp();
  }

  // Another seat's action should not close what this one has open, or wipe a message that it is reading.
  async function draw(text) {
    const [target, { textContent, classList }] = [byID("screen"), byID("notice")];
    const [good, opened] = [classList.contains("good"), target.querySelectorAll("details[open]")];
    document.dispatchEvent(new Event("page:changing"));
    await htmx.swap({ text, target, sourceElement: target, swap: "outerMorph" });
    tell(textContent, good);
    for (const details of opened) details.open = true;
  }

  function tick() {
    // A hidden page gives its connection up, and iOS would drop it without a word.
    if (document.hidden || (stream && Date.now() - stream.heard > silence)) hangUp();
    if (document.hidden) return;
    if (!hearing()) stirs++;
    if (!stream && byID("cut-off").hidden) listen();
    if (caught === stirs) return;
    // The oldest fetch may only be slow, so it is left to run. The newest makes way for a fresh one,
    // which gets through as soon as a silent network is back.
    const waited = fetches.length ? Date.now() - fetches[0].began : 0;
    if (waited > 2.5 * second) showCutOff(true);
    if (waited > patience) fetches.shift().stop.abort();
    if (fetches.length > 1) fetches.pop().stop.abort();
    if (!fetches.length || waited > second / 2) catchUp();
  }

  function end(done) {
    const { form } = press;
    press = null;
    document.dispatchEvent(new CustomEvent("press:end", { detail: { form, done } }));
  }

  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    const { sourceElement: form, request } = ctx;
    Object.assign(request.headers, headers());
    stopFetching();
    digest = "";
    const label = form.querySelector("button .label, button strong, button:not(:has(*))")?.textContent;
    const timer = setTimeout(() => showBusy((press.slow = true)), second);
    press = { form, label, once: request.body.get("_once"), timer };
  });
  // A proxy's error page must not take the screen's place.
  document.addEventListener("htmx:before:response", (event) => ours(event.detail.ctx.response) || event.preventDefault());
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    clearTimeout(press.timer);
    showBusy(false);
    if (ctx.status === "swapped") {
      showCutOff(false);
      end(ctx.response.status === 200 && !byID("notice").textContent);
      if (ctx.response.status >= 500 || caught < stirs) stir();
      return;
    }
    // Should the request arrive after all, this page must hear of it as of anyone else's.
    tab = `${live.dataset.tab}.${++stirs}`;
    hangUp();
    if (press.once) press.lost = true;
    else end(false);
    showCutOff(true);
    catchUp();
  });

  document.addEventListener("visibilitychange", tick);
  addEventListener("online", tick);
  setInterval(tick, second);
  if (!document.hidden) listen();

  return {
    pressing: () => press !== null,
    cutOff: () => !byID("cut-off").hidden,
    stalled: () => Boolean(press?.slow || press?.lost),
    // Says why a press is not being taken. A lost one has its banner already.
    explain: () => press.lost || showBusy(true),
    tell,
  };
})();
