// What a swap needs beyond morphing.
(() => {
  // The server answers faster than a finger lifts, so the second tap of a double tap would land on
  // a fresh form. These actions are the ones that people do mean to repeat that fast.
  const repeatable = /^(look|undo|redo|forward|back|strafe-|turn-|spend-point)/;
  let last = { x: 0, y: 0, time: -Infinity };
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const form = event.target.closest("svg.map") ? document.querySelector("form.tap") : button?.form;
    if (!form || event.detail === 0) return;
    const again = event.timeStamp - last.time < 300 && Math.hypot(event.clientX - last.x, event.clientY - last.y) < 24;
    if (again) event.preventDefault();
    else if (!repeatable.test(form.dataset.action)) last = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    // A button that was tapped does not keep the focus, or Space and Enter would press it again.
    button?.blur();
  }, true);

  // A select that has been touched ignores its markup, so follow the server when its value changes.
  const shown = new WeakMap();
  function followServer() {
    for (const select of document.querySelectorAll("select[data-value]")) {
      if (shown.has(select) && shown.get(select) !== select.dataset.value) select.value = select.dataset.value;
      shown.set(select, select.dataset.value);
    }
  }
  followServer();

  // Reading back in the journal ends when the seat acts.
  document.addEventListener("htmx:after:request", (event) => {
    if (event.detail.ctx.request.method === "POST") document.getElementById("journal")?.scrollTo(0, 0);
  });
  document.addEventListener("htmx:after:swap", followServer);

  // What has been written in the journal leaves its box.
  document.addEventListener("htmx:after:request", (event) => {
    const { sourceElement: form, response } = event.detail.ctx;
    if (response?.status === 200 && /^(note|ask-oracle|answer|say)$/.test(form.dataset.action)) {
      form.querySelectorAll("textarea, input[dir]").forEach((box) => (box.value = ""));
    }
  });

  document.addEventListener("htmx:error", () => {
    const notice = document.getElementById("notice");
    if (notice) notice.textContent = "The server did not answer. Nothing is lost: try again once it is back.";
  });
  document.addEventListener("click", (event) => {
    if (event.target.id === "notice" && event.target.closest("#screen")) event.target.textContent = "";
  });
})();
