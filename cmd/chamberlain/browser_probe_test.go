package main

// probeScript runs before each page's own scripts. It finds things and waits for them; the clicks,
// taps and keys themselves are the browser's own input events.
const probeScript = `window.probe = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const visible = (selector) => all(selector).filter((element) => element.checkVisibility());
  const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
  const labelOf = (element) => element.ariaLabel ?? words(element.querySelector(".label, strong") ?? element);
  const tick = () => new Promise((resolve) => setTimeout(resolve));

  let clicks = 0, awaited = 0, posts = 0, gate, openGate;
  const count = (by) => (event) => event.detail.ctx.request.method === "POST" && (posts += by);
  addEventListener("click", () => clicks++, true);
  addEventListener("htmx:before:request", count(+1), true);
  addEventListener("htmx:finally:request", count(-1), true);
  const send = fetch;
  window.fetch = async (...request) => (await gate, send(...request));
  // However long a test takes over what it does meanwhile, a request that it holds is only a moment late.
  const later = setTimeout;
  window.setTimeout = (act, delay) => (gate && delay >= 1000 ? 0 : later(act, delay));

  // A form fits if it has each field named, and those that are hidden hold the values given.
  const formFor = (verb, fields) => visible("form[data-action='" + verb + "']").find((form) =>
    !form.querySelector("button").disabled && Object.entries(fields).every(([name, value]) => {
      const field = form.querySelector("[name='" + name + "']");
      return field && (field.type !== "hidden" || field.value === value);
    }));

  function found(element, what) {
    if (!element) throw new Error("the page has no " + what);
    return element;
  }

  // Scrolls as a person would have to, and gives a point at which nothing covers the element.
  function aim(element, pointOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })) {
    let top;
    for (const block of ["nearest", "center", "start"]) {
      element.scrollIntoView({ block });
      const { x, y } = pointOf(element.getClientRects()[0]); // a link may run over several lines
      top = document.elementFromPoint(x, y);
      if (element.contains(top)) return { x, y };
    }
    throw new Error(labelOf(element).slice(0, 40) + " is covered by " + top?.cloneNode().outerHTML);
  }

  // A mention is a link in a sentence, and as tall as its line, as other links are.
  const targets = "button:not(.mention), .button, input, select, textarea";
  const smallerThan = (least) => visible(targets).flatMap((element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) < least - 0.01
      ? [(element.name || labelOf(element)) + " is " + width + " × " + height] : [];
  });
` + reachScript + `

  const tileOf = (mark) => {
    const { e, f } = mark.transform.baseVal.getItem(0).matrix;
    return { x: Math.floor(e / 10), y: Math.floor(f / 10) };
  };

  return {
    // The page is at rest when two turns of its event loop start no request: a queued key takes one.
    async settle() {
      for (let quiet = 0; quiet < 2; await tick()) {
        const ready = document.readyState === "complete" &&
          !document.querySelector("[hx-post]:not([data-htmx-powered])");
        quiet = ready && clicks >= awaited && (posts === 0 || gate) ? quiet + 1 : 0;
      }
    },
    expectClick() { awaited = clicks + 1; },
    hold() { gate = new Promise((resolve) => (openGate = resolve)); },
    release() { gate = undefined; openGate(); },

    count: (selector) => visible(selector).length,
    text: (selector) =>
      visible(selector).map((element) => element.value && element.form ? element.value : element.innerText).join("\n"),
    offers: (verb, fields) => Boolean(formFor(verb, fields)),
    formSelector(verb, fields) {
      const form = found(formFor(verb, fields), "enabled form for " + verb + " " + JSON.stringify(fields));
      return form.id ? "#" + CSS.escape(form.id) : "form[data-action='" + verb + "']";
    },
    fieldType: (selector) => found(document.querySelector(selector), selector).type,
    choose(selector, value) {
      const select = document.querySelector(selector);
      const option = [...select.options].find((option) => option.value === value);
      found(option, "option " + value + " in " + selector).selected = true;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    },
    selectTyped: () => document.activeElement.select(),

    aimAt: (selector) => aim(found(visible(selector)[0], selector)),
    aimAtEach: (selector) => found(visible(selector).map((element) => aim(element)).length, selector),
    aimAtLabel: (label) =>
      aim(found(visible("button:enabled, summary, a").find((each) => labelOf(each) === label), "button " + label)),
    aimAtTile({ x, y }) {
      const map = found(visible("svg.map")[0], "map");
      return aim(map, () => new DOMPoint(10 * x + 5, 10 * y + 5).matrixTransform(map.getScreenCTM()));
    },
    markedTile: (title) =>
      tileOf(found(all("svg.map g > title").find((element) => words(element) === title), "mark " + title).parentNode),

    reachFaults,

    scrollTop: (selector) => document.querySelector(selector).scrollTop,
    step: () => Number(document.getElementById("screen").dataset.step),
    pageSize: () => ({ x: document.documentElement.scrollWidth, y: document.documentElement.scrollHeight }),
    smallerThan,
    describe: () => ["#notice", ".status", ".panel", "#stage", "main.document"].flatMap(visible)
      .map((element) => element.innerText)
      .concat(visible("#journal .line").slice(0, 6).map(words)).join("\n").replace(/\n+/g, " | "),
  };
})()`
