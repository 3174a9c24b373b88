// The workshop's forms. What is typed in one is kept until it has been saved, through a refusal, a look elsewhere
// and a reload.
(() => {
  if (!document.querySelector(".workshop")) return;
  const forms = () => [...document.querySelectorAll(":is(#bench, #lists) form.filled:not([data-action=look])")];
  const fieldsOf = (form) => [...form.querySelectorAll("[name]:not([type=hidden])")];
  const offered = (field) => field.dataset.value ?? field.defaultValue;
  const changedIn = (form) => fieldsOf(form).filter((field) => field.value !== offered(field));
  const keyOf = (form) => `draft ${press.meaningOf(form)}`;
  const places = `drafts of ${location.pathname}`;
  const draftOf = (key) => JSON.parse(sessionStorage.getItem(key)) ?? {};

  function store(key, draft) {
    if (Object.keys(draft).length) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  }

  // mark turns the button gold while there is something to save, and offers to throw that away.
  function mark(form) {
    const unsaved = changedIn(form).length > 0;
    form.classList.toggle("unsaved", unsaved);
    const discard = form.querySelector("[type=reset]");
    if (!unsaved) discard?.remove();
    else if (!discard) form.append(Object.assign(document.createElement("button"), { type: "reset", textContent: "Discard" }));
  }

  function note(form) {
    store(keyOf(form), Object.fromEntries(changedIn(form).map(({ name, value }) => [name, value])));
    const heads = [form.closest("#bench")?.querySelector("h2"), form.closest(".editing")?.querySelector("h3")];
    const place = heads.flatMap((head) => head?.textContent ?? []).join(", ") || form.closest("#lists").getAttribute("aria-label");
    store(places, { ...draftOf(places), [keyOf(form)]: place });
    mark(form);
  }

  // A draft that is out of sight would be missed from the next game, so it is named until it is saved or thrown away.
  function remind() {
    const shown = forms().map(keyOf);
    const unseen = Object.entries(draftOf(places)).filter(([key]) => sessionStorage.getItem(key) && !shown.includes(key));
    const words = Object.assign(document.createElement("span"), { textContent: `Not saved yet: ${unseen.map(([, place]) => place).join("; ")}.` });
    const discard = Object.assign(document.createElement("button"), { textContent: "Discard" });
    discard.onclick = () => {
      if (confirm("Throw away what was typed there?")) for (const [key] of unseen) store(key, {});
      remind();
    };
    document.getElementById("unsent").replaceChildren(...(unseen.length ? [words, discard] : []));
  }

  function restore() {
    for (const form of forms()) {
      const draft = draftOf(keyOf(form));
      for (const field of fieldsOf(form)) {
        const listed = !field.options || [...field.options].some(({ value }) => value === draft[field.name]);
        const value = (listed ? draft[field.name] : null) ?? offered(field);
        if (value !== field.value) field.value = value;
      }
      mark(form);
    }
    remind();
    document.dispatchEvent(new Event("fields:restored"));
  }

  document.addEventListener("input", ({ target }) => {
    if (target.dataset.links) link(target);
    if (forms().includes(target.form)) note(target.form);
  });
  document.addEventListener("reset", ({ target }) => {
    store(keyOf(target), {});
    setTimeout(restore);
  });

  function link(picker) {
    const box = picker.form.elements[picker.dataset.links];
    // A box that has not been touched has its caret at the start.
    const [from, to] = box.selectionEnd ? [box.selectionStart, box.selectionEnd] : [box.value.length, box.value.length];
    if (picker.value) box.setRangeText(`[[${picker.value}]]`, from, to, "end");
    picker.value = "";
    box.focus();
  }

  // What was saved is no longer a draft, but what has been typed since still is.
  let sent = null;
  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    const key = keyOf(ctx.sourceElement);
    sent = { key, draft: draftOf(key), looks: ctx.sourceElement.dataset.action === "look" };
  });
  document.addEventListener("press:end", ({ detail: { done } }) => {
    if (done) store(sent.key, Object.fromEntries(Object.entries(draftOf(sent.key)).filter(([name, value]) => sent.draft[name] !== value)));
    restore();
  });

  // The focus follows into whatever has opened, unless the map has it.
  const innermost = () => [...document.querySelectorAll("#bench > .sections, #bench .editing")].at(-1);
  let had = {};
  document.addEventListener("htmx:before:swap", () => {
    had = { open: innermost().id, known: [...document.querySelectorAll("#bench [id]")].map(({ id }) => id), focus: document.activeElement !== document.body };
  });
  document.addEventListener("htmx:after:swap", () => {
    restore();
    const open = innermost();
    const opened = !had.known.includes(open.id);
    if (opened && open.matches(".editing")) open.scrollIntoView({ block: open.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
    // On a phone the key lies below the map, and a tap on a room must be seen to open it.
    const hidden = open.getBoundingClientRect().top - 0.7 * innerHeight;
    if (opened && sent?.looks && hidden > 0 && open.matches(".opened .sections")) scrollBy(0, hidden);
    if (document.activeElement.id === "board-map") return;
    const box = open.matches(".editing") || document.querySelector(".opened:not(.on-levels)") ? open.querySelector("input[dir], textarea, select") : null;
    if (opened && box && !matchMedia("(pointer: coarse)").matches) box.focus({ preventScroll: true });
    else if (had.focus && document.activeElement === document.body) document.querySelector("#bench > .sections").focus({ preventScroll: true });
  });

  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input:not([type=radio]), textarea, select");
    const [key, command] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    let form;
    if (key === "escape") form = [...document.querySelectorAll("form[data-key=Escape]")].at(-1);
    else if (command && key === "enter") form = typing?.form;
    else if (command && !typing && (key === "y" || key === "z")) form = document.querySelector(`[data-action=${key === "y" || event.shiftKey ? "redo" : "undo"}]`);
    if (!form) return;
    event.preventDefault();
    if (!event.repeat && !form.querySelector("button").disabled) form.requestSubmit();
  });

  document.addEventListener("click", ({ target }) => target.closest(".mended") && (target.closest(".mended").textContent = ""));
  restore();
})();
