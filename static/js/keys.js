// Keys press the form that names them in data-key. Presses made while a request is out wait their
// turn, and each is applied to the page that the last one brought.
(() => {
  const aliases = { ArrowUp: "w", ArrowDown: "s", ArrowLeft: "q", ArrowRight: "e" };
  const playKey = /^(.|Enter|Escape|Backspace|Arrow.+)$/;
  const queue = [];
  let busy = false;

  const buttonOf = (form) => form?.querySelector("button");

  function neighbour(by) {
    const cards = [...document.querySelectorAll("#enemies .card")];
    const at = cards.findIndex((card) => card.querySelector("[aria-current=true]"));
    return cards.length > 1 ? cards.at((at + by) % cards.length) : undefined;
  }

  function formFor(key) {
    if (key === "Enter") return document.querySelector("#screen button.primary")?.form;
    if (key === "[" || key === "]") return neighbour(key === "]" ? 1 : -1);
    if (key in aliases) return document.querySelector(`.pad [data-key=${aliases[key]}]`);
    const forms = [...document.querySelectorAll("form[data-key]")].filter((form) => form.dataset.key === key);
    return forms.find((form) => !buttonOf(form).disabled) ?? forms[0];
  }

  // A key plays nothing that a panel hides, though it may open another menu.
  function covered(form) {
    const stage = form.closest("#stage");
    if (!stage || form.dataset.action === "look") return false;
    const { left, top, width, height } = stage.getBoundingClientRect();
    // An upright screen drops the stage to make room for what is beside the map.
    if (!height) return true;
    return document.elementsFromPoint(left + width / 2, top + height / 2).some((over) => over.matches(".panel, .over-map, .beside-map"));
  }

  function drain() {
    while (!busy && queue.length) {
      const key = queue.shift();
      const form = formFor(key);
      // Keys that were pressed as a box took the focus were meant as words.
      if (!form || covered(form) || (key !== "Escape" && document.activeElement === carriedFocus && carriedFocus.matches("input"))) continue;
      if (buttonOf(form).disabled) {
        document.getElementById("notice").textContent = form.querySelector("small")?.textContent ?? "";
      } else if (form.reportValidity()) {
        busy = true;
        form.requestSubmit();
      }
    }
  }

  document.addEventListener("keydown", (event) => {
    if (!document.getElementById("screen") || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const typing = event.target.closest("input, textarea, select");
    // Enter on the gold button goes through the queue, as it does when nothing has focus.
    const onGold = key === "Enter" && event.target === buttonOf(formFor(key));
    const spoken = key === " " && event.target === carriedFocus && formFor(key);
    const activates = (key === "Enter" || key === " ") && !onGold && !spoken && event.target.closest("button, a, summary");
    if ((typing && key !== "Escape") || activates) return;
    // Closing a menu would lose what has been typed in it, so the first Escape only leaves the box.
    if (typing?.matches("textarea, input[dir]") && typing.value !== typing.defaultValue) return typing.blur();
    const list = document.getElementById("keys");
    if (key === "?") list.togglePopover();
    if (key === "?" || list.matches(":popover-open")) return;
    // While a press is waiting or out, the page that this one is meant for has not come yet.
    const early = busy || queue.length > 0;
    if (!(early ? playKey.test(key) : formFor(key))) return;
    event.preventDefault();
    if (!event.repeat || !early) queue.push(key);
    drain();
  });

  // The live stream is a request too, but no key waits for it.
  const isAction = (event) => event.detail.ctx.request.method === "POST";
  document.addEventListener("htmx:before:request", (event) => (busy ||= isAction(event)));
  document.addEventListener("htmx:finally:request", (event) => {
    if (!isAction(event)) return;
    busy = false;
    setTimeout(drain);
  });
})();
