// One rule for every control: a press acts once, on what it was aimed at.
//
// The server answers faster than a finger lifts, so a press can land on something that its maker has
// not seen. The echo of a press (a second tap on the same spot, a key that is held) therefore counts
// only on the same control, and only if that is marked as one that people repeat, as a step is. Nor
// does a press count on a control that someone else's action has only just put in another's place.
const press = (() => {
  const controls = "button, a, summary, input[type=radio], svg.map";
  const echoTime = 500; // the usual limit of a double click, in milliseconds
  const reactionTime = 250;
  const reach = 24; // pixels

  const repeats = (control) => Boolean(control?.closest("[data-repeats]"));
  const verbOf = (control) => control.form?.dataset.action;
  const timeOf = (event) => performance.timeOrigin + event.timeStamp;
  const now = () => performance.timeOrigin + performance.now();

  // What a control would do, in a form that is the same from one page to the next.
  function meaningOf(control) {
    const form = control.matches("form") ? control : control.form;
    if (!form) return control.getAttribute("href") ?? control.getAttribute("aria-label") ?? control.textContent;
    const settled = [...form.querySelectorAll("[type=hidden]:not([name^=_])")].map(({ name, value }) => `${name}=${value}`);
    return [form.getAttribute("action"), ...settled, control.value].join(" ");
  }

  // The last tap that counted: {x, y, until, verb, repeat, echoed}. It outlives the page, which it may have led from.
  let last = JSON.parse(sessionStorage.getItem("tap"));
  const echoes = (event) => last && timeOf(event) < last.until && Math.hypot(event.clientX - last.x, event.clientY - last.y) < reach;

  // Where the controls were before each of the page's latest changes that no press of its own brought.
  let changes = []; // {places, until}
  document.addEventListener("page:changing", () => {
    const places = [...document.querySelectorAll(`#screen :is(${controls}, input, select, textarea)`)].flatMap((control) => {
      const box = control.getBoundingClientRect();
      const showing = control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      return showing ? [{ box, meaning: meaningOf(control) }] : [];
    });
    changes = [...changes.slice(-3), { places, until: now() + reactionTime }];
  });

  function swappedIn(control, event) {
    const { clientX: x, clientY: y } = event;
    const another = ({ box, meaning }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom && meaning !== meaningOf(control);
    return changes.some(({ places, until }) => timeOf(event) < until && places.some(another));
  }

  const tooSoon = () => connection.tell("The page changed just then, so nothing was pressed.");

  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  // An echo does not even put the caret in a box, or open a list.
  addEventListener("mousedown", (event) => echoes(event) && event.preventDefault(), true);
  addEventListener("click", (event) => {
    const control = event.target.closest(controls);
    if (!control || event.detail === 0) return; // a key, which does not bounce
    if (echoes(event) && meaningOf(control) !== last.repeat) {
      // A run of taps must pause before it can do a new kind of thing, but may go on striking blows.
      if (verbOf(control) !== last.verb) {
        last.until = Math.max(last.until, timeOf(event) + echoTime);
        if (last.echoed && control.matches("#screen button")) connection.tell("That is a new button. Pause, then press it.");
        last.echoed = true;
      }
      return drop(event);
    }
    if (control.matches("#screen button") && swappedIn(control, event)) {
      tooSoon();
      return drop(event);
    }
    const repeat = repeats(control) && meaningOf(control);
    last = { x: event.clientX, y: event.clientY, until: timeOf(event) + echoTime, verb: verbOf(control), repeat };
    sessionStorage.setItem("tap", JSON.stringify(last));
    // What was tapped does not keep the focus, or Space and Enter would press it again.
    if (control.matches("#screen :is(button, summary)")) control.blur();
  }, true);

  // Presses made while one is out wait their turn, each for the page that the last one brings.
  const waiting = [];
  function drain() {
    while (!connection.pressing() && waiting.length) waiting.shift()();
  }

  // Once the page has stalled, more presses are impatience, and must not all go off later.
  // What is typed is kept even so, since half of a number is another number.
  function inTurn(act, typed = false) {
    if (connection.stalled() && !typed) return connection.explain();
    waiting.push(act);
    drain();
  }

  // A ruling is picked faster than a slow network answers, and must not be rolled without one of its picks.
  // Each waits its turn, for the button that then stands in its place.
  let lastPick;
  function pickInTurn({ id }) {
    if (id === lastPick) return connection.explain(); // impatience, which would switch a pick off again
    lastPick = id;
    inTurn(() => document.querySelector(`#${CSS.escape(id)}:has(button:enabled)`)?.requestSubmit(), true);
  }

  addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches("[hx-post]")) {
      // A proxy would answer with a page of its own, in the game's place.
      if (connection?.cutOff()) return drop(event);
      // This page stays until the next has come, however slowly, and its form must not be sent twice.
      if (last && form.method === "post") last.until = Math.max(last.until, now() + 6 * echoTime);
    } else if (connection.pressing()) {
      drop(event);
      if (form.closest(".picks")) return pickInTurn(form);
      const meaning = meaningOf(form);
      if (!repeats(form)) return connection.explain();
      inTurn(() => [...document.querySelectorAll("form:has(button:enabled)")].find((other) => meaningOf(other) === meaning)?.requestSubmit());
    } else if (!waiting.length) {
      lastPick = form.id;
    }
  }, true);

  // A browser sends a plain form again by itself if the connection breaks, and the server knows it by this.
  // It is made here so that a page that is come back to has a new one.
  addEventListener("pageshow", () => {
    for (const field of document.getElementsByName("_press")) field.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
  });

  document.addEventListener("press:end", ({ detail: { done } }) => {
    // A slow answer may come just as the finger is on its way down again.
    if (last && now() - last.until < 20 * echoTime) last.until = Math.max(last.until, now() + reactionTime);
    if (!done && waiting.length && document.querySelector(".workshop")) {
      const dropped = waiting.length > 1 ? `were the ${waiting.length} strokes` : "was the stroke";
      document.getElementById("notice").append(` Dropped with it ${dropped} that you made meanwhile.`);
    }
    if (!done) waiting.length = 0;
    setTimeout(drain);
  });

  return { inTurn, meaningOf, repeats, drop, tooSoon, echoTime, reactionTime, behind: () => connection.pressing() || waiting.length > 0 };
})();
