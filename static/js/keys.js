// Keys press the form that names them in data-key, by the rule in press.js.
(() => {
  if (!document.querySelector(".screen")) return;
  const arrows = { ArrowUp: "w", ArrowDown: "s", ArrowLeft: "q", ArrowRight: "e" };
  const playKey = /^(.|Enter|Escape|Backspace|Arrow.+)$/;

  const buttonOf = (form) => form?.querySelector("button");

  function neighbour(by) {
    const cards = [...document.querySelectorAll("#enemies .card")];
    const at = cards.findIndex((card) => card.querySelector("[aria-current=true]"));
    return cards.length > 1 ? cards.at((at + by) % cards.length) : undefined;
  }

  function formFor(key) {
    if (key === "Enter") return focusKeeper.gold()?.form;
    if (key === "Escape" && !document.querySelector("form[data-key=Escape]")) return document.querySelector(".over-map [data-key='-']");
    if (key === "[" || key === "]") return neighbour(key === "]" ? 1 : -1);
    if (key in arrows) return document.querySelector(`.pad [data-key=${arrows[key]}]`);
    const forms = [...document.querySelectorAll("form[data-key]")].filter((form) => form.dataset.key === key);
    return forms.find((form) => !buttonOf(form).disabled) ?? forms[0];
  }

  // A key plays nothing that a panel hides, though it may open another menu.
  function covered(form) {
    const part = form.closest("#stage, #chart");
    if (!part || form.dataset.action === "look") return false;
    const { left, top, width, height } = part.getBoundingClientRect();
    // A small screen drops the stage to make room for a panel.
    if (!height) return true;
    return document.elementsFromPoint(left + width / 2, top + height / 2).some((over) => over.matches(".panel, .over-map, .beside-map"));
  }

  // verb is what the key was aimed at, if it cannot have been meant for whatever the next page brings.
  function play(key, verb) {
    if (keypad.type(key)) return;
    const form = formFor(key);
    if (!form || covered(form) || (verb && form.dataset.action !== verb)) return;
    // Keys that were pressed as a box took the focus were meant as words.
    if (key !== "Escape" && focusKeeper.carried()?.matches("input")) return;
    if (buttonOf(form).disabled) connection.tell(form.querySelector("small")?.textContent ?? "");
    else if (form.reportValidity()) form.requestSubmit();
  }

  // The last key, and the verbs that its page gave to the keys that could echo it. Someone who is
  // walking goes on for a step or two after a fight has started, where the same keys strike and cast.
  let last = { verbs: new Map(), until: 0 };
  function aim(key, event) {
    const echo = press.behind() || event.timeStamp < last.until;
    const verb = echo ? last.verbs.get(key) : undefined;
    const form = formFor(key);
    if (!verb) {
      const others = press.repeats(form) ? [...document.querySelectorAll("form[data-repeats][data-key]")] : [];
      last = { verbs: new Map(others.map(({ dataset }) => [dataset.key, dataset.action])), walking: press.repeats(form) };
      if (!press.behind()) last.verbs.set(key, form?.dataset.action);
    }
    last.until = last.walking ? event.timeStamp + press.echoTime : 0;
    return verb;
  }

  // The verbs that the keys had before each of the page's latest changes that no press of its own brought.
  let changes = []; // {verbs, until}
  document.addEventListener("page:changing", () => {
    const keys = ["Enter", ...Object.keys(arrows), ...[...document.querySelectorAll("form[data-key]")].map(({ dataset }) => dataset.key)];
    const verbs = new Map(keys.map((key) => [key, formFor(key)?.dataset.action]));
    changes = [...changes.slice(-3), { verbs, until: performance.now() + press.reactionTime }];
  });

  // What the keys did before this page's own last press is no guide to what was meant by the next.
  document.addEventListener("press:end", () => (changes = []));

  const rebound = (key, event) =>
    changes.some(({ verbs, until }) => event.timeStamp < until && verbs.get(key) && verbs.get(key) !== formFor(key)?.dataset.action);

  // A control that the user has tabbed to takes Enter and Space itself. The gold button leaves Enter to
  // the queue, and one that the page has focused leaves Space to the form that shows it as its key.
  function takenByFocus(key, { target }) {
    if (!target.closest("button, a, summary")) return false;
    const carried = target === focusKeeper.carried();
    return (key === "Enter" && !carried && target !== focusKeeper.gold()) || (key === " " && !(carried && formFor(key)));
  }

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const typing = event.target.closest("input, textarea, select");
    if ((typing && key !== "Escape") || takenByFocus(key, event)) {
      // The browser itself would send a form again and again while Enter is held.
      const sends = key === "Enter" && !event.target.matches("textarea");
      if (sends && event.repeat && !press.repeats(event.target)) event.preventDefault();
      return;
    }
    // Closing a menu would lose what has been typed in it, so the first Escape only leaves the box.
    if (typing?.matches("textarea, input[dir]") && typing.value !== typing.defaultValue) return typing.blur();
    // While a press is waiting or out, the page that this one is meant for has not come yet.
    if (key === "?" || !(press.behind() ? playKey.test(key) : formFor(key))) return;
    event.preventDefault();
    if (event.repeat && (press.behind() || !press.repeats(formFor(key)))) return;
    if (rebound(key, event)) return press.tooSoon();
    const verb = aim(key, event);
    // A digit may start the face of a die that the press ahead is about to ask for.
    if (connection.stalled() && /^\d$/.test(key)) press.inTurn(() => keypad.type(key), true);
    else press.inTurn(() => play(key, verb));
  });
})();
